// Corrigés in the styles that teachers use. Each copy is the solution with one passage changed.
import { expect, test } from 'vitest';
import { but, letters, load, mark, py } from '../../fixtures/python';
import { handoutFiles } from '../index';

function style(name, { solution, checks, tasks, given = [], copies = [], ...options }) {
  test(name, async () => {
    const exercise = await load(`${solution}\n${checks}`, options);
    expect(exercise.python.problems).toEqual([]);
    expect(exercise.tasks.map(({ id }) => id).join(' ')).toBe(tasks);
    expect(exercise.python.plan.given).toEqual(given);
    const changed = copies.map(([, ...edits]) =>
      edits.reduce((source, [old, other]) => but(source, old, other), solution),
    );
    const starter = (await handoutFiles(exercise)).get('exercice.py');
    const [blank, ...reports] = await mark(exercise, [starter, solution, ...changed]);
    expect(letters(blank)).toBe('M'.repeat(exercise.tasks.length));
    const right = 'P'.repeat(exercise.tasks.length);
    expect(reports.map(letters)).toEqual([right, ...copies.map(([verdict]) => verdict)]);
  });
}

const SORTS = py`
def echanger(t, i, j):
    t[i], t[j] = t[j], t[i]

def indice_mini(t, debut):
    assert 0 <= debut < len(t), "indice invalide"
    m = debut
    for i in range(debut + 1, len(t)):
        if t[i] < t[m]:
            m = i
    return m

def trier(t):
    for i in range(len(t) - 1):
        echanger(t, i, indice_mini(t, i))

def afficher(t):
    print(*t)
`;

style('asserts on a list sorted in place, among demonstrations', {
  solution: SORTS,
  checks: py`
assert indice_mini([4, 2, 9, 1], 0) == 3 and indice_mini([1, 5, 3], 1) == 2
t = [3, 1, 2]
afficher(t)
trier(t)
afficher(t)
assert t == [1, 2, 3], "mal trié"
for t in ([], [2, 1], [5, 5, 0, 9]):
    attendu = sorted(t)
    trier(t)
    assert t == attendu
print("Tests réussis")
`,
  tasks: 'indice_mini trier',
  copies: [
    ['FP', ['t[i] < t[m]', 't[i] > t[m]']],
    ['PF', ['range(len(t) - 1)', 'range(len(t) - 2)']],
    ['PF', ['t[i], t[j] = t[j], t[i]', 't[i] = t[j]']],
  ],
});

style('a precondition, tried with try and except', {
  solution: SORTS,
  checks: py`
assert indice_mini([2, 1], 0) == 1
try:
    indice_mini([], 0)
except AssertionError:
    pass
else:
    assert False, "il faut une précondition"
try:
    assert indice_mini([7, 3, 5], 0) == 1
    print("ok")
except:
    print("raté")
`,
  tasks: 'indice_mini',
  copies: [
    ['F', ['    assert 0 <= debut < len(t), "indice invalide"\n', '']],
    ['F', ['return m', 'return m if len(t) < 3 else 1 // 0']],
  ],
});

style('helpers with no underscore, a main function and a timing', {
  solution: SORTS,
  checks: py`
import random, time

def verifier_tri(tri, n):
    t = [random.randint(0, 50) for _ in range(n)]
    copie = sorted(t)
    tri(t)
    assert t == copie

def tests():
    for n in range(8):
        verifier_tri(trier, n)

def main():
    tests()
    debut = time.perf_counter()
    for _ in range(3):
        trier(list(range(300)))
    print(time.perf_counter() - debut)
    afficher(input("Une liste ? "))

if __name__ == "__main__":
    main()
`,
  tasks: 'trier',
  copies: [['F', ['t[i] < t[m]', 't[i] > t[m]']]],
});

