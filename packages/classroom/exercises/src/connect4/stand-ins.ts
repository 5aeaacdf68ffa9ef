import { repr, type Context } from '@nsi/grader';
import { fill, functionOf, type StandIn, type StandIns } from '../python';
import { alignments, type Variant } from './alignments';
import type { Base, Convention } from './convention';
import source from './stand-ins.py';

function standIn(name: string, { upward, cells, players }: Convention, blanks = {}): string {
  return fill(functionOf(source, name), {
    CELLS: repr(cells),
    EMPTY: repr(cells[0]),
    DISC: `${repr(cells[1])} if joueur == ${repr(players[0])} else ${repr(cells[2])}`,
    DOWN: upward ? -1 : 1,
    LOWEST: upward ? 'min' : 'max',
    ...blanks,
  });
}

const move =
  (name: string): StandIn<Convention> =>
  ({ convention, variant }: Context<Convention, Base>) =>
    standIn(name, convention, { BASE: variant });

const line =
  (name: string): StandIn<Convention> =>
  ({ convention, variant }: Context<Convention, Variant>) =>
    standIn(name, convention, variant.byDisc ? { DISC: 'joueur' } : {});

export const standIns: StandIns<Convention> = {
  genere_grille: ({ convention }) => standIn('genere_grille', convention),
  affiche_grille: ({ convention }) => standIn('affiche_grille', convention),
  est_jouable: move('est_jouable'),
  place_pion: move('place_pion'),
  ...Object.fromEntries(alignments.map(({ id }) => [id, line(id)])),
};
