# The rectangles and bands that a drawing shows, and how a judge asks for them.
def near(a, b):
    return abs(a - b) <= 0.6


def frame(shape):
    xs, ys = zip(*shape.points)
    return min(xs), max(xs), min(ys), max(ys)


class Scene:
    def __init__(self, drawing):
        self.shapes, self.edges, self.is_slanted = [], ([], []), False
        for shape in (shape for shape in drawing if shape.colour):
            left, right, bottom, top = frame(shape)
            if shape.kind == "fill" and {
                (left, top),
                (right, top),
                (left, bottom),
                (right, bottom),
            } <= set(shape.points):
                is_hidden = lambda g, d, b, h: left < g and d < right and bottom < b and h < top
                self.shapes = [old for old in self.shapes if not is_hidden(*old.frame)]
            shape.frame = left, right, bottom, top
            self.shapes.append(shape)
        for axis, edges in enumerate(self.edges):
            pieces = []
            for shape in self.shapes:
                for a, b in zip(shape.points, shape.points[1:] + shape.points[:1]):
                    if near(a[1 - axis], b[1 - axis]) and not near(a[axis], b[axis]):
                        pieces.append((round(a[1 - axis], 1), *sorted((a[axis], b[axis]))))
                    self.is_slanted |= (
                        shape.kind == "line" and not near(a[0], b[0]) and not near(a[1], b[1])
                    )
            for at, start, end in sorted(pieces):
                if edges and near(edges[-1][0], at) and edges[-1][1] <= start <= edges[-1][2] + 0.6:
                    edges[-1][2] = max(edges[-1][2], end)
                else:
                    edges.append([at, start, end])

    def has(self, axis, at, start, end):
        return any(
            near(a, at) and s <= start + 0.6 and e >= end - 0.6 for a, s, e in self.edges[axis]
        )

    def is_box(self, x, y, width, height):
        left, right = x - width / 2, x + width / 2
        return all(self.has(1, at, y, y + height) for at in (left, right)) and all(
            self.has(0, at, left, right) for at in (y, y + height)
        )

    def boxes(self, width, height, left, right, lowest, highest):
        "The middles of the rectangles of one size, from left to right, without overlap."
        found, ys = [], {y for y, _, _ in self.edges[0] if lowest - 0.6 <= y <= highest + 0.6}
        for x in sorted(
            {
                at + width / 2
                for at, _, top in self.edges[1]
                if left - 0.6 <= at <= right - width + 0.6
            }
        ):
            if not (found and x < found[-1] + width - 0.6) and any(
                self.is_box(x, y, width, height) for y in ys
            ):
                found.append(x)
        return found

    def is_band(self, x, y, thickness):
        "Whether the ink that crosses x is this thick around y, as a line or as a rectangle."
        spans = [
            (b - s.width / 2, h + s.width / 2)
            for s in self.shapes
            for g, d, b, h in [s.frame]
            if g - 5 <= x <= d + 5
        ]
        ys = [at for at, start, end in self.edges[0] if start <= x <= end]
        spans += [(a, b) for a in ys for b in ys] + [(a - 0.5, b + 0.5) for a in ys for b in ys]
        return any(
            near(top - bottom, thickness) and bottom - 0.6 <= y + 0.4 and y <= top + 0.6
            for bottom, top in spans
        )


class Wrong(Exception):
    pass


def demand(is_right, fr, en, *values):
    if not is_right:
        raise Wrong(say(fr, en) % values)


def box(scene, name, x, y, width, height):
    demand(
        scene.is_box(x, y, width, height),
        "Il faut %s de %g × %g, de milieu x = %g, dont le bas est en y = %g.",
        "There must be %s of %g × %g, centred on x = %g, with its base at y = %g.",
        name,
        width,
        height,
        x,
        y,
    )


def colour(scene, rgb):
    is_it = lambda c: (
        isinstance(c, str)
        and c[0] == "#"
        or isinstance(c, tuple)
        and all(abs(a - b) <= 2 for a, b in zip(c, rgb))
    )
    demand(
        any(is_it(shape.colour) for shape in scene.shapes),
        "Le remplissage doit être de couleur %s.",
        "The fill must be of colour %s.",
        tuple(rgb),
    )


def levels_at(scene, x, y):
    return max([n for n in range(1, 9) if scene.is_box(x, y, 140, 60 * n)], default=0)


def is_last(trial, count):
    return len(trial.earlier) == count - 1 and not any(one.is_kept for one in trial.earlier)
