//! The components that a question meets, numbered, with their options. Nothing here changes a game tree.

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::remember;
use super::sums::Atom;
use super::terms::{Term, searched, terms};
use crate::game::{Erased, Rules, Shape};
use crate::heaps::Rule;
use crate::{Form, Part, Player, budget};

/// A component, or its negative. An impartial one is its own negative.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(u32);

pub(super) type Sum = SmallVec<[Id; 4]>;

impl Id {
    const NEGATED: u32 = 1;
    const IMPARTIAL: u32 = 2;

    pub fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// Whether its ruleset says so.
    pub fn is_impartial(self) -> bool {
        self.0 & Id::IMPARTIAL != 0
    }

    /// Right for a negative.
    pub fn sign(self) -> Player {
        Player::BOTH[(self.0 & Id::NEGATED) as usize]
    }
}

/// A sum in which copies are counted. Its components are in order, each followed by its count if that is not 1.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Counted(SmallVec<[u32; 6]>);

/// Components with their numbers of copies, in any order.
pub(super) type Copies = SmallVec<[(Id, u32); 8]>;

impl Counted {
    /// The mark of a count. No component has it, since an impartial one is never negated.
    const COUNT: u32 = Id::NEGATED | Id::IMPARTIAL;

    /// The sum of so many copies of each component. One may be listed several times.
    pub fn new(copies: &mut [(Id, u32)]) -> Counted {
        copies.sort_unstable_by_key(|&(id, _)| id);
        let mut words = SmallVec::new();
        for run in copies.chunk_by(|a, b| a.0 == b.0) {
            let count: u64 = run.iter().map(|&(_, count)| u64::from(count)).sum();
            if count > 0 {
                words.push(run[0].0.0);
            }
            if count > 1 {
                let too_many = |_| budget::exceed(crate::Limit::Size("a sum has too many components".into()));
                words.push(u32::try_from(count << 2).unwrap_or_else(too_many) | Counted::COUNT);
            }
        }
        Counted(words)
    }

    /// Each component, with its number of copies.
    pub fn iter(&self) -> impl Iterator<Item = (Id, u32)> + Clone {
        let mut words = self.0.iter().peekable();
        std::iter::from_fn(move || {
            let id = Id(*words.next()?);
            let count = words.next_if(|&&word| word & Counted::COUNT == Counted::COUNT);
            Some((id, count.map_or(1, |word| word >> 2)))
        })
    }
}

impl std::ops::Neg for Id {
    type Output = Id;

