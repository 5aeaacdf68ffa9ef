import { py, style } from '../../../../fixtures/python';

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
  byHand: 'afficher',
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
  byHand: 'trier afficher',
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
  byHand: 'afficher',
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

style('dictionaries and sets, filled in another order', {
  solution: py`
def lettres(mot):
    """
    >>> lettres("oui")
    {'o': 1, 'u': 1, 'i': 1}
    """
    return {c: mot.count(c) for c in mot}

def parents(chemin):
    return dict(zip(chemin, [None, *chemin]))

def cases(n):
    return {(c, k) for c in "ab" for k in [None, *range(n)]}
`,
  checks: py`
def test_parents():
    parents([3, 1, 2])

def test_cases():
    cases(3)
`,
  tasks: 'lettres parents cases',
  copies: [
    [
      'PPP',
      ['for c in mot', 'for c in sorted(mot)'],
      ['zip(chemin, [None, *chemin])', 'sorted(zip(chemin, [None, *chemin]))'],
      ['in "ab"', 'in "ba"'],
    ],
    ['FFF', ['mot.count(c)', 'c'], ['[None, *chemin]', '[0, *chemin]'], ['"ab"', '"ac"']],
  ],
});
