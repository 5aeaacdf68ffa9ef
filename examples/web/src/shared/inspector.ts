import type { Match } from '@nsi/core';
import { html } from './dom';
import { locale, t } from './language';

/** A fold that shows the class what the engine gives the page: its text, and its view as JSON. */
export function createInspector(current: () => Match): { element: HTMLElement; update(): void } {
  const text = html('pre', { class: 'as-text', tabindex: 0 });
  const json = html('pre', { class: 'as-json', tabindex: 0 });
  const summary = html('summary', {}, t({ fr: 'Sous le capot', en: 'Under the hood' }));
  const element = html('details', { toggle: update }, summary, text, json);

  function update(): void {
    if (!element.open) return;
    const match = current();
    text.textContent = match.toText(locale);
    json.textContent = JSON.stringify({ view: match.view(), outcome: match.outcome });
  }

  return { element, update };
}
