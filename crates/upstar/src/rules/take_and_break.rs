//! Take-and-break games, subtraction games and Grundy's game. A move takes counters from one heap, and may split
//! what is left in two or three, as its [`Rule`] allows.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::HeapMove;
use super::nim::notable_reductions;
use crate::board::Diagram;
use crate::game::{Kind, Listing, Parameter, Rules, Ruleset, Written};
use crate::heaps::{Rule, Sequence};
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::number::{Natural, nim_sum, numbers_in};
use crate::text::{debug_as_display, join};
use crate::{Game, Move, Part, Player, budget};

/// The descriptor of a game that takes only its heaps.
macro_rules! named {
    ($name:literal, $pile:literal, $rule:expr) => {
        Ruleset {
            name: $name,
            signatures: &[&[Parameter::many($pile, Kind::Natural)]],
            build: |arguments| Ok(Heaps::new($rule, arguments.naturals(0)).form()),
            listing: Some(|_| Ok(Listing::Heaps)),
            ..Ruleset::PLAIN
        }
    };
    ($name:literal, $pile:literal) => {
        named!($name, $pile, Rule::called($name))
    };
}

pub(crate) static KAYLES: Ruleset = Ruleset {
    about: "Knock down one pin of a row, or two that are neighbours. That may part the row in two. Its octal \
        code is 0.77.",
    example: "Kayles(11)",
    ..named!("Kayles", "row")
};

pub(crate) static DAWSONS_KAYLES: Ruleset = Ruleset {
    about: "Knock down two pins of a row that are neighbours. That may part the row in two. Its octal code is \
        0.07.",
    example: "DawsonsKayles(14)",
    title: Some("Dawson's Kayles"),
    ..named!("DawsonsKayles", "row")
};

pub(crate) static DAWSONS_CHESS: Ruleset = Ruleset {
    about: "Knock down one pin of a row, with its neighbours. That may part the row in two. Its octal code is 0.137.",
    example: "DawsonsChess(10)",
    title: Some("Dawson's Chess"),
    ..named!("DawsonsChess", "row")
};

pub(crate) static OFFICERS: Ruleset = Ruleset {
    about: "Take one counter from a heap, and leave the rest as one heap or two. Its octal code is 0.6.",
    example: "Officers(10)",
    ..named!("Officers", "heap")
};

pub(crate) static TREBLECROSS: Ruleset = Ruleset {
    about: "Knock down three pins of a row that stand together. Its octal code is 0.007. Racing to three crosses \
        side by side on an empty strip of n cells is this game on a row of n + 2.",
    example: "Treblecross(15)",
    ..named!("Treblecross", "row")
};

pub(crate) static LASKERS_NIM: Ruleset = Ruleset {
    about: "Take one or more counters from one heap, or split a heap in two. Its code is 4.[3].",
    example: "LaskersNim(2, 5, 7)",
    title: Some("Lasker's Nim"),
    ..named!("LaskersNim", "heap")
};

pub(crate) static GRUNDYS_GAME: Ruleset = Ruleset {
    about: "Split one heap into two of different sizes.",
    example: "GrundysGame(13)",
    title: Some("Grundy's Game"),
    ..named!("GrundysGame", "heap", Rule::grundys_game())
};

const HEAP: Parameter = Parameter::new("heap", Kind::Heaps);
const AMOUNTS: Parameter = Parameter::new("amounts", Kind::Amounts);

const CODED: Ruleset = Ruleset {
    signatures: &[&[Parameter::new("code", Kind::Code), HEAP]],
    curried: true,
    check: |arguments| arguments.read(0, Rule::octal).map(drop),
    build: |arguments| Ok(Heaps::new(arguments.read(0, Rule::octal)?, arguments.naturals(1)).form()),
    listing: Some(|_| Ok(Listing::Heaps)),
    ..Ruleset::PLAIN
};

pub(crate) static OCTAL: Ruleset = Ruleset {
    name: "Octal",
    about: "Take counters from a heap as the octal code allows. Digit k after the point says what taking k \
        counters may leave: it adds up 1 for nothing, 2 for one heap and 4 for two. A 4 before the point \
        lets a heap be split without taking any. Several heaps go in a list. It takes any code of TakeAndBreak.",
    example: r#"Octal("0.137", 9)"#,
    ..CODED
};

pub(crate) static TAKE_AND_BREAK: Ruleset = Ruleset {
    name: "TakeAndBreak",
    about: "Take counters from a heap as the octal or hexadecimal code allows. It is as for Octal, and a digit \
        adds 8 if three heaps may be left. A last digit in brackets repeats for ever, as in 4.[3].",
    example: r#"TakeAndBreak("0.3F", 9)"#,
    ..CODED
};

pub(crate) static SUBTRACTION: Ruleset = Ruleset {
    name: "Subtraction",
    about: "Take from a heap one of the amounts in the list. With allbut => true, take any amount but those. \
        Several heaps go in a list.",
    example: "Subtraction([1, 3, 4], 12)",
    signatures: &[&[AMOUNTS, HEAP], &[AMOUNTS, Parameter::new("allbut", Kind::Switch), HEAP]],
    curried: true,
    build: |arguments| {
        let (amounts, has_switch) = (arguments.amounts(0), arguments.is_switch(1));
        let rule = if has_switch && arguments.switch(1) {
            Rule::all_but(amounts)
        } else {
            Rule::subtraction(amounts)
        };
        Ok(Heaps::new(rule?, arguments.naturals(1 + usize::from(has_switch))).form())
    },
    listing: Some(|_| Ok(Listing::Heaps)),
    ..Ruleset::PLAIN
};

