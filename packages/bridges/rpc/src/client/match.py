from __future__ import annotations

from .nsi import Json, Package, _current_link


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

    def play(self, action: Json) -> list[Json]:
        """Plays one action and returns its events. A refused one changes nothing."""
        return self._call("play", action)

    def undo(self, count: int = 1) -> None:
        """Takes back the last actions, by replaying the others."""
        self._call("undo", count)

    @property
    def state(self) -> Json:
        """The whole state, secrets included."""
        return self._call("state")

    def view(self, player: int | None = None) -> Json:
        """What a player may know; a spectator by default."""
        return self._call("view", player)

    @property
    def to_play(self) -> list[int]:
        """The players whose turn it is."""
        return self._call("toPlay")

    @property
    def legal_actions(self) -> list[Json]:
        """Every action that can be played."""
        return self._call("legalActions")

    def legal_moves(self, player: int) -> list[Json]:
        """What one player may choose: nothing when it is not their turn."""
        return self._call("legalMoves", player)

    @property
    def outcome(self) -> dict[str, Json] | None:
        """None, or how the game ended: "result", "winner" and "reason"."""
        return self._call("outcome")

    def to_text(self, locale: str | None = None) -> str:
        """What a spectator sees, in "fr" or "en"."""
        return self._call("toText", locale)

    def bot_move(self, bot: str, player: int | None = None, seed: int | str | None = None) -> Json:
        """The action that a bot chooses, not yet played; in Pong, one player's share of it."""
        return self._call("botMove", bot, player, seed)

    def save(self) -> dict[str, Json]:
        """The match as its options and actions."""
        return self._call("save")

    def close(self) -> None:
        """Frees the match. Any later use raises the GameError "unknown-match"."""
        if self._is_open:
            self._is_open = False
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

    def _call(self, method: str, *params: Json) -> Json:
        return self._link.call("match." + method, self._handle, *params)
