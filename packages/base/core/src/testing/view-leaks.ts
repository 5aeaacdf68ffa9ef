// A view may depend on the secret: it may count it, and show the clues that moves have earned.
// It may not show a part of it whatever was played, nor have a field that tells the whole of it.
import type { Engine } from '../engine';
import { isRecord } from '../json';
import { ensure, isSame } from './assertions';

/** Each part of a view, by its path. */
type Parts = Map<string, unknown>;

/** A position, as one viewer is to be shown it. */
interface Sight {
  readonly viewer: number | null;
  readonly state: unknown;
  /** Where the other moves would have led; null if the secret has just been set. */
  readonly others: (() => readonly unknown[]) | null;
  /** A state, with another secret in the place of what the viewer may not know. */
  readonly swap: (state: unknown, secret: unknown) => object;
}

interface ViewWatch {
  /** Looks at one position, with each of these secrets swapped in. */
  compare(sight: Sight, secrets: unknown[]): void;
  /** Refuses a field that no move ever earned, or that told every secret from every other. */
  conclude(): void;
}

const ADVICE = '(if the rules show this, give the engine an imagine)';

export function watchViews(engine: Engine): ViewWatch {
  const isTelltale = new Map<string, boolean>();
  const isEarned = new Map<string, boolean>();
  return {
    compare({ viewer, state, others, swap }, given) {
      const seen = (secret: unknown, at = state): unknown => engine.view(swap(at, secret), viewer);
      const secrets = [
        ...new Map(given.map((each) => [JSON.stringify(swap(state, each)), each])).values(),
      ];
      const views = secrets.map((secret) => seen(secret));
      if (views.every((view) => isSame(view, views[0]))) return;

      const tables = views.map((view) => partsOf(view));
      // An engine with `imagine` has said what its views tell, and that has been checked.
      const isStrict = !engine.imagine;
      const canTurn = isStrict && secrets.some((secret) => !isSame(turned(secret), secret));
      const turnedTables = canTurn ? secrets.map((secret) => partsOf(seen(turned(secret)))) : [];
      let otherTables: Parts[][] | undefined;
      const who = viewer ? `player ${viewer}` : 'a spectator';
      for (const path of new Set(tables.flatMap((table) => [...table.keys()]))) {
        const values = tables.map((table) => table.get(path));
        const distinct = new Set(values.map((value) => JSON.stringify(value))).size;
        if (distinct === 1) continue;
        const leak = `the view of ${who} leaks state.secret, in ${path.replace(/\.\d+/g, '.*')}`;
        isTelltale.set(leak, (isTelltale.get(leak) ?? true) && distinct === secrets.length);
        if (!isStrict || values.some(isCompound)) continue;
        const isCount =
          canTurn &&
          (values.every((value) => typeof value === 'number') || isPlaceholder(values)) &&
          turnedTables.every((table, index) => table.get(path) === values[index]);
        if (isCount) {
          isTelltale.set(leak, false);
          continue;
        }
        if (!others) throw new Error(`${leak} ${ADVICE}`);
        if (isEarned.get(leak)) continue;
        // A clue answers a move: after another, the field would have told something else.
        otherTables ??= others().map((at) => secrets.map((secret) => partsOf(seen(secret, at))));
        const differs = (table: Parts, index: number): boolean => table.get(path) !== values[index];
        isEarned.set(
          leak,
          otherTables.some((each) => each.some(differs)),
        );
      }
    },
    conclude() {
      // Fields come after the objects that hold them, and make the better report.
      for (const [leak, isLeak] of [...isTelltale].reverse()) ensure(!isLeak, leak);
      for (const [leak, isClue] of isEarned) ensure(isClue, `${leak} ${ADVICE}`);
    },
  };
}

function isCompound(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** There or not, but always the same, as the back of a card is. */
function isPlaceholder(values: readonly unknown[]): boolean {
  return new Set(values.filter((value) => value !== undefined)).size === 1;
}

function partsOf(value: unknown, path = 'view', parts: Parts = new Map()): Parts {
  parts.set(path, value);
  if (!isCompound(value)) return parts;
  for (const [key, part] of Object.entries(value)) partsOf(part, `${path}.${key}`, parts);
  return parts;
}

/** The same things in other places: each list is turned by one. A count does not notice. */
function turned(secret: unknown): unknown {
  if (Array.isArray(secret)) return secret.map((_, index) => turned(secret.at(index - 1)));
  if (!isRecord(secret)) return secret;
  return Object.fromEntries(Object.entries(secret).map(([key, part]) => [key, turned(part)]));
}
