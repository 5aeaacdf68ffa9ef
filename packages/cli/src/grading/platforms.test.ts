import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { notebook, zip } from '@nsi/build/copies';
import { expect, test } from 'vitest';
import { enterScratchFolder, nsi } from '../../fixtures/nsi';

test('in a Moodle team assignment, each member gets the group’s mark', async () => {
  enterScratchFolder();
  for (const name of ['teams.zip', 'teams.csv']) {
    copyFileSync(new URL(`../../fixtures/teams/${name}`, import.meta.url), name);
  }
  const { status } = await nsi('grade connect4 *.zip --tasks genere_grille --worksheet teams.csv');
  const rows = parse(readFileSync('teams-notes.csv'), { bom: true, columns: true });
  expect(rows.map(({ Note }) => Note)).toEqual(['20,00', '20,00', '0,00', '']);
  expect(status).toBe(0);
});

test('in Capytale, a copy imports and opens what the teacher attached, and earns nothing by it', async () => {
  enterScratchFolder();
  const grid = 'def genere_grille():\n    return [[0] * LARGEUR for _ in range(6)]\n';
  const files = {
    'outils.py': 'LARGEUR = int(open("taille.txt").read())\n',
    'taille.txt': '7\n',
    'corrige.py': `LARGEUR = 7\n${grid}`,
    'martin_lea.ipynb': notebook('from outils import LARGEUR', grid),
    'roux_tom.ipynb': notebook('def autre():\n    pass'),
    'rapport.txt': '1/2 Léa Martin (1G2) : rendu\r\n2/2 Tom Roux (1G2) : rendu',
  };
  writeFileSync('export.zip', zip(files));
  const { stdout } = await nsi('grade connect4 export.zip --tasks genere_grille --format json');
  expect(JSON.parse(stdout).copies).toMatchObject([
    { name: 'martin_lea', mark: 20, review: false },
    { name: 'roux_tom', mark: 0 },
  ]);
});
