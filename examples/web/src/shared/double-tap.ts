// Buttons come and go as a game ends. One that slid under a finger must not get its second tap.
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

let last: { tap: MouseEvent; places: Map<Element, DOMRect> } | undefined;

function holds({ left, right, top, bottom }: DOMRect, { x, y }: MouseEvent): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

function isStray(tap: MouseEvent): boolean {
  const button = (tap.target as Element).closest('.button');
  const place = button && last?.places.get(button);
  if (!last || !place || holds(place, tap)) return false;
  const distance = Math.hypot(tap.x - last.tap.x, tap.y - last.tap.y);
  const delay = tap.timeStamp - last.tap.timeStamp;
  return delay < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

export function ignoreStrayTaps(tap: MouseEvent): void {
  if (tap.detail === 0) return; // the keyboard
  if (isStray(tap)) {
    tap.stopPropagation();
    return;
  }
  const buttons = [...document.querySelectorAll('.button')];
  last = { tap, places: new Map(buttons.map((each) => [each, each.getBoundingClientRect()])) };
}
