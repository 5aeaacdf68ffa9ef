// Marks a whole game by playing it: find the way in, prove it, play, and explain.
import type { Marker, Marking, Sitting } from '@nsi/grader';
import { Exhausted, Machine, TRUSTED, type Start } from './driver/machine';
import { drive, type Obstacle } from './driver/opening';
import { isAnnouncedOtherwise, type Driven } from './driver/proof';
import { isAsking } from './driver/run';
import { judgeEndings } from './judging/endings';
import { findingOf, withTranscript } from './judging/feedback';
import { judgeRefusals } from './judging/refusals';
import { CAUSES, DOUBTS } from './judging/texts';
import { markUnplayed, noMark } from './judging/unplayed';
import { misnamedWin } from './judging/winner';

const MAX_STARTS = 5;
const STEPS_TO_FIND_THE_WAY = 15_000_000;

export const marker: Marker = {
  sandbox: { functions: [], trusted: TRUSTED },
  async mark(sitting) {
    try {
      return await markCopy(sitting, new Machine(sitting));
    } catch (error) {
      if (!(error instanceof Exhausted)) throw error;
      return noMark(CAUSES.exhausted, error.run);
    }
  },
};

async function markCopy(sitting: Sitting, machine: Machine): Promise<Marking> {
  const starts = await machine.starts();
  const obstacles: Obstacle[] = [];
  let isRunnable = false;
  for (const start of starts) {
    // A function is called only where running the files shows no sign of a game.
    if (start.call && (isRunnable || machine.libraries.size > 0)) break;
    if (obstacles.length === MAX_STARTS) break;
    const limit = machine.steps + STEPS_TO_FIND_THE_WAY;
    const result = await drive(
      (answers) => machine.run(start, answers),
      () => machine.steps > limit,
    );
    if ('dialogue' in result) {
      const marking = await markGame(result, machine);
      if (marking.problem) return marking;
      const fails = [...marking.findings.values()].some(({ status }) => status === 'failed');
      const others = fails ? await otherPrograms(machine, starts, start) : [];
      const doubts = [
        ...(start.call ? [DOUBTS.neverStarted(start.call)] : []),
        ...(isRunnable ? [DOUBTS.otherFile(start.file)] : []),
        ...(others.length > 0 ? [DOUBTS.versions(start.file, others)] : []),
      ];
      return { ...marking, doubts: [...doubts, ...(marking.doubts ?? [])] };
    }
    // A function that was called out of the blue proves nothing by crashing.
    if (result.cause === 'asks-nothing' || (start.call && result.cause === 'crashes')) continue;
    obstacles.push(result);
    isRunnable ||= !start.call;
  }
  return markUnplayed(sitting, [...machine.libraries], obstacles.at(0));
}

/** The files not yet tried that ask something too: one may be a later version. */
async function otherPrograms(
  machine: Machine,
  starts: readonly Start[],
  marked: Start,
): Promise<string[]> {
  const files: string[] = [];
  for (const start of starts.slice(starts.indexOf(marked) + 1)) {
    if (start.call ?? start.isImported) continue;
    if (isAsking(await machine.run(start, []))) files.push(start.file);
  }
  return files;
}

async function markGame(driven: Driven, machine: Machine): Promise<Marking> {
  const { dialogue, isOneSided } = driven;
  const { rulings, wins, oddity } = await judgeEndings(driven);
  if (oddity) return noMark(CAUSES.interrupts, await dialogue.type(oddity));

  const all = [...rulings, ...Object.entries(await judgeRefusals(dialogue))];
  const fails = all.some(([, { fault }]) => fault);
  const misnamed = misnamedWin(dialogue, wins);
  const libraries = [...machine.libraries];
  return {
    findings: new Map(all.map(([task, ruling]) => [task, findingOf(ruling, dialogue)])),
    doubts: [
      ...(isOneSided ? [DOUBTS.oneSided] : []),
      ...(fails && isAnnouncedOtherwise(dialogue) ? [DOUBTS.otherSpelling] : []),
      ...(fails && libraries.length > 0 ? [DOUBTS.libraries(libraries)] : []),
      ...(misnamed ? [withTranscript(DOUBTS.misnamed, misnamed.run)] : []),
    ],
  };
}
