//! What a hand-out says before its problems: how each game is played, and how each kind of answer is written.

use std::collections::HashSet;

use upstar::internal::{Cell, Diagram, FormExt, Played};
use upstar::rules::Colour;
use upstar::{Form, Format, Game};

use super::task::Task;
use crate::document::phrase::{Markup, Phrase, code, math, say, series};
use crate::language::builtin;
use crate::teach::ProblemKind;
use crate::teach::kind::set_of;
use crate::teach::mark::{self, Built};
use crate::teach::wording;

/// What a ruleset is called, with any arguments that fix its rules.
pub(super) fn title(term: &Form) -> Option<String> {
    let (ruleset, [leading, _]) = (term.ruleset()?, term.parameters());
    let with = if leading.is_empty() { "" } else { " with " };
    Some(format!("{}{with}{}", ruleset.title(), leading.join(" and ")))
}

const STACKS: &str =
    "Left has the blue checkers (L), which are solid, and Right the red ones (R), which are hollow.";

/// Whose the pieces of a position are.
fn owners(term: &Form) -> Vec<String> {
    let lettered = || {
        let brushes = term.look().map(|look| look.brushes()).unwrap_or_default();
        let letter =
            |colour| brushes.iter().find(|brush| brush.colour == Some(colour)).map(|brush| brush.text);
        let (blue, red) = letter(Colour::Blue).zip(letter(Colour::Red)).filter(|_| !term.is_impartial())?;
        let green =
            letter(Colour::Green).map(|green| format!("Either player may use a green piece ({green})."));
        Some(
            [format!("Left has the blue pieces ({blue}) and Right the red ones ({red}).")]
                .into_iter()
                .chain(green)
                .collect::<Vec<_>>(),
        )
    };
    match term.diagram() {
        Some(Diagram::Stacks(_)) => vec![STACKS.into()],
        Some(Diagram::Graph { edges, played: Played::OnEdges, grounded, .. }) => {
            let verb = if grounded { "cut" } else { "remove" };
            let has = |colour| edges.iter().any(|edge| edge.1 == Some(colour));
            let own = format!(
                "Left {verb}s the blue edges, which are solid, and Right the red ones, which are hollow."
            );
            let green = format!("Either player may {verb} a green edge, which is dashed.");
            (has(Colour::Blue) || has(Colour::Red))
                .then_some(own)
                .into_iter()
                .chain(has(Colour::Green).then_some(green))
                .collect()
        }
        Some(Diagram::Graph { played: Played::OnVertices, .. }) if !term.is_impartial() => vec![
            "Left colours blue and Right red.".into(),
            "Only Left may play on a vertex that is marked L, and only Right on one that is marked R.".into(),
        ],
        Some(Diagram::Grid { cells, .. }) => {
            let blocked =
                cells.contains(&Cell::Blocked).then(|| "Cells that are filled in cannot be used.".into());
            lettered().into_iter().flatten().chain(blocked).collect()
        }
        _ => Vec::new(),
    }
}

/// A heading and a sentence under it.
pub(super) type Rule = (String, Phrase);

/// Whether a game is in braces, and both players have the same options.
pub(super) fn as_set(game: &Form) -> Option<&[Form]> {
    game.as_set().filter(|options| game.is_impartial() && !options.is_empty())
}

/// How the games of a task are played, a sentence at a time.
pub(super) fn rules(task: &Task) -> Vec<Rule> {
    let mut rules = Vec::new();
    for term in task.games.iter().flat_map(Form::terms) {
        if let Some((title, function)) =
            title(&term).zip(term.ruleset().and_then(|it| builtin::find(it.name)))
        {
            let sentences = [function.summary().to_owned()].into_iter().chain(owners(&term));
            rules.extend(sentences.map(|sentence| (title.clone(), sentence.into())));
        } else if as_set(&term).is_some() {
            let example = set_of([Game::ZERO, Game::STAR]);
            rules.push((
                "Braces".into(),
                say![
                    "Where there is no bar, as in ",
                    example,
                    ", either player may move to any of the options."
                ],
            ));
        } else if term.brief(1).starts_with('{') {
            let example =
                wording::braces(&upstar::ByPlayer { left: vec![0.into(), 1.into()], right: vec![2.into()] });
            rules.push((
                "Braces".into(),
                say!["In ", example, ", Left's options stand before the bar and Right's after it."],
            ));
        }
    }
    if task.kind == ProblemKind::Build && matches!(mark::built(&task.games[0]), Ok(Built::Stack(_))) {
        let stacks = builtin::find("CheckerStacks")
            .and_then(|function| Some((function.ruleset()?.title(), function.summary())));
        rules.extend(
            stacks.iter().flat_map(|(title, rule)| [*rule, STACKS].map(|it| (title.clone(), it.into()))),
        );
    }
    rules
}

