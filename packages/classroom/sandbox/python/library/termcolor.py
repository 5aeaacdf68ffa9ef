"""The other library of terminal colours that pupils use."""

from colorama import Back, Fore, Style


def _code(palette, name):
    name = (name or "").replace("on_", "", 1).upper()
    if name.startswith("LIGHT_"):
        name = f"LIGHT{name[6:]}_EX"
    return getattr(palette, name, "")


def colored(text, color=None, on_color=None, *args, **options):
    return f"{_code(Fore, color)}{_code(Back, on_color)}{text}{Style.RESET_ALL}"


def cprint(text, color=None, on_color=None, attrs=None, **options):
    print(colored(text, color, on_color), **options)
