import type { Text } from '@nsi/core';

/** Every demo, under the name of its package and of its folder. */
export const DEMOS = {
  connect4: {
    colour: '#2653c9',
    pitch: {
      fr: 'Alignez quatre pions, à deux ou contre un robot parfait.',
      en: 'Line up four discs against a friend or a perfect bot.',
    },
  },
  tetris: {
    colour: '#7a35c2',
    pitch: {
      fr: 'Complétez des lignes, ou regardez le robot le faire.',
      en: 'Clear lines, or watch the bot do it.',
    },
  },
  platformer: {
    colour: '#c2410c',
    pitch: {
      fr: 'Sautez les bombes du robot et délivrez la princesse.',
      en: "Jump the robot's bombs and free the princess.",
    },
  },
  mastermind: {
    colour: '#b4236b',
    pitch: {
      fr: "Percez le code de l'adversaire, indice après indice.",
      en: "Break your opponent's code, clue by clue.",
    },
  },
  pong: {
    colour: '#0b7285',
    pitch: {
      fr: "Deux raquettes et une balle qui ne cesse d'accélérer.",
      en: 'Two paddles and a ball that keeps speeding up.',
    },
  },
  bataille: {
    colour: '#15764a',
    pitch: {
      fr: "La plus forte carte l'emporte. La partie finira-t-elle ?",
      en: 'The higher card wins. Will the game ever end?',
    },
  },
  'card-row': {
    colour: '#a52a3a',
    pitch: {
      fr: 'Gauche ou droite ? La plus grosse est parfois un piège.',
      en: 'Left or right? The bigger card may be a trap.',
    },
  },
  maze: {
    colour: '#4640c4',
    pitch: {
      fr: 'Huit algorithmes pour le creuser, un pour en sortir.',
      en: 'Eight algorithms to carve it, and one to get out.',
    },
  },
  street: {
    colour: '#0a6aa8',
    pitch: {
      fr: 'Une tortue dessine des immeubles tirés au hasard.',
      en: 'A turtle draws random buildings, stroke by stroke.',
    },
  },
  'binary-clock': {
    colour: '#946200',
    pitch: {
      fr: 'Quelle heure est-il ? Additionnez les lampes.',
      en: 'What time is it? Add up the lamps.',
    },
  },
};

export type DemoId = keyof typeof DEMOS;

export interface Demo {
  readonly id: DemoId;
  /** The package's own. */
  readonly title: Text;
}
