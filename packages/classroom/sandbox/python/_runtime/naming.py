"""Tells which definition answers to each wanted name: `f`, `Pile` or `Pile.depiler`."""

from .outline import Definition, Outline
from .spelling import meant


def rivals_of(files: list[Outline], wanted: list[str]) -> dict[str, list[Definition]]:
    """Every definition that has the wanted name, or nearly."""
    rivals = {name: [] for name in wanted}
    plain = [name for name in wanted if "." not in name]
    owners = {name.partition(".")[0] for name in wanted if "." in name or name[:1].isupper()}
    for file in files:
        for definition in file.classes:
            name = definition.name if definition.name in plain else meant(definition.name, owners)
            rivals.get(name, []).append(definition)
        for definition in file.definitions:
            name = _method_meant(definition, owners, wanted) or meant(definition.name, plain)
            rivals.get(name, []).append(definition)
    return rivals


def _method_meant(definition: Definition, owners: set[str], wanted: list[str]) -> str | None:
    owner = definition.owner and meant(definition.owner, owners)
    if not owner:
        return None
    methods = [name.partition(".")[2] for name in wanted if name.startswith(f"{owner}.")]
    # Python calls `__len__` by that name and no other.
    methods = [name for name in methods if not name.startswith("__") or name == definition.name]
    method = meant(definition.name, methods)
    return method and f"{owner}.{method}"


def choose(
    name: str, rivals: dict[str, list[Definition]], imported: set[Outline]
) -> Definition | None:
    """Working code before stubs, the exact name, the fullest file, then the last file."""

    def merit(definition: Definition) -> tuple[int, ...]:
        file = definition.file
        answers = sum(any(d.file is file and d.works for d in r) for r in rivals.values())
        return (
            not definition.is_stub,
            not definition.within,
            definition.full_name == name,
            not definition.broken,
            not file.stem.startswith("test"),
            file in imported,
            answers,
        )

    # Within a file the last `def` of a name wins, as in Python.
    fitting = [d for d in rivals[name] if (d.within == "class") == ("." in name)]
    last = {(d.file, d.full_name, d.within): d for d in fitting}
    return max(reversed(list(last.values())), key=merit, default=None)
