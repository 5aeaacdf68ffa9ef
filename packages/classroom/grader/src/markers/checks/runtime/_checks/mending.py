"""Makes Python of a text that is not quite, line for line."""

import re

_HEADER = re.compile(r"\s*(def|class) +([^\W\d]\w*)")
_ASSIGNMENT = re.compile(r"\s*([^\W\d]\w*) *=(?!=)")
_COLON = re.compile(r":\s*(#.*)?$")


def mended(text: str) -> str:
    """A subject, in which each line that a blank keeps from compiling is a mere `...`."""
    lines = text.split("\n")
    while True:
        try:
            compile("\n".join(lines), "", "exec", dont_inherit=True)
            return "\n".join(lines)
        except SyntaxError as error:
            opener = re.search(r"expected an indented block.* line (\d+)", error.msg)
            rank = min(int(opener[1]) if opener else error.lineno or 1, len(lines)) - 1
            rank = next((r for r in range(rank, -1, -1) if lines[r].strip()), None)
            if rank is None:
                return ""
            line = lines[rank]
            filled = _COLON.sub(": ...", line) if opener else line
            lines[rank] = filled if filled != line else _simpler(line)


def _simpler(line: str) -> str:
    """The next of: the bare header of its block, a `...`, nothing."""
    margin = line[: len(line) - len(line.lstrip())]
    forms = ["...", ""] if margin else [""]  # At the margin, it is prose or a pasted prompt.
    if header := _HEADER.match(line):
        forms.insert(0, f"def {header[2]}(*_):" if header[1] == "def" else f"class {header[2]}:")
    elif _COLON.search(line):
        forms.insert(0, "if ...:")
    elif (assigned := _ASSIGNMENT.match(line)) and not margin:
        forms.insert(0, f"{assigned[1]} = ...")
    written = line.strip()
    if written == f"{forms[0]} ...":
        return margin and margin + "..."
    return margin + forms[forms.index(written) + 1 if written in forms else 0]
