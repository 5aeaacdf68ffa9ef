import { isGameError, Match, seatsOf, type Text } from '@nsi/core';
import { readText } from '../files';
import { botNames, nameOf, type Game } from '../games/game';
import { HUMAN } from '../seats';
import type { Terminal } from '../terminal';
import { fileNameFor, findSaves } from './saves';

export const QUIT = 'q';

function isLeaving(answer: string | null): answer is null {
  return answer === null || answer.toLowerCase() === QUIT;
}

function printChoices(choices: readonly (Text | string)[], terminal: Terminal): void {
  choices.forEach((choice, index) => terminal.print(`  ${index + 1}. ${terminal.text(choice)}`));
}

/** The index chosen, or null if the user leaves. */
async function askChoice(
  title: Text,
  choices: readonly Text[],
  terminal: Terminal,
): Promise<number | null> {
  terminal.print(`\n${terminal.style('bold', terminal.text(title))}`);
  printChoices(choices, terminal);
  for (;;) {
    const answer = await terminal.ask({
      fr: `Votre choix (1 à ${choices.length}, q pour quitter) ?`,
      en: `Your choice (1 to ${choices.length}, q to quit)?`,
    });
    if (isLeaving(answer)) return null;
    const index = choices.findIndex((_, each) => String(each + 1) === answer);
    if (index !== -1) return index;
  }
}

/** The new match, or a saved one; null if the user leaves. */
export async function askWhichMatch(
  game: Game,
  fresh: Match,
  terminal: Terminal,
): Promise<Match | null> {
  const choices = [
    { fr: 'Nouvelle partie', en: 'New game' },
    { fr: 'Reprendre une partie sauvegardée', en: 'Resume a saved game' },
  ];
  const choice = await askChoice(game.title, choices, terminal);
  if (choice !== 1) return choice === null ? null : fresh;

  const saves = await findSaves(game.engine.id.toLowerCase());
  if (saves.length === 0) {
    terminal.print({
      fr: 'Aucune partie sauvegardée dans ce dossier : en voici une nouvelle.',
      en: 'No saved game in this folder: here is a new one.',
    });
    return fresh;
  }
  printChoices(saves, terminal);
  for (;;) {
    const answer = await terminal.ask({
      fr: 'Quelle partie (nom ou numéro) ?',
      en: 'Which game (name or number)?',
    });
    if (isLeaving(answer)) return null;
    const path =
      saves.find((_, index) => String(index + 1) === answer) ?? fileNameFor(game, answer);
    try {
      return Match.load(game.engine, await readText(path));
    } catch (error) {
      if (!isGameError(error)) throw error;
      terminal.print(error.text);
    }
  }
}

/** A name for each seat, or null if the user leaves. */
export async function askPlayers(
  game: Game,
  match: Match,
  terminal: Terminal,
): Promise<string[] | null> {
  const bots = botNames(game);
  const seats = seatsOf(game.engine, match.state);
  const opponents = [
    seats.length > 2
      ? { fr: 'D’autres personnes', en: 'Other people' }
      : { fr: 'Une autre personne', en: 'Another person' },
    ...bots.map((bot) => ({ fr: `Le robot ${bot}`, en: `The ${bot} bot` })),
  ];
  const opponent = await askChoice(
    { fr: 'Contre qui ?', en: 'Against whom?' },
    opponents,
    terminal,
  );
  if (opponent === null) return null;
  if (opponent === 0) return seats.map(() => HUMAN);

  const sides = seats.map((player) => nameOf(game, player));
  const side = await askChoice({ fr: 'Qui êtes-vous ?', en: 'Who are you?' }, sides, terminal);
  if (side === null) return null;
  return seats.map((_, index) => (index === side ? HUMAN : bots[opponent - 1]));
}
