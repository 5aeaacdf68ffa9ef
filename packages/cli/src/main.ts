import { isGameError } from '@nsi/core';
import { CommanderError, type Command } from 'commander';
import { chooseLocale } from './locale';
import { createProgram, explainMisuse } from './program';
import { Terminal, type Streams } from './terminal';

/** Loaded on demand, so that each command pays only for what it uses. */
const COMMANDS: Record<string, () => Promise<{ command: (terminal: Terminal) => Command }>> = {
  demo: () => import('./commands/demo'),
  list: () => import('./commands/list'),
  play: () => import('./commands/play'),
  run: () => import('./commands/run'),
  replay: () => import('./commands/replay'),
  draw: () => import('./commands/draw'),
  embed: () => import('./commands/embed'),
  solve: () => import('./commands/solve'),
  serve: () => import('./commands/serve'),
  grade: () => import('./commands/grade'),
  book: () => import('./commands/book'),
  tournament: () => import('./commands/tournament'),
  exercise: () => import('./commands/exercise'),
  desk: () => import('./commands/desk'),
};

export const BAD_INPUT = 2;

/** Runs `nsi` and returns its exit status. */
export async function main(args: readonly string[], streams: Streams): Promise<number> {
  const { locale, rest } = chooseLocale(args, streams.env);
  const terminal = new Terminal(streams, locale);
  const [name = 'demo'] = rest;
  // Python starts on another core while the grader loads and the copies are read.
  const endSpares = name === 'grade' ? await (await import('@nsi/sandbox')).warmUp() : undefined;
  const program = createProgram(terminal);
  const others = name === '--version' ? [] : Object.keys(COMMANDS);
  for (const needed of Object.hasOwn(COMMANDS, name) ? [name] : others) {
    program.addCommand((await COMMANDS[needed]()).command(terminal));
  }
  inherit(program);

  try {
    await program.parseAsync(rest.length === 0 ? [...args, name] : args, { from: 'user' });
    return terminal.status;
  } catch (error) {
    if (isGameError(error)) terminal.note(error.text);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode === 0) return 0;
    else if (error.code !== 'commander.help') terminal.note(explainMisuse(error));
    return BAD_INPUT;
  } finally {
    endSpares?.();
    terminal.close();
  }
}

function inherit(parent: Command): void {
  for (const child of parent.commands) inherit(child.copyInheritedSettings(parent));
}
