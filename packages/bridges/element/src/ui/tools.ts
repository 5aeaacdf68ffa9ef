// The buttons that every mode shares, and the question that Open may ask.
import type { Text } from '@nsi/core';
import type { Button } from '../modes/mode';
import { optionsOf, type Entry, type Session } from '../session';
import { WORDS } from '../words';
import type { Question } from './frame';

type Presses = Readonly<Record<'new' | 'save' | 'open' | 'previous', (() => void) | undefined>>;

export function toolsOf(tag: Element, entry: Entry, session: Session, presses: Presses): Button[] {
  const { table, file } = session;
  const canRenew = table
    ? !table.match.outcome && !tag.hasAttribute('replay')
    : file && 'seed' in optionsOf(entry) && !tag.hasAttribute('seed');
  const tools = [
    canRenew && (['new', 'dice', table ? WORDS.new : WORDS.another] as const),
    file && (['save', 'save', table ? WORDS.save : WORDS.saveImage] as const),
    table && (['open', 'open', WORDS.open] as const),
    table && (['previous', 'swap', WORDS.previous] as const),
  ];
  const without = (tag.getAttribute('without') ?? '').split(/\s+/);
  return tools.flatMap((tool) => {
    if (!tool || without.includes(tool[0])) return [];
    const [name, icon, label] = tool;
    const press = presses[name];
    return press ? { icon, label, press, look: 'minor' } : [];
  });
}

/** `answer` is given nothing if the person cancels. */
export function whoPlays<T>(choices: readonly [Text, T][], answer: (value?: T) => void): Question {
  const offered = choices.map(([label, value]): Button => ({
    icon: 'play',
    label,
    press: () => answer(value),
  }));
  const cancel: Button = { icon: 'undo', label: WORDS.cancel, press: () => answer() };
  return { text: WORDS.whoPlays, answers: [...offered, cancel] };
}
