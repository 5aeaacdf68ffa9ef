import type { Locale } from '@nsi/core';
import type { VNode } from 'preact';
import { MARK_WORDS } from './words';

/** Of the pupils who have a mark. */
export interface Statistics {
  readonly mean: number;
  readonly median: number;
  readonly lowest: number;
  readonly highest: number;
}

/** A class at a glance: its `counts`, such as that of the copies, then its statistics. */
export function Figures({
  locale,
  statistics,
  outOf,
  counts = [],
}: {
  readonly locale: Locale;
  readonly statistics?: Statistics;
  /** Shown after the mean. */
  readonly outOf?: number;
  readonly counts?: readonly (readonly [name: string, count: number])[];
}): VNode {
  const { number, mean, median, range } = MARK_WORDS[locale];
  const marks = statistics && [
    [mean, number(statistics.mean) + (outOf ? ` / ${number(outOf)}` : '')],
    [median, number(statistics.median)],
    [range, `${number(statistics.lowest)} – ${number(statistics.highest)}`],
  ];
  return (
    <dl class="figures">
      {[...counts, ...(marks ?? [])].map(([name, value]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
