// The functions through which a program may play, and what each is given.
import * as cardRow from '@nsi/card-row';
import { formatCard, type Card } from '@nsi/cards';
import * as connect4 from '@nsi/connect4';
import type { BotFunction, Engine, GameExtras, Text } from '@nsi/core';
import { tuple, type Value } from '@nsi/sandbox';
import { inBoth } from '../words';

/** One move, as Python sees it. */
export interface Question {
  readonly args: readonly Value[];
  /** What the function returns for each legal move, in their order. */
  readonly answers: readonly Value[];
}

export interface Dialect extends Pick<BotFunction, 'name' | 'parameters' | 'doc' | 'body'> {
  /** Made once a game, then asked at each move. */
  translator(player: number): (view: unknown, legal: readonly unknown[]) => Question;
}

const asJson = (value: unknown): Value => JSON.parse(JSON.stringify(value ?? null)) as Value;

export const JOUER: Dialect = {
  name: 'jouer',
  parameters: ['vue', 'coups'],
  doc: {
    fr: `Renvoie l'un des éléments de la liste coups.

vue est ce que votre joueur sait de la partie : voyez l'exemple plus bas.`,
    en: `Returns one of the items of the list coups.

vue is what your player knows of the game: see the example below.`,
  },
  body: 'return random.choice(coups)',
  translator: () => (view, legal) => {
    const answers = legal.map(asJson);
    return { args: [asJson(view), answers], answers };
  },
};

const CHOISIR_COLONNE: Dialect = {
  name: 'choisir_colonne',
  parameters: ['grille', 'joueur'],
  doc: {
    fr: `Renvoie le numéro d'une colonne qui n'est pas pleine ; celle de gauche a le numéro 0.

grille[ligne][colonne] vaut 0 (case vide), 1 ou 2 ; la ligne 0 est en haut.
joueur vaut 1 ou 2 : c'est vous.`,
    en: `Returns the number of a column that is not full; the leftmost is 0.

grille[row][column] is 0 (empty), 1 or 2; row 0 is on top.
joueur is 1 or 2: that is you.`,
  },
  body: `libres = [colonne for colonne in range(len(grille[0])) if grille[0][colonne] == 0]
return random.choice(libres)`,
  translator: (player) => (view, legal) => ({
    args: [(view as connect4.View).board, player],
    answers: legal as number[],
  }),
};

/** The exercise's row keeps its length, with None where a card was taken. */
const CHOIX_ORDINATEUR: Dialect = {
  name: 'choix_ordinateur',
  parameters: ['rangee'],
  doc: {
    fr: `Renvoie "G" pour prendre la carte restante la plus à gauche, "D" pour celle de droite.

rangee contient des cartes comme ("D", "Coeur"), et None à la place de celles qui sont prises.`,
    en: `Returns "G" to take the leftmost card that remains, "D" for the rightmost.

rangee holds cards such as ("D", "Coeur"), and None in place of those that were taken.`,
  },
  body: 'return random.choice(["G", "D"])',
  translator() {
    let slots: (string | null)[] = [];
    return (view, legal) => {
      const { row, taken } = view as cardRow.View;
      const cards = row.map((card: Card) => formatCard(card, 'french'));
      const gone = taken[1].length + taken[2].length;
      // No view tells from which end a card went before the bot first saw the row.
      const found = slots.findIndex((_, at) => cards.every((card, i) => slots[at + i] === card));
      const left = found === -1 ? gone : found;
      slots = Array.from({ length: gone + cards.length }, (_, at) => cards[at - left] ?? null);
      return {
        args: [slots.map((card) => (card === null ? null : tuple(...card.split(' '))))],
        answers: legal.map((side) => (side === 'left' ? 'G' : 'D')),
      };
    };
  },
};

/** A teacher's game may have the name of one of ours, but hardly its options too. */
export function isGame(engine: Engine, ours: Pick<Engine, 'id' | 'options'>): boolean {
  const names = ({ options }: typeof ours): string => Object.keys(options).join();
  return engine.id === ours.id && names(engine) === names(ours);
}

/** The function that a game describes itself. An answer in several parts is a tuple. */
function declared(own: BotFunction): Dialect {
  const answer = (move: unknown): Value => {
    const value = asJson(own.answer(move));
    return Array.isArray(value) ? tuple(...(value as Value[])) : value;
  };
  return {
    ...own,
    translator: (player) => (view, legal) => ({
      args: own.given(view, player).map(asJson),
      answers: legal.map(answer),
    }),
  };
}

/** The game's own function first. */
export function dialectsOf(engine: Engine & Pick<GameExtras, 'botFunction'>): Dialect[] {
  if (engine.botFunction) return [declared(engine.botFunction), JOUER];
  if (isGame(engine, connect4)) return [CHOISIR_COLONNE, JOUER];
  return isGame(engine, cardRow) ? [CHOIX_ORDINATEUR, JOUER] : [JOUER];
}

export function signatureOf({ name, parameters }: Dialect): string {
  return `${name}(${parameters.join(', ')})`;
}

/** A view for a bot's author. Connect Four's own text numbers the columns from 1, as people do. */
export function positionOf(engine: Engine, view: unknown): Text {
  if (!isGame(engine, connect4)) return inBoth((locale) => engine.toText(view, locale));
  const { board } = view as connect4.View;
  const line = (cells: readonly (number | string)[]): string =>
    cells.map((cell) => String(cell).padStart(2)).join(' ');
  const head = [board[0].map((_, column) => column), board[0].map(() => '-')];
  return inBoth(() => [...head, ...board].map(line).join('\n'));
}
