//! The constants of the searches that were set by measurement. None of them can change an answer.
//!
//! "Random positions" are seeded random boards and graphs of Clobber, NoGo, Amazons, Konane, Fission, Snort, Col and a
//! game of trominoes, fourteen of each, whose winners take from 25 to 200 ms. Their misère and impartial counterparts are
//! boards of Domineering, Clobber and Cram, and graphs of Node Kayles. A limit that belongs to one ruleset is beside its rules.

use super::Weights;

/// The nodes that are searched before other threads are worth starting, which takes about as long.
pub(crate) const SOLO: u64 = 300;
/// The children of a node are marked for other threads once this many nodes have been searched below it. Set on random positions.
pub(super) const LASTING: u64 = 32;
/// The nodes between a thread's looks at what the others have finished.
pub(super) const LOOK: u64 = 16;

/// The wins after which a search starts to learn. A shorter one would spend longer clearing the weights.
pub(super) const FIRST_LESSONS: u32 = 32;
/// How fast the weight of a measure is learned, beside that of a pattern. Set on random positions.
pub(super) const MEASURE_RATE: f32 = 0.05;

/// The first order of moves in normal play. It weighs the mover's lead in moves, the replies, the mover's own moves, and
/// the cells that a move cuts off a thin board. Set on random positions, and the last on Clobber 2x14 and NoGo 1x30.
pub(crate) const NORMAL_ORDER: Weights = Weights { measures: [1.0, -0.28, -0.1, 0.05], rate: 0.02 };
/// The first order in misère play. It weighs the replies, the mover's own moves, and a move in a small component. Set on
/// random positions.
pub(crate) const MISERE_ORDER: Weights = Weights { measures: [-0.5, -0.2, -0.1, 0.0], rate: 0.004 };
/// The order in a search for a nim value. It weighs the logarithms of an option's cost and of how many values it is known not
/// to have, the heap beside it, and a move in the heap. Set on random positions, where learning doubled the nodes of Cram.
pub(crate) const NIMBER_ORDER: Weights = Weights { measures: [-1.0, 1.0, -0.1, -1000.0], rate: 0.0 };

/// How many moves of a sum are looked up together, in normal play and in misère play. Set on random positions.
pub(crate) const NORMAL_BATCH: usize = 4;
pub(crate) const MISERE_BATCH: usize = 2;

/// With so few moves between the players, a dead-ending game is played out, for at most so many positions. Set on random boards of NoGo.
pub(crate) const ENDGAME_MOVES: u32 = 8;
pub(crate) const ENDGAME_POSITIONS: u32 = 40;

/// The size of the largest component that misère play simplifies: in an impartial sum, in one whose integers cancel, and in any other.
/// Set on random positions.
pub(crate) const MISERE_SMALL: [usize; 3] = [12, 10, 6];

/// The steps of the first turn, when values and a search take turns at a sum. Set on random hot and mixed sums.
pub(crate) const FIRST_TURN: u64 = 1000;
/// How many times longer each turn is than the last.
pub(crate) const TURN_GROWTH: u64 = 3;
/// How many steps a search of values takes for each step of adding them. Set on random sums of nine to fifteen hot games.
pub(crate) const STEPS_PER_ADDITION: u64 = 8;
