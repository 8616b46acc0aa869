//! The worked solution in misère play: a theory if one decides the game, and then how each player fares.

use upstar::internal::SolverExt;
use upstar::internal::misere::{Piece, Reason};
use upstar::misere::Solver;
use upstar::number::Natural;
use upstar::{Form, Move, Outcome, Player};

use crate::Result;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, code, genus, say};
use crate::teach::wording::Said;
use crate::teach::wording::moves::by;

/// The rows of a table, if it is to fit a screen and if it need not.
const ROWS: [usize; 2] = [8, 120];

pub(crate) fn steps(game: &Form, is_whole: bool) -> Result<(Outcome, Vec<Said>)> {
    let (mut solver, rows) = (Solver::new(), ROWS[usize::from(is_whole)]);
    let outcome = solver.outcome(game)?;
    let mut steps = Solver::reason(game).map_or_else(Vec::new, |reason| theory(&reason, rows));
    // After a theory, the reply to every losing move is more than a reader wants.
    let refuted = if steps.is_empty() || is_whole { rows } else { 0 };
    steps.push(Said::new("outcome", in_words(outcome)));
    for &player in &Player::BOTH[..if game.is_impartial() { 1 } else { 2 }] {
        let who = if game.is_impartial() { say!["Whoever starts"] } else { say![player, ", going first,"] };
        if game.moves(player).next().is_none() {
            steps.push(Said::new("move", say![who, " has no move, and so wins."]));
        } else if let Some(step) = solver.winning_move(game, player)? {
            let left = solver.outcome(step.after())?.to_string();
            let text = say![
                who,
                " wins ",
                by(&step),
                ". That leaves ",
                step.after(),
                ", whose outcome is ",
                left,
                "."
            ];
            steps.push(Said::new("move", text));
        } else if refuted > 0 {
            steps.push(refutation(&mut solver, game, player, who, refuted)?);
        }
    }
    Ok((outcome, steps))
}

pub(crate) fn in_words(outcome: Outcome) -> Phrase {
    say!["In misère play the outcome is ", outcome.to_string(), ". ", outcome.in_words(), "."]
}

fn refutation(solver: &mut Solver, game: &Form, player: Player, who: Phrase, most: usize) -> Result<Said> {
    let mut row = |step: Move| {
        let reply = solver.winning_move(step.after(), player.opponent())?;
        Ok(vec![code(step), reply.map_or_else(|| say!["none is left, which wins"], code)])
    };
    let rows = game.moves(player).take(most).map(&mut row).collect::<Result<Vec<_>>>()?;
    let rest = if game.moves(player).nth(most).is_some() {
        say![" These are the first ", most, "."]
    } else {
        say![]
    };
    let table = Table::new(vec!["move".into(), "reply".into()], rows);
    Ok(Said {
        table,
        ..Said::new("strategy", say![who, " loses, since every move has a winning reply.", rest])
    })
}

fn listing<T>(
    rule: &'static str,
    text: Phrase,
    heading: &str,
    pieces: &[Piece<T>],
    most: usize,
    show: fn(&T) -> Phrase,
) -> Said {
    let row = |Piece { count, name, worth }: &Piece<T>| {
        vec![code(if count.is_one() { name.clone() } else { format!("{count} * {name}") }), show(worth)]
    };
    let more = (pieces.len() > most).then(|| vec![say!["(", pieces.len() - most, " more)"], say![]]);
    let table =
        Table::new(vec!["part".into(), heading.into()], pieces.iter().take(most).map(row).chain(more));
    Said { table, ..Said::new(rule, text) }
}

fn theory(reason: &Reason, rows: usize) -> Vec<Said> {
    match reason {
        Reason::Bouton { heaps, .. } if heaps.is_empty() => Vec::new(),
        Reason::Bouton { nim_sum, is_fickle: true, .. } => {
            let parity = if nim_sum.is_zero() { "even" } else { "odd" };
            let text = say![
                "Bouton's rule: no heap has more than one counter, so every move is forced, and whoever starts loses \
                 just when the number of heaps is odd. It is ",
                parity,
                "."
            ];
            vec![Said::new("bouton", text)]
        }
        Reason::Bouton { heaps, nim_sum, .. } => {
            let text = say![
                "Bouton's rule: while some heap has two counters or more, whoever starts loses just when the \
                 nim-sum is 0, as in normal play. It is ",
                nim_sum,
                "."
            ];
            let advice = "The winner plays as in normal Nim, except for the move that would leave only heaps of one \
                counter. That move leaves an odd number of them instead.";
            let binary = |size: &Natural| code(format!("{size:b}"));
            vec![listing("bouton", text, "binary", heaps, rows, binary), Said::new("bouton", advice.into())]
        }
        Reason::Tame { parts, sum, is_fickle } => {
            let text = "Every part is tame: it plays like some sum of Nim heaps, and its genus says which.";
            let rule = match is_fickle {
                true => {
                    "Each plays like heaps of one counter, so the sum has the opposite outcome to normal play"
                }
                false => {
                    "Some part does not play like heaps of one counter, so the sum has its outcome in normal play"
                }
            };
            let total = say![
                rule,
                ". Its genus is ",
                genus(sum),
                ", and whoever starts loses just when the first digit after the ",
                code("^"),
                " is 0."
            ];
            vec![
                listing("genus", text.into(), "genus", parts, rows, |it| genus(it)),
                Said::new("genus", total),
            ]
        }
        Reason::Quotient { heaps, order, product, is_p } => {
            let text =
                say!["Each heap stands for an element of the misère quotient, which has order ", *order, "."];
            let place =
                if *is_p { ", which is in the P-portion." } else { ", which is not in the P-portion." };
            let total = say!["Their product is ", code(product), place];
            vec![
                listing("quotient", text, "element", heaps, rows, |it| code(it)),
                Said::new("quotient", total),
            ]
        }
    }
}
