// Copies that are right on the pupil's machine, and their wrong twins.
import { grade } from '@nsi/grader';
import { describe, expect, test } from 'vitest';
import { bataille, binaryClock, connect4, mastermind, street } from './index';

/** Each row has a copy, then the tasks that it fails, and `?` if it is flagged. */
function marks(exercise, rows) {
  test.each(Object.entries(rows))('%s', async (name, [source, verdict, note]) => {
    const copy = { name, files: { 'copie.py': source } };
    const [{ tasks, review, notes }] = (await grade(exercise, [copy], { locale: 'en' })).copies;
    const failed = tasks.filter(({ status }) => status === 'failed').map(({ id }) => id);
    expect([...failed, ...(review ? ['?'] : [])].join(' '), notes.join('\n')).toBe(verdict);
    if (note !== undefined) expect(notes.join('\n')).toMatch(note);
  });
}

describe('connect4', () => {
  const [plain] = connect4.solutions;
  const sized = plain
    .replace('[0] * 7 for _ in range(6)', '[0] * C for _ in range(L)')
    .replace('range(5, -1', 'range(L - 1, -1')
    .replace('suite == 4', 'suite == N');
  const anyText = (head, empty = ' ') => `${head}
def genere_grille():
    return [[${JSON.stringify(empty)}] * 7 for _ in range(6)]
def affiche_grille(grille):
    os.system('cls' if os.name == 'nt' else 'clear')
    print(' 1 2 3 4 5 6 7')
    for ligne in grille:
        print('|' + '|'.join(ligne) + '|')
def est_jouable(grille, colonne):
    return ''.join(ligne[colonne] for ligne in grille).rfind(${JSON.stringify(empty)})
def alignement_ligne(grille, ligne, joueur):
    return joueur * 4 in ''.join(grille[ligne])
`;
  const renamed = plain
    .replaceAll('genere_grille', 'nouveau_plateau')
    .replaceAll('affiche_grille', 'montrer')
    .replaceAll('est_jouable', 'ligne_libre')
    .replaceAll('place_pion', 'jouer')
    .replace('alignement_ligne', 'horizontal')
    .replace('alignement_colonne', 'vertical')
    .replace('alignement_descendant', 'diag1')
    .replace('alignement_ascendant', 'diag2');
  marks(connect4, {
    'three sizes asked for': [
      `L = int(input("Nombre de lignes : "))\nC = int(input("Nombre de colonnes : "))\nN = int(input("Pions à aligner ? "))\n${sized}`,
      '',
      /“6” to “Nombre de lignes :”/,
    ],
    'sizes asked for by a helper that insists, in other words': [
      `def demande(texte):
    while True:
        print(texte)
        reponse = input()
        if reponse.isdigit() and 4 <= int(reponse) <= 12: return int(reponse)
C = demande("Largeur")
L = demande("Hauteur")
N = 4\n${sized}`,
      '',
    ],
    'a size that is only a default': [
      `L = int(input("Taille ? ") or 6)\nC = L + 1\nN = 4\n${sized}`,
      '',
    ],
    'two sizes in one answer': [
      `L, C = map(int, input("Lignes et colonnes : ").split())\nN = 4\n${sized}`,
      '',
    ],
    'a size asked for inside the function': [
      plain.replace('range(6)]', 'range(int(input("Combien de lignes ? ")))]'),
      '',
    ],
    'a mode that only the code names': [
      `L, C, N = 4, 5, 3\nif input("Mode ? ") == "normal": L, C, N = 6, 7, 4\n${sized}`,
      '',
    ],
    'a size chosen from a menu': [
      `mode = input("Grille : petite/classique ? ")\nif mode == "classique": L, C, N = 6, 7, 4\nelse: L, C, N = 4, 5, 3\n${sized}`,
      '',
    ],
    'a size asked for, and a real fault': [
      `L = int(input("Lignes ? "))\nC, N = 7, 4\n${sized.replace('range(L - 1, -1', 'range(L - 1, 0')}`,
      'est_jouable ?',
      /L depends on an answer/,
    ],
    'settings that a function stores in a dictionary': [
      `R = {}\ndef regler(): R["l"] = int(input("Lignes ? "))\nregler()\n${plain.replace('range(6)]', 'range(R["l"])]')}`,
      '',
    ],
    'a real fault, with constants set inside the game loop': [
      `${plain.replace('"xRJ"', 'SIGNES')}
while input("Jouer ? (o/n)") == "o":
    SIGNES = "xRR"
    colonne = int(input("Colonne ? "))`,
      'affiche_grille',
    ],
    'names asked for, and a real fault': [
      `nom = input("Ton nom ? ")\n${plain.replace('6 7")', '$&; print(nom)').replace('xRJ', 'xRR')}`,
      'affiche_grille',
    ],
    'builtins reused by the main program': [
      `${plain}\nrange = 3\nprint = "fin"`,
      '?',
      /until range/,
    ],
    'a helper’s name reused': [`${plain}\nfor quatre_de_suite in (0, 1): pass`, '?'],
    'a constant that is wrong from the start': [
      `L, C, N = 6, 7, 4\nN = 3\n${sized}`,
      connect4.tasks
        .slice(4)
        .map(({ id }) => id)
        .join(' '),
    ],
    'decoys all round the discs': [
      anyText(
        `import os\nMODE, FIN = 'ia', 'q'\nMENU = ['1', '2']\ndef suivant(j): return 'O' if j == 'X' else 'X'`,
      ),
      '',
    ],
    'discs that are only computed': [
      anyText(
        `import os\nPIONS = [chr(9679), chr(9675)]\ndef genere_pion(n): return PIONS[n]`,
        '.',
      ),
      '',
    ],
    'every function under another name': [renamed, '?', /(in its place[^]*){8}/],
    'a wrong function under another name': [
      plain.replaceAll('est_jouable', 'jouable').replace('range(5, -1', 'range(5, 0'),
      'place_pion',
      /^$/,
    ],
    'the starter’s stub left beside her own function': [
      `${plain.replaceAll('est_jouable', 'libre')}\ndef est_jouable(grille, colonne):\n    pass`,
      '?',
    ],
    'a broken helper, called with her own keywords and order': [
      plain
        .replace(
          'def est_jouable(grille, colonne):',
          'def est_jouable(colonne, grille):\n    return 9',
        )
        .replace('= est_jouable(grille, colonne)', '= est_jouable(colonne, grille=grille)'),
      'est_jouable ?',
    ],
    'a main loop that crashes at once': [
      `${plain}\ng = genere_grille()\nwhile True:\n    c = input("Colonne ? ")\n    place_pion(g, 1, c - 1)`,
      '',
      /crashes as it starts.*TypeError/,
    ],
    'a main loop that wants letters': [
      `${plain}\ng = genere_grille()\nwhile True:\n    place_pion(g, 1, "ABCDEFG".index(input("Colonne ? ")))`,
      '',
      /^$/,
    ],
    'a main program in a window': [
      `import tkinter\n${plain}\nl, h = tkinter.Tk().maxsize()`,
      '',
      /^$/,
    ],
  });
});