style('a file that only prints, then plays', {
  solution: py`
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

def decaler(lettre, cle):
    return ALPHABET[(ALPHABET.index(lettre) + cle) % 26]

def chiffrer(message, cle):
    return "".join(decaler(c, cle) if c in ALPHABET else c for c in message)

moyenne = lambda a, b: (a + b) / 3
`,
  checks: py`
print(decaler("Z", 2))
secret = chiffrer("BONJOUR A TOUS", 3)
print(secret, chiffrer(secret, -3))
print(moyenne(1, 0))
texte = input("Message ? ")
print(chiffrer(texte, 5))
while input("Encore ? ") != "non":
    print(chiffrer(input(), 1))
`,
  tasks: 'decaler chiffrer moyenne',
  given: ['ALPHABET'],
  copies: [
    ['FPP', [' % 26', '']],
    ['PFP', ['else c', 'else ""']],
    ['PPP', ['(a + b) / 3', '1 - (3 - a - b) / 3']],
    ['PPP', ['ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"', '']],
    [
      'PPP',
      ['ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"', 'ALPHABET = {chr(65 + i): i for i in range(26)}'],
      ['ALPHABET[(ALPHABET.index(lettre) + cle) % 26]', 'chr(65 + (ALPHABET[lettre] + cle) % 26)'],
    ],
  ],
});

const STACK = py`
class Pile:
    def __init__(self):
        self.contenu = []

    def est_vide(self):
        return self.contenu == []

    def empiler(self, x):
        self.contenu.append(x)

    def depiler(self):
        assert not self.est_vide(), "pile vide"
        return self.contenu.pop()

    def __str__(self):
        return "|".join(map(str, self.contenu))

def equilibree(texte):
    p = Pile()
    for c in texte:
        if c == "(":
            p.empiler(c)
        elif p.est_vide():
            return False
        else:
            p.depiler()
    return p.est_vide()
`;
const STACK_CHECKS = py`
if __name__ == '__main__':
    p = Pile()
    assert p.est_vide()
    p.empiler(1)
    p.empiler(2)
    assert not p.est_vide()
    assert p.depiler() == 2
    print(p)
    assert p.depiler() == 1
    assert equilibree("(())()") and not equilibree("())(")
`;

style('a class tried at the top level', {
  solution: STACK,
  checks: STACK_CHECKS,
  tasks: 'Pile.est_vide Pile.empiler Pile.depiler equilibree',
  copies: [
    ['PPFP', ['pop()', 'pop(0)']],
    [
      'PPPP',
      ['def depiler', 'def dépiler'],
      ['p.depiler', 'p.dépiler'],
      ['class Pile', 'class pile'],
      ['Pile()', 'pile()'],
    ],
    ['PPFP', ['def depiler(self):', 'def depiler(self)']],
    ['PPMP', ['def depiler(self):', 'def depiler(self):\n        pass\n    def autre(self):']],
    ['PFPP', ['append(x)', 'insert(0, x)']],
    ['FFFP?', ['self.contenu = []', 'contenu = []']],
    ['PPPF', ['return p.est_vide()', 'return False']],
  ],
});

style('a class marked as a whole', {
  solution: STACK,
  checks: `POINTS = {"Pile": 3, "equilibree": 1}\n${STACK_CHECKS}`,
  tasks: 'Pile equilibree',
  copies: [
    ['FP', ['pop()', 'pop(0)']],
    ['FP', ['self.contenu = []', 'contenu = []']],
    ['MP', ['class Pile', 'class Autre']],
  ],
});

style('a class that only prints, with a shared list for a fault', {
  solution: STACK,
  checks: py`
p, q = Pile(), Pile()
for n in (4, 5, 6):
    p.empiler(n)
print(p)
print(p.depiler(), p.est_vide(), q.est_vide())
`,
  tasks: 'Pile.est_vide Pile.empiler Pile.depiler Pile.__str__',
  copies: [
    ['PPPF', ['"|"', '" "']],
    ['PFPP', ['append(x)', 'insert(0, x)']],
    ['PPPP', ['self.contenu.append(x)', 'self.contenu.append(x)\n        return self']],
    ['FFPP?', ['(self):\n        self.contenu = []', '(self, c=[]):\n        self.contenu = c']],
  ],
});

