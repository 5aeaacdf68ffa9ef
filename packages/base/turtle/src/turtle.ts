import { isIntegerIn } from '@nsi/core';
import { asHeading, badArgument, pointOf, requireNumber, round } from './argument';
import { requireShape } from './check';
import { parseColour, type Colour, type ColourMode } from './colour';
import type { Drawing, Font, Label, Point } from './drawing';
import { Sheet } from './sheet';

const BLACK = '#000000';
const MAX_STEPS = 1_000_000;
const DEGREE = Math.PI / 180;

type ColourArguments = [colour: Colour] | [red: number, green: number, blue: number];

/** Python's turtle without a window, under Python's names. It starts at (0, 0), facing east, pen down. */
export class Turtle {
  private x = 0;
  private y = 0;
  private angle = 0;
  private isDown = true;
  private penWidth = 1;
  private penColour = BLACK;
  private fillColour = BLACK;
  private mode: ColourMode = 1;
  private background = '';
  private sheet = new Sheet();

  constructor() {
    this.newLine();
  }

  /** All that has been drawn so far. A fill that is not ended does not show. */
  get drawing(): Drawing {
    const shapes = this.sheet.shapes();
    return this.background ? { shapes, background: this.background } : { shapes };
  }

  forward(distance: number): void {
    requireNumber('distance', distance);
    const angle = this.angle * DEGREE;
    this.goto(this.x + distance * Math.cos(angle), this.y + distance * Math.sin(angle));
  }

  backward(distance: number): void {
    this.forward(-requireNumber('distance', distance));
  }

  left(angle: number): void {
    this.setheading(this.angle + requireNumber('angle', angle));
  }

  right(angle: number): void {
    this.left(-requireNumber('angle', angle));
  }

  goto(...to: [x: number, y: number] | [point: Point]): void {
    [this.x, this.y] = pointOf(to);
    this.sheet.moveTo(this.position());
  }

  setx(x: number): void {
    this.goto(x, this.y);
  }

  sety(y: number): void {
    this.goto(this.x, y);
  }

  /** In degrees: 0 is east and 90 is north. */
  setheading(angle: number): void {
    this.angle = requireNumber('angle', angle) % 360;
  }

  home(): void {
    this.goto(0, 0);
    this.setheading(0);
  }

  /** An arc whose centre is `radius` to the left, drawn as `steps` chords, as many as Python would by default. */
  circle(radius: number, extent = 360, steps?: number): void {
    requireNumber('radius', radius);
    const turns = Math.abs(requireNumber('extent', extent)) / 360;
    steps ??= 1 + Math.floor(Math.min(11 + Math.abs(radius) / 6, 59) * turns);
    if (!isIntegerIn(steps, 1, MAX_STEPS)) {
      const expected = {
        fr: `un entier de 1 à ${MAX_STEPS}`,
        en: `an integer from 1 to ${MAX_STEPS}`,
      };
      throw badArgument('steps', expected, steps);
    }
    const bend = ((radius < 0 ? -1 : 1) * extent) / steps;
    const chord = 2 * radius * Math.sin((bend / 2) * DEGREE);
    for (let step = 0; step < steps; step++) {
      this.left(bend / 2);
      this.forward(chord);
      this.left(bend / 2);
    }
  }

  position(): Point {
    return [round(this.x, 6), round(this.y, 6)];
  }

  heading(): number {
    return asHeading(this.angle);
  }

  towards(...target: [x: number, y: number] | [point: Point]): number {
    const [x, y] = pointOf(target);
    return asHeading(Math.atan2(y - this.y, x - this.x) / DEGREE);
  }

  distance(...target: [x: number, y: number] | [point: Point]): number {
    const [x, y] = pointOf(target);
    return Math.hypot(x - this.x, y - this.y);
  }

  penup(): void {
    this.setPen(false, this.penColour, this.penWidth);
  }

  pendown(): void {
    this.setPen(true, this.penColour, this.penWidth);
  }

  isdown(): boolean {
    return this.isDown;
  }

  /** Sets the width of the pen if one is given, and returns it. */
  pensize(width = this.penWidth): number {
    this.setPen(this.isDown, this.penColour, requireNumber('width', width, 0));
    return this.penWidth;
  }

