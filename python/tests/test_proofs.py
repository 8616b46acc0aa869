"""The engine's answers on random positions are proved, and both checkers accept only what is true."""

import gzip
import random
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
import upstar

SCRIPT = Path(__file__).parents[2] / "tools" / "verify.py"
check = runpy.run_path(str(SCRIPT))["check"]
RELATIONS = ["==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>"]


def board(rng, letters, rows, columns):
    return "|".join("".join(rng.choices(letters, k=columns)) for _ in range(rows))


def picture(rng):
    names = ["ground", "a", "b", "c", "d"]
    ends = [(rng.randrange(k), k) for k in range(1, 5)] + [rng.choices(range(5), k=2) for _ in range(2)]
    return ", ".join(f"{names[a]}-{names[b]} {rng.choice(['blue', 'red', 'green'])}" for a, b in ends)


def graph(rng):
    edges = [f"{rng.randrange(6)}-{rng.randrange(6)}" for _ in range(6)]
    return ", ".join(edges + [f"{vertex} {rng.choice('LR')}" for vertex in rng.sample(range(7), 2)])


def octal(rng):
    code = rng.choice("004") + "." + board(rng, "01234567", 1, 2) + rng.choice("1234567")
    named = rng.choice(["Kayles", "DawsonsKayles", "DawsonsChess", "Officers", "Treblecross"])
    return f'Octal("{code}", [{rng.randrange(7)}, {rng.randrange(7)}]) + {named}({rng.randrange(9)})'


def rules(rng):
    ways = [".. -> ##", "x. -> .#", "xo -> .x", "#. -> ##", "..|.? -> x#|#?", "o|x -> #|x", "x?. -> #?#"]
    who = ["left", "right", "both", "left mirrored", "right turned"]
    return "; ".join(f"{rng.choice(who)}: {way}" for way in rng.sample(ways, 3))


MAKERS = [
    lambda rng: f"Nim({rng.randrange(6)}, {rng.randrange(6)})",
    lambda rng: f'CheckerStacks("{board(rng, "LR", 1, 5)}", "{board(rng, "LR", 1, 2)}")',
    lambda rng: f"Cutcake({rng.randint(1, 4)}, {rng.randint(1, 6)})",
    lambda rng: f'Hackenbush("{picture(rng)}")',
    lambda rng: f'Domineering("{board(rng, "....#", 3, 4)}")',
    lambda rng: f'Cram("{board(rng, "....#", 3, 3)}")',
    lambda rng: f'Clobber("{board(rng, "xxoo.", 2, 4)}")',
    lambda rng: f'Rewrite("{rules(rng)}", "{board(rng, "...xxo#", 3, 3)}")',
    lambda rng: f'Snort("{graph(rng)}")',
    lambda rng: f'Col("{graph(rng)}")',
    lambda rng: f'Amazons("{board(rng, "...##xo", 2, 4)}")',
    lambda rng: f'ToadsAndFrogs("{board(rng, "ttff...", 1, 9)}")',
    octal,
]


def accepts(text):
    try:
        return bool(check(text.splitlines(), {}))
    except ValueError:
        return False


@pytest.mark.parametrize("seed", range(5 * len(MAKERS)))
def test_values_and_winners_are_proved_to_both_checkers(seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "proof.txt"
    game, other = MAKERS[seed % len(MAKERS)](rng), rng.choice(MAKERS)(rng)
    relation = next(it for it in ["==", "<", ">", "<>"] if upstar.evaluate(f"{game} {it} {other}"))
    for claim in f"{game} == {upstar.evaluate(game)}", f"{game} {relation} {other}":
        written = upstar.prove(claim, path)
        assert upstar.verify(path) == written and written.valid
        assert check(path.read_text().splitlines(), {}) == written.claim


@pytest.mark.parametrize("seed", range(len(MAKERS)))
def test_neither_checker_accepts_a_false_claim(seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "proof.txt"
    game = MAKERS[seed](rng)
    upstar.prove(f"{game} + * == {upstar.evaluate(game + ' + *')}", path)
    text = path.read_text()
    for _ in range(40):
        relation = rng.choice(RELATIONS)
        lines = text.replace(" == ", f" {relation} ", 1).splitlines()
        at = rng.randrange(1, len(lines))
        lines[at:] = rng.choice(
            [
                lines[at:],
                lines[at + 1 :],
                [],
                [lines[at] + " " + lines[at].split(".")[0], *lines[at + 1 :]],
                [lines[at].replace(">= 0", "|> 0"), *lines[at + 1 :]],
                [lines[at].replace("|> 0", ">= 0"), *lines[at + 1 :]],
                [lines[at].replace(" - ", " + "), *lines[at + 1 :]],
                [lines[at].rsplit(" ", 1)[0], *lines[at + 1 :]],
            ]
        )
        path.write_text("\n".join(lines))
        assert accepts(path.read_text()) == upstar.verify(path).valid
        assert relation in ["==", "<=", ">="] or not upstar.verify(path)


def test_the_script_stands_alone(tmp_path):
    assert len(SCRIPT.read_text().splitlines()) < 350
    path = tmp_path / "proof.gz"
    upstar.prove("g == 3", path, {"g": upstar.Cutcake(3, 8)})

    def run():
        return subprocess.run([sys.executable, "-I", "-S", SCRIPT, path], capture_output=True, text=True)

    assert gzip.decompress(path.read_bytes()).startswith(b"upstar proof 1: Cutcake(3, 8) == 3\n")
    assert run().stdout == "Valid: Cutcake(3, 8) == 3\n"
    path.write_bytes(path.read_bytes()[:-20])
    assert run().returncode == 1 and "Traceback" not in run().stderr
    with pytest.raises(upstar.InvalidError, match="cannot check"):
        upstar.verify(path)


def test_the_script_refuses_rules_under_which_play_need_not_end():
    game = 'Rewrite("both turned: x. -> .x", "x.")'
    assert not accepts(f"upstar proof 1: {game} - {game} >= 0\n1. 0 >= 0 by moves")


def test_neither_checker_accepts_an_edge_that_is_off_the_ground(tmp_path):
    path = tmp_path / "proof.txt"
    upstar.prove('Hackenbush("0-1 blue") == 1', path)
    assert accepts(path.read_text())
    path.write_text(path.read_text().replace("0-1 blue", "0-1 blue, 7-8 red"))
    with pytest.raises(ValueError, match="off the ground"):
        check(path.read_text().splitlines(), {})
    with pytest.raises(upstar.InvalidError, match="does not reach the ground"):
        upstar.verify(path)


def test_a_false_claim_writes_nothing(tmp_path):
    with pytest.raises(upstar.InvalidError, match=r"in fact Nim\(1, 2\) <> 0"):
        upstar.prove("Nim(1, 2) == 0", tmp_path / "proof.txt")
    assert not list(tmp_path.iterdir())


def test_a_plain_search_takes_no_shortcut():
    heaps = upstar.Nim(300)
    with upstar.stats() as quick:
        value = heaps.value
    with upstar.limits(threads=1), upstar.stats() as slow, upstar.plain():
        assert heaps.value == value
    assert slow["positions"] > 40_000 > quick["positions"]
    assert (slow["threads"], slow["version"]) == (1, upstar.__version__)
