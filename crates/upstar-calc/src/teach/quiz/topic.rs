//! What problems can be about, and when two of them are the same.

use upstar::internal::explain::Likeness;
use upstar::internal::{CATALOGUE, Cell, Diagram, FormExt, Listing, Marks, Ruleset, Turn, excerpt};
use upstar::rules::Colour;
use upstar::{Form, Player};

use super::chance::Chance;
use super::{forms, positions};
use crate::language::builtin;
use crate::positions::Positions;
use crate::{Calculator, Error, Result};

type Games = fn(&mut Chance, usize) -> Form;

/// The topics that are no ruleset: each one's name, title and random games.
const GENERAL: [(&str, &str, Games); 3] = [
    ("numbers", "Numbers", forms::number),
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
    pub title: String,
    source: Source,
    /// The size that has lately given problems of the level that is wanted.
    pub size: usize,
}

impl Topic {
    /// A general topic, a ruleset's name, or a ruleset with the arguments that fix its rules.
    pub fn named(name: &str) -> Result<Topic> {
        if let Some(&(name, title, games)) =
            GENERAL.iter().find(|topic| topic.0.eq_ignore_ascii_case(name.trim()))
        {
            return Ok(Topic {
                name: name.into(),
                title: title.into(),
                source: Source::General(games),
                size: 1,
            });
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
        let title = if name == ruleset.name { ruleset.title() } else { name.clone() };
        Ok(Topic { name, title, source, size: 2 })
    }

    pub fn is_about_forms(&self) -> bool {
        self.name == "forms"
    }

    pub fn game(&self, chance: &mut Chance) -> Result<Option<Form>> {
        match &self.source {
            Source::General(games) => Ok(Some(games(chance, self.size.min(24)))),
            Source::Listed(ruleset, listed) => positions::listed(chance, ruleset, listed, self.size),
            Source::Played(_, start) => Ok(Some(positions::played(chance, start, self.size))),
        }
    }

    /// How its game is played, and whose the pieces are.
    pub fn rules(&self) -> Option<String> {
        let (Source::Listed(ruleset, _) | Source::Played(ruleset, _)) = self.source else { return None };
        let listing =
            if let Source::Listed(_, positions) = &self.source { Some(&positions.listing) } else { None };
        let piece = |(colour, owner): (Colour, &str)| {
            let brush = ruleset.look.brushes().into_iter().find(|brush| brush.colour == Some(colour))?;
            let is_lettered = matches!(listing, Some(Listing::Boards(_)));
            Some(format!(
                "{colour}{} is {owner}",
                if is_lettered { format!(" ({})", brush.text) } else { String::new() }
            ))
        };
        let owners = [(Colour::Blue, "Left's"), (Colour::Red, "Right's"), (Colour::Green, "either's")];
        let legend = match (listing, &Vec::from_iter(owners.into_iter().filter_map(piece))[..]) {
            (Some(Listing::Graphs(Marks::Tints)), _) => {
                " Only Left may play on a vertex that is tinted blue (L), and only Right on a red one (R)."
                    .to_owned()
            }
            (_, [] | [_]) => String::new(),
            (_, pieces) => format!(" Here {}.", pieces.join(", ")),
        };
        Some(format!("{}{legend}", builtin::find(ruleset.name)?.summary()))
    }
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
