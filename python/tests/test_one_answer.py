"""One game has one answer, however it is written and whichever front end is asked."""

import json
import random
import subprocess
import sys
import urllib.request

import pytest
import upstar

SHORT = ["1", "1/2", "-1", "*", "*2", "^", "{1|0}", "Nim(1, 2)", "Domineering(2, 2)", "Kayles(3)"]
GAMES = {"normal": [*SHORT, "over", "on", "tis"], "misere": SHORT}
FUNCTIONS = {"normal": "OutcomeClass", "misere": "MisereOutcome"}


@pytest.fixture(scope="module")
def ask():
    command = [sys.executable, "-m", "upstar", "serve", "--port", "0", "--json", "--timeout", "100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        url = json.loads(server.stdout.readline())["url"] + "api/v1"
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def ask(question):
            request = urllib.request.Request(
                url, json.dumps(question).encode(), {"content-type": "application/json"}
            )
            with opener.open(request) as response:
                return json.load(response)

        try:
            yield ask
        finally:
            server.kill()


def spellings(a, b):
    """Ways to write a + a - b."""
    return [
        f"({a}) + ({a}) - ({b})",
        f"-(({b}) - ({a}) - ({a}))",
        f"Sum([{a}, -({b}), {a}])",
        f"G = ({a}); H := {b}; G + G + (-H).",
        f"twice(x) := x + x; less(x, y) := x - y; less(twice({a}), {b})",
        f"keep(x, n) := if n = 0 then x else keep(x, n - 1); keep(({a}) - ({b}), 2) + ({a})",
    ]


@pytest.mark.parametrize("play", GAMES)
def test_a_random_sum_has_one_outcome(play, ask):
    rng, function, outcomes = random.Random(27), FUNCTIONS[play], set()
    for _ in range(40):
        a, b = rng.choices(GAMES[play], k=2)
        g, h = upstar.Position(a), upstar.Position(b)
        games = [g + g - h, upstar.sum([g, -h, g]), *map(upstar.Position, spellings(a, b))]
        answers = {str(game.misere_outcome if play == "misere" else game.outcome) for game in games}
        answers.add(str(upstar.evaluate(f"f(G) := {function}(G); f({spellings(a, b)[0]})")))
        answers.add(str(upstar.evaluate(f"f(G) := {function}(G); f(game)", {"game": games[0]})))
        for expression in spellings(a, b):
            for question in ("winner", "value"):
                answers.add(
                    ask({"ask": play, "question": {"ask": question, "expression": expression}})["outcome"]
                )
        assert len(answers) == 1, (a, b, answers)
        outcomes |= answers
    assert len(outcomes) >= 4


def test_an_infinite_sum_has_one_outcome(ask):
    rng = random.Random(27)
    for _ in range(10):
        a, b = rng.choices(["omega", "1/3", "-1", "1/omega", 'CheckerStacks("L(R)")'], k=2)
        answers = {str(upstar.Position(expression).outcome) for expression in spellings(a, b)}
        answers |= {ask({"ask": "winner", "expression": it})["outcome"] for it in spellings(a, b)}
        assert len(answers) == 1, (a, b, answers)
