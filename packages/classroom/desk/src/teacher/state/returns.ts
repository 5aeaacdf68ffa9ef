// A book or a class that comes back from its file updates what it came from, and makes no twin.
import type { Book } from '@nsi/grader';
import type { Picked } from '../../ui/files';
import { t } from '../../ui/language';
import { alter, amend, change, everyBinder, openNew, openStored, undo } from './binder';
import { changesOf } from './changes';
import { parseClass, parseFiledBook, type Filed } from './class-file';
import { freeName, labelOf, newClass, whichClass } from './classes';
import { read } from './intake';
import { askToOpen } from './lock';
import { ask, attempt, tell } from './messages';
import {
  eraseBinder,
  namesIn,
  newId,
  unstored,
  vault,
  writeBinder,
  type Binder,
  type ClassLabel,
} from './shelf';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A book has a seed of its own, unless it was given one: it must then share a name too. */
function originOf({ book, draft }: Partial<Filed>, binders: readonly Binder[]): Binder | undefined {
  if (!book) return binders.find((one) => !one.book && isSame(one.draft, draft));
  const signsOf = (one: Book): string[] => [
    ...namesIn({ book: one }),
    ...one.copies.map((its) => its.digest),
  ];
  const signs = new Set(signsOf(book));
  const likeness = ({ book: other }: Binder): number => {
    if (other?.exercise.id !== book.exercise.id || other.run.seed !== book.run.seed) return 0;
    const shared = signsOf(other).filter((sign) => signs.has(sign)).length;
    const isEmpty = signs.size === 0 || namesIn({ book: other }).length === 0;
    return (isEmpty ? 1 : shared) * (other.run.stage === book.run.stage ? 2 : 1);
  };
  return binders.filter(likeness).sort((a, b) => likeness(b) - likeness(a))[0];
}

/** What came from a file while her classes were shut. */
const early = new Set<string>();

export async function takeSaved([file]: Picked[]): Promise<void> {
  const text = new TextDecoder().decode(await read(file));
  const saved = parseClass(text) ?? parseFiledBook(text);
  // What it came from may be behind her passphrase.
  await askToOpen({ onlyIfInUse: true, isLast: true });
  const known = unstored.value.map(({ id }) => id);
  if ('assignments' in saved) await takeClass(saved.name, saved.assignments);
  else await takeBook(saved.book, saved.className ?? file.path.replace(/\.json$/i, ''), saved.name);
  await everyBinder();
  for (const { id } of unstored.value) if (!known.includes(id)) early.add(id);
}

async function reunite(): Promise<void> {
  const all = await everyBinder();
  const [late, hers] = [true, false].map((is) => all.filter(({ id }) => early.has(id) === is));
  early.clear();
  for (const one of late) {
    const origin = one.book && originOf(one, hers);
    if (origin && (await update(origin, one)) === 'update') await eraseBinder(one.id);
  }
}

vault.subscribe((opened) => {
  if (opened && early.size > 0) void attempt(reunite);
});

async function takeBook(book: Book, className: string, wish = book.exercise.title): Promise<void> {
  const origin = originOf({ book }, await everyBinder());
  if (origin && (await update(origin, { book, isFiled: true })) !== 'apart') return;
  const its = await whichClass(className);
  const name = freeName(wish, its?.assignments ?? []);
  if (its) await openNew({ name, class: labelOf(its), book, isFiled: true }, 'class');
}

/** Gives what she chose, if anything. */
async function update(
  origin: Binder,
  { book, draft, worksheet, isFiled }: Pick<Binder, 'book' | 'draft' | 'worksheet' | 'isFiled'>,
): Promise<'update' | 'apart' | undefined> {
  const isNews = !isSame(origin.book, book) || Boolean(draft ?? worksheet);
  const answer = isNews ? await askAbout(origin, book) : 'update';
  if (answer !== 'update') return answer;
  if (!(await openStored(origin.id, 'class'))) return undefined;
  if (isNews) {
    change((now) => ({
      ...now,
      book,
      draft: draft ?? now.draft,
      worksheet: worksheet ?? now.worksheet,
    }));
  }
  amend((now) => ({ ...now, isFiled: isFiled && isSame(now.book, book) }));
  if (isNews) tell(t('Le devoir est mis à jour.', 'The assignment is updated.'), undo);
  else tell(t('Ce carnet est déjà ici, tel quel.', 'This book is here already, just as it is.'));
  return answer;
}

/** What taking the file's version would do. */
function stakesOf(origin: Binder, book?: Book): string[] {
  const changes = changesOf(origin.book, book);
  const none = t('Aucune note ni aucun commentaire ne change.', 'No mark or comment changes.');
  const loss = t(
    'Ce que vous avez modifié ici depuis le dernier enregistrement sera remplacé.',
    'What you have changed here since it was last saved will be replaced.',
  );
  return [...(changes.length > 0 ? changes : [none]), ...(origin.isFiled ? [] : [loss])];
}

function askAbout(origin: Binder, book?: Book): Promise<'update' | 'apart' | undefined> {
  const [name, of] = [origin.name, origin.class?.name ?? ''];
  return ask(
    t(`Mettre à jour « ${name} » ?`, `Update "${name}"?`),
    [
      t(
        `Ce carnet est une autre version de ce devoir de ${of}.`,
        `This book is another version of that assignment of ${of}.`,
      ),
      ...stakesOf(origin, book),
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
  const answer = changed.length > 0 ? await askAboutClass(name, changed) : 'keep';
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

function askAboutClass(
  name: string,
  changed: readonly { filed: Filed; origin: Binder }[],
): Promise<'update' | 'keep' | undefined> {
  return ask(
    t(`Mettre à jour ${name} ?`, `Update ${name}?`),
    [
      t(
        'Ce fichier a une autre version de ces devoirs.',
        'This file has another version of these assignments.',
      ),
      ...changed.flatMap(({ filed, origin }) => ['', origin.name, ...stakesOf(origin, filed.book)]),
    ],
    {
      update: t('Mettre à jour', 'Update'),
      keep: t('Garder ceux d’ici', 'Keep those that are here'),
    },
  );
}
