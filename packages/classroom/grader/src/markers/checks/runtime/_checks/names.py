"""The global names that a piece of code reads and binds."""

import ast

from .syntax import Function, parameters

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def reads_of(node: ast.AST) -> set[str]:
    """Those that it may read before it binds them."""
    return _Names(node).reads


def binds_of(node: ast.AST) -> set[str]:
    return _Names(node).binds


class _Names:
    def __init__(self, *nodes: ast.AST) -> None:
        self.reads: set[str] = set()
        self.binds: set[str] = set()
        self._visit_all(*nodes)

    def _visit_all(self, *nodes: ast.AST | None) -> None:
        for node in nodes:
            if node is not None:
                self._visit(node)

    def _visit(self, node: ast.AST) -> None:
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
                self.binds.add(name)
                self._visit_all(*ast.iter_child_nodes(node))
            case ast.Name(id=name):
                self.reads |= {name} - self.binds
            case ast.alias(name=name, asname=alias):
                self.binds.add(alias or name.partition(".")[0])
            case ast.AugAssign(target=ast.Name(id=name)):
                self.reads |= {name} - self.binds
                self._visit_all(node.value, node.target)
            case ast.Assign():
                self._visit_all(node.value, *node.targets)
            case ast.For() | ast.comprehension():
                self._visit_all(node.iter, *ast.iter_child_nodes(node))
            case ast.FunctionDef() | ast.Lambda():
                self._function(node)
            case ast.ClassDef():
                self._visit_all(*node.decorator_list, *node.bases)
                self.reads |= {n for inner in node.body for n in reads_of(inner)} - self.binds
                self.binds.add(node.name)
            case _ if isinstance(node, _COMPREHENSIONS):
                self.reads |= (
                    _Names(*node.generators, *ast.iter_child_nodes(node)).reads - self.binds
                )
            case _:
                self._visit_all(*ast.iter_child_nodes(node))

    def _function(self, node: Function) -> None:
        self._visit_all(*getattr(node, "decorator_list", ()), *node.args.defaults)
        inner = _Names(*node.body if isinstance(node.body, list) else [node.body])
        shared = {n for g in ast.walk(node) if isinstance(g, ast.Global) for n in g.names}
        local = inner.binds | {parameter.arg for parameter in parameters(node)}
        self.reads |= (inner.reads - local | shared) - self.binds
        if isinstance(node, ast.FunctionDef):
            self.binds.add(node.name)
