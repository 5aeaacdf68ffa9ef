# The conventions and judges of this folder, for the pupils' self-test.
import itertools, re, types

RANKS, SUITS = list("789DJQKA"), ["Carreau", "Coeur", "Pique", "Trèfle"]
OTHER_DECKS = [f"7 8 9 {high} A".split() for high in ("10 V D R", "10 J Q K", "T J Q K")]
SPELLINGS = "7 8 9 10|t|dix 11|j|v|valet 12|q|d|dame|reine 13|k|r|roi 14|1|a|as".split()


def items(value):
    return list(value) if isinstance(value, (list, tuple)) else []


def is_card(value):
    return len(items(value)) == 2 and isinstance(value[1], str) and isinstance(value[0], (str, int))


def cards_in(pile):
    return [tuple(slot) for slot in items(pile) if is_card(slot)]


def conventions(copy):
    dealt = items(copy.call("genere_jeux").result)
    cards = [card for pile in dealt[:2] for card in cards_in(pile)]
    ranks, suits = [sorted({card[part] for card in cards}, key=repr) for part in (0, 1)]
    spelt = [[rank for rank in ranks if re.fullmatch("(?i)" + s, str(rank))] for s in SPELLINGS]
    own = [[rank for [rank] in spelt]] if all(len(found) == 1 for found in spelt) else []
    # With no deal to go by, the usual decks whose ranks she writes.
    written = {str(value) for value in copy.literals()} if not cards else set()
    others = [deck for deck in OTHER_DECKS if set(deck[3:]) <= written]
    for ranks in own + [RANKS] + others:
        names = dict(zip(RANKS + SUITS, ranks + (suits if len(suits) == 4 else SUITS)))
        yield types.SimpleNamespace(names=names, extras=dealt[2:])


def respelt(value, own):
    if is_card(value) and value[1] in SUITS:
        return (own.names[value[0]], own.names[value[1]])
    if isinstance(value, str):
        return re.sub(r"\('(\w)', '(\w+)'\)", lambda card: repr(respelt(card.groups(), own)), value)
    return type(value)(respelt(item, own) for item in value) if items(value) else value


def own_cards(copy, own, cases):
    return [
        [
            case.but(**{k: respelt(v, own) for k, v in vars(case).items() if k != "picture"})
            for case in cases
        ]
    ]


variants_genere_jeux = variants_jouer_carte = variants_inserer_carte = own_cards
variants_comparer_cartes = own_cards


def judge_genere_jeux(trial):
    piles = [items(pile) for pile in items(trial.result)[:2]]
    deck = [card for pile in trial.expected for card in cards_in(pile)]
    cards = [card for pile in piles for card in cards_in(pile[:16])]
    if set(cards) != set(deck) or any(pile[16:] != [None] * 16 for pile in piles):
        return say(
            "Il faut deux tas de 16 cartes puis 16 fois None, avec chaque carte du jeu.",
            "It takes two piles of 16 cards then 16 times None, with every card of the deck.",
        )
    strides = {deck.index(a) - deck.index(b) for a, b in zip(cards, cards[1:])}
    is_repeated = any(equal(other.result, trial.result) for other in trial.earlier)
    return (
        len(strides) > 6
        or not is_repeated
        or say("Les cartes doivent être mélangées.", "The cards must be shuffled.")
    )


def judge_change(trial):
    return equal(trial.result, trial.expected) and (
        equal(trial.args_after[0], trial.left)
        or say(
            "Après l’appel, le tas doit valoir %r, et non %r.",
            "After the call, the pile must be %r, not %r.",
        )
        % (trial.left, trial.args_after[0])
    )


judge_jouer_carte = judge_inserer_carte = judge_change


def shape(result, cards):
    "The answer with 'c1' and 'c2' in place of the two cards."
    for name, card in zip(("c1", "c2"), cards):
        if equal(result, card):
            return name
    return [shape(item, cards) for item in items(result)] or repr(result)


def kept(trial):
    answer = shape(trial.result, trial.args)
    return next((item for item in items(answer) or [answer] if item in ("c1", "c2")), None)


