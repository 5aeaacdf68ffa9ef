// What to try at a question that comes before the game. The order only saves time.
import { linesOf, questionOf, type Screen } from './run';

const NAMES = ['Alice', 'Basile', 'Chloe', 'David', 'Elise', 'Farid', 'Gaspard', 'Hugo', 'Ines'];
const USUAL = ['1', '2', 'o', 'n', 'oui', 'non', 'X', 'O', '', '0', '3', 'y', 'N', 'Y', 'R', 'J'];
const RARER = ['4', '6', '7', 'rouge', 'jaune', 'yes', 'no'];
const MAX_ANSWERS = 60;

const HINTS: readonly [RegExp, readonly string[]][] = [
  [/coll?on|column|\bcols?\b|larg|width|longueur/i, ['7']],
  [/\blignes?|rang[ée]|haut|\brows?\b|height|\blines?\b/i, ['6']],
  [/align|jetons|pions|gagner|victoire|puissance|\bwin|connect|discs/i, ['4']],
  [/taille|dimension|size|format/i, ['7', '6', '7x6', '6x7', '7 6', '6 7', '7,6', '6,7']],
  [/joueurs|players/i, ['2']],
];
const ASKS_NAME = /\b(pr[ée]|sur)?nom\b|pseudo|name|appel|\bqui\b|\bwho\b/i;

export function answersTo(screen: Screen, earlier: readonly string[]): string[] {
  const question = questionOf(screen);
  const name = NAMES[earlier.length % NAMES.length];
  const hinted = HINTS.flatMap(([hint, answers]) => (hint.test(question) ? answers : []));
  const answers = [...USUAL, ...RARER, name, ...offeredOn(screen)];
  // Two players seldom may have the same symbol.
  const isUsed = (answer: string): number => Number(earlier.includes(answer));
  answers.sort((a, b) => isUsed(a) - isUsed(b));
  const first = ASKS_NAME.test(question) ? [name, ...hinted] : hinted;
  return [...new Set([...first, ...answers])].slice(0, MAX_ANSWERS);
}

/** What is quoted or opens a line of a menu, then the words of the last lines, in each case. */
function offeredOn({ text }: Screen): string[] {
  const lines = linesOf(text).slice(-12);
  const menu = lines.join('\n');
  const quoted = menu.match(/(?<=['"«[(/] ?)[^\s'"»\])/,]{1,12}(?= ?['"»\])/])/gu) ?? [];
  const leading = menu.match(/(?<=^\W*)\w+(?= ?[-.:)=>\]])/gm) ?? [];
  const recent = lines.slice(-4).reverse().join(' ');
  const words = recent.match(/[\p{L}\d]+|[^\s\p{L}\d\p{P}]|[#*@]/gu) ?? [];
  const cases = (word: string): string[] => [word.toLowerCase(), word.toUpperCase()];
  const marked = [...quoted, ...leading];
  return [...marked, ...marked.flatMap(cases), ...words, ...words.flatMap(cases)];
}
