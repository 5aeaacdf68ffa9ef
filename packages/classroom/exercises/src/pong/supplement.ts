import type { Supplement } from '../from-python';
import { attach, LIST_OR_TUPLE } from '../handout';
import window from './fenetre.py';

const COURT = `(0, 0) ───────────────────────────── x
  │           3         7          │
  │ █                              │
  │ █       ●→                   █ │
  │ █                            █ │
  │                              █ │
  y ────────────────────── (600, 400)`;

export const supplement: Supplement = {
  attached: attach('fenetre.py', window),
  illustration: COURT,
  free: [
    {
      fr: 'Le pas de la raquette, les angles de rebond et l’accélération de la balle.',
      en: 'The paddle’s step, the angles of a bounce, and how the ball speeds up.',
    },
    LIST_OR_TUPLE,
  ],
  notJudged: [
    {
      fr: 'La fenêtre, le clavier et la boucle d’animation.',
      en: 'The window, the keyboard and the animation loop.',
    },
  ],
  english: {
    title: 'Pong',
    statement:
      'Write the rules of a Pong for two players, with no window: `fenetre.py`, which is given, calls these functions to play. The origin is at the top left, and `y` grows downward. The ball and the paddles are placed by their centres. `vx` and `vy` are in pixels a frame.',
    deplace_balle: 'Returns the ball’s position in the next frame, whatever is in its way.',
    rebond_mur:
      'Returns the new `vy`. It changes sign when the ball’s edge reaches or passes the top wall (0) or the bottom one (`HAUTEUR`), unless the ball is already moving away.',
    deplace_raquette:
      'Returns the paddle’s new `y`: `sens` is -1 to go up, 1 to go down, 0 to stay. Choose a step of at most 50 pixels. The whole paddle stays on the court.',
    touche_raquette:
      'Tells whether the ball, seen as a square of side `2 * RAYON`, touches the paddle. Edge against edge counts.',
    rebond_raquette:
      'Returns `(vx, vy)` after a hit. `ecart` goes from -1, the top of the paddle, to 1, its bottom. The ball leaves for the other player, no slower, and the lower it hit the more it heads down. If it came in level, it goes up for -1 and down for 1. Choose the angles.',
    marque_point:
      'Returns the scores of the left and right players. Once the ball’s centre is past a side (`x < 0` or `x > LARGEUR`), the player opposite scores a point.',
  },
};
