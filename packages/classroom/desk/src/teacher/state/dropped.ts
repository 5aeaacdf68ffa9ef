// Files may be dropped anywhere: their kind and the screen say what they are.
import { betterFit } from '@nsi/exercises';
import { computed, effect, untracked } from '@preact/signals';
import type { Picked } from '../../ui/files';
import { t } from '../../ui/language';
import { binder } from './binder';
import { takeEntrants } from './contest';
import { refuseJavaScript } from './exercise';
import { areWorksheets, classIn, isLoose, parcel, take, takeCopies, takeTable } from './intake';
import { isUsedBy, openSolution, solutionIn, startSolution, takeRevision } from './own-solution';
import { takeSaved } from './returns';
import { route } from './route';

export async function takeAnything(files: Picked[]): Promise<void> {
  refuseJavaScript(files);
  const isLone = (pattern: RegExp): boolean => files.length === 1 && pattern.test(files[0].path);
  if (await isForSolution(files)) return takeRevision(files);
  if (isLone(/\.json$/i)) return takeSaved(files);
  if (binder.value?.contest) return takeEntrants(files);
  if (!binder.value?.book) return takeFirst(files);
  const isList = route.value.tab === 'pupils' && isLone(/\.(txt|tsv)$/i);
  return isList || isLone(/\.(csv|xlsx?|ods)$/i) ? takeTable(files) : takeCopies(files);
}

/** Beside her solution: loose files that it uses, or any while it cannot be read. */
async function isForSolution(files: Picked[]): Promise<boolean> {
  const source = openSolution();
  if (!source || route.value.tab !== 'exercise' || !files.every(isLoose)) return false;
  return !binder.value?.book || isUsedBy(source, files);
}

/** With no exercise yet, one program is her solution, and the rest waits. */
async function takeFirst(given: Picked[]): Promise<void> {
  const areSheets = await areWorksheets(given);
  const forClass = given.filter(({ path }, at) => areSheets[at] || /^[^/]*\.zip$/i.test(path));
  const others = given.filter((file) => !forClass.includes(file));
  const solution = binder.value ? undefined : await solutionIn(others);
  const files = solution ? forClass : given;
  if (files.length > 0) await hold([...(parcel.value?.files ?? []), ...files]);
  if (solution) await startSolution(solution);
}

async function hold(given: Picked[]): Promise<void> {
  const files = [...new Map(given.map((file) => [file.path, file])).values()];
  const { copies } = await classIn(files);
  if (copies.length === 0) {
    throw new Error(
      t(
        'Choisissez d’abord l’exercice et déposez les copies : cette feuille servira ensuite.',
        'First pick the exercise and drop the copies: this sheet comes next.',
      ),
    );
  }
  const fit = await betterFit({ id: '', tasks: [] }, copies);
  parcel.value = { files, size: copies.length, fit };
}

export function deliverParcels(): void {
  const isReady = computed(() => (binder.value?.book ?? binder.value?.contest) !== undefined);
  effect(() => {
    const files = isReady.value ? parcel.value?.files : undefined;
    if (!files) return;
    parcel.value = undefined;
    // What the check finds of her own solution stays on screen.
    const stays = untracked(openSolution) !== undefined;
    void take(Promise.resolve(files), (all) =>
      binder.value?.contest ? takeEntrants(all) : takeCopies(all, { stays }),
    );
  });
}
