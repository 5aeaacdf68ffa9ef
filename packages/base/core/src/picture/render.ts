import { mismatch, type GameError } from '../error';
import { isRecord } from '../json';
import type { Text } from '../locale';
import type { Picture, Shape } from './picture';

/** What only draws: no script, link, image or style sheet. */
const TAGS = `g svg rect circle ellipse line polyline polygon path text tspan title
  defs use clipPath mask pattern linearGradient radialGradient stop`.split(/\s+/);
const ATTRIBUTE = /^(?!on)[a-z][a-z\d-]*$/i;
const PROPERTY = /^var\(--[\w-]+,\s*(.*)\)$/;

const badPicture = (expected: Text, value: unknown): GameError =>
  mismatch('bad-picture', { fr: 'Image', en: 'Picture' }, expected, value);

function requireShape(shape: unknown): void {
  if (typeof shape === 'string') return;
  const { tag = shape, attributes = {}, children = [] } = isRecord(shape) ? shape : {};
  if (!TAGS.includes(tag as string) || !isRecord(attributes) || !Array.isArray(children)) {
    const tags = TAGS.join(', ');
    throw badPicture({ fr: `une forme (${tags})`, en: `a shape (${tags})` }, tag);
  }
  for (const name of Object.keys(attributes)) {
    const value = attributes[name];
    if (ATTRIBUTE.test(name) && (typeof value === 'string' || Number.isFinite(value))) continue;
    const expected = {
      fr: 'un attribut de dessin, qui vaut un texte ou un nombre',
      en: 'a drawing attribute, whose value is a text or a number',
    };
    throw badPicture(expected, `${name}=${String(value)}`);
  }
  children.forEach(requireShape);
}

/** Refuses what is not a picture, or does more than draw. */
export function requirePicture(value: unknown): Picture {
  const { width, height, children } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const isLength = (side: unknown): boolean => Number.isFinite(side) && (side as number) > 0;
  if (!isLength(width) || !isLength(height) || !Array.isArray(children)) {
    const form = '{ width, height, children }';
    throw badPicture({ fr: `un objet ${form}`, en: `an object ${form}` }, value);
  }
  children.forEach(requireShape);
  return value as Picture;
}

/** XML has no way to write a control character. */
const UNWRITABLE = /[&<>"]|[^\P{Cc}\t\n]/gu;
const entityFor = (sign: string): string =>
  '&<>"'.includes(sign) ? `&#${sign.charCodeAt(0)};` : '';

const escape = (text: string): string =>
  text.search(UNWRITABLE) === -1 ? text : text.replace(UNWRITABLE, entityFor);

const valueOf = (value: string | number): string | number =>
  typeof value === 'number' ? value : escape(PROPERTY.exec(value)?.[1] ?? value);

function write(shape: Shape | string): string {
  if (typeof shape === 'string') return escape(shape);
  const { tag, preview, attributes = {}, children = [] } = shape;
  if (preview) return '';
  let [start, content] = [`<${tag}`, ''];
  for (const name of Object.keys(attributes)) start += ` ${name}="${valueOf(attributes[name])}"`;
  for (const child of children) content += write(child);
  return content ? `${start}>${content}</${tag}>` : `${start}/>`;
}

/** The text of an .svg file. Colours become their fallbacks, which every program reads. */
export function renderSvg(picture: Picture): string {
  const { width, height, label, background, children } = requirePicture(picture);
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    'font-family': 'Nunito, system-ui, sans-serif',
  };
  const title = label ? [{ tag: 'title', children: [label] }] : [];
  const ground = background
    ? [{ tag: 'rect', attributes: { width, height, fill: background } }]
    : [];
  return write({ tag: 'svg', attributes, children: [...title, ...ground, ...children] });
}

/** Every shape of a picture, each before those that it holds. */
export function shapesOf<Move>(whole: Picture<Move> | Shape<Move>): Shape<Move>[] {
  const shapes: Shape<Move>[] = [];
  (function add({ children = [] }: Picture<Move> | Shape<Move>): void {
    for (const child of children) {
      if (typeof child === 'string') continue;
      shapes.push(child);
      add(child);
    }
  })(whole);
  return shapes;
}
