import { isRecord } from '@nsi/core';
import { modules } from '@nsi/games/all';
import { Turtle } from '@nsi/turtle';
import { shelfOf, type Host } from './games';
import { answerLine, type Method } from './json-rpc';
import { camelCase, inCamelCase } from './names';
import * as cards from './served/cards';
import * as connect4 from './served/connect4';
import { coreMethods } from './served/core';
import * as grid from './served/grid';
import { matchMethods } from './served/match';
import * as rng from './served/rng';
import type * as system from './served/system';
import * as tetris from './served/tetris';
import * as turtle from './served/turtle';
import table, { type Entry } from './served?methods';

/** What every game has. A user's own are called and described as those of Connect Four. */
const CONTRACT = [
  'init',
  'step',
  'legalActions',
  'outcome',
  'toPlay',
  'view',
  'toText',
  'narrate',
  'parseAction',
];
/** The parameters that are sets of options, whose names may come in snake_case. */
const OPTIONS = ['options', 'settings', 'layout', 'screen', 'style'];

/** A server with no open match: a line of JSON-RPC in, its reply out. */
export default function createServer(firstHandle = 1, host: Host = {}): (line: string) => string {
  const shelf = shelfOf(host);
  const methods = new Map<string, Method>();
  const system: system.Methods = {
    methods: () =>
      [...methods].map(([name, { parameters, required, summary }]) => ({
        name,
        parameters,
        required,
        summary,
      })),
    bots: () =>
      Object.fromEntries([...shelf.games].map(([id, { bots }]) => [id, Object.keys(bots)])),
  };
  const match = matchMethods(shelf, firstHandle);
  const served: Record<string, object> = {
    cards,
    connect4,
    core: coreMethods(shelf),
    grid,
    match,
    rng,
    system,
    tetris,
    turtle,
  };

  function serve(id: string, entries: readonly Entry[], values: Record<string, unknown>): void {
    for (const entry of entries) {
      methods.set(`${camelCase(id)}.${entry.name}`, { ...entry, call: callOf(entry, values, id) });
    }
  }

  for (const [id, entries] of Object.entries(table))
    serve(id, entries, { ...modules[id], ...served[id] });
  for (const { engine } of host.games ?? []) {
    const entries = table.connect4.filter(({ name }) => CONTRACT.includes(name) && name in engine);
    serve(engine.id, entries, { ...engine });
  }
  return (line) => answerLine(methods, line);
}

/** What takes a turtle gets a new one and gives its drawing, and what yields gives a list. */
function callOf(
  { name, parameters, isConstant, draws }: Entry,
  values: Record<string, unknown>,
  id: string,
): Method['call'] {
  if (isConstant) return () => values[name];
  const call = values[name] as Method['call'];
  // These two know which game the options are for, and respell them by its table.
  if (id === 'match' || id === 'core') return call;
  const known = isRecord(values.options) ? values.options : {};
  return (...given) => {
    const args = given.map((value, index) =>
      OPTIONS.includes(parameters[index]) ? inCamelCase(value, known) : value,
    );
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
