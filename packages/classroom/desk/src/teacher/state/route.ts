// The address says what is on screen, so that a reload and the browser's Back button keep it.
import { signal } from '@preact/signals';

export type Tab =
  'exercise' | 'class' | 'review' | 'pupils' | 'export' | 'year' | 'tournament' | 'standings';

const read = (): { id?: string; tab?: string; row?: string } => {
  const [, id, tab, row] = location.hash.split('/');
  return { id, tab, row };
};

export const route = signal(read());

addEventListener('hashchange', () => (route.value = read()));

export function addressOf(tab: Tab, row?: string, id = route.value.id): string {
  return ['#', id, tab, row].filter(Boolean).join('/');
}

export function go(address: string, { replace = false } = {}): void {
  if (replace) location.replace(address);
  else location.assign(address);
  route.value = read();
}