def judge_comparer_cartes(trial):
    duels = [other for other in trial.earlier + [trial] if other.lead]
    ties = [shape(other.result, other.args) for other in trial.earlier + [trial] if not other.lead]
    if not trial.lead:
        nines = trial.copy.call(
            "comparer_cartes", [respelt(("9", suit), trial.convention) for suit in SUITS[:2]]
        )
        is_forgotten = trial.result is None and nines.result is not None
        return (
            not is_forgotten
            and (not kept(trial) or ties[-1] == ties[0])
            or say(
                "Les deux cartes ont la même valeur : il faut le signaler, toujours de la même façon.",
                "The two cards have the same rank: the function must say so, always in the same way.",
            )
        )
    if kept(trial) and shape(trial.result, trial.args) in ties:
        return say(
            "La fonction répond ici comme pour deux cartes de même valeur.",
            "The function gives the same answer here as for two cards of the same rank.",
        )
    sides = [(kept(duel) == "c1") == (duel.lead > 0) for duel in (duels[0], trial)]
    return bool(kept(trial)) and (
        sides[0] == sides[1]
        or say(
            "Il faut renvoyer toujours la plus forte, ou toujours la plus faible.",
            "It must always return the stronger card, or always the weaker.",
        )
    )


def bindings(copy, name):
    "Python that puts the pair _jeux in the globals that may be her piles, in each possible way."

    def may_be_pile(value):
        return (
            value is None
            or isinstance(value, list)
            and (len(value) >= 32 or cards_in(value) or not any(value))
        )

    used = {k: v for k, v in copy.uses(name).items() if k != "jeu_complet" and k not in NOT_GLOBALS}
    names = [key for key, value in used.items() if may_be_pile(value)]
    found = ["%s, %s = _jeux" % pair for pair in itertools.permutations(names[:5], 2)]
    for key, value in used.items():
        piles = [k for k in value if may_be_pile(value[k])] if isinstance(value, dict) else []
        if len(piles) == 2:
            found.append("%s = dict(zip(%r, _jeux))" % (key, piles))
        elif value is None or isinstance(value, list) and len(value) <= 3:
            found.append("%s = [%s*_jeux]" % (key, "None, " * (len(items(value)) == 3)))
    return found


NOT_GLOBALS = {
    *dir(list),
    *dir(str),
    *dir(dict),
    *dir(__import__("builtins")),
    *dir(__import__("random")),
}


def with_piles(copy, case):
    "The arguments, in the order of her parameters if she also takes the two piles."
    code = copy.functions["bataille"].__code__
    if code.co_argcount != 6:
        return case.args
    given = {}
    exec(case.setup, given)
    cards, tops, piles = iter(case.args[:2]), iter(case.args[2:]), iter(given["_jeux"])
    return [
        next(cards if name[0] in "cC" else tops if name[0] in "sS" else piles, None)
        for name in code.co_varnames[:6]
    ]


def variants_bataille(copy, own, cases):
    for binding in ["jeu1, jeu2 = _jeux"] + bindings(copy, "bataille"):
        yield [
            case.but(
                setup=case.setup.rpartition("\n")[0] + "\n" + binding, args=with_piles(copy, case)
            )
            for case in own_cards(copy, own, cases)[0]
        ]


def judge_winner(trial, label_of):
    "Any names will do, if each player keeps hers. Other numbers in a sentence do not count."

    def key(other):
        text = repr(label_of(other))
        players = re.findall(r"(?i)(?:joueu\w+|player|jeu|\bj|\bp|n°)[\s_]*(?:n°\s*)?(\d)\b", text)
        if not re.search(r"[^\W\d].*[\s,]|[\s,].*[^\W\d]", text):
            return players, text
        return players, re.sub(
            r"\d+", lambda n: "" if players or int(n.group()) > 2 else n.group(), text
        )

    is_steady = all(
        (key(other) == key(trial)) == (other.winner == trial.winner) for other in trial.earlier
    )
    is_swapped = trial.winner == 1 and (key(trial)[0] == ["2"] or repr(label_of(trial)) == "2")
    return (
        label_of(trial) is not None
        and is_steady
        and not is_swapped
        or say(
            "Le gagnant est le joueur %d, mais ce n’est pas lui que la fonction désigne.",
            "Player %d wins, but is not the one that the function names.",
        )
        % trial.winner
    )


