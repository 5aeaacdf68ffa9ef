import { badAction } from './error';

/** Checks the action of a real-time game: an array of the keys held, in any order, each once. */
export function readKeys<Key extends string>(
  allowed: readonly Key[],
  action: unknown,
): readonly Key[] {
  if (isKeySet(allowed, action)) return action;
  const names = allowed.map((key) => `"${key}"`).join(', ');
  const expected = {
    fr: `un tableau de touches distinctes parmi ${names}`,
    en: `an array of distinct keys among ${names}`,
  };
  throw badAction(expected, action);
}

function isKeySet<Key>(allowed: readonly Key[], value: unknown): value is Key[] {
  // A repeat, a hole or an unknown key makes the array longer than the keys found in it.
  if (!Array.isArray(value) || value.length > allowed.length) return false;
  return allowed.filter((key) => value.includes(key)).length === value.length;
}

/** Every set of keys that can be held, the empty one first, each in the order of `allowed`. */
export function keySets<Key extends string>(allowed: readonly Key[]): readonly (readonly Key[])[] {
  return allowed.reduce<Key[][]>(
    (sets, key) => [...sets, ...sets.map((set) => [...set, key])],
    [[]],
  );
}
