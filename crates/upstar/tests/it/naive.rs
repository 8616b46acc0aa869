//! The naive model: games as trees, and `<=` by its definition. It knows no theorem and simplifies nothing.
//! Its only memory is of questions already answered, without which it could not finish a 3x3 board.

use std::cell::RefCell;
use std::collections::HashMap;

use fastrand::Rng;
use upstar::internal::steps_of_thread;
use upstar::{Budget, Form, Game, Player, Position};

/// A game tree. Equal trees share a number; equal values do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tree(usize);

#[derive(Default)]
struct Forest {
    options: Vec<[Vec<Tree>; 2]>,
    trees: HashMap<[Vec<Tree>; 2], Tree>,
    answers: HashMap<(&'static str, Tree, Tree), usize>,
}

thread_local!(static FOREST: RefCell<Forest> = RefCell::default());

fn remember(question: (&'static str, Tree, Tree), answer: impl FnOnce() -> usize) -> usize {
    FOREST.with_borrow(|forest| forest.answers.get(&question).copied()).unwrap_or_else(|| {
        let answer = answer();
        FOREST.with_borrow_mut(|forest| *forest.answers.entry(question).or_insert(answer))
    })
}

/// The tree that `options` unfolds from `start`.
pub fn unfold<T: Clone + Eq + std::hash::Hash>(start: &T, options: &dyn Fn(&T, Player) -> Vec<T>) -> Tree {
    fn visit<T: Clone + Eq + std::hash::Hash>(
        at: &T,
        options: &dyn Fn(&T, Player) -> Vec<T>,
        seen: &mut HashMap<T, Tree>,
    ) -> Tree {
        if let Some(&tree) = seen.get(at) {
            return tree;
        }
        let tree =
            Tree::new(|player| options(at, player).iter().map(|next| visit(next, options, seen)).collect());
        *seen.entry(at.clone()).or_insert(tree)
    }
    visit(start, options, &mut HashMap::new())
}

impl Tree {
    pub fn new(options: impl FnMut(Player) -> Vec<Tree>) -> Tree {
        let mut options = Player::BOTH.map(options);
        for side in &mut options {
            side.sort();
            side.dedup();
        }
        FOREST.with_borrow_mut(|forest| {
            *forest.trees.entry(options.clone()).or_insert_with(|| {
                forest.options.push(options);
                Tree(forest.options.len() - 1)
            })
        })
    }

    /// The tree of a position, from its legal moves alone.
    pub fn of_position<P: Position>(position: &P) -> Tree {
        unfold(position, &|at, player| at.moves(player).map(|(_, after)| after).collect())
    }

    pub fn of_form(form: &Form) -> Tree {
        unfold(form, &|at, player| at.moves(player).map(|step| step.after().clone()).collect())
    }

    /// The tree of a value's canonical form.
    pub fn of_game(game: Game) -> Tree {
        unfold(&game, &|at, player| at.options(player))
    }

    /// A tree at most this high.
    pub fn random(rng: &mut Rng, height: usize) -> Tree {
        Tree::new(|_| {
            let count = if height == 0 { 0 } else { [0, 1, 1, 1, 2, 2, 3][rng.usize(..7)] };
            (0..count)
                .map(|_| (rng.usize(height.saturating_sub(2)..height), rng.fork()))
                .map(|(below, mut rng)| Tree::random(&mut rng, below))
                .collect()
        })
    }

    pub fn options(self, player: Player) -> Vec<Tree> {
        FOREST.with_borrow(|forest| forest.options[self.0][player as usize].clone())
    }

    /// The same tree in braces, for the engine to evaluate.
    pub fn to_form(self) -> Form {
        let [left, right] = Player::BOTH.map(|player| self.options(player).into_iter().map(Tree::to_form));
        Form::new(left, right)
    }

    pub fn leq(self, other: Tree) -> bool {
        let holds = || {
            !self.options(Player::Left).into_iter().any(|option| other.leq(option))
                && !other.options(Player::Right).into_iter().any(|option| option.leq(self))
        };
        remember(("<=", self, other), || holds().into()) == 1
    }

    pub fn equals(self, other: Tree) -> bool {
        self.leq(other) && other.leq(self)
    }

    /// Whether it has this value.
    pub fn is_worth(self, value: Game) -> bool {
        self.equals(Tree::of_game(value))
    }

    pub fn wins_first(self, player: Player) -> bool {
        let wins = || self.options(player).into_iter().any(|option| !option.wins_first(player.opponent()));
        remember((["Left wins", "Right wins"][player as usize], self, self), || wins().into()) == 1
    }

    pub fn plus(self, other: Tree) -> Tree {
        let moves =
            |g: Tree, h: Tree, player| g.options(player).into_iter().map(move |option| option.plus(h));
        Tree(remember(("+", self, other), || {
            Tree::new(|player| moves(self, other, player).chain(moves(other, self, player)).collect()).0
        }))
    }

    pub fn negative(self) -> Tree {
        let negative =
            || Tree::new(|player| self.options(player.opponent()).into_iter().map(Tree::negative).collect());
        Tree(remember(("-", self, self), || negative().0))
    }
}

/// Checks that the search, with all its shortcuts, agrees with the position's plain moves.
pub fn assert_agrees<P: Position + std::fmt::Debug>(position: &P) {
    let value = position.value();
    assert!(Tree::of_position(position).is_worth(value), "{position:?} is not worth {value}");
}

/// A board of up to this size, perhaps of no cells, whose cells are drawn from `letters`.
pub fn random_grid(rng: &mut Rng, rows: usize, columns: usize, letters: &str) -> String {
    let (rows, columns, letters) = (rng.usize(..=rows), rng.usize(..=columns), letters.as_bytes());
    let mut row =
        |_| (0..columns).map(|_| char::from(letters[rng.usize(..letters.len())])).collect::<String>();
    (0..rows).map(&mut row).collect::<Vec<_>>().join("|")
}

/// What `job` gives on one thread, with or without theory, and the steps that it takes.
pub fn counted<T>(is_plain: bool, job: impl FnOnce() -> T) -> (T, u64) {
    let before = steps_of_thread();
    let result = Budget::new().threads(1).plain(is_plain).run(job).unwrap();
    (result, steps_of_thread() - before)
}
