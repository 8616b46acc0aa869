"""A ruleset whose source `ast.unparse` writes differently in Python 3.10 and 3.11."""

import upstar


@upstar.ruleset(impartial=True)
def halves(n: int) -> list[int]:
    low, high = n // 2, (lambda: n - 1)()
    for _, (a, b) in enumerate([(low, high)]):
        return [c for c, d in [(a, 0), (b, 1)] if 0 <= c < n and f"{d:>2}"]
    return []
