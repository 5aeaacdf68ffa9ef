import { py, style } from '../../../../fixtures/python';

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
  byHand: 'equilibree',
  copies: [
    ['PPPF', ['"|"', '" "']],
    ['PFPP', ['append(x)', 'insert(0, x)']],
    ['PPPP', ['self.contenu.append(x)', 'self.contenu.append(x)\n        return self']],
    ['FFPP?', ['(self):\n        self.contenu = []', '(self, c=[]):\n        self.contenu = c']],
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

const TRIALS = '\nTicket().historique()\nTicket().historique()\n';

style('a counter and a default list, which the pupil’s own trials have used', {
  solution: py`
class Ticket:
    emis = 0

    def __init__(self):
        Ticket.emis += 1
        self.rang = Ticket.emis

    def numero(self):
        return self.rang

    def historique(self, vus=[]):
        vus.append("vu")
        return vus
`,
  checks: py`
assert [Ticket().numero(), Ticket().numero()] == [1, 2]
assert Ticket().historique() == ["vu"]
`,
  tasks: 'Ticket.numero Ticket.historique',
  copies: [
    ['PP', ['return vus\n', `return vus${TRIALS}`]],
    ['FP', ['emis = 0', 'emis = 1'], ['return vus\n', `return vus${TRIALS}`]],
    ['PP', ['emis = 0', 'emis = 7'], ['return vus\n', 'return vus\nTicket.emis = 0']],
  ],
});
