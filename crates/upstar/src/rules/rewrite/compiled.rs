//! A set of rules with all that is derived from it. Each is made once, and is known by its number.

use foldhash::HashMap;
use parking_lot::Mutex;

use super::ending::always_ends;
use super::letters::{Alphabet, VOID};
use super::pattern::{Change, Pattern, Patterns, of_both, offset, sorted};
use super::symmetry::{Exchange, symmetries};
use crate::game::Ruleset;
use crate::rules::numbered::Numbered;
use crate::{ByPlayer, Error, Player, Result};

pub(super) struct Compiled {
    pub id: Id,
    pub ruleset: &'static Ruleset,
    /// The rules as they are printed, unless the ruleset's name says them.
    pub text: Option<String>,
    /// What checkpoints know it by: its ruleset's name, and its text or else its key.
    pub name: String,
    pub alphabet: Alphabet,
    /// In the user's letters, each with whether its move is named as the journey of a piece.
    pub written: ByPlayer<Vec<(Pattern, bool)>>,
    pub rules: ByPlayer<Vec<Rule>>,
    /// The rules of both players, starting with the `writers` that put down a letter which is in play.
    pub all: Vec<Rule>,
    pub writers: usize,
    /// The ways from one cell to another that some rule joins it to, all forwards in reading order.
    pub links: Vec<[isize; 2]>,
    pub symmetries: [Vec<Exchange>; 8],
    /// How far beyond the edge a rule can look for a `#`, in rows and in columns.
    pub margin: [usize; 2],
    pub is_impartial: bool,
    /// Whether every move just covers empty cells, with a shape that the opponent has not.
    pub is_packing: bool,
    pub always_ends: bool,
}

/// A pattern in codes, ready to be matched on a whole board at once.
pub(super) struct Rule {
    pub pattern: Pattern,
    /// How many columns it has before its first cell, and in all.
    pub columns: [usize; 2],
    /// The cells that get a letter which some rule looks for, with its code.
    pub writes: Vec<([isize; 2], u8)>,
    /// For each letter that it moves, the cell that the letter leaves and the one that it reaches.
    pub slides: Vec<[[isize; 2]; 2]>,
    /// Each link that ties its cells together, and the cell where that starts.
    pub links: Vec<(usize, [isize; 2])>,
}

impl Rule {
    fn new(pattern: Pattern, ways: &mut HashMap<[isize; 2], usize>) -> Rule {
        let columns = || pattern.cells().iter().map(|cell| cell.at[1]);
        let (first, last) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        // A cell that changes is in play wherever the rule applies, so the others are tied to that.
        let hub = pattern.changes().next().expect("a rule changes something").at;
        let link = |at: [isize; 2]| {
            let (start, next) = (at.min(hub), ways.len());
            (*ways.entry(offset(start, at.max(hub))).or_insert(next), start)
        };
        let slide = |from: &Change| Some([from.at, pattern.changes().find(|to| to.after == from.before)?.at]);
        Rule {
            slides: pattern.changes().filter_map(slide).collect(),
            columns: [first.unsigned_abs(), last.abs_diff(first) + 1],
            writes: pattern.changes().filter(|it| it.after != VOID).map(|it| (it.at, it.after)).collect(),
            links: pattern.cells().iter().map(|cell| cell.at).filter(|&at| at != hub).map(link).collect(),
            pattern,
        }
    }
}

/// The number of a set of rules.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(pub u32);

static SETS: Numbered<Compiled> = Numbered::new();

impl Id {
    #[inline(always)]
    pub(super) fn get(self) -> &'static Compiled {
        SETS.get(self.0)
    }
}

impl Compiled {
    /// The rules that `key` stands for in that ruleset, which `make` gives with their text the first time.
    pub(super) fn of(
        ruleset: &'static Ruleset,
        key: &str,
        make: impl FnOnce() -> Result<(Patterns, Option<String>)>,
    ) -> Result<&'static Compiled> {
        type Known = (HashMap<(&'static str, String), Id>, usize);
        static KNOWN: Mutex<Option<Known>> = Mutex::new(None);
        let key = (ruleset.name, key.to_owned());
        if let Some(id) = KNOWN.lock().get_or_insert_default().0.get(&key) {
            return Ok(id.get());
        }
        let (patterns, text) = make()?;
        let plain = (ruleset.name, text.clone().unwrap_or_else(|| key.1.clone()));
        let compiled =
            Compiled { name: format!("{} {}", plain.0, plain.1), ..Compiled::new(ruleset, patterns, text) };
        let mut known = KNOWN.lock();
        let (ids, count) = known.get_or_insert_default();
        if !ids.contains_key(&plain) {
            let (id, index) = (Id(*count as u32), *count);
            if index == Numbered::<Compiled>::CAPACITY {
                return Err(Error::too_large(format!("a process holds at most {index} sets of rules")));
            }
            SETS.insert(index, Compiled { id, ..compiled });
            ids.insert(plain.clone(), id);
            *count += 1;
        }
        let id = ids[&plain];
        ids.insert(key, id);
        Ok(id.get())
    }

    fn new(ruleset: &'static Ruleset, patterns: Patterns, text: Option<String>) -> Compiled {
        let mut alphabet = Alphabet::of(&patterns);
        let coded =
            patterns.clone().map(|all| sorted(all.iter().map(|it| it.relettered(|it| alphabet.code(it)))));
        let symmetries = symmetries(&coded, &alphabet.pieces());
        let is_impartial = coded.left == coded.right;
        alphabet.colour(&patterns, is_impartial);
        let mut ways = HashMap::default();
        let mut rules =
            |patterns: Vec<Pattern>| Vec::from_iter(patterns.into_iter().map(|it| Rule::new(it, &mut ways)));
        let (mut all, rules) = (rules(of_both(&coded)), coded.clone().map(rules));
        all.sort_by_key(|rule| rule.writes.is_empty());
        let mut links = Vec::from_iter(ways);
        links.sort_by_key(|link| link.1);
        let reach = |pattern: &Pattern, axis: usize| {
            let hub = pattern.changes().next()?.at[axis];
            pattern
                .cells()
                .iter()
                .filter(|cell| cell.before == b'#')
                .map(|wall| wall.at[axis].abs_diff(hub))
                .max()
        };
        let written = of_both(&patterns);
        Compiled {
            id: Id::default(),
            name: String::new(),
            is_packing: alphabet.live == 1
                && all.len() == rules.left.len() + rules.right.len()
                && all.iter().all(|rule| rule.pattern.cells().iter().all(Change::is_real)),
            writers: all.partition_point(|rule| !rule.writes.is_empty()),
            margin: [0, 1].map(|axis| written.iter().filter_map(|it| reach(it, axis)).max().unwrap_or(0)),
            always_ends: always_ends(of_both(&coded)),
            links: links.into_iter().map(|link| link.0).collect(),
            written: ByPlayer::from_fn(|player: Player| with_names(&patterns[player])),
            ruleset,
            text,
            alphabet,
            rules,
            all,
            symmetries,
            is_impartial,
        }
    }
}

/// A move is named by the journey of its piece, unless that would leave two moves with one name.
fn with_names(patterns: &[Pattern]) -> Vec<(Pattern, bool)> {
    let journey =
        |pattern: &Pattern| pattern.journey().map(|[from, to]| (from.before, offset(from.at, to.at)));
    let mut counts = HashMap::<_, usize>::default();
    patterns.iter().for_each(|pattern| *counts.entry(journey(pattern)).or_default() += 1);
    patterns.iter().map(|it| (it.clone(), journey(it).is_some() && counts[&journey(it)] == 1)).collect()
}
