// A fault as a pupil can replay it: the keys to type, the board, and her last screen.
import * as connect4 from '@nsi/connect4';
import type { Locale, Text } from '@nsi/core';
import { text, type Finding } from '@nsi/grader';
import { both } from '../../both';
import type { Dialogue, Move } from '../driver/dialogue';
import { lastScreen, linesOf, questionOf, type Run } from '../driver/run';
import type { Fault, Ruling } from './fault';
import { DOUBTS, ENDINGS, MESSAGES, MISTAKES } from './texts';

const SCREEN_LINES = 24;
const LINE_LENGTH = 100;
const EXCHANGES = 16;

const clip = (line: string): string =>
  line
    .trimEnd()
    .slice(0, LINE_LENGTH)
    .replace(/\p{Cs}/gu, '');
const shown = (key: string, locale: Locale): string => key || text('[Entrée]', '[Enter]')[locale];
const quoted = (words: string, locale: Locale): string =>
  text(`« ${words} »`, `"${words}"`)[locale];

export function findingOf(ruling: Ruling, dialogue: Dialogue): Finding {
  const { fault, doubt, isUntried } = ruling;
  const doubts = [doubt ?? [], isUntried ? DOUBTS.untried : []].flat();
  if (!fault)
    return { status: 'passed', message: MESSAGES[isUntried ? 'untried' : 'passed'], doubts };

  const { flaw, played, slipped, illusion } = fault;
  const { stop, run } = played;
  const moves = played.moves.slice(0, stop?.at);
  const isSlip = (index: number): boolean =>
    slipped !== undefined && index >= slipped.at && index < slipped.at + slipped.count;
  const columns = moves.filter((_, index) => !isSlip(index)) as number[];
  const state = connect4.fromMoves(columns.map((column) => column + 1).join(''));
  const result = connect4.outcome(state)?.result;
  const error = flaw === 'crash' ? stop?.error : undefined;
  const answers = run.answers.slice(0, dialogue.opening.length + moves.length);
  const header = dialogue.spelling.keys.join(' ');
  const board = state.board.map((row) => row.map((disc) => '.XO'[disc]).join(' '));
  // After a crash, there may be nothing on screen but the question that led to it.
  const screen = run.screens.slice(0, answers.length + 1).findLast((one) => one.text.trim());
  return {
    status: 'failed',
    message: error ? MESSAGES.crash(error) : messageOf(fault, dialogue),
    error,
    mistake: illusion && { id: illusion, name: MISTAKES[illusion] },
    doubts,
    counterexample: {
      call: keysToType(answers),
      expected: isSlip(moves.length - 1) ? ENDINGS.askedAgain : ENDINGS[result ?? 'goesOn'],
      got: ENDINGS[whatHappened(fault)],
      picture: both((locale) =>
        [
          text('La grille attendue (X commence) :', 'The expected board (X starts):')[locale],
          header,
          ...board,
          '',
          screenOf(screen?.text ?? '', locale),
        ].join('\n'),
      ),
    },
  };
}

function messageOf({ flaw, played, slipped }: Fault, dialogue: Dialogue): Text {
  if (flaw !== 'not-refused' && flaw !== 'crash') return MESSAGES[flaw];
  const { at = 0, count = 0 } = slipped ?? {};
  const place = dialogue.opening.length + at + 1;
  return both((locale) => {
    const keys = played.moves
      .slice(at, at + count)
      .map((move: Move) => quoted(dialogue.keyOf(move), locale));
    const where = text(`réponse n° ${place}`, `answer ${place}`)[locale];
    return MESSAGES['not-refused'](`${keys.join(', ')} (${where})`)[locale];
  });
}

function whatHappened({ flaw, played: { stop } }: Fault): keyof typeof ENDINGS {
  if (!stop) return 'goesOn';
  if (stop.error) return 'crash';
  return flaw === 'win-called-draw' ? 'draw' : 'stops';
}

export function crashFinding(run: Run): Finding {
  const { error, answers } = run;
  return {
    status: 'failed',
    message: error && MESSAGES.crash(error),
    error,
    counterexample: {
      call: keysToType(answers),
      expected: ENDINGS.starts,
      got: ENDINGS.crash,
      picture: both((locale) => screenOf(lastScreen(run).text, locale)),
    },
  };
}

function keysToType(answers: readonly string[]): Text {
  if (answers.length === 0) return text('lancer le programme', 'run the program');
  const lead = text('lancer le programme, puis répondre', 'run the program, then answer');
  return both((locale) => `${lead[locale]} ${answers.map((key) => shown(key, locale)).join(', ')}`);
}

function screenOf(printed: string, locale: Locale): string {
  const lines = linesOf(printed).slice(-SCREEN_LINES).map(clip);
  if (lines.length === 0)
    return text('Le dernier écran est vide.', 'The last screen is empty.')[locale];
  return [text('Le dernier écran :', 'The last screen:')[locale], ...lines].join('\n');
}

/** A cause, then on the same line each question with its answer. */
export function withTranscript(cause: Text, { screens, answers, error }: Run): Text {
  if (screens.length === 0) return cause;
  return both((locale) => {
    const steps = screens.slice(0, -1).map((screen, index) => {
      const question = questionOf(screen) || (linesOf(screen.text).at(-1) ?? '');
      return `${quoted(clip(question), locale)} ${shown(answers[index], locale)}`;
    });
    if (steps.length > EXCHANGES) steps.splice(EXCHANGES / 2, steps.length - EXCHANGES, '…');
    const end = linesOf(screens[screens.length - 1].text)
      .slice(-3)
      .map(clip);
    if (end.length > 0) steps.push(quoted(end.join(' / '), locale));
    if (error) steps.push(MESSAGES.crash(error)[locale]);
    return `${cause[locale]} ${text('Dialogue :', 'Transcript:')[locale]} ${steps.join(' → ')}`;
  });
}