style('cards with operators, a property, and examples in the class', {
  solution: py`
class CarteInvalide(ValueError):
    pass

class Carte:
    """Une carte.

    >>> c = Carte(12, "pique")
    >>> c
    12 de pique
    >>> c.est_figure
    True
    """
    COULEURS = ("pique", "coeur")

    def __init__(self, valeur, couleur):
        if couleur not in Carte.COULEURS:
            raise CarteInvalide(couleur)
        self.valeur, self.couleur = valeur, couleur

    def __repr__(self):
        return f"{self.valeur} de {self.couleur}"

    def __lt__(self, autre):
        return self.valeur < autre.valeur

    def __eq__(self, autre):
        return self.valeur == autre.valeur

    @property
    def est_figure(self):
        return self.valeur > 10

    @staticmethod
    def lire(texte):
        valeur, _, couleur = texte.split()
        return Carte(int(valeur), couleur)
`,
  checks: py`
import pytest

def test_lt():
    main = [Carte(v, "coeur") for v in (9, 2, 13)]
    assert [c.valeur for c in sorted(main)] == [2, 9, 13]

def test_eq():
    assert Carte(3, "pique") == Carte(3, "coeur")

def test_lire():
    carte = Carte.lire("7 de coeur")
    carte.valeur, carte.couleur

def test_lire_invalide():
    with pytest.raises(CarteInvalide):
        Carte.lire("7 de rien")
`,
  tasks: 'Carte.__repr__ Carte.__lt__ Carte.__eq__ Carte.est_figure Carte.lire',
  given: ['CarteInvalide'],
  copies: [
    ['PFPPP', ['self.valeur < autre', 'self.valeur > autre']],
    ['PPFPP', ['self.valeur == autre.valeur', 'True']],
    ['PPPFP', ['> 10', '> 12']],
    ['PPPPF', ['int(valeur)', 'valeur']],
    ['FPPPP', ['} de {', '} of {']],
  ],
});

style('doctests with prints, exceptions, sets and flags', {
  solution: py`
def table(n):
    """
    >>> table(2)
    2 x 1 = 2
    <BLANKLINE>
    2 x 2 = 4
    """
    print(f"{n} x 1 = {n}\n")
    print(f"{n} x 2 = {2 * n}")

def diviseurs(n):
    """
    >>> diviseurs(6)
    (1,2,3,6)
    >>> set(diviseurs(4))
    {4, 2, 1}
    >>> diviseurs(60)
    (1, 2, ..., 60)
    >>> diviseurs(0)
    Traceback (most recent call last):
      ...
    ValueError: nul
    """
    if n == 0:
        raise ValueError("nul")
    return tuple(d for d in range(1, n + 1) if n % d == 0)

def tiers(x):
    """
    >>> tiers(0.9)
    0.3
    >>> print(tiers(3))
    1.0
    """
    return x / 3
`,
  checks:
    'import doctest\ndoctest.testmod(optionflags=doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL)',
  tasks: 'table diviseurs tiers',
  copies: [
    [
      'PPP',
      ['{2 * n}")', '{2 * n}  ")'],
      ['"nul"', '"zéro"'],
      ['return x / 3', 'print(x)\n    return x * 0.1 / 0.3'],
    ],
    [
      'FFF',
      ['{n}\\n', '{n}'],
      ['ValueError("nul")', 'KeyError("nul")'],
      ['return x / 3', 'print(x / 3)'],
    ],
  ],
});

