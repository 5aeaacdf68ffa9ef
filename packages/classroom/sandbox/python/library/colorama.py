"""Terminal colours, for real: two discs may differ by their colour alone."""

from types import SimpleNamespace

_NAMES = "BLACK RED GREEN YELLOW BLUE MAGENTA CYAN WHITE".split()


def _palette(base):
    codes = {name: base + index for index, name in enumerate(_NAMES)}
    codes.update({f"LIGHT{name}_EX": code + 60 for name, code in codes.items()})
    codes["RESET"] = base + 9
    return SimpleNamespace(**{name: f"\033[{code}m" for name, code in codes.items()})


Fore = _palette(30)
Back = _palette(40)
Style = SimpleNamespace(RESET_ALL="\033[0m", BRIGHT="\033[1m", DIM="\033[2m", NORMAL="\033[22m")


def init(*args, **options):
    pass


deinit = reinit = just_fix_windows_console = init
