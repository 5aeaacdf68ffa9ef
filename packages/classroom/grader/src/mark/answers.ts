// What a teacher would type at a program's questions, having read them, the statement and the code.
import type { Value } from '@nsi/sandbox';
import { say, type Wording } from '../wording';

const MAX_QUESTIONS = 4;
const MAX_SETS = 16;
const WORD = /^[\p{L}\d]{1,12}$/u;
const SYMBOLS = ['X', 'O'];
const SPELT = 'trois|three quatre|four cinq|five six sept|seven huit|eight'.split(' ');
/** In quotes, or on either side of a stroke or an "or". */
const OFFERED =
  /(?<![\p{L}])['"«“] ?([^\s'"«»“”]+) ?['"»”]|[\p{L}\d]+(?= ?\/| (?:ou|or) )|(?<=\/ ?| (?:ou|or) )[\p{L}\d]+/gu;

interface Question {
  readonly question: string;
  readonly isNumber?: boolean;
}

type Answers = (readonly [string, string])[];

/** An answer to each question, the likeliest sets first. */
export function answersTo(
  asked: readonly Question[],
  statements: readonly (Wording | undefined)[],
  literals: readonly Value[],
): Answers[] {
  const questions = [...new Map(asked.map((one) => [one.question, one])).values()];
  if (questions.length === 0) return [];
  const statement = statements
    .map((text = '') => `${say(text, 'fr')} ${say(text, 'en')}`)
    .join(' ');
  const known = literals.filter((one): one is string => typeof one === 'string' && WORD.test(one));
  let sets = [{ answers: [] as Answers, cost: 0 }];
  for (const one of questions.slice(0, MAX_QUESTIONS)) {
    sets = sets
      .flatMap(({ answers, cost }) =>
        optionsFor(one, statement, known).map((answer, rank) => ({
          answers: [...answers, [one.question, answer] as const],
          // Two settings seldom have one value.
          cost: cost + rank + (answers.some(([, other]) => other === answer) ? 1.5 : 0),
        })),
      )
      .sort((a, b) => a.cost - b.cost)
      .slice(0, MAX_SETS);
  }
  return sets.map(({ answers }) => answers);
}

function optionsFor(
  { question, isNumber }: Question,
  statement: string,
  known: readonly string[],
): string[] {
  const lower = question.toLowerCase();
  const figures = SPELT.reduce(
    (text, word, index) => text.replace(new RegExp(`\\b(${word})\\b`, 'gi'), String(index + 3)),
    statement,
  );
  const stated = [...figures.matchAll(/(?<![\w.,-])([3-9]|[1-9]\d+)\b\s*(\p{L}{0,5})/gu)];
  // "6 lignes" answers "Combien de lignes ?".
  const apt = stated.filter(([, , word]) => word.length > 3 && lower.includes(word));
  const shown: string[] = question.match(/\d+/g) ?? [];
  const numbers = stated.map(([, number]) => number);
  const sizes = [...apt.map(([, number]) => number), ...shown.filter((n) => numbers.includes(n))];
  const words = [...question.matchAll(OFFERED)].map((match) => match.at(1) ?? match[0]);
  // One answer may hold two sizes, as in "6x7".
  const pairs: string[] = question.match(/\d+ ?[x×*, ] ?\d+/g) ?? [];
  if (new Set(sizes).size > 1) pairs.push([...new Set(sizes)].slice(0, 2).join(' '));
  const isText = !isNumber && sizes.length === 0;
  const options = isText
    ? [...words, ...SYMBOLS, ...numbers.slice(0, 2), '', ...known]
    : [...pairs, ...sizes, ...shown, ...numbers, '', '2', '4', '3'];
  return [...new Set(options)].slice(0, MAX_SETS);
}
