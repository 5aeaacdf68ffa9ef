/** Turns presses and releases, which come at any time, into the keys held during each tick. */
export class HeldKeys<Key> {
  private readonly waiting: { key: Key; change: 1 | -1 }[] = [];
  /** In the order of pressing. Two fingers may hold one key. */
  private readonly fingers = new Map<Key, number>();

  /** Returns the function that lets the key go. */
  press(key: Key): () => void {
    this.waiting.push({ key, change: 1 });
    return () => this.waiting.push({ key, change: -1 });
  }

  /** A key changes once a tick at most, so that the shortest tap lasts one and two taps stay two. */
  nextTick(): Key[] {
    const changed = new Set<Key>();
    while (this.waiting.length > 0 && !changed.has(this.waiting[0].key)) {
      const [{ key, change }] = this.waiting.splice(0, 1);
      const count = (this.fingers.get(key) ?? 0) + change;
      if (count > 0) this.fingers.set(key, count);
      else this.fingers.delete(key);
      changed.add(key);
    }
    return [...this.fingers.keys()];
  }

  /** Forgets the taps that no tick has seen. */
  settle(): void {
    while (this.waiting.length > 0) this.nextTick();
  }
}
