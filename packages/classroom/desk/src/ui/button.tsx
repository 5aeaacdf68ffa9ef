import type { ComponentChildren, VNode } from 'preact';

const ICONS = {
  add: 'M12 5v14M5 12h14',
  back: 'M15 5l-7 7 7 7',
  book: 'M5 5a2 2 0 0 1 2-2h12v15H7a2 2 0 0 0-2 2zm0 15a1.5 1.5 0 0 0 2 1h12M9 8h6',
  check: 'M4 13l5 5L20 7',
  close: 'M6 6l12 12M18 6L6 18',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  folder: 'M3 6h6l2 3h10v10H3z',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  next: 'M9 5l7 7-7 7',
  people:
    'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 5.5 0 0 1 13 0M17 4.5a3.3 3.3 0 0 1 0 6M19 15a5 5 0 0 1 2.5 5',
  play: 'M7 4l13 8-13 8z',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  screen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  stop: 'M6 6h12v12H6z',
  table: 'M3 5h18v14H3zM3 11h18M10 5v14',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  undo: 'M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  readonly icon?: IconName;
  /** Among `primary`, `danger`, `small` and `plain`. */
  readonly look?: string;
  /** Its name, when it shows only an icon. */
  readonly label?: string;
  /** It keeps the keyboard's focus meanwhile. */
  readonly disabled?: boolean;
  /** With none, it submits its form. */
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export function Button({ icon, look = '', label, disabled, onClick, children }: Props): VNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={(event) => (disabled ? event.preventDefault() : void onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
