import { grade } from '@nsi/grader';
import { expect, test } from 'vitest';
import { bataille } from '../index';

const [plain, weaker, numbered] = bataille.solutions;
const WAR = 'sommet1, sommet2, pli, gagnant = bataille(carte1, carte2, sommet1, sommet2)';
const stub =
  '\ndef bataille(carte1, carte2, sommet1, sommet2):\n    pass\n    return sommet1, sommet2, cartes, qui\n';
const unwritten = (source) => source.replace(/def bataille[^]*?(?=def partie)/, stub);
const run2 = plain.replace(WAR, 'pli = []');
const DEAL = '    jeu1, jeu2 = genere_jeux()\n';
const selfDealt = plain.replace(
  DEAL,
  '    shuffle(jeu_complet)\n    jeu1, jeu2 = [jeu_complet[n::2] + [None] * 16 for n in (0, 1)]\n',
);
const globalTops = plain.replace('sommet1 = sommet2 = 15', 'global sommet1, sommet2');

/** What a pupil wrote, and the tasks that she fails. `?` flags the copy for review. */
const COPIES = {
  'stopped at Run 2': [unwritten(run2), 'bataille'],
  'a stub that partie already calls': [unwritten(weaker), 'bataille'],
  'a stub left after the real function': [plain + stub, 'bataille ?'],
  'bataille written but never called': [run2, '?'],
  'piles and sommets that a game at the top level has used up': [
    `${plain.replace('global jeu1, jeu2\n    jeu1, jeu2 = genere_jeux()\n    sommet1 = sommet2 = 15', 'global sommet1, sommet2')}
jeu1, jeu2 = genere_jeux()
sommet1 = 15
sommet2 = 15
print(partie())`,
    '',
  ],
  'a deal that sets the globals itself': [
    `${plain.replace('global jeu1, jeu2\n    jeu1, jeu2 = genere_jeux()', 'genere_jeux()')}
def genere_jeux():
    global jeu1, jeu2
    shuffle(jeu_complet)
    jeu1, jeu2 = jeu_complet[:16] + [None] * 16, jeu_complet[16:] + [None] * 16
    return jeu1, jeu2`,
    '',
  ],
  'a game that deals by itself': [selfDealt, ''],
  'a game that deals by itself, with no bataille yet': [unwritten(selfDealt), 'bataille'],
  'a game that deals by itself, and names the loser': [
    selfDealt.replace('if sommet2 == -1', 'if sommet1 == -1'),
    'partie',
  ],
  'a game that deals by itself, and leaves no room in the piles': [
    selfDealt.replace('[n::2] + [None] * 16', '[n::2]'),
    'partie',
  ],
  'sommets set together at the top level': [`${globalTops}sommet1, sommet2 = 15, 15\npartie()`, ''],
  'sommets set by the deal': [
    globalTops.replace(
      '    shuffle(',
      '    global sommet1, sommet2\n    sommet1 = sommet2 = 15\n    shuffle(',
    ),
    '',
  ],
  'piles of other names, that start as zeros': [
    `${plain.replaceAll('jeu1', 'moi').replaceAll('jeu2', 'lui')}moi, lui = [0] * 32, [0] * 32`,
    '',
  ],
  'names asked for after the rules, and announced in a sentence': [
    `input("Règles")\ninput("Suite")\na, b = input("Ton prénom ? "), input("Son pseudo ? ")
${plain.replace('return "joueur 1" if sommet2 == -1 else "joueur 2"', 'return (a if sommet2 == -1 else b) + " gagne"')}`,
    '',
  ],
  'a deal made twice, and the second one played': [
    plain.replace(DEAL, `    genere_jeux()\n${DEAL}`),
    '',
  ],
  'a pile from each of two deals': [
    plain.replace(DEAL, '    jeu1, jeu2 = genere_jeux()[0], genere_jeux()[1]\n'),
    'partie',
  ],
  'a tie of aces forgotten': [
    plain
      .replace('return None', 'return None if c1[0] == "A" else "nul"')
      .replaceAll('is None', '== "nul"'),
    'comparer_cartes',
  ],
  'a syntax error that hides a word for each outcome, and no bataille yet': [
    `${unwritten(plain).replace('forte = comparer', '_, forte = comparer').replace('forte is None', 'forte == "nul"').replace('forte == carte1', 'forte == "premier"')}
def comparer_cartes(c1, c2)
    if c1[0] == c2[0]: return None, "nul"
    return (c1, "premier") if ORDRE.index(c1[0]) > ORDRE.index(c2[0]) else (c2, "second")`.replace(
      /def comparer_cartes\(c1, c2\):[^]*?(?=def bataille)/,
      '',
    ),
    'comparer_cartes bataille',
  ],
  'piles that bataille cannot see': [
    `${plain.replace('    global jeu1, jeu2\n', '')}\njeu1, jeu2 = genere_jeux()`,
    'partie',
  ],
  'names asked for, and a pause at each trick': [
    `nom1 = input("Nom ? ")\nnom2 = input("Nom ? ")\n${plain.replaceAll('"joueur 1"', 'nom1').replaceAll('"joueur 2"', 'nom2').replace('        forte =', '        input("Entrée")\n        forte =')}`,
    '',
  ],
  'tens written 10, and Cœur': [
    plain.replace('"789DJQKA"', '"7 8 9 10 V D R A".split()').replace('Coeur', 'Cœur'),
    '?',
  ],
  'piles as parameters': [
    plain.replaceAll(
      'bataille(carte1, carte2, sommet1, sommet2)',
      'bataille(jeu1, jeu2, carte1, carte2, sommet1, sommet2)',
    ),
    '?',
  ],
  'a syntax error that hides a tuple with a flag': [
    weaker.replace('def comparer_cartes(c1, c2):', 'def comparer_cartes(c1, c2)'),
    'comparer_cartes',
  ],
  'a syntax error that hides a word for a tie': [
    plain
      .replace('return None', 'return "nul"')
      .replaceAll('is None', '== "nul"')
      .replace('c1[0] == c2[0]', 'c1[0] = c2[0]'),
    'comparer_cartes',
  ],
  'every helper of Run 1 wrong': [
    numbered
      .replace('range(16)', 'range(15)')
      .replace('carte, sommet - 1', 'carte, sommet')
      .replace('jeu[:31]', 'jeu[1:]')
      .replace('"7", "8", "9", "D", "J", "Q", "K", "A"', '"7", "8", "9", "D", "J", "K", "Q", "A"'),
    'genere_jeux jouer_carte inserer_carte comparer_cartes',
  ],
  'the loser named': [plain.replace('if sommet2 == -1', 'if sommet1 == -1'), 'partie'],
  'the cards of a bataille always go to player 1': [
    plain.replace(WAR, `${WAR}\n            gagnant = "joueur 1"`),
    'partie',
  ],
  'a game that stops at one card': [
    plain.replaceAll('>= 0', '> 0').replace('sommet2 == -1', 'sommet2 <= 0'),
    'partie',
  ],
  'a winner drawn by lot': [
    `${plain}\nimport random\ndef partie():\n    return random.choice(["Vous", "Lui"])`,
    'partie',
  ],
  'a bataille that inserts the cards': [
    plain.replace(
      '    return sommet1, sommet2, posees',
      '    for c in posees:\n        inserer_carte(jeu1, c, 20)\n    return sommet1, sommet2, posees',
    ),
    'bataille',
  ],
  'no shuffle': [plain.replace('    shuffle(jeu_complet)\n', ''), 'genere_jeux ?'],
  'an array that grows': [weaker.replace('    jeu.pop()\n', ''), 'inserer_carte ?'],
};

test.each(Object.entries(COPIES))('%s', async (name, [source, verdict]) => {
  const { copies } = await grade(bataille, [{ name, files: { 'b.py': source } }]);
  const [{ tasks, review }] = copies;
  const failed = tasks.filter(({ status }) => status !== 'passed').map(({ id }) => id);
  expect([...failed, ...(review ? ['?'] : [])].join(' ')).toBe(verdict);
});

test('at Run 2, partie rightly loses tied cards', async () => {
  const { copies } = await grade(bataille, [{ name: 'a', files: { 'b.py': unwritten(run2) } }], {
    stage: 2,
  });
  expect(copies[0]).toMatchObject({ mark: 20, review: false });
});
