//! The solution in a key. It is set out as a textbook would: the smaller positions first, a line each, and then the
//! game itself. It answers only what was asked.

use upstar::explain::Step;
use upstar::internal::explain::{Claim, Entry, sign_terms};
use upstar::number::Dyadic;
use upstar::rules::Colour;
use upstar::{Form, Game, Player};

use super::problem::{between, shown};
use super::task::{Task, compare_at_sight, is_bare, is_nim};
use crate::Result;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, joined, math, say};
use crate::teach::ProblemKind;
use crate::teach::kind::{by_values, every_move, from_options, is_best};
use crate::teach::mark::{self, Built};
use crate::teach::wording::moves::{Tense, by, in_words};
use crate::teach::wording::{self, Said, addition, claims, numbers};
use crate::teach::working::{Detail, Writer};

/// The proof of one claim, without the proofs inside it.
struct Proof<'a> {
    claim: &'a Claim,
    steps: Vec<&'a Step>,
}

/// The steps for the game itself, and the proofs that they rest on, each after those that it needs.
fn unnested(entries: &[(usize, Entry)]) -> (Vec<&Step>, Vec<Proof<'_>>) {
    let (mut own, mut open, mut closed) = (Vec::new(), Vec::<(usize, Proof)>::new(), Vec::new());
    for (depth, entry) in entries {
        let kept = depth - usize::from(matches!(entry, Entry::Opening(_)));
        while let Some((_, proof)) = open.pop_if(|(depth, _)| *depth > kept) {
            closed.push(proof);
        }
        match entry {
            Entry::Opening(claim) => open.push((*depth, Proof { claim, steps: Vec::new() })),
            Entry::Step(step) => open.last_mut().map_or(&mut own, |(_, proof)| &mut proof.steps).push(step),
        }
    }
    closed.extend(open.into_iter().rev().map(|(_, proof)| proof));
    (own, closed)
}

/// Whether a step only keeps the best of some numbers, which the simplicity rule says again.
fn is_evident(step: &Step) -> bool {
    matches!(step, Step::Domination { options, by, .. } if by.is_number() && options.iter().all(|it| it.is_number()))
}

/// A routine proof as one formula that ends in the value.
fn formula(Proof { claim, steps }: &Proof) -> Option<(Form, Phrase)> {
    let Claim::Value(game) = claim else { return None };
    let value = game.value();
    let is_routine =
        |step: &&Step| !matches!(step, Step::Reversal { .. } | Step::Domination { .. }) || is_evident(step);
    let worked = match steps.last().filter(|_| steps.iter().all(is_routine))? {
        // Beside an empty stack, the halving is all that there is to show.
        Step::SignRule { .. } | Step::Total { .. } => {
            let halves = |step: &&Step| {
                if let Step::SignRule { terms, .. } = step { terms.clone() } else { Vec::new() }
            };
            addition(&Vec::from_iter(steps.iter().flat_map(halves)), value)
        }
        Step::Split { branches, .. } => addition(branches, value),
        Step::Branch { edges, .. } => {
            let signs =
                edges.iter().map(|edge| if edge.1 == Colour::Blue { Player::Left } else { Player::Right });
            addition(&sign_terms(signs), value)
        }
        Step::Xor { heaps, .. } => addition(&Vec::from_iter(heaps.iter().cloned().map(Game::nimber)), value),
        Step::Sum { parts, .. } => addition(&Vec::from_iter(parts.iter().map(Form::value)), value),
        _ => from_options(game).ok()?,
    };
    // Braces whose options are written as their values need not be written twice.
    let is_echo = !game.holds_position()
        && Player::BOTH.iter().all(|&it| game.moves(it).all(|step| is_bare(step.after())));
    Some((game.clone(), if is_echo && game.terms().len() == 1 { value.into() } else { worked }))
}

/// Positions, each with a few words. Where all have pictures, they are set side by side.
fn gallery(rule: &'static str, lead: Phrase, heading: &str, items: Vec<(Form, Phrase)>) -> Said {
    let is_drawn = items.iter().all(|item| item.0.holds_position());
    let mut said = Said::new(rule, lead).with(
        [if is_drawn { "position" } else { "game" }, heading],
        items.into_iter().map(|(game, words)| [shown(&game), words]),
    );
    said.table.is_gallery = said.table.rows[1..].iter().all(|row| row[0].figure().is_some());
    said
}

