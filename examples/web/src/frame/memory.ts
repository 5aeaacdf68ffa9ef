// The tab's own storage. A browser may refuse it or find it full: the pages then do without.

export function remember(name: string, value: unknown): void {
  try {
    sessionStorage.removeItem(`nsi:${name}`);
    sessionStorage.setItem(`nsi:${name}`, JSON.stringify(value));
  } catch {
    // see above
  }
}

export function recall(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`nsi:${name}`) ?? 'null');
  } catch {
    return null;
  }
}