/// How a move is written in a term like this one. The examples are not from the problem, so they give nothing away.
fn naming(term: &Form, game: &Form, task: &Task) -> Phrase {
    let is = |name| term.ruleset().is_some_and(|ruleset| ruleset.name == name);
    let (what, example, meaning) = match term.diagram() {
        Some(Diagram::Heaps(_)) => (
            "a move on a heap",
            "heap 2: 7 -> 4",
            ", which leaves 4 counters in the second heap from the left",
        ),
        Some(Diagram::Stacks(_)) => {
            ("a move in a stack", "stack 2: take checker 3", ", counting checkers from the bottom")
        }
        Some(Diagram::Graph { played: Played::OnEdges, .. }) => {
            ("a move on an edge", "1-2", ", naming the two ends of the edge")
        }
        _ if is("Domineering") || is("Cram") => {
            ("a domino", "a1-a2", ", naming the two cells that it covers")
        }
        _ if is("Cutcake") => {
            ("a cut", "3x2 + 3x6", ", giving the rows and columns of the two pieces that it makes")
        }
        None if term.ruleset().is_none() => ("a move to an option", "move to 1/2", ""),
        _ => {
            let example = term
                .ruleset()
                .and_then(|it| crate::Calculator::new().evaluate(it.example).ok()?.as_written().ok());
            let first = |game: &Form| {
                [task.player, task.player.opponent()].into_iter().find_map(|it| game.moves(it).next())
            };
            let name = example.as_ref().and_then(first).or_else(|| first(game)).map(|step| step.to_string());
            return say![
                "Write a move in ",
                title(term).unwrap_or_default(),
                " in the form ",
                code(name.unwrap_or_default()),
                "."
            ];
        }
    };
    say!["Write ", what, " in the form ", code(example), meaning, "."]
}

/// How the answer to a task is written, a sentence at a time.
pub(super) fn instructions(task: &Task) -> Vec<Phrase> {
    let game = &task.games[0];
    let own = match task.kind {
        ProblemKind::Value => {
            say!["Give a value in its simplest form, such as ", code("-3/4"), " or ", code("*5"), "."]
        }
        ProblemKind::Winner => say![
            "To say who wins, write ",
            code("L"),
            " if Left always wins, ",
            code("R"),
            " if Right always wins, ",
            code("N"),
            " if whoever starts wins, or ",
            code("P"),
            " if whoever goes second wins."
        ],
        ProblemKind::Compare => say![
            "To compare ",
            math("G"),
            " and ",
            math("H"),
            ", write ",
            code("G < H"),
            ", ",
            code("G = H"),
            ", ",
            code("G > H"),
            " or ",
            code("confused"),
            "."
        ],
        ProblemKind::Options if game.is_impartial() => {
            say![
                "Write the values of the options and then their mex in the form ",
                code("{0, *, *3} = *2"),
                "."
            ]
        }
        ProblemKind::Options => say![
            "Write the values of Left's options, those of Right's, and then the value of the game in the form ",
            code("{0, 1/4 | 1} = 1/2"),
            "."
        ],
        ProblemKind::Build if matches!(mark::built(game), Ok(Built::Heap(_))) => {
            say!["Give a heap by its size."]
        }
        ProblemKind::Build => {
            say!["Write a stack from the bottom up, with L for blue and R for red, as in ", code("LLR"), "."]
        }
        ProblemKind::Move | ProblemKind::Best | ProblemKind::Winning => {
            let terms = game.terms();
            let sum = say![
                "In a sum, first say which game you move in, counting from the left, as in ",
                code("game 2: a1-a2"),
                "."
            ];
            let several =
                say!["Put semicolons between several moves, or write ", code("none"), " if there are none."];
            let ways = terms.iter().map(|term| naming(term, game, task));
            return ways
                .chain((terms.len() > 1).then_some(sum))
                .chain((task.kind == ProblemKind::Winning).then_some(several))
                .collect();
        }
    };
    vec![own]
}

/// These sentences in order, each once.
pub(super) fn distinct(sentences: impl IntoIterator<Item = Phrase>) -> Vec<Phrase> {
    let mut said = HashSet::new();
    sentences
        .into_iter()
        .filter(|sentence| said.insert(sentence.write(Markup::Plain(Format::Text))))
        .collect()
}

/// These sentences as one paragraph, each once.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Phrase {
    series(distinct(sentences), " ".into(), usize::MAX)
}

/// A paragraph for each heading of these rules.
pub(super) fn by_heading(rules: &[&Rule]) -> Vec<Rule> {
    let is_first =
        |&(place, rule): &(usize, &&Rule)| rules.iter().position(|it| it.0 == rule.0) == Some(place);
    let gathered = |(_, (heading, _)): (usize, &&Rule)| {
        (heading.clone(), paragraph(rules.iter().filter(|it| it.0 == *heading).map(|it| it.1.clone())))
    };
    rules.iter().enumerate().filter(is_first).map(gathered).collect()
}
