//! Why a loopy game is won, lost or drawn, and how its sides are found.

use upstar::loopy::{Choice, LoopyGame, Verdict};
use upstar::{Form, Outcome, Player};

use super::Said;
use super::moves::{Tense, by, in_words};
use crate::document::phrase::{Phrase, code, say, series};
use crate::{Result, Value};

/// The most moves of a loser that are answered, and the most of a line of play.
const SHOWN: usize = 8;
const SIDES: [&str; 2] = ["onside", "offside"];

fn written(value: LoopyGame) -> Phrase {
    (&Value::from(value)).into()
}

fn result(choice: &Choice) -> Phrase {
    super::result(choice.verdict, choice.length)
}

fn side(value: LoopyGame, favoured: Player) -> Phrase {
    value.side(favoured).map_or_else(|| "not a stopper".into(), written)
}

fn is_as_good(g: LoopyGame, h: LoopyGame, player: Player) -> bool {
    if player == Player::Left { g >= h } else { g <= h }
}

/// The value of a game, who wins, and how.
pub(crate) fn working(game: &Form) -> Result<Vec<Said>> {
    let text = "Endless play is a draw. A loopy game is worth its onside when draws go to Left, and its offside when \
        they go to Right.";
    let (mut steps, terms) = (vec![Said::new("loopy", text.into())], game.terms());
    let choices = [game.loopy_moves(Player::Left, true)?, game.loopy_moves(Player::Right, true)?];
    let value = game.loopy_value();
    if terms.len() > 1 {
        let text = say![
            "Add onsides to onsides, and offsides to offsides. Nothing cancels. That gives ",
            written(value),
            "."
        ];
        let row = |term: &Form| {
            [term.into(), side(term.loopy_value(), Player::Left), side(term.loopy_value(), Player::Right)]
        };
        steps.push(Said::new("sides", text).with(["game", SIDES[0], SIDES[1]], terms.iter().map(row)));
    } else if value.is_stopper()
        && choices.iter().flatten().all(|it| it.step.after().loopy_value().is_stopper())
    {
        steps.push(found(value, &choices, Player::Left, say!["Both sides are the same."]));
    } else {
        for (favoured, name) in Player::BOTH.into_iter().zip(SIDES) {
            steps.push(found(
                value,
                &choices,
                favoured,
                say!["For the ", name, ", give endless play to ", favoured, "."],
            ));
        }
    }
    steps.push(Said::new(
        "outcome",
        say!["The value is ", written(value), ". ", value.outcome().in_words(), "."],
    ));
    for (player, choices) in Player::BOTH.into_iter().zip(&choices) {
        steps.push(first_move(game, player, choices)?);
    }
    Ok(steps)
}

/// One side, and what becomes of each option in it.
fn found(value: LoopyGame, choices: &[Vec<Choice>; 2], favoured: Player, lead: Phrase) -> Said {
    let Some(stopper) = value.side(favoured) else {
        return Said::new(
            "side",
            say![
                lead,
                " Some alternating cycle survives every simplification, so this side is not a stopper."
            ],
        );
    };
    let row = |player: Player, choice: &Choice| {
        let (after, kept) = (choice.step.after().loopy_value(), stopper.options(player).unwrap_or_default());
        let option = after.side(favoured);
        let better = option.and_then(|option| kept.iter().find(|&&it| is_as_good(it, option, player)));
        let replies = option.and_then(|option| option.options(player.opponent()).ok()).unwrap_or_default();
        let fate = match (better, replies.into_iter().find(|&reply| is_as_good(stopper, reply, player))) {
            (Some(&same), _) if Some(same) == option => {
                say![if same == stopper { "kept, as a pass" } else { "kept" }]
            }
            (_, Some(reply)) => say!["reverses through ", written(reply)],
            (Some(&better), _) => say!["dominated by ", written(better)],
            _ => say!["not needed"],
        };
        [player.into(), code(&choice.step), side(after, favoured), fate]
    };
    let rows = Player::BOTH
        .into_iter()
        .zip(choices)
        .flat_map(|(player, all)| all.iter().map(move |it| row(player, it)));
    let text = say![
        lead,
        " Compare the positions, drop dominated moves, bypass reversible ones and fuse equal positions. That leaves the stopper ",
        written(stopper),
        "."
    ];
    let said = Said::new("side", text);
    if choices.iter().all(Vec::is_empty) {
        said
    } else {
        said.with(["player", "move", "worth", "fate"], rows)
    }
}

