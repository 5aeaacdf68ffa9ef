import { PLAYERS, type Player } from '@nsi/core';
import { playerNames, formatCode, type Attempt, type Code, type View } from '@nsi/mastermind';
import { classes, html, type Child } from '../shared/dom';
import { t } from '../shared/language';
import { drawPeg } from './peg';
import './board.css';

const ROLES = { coder: { fr: 'code', en: 'codes' }, decoder: { fr: 'décode', en: 'decodes' } };

function times<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

function drawMarks(pegs: number, attempt?: Attempt): HTMLElement {
  const { black = 0, white = 0 } = attempt ?? {};
  const kind = (index: number): string =>
    index < black ? 'black' : index < black + white ? 'white' : '';
  return html(
    'span',
    { class: 'marks' },
    ...times(pegs, (index) => html('i', { class: kind(index) })),
  );
}

function describe({ guess, black, white }: Attempt): string {
  return t({
    fr: `${formatCode(guess)}. Bien placés : ${black}. Mal placés : ${white}.`,
    en: `${formatCode(guess)}. Right place: ${black}. Wrong place: ${white}.`,
  });
}

function drawPlayer({ coder, scores }: View, player: Player): HTMLElement {
  const role = html('span', {}, t(ROLES[player === coder ? 'coder' : 'decoder']));
  return html(
    'p',
    { class: 'seat' },
    t(playerNames[player]),
    role,
    html('b', {}, String(scores[player])),
  );
}

/** The secret above the tries. `draft` is the code that a person is putting together. */
export function drawBoard(view: View, draft?: Code): HTMLElement {
  const { pegs, tries, history, phase, secret, round, rounds } = view;
  const pegsOf = (code: Code = []): Child[] =>
    times(pegs, (index) => drawPeg(code.at(index) ?? 'hole'));

  const isCoding = phase === 'coding';
  const hidden = isCoding ? pegsOf(draft) : times(pegs, () => drawPeg('hidden'));
  const top = html(
    'div',
    { class: classes('try secret', isCoding && draft && 'current') },
    html('small'),
    ...(secret ? pegsOf(secret) : hidden),
    html('small', { class: 'marks' }, 'secret'),
  );

  const rows = times(tries, (index) => {
    const attempt = history.at(index);
    const isCurrent = phase === 'decoding' && index === history.length;
    const spoken = attempt
      ? { role: 'img', 'aria-label': describe(attempt) }
      : { 'aria-hidden': !isCurrent };
    return html(
      'div',
      { class: classes('try', isCurrent && 'current'), ...spoken },
      html('small', {}, String(index + 1)),
      ...pegsOf(isCurrent ? draft : attempt?.guess),
      drawMarks(pegs, attempt),
    );
  });

  const count = `${round + 1} / ${rounds}`;
  const legend = html(
    'p',
    { class: 'legend' },
    html('b', {}, t({ fr: `Manche ${count}`, en: `Round ${count}` })),
    html('span', {}, html('i', { class: 'black' }), t({ fr: 'bien placé', en: 'right place' })),
    html('span', {}, html('i', { class: 'white' }), t({ fr: 'mal placé', en: 'wrong place' })),
  );
  return html(
    'div',
    { class: 'decoding-board', style: `--pegs: ${pegs}; --tries: ${tries}` },
    html('div', { class: 'tries' }, top, ...rows),
    html('div', { class: 'seats' }, ...PLAYERS.map((player) => drawPlayer(view, player)), legend),
  );
}
