/** `'disc-dropped' | 'game-won' | …` */
export type EventType<Event> = Event extends { type: infer Type extends string } ? Type : never;

export function typeOf(event: unknown): string {
  return (event as { type: string }).type;
}

export function isAmong(event: unknown, types: readonly string[] = []): boolean {
  return types.includes(typeOf(event));
}
