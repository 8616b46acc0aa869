# Written by python/tools/stubs.py from the calculator's table.

from collections.abc import Callable, Iterable
from fractions import Fraction
from os import PathLike
from typing import overload

from ._answers import Thermograph
from ._games import Game, Operand, Position
from ._graphs import Graph
from ._loopy import LoopyGame
from ._misere import MisereValue
from ._players import Outcome, Player
from ._variants import Variant

def Nim(*items: Operand | Iterable[Operand]) -> Position:
    """Take one or more counters from one heap.

    In the calculator: Nim(1, 2, 6)
    """

def CheckerStacks(*items: str | Iterable[str]) -> Position:
    """Take a checker of your own, and all above it. A stack is written from the bottom: L or B is Left's
    and R is Right's. A group repeats omega times, as in "L(RL)" and "(L)((R))".

    In the calculator: CheckerStacks("LRR", "RL")
    """

@overload
def Hackenbush(picture: Graph) -> Position:
    """Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is Left's, red is
    Right's and green is for both. A walk starts at the ground: l or b is a blue edge, r a red one, e or
    g a green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins it; a ;
    outside parentheses starts a new walk. An edge list is "0-1 blue, 1-2 red", or lines, CSV, Graphviz
    DOT or JSON; the ground is 0 or ground, unless ground => names a vertex or a list of them. A graph
    with no colours is followed by one for all its edges, as in Hackenbush(CycleGraph(5), "green").

    In the calculator: Hackenbush("l(l;rl)")
    """
@overload
def Hackenbush(graph: Graph, colour: str) -> Position:
    """Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is Left's, red is
    Right's and green is for both. A walk starts at the ground: l or b is a blue edge, r a red one, e or
    g a green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins it; a ;
    outside parentheses starts a new walk. An edge list is "0-1 blue, 1-2 red", or lines, CSV, Graphviz
    DOT or JSON; the ground is 0 or ground, unless ground => names a vertex or a list of them. A graph
    with no colours is followed by one for all its edges, as in Hackenbush(CycleGraph(5), "green").

    In the calculator: Hackenbush("l(l;rl)")
    """
@overload
def Hackenbush(picture: Graph, ground: int | str | Iterable[int | str]) -> Position:
    """Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is Left's, red is
    Right's and green is for both. A walk starts at the ground: l or b is a blue edge, r a red one, e or
    g a green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins it; a ;
    outside parentheses starts a new walk. An edge list is "0-1 blue, 1-2 red", or lines, CSV, Graphviz
    DOT or JSON; the ground is 0 or ground, unless ground => names a vertex or a list of them. A graph
    with no colours is followed by one for all its edges, as in Hackenbush(CycleGraph(5), "green").

    In the calculator: Hackenbush("l(l;rl)")
    """
@overload
def Hackenbush(graph: Graph, colour: str, ground: int | str | Iterable[int | str]) -> Position:
    """Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is Left's, red is
    Right's and green is for both. A walk starts at the ground: l or b is a blue edge, r a red one, e or
    g a green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins it; a ;
    outside parentheses starts a new walk. An edge list is "0-1 blue, 1-2 red", or lines, CSV, Graphviz
    DOT or JSON; the ground is 0 or ground, unless ground => names a vertex or a list of them. A graph
    with no colours is followed by one for all its edges, as in Hackenbush(CycleGraph(5), "green").

    In the calculator: Hackenbush("l(l;rl)")
    """

@overload
def ChildishHackenbush(picture: Graph) -> Position:
    """Cut an edge of your colour, if no other edge then falls. A green edge may be cut by either player,
    whatever falls. Pictures are written as for Hackenbush.

    In the calculator: ChildishHackenbush("l(rl;r)")
    """
@overload
def ChildishHackenbush(graph: Graph, colour: str) -> Position:
    """Cut an edge of your colour, if no other edge then falls. A green edge may be cut by either player,
    whatever falls. Pictures are written as for Hackenbush.

    In the calculator: ChildishHackenbush("l(rl;r)")
    """
@overload
def ChildishHackenbush(picture: Graph, ground: int | str | Iterable[int | str]) -> Position:
    """Cut an edge of your colour, if no other edge then falls. A green edge may be cut by either player,
    whatever falls. Pictures are written as for Hackenbush.

    In the calculator: ChildishHackenbush("l(rl;r)")
    """
@overload
def ChildishHackenbush(graph: Graph, colour: str, ground: int | str | Iterable[int | str]) -> Position:
    """Cut an edge of your colour, if no other edge then falls. A green edge may be cut by either player,
    whatever falls. Pictures are written as for Hackenbush.

    In the calculator: ChildishHackenbush("l(rl;r)")
    """

def Cutcake(rows: Operand, columns: Operand) -> Position:
    """Cut one piece of cake in two, Left vertically and Right horizontally.

    In the calculator: Cutcake(3, 8)
    """

def MaundyCake(rows: Operand, columns: Operand) -> Position:
    """Cut one piece of cake into any number of equal pieces, Left vertically and Right horizontally.

    In the calculator: MaundyCake(2, 8)
    """

def Eatcake(rows: Operand, columns: Operand) -> Position:
    """Eat a whole strip of one piece of cake, Left a column and Right a row. That may part the piece in
    two.

    In the calculator: Eatcake(4, 6)
    """

@overload
def Domineering(rows: Operand, columns: Operand) -> Position:
    """Place a domino on two empty cells, Left vertically and Right horizontally. A grid lists its rows
    from the top, parted by | or line breaks; . is empty and # is blocked.

    In the calculator: Domineering("...|.##")
    """
@overload
def Domineering(grid: str) -> Position:
    """Place a domino on two empty cells, Left vertically and Right horizontally. A grid lists its rows
    from the top, parted by | or line breaks; . is empty and # is blocked.

    In the calculator: Domineering("...|.##")
    """

@overload
def Cram(rows: Operand, columns: Operand) -> Position:
    """Place a domino on two empty cells, either way round. Grids are written as for Domineering.

    In the calculator: Cram(3, 4)
    """
