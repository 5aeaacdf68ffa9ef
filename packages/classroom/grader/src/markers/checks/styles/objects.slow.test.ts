import { py, style } from '../../../../fixtures/python';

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

style('an enumeration and a named tuple, in sets and as keys', {
  solution: py`
from collections import namedtuple
from enum import Enum

Carte = namedtuple("Carte", "valeur teinte")

class Teinte(Enum):
    ROUGE = 1
    NOIR = 2

def rouges(main):
    return {carte: carte.valeur for carte in main if carte.teinte is Teinte.ROUGE}
`,
  checks: py`
def test_rouges():
    rouges([Carte(n, teinte) for n in (7, 8) for teinte in Teinte])
`,
  tasks: 'rouges',
  given: ['Teinte'],
  copies: [
    ['P', ['in main', 'in main[::-1]']],
    ['F', ['is Teinte.ROUGE', 'is Teinte.NOIR']],
  ],
});
