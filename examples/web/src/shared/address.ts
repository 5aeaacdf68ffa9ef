/** What the address says, as typed: `?seed=42&rules=guideline`. */
export type Address = Readonly<Record<string, string>>;

export function readAddress(): Address {
  return Object.fromEntries(new URLSearchParams(location.search));
}

export function writeAddress(address: Address): void {
  history.replaceState(null, '', `?${new URLSearchParams(address).toString()}`);
}

/** Whether the person came back to a game, rather than followed a link that sets a new one. */
export function isReturnTo(address: Address): boolean {
  const arrivals = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const game = (of: Address): string => JSON.stringify({ ...of, lang: undefined });
  const asked = game(readAddress());
  if (asked === game({})) return true;
  return arrivals.some(({ type }) => type !== 'navigate') && asked === game(address);
}
