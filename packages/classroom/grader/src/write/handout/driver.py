"""Runs a self-test beside a program, as a pupil would."""

import os
import tempfile


def run(test: str, files: dict[str, str]) -> dict[str, str]:
    folder = tempfile.mkdtemp()
    for name, source in [*files.items(), ("autotest.py", test)]:
        os.makedirs(os.path.join(folder, os.path.dirname(name)), exist_ok=True)
        with open(os.path.join(folder, name), "w", encoding="utf-8") as file:
            file.write(source)
    namespace = {"__name__": "__main__"}
    exec(compile(test, os.path.join(folder, "autotest.py"), "exec"), namespace)
    return namespace["_resultats"]