def judge_bataille(trial):
    result = items(trial.result)
    if len(result) != 4 or not equal(result[:2], trial.expected[:2]):
        return False
    if sorted(map(repr, cards_in(result[2]))) != sorted(map(repr, trial.expected[2])):
        return say(
            "Il faut renvoyer toutes les cartes posées, y compris les deux premières.",
            "All the cards laid must be returned, the first two included.",
        )
    if not all(equal(pile[: len(rest)], rest) for pile, rest in zip(trial.inspected, trial.rest)):
        return say(
            "La fonction ne doit pas insérer les cartes gagnées.",
            "The function must not insert the cards won.",
        )
    return judge_winner(trial, lambda other: other.result[3])


TOP = r"(?i)sommet|pointeur|^s_?\d$"

# For a copy that deals by itself: each of its piles gets our cards just before it plays its first.
ON_FIRST_PLAY = """_donne, _jeux = list(_jeux), list(_jeux)


def jouer_carte(jeu, sommet):
    if _donne and jeu is not _jeux[0]:
        _jeux[-len(_donne)] = jeu
        jeu[:16] = _donne.pop(0)[:16]
    return _own["jouer_carte"](jeu, sommet)"""


def variants_partie(copy, own, cases):
    used = copy.uses("partie")
    fights = "bataille" in used and copy.is_written("bataille") and len(cases) > 8
    # A game played outside the functions may have used up her counters.
    counters = "".join(
        "\n%s = %r" % (name, copy.constants.get(name, value))
        for name, value in used.items()
        if copy.constants.get(name) is not None and name not in copy.functions
    )
    tops = "".join(
        "\n%s = 15" % n for n, value in used.items() if re.search(TOP, n) and not items(value)
    )
    deal = "\ndef genere_jeux():\n    global _jeux\n    %%s\n    return (*_jeux, *%s)\n" % repr(
        own.extras
    ).replace("%", "%%")
    ways = [""] + bindings(copy, "genere_jeux" if "genere_jeux" in used else "partie")
    ways += [ON_FIRST_PLAY] * ("genere_jeux" not in used and "jouer_carte" in used)
    for reset, binding in itertools.product(dict.fromkeys([counters, counters + tops]), ways):
        # Each call deals new lists, unless globals already hold them.
        dealt = deal % ("pass" if binding else "_jeux = [pile[:] for pile in _jeux]")
        yield [
            case.but(
                setup=case.setup.partition("\ndef ")[0] + dealt + binding + reset, fights=fights
            )
            for case in own_cards(copy, own, cases)[0][: None if fights else 8]
        ]


def judge_partie(trial):
    verdict = judge_winner(trial, lambda other: other.result)
    piles = [cards_in(pile) for pile in trial.inspected]
    if verdict is not True:
        # Piles that are as they were dealt may not be the ones that she played with.
        is_untouched = all(len(pile) == 16 and repr(pile) in trial.setup for pile in piles)
        return None if is_untouched and "jouer_carte" in trial.copy.uses("partie") else verdict
    if [len(pile) == 16 and repr(pile) in trial.setup for pile in piles] == [
        trial.winner == 1,
        trial.winner == 2,
    ]:
        return say(
            "Les deux tas doivent venir d’un seul appel à genere_jeux.",
            "Both piles must come from one call of genere_jeux.",
        )
    if len(set(piles[0] + piles[1])) < (32 if trial.fights else trial.untied) - 2:
        return say("Des cartes ont disparu en cours de partie.", "Cards vanished during the game.")
    return len(piles[2 - trial.winner]) not in (1, 2) or say(
        "La partie s’arrête alors que le perdant a encore une carte.",
        "The game stops while the loser still has a card.",
    )