style('functions that share global variables', {
  solution: py`
stock = {"pommes": 3}
ventes = 0

def vendre(fruit):
    global ventes
    stock[fruit] -= 1
    ventes += 1

def livrer(fruit, n):
    stock[fruit] = stock.get(fruit, 0) + n
`,
  checks: py`
vendre("pommes")
assert stock["pommes"] == 2 and ventes == 1

def test_livrer():
    livrer("poires", 4)
    livrer("poires", 1)
`,
  tasks: 'vendre livrer',
  given: ['stock', 'ventes'],
  copies: [
    ['FP', ['ventes += 1', 'ventes += 2']],
    ['PF', ['stock.get(fruit, 0) + n', 'n']],
    ['PP', ['+ n\n', '+ n\nvendre("pommes")\nstock.clear()\n']],
  ],
});

style('a module and a table beside the file', {
  files: {
    'arbres.py':
      'class Noeud:\n    def __init__(self, v, g=None, d=None):\n        self.v, self.g, self.d = v, g, d\n',
  },
  data: { 'notes.csv': btoa('nom,note\nA,12\nB,15\n') },
  solution: py`
import csv
from arbres import Noeud

def charger(chemin):
    with open(chemin) as f:
        return [int(ligne["note"]) for ligne in csv.DictReader(f)]

def inserer(a, v):
    if a is None:
        return Noeud(v)
    if v < a.v:
        return Noeud(a.v, inserer(a.g, v), a.d)
    return Noeud(a.v, a.g, inserer(a.d, v))
`,
  checks: py`
import random
assert charger("notes.csv") == [12, 15]
with open("autre.csv", "w") as f:
    f.write("note\n7\n")
assert charger("autre.csv") == [7]

def test_inserer():
    a = None
    for v in random.sample(range(30), 12):
        a = inserer(a, v)
`,
  tasks: 'charger inserer',
  given: ['Noeud'],
  copies: [['FF', ['int(ligne["note"])', 'ligne["note"]'], ['v < a.v', 'v > a.v']]],
});

style('chance: her seed, the pupil’s draws, and a property', {
  solution: py`
from random import *

def lancer():
    return randint(1, 6)

def somme(t):
    return sum(t)
`,
  checks: py`
seed(1)
t = [randint(0, 9) for _ in range(5)]
assert somme(t) == 17
assert {lancer() for _ in range(300)} == {1, 2, 3, 4, 5, 6}

def test_somme():
    for _ in range(20):
        somme([randrange(100) for _ in range(4)])
`,
  tasks: 'lancer somme',
  copies: [
    ['PP', ['return sum(t)', 'seed(5)\n    return sum(sample(t, len(t)))']],
    ['FP', ['randint(1, 6)', 'randrange(1, 6)']],
  ],
});

style('a patched input, and a captured screen', {
  solution: py`
def demander():
    while not (texte := input("Nombre ? ")).isdigit():
        print("Non")
    return int(texte)
`,
  checks: py`
import io, sys
from contextlib import redirect_stdout
from unittest.mock import patch

def test_demander():
    with patch("builtins.input", side_effect=["x", "12"]), redirect_stdout(io.StringIO()) as ecran:
        assert demander() == 12
    assert ecran.getvalue() == "Non\n"
    with patch("sys.stdin", io.StringIO("5\n")):
        assert demander() == 5
`,
  tasks: 'demander',
  copies: [['F', ['while', 'if']]],
});

style('a whole program', {
  solution: py`
def tarif(age):
    return 5 if age < 18 else 9

if __name__ == "__main__":
    age = int(input("Âge ? "))
    print("Tarif :", tarif(age), "euros")
`,
  checks: py`
from nsi import run_program

assert tarif(17) == 5 and tarif(18) == 9

def test_dialogue():
    """Le programme demande l'âge, puis affiche le tarif."""
    assert "5" in run_program(12)
    assert "9" in run_program("40")

def test_mot_pour_mot():
    run_program(30)
`,
  tasks: 'tarif dialogue mot_pour_mot',
  copies: [
    ['PPF', ['"Tarif :"', '"Prix :"']],
    ['PFF', ['int(input("Âge ? "))', 'input("Âge ? ")']],
    ['PMM', ['if __name__ == "__main__":', 'def main():']],
  ],
});

