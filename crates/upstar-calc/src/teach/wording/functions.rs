//! Words for the definitions of functions.

use upstar::explain::Applied;
use upstar::number::{Dyadic, Natural, SignExpansion, Surreal};
use upstar::{ByPlayer, Form, Game, Player};

use super::{Said, numbers};
use crate::document::phrase::{Phrase, code, joined, math, position, say};

pub(super) fn word(applied: &Applied) -> Said {
    match applied {
        Applied::NimSum { heaps, sum } => {
            let worked = say![numbers::xor_worked(heaps, sum), "."];
            let rule =
                "Write the numbers in binary. The sum has a 1 in each column with an odd number of ones: ";
            Said { rule: "xor", text: say![rule, worked], table: numbers::xor_table("", heaps, sum) }
        }
        Applied::Mex { numbers, mex } => Said::new("mex", least_missing(numbers, mex)),
        Applied::Simplest { ends, value } => {
            let ends = ends.clone().map(|end| end.as_ref().map(Phrase::from));
            Said::new("simplicity", say!["We need the ", numbers::simplest(ends, value)])
        }
        Applied::Signs { number, signs, walk } => sign_expansion(number, signs, walk),
        Applied::Birthday { game, options, day } => birthday(*game, options, day),
        Applied::Stop { game, player, options, stop } => self::stop(*game, *player, options, stop),
        Applied::Frozen { game, .. } if game.to_integer().is_some() => {
            Said::new("cooling", say!["An integer pays no tax, so it stays ", game, "."])
        }
        Applied::Frozen { game, tax } => {
            let above = say![
                "The tax ",
                tax,
                " is more than the temperature of ",
                game,
                ", which is ",
                &game.temperature()
            ];
            Said::new(
                "cooling",
                say![above, ". Nobody wants to move, and it freezes to its mean, ", &game.mean(), "."],
            )
        }
        Applied::Cooled { game, tax, options, taxed } => cooled(*game, tax, options, taxed),
    }
}

fn least_missing(numbers: &[Natural], mex: &Natural) -> Phrase {
    let below = match u8::try_from(mex) {
        Ok(0) => {
            return say!["The least natural number is 0, and it is not among them. So the mex is ", mex, "."];
        }
        Ok(1) => say!["0 is"],
        _ => say!["every number from 0 to ", &(mex - 1u8), " is"],
    };
    say![
        "Count up from 0: ",
        below,
        " among ",
        joined(numbers, "and"),
        ", and ",
        mex,
        " is not. So the mex is ",
        mex,
        "."
    ]
}

fn sign_expansion(number: &Surreal, signs: &SignExpansion, walk: &[(Dyadic, Player)]) -> Said {
    if walk.is_empty() {
        return Said::new("sign-expansion", say!["The number 0 is the empty stack."]);
    }
    let rule = say![
        "Walk from 0 towards ",
        number,
        ", writing L for a step up and R for a step down. Steps are 1 until the first turn, and from there each is half \
         the one before. "
    ];
    let spelled = code(upstar::internal::excerpt(&signs.to_string()));
    let end = match signs.is_finite() {
        true => say!["The walk arrives after ", spelled, "."],
        false => say!["The walk never arrives, and its steps repeat: ", spelled, "."],
    };
    let row = |(at, sign): &(Dyadic, Player)| {
        let [side, letter] = [["too low", "L"], ["too high", "R"]][*sign as usize];
        [at.into(), side.into(), code(letter)]
    };
    Said::new("sign-expansion", say![rule, end]).with(["at", "which is", "sign"], walk.iter().map(row))
}

fn birthday(game: Game, options: &[(Game, Natural)], day: &Natural) -> Said {
    if options.is_empty() {
        return Said::new("birthday", say![game, " has no options, so it is born on day 0."]);
    }
    let rule = "A game is born on the day after the youngest option of its canonical form. So ";
    Said::new("birthday", say![rule, game, " is born on day ", day, "."])
        .with(["option", "born on day"], options.iter().map(|(option, day)| [option.into(), day.into()]))
}

fn stop(game: Game, player: Player, options: &[(Game, Dyadic)], stop: &Dyadic) -> Said {
    if options.is_empty() {
        return Said::new(
            "stop",
            say!["Play stops at a number, so both stops of ", game, " are ", stop, "."],
        );
    }
    let (best, far) = (["greatest", "least"][player as usize], format!("{}'s stop", player.opponent()));
    let rule = say![
        game,
        " is not a number, so ",
        player,
        " moves, and then it is ",
        player.opponent(),
        "'s turn. "
    ];
    let text = say![
        rule,
        player,
        "'s stop is the ",
        best,
        " of ",
        far.as_str(),
        "s in those options, which is ",
        stop,
        "."
    ];
    Said::new("stop", text)
        .with(["option", &far], options.iter().map(|(option, stop)| [option.into(), stop.into()]))
}

fn cooled(game: Game, tax: &Dyadic, options: &ByPlayer<Vec<[Game; 3]>>, taxed: &Form) -> Said {
    let hot = say![
        "The tax ",
        tax,
        " is no more than the temperature of ",
        game,
        ", which is ",
        &game.temperature()
    ];
    let rule = ". So cool each option, then take the tax from Left's and add it to Right's: ";
    let (written, value) = (position(taxed), Phrase::from(taxed.value()));
    let result = if written.reads_as(&value) { value } else { say![written, math(" = "), value] };
    let row = |player: Player, [option, cooled, taxed]: &[Game; 3]| {
        [player.into(), option.into(), cooled.into(), taxed.into()]
    };
    let rows =
        Player::BOTH.into_iter().flat_map(|player| options[player].iter().map(move |it| row(player, it)));
    let said = Said::new("cooling", say![hot, rule, result, "."]);
    if options.left.is_empty() { said } else { said.with(["player", "option", "cooled", "taxed"], rows) }
}
