import { GameError, isGameError, type Text, type GameExtras, type Palette } from '@nsi/core';
import * as mastermind from './index';
import { picture } from './picture';
import { standing } from './standing';
import { entropy, expectedSize, knuth, mostParts, random, simple } from './bots';

const PEG_STYLES = [
  'bgRed',
  'bgGreen',
  'bgYellow',
  'bgBlueBright',
  'bgMagenta',
  'bgCyan',
  'bgWhite',
  'bgGray',
] as const;

/** Colours past the eighth go by their number alone. */
function paintPegs(pegs: string, palette: Palette): string {
  return pegs.replace(/ +\d+ /g, (peg) => {
    const style = PEG_STYLES.at(Number(peg) - 1);
    return style ? palette.style(['black', style], peg) : peg;
  });
}

function describeCode({ pegs, colours, duplicates, phase }: mastermind.View): Text {
  const s = pegs > 1 ? 's' : '';
  const fr = [`${pegs} couleur${s} de 1 à ${colours}`];
  const en = [`${pegs} colour${s} from 1 to ${colours}`];
  if (pegs > 1 && colours > 9) {
    fr.push('séparées par des espaces');
    en.push('separated by spaces');
  }
  if (phase === 'coding' && !duplicates) {
    fr.push('sans doublon');
    en.push('no duplicates');
  }
  return { fr: fr.join(', '), en: en.join(', ') };
}

export const game: GameExtras<typeof mastermind> = {
  ...mastermind,
  bots: { random, simple, knuth, entropy, 'expected-size': expectedSize, 'most-parts': mostParts },
  defaultBots: ['knuth', 'simple'],
  picture,
  told: ['secret-chosen', 'guess-answered', 'round-ended'],
  pauseAfter: ['round-ended'],
  standing,
  demo: { options: { scoring: 'guesses' } },

  paint: (view, palette) =>
    mastermind.toText(view, palette.locale).replace(/│.*│/g, (pegs) => paintPegs(pegs, palette)),

  prompt(view, player) {
    const name = mastermind.playerNames[player];
    const { fr, en } = describeCode(view);
    if (view.phase === 'coding') {
      const question = {
        fr: `${name.fr}, votre secret (${fr} ; saisie masquée) ?`,
        en: `${name.en}, your secret (${en}; typing is hidden)?`,
      };
      return { question, hidden: true };
    }
    const [number, { tries }] = [view.history.length + 1, view];
    const question = {
      fr: `${name.fr}, essai ${number} sur ${tries} (${fr}) ?`,
      en: `${name.en}, guess ${number} of ${tries} (${en})?`,
    };
    return { question };
  },

  readMove(text, view) {
    try {
      return mastermind.parseCode(text, view);
    } catch (error) {
      if (view.phase !== 'coding' || !isGameError(error)) throw error;
      // A mistyped secret is nearly the secret, and the decoder is watching.
      const { fr, en } = describeCode(view);
      throw new GameError(error.code, {
        fr: `Secret invalide : on attend ${fr}.`,
        en: `Invalid secret: expected ${en}.`,
      });
    }
  },

  hint(view) {
    const codes = mastermind.possibleCodes(view.history, view);
    const example = mastermind.formatCode(codes[0]);
    return {
      fr: `Secrets possibles : ${codes.length}, dont ${example}.`,
      en: `Possible secrets: ${codes.length}, including ${example}.`,
    };
  },
};
