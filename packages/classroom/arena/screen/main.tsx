// The script of a tournament's page: it replays the games, and the rest is plain HTML.
import { unpack, type Replay, type Replays } from '../src/page/data';
import './page.css';
import './replay.css';

const MILLISECONDS_A_MOVE = 800;

const byId = (id: string): HTMLElement => document.getElementById(id) ?? document.body;
const [dialog] = document.getElementsByTagName('dialog');
const slider = byId('move') as HTMLInputElement;
const unpacked = unpack(JSON.parse(byId('data').textContent) as string);

let replays: Replays;
let game: Replay;
let move = 0;
let timer: number | undefined;

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function svgElement(tag: string, attributes: object, ...children: (Node | string)[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

function draw(index: number): SVGElement | string {
  const part = replays.parts[index];
  if (typeof part === 'string') return part;
  const [tag, attributes, ...children] = part;
  return svgElement(tag, attributes, ...children.map(draw));
}

function show(wanted: number): void {
  const last = game.frames.length - 1;
  move = Math.max(0, Math.min(wanted, last));
  const { caption, picture, mark = '' } = game.frames[move];
  const frame = { viewBox: `0 0 ${game.width} ${game.height}`, 'aria-hidden': true };
  byId('stage').replaceChildren(svgElement('svg', frame, draw(picture)));
  Object.assign(byId('caption'), { textContent: replays.texts[caption], className: mark });
  byId('ending').textContent = move === last ? game.ending : '';
  byId('count').textContent = `${move} / ${last}`;
  Object.assign(slider, { max: last, value: move });
  if (move === last) setPlaying(false);
}

function setPlaying(isPlaying: boolean): void {
  clearInterval(timer);
  timer = isPlaying ? window.setInterval(() => show(move + 1), MILLISECONDS_A_MOVE) : undefined;
  byId('play').setAttribute('aria-pressed', String(isPlaying));
}

function goTo(wanted: number): void {
  setPlaying(false);
  show(wanted);
}

const losingMove = (): number => game.frames.findIndex(({ mark }) => mark === 'losing');

function choose(chosen: Replay, tab: HTMLElement): void {
  game = chosen;
  for (const other of byId('games').children)
    other.setAttribute('aria-pressed', String(other === tab));
  const players = game.players.map((name, side) =>
    element('span', '', name, element('small', '', replays.sides[side])),
  );
  byId('stage').style.background = game.background ?? 'white';
  byId('players').replaceChildren(...players);
  byId('losing').hidden = losingMove() === -1;
  setPlaying(true);
  show(0);
}

for (const button of document.querySelectorAll<HTMLElement>('[data-games]')) {
  button.onclick = async () => {
    const { games } = (replays = await unpacked);
    const tabs = (button.dataset.games ?? '').split(',').map((index) => {
      const tab = element('button', '', games[Number(index)].label);
      tab.onclick = () => choose(games[Number(index)], tab);
      return tab;
    });
    byId('games').replaceChildren(...tabs);
    tabs[0].click();
    if ('end' in button.dataset) goTo(Infinity);
    dialog.showModal();
    byId('play').focus();
  };
}

const ACTIONS: Record<string, () => void> = {
  first: () => goTo(0),
  back: () => goTo(move - 1),
  next: () => goTo(move + 1),
  last: () => goTo(Infinity),
  losing: () => goTo(losingMove()),
  close: () => dialog.close(),
  play() {
    if (move === game.frames.length - 1) show(0);
    setPlaying(timer === undefined);
  },
};
const KEYS = new Map(
  Object.entries({ Home: 'first', ArrowLeft: 'back', ArrowRight: 'next', End: 'last' }),
);

for (const [id, action] of Object.entries(ACTIONS)) byId(id).onclick = action;
slider.oninput = () => goTo(slider.valueAsNumber);
dialog.onclose = () => setPlaying(false);
document.onkeydown = (event) => {
  const id = KEYS.get(event.key);
  if (!id || !dialog.open) return;
  event.preventDefault();
  ACTIONS[id]();
};