fn best(game: &Form, player: Player) -> Result<Option<Choice>> {
    Ok(game.loopy_moves(player, false)?.into_iter().next())
}

fn first_move(game: &Form, player: Player, choices: &[Choice]) -> Result<Said> {
    let other = player.opponent();
    let Some(first) = choices.first() else {
        return Ok(Said::new("move", say![player, " has no move, and so loses by starting."]));
    };
    if first.verdict == Verdict::Loss {
        let row = |choice: &Choice| {
            let reply = best(choice.step.after(), other)?.expect("a winner has a move");
            Ok([code(&choice.step), code(&reply.step), result(&reply)])
        };
        let rows = choices.iter().take(SHOWN).map(row).collect::<Result<Vec<_>>>()?;
        let which = if choices.len() > SHOWN { ", as to these:" } else { ":" };
        let text =
            say![player, " loses by starting, since ", other, " has a winning answer to every move", which];
        return Ok(Said::new("move", text).with(["move", "answer", "which"], rows));
    }
    let (mut line, mut seen, mut step) = (Vec::new(), vec![(game.terms(), player)], Some(first.clone()));
    let ending = loop {
        let mover = seen[seen.len() - 1].1;
        let Some(Choice { step: made, .. }) = step else { break say![", and ", mover, " has no move."] };
        let now = (made.after().terms(), mover.opponent());
        line.push(say![mover, " ", in_words(&made, Tense::Player)]);
        if seen.contains(&now) {
            break say![", and a position has come round again."];
        } else if line.len() == SHOWN {
            break say![", and so on."];
        }
        step = best(made.after(), now.1)?;
        seen.push(now);
    };
    let claim = match first.verdict {
        Verdict::Win => {
            say![", moving first, wins ", by(&first.step), " and then always taking the quickest win."]
        }
        _ => say![", moving first, cannot force a win, but can draw ", by(&first.step), "."],
    };
    Ok(Said::new(
        "move",
        say![player, claim, " With best play, ", series(line, ", then ".into(), SHOWN), ending],
    ))
}

/// How two games compare, as the outcome that their difference would have if they were short.
pub(crate) fn comparison(g: &Value, h: &Value) -> Result<(Vec<Said>, Outcome)> {
    let (outcome, g, h) =
        (crate::language::arithmetic::difference_outcome(g, h)?, g.to_loopy_game()?, h.to_loopy_game()?);
    let words = |order: Option<std::cmp::Ordering>| {
        order.map_or("confused", |it| ["less", "equal", "greater"][(it as i8 + 1) as usize])
    };
    let row = |(favoured, name): (Player, &str)| {
        let order = g.side(favoured).zip(h.side(favoured)).map_or("", |(g, h)| words(g.partial_cmp(&h)));
        [name.into(), side(g, favoured), side(h, favoured), order.into()]
    };
    let text = "A loopy game is at least another just when both its sides are. One stopper is at least another when \
        Left, moving second, can survive their difference: a draw will do.";
    let verdict = match outcome.sign() {
        Some(std::cmp::Ordering::Equal) => " is equal to ".to_owned(),
        None => " is confused with ".to_owned(),
        order => format!(" is {} than ", words(order)),
    };
    let sides = Said::new("sides", text.into())
        .with(["", "G", "H", "G is"], Player::BOTH.into_iter().zip(SIDES).map(row));
    Ok((vec![sides, Said::new("comparison", say!["So ", written(g), verdict, written(h), "."])], outcome))
}
