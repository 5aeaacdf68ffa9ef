import type { Input } from './keys';
import type { Steering } from './move';
import { bottomRow, isResting } from './piece';
import { repeatAfter, shiftDue } from './repeat';
import { DROP_POINTS, isDifficult, LINES_A_LEVEL, pointsFor, spinOf, type Clear } from './score';
import { LOCK_DELAY, SOFT_DROP_FACTOR, TICK, timeToFallOneRow } from './speed';
import type { Falling, State } from './state';
import { fall, hardDrop, lock, spawn, steer, takeNext, type Tick, type Writable } from './tick';

export const PREVIEWS = 5;
const MAX_RESETS = 15;

/** One tick of the modern game: hold, shift, turn, then drop, rest or fall. */
export function playGuideline(tick: Tick, input: Input): void {
  const { held, pressed } = input;
  tick.repeat = repeatAfter(tick.repeat, input);
  if (pressed.includes('hold')) hold(tick);
  const { falling } = tick;
  if (!falling) return;

  const shift = shiftDue(tick.repeat);
  if (shift) move(tick, falling, shift);
  if (pressed.includes('rotate') !== pressed.includes('rotateBack')) {
    move(tick, falling, pressed.includes('rotate') ? 'rotate' : 'rotateBack');
  }

  if (pressed.includes('hardDrop')) {
    tick.game.score += DROP_POINTS.hard * hardDrop(tick, falling);
    lockAndScore(tick, falling);
  } else if (isResting(tick.matrix, falling.piece)) {
    falling.fall = 0;
    falling.counter++;
    if (falling.counter >= LOCK_DELAY) lockAndScore(tick, falling);
  } else {
    applyGravity(tick, falling, held.includes('softDrop'));
  }
}

/** Once a piece, and only if another can take its place. */
export function canHold(game: State, falling: Falling | null): boolean {
  const hasOther = game.hold !== null || game.next.length > 0;
  return game.rules === 'guideline' && falling?.isFromHold === false && hasOther;
}

export function hold(tick: Tick): void {
  if (!tick.falling || !canHold(tick.game, tick.falling)) return;
  const { kind } = tick.falling.piece;
  const other = tick.game.hold ?? takeNext(tick);
  tick.game.hold = kind;
  tick.events.push({ type: 'piece-held', kind });
  spawn(tick, other, true);
}

/** Once the piece has touched down, each move restarts the lock delay, up to 15 times. */
function move(tick: Tick, falling: Writable<Falling>, key: Steering): void {
  const hasTouchedDown = falling.counter > 0 || isResting(tick.matrix, falling.piece);
  if (!steer(tick, falling, key)) return;
  if (hasTouchedDown && falling.resets < MAX_RESETS) {
    falling.counter = 0;
    falling.resets++;
  }
  renewIfLower(falling);
}

/** A piece that gets lower than it has ever been has its delay and its resets back. */
function renewIfLower(falling: Writable<Falling>): void {
  if (bottomRow(falling.piece) <= falling.lowestRow) return;
  falling.lowestRow = bottomRow(falling.piece);
  falling.counter = 0;
  falling.resets = 0;
}

function applyGravity(tick: Tick, falling: Writable<Falling>, isSoft: boolean): void {
  const rowTime = timeToFallOneRow(tick.game.level);
  const time = falling.fall + (isSoft ? SOFT_DROP_FACTOR : 1) * TICK;
  const rows = fall(tick, falling, Math.floor(time / rowTime));
  falling.fall = time % rowTime;
  if (isSoft) tick.game.score += DROP_POINTS.soft * rows;
  renewIfLower(falling);
}

export function lockAndScore(tick: Tick, { piece, kick }: Falling): void {
  const spin = spinOf(tick.matrix, piece, kick);
  lock(tick, piece, (lines) => {
    score(tick, lines, spin);
    // The count has just passed a multiple of ten.
    if (tick.game.lines % LINES_A_LEVEL < lines) {
      tick.game.level++;
      tick.events.push({ type: 'level-reached', level: tick.game.level });
    }
  });
}

function score({ game, matrix, events }: Tick, lines: number, spin: Clear['spin']): void {
  const clear = {
    lines,
    spin,
    backToBack: game.backToBack && isDifficult(lines, spin),
    combo: lines > 0 ? game.streak : 0,
    perfect: matrix.every((row) => row.every((block) => block === null)),
  };
  const points = pointsFor(clear, game.level);
  game.score += points;
  game.streak = lines > 0 ? game.streak + 1 : 0;
  if (lines > 0) game.backToBack = isDifficult(lines, spin);
  if (points > 0) events.push({ type: 'points-scored', points, ...clear });
}
