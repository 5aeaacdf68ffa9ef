// Labels cannot be relied on, so a winner who seems wrongly named is only a doubt.
import type { Dialogue, Played } from '../driver/dialogue';
import { linesOf, questionOf, wordsOf } from '../driver/run';

const NAMES_THE_LOSER = /perd|los[est]|battu|d[ée]faite|dommage/i;

/** Words and symbols. A number keeps the word before it: "joueur 1" is not "colonne 1". */
function labelsIn(text: string): Set<string> {
  const joined = text.toLowerCase().replace(/(?<=\p{L})\W*(n°|numéro)?\W*(?=\d)/gu, '');
  return new Set(
    joined.match(/[\p{L}\d]+|\p{So}/gu)?.map((label) => label.replace(/(?<=...)s$/, '')),
  );
}

/** A win that is announced with a label of the loser's questions, and with none of the winner's. */
export function misnamedWin(
  dialogue: Dialogue,
  wins: readonly Required<Played>[],
): Played | undefined {
  const asked = dialogue.quiet.map((screen) => labelsIn(questionOf(screen)));
  const [second, first] = [3, 2].map((turn) =>
    [...asked[turn]].filter((label) => asked[turn + 2].has(label) && !asked[turn + 1].has(label)),
  );
  return wins.find(({ moves, stop }) => {
    const [winner, loser] = moves.length % 2 === 1 ? [first, second] : [second, first];
    const told = linesOf(stop.screen.text).filter((line) =>
      wordsOf(line).some((word) => stop.news.includes(word)),
    );
    const text = (stop.how === 'exit' ? told : told.slice(0, 1)).join('\n');
    const labels = labelsIn(text);
    const names = (own: string[]): boolean => own.some((label) => labels.has(label));
    return names(loser) && !names(winner) && !NAMES_THE_LOSER.test(text);
  });
}
