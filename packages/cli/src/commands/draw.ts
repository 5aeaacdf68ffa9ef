import { GameError, type GeneratorExports } from '@nsi/core';
import { Command, Option } from 'commander';
import { DRAWING_NAMES, loadDrawing, timeNow } from '../drawings';
import { tick } from '../drawings/tick';
import { describeSeed, readSetup, seedFlag, setFlag, type SetupFlags } from '../flags';
import type { Terminal } from '../terminal';
import { writeSvg } from '../write-svg';

interface Flags extends SetupFlags {
  readonly solution?: boolean;
  readonly watch?: boolean;
  readonly out?: string;
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const watch = say("fait tourner l'horloge", 'keep the clock ticking');
  return new Command('draw')
    .description(
      say(
        'dessine un labyrinthe, une rue ou une horloge binaire',
        'draw a maze, a street or a binary clock',
      ),
    )
    .argument('<drawing>', DRAWING_NAMES.join(', '))
    .addOption(seedFlag(terminal))
    .addOption(setFlag(terminal))
    .option(
      '--out <file.svg>',
      say('écrit une image SVG au lieu du texte', 'write an SVG image instead of text'),
    )
    .option('--solution', say('trace la solution du labyrinthe', "trace the maze's solution"))
    .addOption(new Option('--watch', watch).conflicts('out'))
    .action((name: string, flags: Flags) => draw(name, flags, terminal));
}

async function draw(name: string, flags: Flags, terminal: Terminal): Promise<void> {
  const drawing = await loadDrawing(name);
  const { options, seed, isDrawn } = readSetup(drawing.options, flags);
  checkFlags(drawing, flags, options);
  const drawNow = (): ReturnType<GeneratorExports['draw']> =>
    drawing.draw(options, terminal, { solution: flags.solution, now: timeNow() });
  const picture = drawNow();
  // On standard error, so that a redirection catches the picture alone.
  if (isDrawn && 'seed' in options) terminal.note(describeSeed(seed));

  if (flags.watch) {
    await tick(() => drawNow().toText(), terminal);
  } else if (flags.out === undefined) {
    terminal.print(picture.toText());
  } else {
    await writeSvg(flags.out, picture.toSvg(), terminal);
  }
}

function checkFlags({ title, extras }: GeneratorExports, flags: Flags, options: object): void {
  for (const extra of ['solution', 'watch'] as const) {
    if (!flags[extra] || extras.includes(extra)) continue;
    throw new GameError('bad-options', {
      fr: `${title.fr} : ce dessin n'a pas d'option --${extra}.`,
      en: `${title.en}: this drawing has no --${extra} option.`,
    });
  }
  if (flags.watch && 'time' in options) {
    throw new GameError('bad-options', {
      fr: "--watch suit l'heure de l'ordinateur : retirez l'option time.",
      en: "--watch follows the computer's time: leave out the time option.",
    });
  }
}