@overload
def Cram(grid: str) -> Position:
    """Place a domino on two empty cells, either way round. Grids are written as for Domineering.

    In the calculator: Cram(3, 4)
    """

@overload
def Chomp(rows: Operand, columns: Operand) -> Position:
    """Eat a square of chocolate with all that is above it and to its right, but never the poisoned one at
    the bottom left. Rows are parted by | or line breaks; . is chocolate, # is eaten and p is the
    poison, which may be put in any corner. A list gives the lengths of the rows, starting with the
    poison's. With holes => true, the bar may have a shape that no play leaves.

    In the calculator: Chomp(3, 4)
    """
@overload
def Chomp(grid: str) -> Position:
    """Eat a square of chocolate with all that is above it and to its right, but never the poisoned one at
    the bottom left. Rows are parted by | or line breaks; . is chocolate, # is eaten and p is the
    poison, which may be put in any corner. A list gives the lengths of the rows, starting with the
    poison's. With holes => true, the bar may have a shape that no play leaves.

    In the calculator: Chomp(3, 4)
    """
@overload
def Chomp(lengths: Iterable[Operand]) -> Position:
    """Eat a square of chocolate with all that is above it and to its right, but never the poisoned one at
    the bottom left. Rows are parted by | or line breaks; . is chocolate, # is eaten and p is the
    poison, which may be put in any corner. A list gives the lengths of the rows, starting with the
    poison's. With holes => true, the bar may have a shape that no play leaves.

    In the calculator: Chomp(3, 4)
    """
@overload
def Chomp(grid: str, holes: bool) -> Position:
    """Eat a square of chocolate with all that is above it and to its right, but never the poisoned one at
    the bottom left. Rows are parted by | or line breaks; . is chocolate, # is eaten and p is the
    poison, which may be put in any corner. A list gives the lengths of the rows, starting with the
    poison's. With holes => true, the bar may have a shape that no play leaves.

    In the calculator: Chomp(3, 4)
    """

def Clobber(grid: str) -> Position:
    """Move a stone of yours onto an enemy stone beside it, which is removed. Rows are parted by | or line
    breaks; x is Left's, o is Right's and . is empty.

    In the calculator: Clobber("xox|oxo")
    """

def CannibalClobber(grid: str) -> Position:
    """Move a stone of yours onto any stone beside it, which is removed. Rows are parted by | or line
    breaks; x is Left's, o is Right's and . is empty.

    In the calculator: CannibalClobber("xox|oxx")
    """

def Kings(grid: str) -> Position:
    """Capture an enemy stone with one of yours, as a chess king does. Grids are written as for Clobber,
    and # is blocked.

    In the calculator: Kings("xo.|oxo")
    """

def Rooks(grid: str) -> Position:
    """Capture an enemy stone with one of yours, as a chess rook does. Grids are written as for Clobber,
    and # is blocked.

    In the calculator: Rooks("x.o|oxo")
    """

def Queens(grid: str) -> Position:
    """Capture an enemy stone with one of yours, as a chess queen does. Grids are written as for Clobber,
    and # is blocked.

    In the calculator: Queens("x.o|o.x")
    """

def AntiClobber(grid: str) -> Position:
    """Step a stone of yours to an empty cell beside it, and leave an enemy stone behind. Grids are written
    as for Clobber, and # is blocked.

    In the calculator: AntiClobber("xo.|.x.")
    """

@overload
def Rewrite(rules: str, grid: str) -> Position:
    """Where the board matches the first pattern of one of your rules, change it to the second. Rules are
    parted by ; or line breaks, and each is WHO: BEFORE -> AFTER. WHO is left, right or both, and then
    perhaps mirrored or turned. A cell is ., # or a letter, ? matches anything, and | parts the rows.

    In the calculator: Rewrite("left: .|. -> #|#; right: .. -> ##", 3, 3)
    """
@overload
def Rewrite(rules: str, rows: Operand, columns: Operand) -> Position:
    """Where the board matches the first pattern of one of your rules, change it to the second. Rules are
    parted by ; or line breaks, and each is WHO: BEFORE -> AFTER. WHO is left, right or both, and then
    perhaps mirrored or turned. A cell is ., # or a letter, ? matches anything, and | parts the rows.

    In the calculator: Rewrite("left: .|. -> #|#; right: .. -> ##", 3, 3)
    """
@overload
def Rewrite(rules: str) -> Variant:
    """Where the board matches the first pattern of one of your rules, change it to the second. Rules are
    parted by ; or line breaks, and each is WHO: BEFORE -> AFTER. WHO is left, right or both, and then
    perhaps mirrored or turned. A cell is ., # or a letter, ? matches anything, and | parts the rows.

    In the calculator: Rewrite("left: .|. -> #|#; right: .. -> ##", 3, 3)
    """

def Amazons(grid: str) -> Position:
    """Move an amazon like a chess queen, then shoot an arrow from it in the same way. The arrow blocks its
    cell for good. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is
    blocked.

    In the calculator: Amazons("x..|#.o")
    """

def Konane(grid: str) -> Position:
    """Jump a stone over an enemy stone beside it, which is removed. A move may make several jumps in one
    straight line. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is
    blocked.

    In the calculator: Konane("x.xo|oxox|x.xo")
    """

@overload
def NoGo(rows: Operand, columns: Operand) -> Position:
    """Place a stone as in Go, but never capture or commit suicide. Every group must keep an empty cell
    beside it. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is
    blocked.

    In the calculator: NoGo("x..|..o")
    """
@overload
def NoGo(grid: str) -> Position:
    """Place a stone as in Go, but never capture or commit suicide. Every group must keep an empty cell
    beside it. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is
    blocked.

    In the calculator: NoGo("x..|..o")
    """

def Fission(grid: str) -> Position:
    """Split a stone onto the empty cells either side of it, Left vertically and Right horizontally. Rows
    are parted by | or line breaks; x is a stone, . is empty and # is blocked.

    In the calculator: Fission("....|.x..|....")
    """

