"""Une pile

Écrire la classe `Pile` : le dernier élément entré est le premier à sortir.
Le choix des attributs est libre."""


class Pile:
    def __init__(self):
        """Crée une pile vide."""
        self._elements = []

    def est_vide(self):
        """Indique si la pile est vide.

        >>> Pile().est_vide()
        True
        """
        return self._elements == []

    def empiler(self, element):
        """Pose l'élément au sommet.

        >>> p = Pile()
        >>> p.empiler(7)
        >>> p.est_vide()
        False
        """
        self._elements.append(element)

    def depiler(self):
        """Retire le sommet et le renvoie. Lève IndexError si la pile est vide.

        >>> p = Pile()
        >>> p.empiler(7)
        >>> p.depiler()
        7
        """
        return self._elements.pop()


def test_est_vide():
    p = Pile()
    p.empiler(0)
    assert not p.est_vide() and Pile().est_vide()


def test_empiler():
    p = Pile()
    p.empiler("a")
    p.empiler("b")
    assert p.depiler() == "b"


def test_depiler():
    p = Pile()
    for n in range(5):
        p.empiler(n)
    assert [p.depiler() for _ in range(5)] == [4, 3, 2, 1, 0]
    import pytest  # Ici, pour que le fichier s'exécute aussi là où pytest manque.

    with pytest.raises(IndexError):
        p.depiler()
