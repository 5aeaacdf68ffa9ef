import type { CopyView } from '@nsi/grader';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Editor } from '../../ui/editor';
import { t } from '../../ui/language';

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A copy's files, open at `place`, or else at the first mark. */
export function Listing({ files, marks, place }: CopyView & { readonly place?: Place }): VNode {
  const names = Object.keys(files);
  const [first] = useState<Place | undefined>(marks[0]);
  const target = place ?? first;
  const [chosen, choose] = useState(target?.file);
  useLayoutEffect(() => choose(target?.file), [target]);
  const name = names.find((one) => one === chosen) ?? names.at(0);
  const highlights = useMemo(() => marks.filter(({ file }) => file === name), [marks, name]);
  if (name === undefined)
    return <p class="empty quiet">{t('Aucun code à montrer.', 'No code to show.')}</p>;
  return (
    <>
      <div class="files">
        {names.map((one) => (
          <button key={one} type="button" aria-pressed={one === name} onClick={() => choose(one)}>
            {one}
          </button>
        ))}
      </div>
      <Editor
        key={name}
        label={name}
        value={files[name]}
        highlights={highlights}
        reveal={target?.file === name ? target : undefined}
      />
    </>
  );
}
