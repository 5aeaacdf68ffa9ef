import { resolve } from 'node:path';
import { GameError, Match, readOptions, type GameExtras, type Text } from '@nsi/core';
import { games, generators } from '@nsi/games';
import { Command, Option } from 'commander';
import { choose, isFileName } from '../choose';
import { writeOurs } from '../files';
import { list, readSetup, seedFlag, setFlag, type SetupFlags } from '../flags';
import { describeGames, openGame } from '../games';
import { loadMatch } from '../play/saves';
import { HUMAN, readSeatNames } from '../seats';
import type { Terminal } from '../terminal';

interface Flags extends SetupFlags {
  readonly bots?: readonly string[];
  readonly load?: string;
  readonly replay?: boolean;
  readonly out?: string;
}

interface Subject {
  readonly id: string;
  readonly title: Text;
  readonly help?: Text;
  readonly attributes: Record<string, string>;
  readonly code?: string;
}

export function command(terminal: Terminal): Command {
  const { say } = terminal;
  const load = say('part d’une partie sauvegardée', 'start from a saved game');
  return new Command('embed')
    .description(
      say(
        'écrit une page où jouer, en un seul fichier, pour Moodle ou une clé USB',
        'write a page to play in, as one file, for Moodle or a USB key',
      ),
    )
    .argument('<game>', `${Object.keys(generators).join(', ')}, ${describeGames(terminal)}`)
    .option(
      '--out <file>',
      say('fichier à écrire (<jeu>.html sinon)', 'the file to write (else <game>.html)'),
    )
    .addOption(seedFlag(terminal))
    .addOption(setFlag(terminal))
    .option(
      '--bots <a,b>',
      say(
        'qui joue : « hard », « hard,human » ou « human,human »',
        'who plays: "hard", "hard,human" or "human,human"',
      ),
      list,
    )
    .addOption(new Option('--load <file>', load).conflicts('set'))
    .option(
      '--replay',
      say('avec --load : la montre coup par coup', 'with --load: show it move by move'),
    )
    .action((name: string, flags: Flags) => embed(name, flags, terminal));
}

async function embed(name: string, flags: Flags, terminal: Terminal): Promise<void> {
  if (flags.replay && flags.load === undefined) {
    throw new GameError('bad-options', {
      fr: '--replay montre une partie sauvegardée : ajoutez --load.',
      en: '--replay shows a saved game: add --load.',
    });
  }
  const isGenerator = Object.hasOwn(generators, name.toLowerCase());
  if (!isFileName(name))
    choose({ ...games, ...generators }, name, { fr: 'Jeu inconnu', en: 'Unknown game' });
  const subject = await (isGenerator
    ? generatorOf(name.toLowerCase(), flags)
    : gameOf(name, flags));
  const { locale } = terminal;
  const { gamePage } = await import('@nsi/element/page');
  const out = flags.out ?? `${subject.id.replace(/[^\p{L}\d-]/gu, '_')}.html`;
  const words = { title: subject.title[locale], help: subject.help?.[locale] };
  await writeOurs(out, gamePage({ ...subject, ...words, locale }), 'content="@nsi/element"');
  terminal.print(resolve(out));
}

/** A seed that was not given is drawn anew at each visit. */
function setupOf(
  table: object,
  flags: Flags,
): { options: object; attributes: Subject['attributes'] } {
  const { options, seed, isDrawn } = readSetup<object>(table, flags);
  const set = Object.entries(options).filter(([option]) => option !== 'seed');
  const attributes = {
    ...(!isDrawn && { seed: String(seed) }),
    ...(set.length > 0 && { options: JSON.stringify(Object.fromEntries(set)) }),
  };
  return { options, attributes };
}

async function generatorOf(id: string, flags: Flags): Promise<Subject> {
  const generator = await generators[id]();
  if (flags.bots ?? flags.load) {
    throw new GameError('bad-options', {
      fr: `${id} dessine et ne se joue pas : --bots et --load ne s'y appliquent pas.`,
      en: `${id} draws and is not played: --bots and --load do not apply.`,
    });
  }
  const { options, attributes } = setupOf(generator.options, flags);
  readOptions(generator.options, options);
  return { id, title: generator.title, help: generator.help, attributes };
}

async function gameOf(name: string, flags: Flags): Promise<Subject> {
  const game = await openGame(name);
  const { engine, title, path } = game;
  const { options, attributes } = setupOf(engine.options, flags);
  const match =
    flags.load === undefined ? new Match(engine, options) : await loadMatch(game, flags.load);
  if (flags.load !== undefined) attributes.save = JSON.stringify(match.save());
  if (flags.replay) attributes.replay = '';
  const seats = flags.bots ? readSeatNames(game, match.state, flags.bots, HUMAN) : [];
  for (const [index, seat] of seats.entries()) {
    choose({ [HUMAN]: null, ...game.bots }, seat, {
      fr: 'Robot inconnu dans une page',
      en: 'Unknown bot in a page',
    });
    attributes[`player${index + 1}`] = seat;
  }
  const code = path && (await (await import('../games/game-script')).gameScript(path));
  return { id: engine.id, title, help: (engine as GameExtras).help, attributes, code };
}
