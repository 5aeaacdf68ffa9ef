/** Keeps what was built for the last few keys asked, so that memory stays bounded. */
export function remember<T>(recent: Map<string, T>, limit: number, key: string, build: () => T): T {
  const value = recent.get(key) ?? build();
  recent.delete(key);
  recent.set(key, value);
  if (recent.size > limit) recent.delete([...recent.keys()][0]);
  return value;
}
