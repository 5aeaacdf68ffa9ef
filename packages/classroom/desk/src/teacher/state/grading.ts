// Whatever is waiting in the open book gets graded, unless the teacher has said stop.
import { clearResults, grade, recordResult, resumeBook, toGrade } from '@nsi/grader';
import type { Book, Copy, CopyReport } from '@nsi/grader';
import { Sandbox } from '@nsi/sandbox';
import { computed, effect, signal, untracked } from '@preact/signals';
import { amend, binder, book, onBook } from './binder';
import { exerciseOf, sourceOf } from './exercise';
import { complain } from './messages';

/** Each Python takes about 200 MB, and a school's laptop has little. */
export const JOBS = Math.min(navigator.hardwareConcurrency, 4);
/** Marks are shown and stored a few at a time, which keeps a large class lively. */
const BATCH_MS = 400;

export const isStopped = signal(false);
export const waiting = computed(() => (book.value ? toGrade(book.value).copies.length : 0));

const schemeOf = ({ exercise, run }: Partial<Book>): string => JSON.stringify([exercise, run]);

const openId = computed(() => binder.value?.id);
const [exercise, run] = [computed(() => book.value?.exercise), computed(() => book.value?.run)];
/** Changes when the copies would be graded otherwise. */
export const scheme = computed(() => schemeOf({ exercise: exercise.value, run: run.value }));

export function gradeAsNeeded(): void {
  const job = computed(() =>
    waiting.value > 0 && !isStopped.value ? `${openId.value ?? ''}${scheme.value}` : '',
  );
  effect(() => {
    if (!openId.value) return;
    isStopped.value = false;
    if (book.peek()?.copies.length === 0) warmUp();
  });
  effect(() => {
    if (!job.value) return undefined;
    const stop = new AbortController();
    untracked(() => gradeAll(stop.signal)).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      isStopped.value = true;
      complain(error);
    });
    return () => stop.abort();
  });
}

/** Python starts while the teacher looks for her zip. Grading will report any failure. */
function warmUp(): void {
  Sandbox.open({}, { functions: [] }).then(
    (sandbox) => sandbox.close(),
    () => undefined,
  );
}

async function gradeAll(signal: AbortSignal): Promise<void> {
  while (book.value && !signal.aborted) {
    const start = book.value;
    const exercise = await exerciseOf(start);
    const resumed = await resumeBook(start, exercise, { source: sourceOf(start) });
    signal.throwIfAborted();
    // The catalogue has changed since the book was made.
    if (resumed !== start) {
      amend(onBook((now) => ({ ...clearResults(now), exercise: resumed.exercise })));
      return;
    }
    const { copies, options } = toGrade(start);
    let results: [Copy, CopyReport][] = [];
    const record = (): void => {
      const batch = results;
      results = [];
      if (batch.length === 0 || signal.aborted) return;
      const withBatch = (now: Book): Book =>
        batch.reduce((last, [copy, result]) => recordResult(last, copy, result), now);
      amend(onBook((now) => (schemeOf(now) === schemeOf(start) ? withBatch(now) : now)));
    };
    const timer = setInterval(record, BATCH_MS);
    const onCopy = (result: CopyReport, at: number): number => results.push([copies[at], result]);
    await grade(exercise, copies, { ...options, jobs: JOBS, signal, onCopy }).finally(() => {
      clearInterval(timer);
      record();
    });
  }
}