/// Heaps of counters under one [`Rule`]. Moves that leave the same heaps are one move.
///
/// ```
/// use upstar::{Game, Position, heaps::Rule, rules::Heaps};
///
/// let row = Heaps::new(Rule::kayles(), [10u64.pow(18)]);
/// assert_eq!(row.value(), Game::STAR);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Heaps {
    rule: Rule,
    heaps: Vec<Natural>,
}

impl Heaps {
    /// Heaps of these sizes.
    pub fn new(rule: Rule, heaps: impl IntoIterator<Item: Into<Natural>>) -> Heaps {
        Heaps { rule, heaps: heaps.into_iter().map(Into::into).collect() }
    }

    /// The rule that all its heaps are played by.
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    fn replace(&self, heap: usize, to: Vec<Natural>) -> (HeapMove, Heaps) {
        budget::spend(1 + self.heaps.len() / 16);
        let mut after = self.clone();
        // An emptied heap stays, so that the others keep their numbers.
        after.heaps.splice(heap..=heap, if to.is_empty() { vec![Natural::ZERO] } else { to.clone() });
        (HeapMove { heap, from: self.heaps[heap].clone(), to }, after)
    }

    fn sequence(&self) -> Arc<Sequence> {
        Sequence::reaching(&self.rule, self.heaps.iter().max().unwrap_or(&Natural::ZERO))
    }
}

fn nim_value(sequence: &Sequence, heaps: &[Natural]) -> Natural {
    nim_sum(heaps.iter().map(|heap| sequence.value(heap).expect("it reaches the largest heap")))
}

impl Rules for Heaps {
    type Move = HeapMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (HeapMove, Heaps)> {
        self.heaps.iter().enumerate().flat_map(move |(heap, size)| {
            self.rule.successors(size, usize::MAX).map(move |to| self.replace(heap, to))
        })
    }

    fn split(self, mut part: impl FnMut(Part<Heaps>)) {
        for size in self.heaps.into_iter().filter(|size| !size.is_zero()) {
            part(Part::Plus(Heaps::new(self.rule.clone(), [size])));
        }
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for Heaps {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        let name = self.rule.call().0;
        super::CATALOGUE.iter().copied().find(|ruleset| ruleset.name == name)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(self.heaps.clone()))
    }

    fn heaps(&self) -> Option<(Option<&Rule>, &[Natural])> {
        Some((Some(&self.rule), &self.heaps))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(HeapMove, Heaps)> {
        let numbers = numbers_in(words);
        let ([heap, from], to) = numbers.split_first_chunk()?;
        let heap = usize::try_from(heap).ok()?.checked_sub(1)?;
        let mut to: Vec<Natural> = Some(to).filter(|to| !to.is_empty())?.to_vec();
        to.retain(|size| !size.is_zero());
        to.sort();
        let rest: Natural = to.iter().sum();
        let legal = self.heaps.get(heap) == Some(from)
            && to.len() <= 3
            && rest <= *from
            && self.rule.allows_taking(&(from - &rest), to.len())
            && (to.len() < 2 || to[0] <= self.rule.half(&rest));
        legal.then(|| self.replace(heap, to))
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        self.rule.call().1.map(Vec::from_iter)
    }
}

impl Theory for Heaps {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(nim_value(&self.sequence(), &self.heaps)))
    }

    /// In each heap, the first move to each nim value; or where values grow without end, the moves that matter in Nim.
    fn notable_moves(&self, player: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        self.heaps.iter().flat_map(|size| self.rule.successors(size, usize::MAX)).nth(most)?;
        let sequence = self.sequence();
        if !self.rule.is_octal() && sequence.period().is_none_or(|period| period.saltus > 0) {
            let values: Vec<Natural> = self.heaps.chunks(1).map(|heap| nim_value(&sequence, heap)).collect();
            let aimed =
                |(heap, to): (usize, Natural)| self.replace(heap, sequence.move_to(&self.heaps[heap], &to));
            let moves: Vec<_> = notable_reductions(&values, rest, most).into_iter().map(aimed).collect();
            // Heaps that are worth 0 have no move that matters, but they have moves.
            let any = self.moves(player).take(moves.is_empty().into());
            return Some(moves.into_iter().chain(any).map(|step| self.shown(step)).collect());
        }
        // Passing a period from the smaller heap to the larger changes neither value.
        let reach = sequence.period().map_or(usize::MAX, |period| period.preperiod + period.length);
        let mut moves = Vec::new();
        for (heap, size) in self.heaps.iter().enumerate() {
            let mut reached = HashSet::new();
            let successors = self.rule.successors(size, reach).inspect(|_| budget::poll());
            let firsts = successors.filter(|to| reached.insert(nim_value(&sequence, to)));
            moves.extend(firsts.map(|to| self.shown(self.replace(heap, to))));
        }
        Some(moves)
    }

    /// The sequence goes as far as the fuel would take it, and must reach every heap or prove its period.
    fn effort(&self, fuel: &mut Fuel) -> Effort {
        let farthest = Natural::from(self.rule.heaps_within(fuel.left().unwrap_or(u64::MAX)));
        let is_periodic = || {
            let sequence = Sequence::reaching(&self.rule, &farthest);
            sequence.period().is_some() && farthest >= sequence.computed().into()
        };
        if self.heaps.iter().all(|heap| *heap <= farthest) || is_periodic() {
            Effort::Once(0)
        } else {
            Effort::TOO_MUCH
        }
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heaps = join(&self.heaps, ", ");
        match self.rule.call() {
            (name, [None, _]) => write!(f, "{name}({heaps})"),
            (name, [before, after]) => {
                let heaps = Some(if self.heaps.len() == 1 { heaps } else { format!("[{heaps}]") });
                write!(f, "{name}({})", join([before, heaps, after].iter().flatten(), ", "))
            }
        }
    }
}

position!(Heaps, HeapMove);
debug_as_display!(Heaps);