def Sheep(grid: str) -> Position:
    """Send part of a herd in a straight line as far as it can go, on hexagons. Rows of numbers are parted
    by | or line breaks: 0 is empty, n is Left's herd of n and -n is Right's. The six directions are up,
    down, left, right, up-right and down-left.

    In the calculator: Sheep("0 0 0 | 3 0 -2")
    """

@overload
def KingDirt(grid: str) -> Position:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(grid: str, left_hand: Operand, right_hand: Operand, must_place: bool) -> Position:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(left_hand: Operand, right_hand: Operand, must_place: bool, grid: str) -> Position:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(grid: str, left_hand: Operand) -> Variant:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(grid: str, left_hand: Operand, right_hand: Operand) -> Variant:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(left_hand: Operand) -> Variant:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(left_hand: Operand, right_hand: Operand) -> Variant:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """
@overload
def KingDirt(left_hand: Operand, right_hand: Operand, must_place: bool) -> Variant:
    """Place a stone from your hand, or step one like a chess king and block the cell that it leaves. If
    must_place is true, you may not step while you hold a stone. Rows are parted by | or line breaks; x
    is Left's, o is Right's, . is empty and # is blocked.

    In the calculator: KingDirt("x..|...", 0, 1, true)
    """

@overload
def ToadsAndFrogs(strip: str) -> Position:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(strip: str, min_slide: Operand, max_slide: Operand, max_jump: Operand, over_friends: bool) -> Position:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(min_slide: Operand, max_slide: Operand, max_jump: Operand, over_friends: bool, strip: str) -> Position:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(strip: str, min_slide: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(strip: str, min_slide: Operand, max_slide: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(strip: str, min_slide: Operand, max_slide: Operand, max_jump: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(min_slide: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(min_slide: Operand, max_slide: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(min_slide: Operand, max_slide: Operand, max_jump: Operand) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """
@overload
def ToadsAndFrogs(min_slide: Operand, max_slide: Operand, max_jump: Operand, over_friends: bool) -> Variant:
    """Slide a piece one cell forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f
    go left, and . is empty. With parameters, a piece slides from min_slide to max_slide empty cells, or
    jumps the whole run of pieces ahead if that has at most max_jump and, unless over_friends is true,
    only enemies.

    In the calculator: ToadsAndFrogs("tt..ff")
    """

@overload
def GenToadsAndFrogs(max_jump: Operand, strip: str) -> Position:
    """As in Toads and Frogs, but a piece may jump a run of up to max_jump enemies.

    In the calculator: GenToadsAndFrogs(2, "ttt..ff")
    """
@overload
def GenToadsAndFrogs(max_jump: Operand) -> Variant:
    """As in Toads and Frogs, but a piece may jump a run of up to max_jump enemies.

    In the calculator: GenToadsAndFrogs(2, "ttt..ff")
    """

def ElephantsAndRhinos(strip: str) -> Position:
    """Step a piece one cell forwards, with no jumps. Left's elephants t go right, Right's rhinos f go
    left, and . is empty.

    In the calculator: ElephantsAndRhinos("tt...f")
    """

def TopplingDominoes(row: str) -> Position:
    """Topple a domino left or right, and remove it with all on that side. l is Left's, r is Right's and e
    is for both; toppling stops at a gap, written as a full stop.

    In the calculator: TopplingDominoes("lrle")
    """

def Push(strip: str) -> Position:
    """Move a piece one cell left, with the pieces that touch it ahead. Pieces fall off the left end. l is
    Left's, r is Right's and . is empty.

    In the calculator: Push(".lr.l")
    """

def Shove(strip: str) -> Position:
    """Move a piece one cell left, with everything to its left. Pieces fall off the left end. l is Left's,
    r is Right's and . is empty.

    In the calculator: Shove(".lr.l")
    """

def Snort(graph: Graph) -> Position:
    """Colour a vertex that is not next to one of the other colour. A graph is a walk, with - for an edge
    and ., L or R for a vertex, and branches and names as in Hackenbush; or an edge list, as in "0-1,
    1-2, 0 L". L is next to a Left stone, so only Left may play there.

    In the calculator: Snort("L-.-.")
    """

def Col(graph: Graph) -> Position:
    """Colour a vertex that is not next to one of your own colour. Graphs are written as for Snort. L is
    next to a Left stone, so only Right may play there.

    In the calculator: Col("R-L-.-.")
    """

def NodeKayles(graph: Graph) -> Position:
    """Remove a vertex of a graph, and all its neighbours. Graphs are written as for Snort, with no
    colours.

    In the calculator: NodeKayles(CycleGraph(7))
    """

def ArcKayles(graph: Graph) -> Position:
    """Remove an edge of a graph, and both its ends with all their edges. Graphs are written as for Snort,
    with no colours.

    In the calculator: ArcKayles(GridGraph(2, 3))
    """

@overload
def PartizanArcKayles(graph: Graph) -> Position:
    """Remove an edge of your colour, and both its ends with all their edges. Blue is Left's, red is
    Right's and green is for both. Graphs are written as for Hackenbush, but have no ground: a ; outside
    parentheses starts a separate part.

    In the calculator: PartizanArcKayles("lrl(r;le)")
    """
@overload
def PartizanArcKayles(graph: Graph, colour: str) -> Position:
    """Remove an edge of your colour, and both its ends with all their edges. Blue is Left's, red is
    Right's and green is for both. Graphs are written as for Hackenbush, but have no ground: a ; outside
    parentheses starts a separate part.

    In the calculator: PartizanArcKayles("lrl(r;le)")
    """

@overload
def Geography(graph: Graph) -> Position:
    """Move the token along an arrow to a vertex that it has not visited. An arrow is 0->1, and an edge 0-1
    leads both ways. The token starts where the first arrow does, or at the vertex that follows the
    graph.

    In the calculator: Geography("0->1, 1->2, 2->0, 1->3, 3->2")
    """
