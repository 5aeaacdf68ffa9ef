// Marks a whole game by playing it: find the way in, prove it, play, and explain.
import type { Finding, Marker, Marking, Sitting } from '@nsi/grader';
import { Exhausted, Machine, TRUSTED, type Start } from './driver/machine';
import { drive, type Driven, type Obstacle } from './driver/opening';
import { isAnnounced } from './driver/proof';
import { judgeEndings } from './judging/endings';
import { crashFinding, findingOf, withTranscript } from './judging/feedback';
import { judgeRefusals } from './judging/refusals';
import { CAUSES, DOUBTS, MESSAGES } from './judging/texts';
import { misnamedWin } from './judging/winner';

const MAX_STARTS = 5;
const STEPS_TO_FIND_THE_WAY = 30_000_000;
const GIVEN = ['grille_vide', 'afficher'];
const OF_THE_MACHINE = /^(FileNotFound|Permission|OS|Import|ModuleNotFound|Runtime)Error$/;

export const marker: Marker = {
  sandbox: { functions: [], trusted: TRUSTED },
  async mark(sitting) {
    try {
      return await markCopy(sitting, new Machine(sitting));
    } catch (error) {
      if (!(error instanceof Exhausted)) throw error;
      return noMark(withTranscript(CAUSES.exhausted, error.run));
    }
  },
};

const noMark = (problem: Marking['problem']): Marking => ({ findings: new Map(), problem });

async function markCopy(sitting: Sitting, machine: Machine): Promise<Marking> {
  const obstacles: Obstacle[] = [];
  let isRunnable = false;
  for (const start of await machine.starts()) {
    // A function is called only where running the files shows no sign of a game.
    if (start.call && (isRunnable || machine.libraries.size > 0)) break;
    if (obstacles.length === MAX_STARTS) break;
    const limit = machine.steps + STEPS_TO_FIND_THE_WAY;
    const result = await drive(
      (answers) => machine.run(start, answers),
      () => machine.steps > limit,
    );
    if ('dialogue' in result) return markGame(result, machine, start, isRunnable);
    if (result.cause === 'asks-nothing') continue;
    // A function that was called out of the blue proves nothing by crashing.
    if (start.call && result.cause === 'crashes') continue;
    obstacles.push(result);
    isRunnable ||= !start.call;
  }
  return markUnplayed(sitting, machine, obstacles.at(0));
}

async function markGame(
  { dialogue, isOneSided }: Driven,
  machine: Machine,
  { file, call }: Start,
  isSecondChoice: boolean,
): Promise<Marking> {
  const { rulings, wins, oddity } = await judgeEndings(dialogue);
  if (oddity)
    return noMark(
      withTranscript(
        CAUSES.interrupts,
        oddity.run,
        oddity.stop && dialogue.opening.length + oddity.stop.at,
      ),
    );

  const all = [...rulings, ...Object.entries(await judgeRefusals(dialogue))];
  const findings = new Map(all.map(([task, ruling]) => [task, findingOf(ruling, dialogue)]));
  const hasFault = all.some(([, { fault }]) => fault);
  const misnamed = misnamedWin(dialogue, wins);
  const doubts = [
    call && DOUBTS.neverStarted(call),
    isSecondChoice && DOUBTS.otherFile(file),
    isOneSided && DOUBTS.oneSided,
    hasFault &&
      dialogue.spelling.keys[0] === '0' &&
      isAnnounced(dialogue, '1234567'.split('')) &&
      !isAnnounced(dialogue) &&
      DOUBTS.otherSpelling,
    hasFault && machine.libraries.size > 0 && DOUBTS.libraries([...machine.libraries]),
    misnamed && withTranscript(DOUBTS.misnamed, misnamed.run),
  ];
  return { findings, doubts: doubts.flatMap((doubt) => (typeof doubt === 'object' ? doubt : [])) };
}

function markUnplayed(
  { tasks, copy, sandbox }: Sitting,
  { libraries }: Machine,
  obstacle: Obstacle | undefined,
): Marking {
  const all = (finding: Finding): Marking['findings'] =>
    new Map(tasks.map(({ id }) => [id, finding]));
  const error = obstacle?.run.error;
  const isSure = error?.kind === 'syntax' || obstacle?.cause === 'other-size';
  if (libraries.size > 0 && !isSure) {
    const cause = CAUSES.libraries([...libraries]);
    return noMark(obstacle ? withTranscript(cause, obstacle.run) : cause);
  }
  if (!obstacle || obstacle.cause === 'asks-nothing') {
    if (Object.values(copy.files).some((source) => /^[^#\n]*\binput\s*\(/m.test(source))) {
      return noMark(CAUSES.neverAsks);
    }
    const hasWork = sandbox.program.defined.some((name) => !GIVEN.includes(name));
    const findings = all({ status: 'missing', message: MESSAGES.noGame });
    return { findings, doubts: hasWork ? [CAUSES.neverAsks] : [] };
  }
  if (obstacle.cause !== 'crashes')
    return noMark(withTranscript(CAUSES[obstacle.cause], obstacle.run));

  // What it waits for or looks for may well exist on the pupil's machine.
  const isOwnFault =
    error?.kind === 'syntax' || (error?.kind === 'exception' && !OF_THE_MACHINE.test(error.type));
  if (!isOwnFault) return noMark(withTranscript(CAUSES.lost, obstacle.run));
  return {
    findings: all(crashFinding(obstacle.run)),
    doubts: [withTranscript(DOUBTS.alwaysCrashes, obstacle.run)],
  };
}