/// A step as a key has it, if it has it at all.
fn word(step: &Step) -> Option<Said> {
    Some(match step {
        Step::Xor { heaps, sum, .. } => numbers::nim_sum(heaps, sum),
        Step::Options { choices, .. } if choices.iter().all(|it| is_bare(it.step.after())) => {
            wording::word(step)
        }
        Step::Options { player, choices, .. } => {
            let who = player.map_or(say!["Either player"], Phrase::from);
            let lead = if choices.len() == 1 {
                " can move to this position:"
            } else {
                " can move to these positions:"
            };
            let lead = if choices.iter().any(|it| it.count > 1) {
                say![lead.trim_end_matches(':'), ", or to others of the same value:"]
            } else {
                lead.into()
            };
            gallery(
                "options",
                say![who, lead],
                "value",
                choices.iter().map(|it| (it.step.after().clone(), it.value.into())).collect(),
            )
        }
        Step::Sum { parts, .. } if parts.iter().any(Form::holds_position) => gallery(
            "sum",
            wording::word(step).text,
            "value",
            parts.iter().map(|it| (it.clone(), it.value().into())).collect(),
        ),
        Step::Sum { .. } => Said { table: Table::default(), ..wording::word(step) },
        Step::Worth { name, game } => {
            let values = Vec::from_iter(game.terms().iter().map(Form::value));
            Said::new("value", say![math(name), " is worth ", addition(&values, game.value()), "."])
        }
        _ if is_evident(step) => return None,
        _ => wording::word(step),
    })
}

/// The working for a task, from the lines of its solution, or in outline if those are too many.
pub(super) fn written(task: &Task, entries: Option<&[(usize, Entry)]>) -> Result<Writer> {
    let mut writer = Writer::default();
    let (own, proofs) = unnested(entries.unwrap_or_default());
    let mut lead = "First work out these smaller games:";
    let formulas = Vec::from_iter(proofs.iter().map(|proof| (proof, formula(proof))));
    for run in formulas.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
        if let [(proof, None)] = run {
            writer.say(1, claims::heading(proof.claim)?);
            proof.steps.iter().filter_map(|step| word(step)).for_each(|said| writer.say(1, said));
        } else {
            let lead = if run.len() == 1 {
                lead.replace("these smaller games", "this smaller game")
            } else {
                lead.to_owned()
            };
            let lead = if task.games.len() > 1 { lead.replace("smaller ", "") } else { lead };
            writer.say(
                0,
                gallery("parts", lead.into(), "value", run.iter().filter_map(|it| it.1.clone()).collect()),
            );
        }
        lead = "Next work out these smaller games:";
    }
    if entries.is_none() && !task.kind.has_player() {
        for game in &task.games {
            writer = writer.then(Writer::proof(&Claim::Value(game.clone()), Detail::default())?);
        }
    }
    // In braces it is clearer to write them again than to list the options.
    let game = &task.games[0];
    let is_braces = !game.holds_position() && game.terms().len() == 1 && !task.kind.has_player();
    if is_braces && own.iter().any(|step| matches!(step, Step::Options { .. })) {
        let rewritten = say!["With each option replaced by its value, the game is ", by_values(game)?, "."];
        writer.say(0, Said::new("options", rewritten));
    }
    let mut is_played = false;
    for step in own {
        if let ([g, h], Step::Starts { .. } | Step::Loses(_), false) = (&task.games[..], step, is_played) {
            writer.say(0, wording::difference(&(Form::from(g.value()) - h.value().into())));
            is_played = true;
        }
        let said = match step {
            Step::Xor { .. } if task.kind.has_player() => Some(wording::word(step)),
            Step::Options { .. } if is_braces => None,
            _ if task.kind.has_player() => None,
            _ => word(step),
        };
        said.into_iter().for_each(|said| writer.say(0, said));
    }
    ending(task)?.into_iter().for_each(|said| writer.say(0, said));
    Ok(writer)
}