@overload
def Geography(graph: Graph, start: Operand) -> Position:
    """Move the token along an arrow to a vertex that it has not visited. An arrow is 0->1, and an edge 0-1
    leads both ways. The token starts where the first arrow does, or at the vertex that follows the
    graph.

    In the calculator: Geography("0->1, 1->2, 2->0, 1->3, 3->2")
    """
@overload
def Geography(graph: Graph, start: str) -> Position:
    """Move the token along an arrow to a vertex that it has not visited. An arrow is 0->1, and an edge 0-1
    leads both ways. The token starts where the first arrow does, or at the vertex that follows the
    graph.

    In the calculator: Geography("0->1, 1->2, 2->0, 1->3, 3->2")
    """

def Kayles(*items: Operand | Iterable[Operand]) -> Position:
    """Knock down one pin of a row, or two that are neighbours. That may part the row in two. Its octal
    code is 0.77.

    In the calculator: Kayles(11)
    """

def DawsonsKayles(*items: Operand | Iterable[Operand]) -> Position:
    """Knock down two pins of a row that are neighbours. That may part the row in two. Its octal code is
    0.07.

    In the calculator: DawsonsKayles(14)
    """

def DawsonsChess(*items: Operand | Iterable[Operand]) -> Position:
    """Knock down one pin of a row, with its neighbours. That may part the row in two. Its octal code is
    0.137.

    In the calculator: DawsonsChess(10)
    """

def Officers(*items: Operand | Iterable[Operand]) -> Position:
    """Take one counter from a heap, and leave the rest as one heap or two. Its octal code is 0.6.

    In the calculator: Officers(10)
    """

def Treblecross(*items: Operand | Iterable[Operand]) -> Position:
    """Knock down three pins of a row that stand together. Its octal code is 0.007. Racing to three crosses
    side by side on an empty strip of n cells is this game on a row of n + 2.

    In the calculator: Treblecross(15)
    """

def LaskersNim(*items: Operand | Iterable[Operand]) -> Position:
    """Take one or more counters from one heap, or split a heap in two. Its code is 4.[3].

    In the calculator: LaskersNim(2, 5, 7)
    """

def GrundysGame(*items: Operand | Iterable[Operand]) -> Position:
    """Split one heap into two of different sizes.

    In the calculator: GrundysGame(13)
    """

@overload
def Octal(code: str, heap: Operand | Iterable[Operand]) -> Position:
    """Take counters from a heap as the octal code allows. Digit k after the point says what taking k
    counters may leave: it adds up 1 for nothing, 2 for one heap and 4 for two. A 4 before the point
    lets a heap be split without taking any. Several heaps go in a list. It takes any code of
    TakeAndBreak.

    In the calculator: Octal("0.137", 9)
    """
@overload
def Octal(code: str) -> Variant:
    """Take counters from a heap as the octal code allows. Digit k after the point says what taking k
    counters may leave: it adds up 1 for nothing, 2 for one heap and 4 for two. A 4 before the point
    lets a heap be split without taking any. Several heaps go in a list. It takes any code of
    TakeAndBreak.

    In the calculator: Octal("0.137", 9)
    """

@overload
def TakeAndBreak(code: str, heap: Operand | Iterable[Operand]) -> Position:
    """Take counters from a heap as the octal or hexadecimal code allows. It is as for Octal, and a digit
    adds 8 if three heaps may be left. A last digit in brackets repeats for ever, as in 4.[3].

    In the calculator: TakeAndBreak("0.3F", 9)
    """
@overload
def TakeAndBreak(code: str) -> Variant:
    """Take counters from a heap as the octal or hexadecimal code allows. It is as for Octal, and a digit
    adds 8 if three heaps may be left. A last digit in brackets repeats for ever, as in 4.[3].

    In the calculator: TakeAndBreak("0.3F", 9)
    """

@overload
def Subtraction(amounts: Iterable[Operand], heap: Operand | Iterable[Operand]) -> Position:
    """Take from a heap one of the amounts in the list. With allbut => true, take any amount but those.
    Several heaps go in a list.

    In the calculator: Subtraction([1, 3, 4], 12)
    """
@overload
def Subtraction(amounts: Iterable[Operand], allbut: bool, heap: Operand | Iterable[Operand]) -> Position:
    """Take from a heap one of the amounts in the list. With allbut => true, take any amount but those.
    Several heaps go in a list.

    In the calculator: Subtraction([1, 3, 4], 12)
    """
@overload
def Subtraction(amounts: Iterable[Operand]) -> Variant:
    """Take from a heap one of the amounts in the list. With allbut => true, take any amount but those.
    Several heaps go in a list.

    In the calculator: Subtraction([1, 3, 4], 12)
    """
@overload
def Subtraction(amounts: Iterable[Operand], allbut: bool) -> Variant:
    """Take from a heap one of the amounts in the list. With allbut => true, take any amount but those.
    Several heaps go in a list.

    In the calculator: Subtraction([1, 3, 4], 12)
    """

@overload
def FibonacciNim(heap: Operand, taken: Operand) -> Position:
    """Take from the heap at most twice as many counters as were last taken. With a heap alone, the first
    move may take anything but all of it.

    In the calculator: FibonacciNim(20, 3)
    """
@overload
def FibonacciNim(heap: Operand) -> Position:
    """Take from the heap at most twice as many counters as were last taken. With a heap alone, the first
    move may take anything but all of it.

    In the calculator: FibonacciNim(20, 3)
    """

@overload
def Turning(code: str, coins: str) -> Position:
    """Turn some coins of a row, the rightmost of them from heads h to tails t. The code gives how many (2,
    1-3 or 1+), and then any of: C consecutive, C(n) within n places, E evenly spaced, S symmetric, F
    with the first coin among them. Commas join codes.

    In the calculator: Turning("1-3", "htth")
    """