describe('bataille', () => {
  const compare = (head, value) =>
    `${head}\ndef comparer_cartes(c1, c2):\n    a, b = ${value('c1[0]')}, ${value('c2[0]')}\n    return None if a == b else c1 if a > b else c2\n`;
  marks(bataille, {
    'ranks in words': [
      compare(`R = "7 8 9 10 Valet Dame Roi As".split()`, (rank) => `R.index(${rank})`),
      '?',
    ],
    'ranks in one string': [compare('', (rank) => `"789TJQKA".index(${rank})`), '?'],
    'only the faces in a table': [
      compare(
        `F = {"V": 11, "D": 12, "R": 13, "A": 14}`,
        (rank) => `F.get(${rank}) or int(${rank})`,
      ),
      '?',
    ],
    'numbers beside words': [
      compare(`R = [7, 8, 9, 10, "valet", "dame", "roi", "as"]`, (rank) => `R.index(${rank})`),
      '?',
    ],
    'numbers, and a deal that crashes': [
      compare(
        `def genere_jeux():\n    return melange([(v, "Pique") for v in range(7, 15)])`,
        (rank) => rank,
      ),
      'genere_jeux ?',
    ],
    'other ranks, in the wrong order': [
      compare(`R = ["A", "7", "8", "9", "10", "V", "D", "R"]`, (rank) => `R.index(${rank})`),
      'comparer_cartes',
    ],
    'a real fault, in a game that waits for a key at each turn': [
      `${bataille.solutions[0].replace('posees += [carte1, carte2]', 'posees += [carte1]').replace('        forte = ', '        input("Entrée")\n$&')}
while input("Jouer ? (o/n)") == "o": partie()`,
      'bataille',
    ],
    'ranks compared as texts': [compare('', (rank) => rank), 'comparer_cartes'],
  });
});

describe('street', () => {
  const [plain] = street.solutions;
  const BOX = `from turtle import *
def boite(x, y, l, h, teinte="white"):
    up(); goto(x - l / 2, y); down(); fillcolor(teinte); begin_fill()
    for cote in (l, h, l, h): forward(cote); left(90)
    end_fill(); up()
`;
  const WINDOW = `
def fenetre(x, y):
    turtle.goto(x - 15, y + 20); turtle.pendown()
    for _ in range(4): turtle.forward(30); turtle.left(90)
    turtle.penup()
`;
  marks(street, {
    'a colour under an unusual name': [
      `${BOX}def porte(x, y, bois): boite(x, y, 30, 50, bois)`,
      '?',
    ],
    'a colour that is unpacked': [
      `${BOX}def porte(x, y, couleur):\n    colormode(255); r, v, b = couleur; boite(x, y, 30, 50, (r, v, b))`,
      '?',
    ],
    'one colour in place of r, v, b': [
      `${BOX}def etage(x, y_sol, niveau, couleur):
    boite(x, y_sol + 60 * niveau, 140, 60, couleur)
    for dx in (-42, 0, 42): boite(x + dx, y_sol + 60 * niveau + 20, 30, 30)`,
      '?',
    ],
    'an added width': [`${BOX}def porte(x, y, largeur): boite(x, y, largeur, 50)`, 'porte ?'],
    'one function of a whole street finds the pen up': [plain + WINDOW, '?', /pen starts up/],
    'nothing ever lifts the pen': [
      `import turtle${WINDOW.replace('turtle.penup()', '')}`,
      'fenetre',
    ],
  });
});

describe('stand-ins', () => {
  marks(binaryClock, {
    'a right caller of a helper that is still to write': [
      'def en_dcb(chiffre): return en_binaire(chiffre).zfill(4)',
      '',
    ],
    'a later function that is only written to be replaced': [
      'def en_binaire(n): return en_dcb(n).lstrip("0") or "0"\ndef en_dcb(chiffre): return "1"',
      'en_dcb ?',
    ],
    'the helper that calls what should call it': [
      'def en_binaire(n): return en_dcb(n).lstrip("0") or "0"\ndef en_dcb(chiffre): pass',
      'en_binaire ?',
    ],
  });
  marks(mastermind, {
    'a count taken from a later function, never written': [
      'def bien_places(secret, essai):\n    r = [[-1] * len(secret)]\n    feedback([list(essai), list(secret)], r, 0)\n    return r[0].count(0)',
      'bien_places ?',
    ],
  });
});
