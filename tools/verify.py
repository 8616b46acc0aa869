#!/usr/bin/env python3
"""Checks a certificate in the format of docs/proofs.md, with nothing of upstar's. Usage: verify.py FILE"""

import gzip
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import count, product, takewhile
from typing import Any

Sum = frozenset[tuple[int, int]]  # each term's place in TERMS, and how many copies
Fact = tuple[Sum, bool]  # a sum that Left wins, and whether by moving first
Cells = frozenset[tuple[tuple[int, int], str]]  # each place, and its letter
Rule = tuple[str, Cells, Cells]  # who may change which cells to what
ZERO: Sum = frozenset()
TERMS: list[tuple[Any, ...]] = []
PATTERNS = {
    "Domineering": ("left: .|. -> #|#; right: .. -> ##", ".#"),
    "Cram": ("both turned: .. -> ##", ".#"),
    "Clobber": ("left turned: xo -> .x; right turned: ox -> .o", ".xo"),
    "ToadsAndFrogs": ("left: t. -> .t; left: tf. -> .ft; right: .f -> f.; right: .tf -> ft.", ".#tf"),
}
CODES = {"Kayles": "0.77", "DawsonsKayles": "0.07", "DawsonsChess": "0.137"}
CODES |= {"Officers": "0.6", "Treblecross": "0.007"}
QUEEN = [way for way in product((-1, 0, 1), repeat=2) if any(way)]
# The ways to prove each relation: who wins the difference, and whether moving 1st or 2nd.
WAYS = {"==": "L2 R2", "!=": "L1,R1", "<>": "L1 R1", ">=": "L2", "<=": "R2", "|>": "L1", "<|": "R1"}
WAYS |= {">": "L1 L2", "<": "R1 R2"}


def need(condition: Any, fault: str) -> Any:
    if not condition:
        raise ValueError(fault)
    return condition


def match(pattern: str, text: str) -> Any:
    return need(re.fullmatch(pattern, text, re.ASCII), f"cannot read '{text[:60]}'").groups("")


def add(*parts: Sum, times: int = 1) -> Sum:
    counts: Counter[int] = Counter()
    for term, copies in (item for part in parts for item in part):
        counts[term] += copies * times
    return frozenset(item for item in counts.items() if item[1])


@cache
def term(*description: Any) -> Sum:
    TERMS.append(description)
    return frozenset({(len(TERMS) - 1, 1)})


def braces(left: list[Sum], right: list[Sum]) -> Sum:
    return term("braces", frozenset(left), frozenset(right)) if left or right else ZERO


@cache
def literal(x: Fraction | int, nimber: int = 0) -> Sum:
    if nimber:
        return add(literal(x, 0), braces(*[[literal(0, size) for size in range(nimber)]] * 2))
    if (gap := Fraction(1, x.denominator)) == 1:
        return add(braces([ZERO], []), times=x.numerator)
    return add(literal(-x), times=-1) if x < 0 else braces([literal(x - gap)], [literal(x + gap)])


def groups(items: Iterable[Any], places: Callable[[Any], set[Any]]) -> list[tuple[set[Any], list[Any]]]:
    found: list[tuple[set[Any], list[Any]]] = []  # places, and the items that they join
    for own, members in ((places(item), [item]) for item in items):
        for group in [group for group in found if group[0] & own]:
            found.remove(group)
            own, members = own | group[0], members + group[1]
        found.append((own, members))
    return found


def bush(edges: Iterable[tuple[str, str, str]]) -> Sum:
    edges = [(min(a, b), max(a, b), colour) for a, b, colour in edges]
    parts = (part for _, part in groups(edges, lambda edge: set(edge[:2]) - {"0"}))
    return add(*(term("bush", *sorted(part)) for part in parts if any("0" in edge[:2] for edge in part)))


def picture(text: str) -> Sum:
    items = filter(None, re.sub(r"(?i)\bground\b", "0", text).split(", "))
    edges = [match(r"(?!.*\b0\d)(\w+)-(\w+) (blue|red|green)", item) for item in items]
    need(all("0" in ends for ends, _ in groups(edges, lambda it: set(it[:2]))), "an edge is off the ground")
    return bush(edges)


def barred(name: str, players: str) -> str:
    """Who may not colour a vertex next to a stone of these players."""
    return players.translate(str.maketrans("lr", "rl")) if name == "Snort" else players


