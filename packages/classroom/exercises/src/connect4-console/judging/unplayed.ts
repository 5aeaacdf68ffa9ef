// A copy that could not be played fails only if the fault is surely its own.
import type { Text } from '@nsi/core';
import type { Finding, Marking, Sitting } from '@nsi/grader';
import type { Obstacle } from '../driver/opening';
import type { Run } from '../driver/run';
import given from '../given.py';
import { crashFinding, withTranscript } from './feedback';
import { CAUSES, DOUBTS, MESSAGES } from './texts';

const OF_THE_MACHINE = /^(FileNotFound|Permission|OS|Import|ModuleNotFound|Runtime)Error$/;
const TAKES_OPTIONS = /\b(argparse|argv)\b/;
const ASKS = /^[^#\n]*\binput\s*\(/m;

export function noMark(cause: Text, run?: Run): Marking {
  return { findings: new Map(), problem: run ? withTranscript(cause, run) : cause };
}

/** With no obstacle, no file asks anything. */
export function markUnplayed(
  { tasks, copy, sandbox }: Sitting,
  libraries: readonly string[],
  obstacle: Obstacle | undefined,
): Marking {
  const holds = (pattern: RegExp): boolean =>
    Object.values(copy.files).some((source) => pattern.test(source));
  const all = (finding: Finding): Marking['findings'] =>
    new Map(tasks.map(({ id }) => [id, finding]));
  const error = obstacle?.run.error;

  const isSure = error?.kind === 'syntax' || obstacle?.cause === 'other-size';
  const shown = obstacle?.run.answers.length ? obstacle.run : undefined;
  if (libraries.length > 0 && !isSure) return noMark(CAUSES.libraries(libraries), shown);
  if (!obstacle || obstacle.cause === 'asks-nothing') {
    if (holds(ASKS)) return noMark(CAUSES.neverAsks);
    const hasWork = sandbox.program.defined.some((name) => !given.includes(`def ${name}(`));
    const findings = all({ status: 'missing', message: MESSAGES.noGame });
    return { findings, doubts: hasWork ? [CAUSES.neverAsks] : [] };
  }

  const { cause, run } = obstacle;
  if (cause !== 'crashes') return noMark(CAUSES[cause], run);
  const isOwn =
    error?.kind === 'exception' && !OF_THE_MACHINE.test(error.type) && !holds(TAKES_OPTIONS);
  if (!isOwn && !isSure) return noMark(CAUSES.elsewhere, run);
  return { findings: all(crashFinding(run)), doubts: [withTranscript(DOUBTS.alwaysCrashes, run)] };
}
