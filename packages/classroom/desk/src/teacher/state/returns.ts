// A book or a class that comes back from its file updates what it came from, and makes no twin.
import { parseBook, type Book } from '@nsi/grader';
import type { Picked } from '../../ui/files';
import { count, t } from '../../ui/language';
import { alter, amend, change, everyBinder, openNew, openStored, undo } from './binder';
import { parseClass, type Filed } from './class-file';
import { freeName, labelOf, newClass, whichClass } from './classes';
import { read } from './intake';
import { askToOpen } from './lock';
import { ask, tell } from './messages';
import { newId, writeBinder, type Binder, type ClassLabel } from './shelf';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A book has a seed of its own, unless it was given one: it must then share a name too. */
function originOf({ book, draft }: Partial<Filed>, binders: readonly Binder[]): Binder | undefined {
  if (!book) return binders.find((one) => !one.book && isSame(one.draft, draft));
  const namesIn = ({ copies, pupils }: Book): string[] =>
    [...copies.map(({ copy }) => copy), ...pupils].map(({ name }) => name);
  const signsOf = (one: Book): string[] => [
    ...namesIn(one),
    ...one.copies.map((its) => its.digest),
  ];
  const signs = new Set(signsOf(book));
  const likeness = ({ book: other }: Binder): number => {
    if (other?.exercise.id !== book.exercise.id || other.run.seed !== book.run.seed) return 0;
    const shared = signsOf(other).filter((sign) => signs.has(sign)).length;
    const isEmpty = signs.size === 0 || namesIn(other).length === 0;
    return (isEmpty ? 1 : shared) * (other.run.stage === book.run.stage ? 2 : 1);
  };
  return binders.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0];
}

export async function takeSaved([file]: Picked[]): Promise<void> {
  const text = new TextDecoder().decode(await read(file));
  const saved = parseClass(text) ?? parseBook(text);
  // What it came from may be behind her passphrase.
  await askToOpen({ onlyIfInUse: true });
  if ('assignments' in saved) await takeClass(saved.name, saved.assignments);
  else await takeBook(saved, file.path.replace(/\.json$/i, ''));
}

function lossIn(binders: readonly Binder[]): string[] {
  if (binders.every(({ isFiled }) => isFiled)) return [];
  return [
    t(
      'Ce que vous avez modifié ici depuis le dernier enregistrement sera remplacé.',
      'What you have changed here since it was last saved will be replaced.',
    ),
  ];
}

async function takeBook(book: Book, fileName: string): Promise<void> {
  const origin = originOf({ book }, await everyBinder());
  const isNews = !isSame(origin?.book, book);
  const answer = origin && isNews ? await askAbout(origin, book) : origin ? 'update' : 'apart';
  if (answer === 'apart') {
    const its = await whichClass(fileName);
    const name = freeName(book.exercise.title, its?.assignments ?? []);
    if (its) await openNew({ name, class: labelOf(its), book, isFiled: true }, 'class');
  } else if (answer && origin && (await openStored(origin.id, 'class'))) {
    if (isNews) change((now) => ({ ...now, book }));
    amend((now) => ({ ...now, isFiled: isSame(now.book, book) }));
    if (isNews) tell(t('Le devoir est mis à jour.', 'The assignment is updated.'), undo);
    else tell(t('Ce carnet est déjà ici, tel quel.', 'This book is here already, just as it is.'));
  }
}

function askAbout(origin: Binder, book: Book): Promise<'update' | 'apart' | undefined> {
  const sizeOf = (one?: Book): string =>
    count(one?.copies.length ?? 0, t('copie', 'copy'), t('copies', 'copies'));
  const [name, of] = [origin.name, origin.class?.name ?? ''];
  return ask(
    t(`Mettre à jour « ${name} » ?`, `Update "${name}"?`),
    [
      t(
        `Ce carnet est une autre version de ce devoir de ${of}. Il a ${sizeOf(book)}, contre ${sizeOf(origin.book)} ici.`,
        `This book is another version of that assignment of ${of}. It has ${sizeOf(book)}, against ${sizeOf(origin.book)} here.`,
      ),
      ...lossIn([origin]),
    ],
    {
      update: t('Mettre à jour', 'Update'),
      apart: t('En faire un autre devoir', 'Make it another assignment'),
    },
  );
}

async function takeClass(name: string, assignments: readonly Filed[]): Promise<void> {
  let free = await everyBinder();
  const pairs = assignments.map((filed) => {
    const origin = originOf(filed, free);
    free = free.filter((one) => one !== origin);
    return { filed, origin };
  });
  const changed = pairs.flatMap(({ filed, origin }) =>
    origin && !isSame([filed.book, filed.draft], [origin.book, origin.draft])
      ? { filed, origin }
      : [],
  );
  const answer =
    changed.length > 0
      ? await askAboutClass(
          name,
          changed.map(({ origin }) => origin),
        )
      : 'keep';
  if (!answer) return;
  const label: ClassLabel =
    pairs.find(({ origin }) => origin)?.origin?.class ?? (await newClass(name));
  const missing = pairs
    .filter(({ origin }) => !origin)
    .map(({ filed }) => ({
      ...filed,
      id: newId(),
      class: label,
      isFiled: true,
      changedAt: Date.now(),
    }));
  await Promise.all(missing.map((one) => writeBinder(one)));
  const updated = answer === 'update' ? changed : [];
  for (const { filed, origin } of updated) await put(origin.id, { ...filed, isFiled: true });
  await openStored(pairs.at(-1)?.origin?.id ?? missing[missing.length - 1].id, 'year');
  const added = missing.length;
  const takeBack = async (): Promise<void> => {
    for (const { origin } of updated) await put(origin.id, origin);
  };
  tell(
    t(
      `Devoirs ajoutés : ${added}. Mis à jour : ${updated.length}.`,
      `Assignments added: ${added}. Updated: ${updated.length}.`,
    ),
    updated.length > 0 ? takeBack : undefined,
  );
}

async function put(id: string, from: Filed & Pick<Binder, 'isFiled'>): Promise<void> {
  const { book, draft, worksheet, isFiled } = from;
  await alter(id, (now) => ({ ...now, book, draft, worksheet: worksheet ?? now.worksheet }));
  await alter(id, (now) => ({ ...now, isFiled }));
}

function askAboutClass(name: string, origins: Binder[]): Promise<'update' | 'keep' | undefined> {
  const names = origins.map((one) => one.name).join(', ');
  return ask(
    t(`Mettre à jour ${name} ?`, `Update ${name}?`),
    [
      t(
        `Ce fichier a une autre version de ces devoirs : ${names}.`,
        `This file has another version of these assignments: ${names}.`,
      ),
      ...lossIn(origins),
    ],
    {
      update: t('Mettre à jour', 'Update'),
      keep: t('Garder ceux d’ici', 'Keep those that are here'),
    },
  );
}
