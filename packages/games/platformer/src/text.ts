import { badState, localise, type Locale } from '@nsi/core';
import type { Box } from './box';
import { AIR, columnOf, COLUMNS, rowOf, ROWS } from './stage';
import type { Event, View } from './state';

const WORDS = {
  fr: {
    heading: (level: string, lives: number) => `Niveau ${level}   Vies : ${lives}`,
    'hero-jumped': 'Le héros saute.',
    'hero-landed': 'Le héros touche le sol.',
    'ladder-grabbed': "Le héros monte à l'échelle.",
    'bomb-thrown': 'Le robot lance une bombe.',
    'bomb-landed': 'Une bombe atterrit et fait demi-tour.',
    'bomb-vanished': 'Une bombe disparaît.',
    cause: { bomb: 'Touché par une bombe !', fall: 'Tombé dans le vide !' },
    livesLeft: (lives: number) => `Vies restantes : ${lives}.`,
    'princess-reached': 'Le héros rejoint la princesse !',
    started: (level: number) => `Le niveau ${level} commence.`,
    'game-won': 'Gagné : la princesse est délivrée !',
    'game-lost': 'Perdu : il ne reste plus de vie.',
  },
  en: {
    heading: (level: string, lives: number) => `Level ${level}   Lives: ${lives}`,
    'hero-jumped': 'The hero jumps.',
    'hero-landed': 'The hero lands.',
    'ladder-grabbed': 'The hero climbs a ladder.',
    'bomb-thrown': 'The robot throws a bomb.',
    'bomb-landed': 'A bomb lands and turns round.',
    'bomb-vanished': 'A bomb vanishes.',
    cause: { bomb: 'Hit by a bomb!', fall: 'Fallen off the stage!' },
    livesLeft: (lives: number) => `Lives left: ${lives}.`,
    'princess-reached': 'The hero reaches the princess!',
    started: (level: number) => `Level ${level} begins.`,
    'game-won': 'You win: the princess is free!',
    'game-lost': 'You lose: no lives are left.',
  },
};

/** The stage in the symbols of its map, with `o` for a bomb. */
export function toText(view: View, locale?: Locale): string {
  if (!(view as Partial<View> | null | undefined)?.princess) throw badState(view, 'view');
  const words = localise(WORDS, locale);
  const cells = view.map.map((row) => Array.from(row.replaceAll(AIR, ' ')));
  function draw(symbol: string, { x, y, width, height }: Box): void {
    const row = Math.max(0, Math.min(ROWS - 1, rowOf(y + height / 2)));
    cells[row][columnOf(x + width / 2)] = symbol;
  }
  for (const bomb of view.bombs) draw('o', bomb);
  if (view.robot) draw('R', view.robot);
  draw('@', view.hero);
  draw('P', view.princess);

  const edge = '─'.repeat(COLUMNS);
  return [
    words.heading(`${view.level + 1}/${view.levelCount}`, view.lives),
    `┌${edge}┐`,
    ...cells.map((row) => `│${row.join('')}│`),
    `└${edge}┘`,
    ...(view.outcome ? [words[view.outcome.result === 'win' ? 'game-won' : 'game-lost']] : []),
  ].join('\n');
}

/** An event, in a sentence. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  if (event.type === 'life-lost')
    return `${words.cause[event.cause]} ${words.livesLeft(event.lives)}`;
  if (event.type === 'level-started') return words.started(event.level + 1);
  return words[event.type];
}