def colouring(name: str, free: dict[str, str], edges: Iterable[frozenset[str]]) -> Sum:
    """`free` says who may colour each vertex. An edge counts while a move at one end changes the other."""
    pairs = ((edge, [free[end] for end in edge]) for edge in edges if len(edge) == 2)
    live = [edge for edge, (one, other) in pairs if set(barred(name, one)) & set(other)]
    parts = groups([*live, *(frozenset({vertex}) for vertex in free if free[vertex])], set)
    return add(
        *(term("map", name, frozenset((v, free[v]) for v in ends), frozenset(it)) for ends, it in parts)
    )


def graph(name: str, text: str) -> Sum:
    need(not re.fullmatch("[-LRlr ]+", text), "this checker reads no walks")
    free, edges = dict[str, str](), []
    for item in filter(None, text.removesuffix(",").split(", ")):
        vertex, other, tint = match(r"(\w+)(?:-(\w+)| ([LR]))?", item)
        edges.append(frozenset({vertex, other or vertex}))
        free |= {end: free.get(end, "lr") for end in edges[-1]}
        free[vertex] = need(free[vertex].replace(barred(name, tint.lower()), ""), "a vertex has both tints")
    return colouring(name, free, edges)


def rooms(cells: dict[tuple[int, int], str]) -> Sum:
    """Amazons, without its blocked cells. Two cells touch if they share a corner."""
    parts = groups(cells, lambda cell: set(product((cell[0], cell[0] + 1), (cell[1], cell[1] + 1))))
    found = ({cell: cells[cell] for cell in part} for _, part in parts)
    return add(*(term("room", frozenset(it.items())) for it in found if {"."} < set(it.values())))


def reach(cells: dict[tuple[int, int], str], start: tuple[int, int]) -> Iterable[tuple[int, int]]:
    for down, across in QUEEN:
        line = zip(count(start[0] + down, down), count(start[1] + across, across))
        yield from takewhile(lambda cell: cells.get(cell) == ".", line)


def shots(cells: dict[tuple[int, int], str], amazon: str) -> Iterable[Sum]:
    for start in (cell for cell in cells if cells[cell] == amazon):
        for end in reach(cells, start):
            moved = cells | {start: ".", end: amazon}
            for arrow in reach(moved, end):
                yield rooms({cell: it for cell, it in moved.items() if cell != arrow})


def heaps(code: str, sizes: Iterable[int]) -> Sum:
    return add(*(term("octal", code, size) for size in sizes if size))