@overload
def Turning(code: str) -> Variant:
    """Turn some coins of a row, the rightmost of them from heads h to tails t. The code gives how many (2,
    1-3 or 1+), and then any of: C consecutive, C(n) within n places, E evenly spaced, S symmetric, F
    with the first coin among them. Commas join codes.

    In the calculator: Turning("1-3", "htth")
    """

@overload
def Spawning(code: str, heap: Operand | Iterable[Operand]) -> Position:
    """Replace a heap by some smaller ones, all different. With it, they are the places of coins that the
    code of Turning lets be turned, so a heap of n is worth one head at place n. Several heaps go in a
    list.

    In the calculator: Spawning("1-3", 7)
    """
@overload
def Spawning(code: str) -> Variant:
    """Replace a heap by some smaller ones, all different. With it, they are the places of coins that the
    code of Turning lets be turned, so a heap of n is worth one head at place n. Several heaps go in a
    list.

    In the calculator: Spawning("1-3", 7)
    """

def Wythoff(heap1: Operand, heap2: Operand) -> Position:
    """Take one or more counters from one heap, or the same number from both.

    In the calculator: Wythoff(7, 13)
    """

@overload
def PartizanSubtraction(left: Iterable[Operand], right: Iterable[Operand], heap: Operand) -> Position:
    """Take from the heap one of the amounts in your own list.

    In the calculator: PartizanSubtraction([1, 3], [2, 3], 5)
    """
@overload
def PartizanSubtraction(left: Iterable[Operand]) -> Variant:
    """Take from the heap one of the amounts in your own list.

    In the calculator: PartizanSubtraction([1, 3], [2, 3], 5)
    """
@overload
def PartizanSubtraction(left: Iterable[Operand], right: Iterable[Operand]) -> Variant:
    """Take from the heap one of the amounts in your own list.

    In the calculator: PartizanSubtraction([1, 3], [2, 3], 5)
    """

@overload
def Digraph(graph: Graph) -> Position:
    """Move the token along an arrow of your colour. Blue is Left's, red is Right's, and green or none is
    for both. The token starts where the first arrow does, or at the vertex that follows the graph. Play
    need not end.

    In the calculator: Digraph("0->1 blue, 1->0 red, 1->2")
    """
@overload
def Digraph(graph: Graph, start: Operand) -> Position:
    """Move the token along an arrow of your colour. Blue is Left's, red is Right's, and green or none is
    for both. The token starts where the first arrow does, or at the vertex that follows the graph. Play
    need not end.

    In the calculator: Digraph("0->1 blue, 1->0 red, 1->2")
    """
@overload
def Digraph(graph: Graph, start: str) -> Position:
    """Move the token along an arrow of your colour. Blue is Left's, red is Right's, and green or none is
    for both. The token starts where the first arrow does, or at the vertex that follows the graph. Play
    need not end.

    In the calculator: Digraph("0->1 blue, 1->0 red, 1->2")
    """

def BackslidingToadsAndFrogs(strip: str) -> Position:
    """As in Toads and Frogs, but a piece may also step back onto an empty cell. It never jumps back. Play
    need not end.

    In the calculator: BackslidingToadsAndFrogs("tff.t")
    """

@overload
def FoxAndGeese(grid: str) -> Position:
    """Left steps a goose x diagonally down, and Right the fox o diagonally any way, onto an empty cell.
    The board has no top edge, so a fox that gets past the geese is free. Give a grid, or the (row,
    column) of each goose and of the fox on a board 8 wide whose row 1 is the bottom.

    In the calculator: FoxAndGeese([(3,1),(3,3),(3,5),(3,7)], (1,5))
    """
@overload
def FoxAndGeese(geese: Iterable[int] | Iterable[Iterable[int]], fox: Iterable[int] | Iterable[Iterable[int]]) -> Position:
    """Left steps a goose x diagonally down, and Right the fox o diagonally any way, onto an empty cell.
    The board has no top edge, so a fox that gets past the geese is free. Give a grid, or the (row,
    column) of each goose and of the fox on a board 8 wide whose row 1 is the bottom.

    In the calculator: FoxAndGeese([(3,1),(3,3),(3,5),(3,7)], (1,5))
    """

@overload
def CeyloneseFoxAndGeese(grid: str) -> Position:
    """As in Fox and Geese, but the fox may also go two empty cells in a straight line.

    In the calculator: CeyloneseFoxAndGeese(".x.x.x|......|.o....")
    """
@overload
def CeyloneseFoxAndGeese(geese: Iterable[int] | Iterable[Iterable[int]], fox: Iterable[int] | Iterable[Iterable[int]]) -> Position:
    """As in Fox and Geese, but the fox may also go two empty cells in a straight line.

    In the calculator: CeyloneseFoxAndGeese(".x.x.x|......|.o....")
    """

def path_graph(n: Operand) -> str:
    """The edge list of n vertices in a line, numbered from 0.

    In the calculator: PathGraph(4)
    """

def cycle_graph(n: Operand) -> str:
    """The edge list of n vertices in a ring. One vertex has a loop, and two have a double edge.

    In the calculator: CycleGraph(4)
    """

def complete_graph(n: Operand) -> str:
    """The edge list of n vertices, each joined to every other.

    In the calculator: CompleteGraph(3)
    """

def star_graph(n: Operand) -> str:
    """The edge list of n leaves around vertex 0.

    In the calculator: StarGraph(3)
    """

def grid_graph(rows: Operand, columns: Operand) -> str:
    """The edge list of a grid of vertices, numbered from 0 row by row.

    In the calculator: GridGraph(2, 2)
    """

def graph6(code: str) -> str:
    """The edge list of a graph in graph6 or sparse6, as nauty writes it.

    In the calculator: Graph6("Ch")
    """

def simplest(a: Operand, b: Operand) -> Fraction:
    """The simplest number strictly between a and b. Either may be inf or -inf.

    In the calculator: Simplest(5/8, 3/4)
    """

def sign_expansion(x: Operand) -> str:
    """The stack of checkers that is worth x. A group repeats omega times.

    In the calculator: SignExpansion(13/8)
    """

