"""A function's source as a text for a digest: without comments or layout, and the same in every Python."""

from __future__ import annotations

import ast
import copy
import inspect
import textwrap
from collections.abc import Callable


def spellings(function: Callable[..., object]) -> list[str]:
    """That text, and then those that upstar 0.1.0 took from `ast.unparse`, which differ between Pythons."""
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except (OSError, TypeError, SyntaxError):
        return [""]
    old, new = (
        ast.unparse(_Targets(in_parentheses).visit(copy.deepcopy(tree))) for in_parentheses in (True, False)
    )
    in_310, later = old.replace("lambda:", "lambda :"), new.replace("lambda :", "lambda:")
    return [_outline(tree), ast.unparse(tree), in_310, later]


def _outline(part: object) -> str:
    if isinstance(part, list):
        return f"[{', '.join(map(_outline, part))}]"
    if isinstance(part, ast.Constant):
        return ascii(part.value)
    if isinstance(part, ast.JoinedStr):
        # Some versions leave empty strings between the fields.
        return "f" + _outline([piece for piece in part.values if _outline(piece) != "''"])
    if isinstance(part, ast.AST):
        # A new version's fields are empty in code that an old version can run.
        fields = sorted(
            f"{name}={_outline(it)}" for name, it in ast.iter_fields(part) if it not in (None, [])
        )
        return f"{type(part).__name__}({', '.join(fields)})"
    return ascii(part)


class _Targets(ast.NodeTransformer):
    """Spells out the `a, b` of assignments and loops, which only Python 3.10 puts in parentheses."""

    def __init__(self, in_parentheses: bool) -> None:
        self.in_parentheses = in_parentheses

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, ast.Assign):
            node.targets = [self.spelt(target) for target in node.targets]
        elif isinstance(node, ast.For | ast.AsyncFor | ast.comprehension):
            node.target = self.spelt(node.target)
        return node

    def spelt(self, target: ast.expr) -> ast.expr:
        if not isinstance(target, ast.Tuple) or not target.elts:
            return target
        text = ast.unparse(target)
        return ast.Name(text if self.in_parentheses else text[1:-1], ast.Store())
