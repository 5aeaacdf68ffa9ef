// A bad answer is slipped into a game that wins without it: the game must end as it did.
import { COLUMNS, ROWS } from '../../connect4/convention';
import { range } from '../../range';
import type { Dialogue, Move, Played } from '../driver/dialogue';
import { linesOf } from '../driver/run';
import { slipInto, winBeside } from '../driver/size';
import type { Ruling } from './fault';
import { DOUBTS } from './texts';

const WORD = 'zut';
const COMMAND = /quit|exit|abandon|arr[êe]t|stop|sortir|menu|sauv|save|annul|undo|aide|help/i;

interface Trial {
  readonly game: Played;
  readonly slipped: readonly Move[];
}

export async function judgeRefusals(
  dialogue: Dialogue,
): Promise<{ colonne_pleine: Ruling; saisie_invalide: Ruling }> {
  const plain = await winBeside(dialogue, COLUMNS, 0);
  const full: Trial[] = [];
  for (const column of range(COLUMNS)) {
    const game = await winBeside(dialogue, column, ROWS);
    if (game) full.push({ game, slipped: [column] });
  }

  const bad = [...dialogue.spelling.outside, WORD].filter(
    (key) => !isCommand(dialogue, plain, key),
  );
  const invalid = plain ? bad.map((key) => ({ game: plain, slipped: [key] })) : [];
  const twice = ({ game, slipped }: Trial): Trial => ({ game, slipped: [...slipped, ...slipped] });
  const pairs = invalid.slice(0, 1).flatMap(({ game, slipped: [key] }) => [
    { game, slipped: [key, WORD] },
    { game, slipped: [WORD, key] },
  ]);
  const rulings = {
    colonne_pleine: await judge(dialogue, [...full, ...full.slice(0, 1).map(twice)]),
    saisie_invalide: await judge(dialogue, [...invalid, ...invalid.map(twice), ...pairs]),
  };
  if (Object.values(rulings).some(({ fault, isUntried }) => fault ?? isUntried)) return rulings;

  // The question that follows one kind of refusal may forget the other kind.
  const [{ game, slipped }] = full;
  const mixed = async (lists: Move[][]): Promise<Ruling> => {
    const trials = lists.map((list) => ({ game, slipped: list }));
    const { fault } = await judge(dialogue, trials);
    return fault ? { fault, doubt: DOUBTS.secondRefusal } : {};
  };
  const afterFull = await mixed(bad.map((key) => [...slipped, key]));
  if (afterFull.fault) return { ...rulings, saisie_invalide: afterFull };
  return { ...rulings, colonne_pleine: await mixed(bad.map((key) => [key, ...slipped])) };
}

/** A key that the program offers for something else, as in "0 pour quitter". */
function isCommand(dialogue: Dialogue, game: Played | undefined, key: string): boolean {
  const screens = game?.run.screens.slice(0, dialogue.opening.length + 2) ?? [];
  const offers = screens.flatMap(({ text }) => linesOf(text)).filter((line) => COMMAND.test(line));
  return offers.some((line) => line.match(/(?<!\w)-\d+|[\p{L}\d]+/gu)?.includes(key));
}

async function judge(dialogue: Dialogue, trials: readonly Trial[]): Promise<Ruling> {
  for (const { game, slipped } of trials) {
    // For each player, with winning discs before and after, or a lost turn would only swap colours.
    for (const at of [game.moves.length - 4, game.moves.length - 3]) {
      const played = await slipInto(dialogue, game, at, slipped);
      if (played.isRefused) continue;
      const error = played.stop?.error;
      const flaw = error && error.line !== game.stop?.error?.line ? 'crash' : 'not-refused';
      return { fault: { flaw, played, slipped: { at, count: slipped.length } } };
    }
  }
  return { isUntried: trials.length === 0 };
}
