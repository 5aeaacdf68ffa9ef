// What a statement says and in what order, whatever it is then written as.
import type { Drawing } from '@nsi/turtle';
import { isWording, say, type Wording } from '../../wording';
import { oneLine, printable } from '../../plain-text';
import { WORDS } from '../words';
import type { Assignment } from './assignment';
import type { Part } from './part';

export type Block =
  | { readonly kind: 'text' | 'markdown' | 'python' | 'picture'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'drawing'; readonly drawing: Drawing };

export interface Section {
  readonly kind: 'title' | 'given' | 'run' | 'task' | 'notes';
  readonly heading: string;
  readonly blocks: readonly Block[];
  /** A task's, and its points in words. */
  readonly part?: Part;
  readonly points?: string;
}

const HEADINGS = {
  fr: {
    given: 'Le code fourni',
    work: 'À faire',
    free: 'Ce que vous pouvez choisir',
    choice: (what: string) => `Au choix : ${what}`,
    scale: (total: string, outOf: string) =>
      `Le barème est sur ${total} ; la note est ensuite ramenée sur ${outOf}.`,
    criteria: 'Ce qui est noté aussi',
  },
  en: {
    given: 'The code that you are given',
    work: 'Your work',
    free: 'What is up to you',
    choice: (what: string) => `Up to you: ${what}`,
    scale: (total: string, outOf: string) =>
      `The work is out of ${total}; the mark is then scaled to ${outOf}.`,
    criteria: 'What else is marked',
  },
};

export function sectionsOf(assignment: Assignment): Section[] {
  const { exercise, locale, title, statement, total, outOf, criteria } = assignment;
  const words = HEADINGS[locale];
  const scale =
    Math.abs(total - outOf) < 0.005
      ? ''
      : words.scale(pointsOf(total, assignment), outOf.toLocaleString(locale));
  const notes = (heading: string, texts: readonly Wording[] = []): Section[] => {
    const items = texts.map((text) => oneLine(say(text, locale)));
    return items.length > 0 ? [{ kind: 'notes', heading, blocks: [{ kind: 'list', items }] }] : [];
  };
  const given = filled('python', exercise.given);
  const opening = [
    ...prose(statement, assignment),
    ...picture(exercise.illustration, assignment),
    ...filled('text', scale),
  ];
  return [
    { kind: 'title', heading: title, blocks: opening },
    ...given.map((block): Section => ({ kind: 'given', heading: words.given, blocks: [block] })),
    ...runsOf(assignment),
    ...notes(
      words.criteria,
      criteria.map(({ name, points }) => `${name} (${pointsOf(points, assignment)})`),
    ),
    ...notes(words.free, exercise.free),
    ...notes(WORDS[locale].notJudged, exercise.notJudged),
  ];
}

function runsOf(assignment: Assignment): Section[] {
  const { exercise, locale } = assignment;
  const hasRuns = exercise.tasks.some(({ stage = 1 }) => stage > 1);
  const stages = [...new Set(assignment.parts.map(({ task }) => task.stage ?? 1))];
  return stages.flatMap((stage): Section[] => {
    const parts = assignment.parts.filter(({ task }) => (task.stage ?? 1) === stage);
    const total = parts.reduce((sum, { points }) => sum + points, 0);
    const name = hasRuns ? `Run ${stage}` : HEADINGS[locale].work;
    return [
      { kind: 'run', heading: `${name} (${pointsOf(total, assignment)})`, blocks: [] },
      ...parts.map((part) => taskSection(part, assignment)),
    ];
  });
}

function taskSection(part: Part, assignment: Assignment): Section {
  const { task, signature, statement, example, points } = part;
  const { locale } = assignment;
  const blocks = [
    ...prose(statement, assignment),
    ...filled('text', task.rule && say(task.rule, locale)),
    ...filled('python', example),
    ...picture(task.illustration, assignment),
    ...filled('text', task.free && HEADINGS[locale].choice(say(task.free, locale))),
  ];
  return { kind: 'task', heading: signature, blocks, part, points: pointsOf(points, assignment) };
}

function filled(kind: 'text' | 'markdown' | 'python' | 'picture', text = ''): Block[] {
  return text.trim() === '' ? [] : [{ kind, text: printable(text).replace(/^\n+|\s+$/g, '') }];
}

const prose = (text: string, { exercise }: Assignment): Block[] =>
  filled(exercise.markdown ? 'markdown' : 'text', text);

function picture(shown: Wording | Drawing | undefined, { locale }: Assignment): Block[] {
  if (shown === undefined) return [];
  return isWording(shown)
    ? filled('picture', say(shown, locale))
    : [{ kind: 'drawing', drawing: shown }];
}

function pointsOf(points: number, { locale }: Assignment): string {
  const isSingular = locale === 'fr' ? points < 2 : points === 1;
  return `${points.toLocaleString(locale, { maximumFractionDigits: 2 })} point${isSingular ? '' : 's'}`;
}
