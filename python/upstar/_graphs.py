"""Between Python's graphs and the calculator's. networkx is never imported here."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._errors import InvalidError

if TYPE_CHECKING:
    from ._games import Position

Vertex: TypeAlias = int | str
Edge: TypeAlias = tuple[Vertex, Vertex] | tuple[Vertex, Vertex, str]
# Iterating over a networkx graph gives its vertices, which may be anything.
Graph: TypeAlias = str | Iterable[Any]

_COLOURS = dict.fromkeys(["Blue", "Left", "L"], "blue") | dict.fromkeys(["Red", "Right", "R"], "red")
_COLOURS |= dict.fromkeys(["Green", "Either"], "green")


def is_networkx(thing: object) -> bool:
    return isinstance(thing, getattr(sys.modules.get("networkx"), "Graph", ()))


def name(vertex: Hashable) -> str:
    """What the calculator calls a vertex. The (0, 1) of a grid is 0_1."""
    return re.sub(r"[^\w.]", "_", "_".join(map(name, vertex)) if isinstance(vertex, tuple) else str(vertex))


def _colour_among(attributes: Mapping[Any, object]) -> str | None:
    """The colour under any other attribute. A small letter such as r is more likely to be a label."""
    texts = (str(value) for key, value in attributes.items() if key not in ("id", "name"))
    colours = {
        _COLOURS[text.title()] for text in texts if text.title() in _COLOURS and text not in ("l", "r")
    }
    if len(colours) > 1:
        raise InvalidError(f'{dict(attributes)!r} holds two colours; put the one that counts under "colour"')
    return colours.pop() if colours else None


def _colour(given: object) -> str:
    """Its cell in a table, which no text can break out of."""
    if isinstance(given, Mapping):
        given = given.get("colour", given.get("color")) or _colour_among(given)
    return "" if given is None else re.sub(r"[^\w#]", "_", str(given))


def _edge(edge: Any) -> Sequence[Any]:
    parts = () if isinstance(edge, str | bytes) or not isinstance(edge, Iterable) else tuple(edge)
    if len(parts) not in (2, 3):
        raise TypeError(f"an edge is (u, v) or (u, v, colour), not {edge!r}")
    return (*parts, None)[:3]


def _read(graph: Any) -> tuple[dict[Hashable, object], list[Sequence[Any]]]:
    """The vertices of an edge list or a networkx graph with their data, and its edges with theirs."""
    if isinstance(graph, dict):
        raise TypeError("a graph is a text, a list of edges or a networkx graph, not a dict")
    edges = [_edge(edge) for edge in (graph.edges(data=True) if is_networkx(graph) else graph)]
    ends = dict.fromkeys(end for edge in edges for end in edge[:2])
    return dict(graph.nodes(data=True)) if is_networkx(graph) else ends, edges


def text(graph: Any) -> str:
    """An edge list or a networkx graph, as a table of edges and then of vertices."""
    vertices, edges = _read(graph)
    ends = {end for edge in edges for end in edge[:2]}
    names: dict[str, Hashable] = {}
    for vertex in vertices:
        if (other := names.setdefault(name(vertex), vertex)) is not vertex or not name(vertex):
            raise InvalidError(
                f"the vertices {other!r} and {vertex!r} need names that differ in a letter or digit"
            )
    named = dict(zip(vertices, names, strict=True))
    # In a game that has arrows, a pair is one.
    kind = "undirected" if is_networkx(graph) and not graph.is_directed() else "directed"
    rows = [f"{named[u]},{named[v]},{_colour(colour)},{kind}" for u, v, colour in edges]
    rows += [f"{named[v]},,{_colour(data)}" for v, data in vertices.items() if _colour(data) or v not in ends]
    return "\n".join(["from,to,colour,type", *rows]) if rows else ""


def _graph6(graph: Any) -> str:
    """McKay's code. Vertices keep their numbers if they are 0, 1, 2 and so on."""
    if isinstance(graph, str | bytes):
        return os.fsdecode(graph).strip()
    vertices, edges = _read(graph)
    count = len(vertices)
    is_numbered = vertices.keys() == set(range(count))
    number = {vertex: index for index, vertex in enumerate(range(count) if is_numbered else vertices)}
    pairs = {frozenset((number[u], number[v])) for u, v, _ in edges}
    is_directed = is_networkx(graph) and graph.is_directed()
    is_coloured = any(map(_colour, [*vertices.values(), *(edge[2] for edge in edges)]))
    if is_directed or is_coloured or len(pairs) < len(edges) or any(len(pair) < 2 for pair in pairs):
        raise InvalidError("the graphs of a sweep have no colours, arrows, loops or parallel edges")
    bits = f"{count:06b}" if count < 63 else f"111111{count:018b}"
    bits += "".join("01"[frozenset((u, v)) in pairs] for v in range(count) for u in range(v))
    return "".join(chr(63 + int(bits[at : at + 6].ljust(6, "0"), 2)) for at in range(0, len(bits), 6))


def lines(graphs: str | os.PathLike[str] | Iterable[Graph]) -> str:
    """The text of a file in graph6, or the same for a list of graphs."""
    if isinstance(graphs, str | os.PathLike):
        return str(_native.call("Load", [os.fspath(graphs)]).unpack()[1])
    return "\n".join(map(_graph6, graphs))


def unpack(position: Position) -> tuple[dict[Vertex, str | None], list[Edge]]:
    """The vertices of a position with their colours, and its edges."""
    graph = _native.graph(position._handle)
    if graph is None:
        raise AttributeError(f"{position!r} is not one position on a graph, so it has no edges or vertices")
    vertices = {int(it) if re.fullmatch("0|[1-9][0-9]{0,17}", it) else it: tint for it, tint in graph[0]}
    ends = list(vertices)
    return vertices, [
        (ends[u], ends[v], colour) if colour else (ends[u], ends[v]) for (u, v), colour in graph[1]
    ]
