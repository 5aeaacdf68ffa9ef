// Each game as frames. They are worked out here, since a teacher's engine cannot go into the page.
import * as connect4 from '@nsi/connect4';
import { PLAYER_NAMES, type Engine, type Locale, type Player } from '@nsi/core';
import { isGame } from '../python/dialects';
import type { PlayedGame } from '../result';
import type { Review } from '../review';
import type { Frame, Replay, Replays } from './data';
import { WORDS, type Words } from './words';

/** A game's module may export a `title` and `playerNames`, in one language or both. */
export function nameIn(name: unknown, locale: Locale): string | undefined {
  const { fr = name, [locale]: own = fr } = Object(name) as Record<string, unknown>;
  return typeof own === 'string' ? own : undefined;
}

export function replaysOf(
  engine: Engine,
  games: readonly PlayedGame[],
  reviews: readonly Review[] | null,
  locale: Locale,
): Replays {
  const words = WORDS[locale];
  const texts = new Map<string, number>();
  const indexOf = (text: string): number => texts.get(text) ?? texts.set(text, texts.size).size - 1;
  const isDrawn = isGame(engine, connect4);
  const meetings = new Map<string, number>();

  function replayOf(game: PlayedGame, review?: Review): Replay {
    let state = engine.init(game.save.options);
    const asText = (): Pick<Frame, 'text'> =>
      isDrawn ? {} : { text: indexOf(engine.toText(engine.view(state, null), locale)) };
    const board = isDrawn ? (state as connect4.State).board : undefined;
    const frames: Frame[] = [{ caption: indexOf(words.start), ...asText() }];
    let line: Replay['line'];
    for (const [move, action] of game.save.actions.entries()) {
      const step = engine.step(state, action);
      state = step.state;
      const { comment, ...judged } = judge(move, game, review, words);
      const said = [...step.events.map((event) => engine.narrate(event, locale)), comment];
      let disc: Frame['disc'];
      for (const event of isDrawn ? (step.events as connect4.Event[]) : []) {
        if (event.type === 'disc-dropped') disc = [event.cell.row, event.cell.column, event.player];
        if (event.type === 'game-won') line = event.cells.map(({ row, column }) => [row, column]);
      }
      frames.push({ caption: indexOf(said.join(' ').trim()), ...asText(), disc, ...judged });
    }
    const pair = JSON.stringify(game.players.toSorted());
    meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
    const label = words.game(meetings.get(pair) ?? 1);
    const ending = endingOf(game, engine.outcome(state) !== null, locale);
    return { players: game.players, label, frames, ending, board, line };
  }

  const replays = games.map((game, index) => replayOf(game, reviews?.[index]));
  const side = (player: Player): string =>
    nameIn(engine.playerNames?.[player], locale) ?? PLAYER_NAMES[player][locale];
  return { texts: [...texts.keys()], sides: [side(1), side(2)], games: replays };
}

function judge(
  move: number,
  { opening }: PlayedGame,
  review: Review | undefined,
  words: Words,
): Pick<Frame, 'mark' | 'better'> & { comment: string } {
  if (move < opening) return { mark: 'opening', comment: words.drawn };
  if (review?.losing?.move === move) {
    const { better } = review.losing;
    return { mark: 'losing', better, comment: words.losing(better) };
  }
  return review?.isBest[move] ? { mark: 'best', comment: words.best } : { comment: '' };
}

function endingOf({ winner, forfeit }: PlayedGame, isOver: boolean, locale: Locale): string {
  const words = WORDS[locale];
  if (forfeit) return `${words.forfeited(forfeit.name)}\n${forfeit.text[locale]}`;
  if (winner !== null) return words.wins(winner);
  return isOver ? words.draw : words.endless;
}
