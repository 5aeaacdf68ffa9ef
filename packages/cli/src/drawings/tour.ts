import { withSeed } from '../flags';
import type { Terminal } from '../terminal';
import { printStop, TOUR_SEED } from '../tour';
import { DRAWING_NAMES, loadDrawing, timeNow } from '.';

/** The stops of `nsi demo` that show the drawings. */
export async function tourDrawings(terminal: Terminal): Promise<void> {
  for (const name of DRAWING_NAMES) {
    const drawing = await loadDrawing(name);
    const { options, solution } = drawing.demo;
    const words = [
      `nsi draw ${name}`,
      ...('seed' in drawing.options ? [`--seed ${TOUR_SEED}`] : []),
      ...Object.entries(options).map((pair) => `--set ${pair.join('=')}`),
      ...(solution ? ['--solution'] : []),
    ];
    printStop(drawing.title, words.join(' '), terminal);
    const seeded = withSeed(drawing.options, options, TOUR_SEED);
    terminal.print(drawing.draw(seeded, terminal, { solution, now: timeNow() }).toText());
  }
}
