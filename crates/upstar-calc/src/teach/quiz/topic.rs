//! What problems can be about, and when two of them are the same.

use upstar::internal::explain::Likeness;
use upstar::internal::{CATALOGUE, Cell, Diagram, FormExt, Ruleset, Turn, excerpt};
use upstar::rules::Colour;
use upstar::{Form, Player};

use super::chance::Chance;
use super::within::Within;
use super::{forms, positions, rules};
use crate::language::builtin;
use crate::positions::Positions;
use crate::teach::ProblemKind;
use crate::{Calculator, Error, Result};

type Games = fn(&mut Chance, usize, Within) -> Form;

/// The topic of a problem whose position the teacher gave.
pub(super) const OWN: &str = "position";

/// The topics that are no ruleset: each one's name, title and random games.
const GENERAL: [(&str, &str, Games); 4] = [
    ("numbers", "Numbers", forms::number),
    ("mex", "The mex rule", forms::mex),
    ("forms", "Canonical forms", forms::form),
    ("sums", "Sums", forms::sum),
];

enum Source {
    General(Games),
    Listed(&'static Ruleset, Positions),
    Played(&'static Ruleset, Form),
}

pub(super) struct Topic {
    pub name: String,
    source: Source,
    /// The size that has lately given problems of the level that is wanted.
    pub size: usize,
}

impl Topic {
    /// A general topic, a ruleset's name, or a ruleset with the arguments that fix its rules.
    pub fn named(name: &str) -> Result<Topic> {
        if let Some(&(name, _, games)) =
            GENERAL.iter().find(|topic| topic.0.eq_ignore_ascii_case(name.trim()))
        {
            return Ok(Topic { name: name.into(), source: Source::General(games), size: 1 });
        }
        let (head, arguments) = name.split_at(name.find('(').unwrap_or(name.len()));
        let Some(ruleset) = builtin::find(&head.replace([' ', '-', '\''], "")).and_then(|it| it.ruleset())
        else {
            let short = CATALOGUE.iter().filter(|ruleset| example(ruleset).is_ok());
            let known = GENERAL.iter().map(|topic| topic.0).chain(short.map(|ruleset| ruleset.name));
            let (name, known) = (excerpt(name), Vec::from_iter(known).join(", "));
            return Err(Error::invalid(format!("unknown topic {name}; the topics are {known}")));
        };
        let listed = |arguments: &str| {
            let variant = Calculator::new().variant(&format!("{}{arguments}", ruleset.name));
            variant
                .and_then(Positions::new)
                .map_err(|error| error.inside(|| format!("in the topic {}", excerpt(name))))
        };
        let example = example(ruleset)?;
        // With no arguments of its own, it has those of its example.
        let leading = format!("({})", example.parameters().concat().join(", "));
        let source = match listed(arguments) {
            Err(error) if !arguments.is_empty() => return Err(error),
            found => match found.or_else(|_| listed(&leading)) {
                Ok(positions) => Source::Listed(ruleset, positions),
                Err(_) => Source::Played(ruleset, example),
            },
        };
        let name = if let Source::Listed(_, positions) = &source {
            positions.name.clone()
        } else {
            ruleset.name.into()
        };
        Ok(Topic { name, source, size: 2 })
    }

    pub fn is_about_forms(&self) -> bool {
        self.name == "forms"
    }

    /// Whether a mixture of kinds should put this question. Nimbers are never greater or less, and none loses least.
    pub fn mixes(&self, kind: ProblemKind) -> bool {
        let is_impartial = match &self.source {
            Source::General(_) => self.name == "mex",
            Source::Listed(ruleset, _) | Source::Played(ruleset, _) => {
                example(ruleset).is_ok_and(|it| it.is_impartial())
            }
        };
        match kind {
            ProblemKind::Best | ProblemKind::Compare if is_impartial => false,
            ProblemKind::Best | ProblemKind::Options | ProblemKind::Build => !self.is_about_forms(),
            _ => true,
        }
    }

    pub fn game(&self, chance: &mut Chance, kind: ProblemKind, within: Within) -> Result<Option<Form>> {
        // These ask about numbers and nimbers, so other games would be drawn in vain.
        let is_plain = matches!(kind, ProblemKind::Best | ProblemKind::Options | ProblemKind::Build);
        let within =
            Within { all: within.all && !is_plain, switches: within.switches && !is_plain, ..within };
        match &self.source {
            // The stack is the answer here, so it is not shown.
            _ if kind == ProblemKind::Build && self.name == "CheckerStacks" => {
                Ok(Some(forms::fraction(chance, self.size)))
            }
            Source::General(games) => Ok(Some(games(chance, self.size.min(24), within))),
            Source::Listed(ruleset, listed) => positions::listed(chance, ruleset, listed, self.size, within),
            Source::Played(_, start) => Ok(Some(positions::played(chance, start, self.size))),
        }
    }
}

/// The heading of a problem with this topic and these games.
pub(super) fn title(topic: &str, games: &[Form]) -> String {
    if let Some(general) = GENERAL.iter().find(|general| general.0 == topic) {
        return general.1.into();
    }
    let terms = Vec::from_iter(games.iter().flat_map(Form::terms));
    let mut titles = Vec::from_iter(terms.iter().map(rules::title));
    titles.dedup();
    let of_topic = || Some(builtin::find(topic)?.ruleset()?.title());
    let otherwise = match () {
        () if games.len() > 1 => "Comparing games",
        () if terms.len() > 1 => "A sum of games",
        () => "A game and its options",
    };
    titles.pop().flatten().filter(|_| titles.is_empty()).or_else(of_topic).unwrap_or_else(|| otherwise.into())
}

/// A position of a ruleset that problems can be about.
fn example(ruleset: &Ruleset) -> Result<Form> {
    let example = Calculator::new().evaluate(ruleset.example)?.as_written()?;
    let refusal = || Error::invalid(format!("{} is loopy, and problems are about short games", ruleset.name));
    example.is_short().then_some(example).ok_or_else(refusal)
}

/// What a game has in common with its mirror images, whichever way round its colours and its terms are.
pub(super) fn identity(game: &Form, likeness: &mut Likeness) -> Option<Vec<String>> {
    let mut piles = Vec::new();
    for term in game.terms() {
        let name = term.ruleset().map_or("", |ruleset| ruleset.name);
        let mut add = |pile: String| piles.push(format!("{name} {pile}"));
        match term.diagram() {
            Some(Diagram::Grid { columns, cells, .. }) if columns > 0 => add(least_image(columns, &cells)),
            Some(Diagram::Heaps(heaps)) if term.parameters()[1].is_empty() => {
                heaps.iter().for_each(|heap| add(heap.to_string()))
            }
            Some(Diagram::Cakes(cakes)) => {
                cakes.iter().for_each(|(_, [a, b])| add(format!("{} {}", a.min(b), a.max(b))))
            }
            Some(Diagram::Stacks(stacks)) => {
                stacks.iter().for_each(|it| add(it.to_string().min((-it.clone()).to_string())))
            }
            _ => add(likeness.of(&term)?.to_string()),
        }
    }
    piles.sort();
    Some(piles)
}

fn least_image(columns: usize, cells: &[Cell]) -> String {
    let size = [cells.len() / columns, columns];
    let image = |bits: usize| {
        let turn = Turn { flips: [bits & 1 != 0, bits & 2 != 0], transposes: bits & 4 != 0, ..Turn::NONE };
        let own = Colour::from(Player::BOTH[bits >> 3]);
        let placed = |(index, cell): (usize, &Cell)| {
            let letter = match cell {
                Cell::Piece(Colour::Green, text) => text.clone(),
                Cell::Piece(colour, _) => (*colour == own).to_string(),
                _ => format!("{cell:?}"),
            };
            (turn.place([index / columns, index % columns], size), letter)
        };
        let mut image = Vec::from_iter(cells.iter().enumerate().map(placed));
        image.sort();
        image
    };
    format!("{:?}", (0..16).map(image).min())
}
