import { emitKeypressEvents, type Key } from 'node:readline';
import { GameError } from '@nsi/core';
import type { Terminal } from './terminal';

const ENTER = '\x1b[?1049h\x1b[?25l'; // the alternate screen, with no cursor
const LEAVE = '\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs `play` on a screen of its own, reporting each key by name, and puts the terminal back
 * however it ends. Ctrl-C, Ctrl-D and the end of the input are reported as `q`.
 */
export async function withScreen(
  terminal: Terminal,
  onKey: (name: string) => void,
  play: () => Promise<void>,
): Promise<void> {
  const { stdin, stdout } = terminal.streams;
  if (!stdin.isTTY || !terminal.isScreen) {
    throw new GameError('no-terminal', {
      fr: "Ce jeu se joue dans un terminal, or l'entrée ou la sortie n'en est pas un. Pour faire jouer un robot : nsi run",
      en: 'This game is played in a terminal, and the input or the output is not one. To let a bot play: nsi run',
    });
  }

  const onEnd = (): void => onKey('q');
  const onKeypress = (_text: unknown, { name = '', ctrl }: Key): void => {
    if (!ctrl) onKey(name);
    else if (name === 'c' || name === 'd') onEnd();
  };
  // With the handlers gone, the same signal ends the process as it would have.
  const onSignal = (signal: NodeJS.Signals): void => {
    try {
      restore();
    } finally {
      process.kill(process.pid, signal);
    }
  };
  function restore(): void {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', restore);
    stdin.off('keypress', onKeypress).off('end', onEnd).pause();
    stdout.write(LEAVE);
    stdin.setRawMode?.(false);
  }

  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on('exit', restore);
  try {
    stdin.setRawMode?.(true);
    stdout.write(ENTER);
    emitKeypressEvents(stdin);
    stdin.on('keypress', onKeypress).on('end', onEnd).resume();
    await play();
  } finally {
    restore();
  }
}
