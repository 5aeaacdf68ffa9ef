import type { VNode } from 'preact';
import type { Copy } from '../../copy';
import { withoutSelfTest } from '../../read/pasted-test';
import { unsigned } from '../../read/signature';
import type { LineMark } from '../line-marks';
import type { Words } from '../words';

/** Of one file. More is data, and would make the page too heavy to open. */
const MAX_LINES = 3000;

/** A copy's source, with its lines numbered and some of them marked. */
export function Listing({
  files,
  marks,
  words,
}: {
  files: Copy['files'];
  marks: readonly LineMark[];
  words: Words;
}): VNode {
  const blocks = Object.entries(withoutSelfTest(files)).map(([file, source]) => {
    const lines = unsigned(source).trimEnd().split(/\r?\n/);
    const byLine = new Map<number, LineMark[]>();
    for (const mark of marks.filter((one) => one.file === file)) {
      byLine.set(mark.line, [...(byLine.get(mark.line) ?? []), mark]);
    }
    const shown = lines.slice(0, MAX_LINES).map((text, at) => line(text, byLine.get(at + 1)));
    const rest = lines.length - shown.length;
    return (
      <>
        <h4>{file}</h4>
        <pre class="listing" tabIndex={0}>
          {shown}
        </pre>
        {rest > 0 && <p class="quiet">{words.moreLines(rest)}</p>}
      </>
    );
  });
  return <>{blocks}</>;
}

function line(text: string, marks: readonly LineMark[] = []): VNode {
  const main = marks.find(({ style }) => style === 'fault') ?? marks.at(0);
  // The label is drawn by the style sheet, so that it is not copied along with the code.
  const labels = marks.map(({ label, anchor }) => label && <b id={anchor} data-label={label} />);
  return (
    <span class={main?.style}>
      {labels}
      {`${text}\n`}
    </span>
  );
}