    fn neg(self) -> Id {
        if self.is_impartial() { self } else { Id(self.0 ^ Id::NEGATED) }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source {
    Nim(u32),
    Heap(Rule, u32),
    Position(Erased),
    /// Anything that is neither a sum nor a position.
    Form(Form),
    /// The impartial version of a component that is not negated.
    Impartial(Id),
    /// An impartial game in its simplest form. Only [`Sums`](super::sums::Sums) has its options.
    Atom(Atom),
}

#[derive(Default)]
pub(super) struct Parts {
    sources: Vec<Source>,
    ids: HashMap<Source, Id>,
    /// Whether a component that is not said to be impartial is so all the same.
    checked: HashMap<usize, bool>,
    /// For such a game and its followers, a number for its tree; and the same by the numbers of its options.
    trees: HashMap<Sum, usize>,
    shapes: HashMap<Vec<usize>, usize>,
}

impl Parts {
    fn intern(&mut self, source: Source) -> Id {
        if let Some(&id) = self.ids.get(&source) {
            return id;
        }
        let is_impartial = match &source {
            Source::Position(position) => position.is_impartial(),
            Source::Form(form) => form.is_impartial(),
            _ => true,
        };
        let index = u32::try_from(self.sources.len() << 2)
            .unwrap_or_else(|_| budget::exceed(crate::Limit::Size("there are too many positions".into())));
        let id = Id(index | if is_impartial { Id::IMPARTIAL } else { 0 });
        self.sources.push(source.clone());
        remember(&mut self.ids, source, id);
        id
    }

    pub fn position(&mut self, part: Part<Erased>) -> Id {
        let (sign, position) = part.into_signed();
        sign.view(self.intern(Source::Position(position)))
    }

    fn made_impartial(&mut self, sum: Sum) -> Sum {
        let made =
            |id: Id| if id.is_impartial() { id } else { self.intern(Source::Impartial(id.sign().view(id))) };
        sum.into_iter().map(made).collect()
    }

    pub fn of_term(&mut self, term: &Term) -> Sum {
        let (sign, form) = match term {
            Term::Nim(size) => return smallvec![self.intern(Source::Nim(searched(size)))],
            Term::Heap(rule, size) => {
                return smallvec![self.intern(Source::Heap(rule.clone(), searched(size)))];
            }
            Term::Other(sign, form) => (sign, form),
        };
        let mut sum = Sum::new();
        match form.shape() {
            Shape::Position(_) => {
                for (sign, key) in form.keys().into_iter().map(Part::into_signed) {
                    key.split(|part| sum.push(sign.view(self.position(part))));
                }
            }
            Shape::Impartial(inner) => {
                sum = budget::descend(|| self.of_form(inner));
                sum = self.made_impartial(sum);
            }
            _ => sum.push(self.intern(Source::Form(form.clone()))),
        }
        sum.into_iter().map(|id| sign.view(id)).collect()
    }

    pub fn of_form(&mut self, form: &Form) -> Sum {
        let mut sum = Sum::new();
        for (count, term) in terms(form) {
            let parts = self.of_term(&term);
            if !parts.is_empty() {
                budget::reserve(searched(&count) as usize, 2 * size_of_val(&parts[..]));
                (0..searched(&count)).for_each(|_| sum.extend_from_slice(&parts));
            }
        }
        sum
    }

    pub fn nim_heap(&self, id: Id) -> Option<u32> {
        if let Source::Nim(size) = self.sources[id.index()] { Some(size) } else { None }
    }

    pub fn atom(&mut self, atom: Atom) -> Id {
        self.intern(Source::Atom(atom))
    }

    pub fn as_atom(&self, id: Id) -> Option<Atom> {
        if let Source::Atom(atom) = self.sources[id.index()] { Some(atom) } else { None }
    }

    pub fn position_of(&self, id: Id) -> Option<&Erased> {
        if let Source::Position(position) = &self.sources[id.index()] { Some(position) } else { None }
    }

    /// Whether it has so few followers that all may be listed: it is a board of at most this size, or a value that is born as early.
    pub fn is_tiny(&self, id: Id, most: usize) -> bool {
        match &self.sources[id.index()] {
            Source::Position(position) => (1..=most).contains(&position.size()),
            Source::Nim(size) => *size as usize <= most,
            Source::Form(form) => {
                matches!(form.shape(), Shape::Value(value) if value.birthday() <= most.into())
            }
            _ => false,
        }
    }

    /// Whether its moves are known to need no other language, so that any thread may make them.
    pub fn is_native(&self, id: Id) -> bool {
        match &self.sources[id.index()] {
            Source::Position(_) | Source::Impartial(_) => self.size(id) > 0,
            Source::Form(form) => matches!(form.shape(), Shape::Value(_)),
            _ => true,
        }
    }

    /// Its cells, vertices or edges, if it has such.
    pub fn size(&self, id: Id) -> usize {
        match &self.sources[id.index()] {
            Source::Position(position) => position.size(),
            Source::Impartial(inner) => self.size(*inner),
            _ => 0,
        }
    }

    /// How many moves `player` has, up to `most`.
    pub fn mobility(&mut self, id: Id, player: Player, most: usize) -> usize {
        match &self.sources[id.index()] {
            Source::Position(position) => position.moves(id.sign().signed(player)).take(most).count(),
            Source::Nim(size) => most.min(*size as usize),
            _ => most.min(self.options(id, player).len()),
        }
    }

    pub fn options(&mut self, id: Id, player: Player) -> Vec<Sum> {
        let (mover, mut options) = (id.sign().signed(player), Vec::new());
        let mut add = |option: Sum| {
            budget::spend(1 + option.len());
            options.push(option.into_iter().map(|part| id.sign().view(part)).collect());
        };
        match self.sources[id.index()].clone() {
            Source::Nim(size) => {
                add(Sum::new());
                (1..size).for_each(|size| add(smallvec![self.intern(Source::Nim(size))]));
            }
            Source::Heap(rule, size) => {
                for leaves in rule.successors(&size.into(), usize::MAX) {
                    add(leaves
                        .iter()
                        .map(|left| self.intern(Source::Heap(rule.clone(), searched(left))))
                        .collect());
                }
            }
            Source::Position(position) => {
                for ((), after) in position.moves(mover) {
                    let mut option = Sum::new();
                    after.split(|part| option.push(self.position(part)));
                    add(option);
                }
            }
            // Where it can be helped, moves are not given their names.
            Source::Form(form) => match form.shape() {
                Shape::Value(value) if !value.is_remote() => {
                    value.options(mover).into_iter().for_each(|option| add(self.of_form(&option.into())));
                }
                Shape::Options(options) => options[mover].iter().for_each(|option| add(self.of_form(option))),
                _ => form.moves(mover).for_each(|step| add(self.of_form(&step.after))),
            },
            Source::Atom(_) => unreachable!("an atom's options are not asked for here"),
            Source::Impartial(inner) => {
                for player in Player::BOTH {
                    for option in budget::descend(|| self.options(inner, player)) {
                        add(self.made_impartial(option));
                    }
                }
            }
        }
        options
    }

    /// Whether both players have the same options all through, whatever its ruleset says.
    pub fn is_impartial(&mut self, id: Id) -> bool {
        if id.is_impartial() {
            return true;
        } else if let Some(&known) = self.checked.get(&id.index()) {
            return known;
        }
        let is_impartial = !self.strands_a_player(id)
            && budget::descend(|| {
                let [left, right] = Player::BOTH.map(|player| self.options(id, player));
                left.is_empty() == right.is_empty()
                    && left.iter().chain(&right).flatten().all(|&part| self.is_impartial(part))
                    && (left == right || self.trees(left) == self.trees(right))
            });
        remember(&mut self.checked, id.index(), is_impartial);
        is_impartial
    }

    /// Whether one line of play comes to where only one player can move. That refuses a large board at once.
    fn strands_a_player(&self, id: Id) -> bool {
        let Source::Position(position) = &self.sources[id.index()] else { return false };
        let mut position = position.clone();
        loop {
            budget::poll();
            match Player::BOTH.map(|player| position.moves(player).next()) {
                [Some(((), after)), Some(_)] => position = after,
                [left, right] => return left.is_some() || right.is_some(),
            }
        }
    }

    fn trees(&mut self, impartial: Vec<Sum>) -> Vec<usize> {
        let mut trees: Vec<usize> = impartial.into_iter().map(|sum| self.tree(sum)).collect();
        trees.sort();
        trees.dedup();
        trees
    }

    fn tree(&mut self, mut sum: Sum) -> usize {
        sum.sort();
        if let Some(&known) = self.trees.get(&sum) {
            return known;
        }
        let mut options = Vec::new();
        for (index, &part) in sum.iter().enumerate() {
            let whole = |option: Sum| [&sum[..index], &option, &sum[index + 1..]].concat().into();
            options.extend(self.options(part, Player::Left).into_iter().map(whole));
        }
        let (shape, next) = (budget::descend(|| self.trees(options)), self.shapes.len());
        let tree = *self.shapes.entry(shape).or_insert(next);
        remember(&mut self.trees, sum, tree);
        tree
    }
}
