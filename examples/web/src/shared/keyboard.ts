export const SPACE = { fr: 'Espace', en: 'Space' };
export const ENTER = { fr: 'Entrée', en: 'Enter' };

/** `'arrowleft'`, `'a'`, `' '`. The top row gives its digits on an AZERTY keyboard too. */
function nameOf({ code, key }: KeyboardEvent): string {
  return /^Digit\d$/.test(code) ? code.slice(-1) : key.toLowerCase();
}

/** Whether the key belongs to the browser or to the control that has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches('input, pre')) return true;
  if (document.activeElement?.matches('select, dialog *')) return true;
  return [' ', 'Enter'].includes(event.key) && target.matches('button, a, summary');
}

/** Listens to some keys. What `press` returns is called when that key is let go. */
export function onKeys(presses: Partial<Record<string, () => unknown>>): void {
  const releases = new Map<string, unknown>();

  function release(code: string): void {
    const callback = releases.get(code);
    releases.delete(code);
    if (typeof callback === 'function') (callback as () => void)();
  }

  addEventListener('keydown', (event) => {
    const press = !isTaken(event) && presses[nameOf(event)];
    if (!press) return;
    event.preventDefault();
    if (event.repeat) return;
    release(event.code);
    releases.set(event.code, press());
  });
  addEventListener('keyup', ({ code }) => release(code));
  addEventListener('blur', () => [...releases.keys()].forEach(release));
}

// A control used with the mouse hands the keys back: Space plays, and does not click it again.
let isPointing = false;
addEventListener('pointerdown', () => (isPointing = true), { capture: true });
addEventListener('keydown', leaveMenu, { capture: true });
for (const [type, controls] of Object.entries({ click: 'button, summary', change: 'select' })) {
  addEventListener(type, () => {
    const focused = document.activeElement;
    if (isPointing && focused instanceof HTMLElement && focused.matches(controls)) focused.blur();
  });
}

/** No event tells of a menu that was opened with the mouse and closed unchanged. */
function leaveMenu(event: KeyboardEvent): void {
  const menu = document.querySelector<HTMLElement>('select:focus:not(:is(:open))');
  if (isPointing && menu && event.key !== 'Tab') {
    event.preventDefault();
    menu.blur();
  }
  isPointing &&= document.querySelector('select:is(:open)') !== null;
}
