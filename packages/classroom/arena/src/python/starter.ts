import { localise, type Engine, type Locale, type Text } from '@nsi/core';
import { repr, type Value } from '@nsi/sandbox';
import { randomGame, usualLength } from '../openings';
import { plain } from '../words';
import { dialectsOf, JOUER, signatureOf } from './dialects';

const MOST_ITEMS = 12;

const RULES: Text = {
  fr: `Votre robot pour le tournoi. Tel quel, il joue au hasard : faites mieux !

- Gardez le nom de la fonction. Ajoutez-en d'autres si vous voulez.
- Les variables globales sont conservées pendant une partie, puis remises à zéro.
- Les premiers coups d'une partie peuvent être tirés au sort.
- Un coup interdit, une erreur ou un calcul trop long (quelques secondes) perd la partie.
- Seule la bibliothèque standard est disponible. Pas d'input() dans le robot.`,
  en: `Your bot for the tournament. As it stands, it plays at random: do better!

- Keep the function's name. Add others if you wish.
- Global variables are kept through a game, then reset.
- The first moves of a game may be drawn by lot.
- An illegal move, an error or too long a computation (a few seconds) loses the game.
- Only the standard library is available. No input() in the bot.`,
};

const indented = (lines: string): string => lines.replace(/\n(?=.)/g, '\n    ');

/** The function that the starter defines, such as `jouer(vue, coups)`. */
export function botSignature(engine: Engine): string {
  return signatureOf(dialectsOf(engine)[0]);
}

/** The Python file to hand out: a bot that plays at random, and a position to try it on. */
export function starterBot(
  engine: Engine,
  { locale, options = {} }: { readonly locale?: Locale; readonly options?: object } = {},
): string {
  const [dialect] = dialectsOf(engine);
  const match = randomGame(engine, options, 1, Math.min(3, usualLength(engine, options) - 1));
  while (match.toPlay.length === 0 && match.position > 0) match.undo();
  const [player = 1] = match.toPlay;
  const legal = engine.legalMoves?.(match.state, player) ?? match.legalActions;
  const shown = dialect === JOUER ? legal.slice(0, MOST_ITEMS) : legal;
  const { args } = dialect.translator(player)(match.view(player), shown);
  const example = dialect.parameters.map((name, at) => `${name} = ${laidOut(args[at], '    ')}`);
  return `"""${localise(RULES, locale)}
"""

import random


def ${signatureOf(dialect)}:
    """${indented(localise(dialect.doc, locale))}
    """
    ${indented(dialect.body)}


if __name__ == "__main__":
    # ${localise({ fr: 'Une position pour essayer', en: 'A position to try' }, locale)} (${plain(engine.id)})
    ${example.join('\n    ')}
    print(${signatureOf(dialect)})
`;
}

/** A value as Python source, with a grid's rows and a long dict's fields one to a line. */
function laidOut(value: Value, indent: string): string {
  const line = repr(value);
  if (line.length <= 60 || typeof value !== 'object' || value === null) return line;
  const inner = `${indent}    `;
  const items = Array.isArray(value)
    ? value.map((item: Value) => laidOut(item, inner))
    : Object.entries(value).map(([key, item]) => `${repr(key)}: ${laidOut(item as Value, inner)}`);
  return `${line[0]}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${line.slice(-1)}`;
}
