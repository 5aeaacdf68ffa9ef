// What to try at a question that comes before the game. The order only saves time.
import { linesOf, questionOf, type Screen } from './run';

const NAMES = ['Alice', 'Basile', 'Chloe', 'David', 'Elise', 'Farid', 'Gaspard', 'Hugo', 'Ines'];
const USUAL = ['1', '2', 'o', 'n', 'oui', 'non', 'X', 'O', '', '0', '3', 'y', 'N', 'Y', 'R', 'J'];
const RARER = ['4', '6', '7', 'rouge', 'jaune', 'yes', 'no'];
const MAX_MARKED = 12;
const MAX_ANSWERS = 80;

const HINTS: readonly [RegExp, readonly string[]][] = [
  [/coll?on|column|\bcols?\b|larg|width|longueur/i, ['7']],
  [/\blignes?|rang[ée]|haut|\brows?\b|height|\blines?\b/i, ['6']],
  [
    /align|(nombre|combien|nb).*(jetons|pions)|pour gagner|voulez.vous gagner|to win|in a row/i,
    ['4'],
  ],
  [/taille|dimension|size|format/i, ['7', '6', '7x6', '6x7', '7 6', '6 7', '7,6', '6,7']],
  [/joueurs|players/i, ['2']],
];
const ASKS_NAME = /\b(pr[ée]|sur)?nom\b|pseudo|name|appel|\bqui\b|\bwho\b/i;

export function answersTo(screen: Screen, earlier: readonly string[]): string[] {
  const question = questionOf(screen);
  const name = NAMES[earlier.length % NAMES.length];
  const hinted = HINTS.flatMap(([hint, answers]) => (hint.test(question) ? answers : []));
  const { marked, words } = offeredOn(screen);
  const guesses = [...USUAL, ...RARER, name, ...words];
  // Two players seldom may have the same symbol.
  const isUsed = (answer: string): number => Number(earlier.includes(answer));
  guesses.sort((a, b) => isUsed(a) - isUsed(b));
  const answers = [...(ASKS_NAME.test(question) ? [name] : []), ...hinted, ...marked, ...guesses];
  return [...new Set(answers)].slice(0, MAX_ANSWERS);
}

export const isName = (answer: string | undefined): boolean => NAMES.includes(answer ?? '');

/** What is quoted or opens a line of a menu, then the words of the last lines, in each case. */
function offeredOn({ text }: Screen): { marked: string[]; words: string[] } {
  const lines = linesOf(text).slice(-12);
  const menu = lines.join('\n');
  const quoted = menu.match(/(?<=['"«[(/] ?)[^\s'"»\])/,]{1,12}(?= ?['"»\])/])/gu) ?? [];
  const leading = menu.match(/(?<=^\W*)\w+(?= ?[-.:)=>\]])/gm) ?? [];
  const recent = lines.slice(-4).reverse().join(' ');
  const words = recent.match(/[\p{L}\d]+|[^\s\p{L}\d\p{P}]|[#*@]/gu) ?? [];
  const cases = (word: string): string[] => [word.toLowerCase(), word.toUpperCase()];
  const marked = [...quoted, ...leading].slice(-MAX_MARKED);
  return { marked, words: [...words, ...[...marked, ...words].flatMap(cases)] };
}
