from __future__ import annotations

from .nsi import _READ, Json, Package, _current_link, _lock, _request, _result


class Match:
    """A game in progress. It is closed by `close`, by leaving a `with` block, or when dropped."""

    _is_open = False

    def __init__(self, game: Package | str, options: dict[str, Json] | None = None) -> None:
        self._open("match.new", game, options)

    @classmethod
    def load(cls, game: Package | str, save: dict[str, Json] | str) -> Match:
        """Resumes a save, given as a dict or as JSON text."""
        match = cls.__new__(cls)
        match._open("match.load", game, save)
        return match

    def play(self, action: Json, player: int | None = None) -> list[Json]:
        """Plays one action and returns its events. A refused one changes nothing.

        With `player`, it must be that player's turn; where all play at once, it is their own move.
        """
        params = [self._handle, action] if player is None else [self._handle, action, player]
        request = _request("match.play", params)
        with _lock:
            # A loop reads the same things at each turn: they come back with the move, in one trip.
            wanted, self._wanted, self._ready = self._wanted, {}, {}
            played, *replies = self._link.send(",".join([request, *wanted.values()]))
            events = _result(played)
            self._ready = dict(zip(wanted, replies))
        return events

    def undo(self, count: int = 1) -> None:
        """Takes back the last actions, and keeps them for `redo`."""
        self._move("undo", count)

    def redo(self, count: int = 1) -> None:
        """Plays again the actions that were taken back."""
        self._move("redo", count)

    def seek(self, count: int) -> None:
        """Goes to the position after that many actions, and keeps the rest for `redo`."""
        self._move("seek", count)

    @property
    def players(self) -> list[int]:
        """The seats, numbered from 1."""
        return self._call("players")

    @property
    def seed(self) -> int | str:
        """What `bot_move` draws from by default: the game's seed, or one drawn for this match."""
        return self._call("seed")

    @property
    def state(self) -> Json:
        """The whole state, secrets included."""
        return self._read("state")

    def view(self, player: int | None = None) -> Json:
        """What a player may know; a spectator by default."""
        return self._call("view", player)

    @property
    def to_play(self) -> list[int]:
        """The players whose turn it is."""
        return self._read("toPlay")

    @property
    def legal_actions(self) -> list[Json]:
        """Every action that can be played."""
        return self._read("legalActions")

    def legal_moves(self, player: int) -> list[Json]:
        """What one player may choose: nothing when it is not their turn."""
        return self._call("legalMoves", player)

    @property
    def outcome(self) -> dict[str, Json] | None:
        """None, or how the game ended: "result", "winner" and "reason"."""
        return self._read("outcome")

    def to_text(self, locale: str | None = None) -> str:
        """What a spectator sees, in "fr" or "en"."""
        return self._call("toText", locale)

    def to_svg(self, locale: str | None = None) -> str:
        """What a spectator sees, as the text of an .svg file."""
        return self._call("toSvg", locale)

    def _repr_svg_(self) -> str:
        """How a notebook shows a match."""
        return self.to_svg()

    def bot_move(self, bot: str, player: int | None = None, seed: int | str | None = None) -> Json:
        """The action that a bot chooses, not yet played; in Pong, one player's share of it."""
        return self._call("botMove", bot, player, seed)

    def save(self) -> dict[str, Json]:
        """The match as its options and actions."""
        return self._call("save")

    def close(self) -> None:
        """Frees the match. Any later use raises the GameError "unknown-match"."""
        if self._is_open:
            self._is_open, self._ready = False, {}
            self._link.abandoned.append(self._handle)

    __del__ = close

    def __enter__(self) -> Match:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Json, ...]:
        """A copy, or a pickle, is a match of its own."""
        save = self.save()
        return type(self).load, (save["game"], save)

    def _open(self, method: str, game: Package | str, source: Json) -> None:
        self._link = _current_link()
        self._handle = self._link.call(method, game, source)
        self._is_open = True
        # The requests of what was read since the last move, and the replies that came with it.
        self._wanted: dict[str, str] = {}
        self._ready: dict[str, Json] = {}

    def _read(self, name: str) -> Json:
        with _lock:
            request = self._wanted[name] = _READ % (name, self._handle)
            return _result(self._ready.pop(name, None) or self._link.send(request)[0])

    def _move(self, method: str, count: int) -> None:
        with _lock:
            self._ready = {}
            self._call(method, count)

    def _call(self, method: str, *params: Json) -> Json:
        return self._link.call("match." + method, self._handle, *params)
