// The way through the questions that come before the game, found by experiment.
import { answersTo, isName } from './answers';
import { examine, type Driven, type Examined } from './proof';
import { isAsking, lastScreen, linesOf, questionOf, withoutNumbers } from './run';
import type { Run, Runner, Screen } from './run';

const MAX_QUESTIONS = 12;
const MAX_OPENINGS = 80;

/** Why a program could not be played, and the run that shows it. */
export interface Obstacle {
  readonly cause: NonNullable<Examined['cause']> | 'crashes' | 'asks-nothing' | 'lost';
  readonly run: Run;
}

interface Lead {
  readonly run: Run;
  /** How far it strays from the likeliest answers. */
  readonly cost: number;
}

/** From the most to the least telling. */
const CAUSES = ['other-size', 'never-ends', 'not-two-players', 'crashes'];

/** A best-first search for an opening after which two players are proved to play. */
export async function drive(runner: Runner, isSpent: () => boolean): Promise<Driven | Obstacle> {
  const start = await runner([]);
  if (!isAsking(start)) return { cause: start.error ? 'crashes' : 'asks-nothing', run: start };

  const obstacles: Obstacle[] = [];
  let furthest = start;
  const leads: Lead[] = [{ run: start, cost: 0 }];
  for (let count = 0; count < MAX_OPENINGS && !isSpent(); count++) {
    leads.sort((a, b) => a.cost - b.cost || b.run.answers.length - a.run.answers.length);
    const lead = leads.shift();
    if (!lead) break;
    const { proved, cause, shown = lead.run, isGame } = await examine(runner, lead.run);
    if (proved) return proved;
    if (cause) obstacles.push({ cause, run: shown });
    if (isGame || lead.run.answers.length === MAX_QUESTIONS) continue;

    const runs = await tryAnswers(runner, lead.run, isSpent);
    // A ValueError may only mean that the answer has a form that was not tried.
    const crash = runs.find(({ error }) => error?.type !== 'ValueError');
    if (crash && runs.every(({ error }) => error)) obstacles.push({ cause: 'crashes', run: crash });
    leads.push(...leadsAmong(runs, lead.cost));
    if (count < MAX_QUESTIONS) furthest = lead.run;
  }
  obstacles.sort((a, b) => CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause));
  return obstacles.at(0) ?? { cause: 'lost', run: furthest };
}

async function tryAnswers(runner: Runner, run: Run, isSpent: () => boolean): Promise<Run[]> {
  const runs: Run[] = [];
  for (const answer of answersTo(lastScreen(run), run.answers)) {
    if (isSpent()) return [];
    runs.push(await runner([...run.answers, answer]));
  }
  return runs;
}

/** An answer that leads somewhere new comes before one that seems to do as another did. */
function leadsAmong(runs: readonly Run[], cost: number): Lead[] {
  const identify = (screen: Screen): string => screen.site + withoutNumbers(questionOf(screen));
  const groups = new Map<string, Lead[]>();
  for (const run of runs.filter(isAsking)) {
    const screen = lastScreen(run);
    // A question may come twice, for the two players. More often, it is being refused.
    const repeats = run.screens.filter((other) => identify(other) === identify(screen)).length - 1;
    const place = `${screen.site} ${linesOf(screen.text).length}`;
    if (repeats <= 1) groups.set(place, [...(groups.get(place) ?? []), { run, cost: 3 * repeats }]);
  }
  const leads = [...groups.values()].flatMap((group, index) => {
    // Where most answers lead is often a refusal; and one name is as good as another.
    const detour = Math.min(index, 1) + (group.length > runs.length / 2 ? 2 : 0);
    const stride = isName(group[0].run.answers.at(-1)) ? 6 : 2;
    return group.map((lead, alike) => ({ ...lead, cost: lead.cost + detour + stride * alike }));
  });
  const least = Math.min(...leads.map((lead) => lead.cost));
  return leads.map((lead) => ({ ...lead, cost: cost + lead.cost - least }));
}
