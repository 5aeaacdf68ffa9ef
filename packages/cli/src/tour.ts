import type { Text } from '@nsi/core';
import type { Terminal } from './terminal';

export const TOUR_SEED = 42;

/** Heads one stop of `nsi demo` with the command that shows the same thing. */
export function printStop(title: Text, commandLine: string, terminal: Terminal): void {
  terminal.print(`\n${terminal.style('bold', `── ${terminal.text(title)} ──`)}`);
  terminal.print(terminal.style('dim', `$ ${commandLine}`));
}
