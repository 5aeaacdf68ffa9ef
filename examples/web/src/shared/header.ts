import { html, type Child } from './dom';
import { locale, switchLanguage } from './language';

/** The bar at the top of every page, which ends with the other language. */
export function header(title: string, ...children: Child[]): HTMLElement {
  document.documentElement.lang = locale;
  document.title = `${title} · @nsi`;
  const [lang, name] = locale === 'fr' ? ['en', 'English'] : ['fr', 'Français'];
  const language = html('button', { class: 'button', lang, click: switchLanguage }, name);
  return html('header', {}, ...children, language);
}