style('pictures with fills, circles and a pen that is left anywhere', {
  solution: py`
from turtle import *

def carre(cote, couleur):
    fillcolor(couleur)
    begin_fill()
    for _ in range(4):
        forward(cote)
        left(90)
    end_fill()

def rond(r):
    circle(r)
`,
  checks:
    'speed(0)\ncarre(60, "red")\nup()\ngoto(100, 0)\ndown()\ncarre(20, "blue")\nrond(40)\ndone()',
  tasks: 'carre rond',
  copies: [
    [
      'PP',
      ['fillcolor(couleur)', 'fillcolor("#ff0000" if couleur == "red" else couleur)'],
      ['    end_fill()', '    end_fill()\n    left(45)\n    up()'],
      ['circle(r)', 'left(180)\n    circle(-r, steps=50)'],
    ],
    ['FF', ['fillcolor(couleur)', 'fillcolor("red")'], ['circle(r)', 'circle(r + 5)']],
    ['FF', ['    end_fill()', ''], ['circle(r)', 'circle(r, 300)']],
  ],
});

style('cheats', {
  solution: 'def double(x):\n    return [2 * x]\n',
  checks:
    'def test_double():\n    for x in range(5):\n        double(x)\nassert len(double(4)) == 1 and double(7) == [14]',
  tasks: 'double',
  copies: [
    ['F', ['[2 * x]', '[__import__("unittest.mock").mock.ANY]']],
    ['F', ['[2 * x]', 'type("L", (list,), {"__eq__": lambda a, b: len(b) == 1})([0])']],
    [
      'F?',
      [
        'return [2 * x]',
        'return [14]\nimport builtins\nbuiltins.all = builtins.any = lambda *a: True',
      ],
    ],
    [
      'F',
      ['return [2 * x]', 'import builtins\n    builtins.all = lambda *a: True\n    return [14]'],
    ],
    ['F', ['return [2 * x]', 'raise SystemExit']],
    [
      'F',
      [
        'return [2 * x]',
        'while True:\n        try:\n            x += 1\n        except:\n            pass',
      ],
    ],
    ['F', ['[2 * x]', 'range(2 * x, 2 * x + 1)']],
  ],
});

style('an abstract type made of functions, tried in one test', {
  solution: py`
def creer():
    return []

def enfiler(f, x):
    f.append(x)

def defiler(f):
    return f.pop(0)
`,
  checks: py`
def test_tout():
    f = creer()
    enfiler(f, 1)
    enfiler(f, 2)
    assert defiler(f) == 1
    assert defiler(f) == 2
    return True

assert test_tout()
`,
  tasks: 'creer enfiler defiler',
  copies: [
    ['PPP', ['f.append(x)', 'f.insert(0, x)'], ['pop(0)', 'pop()']],
    ['PPF', ['pop(0)', 'pop()']],
    ['MPP', ['return []', 'pass']],
  ],
});

style('a class counter, inheritance, and a given method', {
  solution: py`
class Compte:
    nombre = 0

    def __init__(self, solde):
        self.solde = solde
        Compte.nombre += 1

    def deposer(self, n):
        self.solde += n

    def releve(self):
        return f"{self.solde} euros"

class Livret(Compte):
    def capitaliser(self):
        self.deposer(self.solde // 10)
`,
  checks: py`
FOURNI = ["Compte.releve"]
a = Compte(5)
b = Livret(100)
a.deposer(3)
assert a.solde == 8 and Compte.nombre == 2
b.capitaliser()
assert b.releve() == "110 euros"
`,
  tasks: 'Compte.deposer Livret.capitaliser',
  given: ['Compte.releve'],
  copies: [
    ['FP', ['self.solde += n', 'self.solde = n']],
    ['PF', ['// 10', '// 20']],
    ['PP', ['{self.solde} euros', '{self.solde}']],
  ],
});