def numerator(x: Operand) -> int:
    """The numerator of x in lowest terms, with the sign of x.

    In the calculator: Numerator(-11/8)
    """

def denominator(x: Operand) -> int:
    """The denominator of x in lowest terms.

    In the calculator: Denominator(-11/8)
    """

def floor(x: Operand) -> int:
    """The greatest integer that is at most x.

    In the calculator: Floor(-11/8)
    """

def ceiling(x: Operand) -> int:
    """The least integer that is at least x.

    In the calculator: Ceiling(-11/8)
    """

def abs(x: Operand) -> Fraction:
    """The greater of x and -x.

    In the calculator: Abs(-11/8)
    """

def reciprocal(x: Operand) -> Fraction:
    """The number 1/x.

    In the calculator: Reciprocal(-11/8)
    """

def mex(*items: Operand | Iterable[Operand]) -> int:
    """The least natural number that is not among these.

    In the calculator: Mex(0, 1, 3)
    """

def nim_sum(*items: Operand | Iterable[Operand]) -> int:
    """The sum in binary without carrying.

    In the calculator: NimSum(1, 2, 6)
    """

def nim_product(*items: Operand | Iterable[Operand]) -> int:
    """The product in Conway's field of nimbers.

    In the calculator: NimProduct(4, 4)
    """

def nim_inverse(n: Operand) -> int:
    """The number whose nim product with n is 1.

    In the calculator: NimInverse(29)
    """

def nim_div(a: Operand, b: Operand) -> int:
    """The number whose nim product with b is a.

    In the calculator: NimDiv(29, 6)
    """

def sum(*items: Operand | Iterable[Operand]) -> Game | Position:
    """The sum of these games, or of a list of them.

    In the calculator: Sum([*n for n from 1 to 4])
    """

def max(*items: Operand | Iterable[Operand]) -> Game:
    """The one of these games that is at least every other.

    In the calculator: Max(1/2, ^, -3)
    """

def min(*items: Operand | Iterable[Operand]) -> Game:
    """The one of these games that is at most every other.

    In the calculator: Min(1/2, ^, -3)
    """

def canonical_form(g: Operand) -> Game:
    """The value of G, with no memory of how it was written.

    In the calculator: CanonicalForm({0,*,-1|-1,{1|-2}})
    """

def outcome_class(g: Operand) -> Outcome:
    """Who wins: L or R whoever starts, N the next player, P the previous one.

    In the calculator: OutcomeClass(Domineering(3, 3))
    """

def wins_first(g: Operand, player: Player | str) -> bool:
    """Whether Left or Right wins G when moving first. Its explanation is a strategy.

    In the calculator: WinsFirst(^ + *, Right)
    """

def compare(g: Operand, h: Operand) -> str:
    """How G compares with H: "<", "=", ">" or "<>" (confused).

    In the calculator: Compare(^, *)
    """

def decomposition(g: Operand) -> list[Position]:
    """The independent components of G.

    In the calculator: Decomposition(Domineering("..#.|..#."))
    """

def nim_value(g: Operand) -> int:
    """The n for which G equals *n.

    In the calculator: NimValue(Nim(3, 5))
    """

def birthday(g: Operand) -> int:
    """The day on which the value of G is born.

    In the calculator: Birthday(3/4)
    """

def left_options(g: Operand) -> list[Game | Position]:
    """The positions that Left can move to, if G holds a position; otherwise Left's options in the
    canonical form of G.

    In the calculator: LeftOptions(^*)
    """

def right_options(g: Operand) -> list[Game | Position]:
    """The positions that Right can move to, or Right's options, as for LeftOptions.

    In the calculator: RightOptions(^*)
    """

@overload
def options(g: Operand, player: Player | str) -> list[Game | Position]:
    """LeftOptions or RightOptions. If G is impartial, no player is needed.

    In the calculator: Options(^*, Left)
    """
@overload
def options(g: Operand) -> list[Game | Position]:
    """LeftOptions or RightOptions. If G is impartial, no player is needed.

    In the calculator: Options(^*, Left)
    """

def written(g: Operand) -> str:
    """The text of G as it is written, and not of its value.

    In the calculator: Written(Nim(2, 2) + 1)
    """

def impartial(g: Operand) -> Position:
    """G as written, with both players given the moves of both.

    In the calculator: Impartial(Domineering(2, 3))
    """

def is_zero(g: Operand) -> bool:
    """Whether G equals 0.

    In the calculator: IsZero({*|*})
    """

def is_number(g: Operand) -> bool:
    """Whether G equals a number.

    In the calculator: IsNumber({1/2|1/2})
    """

def is_integer(g: Operand) -> bool:
    """Whether G equals an integer.

    In the calculator: IsInteger({*|*})
    """

def is_dyadic(g: Operand) -> bool:
    """Whether G equals a fraction whose denominator is a power of two.

    In the calculator: IsDyadic(5/7)
    """

def is_ordinal(g: Operand) -> bool:
    """Whether G equals a natural number or an infinite ordinal.

    In the calculator: IsOrdinal(7)
    """

def is_nimber(g: Operand) -> bool:
    """Whether G equals some *n.

    In the calculator: IsNimber({0,*|0,*})
    """

def is_infinitesimal(g: Operand) -> bool:
    """Whether G lies between every negative and every positive fraction.

    In the calculator: IsInfinitesimal(Tiny(1))
    """

def is_all_small(g: Operand) -> bool:
    """Whether, all through the canonical form of G, both players can move or neither can.

    In the calculator: IsAllSmall(Tiny(1))
    """

def is_numberish(g: Operand) -> bool:
    """Whether G is a number plus an infinitesimal.

    In the calculator: IsNumberish(1^*)
    """

def is_number_tiny(g: Operand) -> bool:
    """Whether G is a number, alone or with one tiny or miny.

    In the calculator: IsNumberTiny(3 + Miny(2))
    """

def nimber(n: Operand) -> Game:
    """The value *n of a Nim heap.

    In the calculator: Nimber(5)
    """

