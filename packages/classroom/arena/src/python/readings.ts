// The ways in which a copy might hold a bot, from what loading found in it.
import type { Text } from '@nsi/core';
import type { Choices, Guess, Program, ProgramFunction } from '@nsi/sandbox';
import { plain } from '../words';
import { JOUER, signatureOf, type Dialect } from './dialects';
import type { Reading } from './seat';

export interface Option {
  readonly reading: Reading;
  /** What the teacher is told if the copy plays this way. */
  readonly note?: Text;
  /** Whether loading went as this reading hoped. */
  accepts?(program: Program): boolean;
}

interface Place {
  readonly name: string;
  readonly file: string;
  readonly line: number;
}

/** `est_jouable(grille, 1)` returns a legal column too, so only a bot's name earns a trial. */
const SOUNDS_LIKE_A_BOT = /choi|choos|ordi|bot|meilleur|best|strat|(^|_)(ia|ai)(_|\d|$)/i;
const MOVES = /coup|move|legal|possib|choix|action/i;

/**
 * `declared` readings are of a function that was written as the bot. `guessed` ones must prove
 * themselves: a function of another name, or a `jouer` that may be the pupil's own game loop.
 */
export function readingsOf(
  reading: Reading,
  program: Program,
  isMain: boolean,
): { declared: Option[]; guessed: Option[] } {
  const { dialect } = reading;
  const withChoices = (choices: Choices, note?: Text): Option => ({
    reading: { ...reading, choices },
    note,
  });
  const others = program.candidates
    .filter(({ parameters, optional }) => parameters.length - optional <= dialect.parameters.length)
    .map(({ name, file, line }) => ({
      name,
      ...withChoices({ functions: [[dialect.name, { file, line }]] }, taken({ name, file, line })),
    }));
  const found = program.functions.get(dialect.name);
  if (!found || found.stub) {
    const guessed = others.filter(({ name }) => isMain && SOUNDS_LIKE_A_BOT.test(name));
    return { declared: [], guessed };
  }

  const asWritten = { reading, note: found.ambiguous ? taken(found) : undefined };
  const { parameters } = found;
  const isAlone = isMain || program.defined.length <= 1;
  const isPlainlyOne =
    dialect !== JOUER || MOVES.test(parameters.at(1) ?? '') || (isAlone && parameters.length === 2);
  if (!isPlainlyOne) return { declared: [], guessed: [asWritten] };

  // A table that is built at the top level deserves the time to be finished. A game loop does not.
  const finish = guesses(found, 'cut');
  const patient = {
    ...withChoices({ finish }, asWritten.note),
    accepts: ({ functions }: Program) => guesses(functions.get(dialect.name), 'cut').length === 0,
  };
  const earlier = guesses(found, 'reused').map((before) => withChoices({ before }, asWritten.note));
  const declared = [...(finish.length > 0 ? [patient] : []), asWritten, ...earlier, ...others];
  return { declared, guessed: [] };
}

function guesses(
  found: ProgramFunction | undefined,
  kind: Guess['kind'],
): Pick<Place, 'file' | 'line'>[] {
  const all = found?.guesses ?? [];
  return all.filter((guess) => guess.kind === kind).map(({ file, line }) => ({ file, line }));
}

function where({ name, file, line }: Place): Text {
  return {
    fr: plain(`${name} (${file}, ligne ${line})`),
    en: plain(`${name} (${file}, line ${line})`),
  };
}

function taken(place: Place): Text {
  const { fr, en } = where(place);
  return { fr: `C’est la fonction ${fr} qui joue.`, en: `The function that plays is ${en}.` };
}

export function whyNoBot(dialect: Dialect, program: Program): Text {
  const wanted = signatureOf(dialect);
  const [method, slip] = [program.lookalikes.at(0), program.syntaxErrors.at(0)];
  const found = program.functions.get(dialect.name);
  if (found?.stub) {
    return { fr: `La fonction ${wanted} est vide.`, en: `The function ${wanted} is empty.` };
  }
  if (found) {
    return {
      fr: `${where(found).fr} ne choisit pas de coup : il faut une fonction ${wanted}.`,
      en: `${where(found).en} chooses no move: a function ${wanted} is needed.`,
    };
  }
  if (method) {
    return {
      fr: `${where(method).fr} est une méthode : il faut une fonction ${wanted}, hors de toute classe.`,
      en: `${where(method).en} is a method: a function ${wanted} is needed, outside any class.`,
    };
  }
  const file = plain(slip?.file ?? '');
  return {
    fr: `Pas de fonction ${wanted}.${slip ? ` Erreur de syntaxe dans ${file}, ligne ${slip.line}.` : ''}`,
    en: `No function ${wanted}.${slip ? ` Syntax error in ${file}, line ${slip.line}.` : ''}`,
  };
}
