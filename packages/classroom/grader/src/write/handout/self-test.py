def _autotest(names: dict, file: str, given: str, examples: dict, good: str, bad: str) -> None:
    import ast
    import doctest
    import os
    import traceback

    def plain(value: object) -> object:
        if isinstance(value, (list, tuple)):
            return [plain(item) for item in value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        return round(value, 6) if isinstance(value, float) else value

    def agree(want: str, got: str, flags: int) -> bool:
        if doctest.OutputChecker().check_output(want, got, flags):
            return True
        try:
            return plain(ast.literal_eval(want)) == plain(ast.literal_eval(got))
        except (ValueError, SyntaxError, TypeError):
            return False

    class Checker(doctest.OutputChecker):
        def check_output(self, want: str, got: str, flags: int) -> bool:
            lines = got.splitlines(keepends=True)
            return any(agree(want, "".join(lines[n:]), flags) for n in range(len(lines) + 1))

    if not any(name.split(".")[0] in names for name in examples):
        os.chdir(os.path.dirname(names.get("__file__", "")) or ".")
        with open(file, "rb") as program:
            code = compile(program.read(), file, "exec")
        names = {"__name__": "autotest", "__file__": file}
        try:
            exec(given, names)
            exec(code, names)
        except (SystemExit, KeyboardInterrupt, EOFError):
            print()
        except Exception:
            traceback.print_exc()

    class Scope(dict):
        __missing__ = names.__getitem__

    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE | doctest.IGNORE_EXCEPTION_DETAIL
    runner = doctest.DocTestRunner(Checker(), False, flags | doctest.REPORT_ONLY_FIRST_FAILURE)
    for name, text in examples.items():
        test = doctest.DocTestParser().get_doctest(text, {}, name, None, None)
        test.globs = Scope()
        print(name, bad if runner.run(test).failed else good)