def tiny(g: Operand) -> Game:
    """The game {0||0|-G}.

    In the calculator: Tiny(2) < ^
    """

def miny(g: Operand) -> Game:
    """The game {G|0||0}, the negative of Tiny(G).

    In the calculator: Miny(2) + Tiny(2)
    """

def load(path: str | PathLike[str]) -> str:
    """The text of a file, for a ruleset to read.

    In the calculator: Domineering(Load("board.txt"))
    """

def followers(g: Operand) -> list[Game | Position]:
    """Every position that G leads to, itself included. Unless G holds a position, they are those of its
    canonical form.

    In the calculator: Followers({2|*})
    """

def follower_count(g: Operand) -> int:
    """How many followers G has.

    In the calculator: FollowerCount({2||1|-3})
    """

def stop_count(g: Operand) -> int:
    """How many leaves the tree of the canonical form of G has, if it stops at numbers.

    In the calculator: StopCount({2||1|-3})
    """

def companion(g: Operand) -> Game:
    """G with * in the place of 0, and a move to 0 for Left where it is positive and for Right where it is
    negative.

    In the calculator: Companion({1|*})
    """

def is_even(g: Operand) -> bool:
    """Whether G is 0, or all its options are odd.

    In the calculator: IsEven({3|1})
    """

def is_odd(g: Operand) -> bool:
    """Whether G is not 0, and all its options are even.

    In the calculator: IsOdd(*)
    """

def is_even_tempered(g: Operand) -> bool:
    """Whether G is a number, or all its options are odd-tempered.

    In the calculator: IsEvenTempered({3*|1*})
    """

def is_odd_tempered(g: Operand) -> bool:
    """Whether G is not a number, and all its options are even-tempered.

    In the calculator: IsOddTempered({3|1/2})
    """

def ordinal_sum(g: Operand, branch: Operand) -> Position:
    """G : branch, in which a move in G wipes out the branch. For ordinals it is Cantor's sum.

    In the calculator: OrdinalSum(*, 1)
    """

def subordinate(g: Operand, b: Operand) -> Game:
    """The H for which G equals B : H.

    In the calculator: Subordinate(5/8, 1)
    """

def ordinal_product(g: Operand, h: Operand) -> Position:
    """H with each of Left's moves made a copy of G, as if it were a blue edge, and each of Right's a copy
    of -G. For ordinals it is Cantor's product.

    In the calculator: OrdinalProduct(3/4, 1/2)
    """

def conjunctive_sum(g: Operand, h: Operand) -> Position:
    """The game in which a move is made in both G and H.

    In the calculator: ConjunctiveSum({2|0}, ^*)
    """

def selective_sum(g: Operand, h: Operand) -> Position:
    """The game in which a move is made in G, in H or in both.

    In the calculator: SelectiveSum(*3, *3)
    """

def left_stop(g: Operand) -> Fraction:
    """The number that play reaches when Left starts.

    In the calculator: LeftStop({3|2||-1})
    """

def right_stop(g: Operand) -> Fraction:
    """The number that play reaches when Right starts.

    In the calculator: RightStop({3|2||-1})
    """

def stop(g: Operand, player: Player | str) -> Fraction:
    """The number that play reaches when Left or Right starts.

    In the calculator: Stop({3|2||-1}, Right)
    """

def mean(g: Operand) -> Fraction:
    """What each copy of G is worth in a sum of many.

    In the calculator: Mean({3|2||-1})
    """

def temperature(g: Operand) -> Fraction:
    """How much it is worth to move first in G. An integer has -1, and m/2^k has -1/2^k.

    In the calculator: Temperature({3|2||-1})
    """

def thermograph(g: Operand) -> Thermograph:
    """The stops of G at every temperature from -1.

    In the calculator: Thermograph({3|2||-1})
    """

def cool(g: Operand, t: Operand) -> Game:
    """G with a tax of t on every move, for t of -1 or more.

    In the calculator: Cool({3|-1}, 1)
    """

def freeze(g: Operand) -> Game:
    """G cooled by its own temperature.

    In the calculator: Freeze({3|-1})
    """

def heat(g: Operand, t: Operand) -> Game:
    """G with a reward of t for every move that is not in a number.

    In the calculator: Heat(*, 2)
    """

def overheat(g: Operand, s: Operand, t: Operand) -> Game:
    """G with each integer n made n copies of s, and a reward of t for every other move.

    In the calculator: Overheat(1/2, 1*, 1)
    """

def chill(g: Operand) -> Game:
    """G cooled by 1, as in Go.

    In the calculator: Chill({6||5|0})
    """

def warm(g: Operand) -> Game:
    """G overheated from 1* to 1, which undoes Chill in Go.

    In the calculator: Warm(1/2)
    """

def reduced_canonical_form(g: Operand) -> Game:
    """The simplest game that differs from G by an infinitesimal.

    In the calculator: ReducedCanonicalForm({2*|v})
    """

@overload
def incentives(g: Operand) -> list[Game]:
    """The greatest of the gains G^L - G and G - G^R, or of those of one player.

    In the calculator: Incentives({3|1})
    """
@overload
def incentives(g: Operand, player: Player | str) -> list[Game]:
    """The greatest of the gains G^L - G and G - G^R, or of those of one player.

    In the calculator: Incentives({3|1})
    """

def left_incentives(g: Operand) -> list[Game]:
    """The greatest of the gains G^L - G.

    In the calculator: LeftIncentives({2||1|-3})
    """

def right_incentives(g: Operand) -> list[Game]:
    """The greatest of the gains G - G^R.

    In the calculator: RightIncentives({2||1|-3})
    """

def atomic_weight(g: Operand) -> Game:
    """How many ups G is worth beside a remote star. G must be all-small, or else atomic.

    In the calculator: AtomicWeight({0|^*,*2})
    """

def is_atomic(g: Operand) -> bool:
    """Whether G has an atomic weight.

    In the calculator: IsAtomic(Tiny(2))
    """

