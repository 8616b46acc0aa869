//! Who wins a sum in misère play. Hardly any part cancels or stands for another, so whole sums are searched.
//!
//! A large bitboard is played where it lies. All else becomes [pieces](super::pieces), whose copies are counted.
//! The sum is negated at every move, so it is always Left who is to play.

use std::iter::repeat_n;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use foldhash::HashMap;
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::parts::{Copies, Counted, Id, Sum};
use super::pieces::{Pieces, Universe};
use super::sums::Sums;
use crate::game::{Erased, Rules};
use crate::search::tuning::{MISERE_BATCH, MISERE_ORDER};
use crate::search::{self, Batch, Expansion, Features, Solver, SumTable, Team, Term, Tree, Weights};
use crate::{ByPlayer, Part, Player, budget, platform};

type Node = search::Sum<Erased, Counted>;

/// What the searches of one [`Solver`](super::Solver) have found.
#[derive(Default)]
pub(super) struct Winners {
    pieces: Pieces,
    solved: Option<SumTable<Erased, Counted>>,
    /// What the calling thread had at hand, for each universe.
    at_hand: HashMap<Universe, AtHand>,
}

impl Winners {
    /// Whether `player` wins a sum of components, moving first.
    pub fn wins_first(&mut self, sums: &mut Sums, sum: Sum, player: Player, is_impartial: bool) -> bool {
        let mut sum: Sum = sum.into_iter().map(|id| player.view(id)).collect();
        sum.sort_unstable();
        let distinct = Vec::from_iter(sum.chunk_by(|a, b| a == b).map(|run| run[0]));
        let universe = self.pieces.universe(sums, &distinct, is_impartial);
        let (mut terms, mut copies) = (SmallVec::new(), Gathered::new(universe));
        for run in sum.chunk_by(|a, b| a == b) {
            match sums.parts.position_of(run[0]).filter(|board| run.len() <= 2 && is_large(board, universe)) {
                Some(board) => {
                    terms.extend(run.iter().map(|id| Term::new(id.sign(), Part::Plus(board.clone()), None)))
                }
                None => self
                    .pieces
                    .of(sums, run[0], universe)
                    .into_iter()
                    .for_each(|id| copies.add(id, run.len() as u32)),
            }
        }
        // Pieces take a lock, and those of a ruleset in another language must stay on this thread.
        let may_share = !terms.is_empty() && distinct.iter().all(|&id| sums.parts.is_native(id));
        let root = Node::new(terms, copies.counted());
        let solved = self.solved.get_or_insert_with(SumTable::new).clone().within(budget::memory_limit() / 2);
        let at_hand = Mutex::new(self.at_hand.remove(&universe));
        let shared = Mutex::new((sums, &mut self.pieces));
        let wins = Team::run_if(may_share, |member| {
            let own = at_hand.lock().take().unwrap_or_default();
            let mut solver = Solver::new(
                Misere { shared: &shared, universe, solved: solved.clone(), at_hand: own },
                member,
            );
            let wins = solver.wins(&root).expect("nothing lies above the root");
            *at_hand.lock() = Some(solver.tree.at_hand);
            wins
        });
        self.at_hand.extend(at_hand.into_inner().map(|at_hand| (universe, at_hand)));
        wins
    }
}

fn is_large(board: &Erased, universe: Universe) -> bool {
    board.size() > universe.small() && board.0.has_quick_moves()
}

/// The pieces of a sum as they are gathered, less what cancels.
struct Gathered {
    universe: Universe,
    has_star: bool,
    integer: i64,
    others: Copies,
}

impl Gathered {
    #[inline]
    fn new(universe: Universe) -> Gathered {
        Gathered { universe, has_star: false, integer: 0, others: Copies::new() }
    }

    #[inline(always)]
    fn add(&mut self, id: Id, count: u32) {
        if Some(id) == self.universe.star {
            self.has_star ^= count % 2 == 1;
        } else if Some(id.sign().view(id)) == self.universe.one {
            self.integer += id.sign().view(i64::from(count));
        } else if count > 0 {
            self.others.push((id, count));
        }
    }

    #[inline(always)]
    fn counted(&mut self) -> Counted {
        if let Some(star) = self.universe.star.filter(|_| self.has_star) {
            self.others.push((star, 1));
        }
        if let Some(one) = self.universe.one.filter(|_| self.integer != 0) {
            // A count that does not fit is refused when the sum is made.
            let count = self.integer.unsigned_abs().try_into().unwrap_or(u32::MAX);
            self.others.push((if self.integer < 0 { -one } else { one }, count));
        }
        Counted::new(&mut self.others)
    }
}

