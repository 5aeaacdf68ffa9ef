import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { syntaxHighlighting } from '@codemirror/language';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Highlight {
  readonly line: number;
  readonly style: 'fault' | 'within' | 'shared';
  /** Written at the end of the line. */
  readonly label?: string;
}

interface Props {
  readonly label: string;
  readonly value: string;
  /** With none, the code can only be read. */
  readonly onChange?: (value: string) => void;
  readonly highlights?: readonly Highlight[];
  /** Scrolls to this line, whenever it is a new object. */
  readonly reveal?: { readonly line: number };
}

const highlighting = new Compartment();

/** Python, in colour. Tab indents; Escape then Tab leaves the editor. */
export function Editor({ label, value, onChange, highlights, reveal }: Props): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(onChange);
  latest.current = onChange;

  useLayoutEffect(() => {
    const writing = latest.current ? editing((text) => latest.current?.(text)) : reading();
    const extensions = [
      lineNumbers(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      highlighting.of([]),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      writing,
    ];
    const made = new EditorView({ doc: value, extensions, parent: holder.current ?? undefined });
    view.current = made;
    return () => made.destroy();
  }, [label]);

  useLayoutEffect(() => {
    const state = view.current?.state;
    if (!state || state.doc.eq(state.toText(value))) return;
    view.current?.dispatch({ changes: { from: 0, to: state.doc.length, insert: value } });
  }, [value]);

  useLayoutEffect(() => {
    const shown = EditorView.decorations.compute(['doc'], ({ doc }) => decorate(doc, highlights));
    view.current?.dispatch({ effects: highlighting.reconfigure(shown) });
  }, [label, highlights]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || !reveal || reveal.line < 1 || reveal.line > doc.lines) return;
    const anchor = doc.line(reveal.line).from;
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 48 });
    view.current?.dispatch({ selection: { anchor }, effects });
  }, [label, reveal]);

  return <div class="editor" ref={holder} />;
}

function reading(): Extension {
  return [EditorState.readOnly.of(true), EditorView.editable.of(false), EditorView.lineWrapping];
}

function editing(onChange: (value: string) => void): Extension {
  return [
    history(),
    indentUnit.of('    '),
    indentOnInput(),
    bracketMatching(),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onChange(state.doc.toString());
    }),
  ];
}

function decorate(doc: Text, all: readonly Highlight[] = []): ReturnType<typeof Decoration.set> {
  const ranges = all
    .filter(({ line }) => line >= 1 && line <= doc.lines)
    .map(({ line, style, label }) => {
      const attributes = { class: style, ...(label && { 'data-label': label }) };
      return Decoration.line({ attributes }).range(doc.line(line).from);
    });
  return Decoration.set(ranges, true);
}
