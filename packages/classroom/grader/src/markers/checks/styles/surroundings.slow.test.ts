import { py, style } from '../../../../fixtures/python';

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