def takes(code: str, size: int) -> Iterable[Sum]:
    """Digit k adds up 1, 2 and 4 if taking k counters may leave no heap, one and two."""
    for digit, rest in zip(map(int, code.replace(".", "")), range(size, -1, -1), strict=False):
        if digit & (2 if rest else 1):
            yield heaps(code, [rest])
        yield from (heaps(code, [k, rest - k]) for k in range(1, rest // 2 + 1) if digit & 4)


def among(places: set[Any], cells: Cells) -> Cells:
    return frozenset(cell for cell in cells if cell[0] in places)


def board(cells: Cells, rules: Iterable[Rule]) -> Sum:
    """Each cell holds every letter that it might get. Cells that might change are joined by any rule."""
    possible, live = set(cells), set[Rule]()
    while fresh := {rule for rule in rules if rule[1] <= possible} - live:
        live |= fresh
        possible.update(*(rule[2] for rule in fresh))
    changing = {place for place, _ in possible - cells}
    live = {(who, among(changing, before), among(changing, after)) for who, before, after in live}
    parts = groups(live, lambda rule: {place for place, _ in rule[1]})
    return add(*(term("board", among(places, cells), frozenset(part)) for places, part in parts))


def grid(text: str, y: int = 0, x: int = 0, down: int = 1, across: int = 1, turn: int = 1) -> Cells:
    cells = ((r, c, it) for r, row in enumerate(text.split("|")) for c, it in enumerate(row) if it != "?")
    turned = (((down * r, across * c)[::turn], it) for r, c, it in cells)
    return frozenset(((y + r, x + c), it) for (r, c), it in turned)


@cache
def placed(rules: str, rows: int, columns: int) -> set[Rule]:
    """Every way to lay each pattern on a board, beyond whose edge everything is #."""
    laid, inside = set[Rule](), set(product(range(rows), range(columns)))
    for rule in rules.split("; "):
        who, how, old, new = match(r"(left|right|both)( mirrored| turned|): (\S+) -> (\S+)", rule)
        match("".join(f"[{it}]" if it in "|?#" else "[a-z.#]" for it in old), new)  # no # changes
        spots = [range(-len(old), size + len(old)) for size in (rows, columns)]
        for way in product(*spots, *([1, -1][: 1 + it] for it in (how > "", how > "", how == " turned"))):
            if all(place in inside or it == "#" for place, it in grid(old, *way)):
                laid.add((who, among(inside, grid(old, *way)), among(inside, grid(new, *way))))
    # G - G is 0 only if play ends. It does if each rule in turn lowers a measure that no other raises.
    letters, rest = {it for rule in laid for _, it in rule[1] | rule[2]}, laid
    for _, letter, base, sign in product(range(4 * len(letters)), letters, (1, 2), (1, -1)):
        weight = Counter({((r, c), letter): sign * base ** (r * columns + c) for r, c in inside})
        falls = {rule: sum(weight[a] for a in rule[1]) - sum(weight[b] for b in rule[2]) for rule in rest}
        rest = {rule for rule in rest if not falls[rule]} if min(falls.values(), default=0) >= 0 else rest
    need(not rest, "this checker cannot tell that play ends under these rules")
    return laid


@cache
def options(place: int, player: str) -> list[Sum]:
    kind, *it = TERMS[place]
    if kind == "braces":
        return list(it[player == "right"])
    if kind == "heap":
        return [position("Nim", str(size)) for size in range(it[0])]
    if kind == "stack":
        return [term(kind, *it[:k]) if k else ZERO for k, own in enumerate(it) if own == player[0].upper()]
    if kind == "cake":
        order, uncut, cut = (1, *it) if player == "left" else (-1, *it[::-1])
        pieces = [[", ".join(map(str, (uncut, n)[::order])) for n in (k, cut - k)] for k in range(1, cut)]
        return [add(*(position("Cutcake", piece) for piece in pair)) for pair in pieces]
    if kind == "bush":
        colours = ("green", "blue" if player == "left" else "red")
        return [bush(it[:k] + it[k + 1 :]) for k, edge in enumerate(it) if edge[2] in colours]
    if kind == "map":
        name, free, own = it[0], dict(it[1]), player[0]
        near = {v: set[str]().union(*(edge for edge in it[2] if v in edge)) for v in free if own in free[v]}
        tinted = {vertex: free[vertex].replace(barred(name, own), "") for vertex in free}
        return [colouring(name, free | {u: tinted[u] for u in near[v]} | {v: ""}, it[2]) for v in near]
    if kind == "room":
        return list(shots(dict(it[0]), "x" if player == "left" else "o"))
    if kind == "octal":
        return list(takes(*it))
    rules = [rule for rule in it[1] if rule[0] in (player, "both") and rule[1] <= it[0]]
    return [board(it[0] - before | after, it[1]) for _, before, after in rules]


def position(name: str, arguments: str) -> Sum:
    items = re.split(", ?", arguments) if arguments else []
    if name == "Nim":
        return add(*(term("heap", size) for item in items if (size := int(*match(r"(\d+)", item)))))
    if name == "CheckerStacks":
        return add(*(term("stack", *stack) for item in items if (stack := match('"([LR]*)"', item)[0])))
    if name == "Cutcake":
        sizes = [int(size) for size in match(r"([1-9]\d*), ?([1-9]\d*)", arguments)]
        return term("cake", *sizes) if sizes != [1, 1] else ZERO
    if name == "Hackenbush":
        return picture(*match('"(.*)"', arguments))
    if name in ("Snort", "Col"):
        return graph(name, *match('"(.*)"', arguments))
    if name == "Amazons":
        (text,) = match(r'"([.#xo|]*)"', arguments)
        need(len(set(map(len, text.split("|")))) < 2, "its rows differ in length")
        return rooms({cell: it for cell, it in grid(text) if it != "#"})
    if name in CODES:
        return heaps(CODES[name], (int(*match(r"(\d+)", item)) for item in items))
    if name == "Octal":
        code, one, many = match(r'"([04]\.[0-7]*)", (?:(\d+)|\[((?:\d+(?:, \d+)*)?)\])', arguments)
        return heaps(code, map(int, re.findall(r"\d+", one or many)))
    rules, letters = PATTERNS.get(name, ("", ".#a-z"))
    if not rules:
        need(name == "Rewrite", f"this checker has no moves for {name}")
        rules, arguments = match('"([-a-z.#?|:;> ]*)", (.*)', arguments)
    text, rows, columns = match(rf'"([{letters}|]*)"|(\d+), ?(\d+)', arguments)
    need(name != "ToadsAndFrogs" or not (rows or "|" in text), "a strip has one row")
    lines = ["." * int(columns)] * int(rows) if rows else text.split("|")
    need(len(set(map(len, lines))) < 2, "its rows differ in length")
    return board(grid("|".join(lines)), placed(rules, len(lines), len("".join(lines[:1]))))


class Reader:
    def __init__(self, text: str, names: dict[str, Sum]) -> None:
        self.text, self.at, self.names = text, 0, names

    def eat(self, pattern: str, is_needed: bool = False) -> Any:
        found = re.compile(f"({pattern})", re.ASCII).match(self.text, self.at)
        need(found or not is_needed, f"cannot read '{self.text[self.at : self.at + 60]}'")
        self.at = found.end() if found else self.at
        return found and found.groups("")

    def sum(self, end: str = "") -> Sum:
        terms = [self.term()]
        while sign := self.eat(" [-+] "):
            terms.append(add(self.term(), times=1 if "+" in sign[0] else -1))
        self.eat(end, True)
        return add(*terms)

    def options(self, end: str) -> list[Sum]:
        found: list[Sum] = []
        while not self.eat(end) and self.eat("," if found else "", True):
            found.append(self.sum())
        return found

    def term(self) -> Sum:
        if found := self.eat(r"(-?\d+) \* |-(?!\d)"):
            return add(self.term(), times=int(found[1] or -1))
        if found := self.eat(r"g\d+"):
            return self.names[need(found[0] in self.names and found[0], "it uses a game that is not defined")]
        if found := self.eat(r'([A-Z]\w*)\(((?:"[^"]*"|[^"()])*)\)'):
            return position(*found[1:])
        if found := self.eat(r"[({]"):
            return self.sum(r"\)") if found[0] == "(" else braces(self.options(r"\|"), self.options("}"))
        _, x, arrows, star, size = self.eat(r"(?=[-\d^v*])(-?\d+(?:/\d+)?)?(\^+|v+)?(\*(\d*))?", True)
        need(Fraction(x or 0).denominator.bit_count() == 1, "a denominator must be a power of two")
        ups = add(braces([ZERO], [literal(0, 1)]), times=arrows.count("^") - arrows.count("v"))
        return add(literal(Fraction(x or 0), int(size or bool(star))), ups)


def follows(game: Sum, is_first: bool, rule: str, cited: list[Fact]) -> bool:
    if rule == "sum":
        return add(*(fact[0] for fact in cited)) == game and sum(fact[1] for fact in cited) == is_first
    won, signs = set(cited), [(place, 1 if copies > 0 else -1) for place, copies in game]
    return (any if is_first else all)(
        (add(game, frozenset({(place, -sign)}), add(option, times=sign)), not is_first) in won
        for place, sign in signs
        for option in options(place, "left" if is_first == (sign > 0) else "right")
    )


def check(lines: Iterable[str], facts: dict[str, Fact]) -> str:
    """The claim, if the lines prove it. `facts` gets each step that is sound, by its number."""
    lines, names = filter(None, map(str.strip, lines)), dict[str, Sum]()
    head = Reader(match("upstar proof 1: (.*)", next(lines, ""))[0], {})
    left, relation = head.sum(), head.eat(r" (==|!=|<>|[<>]=?|<\||\|>) ", True)[1]
    difference = add(left, add(head.sum("$"), times=-1))
    for line in (Reader(line, names) for line in lines):
        if name := line.eat(f"(g{len(names) + 1}) := "):
            names[name[1]] = line.sum("$")
            continue
        number, game = line.eat(rf"({len(facts) + 1})\. ", True)[1], line.sum()
        _, sign, rule, steps = line.eat(r" (>=|\|>) 0 by (sum|moves)((?: \d+)*)$", True)
        cited = [need(facts.get(step), f"step {step} does not come before it") for step in steps.split()]
        need(follows(game, sign == "|>", rule, cited), "it does not follow from the steps that it cites")
        facts[number] = game, sign == "|>"
    sides = {"L": difference, "R": add(difference, times=-1)}
    ways = [{(sides[win[0]], win[1] == "1") for win in way.split()} for way in WAYS[relation].split(",")]
    need(any(way <= set(facts.values()) for way in ways), "the claim is not yet proved")
    return head.text


if __name__ == "__main__":
    proved: dict[str, Fact] = {}
    try:
        with open(need(sys.argv[1:], "give a file")[0], "rb") as file:
            opener: Any = gzip.open if file.read(2) == b"\x1f\x8b" else open
        with opener(sys.argv[1], "rt", encoding="utf-8-sig") as text:
            print(f"Valid: {check(text, proved)}")
    except Exception as fault:
        sys.exit(f"Not proved, at step {len(proved) + 1}: {fault}")
