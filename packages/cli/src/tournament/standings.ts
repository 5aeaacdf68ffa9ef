import type { Tournament } from '@nsi/arena';
import { formatColumns } from '../columns';
import type { Terminal } from '../terminal';

const HEAD = {
  fr: 'Rang Robot Points Victoires Nuls Défaites Forfaits',
  en: 'Rank Bot Points Wins Draws Losses Forfeits',
};

export function describeStandings({ standings, rounds }: Tournament, terminal: Terminal): string {
  const number = (value: number): string => String(value).replace('.', terminal.say(',', '.'));
  const rows = standings.map(({ rank, name, points, wins, draws, losses, forfeits }) => [
    number(rank),
    name,
    ...[points, wins, draws, losses, forfeits].map(number),
  ]);
  const table = formatColumns([terminal.text(HEAD).split(' '), ...rows], [0, 2, 3, 4, 5, 6]);
  if (rounds === null) return table;
  const method = terminal.say(
    `${rounds} rondes suisses. À égalité, on compare les points des adversaires rencontrés.`,
    `${rounds} Swiss rounds. Bots on equal points are ranked by their opponents' points.`,
  );
  return `${table}\n\n${method}`;
}

/** Paragraphs: each bot's first forfeit of each kind, who is not ranked, and what was guessed. */
export function remarksOn(
  { standings, games, unranked, notes }: Tournament,
  terminal: Terminal,
): string[] {
  const { say } = terminal;
  const forfeits = standings.flatMap(({ name }) => {
    const own = games.flatMap(({ players, forfeit }) =>
      forfeit?.name === name ? { ...forfeit, other: players[1 - players.indexOf(name)] } : [],
    );
    return [...new Set(own.map(({ reason }) => reason))].map((reason) => {
      const [{ other, text, position }, ...more] = own.filter((one) => one.reason === reason);
      const { length } = more;
      const title = say(
        `${name} perd par forfait contre ${other}${length > 0 ? `, et ${length} autre(s) fois` : ''} :`,
        `${name} forfeits against ${other}${length > 0 ? `, and ${length} more time(s)` : ''}:`,
      );
      const body = `${terminal.text(text)}\n${terminal.text(position)}`;
      return `\n${title}\n${body.replace(/^/gm, '  ')}`;
    });
  });
  const listed = (title: string, remarks: Tournament['notes']): string[] => {
    const lines = remarks.map(({ name, text }) => `  ${name} — ${terminal.text(text)}`);
    return lines.length > 0 ? [['', title, ...lines].join('\n')] : [];
  };
  return [
    ...forfeits,
    ...listed(say('Non classés :', 'Not ranked:'), unranked),
    ...listed(say('À savoir :', 'Worth knowing:'), notes),
  ];
}
