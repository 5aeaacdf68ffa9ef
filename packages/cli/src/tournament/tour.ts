import { playTournament, type Entrant } from '@nsi/arena';
import * as connect4 from '@nsi/connect4';
import { medium, random } from '@nsi/connect4/bots';
import type { Terminal } from '../terminal';
import { printStop, TOUR_SEED } from '../tour';
import { describeStandings, remarksOn } from './standings';

const CENTRE = `def choisir_colonne(grille, joueur):
    for colonne in [3, 2, 4, 1, 5, 0, 6]:
        if grille[0][colonne] == 0:
            return colonne
`;

const STUBBORN = `def choisir_colonne(grille, joueur):
    return 3
`;

/** The stop of `nsi demo` in which two pupils' bots meet two of ours. */
export async function tourTournament(terminal: Terminal): Promise<void> {
  const command = `nsi tournament connect4 robots/ --bots random,medium --seed ${TOUR_SEED}`;
  printStop({ fr: 'Un tournoi', en: 'A tournament' }, command, terminal);
  const entrants: Entrant[] = [
    { name: 'robot-1', files: { 'robot-1.py': CENTRE } },
    { name: 'robot-2', files: { 'robot-2.py': STUBBORN } },
    { name: 'random', bot: random },
    { name: 'medium', bot: medium },
  ];
  // Starting more Pythons would take longer than these few games.
  const tournament = await playTournament(connect4, entrants, { seed: TOUR_SEED, jobs: 1 });
  terminal.print(describeStandings(tournament, terminal));
  for (const remark of remarksOn(tournament, terminal)) terminal.print(remark);
}
