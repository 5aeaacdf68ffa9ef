# Right in another style: sets, Kruskal's mazes, and a recursive search that may take a long way.
from random import shuffle


def avancer(x, y, d):
    return [x + (d == "droite") - (d == "gauche"), y + (d == "haut") - (d == "bas")]


def directions_possibles(x, y, l, h, vues):
    dedans = {"haut": y < h - 1, "bas": y > 0, "droite": x < l - 1, "gauche": x > 0}
    return [d for d in dedans if dedans[d] and tuple(avancer(x, y, d)) not in set(vues)]


def sans_boucle(l, h, murs):
    zones = {(x, y): {(x, y)} for x in range(l) for y in range(h)}
    gardes = []
    for a, b in murs:
        if b in zones and b not in zones[a]:
            gardes.append([list(a), list(b)])
            zone = zones[a] | zones[b]
            zones.update(dict.fromkeys(zone, zone))
    return gardes


def genere_labyrinthe(l, h):
    murs = [((x, y), v) for x in range(l) for y in range(h) for v in ((x + 1, y), (x, y + 1))]
    shuffle(murs)
    return sans_boucle(l, h, murs)


def est_parfait(l, h, passages):
    return len(sans_boucle(l, h, passages)) == len(passages) == l * h - 1


def trouve_chemin(passages, ici, but, avant=()):
    if ici == but:
        return avant + (ici,)
    for a, b in passages + [(b, a) for a, b in passages]:
        if a == ici and b not in avant:
            chemin = trouve_chemin(passages, b, but, avant + (ici,))
            if chemin:
                return chemin