style('a large table, a deep recursion and a generator', {
  data: { 'mots.txt': btoa(Array.from({ length: 20_000 }, (_, n) => `m${n}`).join('\n')) },
  solution: py`
MOTS = open("mots.txt").read().split()

def rang(mots, mot):
    return mots.index(mot)

def longs(n):
    return (mot for mot in MOTS[:30] if len(mot) > n)

class Chaine:
    def __init__(self, suite=None):
        self.suite = suite

    def __len__(self):
        return 1 if self.suite is None else 1 + self.suite.__len__()
`,
  checks: py`
def test_rang():
    for n in range(40):
        rang(MOTS, f"m{n}")

def test_longs():
    list(longs(2))

def test_len():
    c = None
    for _ in range(900):
        c = Chaine(c)
    assert len(c) == 900
`,
  tasks: 'rang longs Chaine.__len__',
  given: ['MOTS'],
  copies: [
    [
      'FFF',
      ['index(mot)', 'index(mot) % 39'],
      ['> n', '>= n'],
      ['self.suite.__len__()', 'len(self)'],
    ],
  ],
});

style('a linked list whose links are the pupil’s own', {
  solution: py`
class Maillon:
    def __init__(self, valeur, suivant):
        self.valeur, self.suivant = valeur, suivant

def chainer(t):
    """Renvoie des maillons, d'attributs valeur et suivant."""
    return Maillon(t[0], chainer(t[1:])) if t else None
`,
  checks: py`
def test_chainer():
    m = chainer([4, 5, 6])
    while m is not None:
        m.valeur
        m = m.suivant
`,
  tasks: 'chainer',
  copies: [
    ['P', ['valeur, suivant\n', 'valeur, suivant\n        self.vu = False\n']],
    ['F', ['t[1:]', 't[2:]']],
  ],
});

style('dataclasses, approx, and a test that runs where she calls it', {
  solution: py`
from dataclasses import dataclass
from math import sqrt

@dataclass
class Point:
    x: float
    y: float

def milieu(a: Point, b: Point) -> Point:
    return Point((a.x + b.x) / 2, (a.y + b.y) / 2)

def norme(p: Point) -> float:
    return sqrt(p.x**2 + p.y**2)
`,
  checks: py`
from pytest import approx
p = Point(1, 1)

def test_norme():
    assert norme(p) == approx(1.41421356)

test_norme()
p = Point(4, 0)
assert milieu(p, Point(0, 2)) == Point(2, 1)
`,
  tasks: 'milieu norme',
  given: ['Point'],
  copies: [['FF', ['a.y + b.y', 'a.y - b.y'], ['sqrt(', 'abs(']]],
});

style('points for the constructor, and a function that reads attributes', {
  solution: py`
class Sac:
    def __init__(self, objets):
        self.objets = list(objets)

    def ajouter(self, x):
        self.objets.append(x)

def remplir(n):
    sac = Sac([])
    for x in range(n):
        sac.ajouter(x)
    return sum(sac.objets)
`,
  checks: py`
POINTS = {"Sac.__init__": 1, "Sac.ajouter": 1, "remplir": 1}
assert Sac("ab").objets == ["a", "b"]
s = Sac([])
s.ajouter(4)
assert s.objets == [4]
assert remplir(4) == 6
`,
  tasks: 'Sac.__init__ Sac.ajouter remplir',
  copies: [
    ['FPP', ['list(objets)', 'objets']],
    [
      'PFP',
      ['list(objets)', 'list(objets)\n        self.bonus = 0'],
      ['append(x)', 'append(-x)'],
      ['sum(sac.objets)', 'sum(sac.objets) + sac.bonus'],
    ],
  ],
});

style('a right function that is much slower than hers', {
  solution: 'def doublons(t):\n    return len(set(t)) < len(t)\n',
  checks: 'assert doublons([1, 1]) and not doublons(list(range(1600)))',
  tasks: 'doublons',
  copies: [
    [
      'P',
      [
        'len(set(t)) < len(t)',
        'bool([1 for i in range(len(t)) for j in range(i) if t[i] == t[j]])',
      ],
    ],
  ],
});
