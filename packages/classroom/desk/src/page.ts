// One HTML file that holds all that it needs. Node writes one, and so does the desk itself.
import { htmlPage, type Page } from '@nsi/pages';
import { h } from 'preact';

export const LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#1c2143"/><circle cx="10.5" cy="10.5" r="4.5" fill="#ffc93c"/><rect x="17" y="6" width="9" height="9" rx="2" fill="#4fd1c5"/><path d="M6 26l4.5-9 4.5 9z" fill="#8fa8ff"/><path d="M21.5 16.5l5 5-5 5-5-5z" fill="#ff6b6b"/></svg>',
)}`;

/** Files by name, gzipped and in base64. Python's are under `python/`. */
export type Packed = Readonly<Record<string, string>>;

/** Among the desk's packed files, `teacher/annex.ts` as a module. */
export const ANNEX = 'annex.js';

/** What `nsi.html` holds as its data. */
export interface DeskData {
  /** The last has no name, and is for any other exercise. */
  readonly covers: readonly { name: string; svg: string; background?: string }[];
}

/** A page whose script draws it all, in `#app`. */
export function htmlOf(page: Omit<Page, 'body'>): string {
  return htmlPage({ ...page, icon: LOGO, body: h('div', { id: 'app' }) });
}
