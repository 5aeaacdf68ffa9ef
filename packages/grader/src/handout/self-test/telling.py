# Chooses what to test, and tells the pupil what came of it.
import os, random, sys, traceback, types, warnings

LABELS = {
    "passed": say("OK", "OK"),
    "failed": say("À REVOIR", "WRONG"),
    "missing": say("À ÉCRIRE", "TO DO"),
    "waiting": say("EN ATTENTE", "WAITING"),
    "unsure": say("À VÉRIFIER", "UNSURE"),
}


def shown(value):
    text = repr(value)
    return text if len(text) <= 600 else text[:600] + "..."


def describe(trial, task, copy):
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
    if isinstance(error, Stop):
        lines.append(say("Elle ne s’arrête pas : boucle sans fin ?", "It does not stop: an endless loop?"))
    elif error:
        files = [function.__code__.co_filename for function in copy.functions.values()]
        frames = traceback.extract_tb(error.__traceback__)
        places = [say(" (ligne %d)", " (line %d)") % f.lineno for f in frames if f.filename in files]
        text = "%s: %s" % (type(error).__name__, str(error)[:200])
        lines.append(say("Erreur  : ", "Error:    ") + text + "".join(places[-1:]))
    elif trial.result is not None or hasattr(trial, "expected"):
        lines.append(say("Obtenu  : ", "Got:      ") + shown(trial.result))
    if trial.output.strip():
        lines += [say("Affiché :", "Printed:")] + trial.output[:600].rstrip().split("\n")[:16]
    return lines


def explain(task, status, detail, copy):
    if status == "waiting":
        return [say("Occupez-vous d’abord de : %s.", "First see to: %s.") % ", ".join(detail)]
    if status == "unsure":
        doubt = say(
            "Ce test ne sait pas juger cette réponse, qui est peut-être juste. Comparez à l’énoncé.",
            "This test cannot judge this answer, which may be right. Compare with the statement.",
        )
        return [doubt] + describe(detail, task, copy)
    if status == "failed":
        return describe(detail, task, copy)
    lines = []
    spelt = getattr(copy.functions.get(task["id"]), "__name__", task["id"])
    if spelt != task["id"] and spelt.isidentifier():
        lines.append(say("Vous l’avez nommée %s.", "You named it %s.") % spelt)
    if status == "passed" and (task["partial"] or task["id"] in RULES.get("PARTIAL", ())):
        lines.append(say("Test partiel : la correction en vérifie plus.", "A partial test: the marking checks more."))
    return lines


def find_copy():
    """A file that she names, her functions above this test, the files beside it, those in memory."""
    here = find_copy.__code__.co_filename
    is_file = os.path.isfile(here)
    folder = os.path.dirname(os.path.abspath(here)) if is_file else os.getcwd()
    named = [FILE] if FILE else [a for a in sys.argv[1:] if a.lower().endswith(".py")]
    defined = Copy([NAMESPACE if Copy.find(NAMESPACE) else vars(sys.modules["__main__"])])
    if named:
        paths = [p if os.path.exists(p) else os.path.join(folder, p) for p in named]
    elif is_file and Copy.find(NAMESPACE) and here in map(os.path.abspath, files_in(folder)):
        paths = [here]
    else:
        paths = files_in(folder) if is_file or not defined.functions else []
    if not paths:
        return defined
    loader = Loader()
    for path in paths:
        loader.load(os.path.abspath(path))
    return Copy([vars(module) for module in loader.modules.values()], loader)


def stand_ins(copy):
    """For functions in memory, which have already imported the real turtle or `sleep`."""
    changes = []
    for namespace in [] if copy.loader else copy.namespaces:
        for name, value in namespace.items():
            is_module = isinstance(value, types.ModuleType)
            home = value.__name__ if is_module else getattr(value, "__module__", None)
            library, original = str(home).partition(".")[0], getattr(value, "__name__", None)
            if is_module and library in WINDOWS:
                changes.append((namespace, name, imitation(library)))
            elif library in WINDOWS:
                twin = getattr(imitation(library), original or type(value).__name__, None)
                changes.append((namespace, name, twin if original or not twin else twin()))
            elif (library, original) == ("time", "sleep"):
                changes.append((namespace, name, time.sleep))
    World.blank_sheet(True)
    return changes


def examine():
    """Returns the lines to print, and the status of each function."""
    World.steps = 100000
    try:
        copy = find_copy()
    except OSError as error:
        return [say("Impossible de lire %s.", "Cannot read %s.") % error.filename], {}
    errors = copy.loader.errors if copy.loader else []
    if not copy.functions and not errors:
        advice = say(
            "Aucune fonction de l’exercice n’a été trouvée (%s).\nEnregistrez votre programme dans le dossier de ce test, ou exécutez-le avant lui.",
            "No function of the exercise was found (%s).\nSave your program in the folder of this test, or run it first.",
        )
        return [advice % ", ".join(task["id"] for task in TASKS)], {}
    files = {os.path.basename(f.__code__.co_filename) for f in copy.functions.values()}
    memory = say("les fonctions déjà définies", "the functions already defined")
    lines = [say("Testé : ", "Tested: ") + (", ".join(sorted(files)) if copy.loader else memory)]
    for path, _, line, message in errors:
        text = say("Erreur de syntaxe dans %s, ligne %d : %s", "Syntax error in %s, line %d: %s")
        lines.append(text % (os.path.basename(path), line, message))
    lines.append("")
    statuses = {}
    with replaced(stand_ins(copy)):
        copy.save()
        try:
            for task, status, detail in verdicts(copy):
                notes = explain(task, status, detail, copy)
                if status == "missing" and nearest(task["id"], copy.broken):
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


def main():
    RULES.update(equal=equal, holds=holds, say=say)
    exec(RULES_SOURCE, RULES)
    chance = random.getstate()
    with quietly(), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        lines, statuses = examine()
    random.setstate(chance)
    text = re.sub(r"\x1b\[[\d;?]*[A-Za-z]|[\0-\x08\x0b-\x1f]", "", "\n".join([TITLE] + lines))
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
    return statuses
