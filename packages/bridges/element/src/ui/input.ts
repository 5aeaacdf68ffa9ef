// Mouse, touch and keyboard.
import { shapesOf, type Shape } from '@nsi/core/picture';
import type { Screen } from '../modes/mode';
import { createBrush } from './brush';
import { answersClicks, shapeAt } from './drawing';

const DOUBLE_TAP = { milliseconds: 350, pixels: 30 };
const DIRECTIONS: Partial<Record<string, readonly [number, number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
/** A game with this many letters among its shortcuts is typed, so U is not for undoing. */
const ALPHABET = 10;

interface Wiring {
  readonly screen: () => Screen | undefined;
  readonly choose: (shape: Shape) => void;
  readonly attempt: (task: () => void) => boolean;
  readonly leave: () => void;
}

export interface Input {
  /** Listens until the signal aborts. */
  listen(signal: AbortSignal): void;
  /** Runs what draws, and keeps the focus in the element if it was there. */
  keepFocus(draw: () => void): void;
}

/** `'arrowleft'`, `'a'`, `' '`. The top row gives its digits on an AZERTY keyboard too. */
function nameOf({ code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey || altKey) return !altKey && key === 'z' ? 'undo' : '';
  return /^Digit\d$/.test(code) ? code.slice(-1) : key.toLowerCase();
}

/** `'e'` for É, which is on the key of a digit in France. */
const letterOf = ({ key }: KeyboardEvent): string =>
  key.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether the key belongs to the control that has the focus. */
function isTaken(target: Element, name: string): boolean {
  if (target.matches('input, select, textarea, pre, dialog *, [role=dialog] *')) return true;
  if (target instanceof HTMLElement && target.isContentEditable) return true;
  return [' ', 'enter'].includes(name) && target.matches('button, a, summary');
}

function centreOf(element: Element): readonly [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** The closest in a direction, where straight ahead counts as closer. */
function nearest<E extends Element>(
  among: E[],
  from: Element,
  way = [0, 0] as readonly number[],
): E | undefined {
  const [[x, y], [dx, dy]] = [centreOf(from), way];
  const scored = among.flatMap((element) => {
    const [across, down] = [centreOf(element)[0] - x, centreOf(element)[1] - y];
    if ((dx || dy) && across * dx + down * dy < 1) return [];
    return { element, cost: Math.hypot(across, down) + 2 * Math.abs(across * dy - down * dx) };
  });
  return scored.sort((one, other) => one.cost - other.cost).at(0)?.element;
}

export function createInput(root: ShadowRoot, wiring: Wiring): Input {
  const releases = new Map<string, unknown>();
  const brush = createBrush(root, wiring.choose);
  let lastClick: { readonly event: MouseEvent; readonly turn?: string } | undefined;
  /** The shape that had the focus, and gets it back when it can be played again. */
  let resting: SVGElement | undefined;
  let isTyped = false;

  const board = (): HTMLElement | null => root.querySelector('[part=board]');

  function focusBoard(): void {
    board()?.focus({ preventScroll: true });
  }

  function isStray(event: MouseEvent): boolean {
    if (!lastClick || lastClick.turn === wiring.screen()?.turn) return false;
    const { x, y, timeStamp } = lastClick.event;
    // Safari does not count taps.
    const isSecondTap =
      (event as PointerEvent).pointerType === 'touch' &&
      event.timeStamp - timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP.pixels;
    return event.detail > 1 || isSecondTap;
  }

  function click(event: MouseEvent): void {
    const target = event.target as Element;
    if (isStray(event)) {
      event.stopPropagation();
      return;
    }
    lastClick = { event, turn: wiring.screen()?.turn };
    // What is used with the mouse hands the keys back: Enter must not press it again.
    if (event.detail > 0 && !target.closest('form, input')) {
      resting = undefined;
      board()?.classList.add('pointed');
      focusBoard();
    }
    const shape = shapeAt(target);
    if (shape && !(event.detail > 0 && brush.hasPainted)) wiring.choose(shape);
  }

  function moveFocus(way: readonly number[]): void {
    const shapes = [...root.querySelectorAll<SVGElement>('svg [role=button]')];
    const current = shapes.find((shape) => shape === root.activeElement);
    (current ? nearest(shapes, current, way) : nearest(shapes, board() ?? root.host))?.focus();
  }

  function actionFor(name: string, letter: string, target: Element): (() => unknown) | undefined {
    const screen = wiring.screen();
    if (!screen) return undefined;
    const focused = shapeAt(target);
    if (focused && [' ', 'enter'].includes(name)) return () => wiring.choose(focused);
    const shapes = shapesOf(screen.picture).filter(answersClicks);
    isTyped ||= shapes.filter(({ shortcut = '' }) => /^[a-z]$/i.test(shortcut)).length >= ALPHABET;
    const wanted = isTyped && name ? [name, letter] : [name];
    const named = shapes.find(
      ({ shortcut }) => shortcut && wanted.includes(shortcut.toLowerCase()),
    );
    if (named) {
      return () => {
        resting = undefined;
        if (focused) focusBoard();
        wiring.choose(named);
      };
    }
    const way = shapes.length > 1 && DIRECTIONS[name];
    if (way) return () => moveFocus(way);
    return screen.keys?.[name] ?? (name === 'u' && !isTyped ? screen.keys?.undo : undefined);
  }

  function release(code: string): void {
    const callback = releases.get(code);
    releases.delete(code);
    if (typeof callback === 'function') (callback as () => void)();
  }

  function keydown(event: KeyboardEvent): void {
    const [name, target] = [nameOf(event), event.composedPath()[0] as Element];
    if (name === 'tab') board()?.classList.remove('pointed');
    const action =
      !event.defaultPrevented && !isTaken(target, name) && actionFor(name, letterOf(event), target);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && (wiring.screen()?.pad || !DIRECTIONS[name])) return;
    release(event.code);
    wiring.attempt(() => releases.set(event.code, action()));
  }

  function leave(): void {
    [...releases.keys()].forEach(release);
    wiring.leave();
  }

  const hearsPage = (): boolean => root.host.getAttribute('keys') === 'page';

  return {
    listen(signal) {
      brush.listen(signal);
      root.addEventListener('click', (event) => click(event as MouseEvent), {
        signal,
        capture: true,
      });
      (root.host as HTMLElement).addEventListener('keydown', keydown, { signal });
      addEventListener(
        'keydown',
        (event) => hearsPage() && !(event.target as Element).closest('nsi-game') && keydown(event),
        { signal },
      );
      addEventListener('keyup', ({ code }) => release(code), { signal });
      addEventListener('blur', leave, { signal });
      document.addEventListener('visibilitychange', leave, { signal });
      // The focus may only be passing from a button that has gone to the board.
      const check = (): unknown => hearsPage() || root.host.matches(':focus-within') || leave();
      root.addEventListener('focusout', () => setTimeout(check), { signal });
    },
    keepFocus(draw) {
      const before = root.activeElement;
      draw();
      if (!before) return;
      const isShape = before instanceof SVGElement;
      if (!before.isConnected || (isShape && !shapeAt(before))) {
        resting = isShape ? before : undefined;
        focusBoard();
      }
      if (root.activeElement !== board()) return;
      if (resting?.isConnected && shapeAt(resting)) resting.focus({ preventScroll: true });
      else root.querySelector<HTMLElement>('form input')?.focus({ preventScroll: true });
    },
  };
}
