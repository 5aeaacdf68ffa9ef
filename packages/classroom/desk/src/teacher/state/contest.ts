// A tournament, which the browser keeps as it does a class. The arena plays it and writes its page.
import { playTournament, tournamentJson, tournamentPage, type Progress } from '@nsi/arena';
import type { Copy } from '@nsi/grader';
import { computed, effect, signal } from '@preact/signals';
import type { Picked } from '../../ui/files';
import { count, locale, say, t } from '../../ui/language';
import { amend, binder, change, openNew, undo, type Opened } from './binder';
import { GAMES } from './games';
import { JOBS } from './grading';
import { classIn } from './intake';
import { complain, message, tell } from './messages';
import type { Contest } from './shelf';

export const running = signal<{ stop: AbortController; progress?: Progress } | undefined>(
  undefined,
);

const openId = computed(() => binder.value?.id);
effect(() => {
  if (openId.value) return () => running.peek()?.stop.abort();
  return undefined;
});

export function startContest(game = 'connect4', copies: Copy[] = [], name = ''): Promise<void> {
  const contest = { game, copies, bots: ['random'], games: 2, seed: 0 };
  const title = [t('Tournoi', 'Tournament'), name].filter(Boolean).join(' – ');
  return openNew({ name: title, contest, madeUp: binder.value?.madeUp }, 'tournament', {
    isKept: false,
  });
}

/** Each copy of the class enters under the names of those who wrote it. */
export function contestOfClass({ book, report }: Opened): Promise<void> {
  const copies = book.copies.flatMap(({ id, copy }) => {
    const names = report.copies.filter((row) => row.copy === id).map(({ label }) => label);
    return names.length > 0 ? { ...copy, name: names.join(', ') } : [];
  });
  return startContest(book.exercise.id, copies, binder.value?.class?.name);
}

/** The standings were those of other entrants or terms, so they go. */
export function changeContest(edit: (contest: Contest) => Partial<Contest>): void {
  change((now) => {
    const contest = now.contest && { ...now.contest, ...edit(now.contest) };
    if (JSON.stringify(contest) === JSON.stringify(now.contest)) return now;
    return { ...now, contest: contest && { ...contest, result: undefined } };
  });
}

/** Everybody's file is called `robot.py`, so only Moodle's number lets a copy replace another unasked. */
export async function takeEntrants(files: Picked[]): Promise<void> {
  const id = openId.value;
  const { copies: come } = await classIn(files);
  if (come.length === 0)
    throw new Error(t('Donnez des programmes Python.', 'Give Python programs.'));
  if (openId.value !== id) return;
  const before = binder.value?.contest?.copies ?? [];
  const fresh = come.filter(
    (copy) => !before.some((old) => JSON.stringify(old) === JSON.stringify(copy)),
  );
  const isOf =
    (old: Copy) =>
    (copy: Copy): boolean =>
      copy.name === old.name && copy.moodleId === old.moodleId;
  const others = before.filter((old) => !fresh.some(isOf(old)));
  const kept = before.filter((old) => old.moodleId === undefined || others.includes(old));
  changeContest(() => ({ copies: fresh.reduce(withEntrant, kept) }));
  const read = count(come.length, t('copie lue', 'copy read'), t('copies lues', 'copies read'));
  const replaced = before.length - kept.length;
  const instead = t(`, dont ${replaced} en remplacement`, `, ${replaced} in place of earlier ones`);
  const names = kept
    .filter((old) => !others.includes(old))
    .map(({ name }) => name)
    .join(', ');
  if (!names) {
    tell(replaced > 0 ? read + instead : read, undo);
    return;
  }
  const both = t(
    `Ces noms étaient déjà inscrits, et les deux programmes sont gardés : ${names}`,
    `These names had already entered, and both programs are kept: ${names}`,
  );
  const accept = (): void => changeContest(() => ({ copies: [...others, ...fresh] }));
  const offer = { label: t('Remplacer les anciens', 'Replace the earlier ones'), accept };
  message.value = { tone: 'good', lines: [read, both], offer, undo, isLasting: true };
}

function withEntrant(copies: readonly Copy[], copy: Copy): Copy[] {
  let { name } = copy;
  const isTaken = (old: Copy): boolean => old.name === name && old.moodleId === copy.moodleId;
  for (let rank = 2; copies.some(isTaken); rank++) name = `${copy.name} (${rank})`;
  return [...copies, { ...copy, name }];
}

/** Resolves to whether there is a new result. The last one stays until then. */
export async function play({ game, copies, bots, games, seed }: Contest): Promise<boolean> {
  const { engine, bots: all } = GAMES[game];
  const guests = bots.map((name) => ({ name: say(all[name].title), bot: all[name].bot }));
  const stop = new AbortController();
  const { signal } = stop;
  const onProgress = (progress: Progress): void => {
    if (running.value?.stop === stop) running.value = { stop, progress };
  };
  [running.value, message.value] = [{ stop }, undefined];
  try {
    const terms = { games, seed, jobs: Math.ceil(JOBS / 2), signal, onProgress };
    const tournament = await playTournament(engine, [...guests, ...copies], terms);
    const page = await tournamentPage(engine, tournament, { ...terms, locale: locale.value });
    signal.throwIfAborted();
    const result = { page, json: tournamentJson(tournament) };
    amend((now) => ({ ...now, contest: now.contest && { ...now.contest, result } }));
    return true;
  } catch (error) {
    if (!signal.aborted) complain(error);
    return false;
  } finally {
    running.value = undefined;
  }
}
