import { text, type Mistake, type Trial } from '@nsi/grader';
import { near } from './box';
import { DOOR, ROOF, type Flaw } from './flaw';
import type { Sketch } from './sketch';

/** The flaw that the judge found in each trial. */
export const flaws = new WeakMap<Sketch, Flaw>();

type Sign = Flaw['kind'] | ((flaw: Flaw, sketch: Sketch) => boolean);

/** One that shows as a kind of flaw, or in a flaw that passes a test. */
const mistake = (sign: Sign, fr: string, en: string): Omit<Mistake<Sketch>, 'id'> => ({
  name: { fr, en },
  when(trial) {
    const flaw = flaws.get(trial);
    return typeof sign === 'string' ? flaw?.kind === sign : flaw !== undefined && sign(flaw, trial);
  },
});

export const MISTAKES = {
  'wrong-size': mistake('size', 'dimensions fausses', 'wrong dimensions'),
  'wrong-colour': mistake(
    'colour',
    'couleur demandée non respectée',
    'the colour asked for is not followed',
  ),
  'pen-not-lifted': mistake(
    'stray',
    'crayon baissé pendant un déplacement',
    'the pen is down during a move',
  ),
  'drawn-too-early': mistake(
    'hidden',
    'ouvertures recouvertes par un tracé suivant',
    'openings covered by a later shape',
  ),
  'opening-count': mistake(
    'count',
    'nombre de portes ou de fenêtres faux',
    'wrong number of doors or windows',
  ),
  'floor-count': mistake('levels', 'nombre d’étages faux', 'wrong number of floors'),
  'building-count': mistake('count', 'nombre d’immeubles faux', 'wrong number of buildings'),
  'buildings-overlap': mistake('overlap', 'immeubles trop serrés', 'buildings too close together'),
  'not-random': mistake(
    'fixed',
    'tirage au hasard absent ou hors de la boucle',
    'no random draw, or one outside the loop',
  ),
  'door-not-random': mistake(
    ({ kind, subject }) => kind === 'fixed' && subject === DOOR,
    'porte jamais déplacée',
    'the door never moves',
  ),
  'heading-not-reset': mistake(
    (_, { heading }) => heading !== undefined,
    'orientation de la tortue non remise à zéro',
    'the turtle’s heading is not reset',
  ),
  'x-as-left-edge': mistake(
    ({ kind, found }, { x }) =>
      kind === 'place' && found !== undefined && near(found.left, x, 5) && !near(found.middle, x),
    'abscisse x prise pour le bord gauche',
    'the middle x taken as the left edge',
  ),
  // The cases at the origin are among those that pass, or the mistake would not explain them all.
  'right-only-at-zero': mistake(
    ({ kind }, { x, y }) => (kind === 'place' || kind === 'absent') && (x !== 0 || y !== 0),
    'position juste seulement quand x ou y_sol vaut 0',
    'a place that is right only when x or y_sol is 0',
  ),
  'roof-level': mistake(
    ({ subject, found, wanted }) =>
      subject === ROOF && !(found && wanted && near(found.bottom, wanted.bottom, 5)),
    'toit au mauvais niveau',
    'roof at the wrong level',
  ),
  'no-colormode': {
    name: text('colormode(255) oublié', 'colormode(255) forgotten'),
    when: ({ error }: Trial<Sketch>) => error?.message.startsWith('bad color sequence') === true,
  },
};
