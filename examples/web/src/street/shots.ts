import * as street from '@nsi/street';
import { boundsOf, frames, type Frame } from '@nsi/turtle';
import { fillBox, fillDisc, strokePath, type Pen } from '../shared/canvas';
import { paintDrawing } from '../shared/drawing';
import type { Shot } from '../shared/film';
import './street.css';

/** The room above and below the ground line: the tallest building, and the road. */
const [SKY, ROAD] = [365, 70];
/** Wider than any stage. */
const FAR = 20_000;

function drawScenery(pen: Pen, right: number): void {
  fillDisc(pen, '#fff3b0', right - 50, -315, 40);
  fillDisc(pen, '#ffd23f', right - 50, -315, 29);
  for (const [x, y] of [
    [-right + 10, -300],
    [20, -335],
  ]) {
    fillBox(pen, '#ffffffcc', [x, y, 96, 24], 12);
    fillBox(pen, '#ffffffcc', [x + 20, y - 16, 46, 32], 16);
  }
  fillBox(pen, '#d9d4c7', [-FAR, 0, 2 * FAR, 16]);
  fillBox(pen, '#7cc47f', [-FAR, 16, 2 * FAR, FAR]);
  fillBox(pen, '#596086', [-FAR, 16, 2 * FAR, 60]);
  pen.setLineDash([36, 34]);
  strokePath(pen, '#ffffffb0', 4, `M${-4 * right} 46H${4 * right}`);
  pen.setLineDash([]);
}

function drawTurtle(pen: Pen, { position: [x, y], heading }: Frame): void {
  pen.translate(x, -y);
  pen.rotate((-heading * Math.PI) / 180);
  strokePath(pen, '#14532d', 7, 'M-8-10 8 10M-8 10 8-10');
  fillDisc(pen, '#14532d', 14, 0, 5.5);
  fillDisc(pen, 'white', 0, 0, 12);
  fillDisc(pen, '#22a559', 0, 0, 10.5);
  strokePath(pen, '#14532d', 1.3, 'M-6 0l3-5h6l3 5-3 5h-6z');
}

/** One stroke of the turtle a shot, then the finished street. */
export function* shots(options: street.Options): Generator<Shot, void> {
  const drawing = street.toDrawing(street.generate(options));
  const right = boundsOf(drawing).right + 10;
  const shot = (frame?: Frame): Shot => ({
    width: 2 * right,
    height: SKY + ROAD,
    caption: frame
      ? { fr: 'La tortue dessine…', en: 'The turtle is drawing…' }
      : { fr: 'La rue est terminée.', en: 'The street is finished.' },
    draw(pen) {
      pen.translate(right, SKY);
      drawScenery(pen, right);
      paintDrawing(pen, frame?.drawing ?? drawing);
      if (frame) drawTurtle(pen, frame);
    },
  });
  for (const frame of frames(drawing)) yield shot(frame);
  yield shot();
}
