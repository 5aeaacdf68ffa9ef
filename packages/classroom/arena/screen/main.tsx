// The script of a tournament's page: it replays the games, and the rest is plain HTML.
import type { Replay, Replays } from '../src/page/data';
import './page.css';
import './replay.css';

const MILLISECONDS_A_MOVE = 800;

const byId = (id: string): HTMLElement => document.getElementById(id) ?? document.body;
const [dialog] = document.getElementsByTagName('dialog');
const slider = byId('move') as HTMLInputElement;
const { texts, sides, games } = JSON.parse(byId('data').textContent) as Replays;

let game = games[0];
let move = 0;
let timer: number | undefined;

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function drawBoard({ board = [], line = [], frames }: Replay): HTMLElement {
  const discs = board.map((row) => row.map((player) => element('i', `disc player-${player}`)));
  for (const [index, { disc, mark }] of frames.slice(0, move + 1).entries()) {
    if (!disc) continue;
    const [row, column, player] = disc;
    discs[row][column].className = `disc player-${player}`;
    discs[row][column].classList.toggle('latest', index === move);
    discs[row][column].classList.toggle('losing', mark === 'losing');
  }
  if (move === frames.length - 1) {
    for (const [row, column] of line) discs[row][column].classList.add('aligned');
  }
  const { better = [] } = frames[move];
  const numbers = board[0].map((_, column) =>
    element('b', better.includes(column) ? 'better' : '', String(column + 1)),
  );
  const grid = element('div', 'board', ...discs.flat(), ...numbers);
  grid.style.setProperty('--columns', String(board[0].length));
  grid.style.setProperty('--rows', String(board.length + 1));
  return grid;
}

/** As large as the game's largest position allows, so that the size holds from move to move. */
function drawText(position: string): HTMLElement {
  const pictures = game.frames.map(({ text = 0 }) => texts[text].split('\n'));
  const most = (lists: readonly { length: number }[]): string =>
    String(lists.reduce((longest, { length }) => Math.max(longest, length), 1));
  const picture = element('pre', '', position);
  picture.style.setProperty('--columns', most(pictures.flat()));
  picture.style.setProperty('--rows', most(pictures));
  return picture;
}

function show(wanted: number): void {
  const last = game.frames.length - 1;
  move = Math.max(0, Math.min(wanted, last));
  const { caption, text, mark = '' } = game.frames[move];
  byId('stage').replaceChildren(text === undefined ? drawBoard(game) : drawText(texts[text]));
  Object.assign(byId('caption'), { textContent: texts[caption], className: mark });
  byId('ending').textContent = move === last ? game.ending : '';
  byId('count').textContent = `${move} / ${last}`;
  Object.assign(slider, { max: last, value: move });
  if (move === last) setPlaying(false);
}

function setPlaying(isPlaying: boolean): void {
  clearInterval(timer);
  timer = isPlaying ? setInterval(() => show(move + 1), MILLISECONDS_A_MOVE) : undefined;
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
  const players = game.players.map((name, side) => {
    const disc = game.board ? [element('i', `disc player-${side + 1}`)] : [];
    return element('span', '', ...disc, name, element('small', '', sides[side]));
  });
  byId('players').replaceChildren(...players);
  byId('losing').hidden = losingMove() === -1;
  setPlaying(true);
  show(0);
}

for (const button of document.querySelectorAll<HTMLElement>('[data-games]')) {
  button.onclick = () => {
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
