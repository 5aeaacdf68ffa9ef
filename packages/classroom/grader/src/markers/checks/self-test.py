def _autotest(espace, fichier, exemples, options):
    import ast
    import doctest
    import math
    import os

    def egales(a, b):
        if isinstance(a, (list, tuple)) and isinstance(b, (list, tuple)):
            return len(a) == len(b) and all(map(egales, a, b))  # noqa: B912
        if isinstance(a, dict) and isinstance(b, dict):
            return a.keys() == b.keys() and all(egales(a[cle], b[cle]) for cle in a)
        if {type(a), type(b)} in ({float}, {float, int}):
            return math.isclose(a, b, abs_tol=1e-9)
        return a == b

    class Juge(doctest.OutputChecker):
        def check_output(self, attendu, obtenu, options):
            textes = ["\n".join(map(str.rstrip, t.rstrip().split("\n"))) for t in (attendu, obtenu)]
            try:
                return egales(*map(ast.literal_eval, textes))
            except (ValueError, SyntaxError):
                return super().check_output(*textes, options)

    class Essai(doctest.DocTestRunner):
        def report_failure(self, ecrire, test, exemple, obtenu):
            attendu = exemple.exc_msg or exemple.want
            ecrire(f"  >>> {exemple.source}  attendu : {attendu.strip() or None}\n")
            ecrire(f"  obtenu : {obtenu.strip() or None}\n")

        def report_unexpected_exception(self, ecrire, test, exemple, erreur):
            self.report_failure(ecrire, test, exemple, repr(erreur[1]))

    if not any(nom.split(".")[0] in espace for nom in exemples):
        os.chdir(os.path.dirname(espace.get("__file__", "")) or ".")
        if not os.path.exists(fichier):
            return print(f"{fichier} est introuvable.")
        espace = {"__name__": "autotest"}
        with open(fichier, "rb") as programme:
            instructions = ast.parse(programme.read(), fichier).body
        for instruction in instructions:
            texte = ast.dump(instruction)
            if not isinstance(instruction, (ast.FunctionDef, ast.ClassDef)) and "'input'" in texte:
                continue
            if not isinstance(instruction, (ast.While, ast.Expr, ast.Assert)):
                try:
                    exec(compile(ast.Module([instruction], []), fichier, "exec"), espace)
                except Exception as erreur:
                    print(f"Ligne {instruction.lineno} : {erreur!r}")

    for nom, texte in exemples.items():
        test = doctest.DocTestParser().get_doctest(texte, espace, nom, None, 0)
        details = []
        echecs, essais = Essai(Juge(), False, options).run(test, out=details.append)
        verdict = "à revoir" if echecs else "réussit ses exemples" if essais else "pas d'exemple"
        print(f"{nom} : {verdict}\n" + "".join(details), end="")