/// One thread's copy of what it has asked about pieces, which spares it the lock.
#[derive(Default)]
struct AtHand {
    of_board: HashMap<Erased, Sum>,
    pieces: HashMap<Id, Arc<Piece>>,
}

struct Piece {
    /// Left's moves and Right's.
    moves: [i64; 2],
    /// Each of Left's options, negated, with her moves and Right's in it.
    options: Vec<(Sum, [i64; 2])>,
}

enum Step {
    /// In the term with this index, the move that comes at this place.
    Board(u32, u32),
    /// In this piece, to its option at this place.
    Piece(Id, u32),
}

struct Misere<'a, 'b> {
    shared: &'a Mutex<(&'b mut Sums, &'b mut Pieces)>,
    universe: Universe,
    solved: SumTable<Erased, Counted>,
    at_hand: AtHand,
}

impl Misere<'_, '_> {
    #[cold]
    fn with_pieces<T>(&self, job: impl FnOnce(&mut Sums, &mut Pieces) -> T) -> T {
        loop {
            if let Some(mut shared) = platform::lock_soon(self.shared) {
                let (sums, pieces) = &mut *shared;
                return job(sums, pieces);
            }
            budget::look();
        }
    }

    #[inline]
    fn piece(&mut self, id: Id) -> &Arc<Piece> {
        if !self.at_hand.pieces.contains_key(&id) {
            self.fetch(id);
        }
        &self.at_hand.pieces[&id]
    }

    #[cold]
    fn fetch(&mut self, id: Id) {
        let piece = self.with_pieces(|sums, pieces| {
            let options = pieces.options(sums, id, self.universe);
            let mut moves = |sign, parts: &[Id]| {
                let each = parts.iter().map(|&part| counts(sign, Some(pieces.mobility(sums, part))));
                each.fold([0; 2], |sum, moves| [sum[0] + moves[0], sum[1] + moves[1]])
            };
            let own = moves(Player::Left, &[id]);
            Piece {
                moves: own,
                options: options.into_iter().map(|sum| (sum.clone(), moves(Player::Right, &sum))).collect(),
            }
        });
        super::remember(&mut self.at_hand.pieces, id, Arc::new(piece));
    }

    /// Adds the pieces of a small board.
    #[inline]
    fn add_small(&mut self, board: Part<Erased>, copies: &mut Gathered) {
        let (sign, board) = board.into_signed();
        let mut add = |pieces: &Sum| pieces.iter().for_each(|&id| copies.add(sign.view(id), 1));
        if let Some(pieces) = self.at_hand.of_board.get(&board) {
            return add(pieces);
        }
        let pieces = self.with_pieces(|sums, pieces| {
            let id = sums.parts.position(Part::Plus(board.clone()));
            pieces.of(sums, id, self.universe)
        });
        add(&pieces);
        super::remember(&mut self.at_hand.of_board, board, pieces);
    }
}

/// Left's moves and Right's. Where they are too many to count, it does not matter how many they are.
fn counts(sign: Player, mobility: Option<ByPlayer<u32>>) -> [i64; 2] {
    const MANY: i64 = 1 << 10;
    Player::BOTH.map(|player| mobility.map_or(MANY, |moves| moves[sign.signed(player)].into()))
}

impl Tree for Misere<'_, '_> {
    type Node = Node;
    type Move = Step;
    type Batch = Batch<Node, MISERE_BATCH>;

    /// The fewer moves there are, the shorter the proof, and the replies must all be answered. That orders a search far
    /// better than a guess at who will run out first.
    const WEIGHTS: Weights = MISERE_ORDER;
    const KEEPS_VERDICTS: bool = true;

    #[inline]
    fn hash(node: &Node) -> u64 {
        node.hash
    }

    #[inline]
    fn recall(&mut self, node: &Node) -> Option<bool> {
        self.solved.get(node)
    }

    #[inline]
    fn record(&mut self, node: &Node, wins: bool, work: u64) {
        self.solved.insert(node, wins, work);
    }

