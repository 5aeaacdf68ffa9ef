import { html } from './dom';

export type Pen = CanvasRenderingContext2D;

/** A picture in its own units, which is centred on the canvas and made as large as fits. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  draw(pen: Pen): void;
}

export interface Canvas {
  readonly element: HTMLCanvasElement;
  show(scene: Scene): void;
}

/** A canvas that fills its stage, and stays sharp when the window changes. */
export function createCanvas(label: string, first?: Scene): Canvas {
  const element = html('canvas', { role: 'img', 'aria-label': label });
  let scene = first;

  function paint(): void {
    const pen = element.getContext('2d');
    if (!pen || !scene) return;
    const { width, height } = element;
    const scale = Math.min(width / scene.width, height / scene.height);
    pen.clearRect(0, 0, width, height);
    pen.save();
    pen.translate((width - scene.width * scale) / 2, (height - scene.height * scale) / 2);
    pen.scale(scale, scale);
    pen.lineCap = pen.lineJoin = 'round';
    scene.draw(pen);
    pen.restore();
  }

  new ResizeObserver(() => {
    element.width = element.clientWidth * devicePixelRatio;
    element.height = element.clientHeight * devicePixelRatio;
    paint();
  }).observe(element);
  void document.fonts.load('1em Nunito').then(paint);

  return {
    element,
    show(next) {
      scene = next;
      paint();
    },
  };
}

/** One part of a scene. */
export function closeUp(scene: Scene, [x, y, width, height]: readonly number[]): Scene {
  function draw(pen: Pen): void {
    pen.translate(-x, -y);
    scene.draw(pen);
  }
  return { width, height, draw };
}

export function fillBox(pen: Pen, colour: string, box: readonly number[], radius = 0): void {
  const [x, y, width, height] = box;
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function fillDisc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  fillBox(pen, colour, [x - radius, y - radius, 2 * radius, 2 * radius], radius);
}

/** Fills an SVG path. */
export function fillPath(pen: Pen, colour: string, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function strokePath(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/** Writes a text centred on a point. */
export function write(
  pen: Pen,
  text: string,
  [x, y]: number[],
  size: number,
  colour = 'white',
): void {
  pen.font = `900 ${size}px Nunito, sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, x, y + size * 0.35);
}
