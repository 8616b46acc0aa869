"""Rulesets that other processes can import."""

import upstar


@upstar.ruleset
def take(heap, player):
    """Left takes 1 or 3 counters, and Right 2 or 3."""
    steps = (1, 3) if player is upstar.Player.LEFT else (2, 3)
    return [heap - k for k in steps if k <= heap]


@upstar.ruleset(impartial=True)
def kayles(row):
    return [upstar.Split(a, row - k - a) for k in (1, 2) for a in range(row - k + 1)]
