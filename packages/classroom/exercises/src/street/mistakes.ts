import { text, type Mistake, type Trial } from '@nsi/grader';
import { middleOf, near } from './box';
import { DOOR, ROOF, type Flaw } from './flaw';
import type { Sketch } from './sketch';

/** The flaw that the judge found in each trial. */
export const flaws = new WeakMap<Sketch, Flaw>();

const mistake = (
  fr: string,
  en: string,
  when: (flaw: Flaw, sketch: Sketch) => boolean,
): Omit<Mistake<Sketch>, 'id'> => ({
  name: { fr, en },
  when(trial) {
    const flaw = flaws.get(trial);
    return flaw !== undefined && when(flaw, trial);
  },
});

export const MISTAKES = {
  'heading-not-reset': mistake(
    'orientation de la tortue non remise à zéro',
    'the turtle’s heading is not reset',
    (_, { heading }) => heading !== undefined,
  ),
  'x-as-left-edge': mistake(
    'abscisse x prise pour le bord gauche',
    'the middle x taken as the left edge',
    ({ kind, found }, { x }) =>
      kind === 'place' && near(found?.left ?? NaN, x, 5) && !near(found ? middleOf(found) : x, x),
  ),
  // The cases at the origin are among those that pass, or the mistake would not explain them all.
  'right-only-at-zero': mistake(
    'position juste seulement quand x ou y_sol vaut 0',
    'a place that is right only when x or y_sol is 0',
    ({ kind }, { x, y }) => (kind === 'place' || kind === 'absent') && (x !== 0 || y !== 0),
  ),
  'wrong-size': mistake('dimensions fausses', 'wrong dimensions', ({ kind }) => kind === 'size'),
  'pen-not-lifted': mistake(
    'crayon baissé pendant un déplacement',
    'the pen is down during a move',
    ({ kind }) => kind === 'stray',
  ),
  'drawn-too-early': mistake(
    'ouvertures recouvertes par un tracé suivant',
    'openings covered by a later shape',
    ({ kind }) => kind === 'hidden',
  ),
  'opening-count': mistake(
    'nombre de portes ou de fenêtres faux',
    'wrong number of doors or windows',
    ({ kind }) => kind === 'count',
  ),
  'wrong-colour': mistake(
    'couleur demandée non respectée',
    'the colour asked for is not followed',
    ({ kind }) => kind === 'colour',
  ),
  'floor-count': mistake(
    'nombre d’étages faux',
    'wrong number of floors',
    ({ kind }) => kind === 'levels',
  ),
  'roof-level': mistake(
    'toit au mauvais niveau',
    'roof at the wrong level',
    ({ kind, subject, found, wanted }) =>
      kind === 'place' &&
      subject === ROOF &&
      !(found && wanted && near(found.bottom, wanted.bottom, 5)),
  ),
  'door-not-random': mistake(
    'porte jamais déplacée',
    'the door never moves',
    ({ kind, subject }) => kind === 'fixed' && subject === DOOR,
  ),
  'not-random': mistake(
    'tirage au hasard absent ou hors de la boucle',
    'no random draw, or one outside the loop',
    ({ kind }) => kind === 'fixed',
  ),
  'building-count': mistake(
    'nombre d’immeubles faux',
    'wrong number of buildings',
    ({ kind }) => kind === 'count',
  ),
  'buildings-overlap': mistake(
    'immeubles trop serrés',
    'buildings too close together',
    ({ kind }) => kind === 'overlap',
  ),
  'no-colormode': {
    name: text('colormode(255) oublié', 'colormode(255) forgotten'),
    when: ({ error }: Trial<Sketch>) => error?.message.startsWith('bad color sequence') === true,
  },
};
