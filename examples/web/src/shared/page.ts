import { isGameError, type Text } from '@nsi/core';
import { button, icon } from './button';
import { DEMOS, type Demo } from './catalogue';
import { html, type Child } from './dom';
import { ignoreStrayTaps } from './double-tap';
import { header } from './header';
import { locale, t } from './language';
import { stage } from './stage';
import './page.css';

export interface Help {
  readonly help: Text;
  /** The keys, separated by spaces, and what they do. */
  readonly keys?: readonly (readonly [Text | string, Text])[];
}

/** What a demo adds to the frame. */
export interface Page extends Partial<Help> {
  /** Under the stage, always in sight. */
  readonly controls?: readonly Child[];
}

const helpSection = html('section');
const status = html('p', { class: 'status', role: 'status' });
const problem = html('div', { class: 'problem', role: 'alert' });

/** Writes the status line, which screen readers speak. */
export function say(...sentences: (Text | string)[]): void {
  const line = sentences.map(t).join(' ').trim();
  if (status.textContent !== line) status.textContent = line;
}

export function showProblem(text: Text): void {
  const close = button('close', { fr: 'Fermer', en: 'Close' }, clearProblem, 'bare');
  problem.replaceChildren(html('p', {}, text[locale]), close);
}

export function clearProblem(): void {
  problem.replaceChildren();
}

/** Shows an engine's refusal. Any other error is a bug, and goes on to the console. */
export function report(error: unknown): void {
  if (!isGameError(error)) throw error;
  showProblem(error.text);
}

export function showHelp({ help, keys = [] }: Help): void {
  const rows = keys.flatMap(([names, effect]) => {
    const caps = t(names).split(' ');
    return [html('dt', {}, ...caps.map((cap) => html('kbd', {}, cap))), html('dd', {}, t(effect))];
  });
  const title = html('h2', {}, t({ fr: "Mode d'emploi", en: 'How it works' }));
  helpSection.replaceChildren(title, html('p', {}, t(help)), html('dl', {}, ...rows));
}

/** The frame: a header, the status line, the stage with its controls, and a side panel. */
export function showPage(
  { id, title: name }: Demo,
  page: Page,
  parts: { settings: readonly Child[]; tools?: readonly Child[]; footer?: Child },
): void {
  const title = t(name);
  const home = { class: 'button minor', href: `../?lang=${locale}` };
  const back = html('a', home, icon('left'), html('span', {}, t({ fr: 'Galerie', en: 'Gallery' })));
  const controls = html('div', { class: 'controls' }, ...(page.controls ?? []));
  const settings = html('section', { class: 'settings' }, ...parts.settings);
  document.body.style.setProperty('--accent', DEMOS[id].colour);
  document.body.classList.add('demo');
  stage.classList.add(id);
  if (page.help) showHelp({ ...page, help: page.help });
  addEventListener('click', ignoreStrayTaps, { capture: true });
  document.body.append(
    header(title, back, html('h1', {}, title), ...(parts.tools ?? [])),
    html('main', {}, status, stage, controls),
    html('aside', {}, settings, helpSection, parts.footer),
    problem,
  );
}