def is_uptimal(g: Operand) -> bool:
    """Whether G is a sum of a dyadic number, a nimber and multiples of the powers of up.

    In the calculator: IsUptimal(1 + ^[3] + *)
    """

def uptimal_expansion(g: Operand) -> str:
    """G as a number, a point, the multiple of each power of up, and a nimber.

    In the calculator: UptimalExpansion(^ + ^[2] + *)
    """

def pow(g: Operand, n: Operand) -> Game:
    """The n-th power of a game G = {0|H} or {H|0}, for a dyadic n of 1 or more.

    In the calculator: Pow(^, 3)
    """

def pow_to(g: Operand, n: Operand) -> Game:
    """The sum of the first n powers of such a game, for a dyadic n of 0 or more.

    In the calculator: PowTo(^, 3)
    """

def norton_product(g: Operand, u: Operand) -> Game:
    """G played with the game U in the place of 1. It keeps sums and order if U is positive.

    In the calculator: NortonProduct(1/2, ^)
    """

def conway_product(g: Operand, h: Operand) -> Game:
    """Conway's product of the canonical forms.

    In the calculator: ConwayProduct(^, ^)
    """

def game_value(g: Operand) -> LoopyGame:
    """The same as CanonicalForm.

    In the calculator: GameValue(tis)
    """

def onside(g: Operand) -> LoopyGame:
    """The stopper that G plays as when draws go to Left.

    In the calculator: Onside(over + under)
    """

def offside(g: Operand) -> LoopyGame:
    """The stopper that G plays as when draws go to Right.

    In the calculator: Offside(over + under)
    """

def is_loop_free(g: Operand) -> bool:
    """Whether G equals a game in which no position comes round again.

    In the calculator: IsLoopFree({under|1})
    """

def is_stopper(g: Operand) -> bool:
    """Whether G equals a game in which alternating play ends, from every position.

    In the calculator: IsStopper(tis)
    """

def is_stopper_sided(g: Operand) -> bool:
    """Whether the onside and the offside of G are stoppers.

    In the calculator: IsStopperSided(tis)
    """

def is_pseudonumber(g: Operand) -> bool:
    """Whether G is a number, a number plus over or under, on or off.

    In the calculator: IsPseudonumber(1/2over)
    """

def is_plumtree(g: Operand) -> bool:
    """Whether G is a stopper whose only cycles are passes.

    In the calculator: IsPlumtree({1|upon})
    """

def is_idempotent(g: Operand) -> bool:
    """Whether G + G equals G.

    In the calculator: IsIdempotent(over)
    """

def upsum(g: Operand, h: Operand) -> LoopyGame:
    """The onside of the sum of two stoppers.

    In the calculator: Upsum(upon, downon)
    """

def downsum(g: Operand, h: Operand) -> LoopyGame:
    """The offside of the sum of two stoppers.

    In the calculator: Downsum(upon, downon)
    """

def degree(g: Operand) -> LoopyGame:
    """How loopy a stopper is: the upsum of G and -G. Of a graph, or a position on one, it is the largest
    degree of a vertex.

    In the calculator: Degree(upon)
    """

def variety(g: Operand) -> LoopyGame:
    """Upsum(G, Downsum(-G, -d)), for a stopper whose degree d is idempotent.

    In the calculator: Variety(downon)
    """

def misere_outcome(g: Operand) -> Outcome:
    """Who wins G as it is written, when whoever cannot move wins.

    In the calculator: MisereOutcome(Nim(1, 1, 1))
    """

def misere_outcome_class(g: Operand) -> Outcome:
    """The same as MisereOutcome.

    In the calculator: MisereOutcomeClass(Domineering(2, 3))
    """

def misere_nim_value(g: Operand) -> int:
    """The n for which an impartial G + *n is a P-position in misère play.

    In the calculator: MisereNimValue(Kayles(5))
    """

def genus(g: Operand) -> str:
    """The nim value of an impartial G, and the misère nim values of G, G + *2, G + *2 + *2 and so on, up
    to two that alternate for ever.

    In the calculator: Genus(Kayles(5))
    """

def misere_canonical_form(g: Operand) -> MisereValue:
    """The simplest form that acts as an impartial G in every impartial sum in misère play. It also reads
    the books' spelling from a string.

    In the calculator: MisereCanonicalForm(Kayles(5))
    """

def is_tame(g: Operand) -> bool:
    """Whether, all through the misère canonical form of G, the nim value and the misère nim value are
    equal, or are 0 and 1.

    In the calculator: IsTame(Kayles(6))
    """

def is_wild(g: Operand) -> bool:
    """Whether an impartial G is not tame.

    In the calculator: IsWild(Kayles(5))
    """

def mate(g: Operand) -> MisereValue:
    """The misère canonical form of G, with every ended position made *1.

    In the calculator: Mate(*[[4],2,1])
    """

def misere_count(n: Operand) -> int:
    """How many misère values are born by day n.

    In the calculator: MisereCount(5)
    """

def length(items: str | Iterable[object]) -> int:
    """How many items a list has, or how many letters a string has.

    In the calculator: Length(3..7)
    """

def size(items: str | Iterable[object]) -> int:
    """How many vertices a graph has, or a position on one. Of anything else it is the Length.

    In the calculator: Size(StarGraph(3))
    """

def repeat(items: str | Iterable[object], n: Operand) -> str:
    """A string or a list, n times over.

    In the calculator: Repeat("tf", 3)
    """

def period(items: str | Iterable[object]) -> list[int]:
    """The preperiod, period and saltus of the longest tail that repeats at least three times, if that
    covers half the list. It is an observation, and proves nothing.

    In the calculator: Period([9, 1, 2, 4, 5, 7, 8, 10, 11])
    """

def nim_value_sequence(ruleset: str | Callable[..., Position], n: Operand) -> list[int]:
    """The nim values of the heaps from 1 to n.

    In the calculator: NimValueSequence(Kayles, 7)
    """