    fn expand(solver: &mut Solver<Self>, node: &Node) -> Expansion {
        if node.terms.is_empty() && node.rest.iter().all(|(id, _)| id.is_impartial()) {
            let parts: Sum = node.rest.iter().flat_map(|(id, count)| repeat_n(id, count as usize)).collect();
            if let Some(is_p) = solver
                .tree
                .with_pieces(|sums, _| sums.if_small(&parts).and_then(|sum| sums.is_p(&sum, u64::MAX)))
            {
                return Break(Some(!is_p));
            }
        }
        let of_term = |term: &Term<Erased>| (term.played().0, term.played().1.mobility());
        let mut boards = SmallVec::<[_; 2]>::new();
        node.terms.iter().for_each(|term| boards.push(of_term(term)));
        let mut all = [0; 2];
        let mut add = |moves: [i64; 2], copies: u32| {
            (0..2).for_each(|side| all[side] += moves[side] * i64::from(copies))
        };
        boards.iter().for_each(|&(sign, mobility)| add(counts(sign, mobility), 1));
        node.rest.iter().for_each(|(id, copies)| add(solver.tree.piece(id).moves, copies));
        let is_dead_ending = solver.tree.universe.one.is_some();
        let (mut has_move, mut is_won) = (false, false);
        let mut offer = |solver: &mut Solver<Self>, step, [before, after]: [[i64; 2]; 2], patterns| {
            let [own, replies] = [0, 1].map(|side| all[side] - before[side] + after[side]);
            has_move = true;
            is_won |= is_dead_ending && own == 0 && replies > 0;
            if replies > 0 && !is_won {
                let in_piece = f32::from(matches!(step, Step::Piece(..)));
                solver.offer(
                    step,
                    Features { measures: [replies as f32, own as f32, in_piece, 0.0], patterns },
                );
            }
        };
        for (index, (term, &(sign, mobility))) in node.terms.iter().zip(&boards).enumerate() {
            if index == 0 || node.terms[index - 1].key != term.key {
                let mut place = 0;
                term.played().1.0.survey(sign, &mut |after, patterns| {
                    let change = [mobility, after].map(|moves| counts(sign, moves));
                    offer(solver, Step::Board(index as u32, place), change, patterns.hashes);
                    place += 1;
                });
            }
        }
        for (id, _) in node.rest.iter() {
            let piece = solver.tree.piece(id).clone();
            for (place, &(_, after)) in piece.options.iter().enumerate() {
                let pattern = (search::hash(&(id, place)) >> 48) as u16;
                offer(solver, Step::Piece(id, place as u32), [piece.moves, after], [0, pattern, 0]);
            }
        }
        if is_won || !has_move { Break(Some(true)) } else { Continue(()) }
    }

    fn after(solver: &mut Solver<Self>, node: &Node, step: usize) -> Option<Node> {
        let (board, piece) = match *solver.offered(step) {
            Step::Board(index, place) => (Some((index as usize, place as usize)), None),
            Step::Piece(id, place) => (None, Some((id, place as usize))),
        };
        let (tree, mut terms) = (&mut solver.tree, SmallVec::new());
        let taken = |id: Id| u32::from(piece.is_some_and(|piece| piece.0 == id));
        let mut copies = Gathered::new(tree.universe);
        node.rest.iter().for_each(|(id, count)| copies.add(-id, count - taken(id)));
        budget::spend(copies.others.len() / 8);
        // An impartial board is its own negative.
        let turn = if tree.universe.is_impartial { Player::Left } else { Player::Right };
        for (index, term) in node.terms.iter().enumerate() {
            let Some((_, place)) = board.filter(|board| board.0 == index) else {
                terms.push(turn.view(term.clone()));
                continue;
            };
            let (mover, position) = term.played();
            position.0.parts_after(mover, place, &mut |key, lying| {
                let (inner, key) = key.into_signed();
                let (sign, inner) =
                    if turn == Player::Left { (turn, turn) } else { (mover.opponent(), inner) };
                if is_large(&key, tree.universe) {
                    terms.push(Term::new(sign, Part::new(inner, key), lying));
                } else {
                    tree.add_small(sign.view(Part::new(inner, key)), &mut copies);
                }
            });
        }
        if let Some((id, place)) = piece {
            tree.piece(id).options[place].0.iter().for_each(|&part| copies.add(part, 1));
        }
        let after = Node::new(terms, copies.counted());
        tree.solved.prefetch(&after);
        Some(after)
    }
}
