"""Positions as data, graphs from Python, and rulesets as values."""

import pickle

import networkx
import pytest
import upstar
from rules import kayles, take
from upstar import Clobber, Domineering, Game, Hackenbush, Nim, Snort

DOMINEERING = "left: .|. -> #|#; right: .. -> ##"


def test_keys_tell_positions_apart_without_their_values() -> None:
    def positions() -> list[upstar.Position]:
        huge, patterns = Domineering(20, 20), upstar.Rewrite(DOMINEERING)
        twin = upstar.Rewrite("left: .. -> ##; right: .|. -> #|#")
        return [
            *(huge, -huge, huge + Nim(1), upstar.Cram(20, 20), patterns(20, 20), twin(20, 20)),
            *(Clobber("xo."), Clobber(".ox"), Nim(1), upstar.Kayles(1), take(10**9), kayles(10**9)),
        ]

    with upstar.limits(timeout=60):
        keys = [position.key for position in positions()]
        assert len(set(keys)) == len(keys) and set(keys) == {position.key for position in positions()}
        assert pickle.loads(pickle.dumps(keys)) == keys
    assert keys[-1].position.key == keys[-1] != kayles(10**9)


def test_a_grid_reads_back() -> None:
    for ruleset, text in [
        (Domineering, "..#|#.."),
        (upstar.Amazons, "x.#|.o."),
        (upstar.ToadsAndFrogs, "t.f"),
        (upstar.Rewrite("both: ab -> b."), "ab#|.ab"),
    ]:
        assert "|".join(map("".join, ruleset(text).grid)) == text
    for game in [Nim(1), -Clobber("xo"), Clobber("xo") + Clobber("xo"), Clobber("xo").impartial, take(1)]:
        assert not hasattr(game, "grid") and not hasattr(game, "edges")


def test_edges_read_back() -> None:
    edges = [(0, "a", "blue"), ("a", "b", "red"), ("a", "b", "green"), ("b", "b", "blue")]
    assert Hackenbush(edges).edges == edges
    assert Hackenbush(picture=iter(edges)).key == Hackenbush("0-a blue, a-b red, a-b green, b-b blue").key
    for names in [("from", "to", "colour"), ("L", "R", "blue"), (1.5, "x y", 'q"\n#')]:
        assert Snort([names[:2], names[1:]]) == Snort(".-.-.")
    assert Snort([]) == Hackenbush([]) == 0


def test_networkx_graphs() -> None:
    graph = networkx.path_graph(3)
    graph.add_node(7, color="red")
    graph.add_node(8)
    graph.nodes[0]["colour"] = upstar.Player.LEFT
    assert Snort(graph).vertices == {0: "blue", 1: None, 2: None, 7: "red", 8: None}
    assert Snort(graph) == upstar.evaluate("Snort(g)", {"g": graph}) == Snort("0-1, 1-2, 0 L, 7 R, 8")
    assert upstar.Col(networkx.grid_2d_graph(2, 3)) == upstar.Col(upstar.grid_graph(2, 3))
    assert Snort(graph.edges) == Snort(".-.-.")
    twins = networkx.MultiGraph([(0, 1, {"color": "blue"}), (0, 1, {"color": "blue", "weight": 2})])
    assert Hackenbush(twins) == 2


@pytest.mark.parametrize(
    ("ruleset", "graph", "words"),
    [
        (Snort, [1, 2], "an edge is"),
        (Snort, ["ab"], "an edge is"),
        (Snort, {(0, 1): "blue"}, "not a dict"),
        (Snort, [(1, "1")], "names that differ"),
        (Snort, [(0, 1, "blue")], "only vertices have colours"),
        (Hackenbush, [(0, 1)], "needs a colour"),
        (Hackenbush, [(0, 1, "bleu")], "bleu"),
    ],
)
def test_a_bad_graph_is_refused(ruleset, graph, words) -> None:
    with pytest.raises((TypeError, upstar.InvalidError), match=words):
        ruleset(graph)


def test_a_ruleset_is_a_value() -> None:
    game = upstar.Rewrite(DOMINEERING)
    assert game(3, 4) == game(columns=4, rows=3) == upstar.Rewrite(DOMINEERING, 3, 4) == Domineering(3, 4)
    assert upstar.evaluate("game(2, 2)", {"game": game}) == Game("+-1")
    assert upstar.evaluate(repr(game)) == game != upstar.Subtraction([1])
    jumps = upstar.GenToadsAndFrogs(max_jump=2)
    assert jumps("tff.").key == upstar.Position('GenToadsAndFrogs(maxJump => 2)("tff.")').key
    with pytest.raises(TypeError, match="max_jump"):
        upstar.GenToadsAndFrogs(jump=2)
    with pytest.raises(upstar.InvalidError):
        upstar.Rewrite("left: .. -> #")


def test_rulesets_and_their_positions_cross_to_another_process(python) -> None:
    game, jumps = upstar.Rewrite(DOMINEERING), upstar.GenToadsAndFrogs(max_jump=2)
    script = """if True:
        import pickle, sys
        game, jumps, board = pickle.load(sys.stdin.buffer)
        print(game(2, 3).value, (game(9, 9) - jumps("tff.")).key == board.key)
    """
    sent = pickle.dumps((game, jumps, game(9, 9) - jumps("tff.")))
    assert python("-c", script, stdin=sent) == b"{2|-1/2} True\n"


def test_geography_follows_the_arrows_of_a_graph() -> None:
    arrows = [(0, 1), (2, 1), (1, 3)]
    for graph in (arrows, networkx.DiGraph(arrows)):
        assert upstar.Geography(graph, 1) == upstar.Geography("0->1, 2->1, 1->3", 1)
        assert len(upstar.Geography(graph, start=1).moves("left")) == 1
    assert len(upstar.Geography(networkx.Graph(arrows), 1).moves("left")) == 3
    assert upstar.Geography(arrows).edges == arrows
    assert upstar.NodeKayles(networkx.petersen_graph()) == upstar.NodeKayles(upstar.graph6("IheA@GUAo"))
    assert upstar.PartizanArcKayles([(0, 1, "red")]).edges == [(0, 1, "red")]
    assert upstar.nim_value_sequence(upstar.Kayles, 4) == [1, 2, 3, 1]


def test_a_colour_counts_under_any_attribute():
    assert upstar.Digraph([(0, 1, {"who": "blue", "weight": 3})]) == 1
    assert upstar.Digraph([(0, 1, {"player": upstar.Player.RIGHT})]) == -1
    assert upstar.Digraph([(0, 1, {"label": "r"})]) == Game("*")
    with pytest.raises(upstar.InvalidError, match="two colours"):
        upstar.Digraph([(0, 1, {"who": "blue", "label": "R"})])


def test_a_picture_stands_on_the_vertices_that_are_named():
    assert Hackenbush([(1, 2), (2, 3), (2, 4), (1, 5), (5, 6)], "green", ground=1) == Game("*3")
    assert Hackenbush([("a", "b", "blue"), ("c", "d", "blue")], ground=["a", "d"]) == 2


def test_a_lone_name_is_refused_and_a_lone_vertex_is_pickled():
    with pytest.raises(upstar.InvalidError, match="CompleteGraph"):
        Snort("K4")
    assert pickle.loads(pickle.dumps(Snort("K4,"))).vertices == {"K4": None}
