import { CATALOGUE } from './catalogue';
import { entriesOf } from './catalogue/entry';
import { GAMES } from './games';
import { answerLine, type Method } from './json-rpc';
import { matchMethods } from './matches';
import { IMPLEMENTATIONS } from './packages';

/** A server with no open match: a line of JSON-RPC in, its reply out. */
export default function createServer(firstHandle = 1): (line: string) => string {
  const methods = new Map<string, Method>();
  const system = {
    methods: () =>
      [...methods].map(([name, { parameters, required, summary }]) => ({
        name,
        parameters,
        required,
        summary,
      })),
    bots: () => Object.fromEntries([...GAMES].map(([id, { bots }]) => [id, [...bots.keys()]])),
  };
  const owners = { ...IMPLEMENTATIONS, match: matchMethods(firstHandle), system };

  for (const [owner, listing] of Object.entries(CATALOGUE)) {
    for (const entry of entriesOf(listing)) {
      const value: unknown = Reflect.get(owners[owner as keyof typeof CATALOGUE], entry.name);
      const call = entry.isConstant ? () => value : (value as Method['call']);
      methods.set(`${owner}.${entry.name}`, { ...entry, call });
    }
  }
  return (line) => answerLine(methods, line);
}
