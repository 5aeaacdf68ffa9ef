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

const FUNCTIONS: Partial<Record<string, { doc: Text; body: string }>> = {
  choisir_colonne: {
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
  },
  choix_ordinateur: {
    doc: {
      fr: `Renvoie "G" pour prendre la carte restante la plus à gauche, "D" pour celle de droite.

    rangee contient des cartes comme ("D", "Coeur"), et None à la place de celles qui sont prises.`,
      en: `Returns "G" to take the leftmost card that remains, "D" for the rightmost.

    rangee holds cards such as ("D", "Coeur"), and None in place of those that were taken.`,
    },
    body: 'return random.choice(["G", "D"])',
  },
};

const ANY_GAME = {
  doc: {
    fr: `Renvoie l'un des éléments de la liste coups.

    vue est ce que votre joueur sait de la partie : voyez l'exemple plus bas.`,
    en: `Returns one of the items of the list coups.

    vue is what your player knows of the game: see the example below.`,
  },
  body: 'return random.choice(coups)',
};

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
  const { doc, body } = FUNCTIONS[dialect.name] ?? ANY_GAME;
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
    """${localise(doc, locale)}
    """
    ${body}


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
