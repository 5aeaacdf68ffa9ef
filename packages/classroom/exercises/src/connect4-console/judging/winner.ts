// Labels cannot be relied on, so a winner who seems wrongly named is only a doubt.
import type { Dialogue, Played, Stopped } from '../driver/dialogue';
import { linesOf, questionOf, type Screen } from '../driver/run';

const SAYS_WHOSE_TURN = /\btour d[eu]|[àa] (toi|vous)|de jouer|\bturn\b/i;
const NAMES_THE_LOSER = /perd|los[est]|battu|d[ée]faite|dommage/i;

/** Words and symbols. A number keeps the word before it: "joueur 1" is not "colonne 1". */
function labelsIn(text: string): Set<string> {
  const joined = text.toLowerCase().replace(/(?<=\p{L})\W*(n°|numéro)?\W*(?=\d)/gu, '');
  return new Set(
    joined.match(/[\p{L}\d]+|\p{So}/gu)?.map((label) => label.replace(/(?<=...)s$/, '')),
  );
}

/** The question, and the line above it if that says whose turn it is. */
function addressOn(screen: Screen): string {
  const turns = linesOf(screen.text).filter((line) => SAYS_WHOSE_TURN.test(line));
  return `${turns.at(-1) ?? ''}\n${questionOf(screen)}`;
}

/** A win that is announced with a label of the loser's questions, and with none of the winner's. */
export function misnamedWin(dialogue: Dialogue, wins: readonly Stopped[]): Played | undefined {
  const asked = dialogue.quiet.map((screen) => labelsIn(addressOn(screen)));
  const [first, second] = [2, 3].map((turn) =>
    [...asked[turn]].filter((label) => asked[turn + 2].has(label) && !asked[turn + 1].has(label)),
  );
  const names = (line: string, labels: string[]): boolean =>
    labels.some((label) => labelsIn(line).has(label));

  return wins.find(({ moves, stop }) => {
    const [winner, loser] = moves.length % 2 === 1 ? [first, second] : [second, first];
    const question = stop.how === 'exit' ? undefined : questionOf(stop.screen);
    const told = linesOf(stop.screen.text)
      .filter((line) => line.trim() !== question && dialogue.newsOn({ text: line }).length > 0)
      .slice(0, 2)
      .join('\n');
    return names(told, loser) && !names(told, winner) && !NAMES_THE_LOSER.test(told);
  });
}
