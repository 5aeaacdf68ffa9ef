"""Chooses what to test, and tells the pupil what came of it."""

import os
import re
import sys
import traceback

from _runtime import budget
from _runtime.spelling import meant

from . import files, memory
from .borrowing import imitated_world, replaced
from .calling import Copy
from .exercise import ALL_NAMES, RULES_SOURCE, TASKS, TITLE, say
from .judging import RULES, Case, equal, holds, shown, verdicts

LABELS = {
    "passed": say("OK", "OK"),
    "failed": say("À REVOIR", "WRONG"),
    "missing": say("À ÉCRIRE", "TO DO"),
    "waiting": say("EN ATTENTE", "WAITING"),
    "unsure": say("À VÉRIFIER", "UNSURE"),
}


def describe(trial: Case, task: dict, copy: Copy) -> list[str]:
    """The lines that show a case and what went wrong."""
    error, verdict = trial.error, trial.verdict
    lines = [verdict] if isinstance(verdict, str) else []
    if trial.is_kept:
        lines.append(
            say(
                "Ce cas échoue après un autre appel : une variable n’est pas réinitialisée.",
                "This case fails after another call: a variable is not reset.",
            )
        )
    lines += trial.picture.split("\n") if trial.picture else []
    call = "%s(%s)" % (task["id"], ", ".join(map(shown, trial.args)))
    lines.append(say("Appel   : ", "Call:     ") + call)
    is_same = not error and equal(trial.result, getattr(trial, "expected", ...))
    if hasattr(trial, "expected") and not is_same:
        example = say("  (par exemple)", "  (for example)") if task["judged"] else ""
        lines.append(say("Attendu : ", "Expected: ") + shown(trial.expected) + example)
    if isinstance(error, budget.Spent):
        lines.append(
            say("Elle ne s’arrête pas : boucle sans fin ?", "It does not stop: an endless loop?")
        )
    elif error:
        paths = [function.__code__.co_filename for function in copy.functions.values()]
        frames = traceback.extract_tb(error.__traceback__)
        places = [
            say(" (ligne %d)", " (line %d)") % f.lineno for f in frames if f.filename in paths
        ]
        text = "%s: %s" % (type(error).__name__, str(error)[:200])
        lines.append(say("Erreur  : ", "Error:    ") + text + "".join(places[-1:]))
    elif trial.result is not None or hasattr(trial, "expected"):
        lines.append(say("Obtenu  : ", "Got:      ") + shown(trial.result))
    if trial.output.strip():
        lines += [say("Affiché :", "Printed:")] + trial.output[:600].rstrip().split("\n")[:16]
    return lines


def explain(task: dict, status: str, detail: Case | list[str] | None, copy: Copy) -> list[str]:
    if status == "waiting":
        return [say("Occupez-vous d’abord de : %s.", "First see to: %s.") % ", ".join(detail)]
    if status == "unsure":
        doubt = say(
            "Ce test ne sait pas juger cette réponse, qui est peut-être juste. Relisez l’énoncé.",
            "This test cannot judge this answer, which may be right. Read the statement again.",
        )
        return [doubt] + describe(detail, task, copy)
    if status == "failed":
        return describe(detail, task, copy)
    lines = []
    spelt = getattr(copy.functions.get(task["id"]), "__name__", task["id"])
    if spelt != task["id"] and spelt.isidentifier():
        lines.append(
            say("Vous l’avez nommée %s : renommez-la.", "You named it %s: rename it.") % spelt
        )
    if status == "passed" and (task["partial"] or task["id"] in RULES.get("PARTIAL", ())):
        lines.append(
            say(
                "Test partiel : la correction en vérifie plus.",
                "A partial test: the marking checks more.",
            )
        )
    return lines


def find_copy(namespace: dict, here: str, chosen: str) -> tuple[Copy, list]:
    """A file that she names, her functions above this test, the files beside it, or in memory."""
    is_file, is_pasted = os.path.isfile(here), bool(memory.functions_in(namespace))
    folder = os.path.dirname(os.path.abspath(here)) if is_file else os.getcwd()
    named = [chosen] if chosen else [a for a in sys.argv[1:] if a.lower().endswith(".py")]
    defined = namespace if is_pasted else vars(sys.modules["__main__"])
    if named:
        paths = [p if os.path.exists(p) else os.path.join(folder, p) for p in named]
    elif is_file and is_pasted and os.path.abspath(here) in files.files_in(folder):
        paths = [here]
    else:
        paths = files.files_in(folder) if is_file or not memory.functions_in(defined) else []
    return (files.load(paths), []) if paths else memory.recall(defined)


def examine(namespace: dict, here: str, chosen: str) -> tuple[list[str], dict[str, str]]:
    """Returns the lines to print, and the status of each function."""
    budget.left = 100_000
    try:
        copy, stand_ins = find_copy(namespace, here, chosen)
    except OSError as error:
        return [say("Impossible de lire %s.", "Cannot read %s.") % error.filename], {}
    if not copy.functions and not copy.errors:
        advice = say(
            "Aucune fonction de l’exercice n’a été trouvée (%s).\n"
            "Enregistrez votre programme dans le dossier de ce test, ou exécutez-le avant lui.",
            "No function of the exercise was found (%s).\n"
            "Save your program in the folder of this test, or run it first.",
        )
        return [advice % ", ".join(task["id"] for task in TASKS)], {}
    names = {os.path.basename(f.__code__.co_filename) for f in copy.functions.values()}
    defined = say("les fonctions déjà définies", "the functions already defined")
    lines = [
        say("Testé : ", "Tested: ") + (defined if copy.is_in_memory else ", ".join(sorted(names)))
    ]
    for path, line, message in copy.errors:
        text = say("Erreur de syntaxe dans %s, ligne %d : %s", "Syntax error in %s, line %d: %s")
        lines.append(text % (os.path.basename(path), line, message))
    lines.append("")
    statuses, broken = {}, [meant(name, ALL_NAMES) for name in copy.broken]
    with replaced(stand_ins):
        copy.save()
        try:
            for task, status, detail in verdicts(copy):
                notes = explain(task, status, detail, copy)
                if status == "missing" and task["id"] in broken:
                    status, notes = "failed", [say("Erreur de syntaxe.", "Syntax error.")]
                statuses[task["id"]] = status
                lines.append("%-13s%s" % ("[%s]" % LABELS[status], task["id"]))
                lines += ["    " + note for note in notes]
        finally:
            copy.restore()
    total = say(
        "\nFonctions qui passent ces tests : %d sur %d. Ce n’est pas une note.",
        "\nFunctions that pass these tests: %d of %d. This is not a mark.",
    )
    return lines + [total % (list(statuses.values()).count("passed"), len(TASKS))], statuses


def main(namespace: dict, here: str, chosen: str, library: str) -> dict[str, str]:
    RULES.update(equal=equal, holds=holds, say=say)
    exec(RULES_SOURCE, RULES)
    with imitated_world(library):
        lines, statuses = examine(namespace, here, chosen)
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]|[\0-\x08\x0b-\x1f]", "", "\n".join([TITLE] + lines))
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
    return statuses
