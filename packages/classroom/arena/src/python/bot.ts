import { GameError, type AsyncBot, type Engine, type Text } from '@nsi/core';
import type { Copy } from '@nsi/grader';
import type { Sandbox } from '@nsi/sandbox';
import { readTerms, type TournamentOptions } from '../terms';
import { inBoth } from '../words';
import { audition } from './audition';
import { chooser, open, type Limits, type Reading } from './seat';

/** A pupil's program, ready to play one game after another. */
export interface PythonBot {
  /** For `runAsync` or `referee`. The program is loaded afresh each time that it sits down. */
  readonly bot: AsyncBot;
  /** What had to be guessed to make it play. */
  readonly notes: readonly Text[];
  /** Ends its Python, which would otherwise keep Node running. */
  readonly close: () => Promise<void>;
}

/** The bot that a copy holds, found as in a tournament. Rejects with `bad-bot` if it has none. */
export async function loadPythonBot(
  engine: Engine,
  copy: Copy,
  given: Pick<TournamentOptions, 'options' | 'steps' | 'signal'> = {},
): Promise<PythonBot> {
  const terms = readTerms(given);
  const found = await audition(engine, copy, terms);
  if ('reading' in found) return { ...seatedBot(found.reading, terms), notes: found.notes };
  throw new GameError(
    'bad-bot',
    inBoth((locale) => `${copy.name} — ${found.problem[locale]}`),
  );
}

export function seatedBot(reading: Reading, limits: Limits): Omit<PythonBot, 'notes'> {
  const sandboxes = new Map<number, Sandbox>();
  return {
    async bot(seat) {
      await sandboxes.get(seat.player)?.close();
      const sandbox = await open(reading, limits);
      sandboxes.set(seat.player, sandbox);
      return chooser(sandbox, reading, seat, limits);
    },
    async close() {
      await Promise.all([...sandboxes.values()].map((sandbox) => sandbox.close()));
    },
  };
}
