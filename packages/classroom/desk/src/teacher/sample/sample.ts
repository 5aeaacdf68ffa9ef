// A class to try the desk on. Its pupils are made up, and its copies model-written.
import { connect4 } from '@nsi/exercises';
import { addCopies, createBook, readFiles, setClassList, type Copy } from '@nsi/grader';
import examples from '../../../../../../examples/classroom/puissance4?python';
import robots from '../../../../../../examples/classroom/robots?python';
import { locale, t } from '../../ui/language';
import { amend, openNew } from '../state/binder';
import { newClass, startAssignment } from '../state/classes';
import { takeEntrants } from '../state/contest';
import { parcel } from '../state/intake';
import own from './copies?python';
import model from './model?python';

const [plain = '', upward = '', lettered = ''] = connect4.solutions ?? [];

/** What each pupil handed in, by the name of the file. */
const PUPILS: Record<string, Record<string, string>> = {
  'Inès Acacia': { 'puissance4.py': examples['copie-1.py'] },
  'Hugo Bouleau': { 'p4.py': examples['copie-2.py'] },
  'Léa Cèdre': { 'puissance4.py': own['counters.py'] },
  'Malo Charme': {
    'main.py': examples['copie-4/main.py'],
    'plateau.py': examples['copie-4/plateau.py'],
  },
  'Jade Cyprès': { 'jeu.py': upward },
  'Noé Érable': { 'projet.py': own['hurried.py'] },
  'Lina Frêne': { 'puissance4.pdf': '%PDF-1.7' },
  'Adam Mélèze': { 'puissance4.py': own['counters.py'].replaceAll('compteur', 'nb') },
  'Zoé Noyer': {},
  'Sacha Olivier': { 'puissance_4.py': lettered },
  'Emma Saule': { 'puissance4.py': plain },
  'Yanis Tilleul': { 'p4.py': own['renamed.py'] },
};

export async function openSample(): Promise<void> {
  parcel.value = undefined;
  const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
  const list = Object.keys(PUPILS).map((name, rank) => ({ name, moodleId: String(101 + rank) }));
  const files = list.flatMap(({ name, moodleId }) =>
    Object.entries(PUPILS[name]).map(([file, text]) => ({
      path: `classe/${name}_${moodleId}_assignsubmission_file/${file}`,
      bytes: encode(text),
    })),
  );
  const copies: Copy[] = [];
  for await (const copy of await readFiles(files)) copies.push(copy);
  const empty = await createBook(connect4, { locale: locale.value, seed: 0 });
  const rows = list.map(({ name, moodleId }) => `Participant ${moodleId},${name},,20,`);
  const sheet = [
    'Identifiant,Nom complet,Note,Note maximale,Feedback par commentaires',
    ...rows,
    '',
  ];
  await openNew(
    {
      name: empty.exercise.title,
      class: await newClass(t('Classe d’exemple', 'Sample class')),
      madeUp: Object.keys(PUPILS),
      book: addCopies(setClassList(empty, list), copies).book,
      worksheet: {
        name: t('exemple.csv', 'sample.csv'),
        bytes: encode(`\uFEFF${sheet.join('\n')}`),
      },
    },
    'class',
  );
}

/** All but the minimax, which would keep her waiting for minutes. */
export function enterSampleRobots(): Promise<void> {
  const names = Object.keys(robots).filter((path) => path !== 'robot-3.py');
  amend((now) => ({ ...now, madeUp: names.map((path) => path.replace('.py', '')) }));
  return takeEntrants(
    names.map((path) => ({ path: `robots/${path}`, bytes: new File([robots[path]], path) })),
  );
}

export function openSampleSolution(): Promise<void> {
  const main = t('corrige.py', 'solution.py');
  return startAssignment(
    { name: t('Mon exercice', 'My exercise'), draft: { main, files: { [main]: model[main] } } },
    'exercise',
  );
}
