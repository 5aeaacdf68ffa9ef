import os

from .nsi import TIMEOUT, Error


def run_program(*answers: object) -> str:
    """What the calling file prints when it is run with these answers, up to a question too many.

    For the checks of a Python exercise: when a copy is marked, it is the pupil's program that runs.
    """
    import subprocess
    import sys

    if "NSI_RUNS_PROGRAM" in os.environ:
        sys.exit()  # the program is over, and has come to its own checks
    done = subprocess.run(
        [sys.executable, sys._getframe(1).f_globals["__file__"]],
        input="".join(f"{answer}\n" for answer in answers),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "NSI_RUNS_PROGRAM": "1", "PYTHONIOENCODING": "utf-8"},
        timeout=TIMEOUT,
    )
    last_line = done.stderr.strip().rpartition("\n")[2]
    if done.returncode and "Traceback" in done.stderr and not last_line.startswith("EOFError"):
        raise Error(f"The program crashed:\n{done.stderr}")
    return done.stdout
