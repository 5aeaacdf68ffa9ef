import { badState, localise, PLAYERS, type Locale, type Player } from '@nsi/core';
import type { Event, View } from './state';

const COLUMNS = 61;
const ROWS = 19;

const WORDS = {
  fr: {
    player: (player: Player) => `Joueur ${player}`,
    served: (player: Player) => `Service vers le joueur ${player}.`,
    wall: { top: 'La balle rebondit en haut.', bottom: 'La balle rebondit en bas.' },
    hit: (player: Player) => `Le joueur ${player} renvoie la balle.`,
    point: (player: Player, score: string) => `Point pour le joueur ${player} : ${score}.`,
    won: (player: Player) => `Le joueur ${player} gagne la partie !`,
    rally: (hits: number) => `Frappes : ${hits}`,
  },
  en: {
    player: (player: Player) => `Player ${player}`,
    served: (player: Player) => `Serve to player ${player}.`,
    wall: { top: 'The ball bounces at the top.', bottom: 'The ball bounces at the bottom.' },
    hit: (player: Player) => `Player ${player} returns the ball.`,
    point: (player: Player, score: string) => `Point to player ${player}: ${score}.`,
    won: (player: Player) => `Player ${player} wins the game!`,
    rally: (hits: number) => `Hits: ${hits}`,
  },
};

/** The score above the court, which is scaled to fit a terminal of 80 × 24. */
export function toText(view: View, locale?: Locale): string {
  if ((view as Partial<View> | null | undefined)?.speed === undefined) throw badState(view, 'view');
  const words = localise(WORDS, locale);
  const { scores, serve, rally, outcome } = view;
  const left = `${words.player(1)}   ${scores[1]}`.padStart((COLUMNS - 1) / 2);
  const wall = '─'.repeat(COLUMNS);
  const going = serve ? words.served(serve.receiver) : words.rally(rally);
  return [
    `${left} - ${scores[2]}   ${words.player(2)}`,
    `┌${wall}┐`,
    ...drawCourt(view).map((cells) => `│${cells.join('')}│`),
    `└${wall}┘`,
    outcome ? words.won(outcome.winner) : going,
  ].join('\n');
}

function drawCourt({ settings: { width, height, ballSize }, ball, paddles }: View): string[][] {
  const scale = (length: number, whole: number, cells: number): number =>
    Math.max(0, Math.min(cells - 1, Math.floor((length * cells) / whole)));
  const rowOf = (y: number): number => scale(y, height, ROWS);
  const columnOf = (x: number): number => scale(x, width, COLUMNS);

  const court = Array.from({ length: ROWS }, () => new Array<string>(COLUMNS).fill(' '));
  for (const cells of court) cells[columnOf(width / 2)] = '╎';
  for (const player of PLAYERS) {
    const paddle = paddles[player];
    // Always as many rows, or a moving paddle would seem to stretch.
    const rows = Math.max(1, Math.round((paddle.height * ROWS) / height));
    const top = Math.min(ROWS - rows, Math.round((paddle.y * ROWS) / height));
    for (const cells of court.slice(top, top + rows))
      cells[columnOf(paddle.x + paddle.width / 2)] = '█';
  }
  court[rowOf(ball.y + ballSize / 2)][columnOf(ball.x + ballSize / 2)] = '●';
  return court;
}

/** An event, as a commentator tells it. */
export function narrate(event: Event, locale?: Locale): string {
  const words = localise(WORDS, locale);
  switch (event.type) {
    case 'ball-served':
      return words.served(event.receiver);
    case 'wall-hit':
      return words.wall[event.wall];
    case 'paddle-hit':
      return words.hit(event.player);
    case 'point-scored':
      return words.point(event.player, `${event.scores[1]} - ${event.scores[2]}`);
    case 'game-won':
      return words.won(event.player);
  }
}
