import { modules } from '@nsi/games/all';
import { Turtle } from '@nsi/turtle';
import { GAMES } from './games';
import { answerLine, type Method } from './json-rpc';
import { camelCase } from './names';
import * as cards from './served/cards';
import * as connect4 from './served/connect4';
import * as core from './served/core';
import * as grid from './served/grid';
import { matchMethods } from './served/match';
import * as rng from './served/rng';
import type * as system from './served/system';
import * as tetris from './served/tetris';
import * as turtle from './served/turtle';
import table, { type Entry } from './served?methods';

/** A server with no open match: a line of JSON-RPC in, its reply out. */
export default function createServer(firstHandle = 1): (line: string) => string {
  const methods = new Map<string, Method>();
  const system: system.Methods = {
    methods: () =>
      [...methods].map(([name, { parameters, required, summary }]) => ({
        name,
        parameters,
        required,
        summary,
      })),
    bots: () => Object.fromEntries([...GAMES].map(([id, { bots }]) => [id, [...bots.keys()]])),
  };
  const match = matchMethods(firstHandle);
  const served: Record<string, object> = {
    cards,
    connect4,
    core,
    grid,
    match,
    rng,
    system,
    tetris,
    turtle,
  };

  for (const [id, entries] of Object.entries(table)) {
    const values: Record<string, unknown> = { ...modules[id], ...served[id] };
    for (const entry of entries) {
      const call = callOf(entry, values[entry.name]);
      methods.set(`${camelCase(id)}.${entry.name}`, { ...entry, call });
    }
  }
  return (line) => answerLine(methods, line);
}

/** What takes a turtle gets a new one and gives its drawing, and what yields gives a list. */
function callOf({ isConstant, draws }: Entry, value: unknown): Method['call'] {
  if (isConstant) return () => value;
  const call = value as Method['call'];
  return (...args) => {
    if (!draws) return listed(call(...args));
    const pen = new Turtle();
    call(pen, ...args);
    return pen.drawing;
  };
}

function listed(result: unknown): unknown {
  const isIterator = result instanceof Object && 'next' in result && Symbol.iterator in result;
  return isIterator ? [...(result as Iterable<unknown>)] : result;
}
