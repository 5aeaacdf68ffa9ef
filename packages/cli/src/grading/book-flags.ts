// The flags that change how a book marks, which `nsi grade` and `nsi book` both take.
import { changeSettings, readClassList, setClassList, type Book, type Exercise } from '@nsi/grader';
import type { Command } from 'commander';
import { readBytes } from '../files';
import { badFlag } from '../flags';
import type { Terminal } from '../terminal';

export type Points = Readonly<Record<string, number>>;

export interface SettingsFlags {
  readonly points?: Points;
  readonly criterion?: Points;
  readonly outOf?: number;
  readonly round?: number;
  readonly partial?: number;
  readonly roster?: string;
  readonly confirm?: boolean;
}

/** More than the largest book, so that a huge file is refused without all of it being read. */
const MAX_LIST_BYTES = 201_000_000;
/** PowerShell hands over `16,5` as `16 5`. */
const NUMBER = String.raw`\d+(?:[., ]\d+)?`;

const toNumber = (text: string): number => Number(text.replace(/[, ]/, '.'));

/** A parser for a flag that takes a number, with a decimal comma or point. */
export function decimal(flag: string): (text: string) => number {
  return (text) => {
    if (new RegExp(`^${NUMBER}$`).test(text.trim())) return toNumber(text.trim());
    throw badFlag(flag, 'un nombre, comme 16,5', 'a number, such as 16.5', text);
  };
}

/** A parser for `a=1,5,b=2`. The flag may be repeated. */
export function pointsByName(flag: string): (text: string, earlier?: Points) => Points {
  return (text, earlier = {}) => {
    const pair = new RegExp(String.raw`([^=,;]+)=\s*(${NUMBER})(?:[,;\s]+|$)`, 'gy');
    const pairs = [...text.matchAll(pair)];
    if (text === '' || pairs.map(([whole]) => whole).join('') !== text) {
      throw badFlag(flag, 'nom=points, comme Oral=3,5', 'name=points, such as Oral=3.5', text);
    }
    const given = pairs.map(([, name, points]) => [name.trim(), toNumber(points)] as const);
    return { ...earlier, ...Object.fromEntries(given) };
  };
}

export function addSettingsOptions(command: Command, { say }: Terminal): Command {
  return command
    .option(
      '--criterion <name=points>',
      say(
        'ajoute un critère que vous notez, comme Oral=4',
        'add a criterion that you mark, such as Oral=4',
      ),
      pointsByName('--criterion'),
    )
    .option(
      '--out-of <n>',
      say('note sur n (20 sinon)', 'mark out of n (else 20)'),
      decimal('--out-of'),
    )
    .option(
      '--round <step>',
      say('arrondit les notes : 0,25, 0,5 ou 1', 'round the marks: 0.25, 0.5 or 1'),
      decimal('--round'),
    )
    .option(
      '--partial <percent>',
      say(
        'une fonction presque juste rapporte jusqu’à cette part de ses points',
        'a nearly right function earns up to this share of its points',
      ),
      (text) => decimal('--partial')(text.replace(/\s*%$/, '')),
    )
    .option(
      '--roster <file>',
      say(
        'la liste de la classe : CSV, .xlsx ou un carnet',
        'the class list: CSV, .xlsx or a book',
      ),
    )
    .option('--confirm', say('attribue les copies proposées', 'give out the proposed copies'));
}

/** Reads the class list now, and returns the change to make to a book. */
export async function readSettings(
  flags: SettingsFlags,
  terminal: Terminal,
  exercise?: Exercise,
): Promise<(book: Book) => Book> {
  const { points = {}, criterion: criteria, outOf, round, partial, roster } = flags;
  const list =
    roster === undefined ? undefined : await readClassList(await readBytes(roster, MAX_LIST_BYTES));
  for (const note of list?.notes ?? []) terminal.note(note[terminal.locale]);
  return (book) =>
    changeSettings(list ? setClassList(book, list.pupils) : book, {
      weights: dueIn(book, points, exercise),
      criteria,
      outOf,
      round,
      partial,
    });
}

/** One `--points` serves every Run, so it may name a task that is not due in this one. */
function dueIn(book: Book, points: Points, exercise?: Exercise): Points {
  const isLater = (given: string): boolean => {
    const name = new Map(Object.entries(book.run.rename ?? {})).get(given) ?? given;
    const isDue = book.exercise.tasks.some((task) => task.name === name);
    return !isDue && (exercise?.tasks.some(({ id }) => id === name) ?? false);
  };
  return Object.fromEntries(Object.entries(points).filter(([name]) => !isLater(name)));
}
