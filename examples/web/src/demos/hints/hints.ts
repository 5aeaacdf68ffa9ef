// Above each column of Connect Four: where it leads, if both players then play their best.
import type { Text } from '@nsi/core';
import { at, box, text, type Shape } from '@nsi/core/picture';
import { recall, remember } from '../../frame/memory';
import type { Demo, Page } from '../../shared/demo';
import { t } from '../../shared/language';
import type { Hint, Reply } from './solver';

const RESULTS = {
  win: { colour: '#14703f', fr: 'gagne', en: 'wins' },
  draw: { colour: '#555a78', fr: 'nul', en: 'draws' },
  loss: { colour: '#b42318', fr: 'perd', en: 'loses' },
};
const NO_WORKER = {
  fr: "Les conseils n'ont pas pu démarrer : vérifiez la connexion, puis rechargez la page.",
  en: 'The hints could not start: check the connection, then reload the page.',
};

let isWanted = recall('hints') === true;
let found: Hint[] | 'thinking' = [];
let worker: Worker | undefined;

function badge(hint: Hint, x: number): Shape | [] {
  if (!hint) return [];
  const { colour } = RESULTS[hint.result];
  const lines = [
    t(RESULTS[hint.result]),
    ...(hint.moves === null ? [] : [`${t({ fr: 'en', en: 'in' })} ${hint.moves}`]),
  ];
  const best = hint.isBest ? t({ fr: ', meilleur coup', en: ', best move' }) : '';
  return at(
    x,
    36,
    { label: lines.join(' ') + best, 'pointer-events': 'none' },
    box(hint.isBest ? colour : '#fff', [-32, -23, 64, 46], 10),
    lines.map((line, rank) =>
      text(0, (rank - (lines.length - 1) / 2) * 18, 17, line, {
        fill: hint.isBest ? '#fff' : colour,
      }),
    ),
  );
}

function giveUp(page: Page, problem: Text): void {
  page.problem = problem;
  flip(page);
  page.paint();
}

function ask(page: Page): void {
  const { element } = page;
  if (found === 'thinking') {
    worker?.terminate();
    worker = undefined;
  }
  found = isWanted && element.isHumanTurn ? 'thinking' : [];
  element.redraw();
  if (found !== 'thinking') return;
  worker ??= new Worker(new URL('./solver.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => giveUp(page, NO_WORKER);
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    found = 'hints' in data ? data.hints : [];
    if ('refusal' in data) giveUp(page, data.refusal);
    else element.redraw();
  };
  worker.postMessage(element.match?.state);
}

function flip(page: Page): void {
  isWanted = !isWanted;
  remember('hints', isWanted);
  ask(page);
}

export const hints: Demo = {
  toggle: {
    icon: 'hint',
    label: { fr: 'Conseils', en: 'Hints' },
    key: 'h',
    isOn: () => isWanted,
    flip,
  },
  setUp(page) {
    page.element.addEventListener('nsi-change', () => ask(page));
    page.element.decorate = (picture) => {
      const middle = picture.width / 2;
      const badges =
        found === 'thinking'
          ? [text(middle, 30, 40, '…', { fill: '#555a78' })]
          : found.flatMap((hint, column) => badge(hint, middle + (column - 3) * 70));
      return { ...picture, children: [...picture.children, ...badges] };
    };
  },
};