  /** Sets the colour of the pen if one is given, and returns it as `#rrggbb`. */
  pencolor(...colour: ColourArguments | []): string {
    if (colour.length !== 0) this.setPen(this.isDown, this.read(colour), this.penWidth);
    return this.penColour;
  }

  /** The same for fills, which take the colour that is set when they end. */
  fillcolor(...colour: ColourArguments | []): string {
    if (colour.length !== 0) this.fillColour = this.read(colour);
    return this.fillColour;
  }

  /** One colour for both the pen and the fills, or one for each. */
  color(...colours: ColourArguments | [pen: Colour, fill: Colour]): void {
    const [pen, fill] =
      colours.length === 2
        ? colours.map((colour) => this.read([colour]))
        : [this.read(colours), this.read(colours)];
    this.pencolor(pen);
    this.fillcolor(fill);
  }

  bgcolor(...colour: ColourArguments): void {
    this.background = this.read(colour);
  }

  /** Sets whether components go up to 1, as at first, or to 255, and returns it. */
  colormode(mode = this.mode): ColourMode {
    if (![1, 255].includes(mode))
      throw badArgument('mode', { fr: '1 ou 255', en: '1 or 255' }, mode);
    return (this.mode = mode);
  }

  /** Every point reached until `end_fill` is a corner of the fill, even with the pen up. */
  begin_fill(): void {
    this.sheet.beginFill(this.position());
    this.newLine();
  }

  end_fill(): void {
    this.sheet.endFill(this.fillColour);
  }

  filling(): boolean {
    return this.sheet.isFilling;
  }

  /** A disc, even with the pen up. */
  dot(diameter?: number, ...colour: ColourArguments | []): void {
    const usual = this.penWidth + Math.max(this.penWidth, 4);
    const isUsual = diameter === undefined || (diameter === 0 && colour.length === 0);
    this.sheet.add({
      type: 'dot',
      at: this.position(),
      colour: colour.length === 0 ? this.penColour : this.read(colour),
      diameter: isUsual ? usual : requireNumber('diameter', diameter, 0),
    });
    this.newLine();
  }

  /** Writes in the pen's colour, even with the pen up. The turtle does not move. */
  write(text: string | number, style: { align?: Label['align']; font?: Font } = {}): void {
    const { align = 'left', font = ['Arial', 8, 'normal'] } = { ...style };
    const at = this.position();
    const label = { type: 'text', at, colour: this.penColour, text: String(text), align } as const;
    requireShape({ ...label, font });
    this.sheet.add({ ...label, font: [font[0], font[1], font[2]] });
  }

  /** Wipes the sheet. The turtle and its pen stay as they are. */
  clear(): void {
    this.sheet = new Sheet();
    this.newLine();
  }

  // Python's other names for the same things.

  fd(distance: number): void {
    this.forward(distance);
  }

  bk(distance: number): void {
    this.backward(distance);
  }

  back(distance: number): void {
    this.backward(distance);
  }

  lt(angle: number): void {
    this.left(angle);
  }

  rt(angle: number): void {
    this.right(angle);
  }

  seth(angle: number): void {
    this.setheading(angle);
  }

  setposition(...to: [x: number, y: number] | [point: Point]): void {
    this.goto(...to);
  }

  setpos(...to: [x: number, y: number] | [point: Point]): void {
    this.goto(...to);
  }

  pu(): void {
    this.penup();
  }

  up(): void {
    this.penup();
  }

  pd(): void {
    this.pendown();
  }

  down(): void {
    this.pendown();
  }

  pos(): Point {
    return this.position();
  }

  xcor(): number {
    return this.position()[0];
  }

  ycor(): number {
    return this.position()[1];
  }

  width(width?: number): number {
    return this.pensize(width);
  }

  private read(colour: ColourArguments): string {
    return parseColour(colour.length === 1 ? colour[0] : colour, this.mode);
  }

  private setPen(isDown: boolean, colour: string, width: number): void {
    if (isDown === this.isDown && colour === this.penColour && width === this.penWidth) return;
    [this.isDown, this.penColour, this.penWidth] = [isDown, colour, width];
    this.newLine();
  }

  private newLine(): void {
    const pen = this.isDown ? { colour: this.penColour, width: this.penWidth } : null;
    this.sheet.newLine(this.position(), pen);
  }
}
