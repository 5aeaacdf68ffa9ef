// The test that a pupil can paste. It reads the drawing back from the window of Python's turtle.

const TRACES = `def traces():
    turtle.update()
    toile, liste = turtle.getcanvas(), []
    for n in toile.find_all():
        if toile.type(n) in ("line", "polygon") and toile.itemcget(n, "fill"):
            c = [round(nombre, 1) for nombre in toile.coords(n)]
            points = [(x, -y) for x, y in zip(c[::2], c[1::2])]
            epaisseur = float(toile.itemcget(n, "width")) if toile.type(n) == "line" else 0
            if epaisseur == 0 and points[1] == points[-1]:
                del points[0]
            liste.append((points, toile.itemcget(n, "fill"), epaisseur))
    return liste`;

const TOOLS = {
  cadres: `def cadres(l, h):
    coins = set()
    for points, _, epaisseur in traces():
        xs, ys = zip(*points)
        if epaisseur == 0:
            coins = {(x, y) for x, y in coins if not (min(xs) < x < max(xs) and min(ys) < y < max(ys))}
        coins.update(points)
    return [(x + l / 2, y) for x, y in coins if {(x + l, y), (x, y + h), (x + l, y + h)} <= coins]`,
  bandes: `def bandes():
    for points, _, e in traces():
        xs, ys = zip(*points)
        yield min(xs) - e / 2, max(xs) + e / 2, min(ys) - e / 2, max(ys) + e / 2`,
};

/** `check` may use `traces()`, `cadres(l, h)`, `bandes()`, and `dessine()` to draw again. */
export function assertionOf(call: string, setup: string, seed: number, check: string): string {
  const tools = Object.entries(TOOLS).filter(([name]) => check.includes(`${name}(`));
  const draw = `def dessine():
    for tortue in turtle.turtles():
        tortue.reset()
${setup.replace(/^(?=.)/gm, '    ')}
    ${call}
    return True`;
  return [
    // `import random` would hide the function that `from random import *` gave the copy.
    'import turtle\nfrom random import seed as graine',
    TRACES,
    ...tools.map(([, source]) => source),
    draw.replace(/\n+/g, '\n'),
    `graine(${seed})\ndessine()\nassert ${check}`,
  ].join('\n');
}
