# Written by python/tools/stubs.py from the calculator's table.

from fractions import Fraction

from ._answers import Thermograph
from ._games import Game, Operand, Position
from ._loopy import LoopyGame
from ._misere import MisereValue
from ._players import Outcome, Player

class Members:
    __slots__ = ()

    @property
    def canonical_form(self) -> Game:
        """The value of G, with no memory of how it was written.

        In the calculator: CanonicalForm({0,*,-1|-1,{1|-2}})
        """

    @property
    def outcome_class(self) -> Outcome:
        """Who wins: L or R whoever starts, N the next player, P the previous one.

        In the calculator: OutcomeClass(Domineering(3, 3))
        """

    def wins_first(self, player: Player | str) -> bool:
        """Whether Left or Right wins G when moving first. Its explanation is a strategy.

        In the calculator: WinsFirst(^ + *, Right)
        """

    def compare(self, h: Operand) -> str:
        """How G compares with H: "<", "=", ">" or "<>" (confused).

        In the calculator: Compare(^, *)
        """

    @property
    def decomposition(self) -> list[Position]:
        """The independent components of G.

        In the calculator: Decomposition(Domineering("..#.|..#."))
        """

    @property
    def nim_value(self) -> int:
        """The n for which G equals *n.

        In the calculator: NimValue(Nim(3, 5))
        """

    @property
    def birthday(self) -> int:
        """The day on which the value of G is born.

        In the calculator: Birthday(3/4)
        """

    @property
    def left_options(self) -> list[Game | Position]:
        """The positions that Left can move to, if G holds a position; otherwise Left's options in the
        canonical form of G.

        In the calculator: LeftOptions(^*)
        """

    @property
    def right_options(self) -> list[Game | Position]:
        """The positions that Right can move to, or Right's options, as for LeftOptions.

        In the calculator: RightOptions(^*)
        """

    def options(self, player: Player | str) -> list[Game | Position]:
        """LeftOptions or RightOptions. If G is impartial, no player is needed.

        In the calculator: Options(^*, Left)
        """

    @property
    def written(self) -> str:
        """The text of G as it is written, and not of its value.

        In the calculator: Written(Nim(2, 2) + 1)
        """

    @property
    def impartial(self) -> Position:
        """G as written, with both players given the moves of both.

        In the calculator: Impartial(Domineering(2, 3))
        """

    @property
    def is_zero(self) -> bool:
        """Whether G equals 0.

        In the calculator: IsZero({*|*})
        """

    @property
    def is_number(self) -> bool:
        """Whether G equals a number.

        In the calculator: IsNumber({1/2|1/2})
        """

    @property
    def is_integer(self) -> bool:
        """Whether G equals an integer.

        In the calculator: IsInteger({*|*})
        """

    @property
    def is_dyadic(self) -> bool:
        """Whether G equals a fraction whose denominator is a power of two.

        In the calculator: IsDyadic(5/7)
        """

    @property
    def is_ordinal(self) -> bool:
        """Whether G equals a natural number or an infinite ordinal.

        In the calculator: IsOrdinal(7)
        """

    @property
    def is_nimber(self) -> bool:
        """Whether G equals some *n.

        In the calculator: IsNimber({0,*|0,*})
        """

    @property
    def is_infinitesimal(self) -> bool:
        """Whether G lies between every negative and every positive fraction.

        In the calculator: IsInfinitesimal(Tiny(1))
        """

    @property
    def is_all_small(self) -> bool:
        """Whether, all through the canonical form of G, both players can move or neither can.

        In the calculator: IsAllSmall(Tiny(1))
        """

    @property
    def is_numberish(self) -> bool:
        """Whether G is a number plus an infinitesimal.

        In the calculator: IsNumberish(1^*)
        """

    @property
    def is_number_tiny(self) -> bool:
        """Whether G is a number, alone or with one tiny or miny.

        In the calculator: IsNumberTiny(3 + Miny(2))
        """

    @property
    def tiny(self) -> Game:
        """The game {0||0|-G}.

        In the calculator: Tiny(2) < ^
        """

    @property
    def miny(self) -> Game:
        """The game {G|0||0}, the negative of Tiny(G).

        In the calculator: Miny(2) + Tiny(2)
        """

    @property
    def followers(self) -> list[Game | Position]:
        """Every position that G leads to, itself included. Unless G holds a position, they are those of its
        canonical form.

        In the calculator: Followers({2|*})
        """

    @property
    def follower_count(self) -> int:
        """How many followers G has.

        In the calculator: FollowerCount({2||1|-3})
        """

    @property
    def stop_count(self) -> int:
        """How many leaves the tree of the canonical form of G has, if it stops at numbers.

        In the calculator: StopCount({2||1|-3})
        """

    @property
    def companion(self) -> Game:
        """G with * in the place of 0, and a move to 0 for Left where it is positive and for Right where it is
        negative.

        In the calculator: Companion({1|*})
        """

    @property
    def is_even(self) -> bool:
        """Whether G is 0, or all its options are odd.

        In the calculator: IsEven({3|1})
        """

    @property
    def is_odd(self) -> bool:
        """Whether G is not 0, and all its options are even.

        In the calculator: IsOdd(*)
        """

    @property
    def is_even_tempered(self) -> bool:
        """Whether G is a number, or all its options are odd-tempered.

        In the calculator: IsEvenTempered({3*|1*})
        """

    @property
    def is_odd_tempered(self) -> bool:
        """Whether G is not a number, and all its options are even-tempered.

        In the calculator: IsOddTempered({3|1/2})
        """

    def ordinal_sum(self, branch: Operand) -> Position:
        """G : branch, in which a move in G wipes out the branch. For ordinals it is Cantor's sum.

        In the calculator: OrdinalSum(*, 1)
        """

    def subordinate(self, b: Operand) -> Game:
        """The H for which G equals B : H.

        In the calculator: Subordinate(5/8, 1)
        """

    def ordinal_product(self, h: Operand) -> Position:
        """H with each of Left's moves made a copy of G, as if it were a blue edge, and each of Right's a copy
        of -G. For ordinals it is Cantor's product.

        In the calculator: OrdinalProduct(3/4, 1/2)
        """

    def conjunctive_sum(self, h: Operand) -> Position:
        """The game in which a move is made in both G and H.

        In the calculator: ConjunctiveSum({2|0}, ^*)
        """

    def selective_sum(self, h: Operand) -> Position:
        """The game in which a move is made in G, in H or in both.

        In the calculator: SelectiveSum(*3, *3)
        """

    @property
    def left_stop(self) -> Fraction:
        """The number that play reaches when Left starts.

        In the calculator: LeftStop({3|2||-1})
        """

    @property
    def right_stop(self) -> Fraction:
        """The number that play reaches when Right starts.

        In the calculator: RightStop({3|2||-1})
        """

    def stop(self, player: Player | str) -> Fraction:
        """The number that play reaches when Left or Right starts.

        In the calculator: Stop({3|2||-1}, Right)
        """

    @property
    def mean(self) -> Fraction:
        """What each copy of G is worth in a sum of many.

        In the calculator: Mean({3|2||-1})
        """

    @property
    def temperature(self) -> Fraction:
        """How much it is worth to move first in G. An integer has -1, and m/2^k has -1/2^k.

        In the calculator: Temperature({3|2||-1})
        """

    @property
    def thermograph(self) -> Thermograph:
        """The stops of G at every temperature from -1.

        In the calculator: Thermograph({3|2||-1})
        """

    def cool(self, t: Operand) -> Game:
        """G with a tax of t on every move, for t of -1 or more.

        In the calculator: Cool({3|-1}, 1)
        """

    @property
    def freeze(self) -> Game:
        """G cooled by its own temperature.

        In the calculator: Freeze({3|-1})
        """

    def heat(self, t: Operand) -> Game:
        """G with a reward of t for every move that is not in a number.

        In the calculator: Heat(*, 2)
        """

    def overheat(self, s: Operand, t: Operand) -> Game:
        """G with each integer n made n copies of s, and a reward of t for every other move.

        In the calculator: Overheat(1/2, 1*, 1)
        """

    @property
    def chill(self) -> Game:
        """G cooled by 1, as in Go.

        In the calculator: Chill({6||5|0})
        """

    @property
    def warm(self) -> Game:
        """G overheated from 1* to 1, which undoes Chill in Go.

        In the calculator: Warm(1/2)
        """

    @property
    def reduced_canonical_form(self) -> Game:
        """The simplest game that differs from G by an infinitesimal.

        In the calculator: ReducedCanonicalForm({2*|v})
        """

    @property
    def incentives(self) -> list[Game]:
        """The greatest of the gains G^L - G and G - G^R, or of those of one player.

        In the calculator: Incentives({3|1})
        """

    @property
    def left_incentives(self) -> list[Game]:
        """The greatest of the gains G^L - G.

        In the calculator: LeftIncentives({2||1|-3})
        """

    @property
    def right_incentives(self) -> list[Game]:
        """The greatest of the gains G - G^R.

        In the calculator: RightIncentives({2||1|-3})
        """

    @property
    def atomic_weight(self) -> Game:
        """How many ups G is worth beside a remote star. G must be all-small, or else atomic.

        In the calculator: AtomicWeight({0|^*,*2})
        """

    @property
    def is_atomic(self) -> bool:
        """Whether G has an atomic weight.

        In the calculator: IsAtomic(Tiny(2))
        """

    @property
    def is_uptimal(self) -> bool:
        """Whether G is a sum of a dyadic number, a nimber and multiples of the powers of up.

        In the calculator: IsUptimal(1 + ^[3] + *)
        """

    @property
    def uptimal_expansion(self) -> str:
        """G as a number, a point, the multiple of each power of up, and a nimber.

        In the calculator: UptimalExpansion(^ + ^[2] + *)
        """

    def pow(self, n: Operand) -> Game:
        """The n-th power of a game G = {0|H} or {H|0}, for a dyadic n of 1 or more.

        In the calculator: Pow(^, 3)
        """

    def pow_to(self, n: Operand) -> Game:
        """The sum of the first n powers of such a game, for a dyadic n of 0 or more.

        In the calculator: PowTo(^, 3)
        """

    def norton_product(self, u: Operand) -> Game:
        """G played with the game U in the place of 1. It keeps sums and order if U is positive.

        In the calculator: NortonProduct(1/2, ^)
        """

    def conway_product(self, h: Operand) -> Game:
        """Conway's product of the canonical forms.

        In the calculator: ConwayProduct(^, ^)
        """

    @property
    def game_value(self) -> LoopyGame:
        """The same as CanonicalForm.

        In the calculator: GameValue(tis)
        """

    @property
    def onside(self) -> LoopyGame:
        """The stopper that G plays as when draws go to Left.

        In the calculator: Onside(over + under)
        """

    @property
    def offside(self) -> LoopyGame:
        """The stopper that G plays as when draws go to Right.

        In the calculator: Offside(over + under)
        """

    @property
    def is_loop_free(self) -> bool:
        """Whether G equals a game in which no position comes round again.

        In the calculator: IsLoopFree({under|1})
        """

    @property
    def is_stopper(self) -> bool:
        """Whether G equals a game in which alternating play ends, from every position.

        In the calculator: IsStopper(tis)
        """

    @property
    def is_stopper_sided(self) -> bool:
        """Whether the onside and the offside of G are stoppers.

        In the calculator: IsStopperSided(tis)
        """

    @property
    def is_pseudonumber(self) -> bool:
        """Whether G is a number, a number plus over or under, on or off.

        In the calculator: IsPseudonumber(1/2over)
        """

    @property
    def is_plumtree(self) -> bool:
        """Whether G is a stopper whose only cycles are passes.

        In the calculator: IsPlumtree({1|upon})
        """

    @property
    def is_idempotent(self) -> bool:
        """Whether G + G equals G.

        In the calculator: IsIdempotent(over)
        """

    def upsum(self, h: Operand) -> LoopyGame:
        """The onside of the sum of two stoppers.

        In the calculator: Upsum(upon, downon)
        """

    def downsum(self, h: Operand) -> LoopyGame:
        """The offside of the sum of two stoppers.

        In the calculator: Downsum(upon, downon)
        """

    @property
    def degree(self) -> LoopyGame:
        """How loopy a stopper is: the upsum of G and -G. Of a graph, or a position on one, it is the largest
        degree of a vertex.

        In the calculator: Degree(upon)
        """

    @property
    def variety(self) -> LoopyGame:
        """Upsum(G, Downsum(-G, -d)), for a stopper whose degree d is idempotent.

        In the calculator: Variety(downon)
        """

    @property
    def misere_outcome(self) -> Outcome:
        """Who wins G as it is written, when whoever cannot move wins.

        In the calculator: MisereOutcome(Nim(1, 1, 1))
        """

    @property
    def misere_outcome_class(self) -> Outcome:
        """The same as MisereOutcome.

        In the calculator: MisereOutcomeClass(Domineering(2, 3))
        """

    @property
    def misere_nim_value(self) -> int:
        """The n for which an impartial G + *n is a P-position in misère play.

        In the calculator: MisereNimValue(Kayles(5))
        """

    @property
    def genus(self) -> str:
        """The nim value of an impartial G, and the misère nim values of G, G + *2, G + *2 + *2 and so on, up
        to two that alternate for ever.

        In the calculator: Genus(Kayles(5))
        """

    @property
    def misere_canonical_form(self) -> MisereValue:
        """The simplest form that acts as an impartial G in every impartial sum in misère play. It also reads
        the books' spelling from a string.

        In the calculator: MisereCanonicalForm(Kayles(5))
        """

    @property
    def is_tame(self) -> bool:
        """Whether, all through the misère canonical form of G, the nim value and the misère nim value are
        equal, or are 0 and 1.

        In the calculator: IsTame(Kayles(6))
        """

    @property
    def is_wild(self) -> bool:
        """Whether an impartial G is not tame.

        In the calculator: IsWild(Kayles(5))
        """

    @property
    def mate(self) -> MisereValue:
        """The misère canonical form of G, with every ended position made *1.

        In the calculator: Mate(*[[4],2,1])
        """
