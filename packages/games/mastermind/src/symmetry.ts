import type { Code, Size } from './code';

/**
 * The indexes of the guesses worth scoring, lowest first. Each guess left out splits the
 * candidates just as a lower one does, so the strategies choose as if they had scored them all.
 */
export function distinctGuesses(
  { pegs, colours }: Size,
  played: readonly Code[],
  candidates: readonly Code[],
): number[] {
  const palette = Array.from({ length: colours }, (_, colour) => colour);
  const isIn = (codes: readonly Code[], colour: number): boolean =>
    codes.some((code) => code.includes(colour));

  // Colours that are ruled out are all alike, so the lowest stands for them.
  const lowestAbsent = palette.find((colour) => !isIn(candidates, colour));
  const useful = palette.filter((colour) => colour === lowestAbsent || isIn(candidates, colour));
  // Colours never played can be renamed, so they enter a guess in rising order.
  const fresh = useful.filter((colour) => !isIn(played, colour));
  const freshRank = palette.map((colour) => fresh.indexOf(colour));
  // Places that have always held equal colours can be swapped, so their colours never fall.
  const twins = Array.from({ length: pegs }, (_, peg) => {
    let twin = peg - 1;
    while (twin >= 0 && played.some((code) => code[twin] !== code[peg])) twin--;
    return twin;
  });

  const indexes: number[] = [];
  const guess = Array<number>(pegs).fill(0);
  function extend(peg: number, index: number, freshUsed: number): void {
    const lowest = twins[peg] === -1 ? 0 : guess[twins[peg]];
    for (const colour of useful) {
      if (colour < lowest || freshRank[colour] > freshUsed) continue;
      guess[peg] = colour;
      const longer = index * colours + colour;
      if (peg + 1 === pegs) indexes.push(longer);
      else extend(peg + 1, longer, Math.max(freshUsed, freshRank[colour] + 1));
    }
  }
  extend(0, 0, 0);
  return indexes;
}
