import type { Contender, Row, Sample } from './row';

export const HEADER = [
  '| work | contender | median time | speed | peak memory | our speed ÷ theirs |',
  '| --- | --- | --- | --- | --- | --- |',
].join('\n');

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3, notation: 'compact' });

function median(samples: readonly Sample[]): Sample {
  return samples.toSorted((a, b) => a.seconds - b.seconds)[samples.length >> 1];
}

function speedOf({ count, seconds }: Sample): number {
  return count / seconds;
}

/** One Markdown line for each contender. */
export function formatRow(
  row: Row,
  entries: readonly { contender: Contender; samples: readonly Sample[] }[],
): string {
  const ours = speedOf(median(entries[0].samples));
  const lines = entries.map(({ contender: { name }, samples }, index) => {
    const sample = median(samples);
    const peak = Math.max(...samples.map(({ megabytes }) => megabytes ?? NaN));
    const cells = [
      index === 0 ? row.id : '',
      name,
      `${figure.format(sample.seconds)} s`,
      `${figure.format(speedOf(sample))} ${row.unit}/s`,
      Number.isNaN(peak) ? '' : `${Math.round(peak)} MB`,
      index === 0 ? (sample.remark ?? '') : figure.format(ours / speedOf(sample)),
    ];
    return `| ${cells.join(' | ')} |`;
  });
  return lines.join('\n');
}