/// The steps from the values to the answer.
fn ending(task: &Task) -> Result<Vec<Said>> {
    let (game, value) = (&task.games[0], task.games[0].value());
    Ok(match task.kind {
        ProblemKind::Value | ProblemKind::Options => Vec::new(),
        ProblemKind::Winner => vec![wording::outcome(value.into(), value.outcome())],
        ProblemKind::Compare => vec![comparison(value, task.games[1].value())],
        ProblemKind::Move | ProblemKind::Winning | ProblemKind::Best => moves(task),
        ProblemKind::Build => vec![match mark::built(game)? {
            Built::Heap(size) => {
                let sum = numbers::xor_worked(&[size.clone(), size.clone()], &0u8.into());
                let rule = "Whoever starts loses just when the nim-sum is 0. Since ";
                Said::new("xor", say![rule, sum, ", the heap to add has size ", &size, "."])
            }
            Built::Stack(checkers) => stack(value, &checkers),
        }],
    })
}

fn stack(value: Game, checkers: &[Player]) -> Said {
    let rule = "Start from 0. Add a blue checker while the stack is worth too little, and a red one while it is worth \
        too much. Each counts 1 until the colour changes, and from there half as much as the one below: ";
    let terms: Vec<Dyadic> = sign_terms(checkers.iter().copied());
    Said::new("sign-expansion", say![rule, addition(&terms, value), "."])
}

fn comparison(g: Game, h: Game) -> Said {
    let outcome = (g - h).outcome();
    let [x, y] = [g, h].map(|it| Game::from(it.stop(Player::Left)));
    let why = match () {
        () if !compare_at_sight(g, h) => return wording::comparison(outcome, None),
        () if g == h => say!["The values are the same, so "],
        () if x == y => {
            say!["They differ by the nimber ", g - h, ", which whoever starts wins, so they are confused: "]
        }
        () if (x, y) == (g, h) => say!["Since ", g, wording::sign(outcome), h, ", we have "],
        () => say![
            "A nimber never outweighs a difference between numbers, and ",
            x,
            wording::sign(outcome),
            y,
            ", so "
        ],
    };
    Said::new("comparison", say![why, between(outcome), "."])
}

/// The value that each move leaves, and which of them are wanted.
fn moves(task: &Task) -> Vec<Said> {
    let (game, player) = (&task.games[0], task.player);
    let all = every_move(game, player).unwrap_or_else(|_| upstar::explain::rank(game, player).moves);
    let who = if game.is_impartial() { say!["The first player"] } else { player.into() };
    let is_wanted = |step: &&upstar::explain::Ranked| {
        if task.kind == ProblemKind::Best { is_best(step, &all) } else { step.wins }
    };
    let wanted = Vec::from_iter(all.iter().filter(is_wanted).map(|it| &it.step));
    let rule = match (task.kind, game.is_impartial(), player) {
        (_, true, _) => "A move wins just when it leaves the value 0. ",
        (ProblemKind::Best, _, Player::Left) => "Left wants to leave as high a value as possible. ",
        (ProblemKind::Best, _, Player::Right) => "Right wants to leave as low a value as possible. ",
        (_, _, Player::Left) => "A move of Left's wins just when it leaves a value that is positive or 0. ",
        (_, _, Player::Right) => "A move of Right's wins just when it leaves a value that is negative or 0. ",
    };
    let found = match &wanted[..] {
        [] => say![who.clone(), " has no such move."],
        _ if task.kind == ProblemKind::Best => {
            say![
                who.clone(),
                " does best by ",
                joined(wanted.iter().map(|it| in_words(it, Tense::By)), "or"),
                "."
            ]
        }
        _ => say![who.clone(), " wins ", joined(wanted.iter().map(|it| by(it)), "or"), "."],
    };
    let conclusion = Said::new("move", say![rule, found]);
    if is_nim(game) || all.is_empty() {
        return vec![conclusion];
    }
    let rows = all.iter().take(40).map(|it| [(&it.step).into(), it.value.into()]);
    let lead = say![who, if all.len() > 40 { "'s best moves" } else { "'s moves" }, " leave these values:"];
    vec![Said::new("options", lead).with(["move", "value"], rows), conclusion]
}
