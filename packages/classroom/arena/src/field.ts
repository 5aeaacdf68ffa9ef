// From those who were entered to those who play.
import { GameError, isRecord, mismatch, type AsyncBot, type Engine } from '@nsi/core';
import pMap from 'p-map';
import type { Progress } from './progress';
import { audition } from './python/audition';
import { seatedBot, type PythonBot } from './python/bot';
import type { Remark } from './result';
import type { Entrant, Terms } from './terms';
import { alphabetical, inBoth, plain } from './words';

const MAX_ENTRANTS = 1000;

export interface Competitor {
  /** Its bot for one game. */
  start(): Pick<PythonBot, 'bot' | 'close'>;
  readonly isPython: boolean;
  /** What a game of so many moves should cost it. */
  secondsFor(moves: number): number;
}

export interface Field {
  /** In alphabetical order. */
  readonly competitors: ReadonlyMap<string, Competitor>;
  readonly unranked: readonly Remark[];
  readonly notes: readonly Remark[];
}

export async function gatherField(
  engine: Engine,
  given: Iterable<Entrant> | AsyncIterable<Entrant>,
  terms: Terms,
  onProgress?: (progress: Progress) => void,
): Promise<Field> {
  const entrants = withOwnNames(await collect(given));
  let done = 0;
  const report = (): void =>
    onProgress?.({ phase: 'loading', done: done++, total: entrants.length, secondsLeft: null });
  report();
  const entries = await pMap(entrants, (one) => enter(engine, one, terms).finally(report), {
    concurrency: terms.jobs,
  });

  const competitors = new Map<string, Competitor>();
  const [unranked, notes]: Remark[][] = [[], []];
  for (const [index, { competitor, remarks }] of entries.entries()) {
    const { name } = entrants[index];
    if (competitor) competitors.set(name, competitor);
    (competitor ? notes : unranked).push(...remarks.map((text) => ({ name, text })));
  }
  if (competitors.size < 2) throw tooFew(competitors.size, unranked);
  return { competitors, unranked, notes };
}

async function enter(
  engine: Engine,
  entrant: Entrant,
  terms: Terms,
): Promise<{ competitor?: Competitor; remarks: readonly Remark['text'][] }> {
  if ('bot' in entrant) {
    const start = (): ReturnType<Competitor['start']> => ({
      bot: entrant.bot as AsyncBot,
      close: () => Promise.resolve(),
    });
    return { competitor: { start, isPython: false, secondsFor: () => 0 }, remarks: [] };
  }
  const found = await audition(engine, entrant, terms);
  if ('problem' in found) return { remarks: [found.problem] };
  const { reading, notes, secondsFor } = found;
  const start = (): ReturnType<Competitor['start']> => seatedBot(reading, terms);
  return { competitor: { start, isPython: true, secondsFor }, remarks: notes };
}

async function collect(given: Iterable<Entrant> | AsyncIterable<Entrant>): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  const subject = { fr: 'Participant', en: 'Entrant' };
  for await (const entrant of given) {
    const { name, files, bot } = Object(entrant) as Record<string, unknown>;
    if (typeof name !== 'string' || !(isRecord(files) || typeof bot === 'function')) {
      const shapes = {
        fr: '{ name, files } ou { name, bot }',
        en: '{ name, files } or { name, bot }',
      };
      throw mismatch('bad-options', subject, shapes, entrant);
    }
    if (entrants.push(entrant) > MAX_ENTRANTS) {
      throw new GameError('bad-options', {
        fr: `Un tournoi compte au plus ${MAX_ENTRANTS} participants.`,
        en: `A tournament has at most ${MAX_ENTRANTS} entrants.`,
      });
    }
  }
  return entrants;
}

/** Sorted, so that the order in which they came changes nothing. A second Léa is "Léa (2)". */
function withOwnNames(entrants: readonly Entrant[]): Entrant[] {
  const contentOf = (one: Entrant): string => ('bot' in one ? '' : JSON.stringify(one.files));
  const sorted = entrants
    .map((one) => ({ ...one, name: plain(one.name) || '?' }))
    .sort((a, b) => alphabetical(a.name, b.name) || alphabetical(contentOf(a), contentOf(b)));
  const taken = new Set(sorted.map(({ name }) => name));
  return sorted.map((entrant, index) => {
    let { name } = entrant;
    if (index === 0 || sorted[index - 1].name !== name) return entrant;
    for (let count = 2; taken.has(name); count++) name = `${entrant.name} (${count})`;
    taken.add(name);
    return { ...entrant, name };
  });
}

function tooFew(count: number, unranked: readonly Remark[]): GameError {
  const headline = {
    fr: `Un tournoi demande au moins deux robots, et il y en a ${count}.`,
    en: `A tournament needs at least two bots, and has ${count}.`,
  };
  const text = inBoth((locale) =>
    [headline[locale], ...unranked.map(({ name, text }) => `  ${name} — ${text[locale]}`)].join(
      '\n',
    ),
  );
  return new GameError('too-few-bots', text);
}
