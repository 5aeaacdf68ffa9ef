// A control used with the mouse hands the keys back: Space plays, and does not click it again.
let isPointing = false;

function handBack(controls: string): void {
  const focused = document.activeElement as HTMLElement | null;
  if (isPointing && focused?.matches(controls)) focused.blur();
}

/** No event tells of a menu that was opened with the mouse and closed unchanged. */
function leaveMenu(event: KeyboardEvent): void {
  if (isPointing && event.key !== 'Tab' && document.querySelector('select:focus:not(:is(:open))')) {
    event.preventDefault();
    handBack('select');
    document.body.dispatchEvent(new KeyboardEvent('keydown', event));
  }
  isPointing &&= document.querySelector('select:is(:open)') !== null;
}

addEventListener('pointerdown', () => (isPointing = true), { capture: true });
addEventListener('keydown', leaveMenu, { capture: true });
addEventListener('click', () => handBack('button, summary'));
addEventListener('change', () => handBack('select'));

/** Takes a key before the game does, unless it belongs to a control or to the browser. */
export function onKey(key: string, press: () => void): void {
  function listen(event: KeyboardEvent): void {
    const controls = key === ' ' ? 'input, select, button, a, summary' : 'input, select';
    const isTaken = (event.composedPath()[0] as Element).matches(controls);
    if (event.key.toLowerCase() !== key || isTaken || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) press();
  }
  addEventListener('keydown', listen, { capture: true });
}
