// Each game as frames. They are worked out here, since a teacher's engine cannot go into the page.
import { PLAYER_NAMES, type Engine, type Locale, type Player } from '@nsi/core';
import type { PlayedGame } from '../result';
import type { Review } from '../review';
import type { Frame, Replay, Replays } from './data';
import { partsStore, showingOf } from './drawings';
import { WORDS, type Words } from './words';

/** A game's module may export a `title` and `playerNames`, in one language or both. */
export function nameIn(name: unknown, locale: Locale): string | undefined {
  const { fr = name, [locale]: own = fr } = Object(name) as Record<string, unknown>;
  return typeof own === 'string' ? own : undefined;
}

export async function replaysOf(
  engine: Engine,
  games: readonly PlayedGame[],
  reviews: readonly Review[] | null,
  locale: Locale,
): Promise<Replays> {
  const words = WORDS[locale];
  const texts = new Map<string, number>();
  const indexOf = (text: string): number => texts.get(text) ?? texts.set(text, texts.size).size - 1;
  const showing = await showingOf(engine, locale);
  const { parts, add } = partsStore();
  const meetings = new Map<string, number>();

  function replayOf(game: PlayedGame, review?: Review): Replay {
    let state = engine.init(game.save.options);
    let [width, height] = [0, 0];
    let background: string | undefined;
    function draw(better?: readonly number[]): number {
      const picture = showing.picture(engine.view(state, null), better);
      [width, height] = [Math.max(width, picture.width), Math.max(height, picture.height)];
      background = picture.background;
      return add(picture);
    }
    const frames: Frame[] = [{ caption: indexOf(words.start), picture: draw() }];
    for (const [move, action] of game.save.actions.entries()) {
      const step = engine.step(state, action);
      state = step.state;
      const { comment, mark, better } = judge(move, game, review, words);
      const said = [...step.events.map((event) => showing.narrate(event)), comment];
      frames.push({ caption: indexOf(said.join(' ').trim()), picture: draw(better), mark });
    }
    const pair = JSON.stringify(game.players.toSorted());
    meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
    const label = words.game(meetings.get(pair) ?? 1);
    const ending = endingOf(game, engine.outcome(state) !== null, locale);
    return { players: game.players, label, frames, ending, width, height, background };
  }

  const replays = games.map((game, index) => replayOf(game, reviews?.[index]));
  const side = (player: Player): string =>
    nameIn(engine.playerNames?.[player], locale) ?? PLAYER_NAMES[player][locale];
  return { texts: [...texts.keys()], parts, sides: [side(1), side(2)], games: replays };
}

function judge(
  move: number,
  { opening }: PlayedGame,
  review: Review | undefined,
  words: Words,
): Pick<Frame, 'mark'> & { comment: string; better?: readonly number[] } {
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
