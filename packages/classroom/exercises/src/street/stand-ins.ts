import type { Context } from '@nsi/grader';
import { fill, functionOf, type StandIn, type StandIns } from '../python';
import type { Convention } from './convention';
import source from './stand-ins.py';

const shifted =
  (name: string): StandIn<Convention> =>
  ({ variant }: Context<Convention, number>) =>
    fill(functionOf(source, name), { OFFSET: variant });

export const standIns: StandIns<Convention> = {
  sol: functionOf(source, 'sol'),
  porte: functionOf(source, 'porte'),
  // Her callers may add the height of the sill themselves.
  fenetre: () => [20, 0].map((sill) => fill(functionOf(source, 'fenetre'), { SILL: sill })),
  toit: shifted('toit'),
  etage: functionOf(source, 'etage'),
  rdc: functionOf(source, 'rdc'),
  facade: shifted('facade'),
  immeuble: shifted('immeuble'),
};
