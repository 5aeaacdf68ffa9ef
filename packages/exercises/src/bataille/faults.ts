import { fault } from '../fault';

/** `bataille`, laying `cards` cards each at each tie, for as long as `loop` says. */
const tie = (loop: string, cards: number, first: string): string => `
def bataille(carte1, carte2, sommet1, sommet2):
    posees = ${first}
    ${loop} comparer_cartes(carte1, carte2) is None:
        for _ in range(${cards}):
            carte1, sommet1 = jouer_carte(jeu1, sommet1)
            carte2, sommet2 = jouer_carte(jeu2, sommet2)
            posees += [carte1, carte2]
    gagnant = "joueur 1" if comparer_cartes(carte1, carte2) == carte1 else "joueur 2"
    return sommet1, sommet2, posees, gagnant`;

export const faults = [
  fault(
    'cards-lost-or-duplicated',
    `
def genere_jeux():
    shuffle(jeu_complet)
    return jeu_complet[:16] + [None] * 16, jeu_complet[15:31] + [None] * 16`,
  ),
  fault(
    'state-kept',
    `
def genere_jeux():
    shuffle(jeu_complet)
    return [[jeu_complet.pop() for _ in range(16)] + [None] * 16 for _ in range(2)]`,
  ),
  fault(
    'global-for-parameter',
    `
jeu1, jeu2 = genere_jeux()
def jouer_carte(jeu, sommet):
    carte, jeu1[sommet] = jeu1[sommet], None
    return carte, sommet - 1`,
  ),
  fault(
    'cards-lost-or-duplicated',
    `
def inserer_carte(jeu, carte, sommet):
    for i in range(sommet + 1):
        jeu[i + 1] = jeu[i]
    jeu[0] = carte
    return sommet + 1`,
  ),
  fault(
    'ranks-as-strings',
    `
def comparer_cartes(c1, c2):
    return None if c1[0] == c2[0] else max(c1, c2)`,
  ),
  fault(
    'ace-low',
    `
def comparer_cartes(c1, c2):
    return None if c1[0] == c2[0] else max(c1, c2, key=lambda carte: "A789DJQK".index(carte[0]))`,
  ),
  fault(
    'tie-missed',
    `
def comparer_cartes(c1, c2):
    return c1 if ORDRE.index(c1[0]) > ORDRE.index(c2[0]) else c2`,
  ),
  fault(
    'print-instead-of-return',
    `
def comparer_cartes(c1, c2):
    print(max(c1, c2, key=lambda carte: ORDRE.index(carte[0])))`,
  ),
  fault('second-tie-missed', tie('if', 2, '[carte1, carte2]')),
  fault('no-face-down-card', tie('while', 1, '[carte1, carte2]')),
  fault('cards-lost-or-duplicated', tie('while', 2, '[]')),
  fault(
    'cards-lost-or-duplicated',
    `
def partie():
    jeux, sommets = genere_jeux(), [15, 15]
    while min(sommets) >= 0:
        carte1, sommets[0] = jouer_carte(jeux[0], sommets[0])
        carte2, sommets[1] = jouer_carte(jeux[1], sommets[1])
        forte = comparer_cartes(carte1, carte2)
        if forte is not None:
            j = 0 if forte == carte1 else 1
            sommets[j] = inserer_carte(jeux[j], forte, sommets[j])
    return "joueur 1" if sommets[0] >= 0 else "joueur 2"`,
  ),
  { task: 'partie', source: '\ndef partie():\n    return "joueur 1"' },
];
