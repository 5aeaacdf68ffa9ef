import type { Text } from '@nsi/core';
import type { ComponentChildren, VNode } from 'preact';
import { locale, switchLanguage, t } from './language';

/** Outlines on a grid of 24. */
const ICONS = {
  left: 'M19 12H5m6-6-6 6 6 6',
  again: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 14',
  pause: 'M8 5v14M16 5v14',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  dice: 'M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8h.1M12 12h.1M16 16h.1M16 8h.1M8 16h.1',
  save: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  open: 'M3 19V5h6l2 3h10v11z',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6',
  hint: 'M9 21h6M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  close: 'M6 6l12 12M18 6 6 18',
};

interface Face {
  readonly icon: keyof typeof ICONS;
  readonly label: Text;
}

export const Face = ({ icon, label }: Face): VNode => (
  <>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={ICONS[icon]} />
    </svg>
    <span>{t(label)}</span>
  </>
);

/** A `bare` button shows its icon alone, and a `minor` one does so on a phone. */
export const Button = (
  props: Face & { click: () => void; look?: string; isOn?: boolean },
): VNode => (
  <button
    type="button"
    class={`button ${props.look ?? ''}`}
    title={t(props.label)}
    aria-pressed={props.isOn}
    onClick={props.click}
  >
    <Face {...props} />
  </button>
);

/** The bar at the top of every page, which ends with the other language. */
export function Header(props: {
  title: Text;
  paint: () => void;
  children: ComponentChildren;
}): VNode {
  document.documentElement.lang = locale;
  document.title = `${t(props.title)} · @nsi`;
  const [lang, name] = locale === 'fr' ? ['en', 'English'] : ['fr', 'Français'];
  const click = (): void => {
    switchLanguage();
    props.paint();
  };
  return (
    <header>
      {props.children}
      <button class="button" lang={lang} onClick={click}>
        {name}
      </button>
    </header>
  );
}
