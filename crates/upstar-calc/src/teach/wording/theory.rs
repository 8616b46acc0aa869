//! Words for thermographs and atomic weights.

use std::cmp::Ordering;

use upstar::number::Dyadic;
use upstar::{ByPlayer, Corner, Game, Player, Thermograph, Wall};

use super::{Said, braces};
use crate::document::phrase::{Phrase, list, math, say, series};

/// A wall as a function of the temperature t, one straight stretch at a time.
fn formula(wall: &Wall) -> Phrase {
    let corners = wall.corners();
    let stretch = |(index, Corner { value, temperature }): (usize, &Corner)| {
        let end = corners.get(index + 1).map(|next| &next.temperature);
        let line = match wall.at(end.unwrap_or(&(temperature + &Dyadic::ONE))).cmp(value) {
            Ordering::Less => say![&(value + temperature), math(" - t")],
            Ordering::Equal => value.into(),
            Ordering::Greater => say![&(value - temperature), math(" + t")],
        };
        say![line, end.map_or(say![], |end| say![" up to ", math("t = "), end])]
    };
    series(corners.iter().enumerate().map(stretch), ", then ".into(), 8)
}

pub(super) fn scaffold(player: Player, options: &[(Game, [Wall; 2])], scaffold: &Wall) -> Said {
    let (tax, best) = if player == Player::Left { ("less", "greatest") } else { ("plus", "least") };
    let far = format!("{} wall", player.opponent()).to_lowercase();
    let rule = say![
        player,
        "'s scaffold: take each option's ",
        far.as_str(),
        " ",
        tax,
        " the tax ",
        math("t"),
        ", and keep the ",
        best
    ];
    let rows = options.iter().map(|(option, [wall, taxed])| [option.into(), formula(wall), formula(taxed)]);
    Said::new("scaffold", say![rule, ". That is ", formula(scaffold), "."])
        .with(["option", &far, "after tax"], rows)
}

pub(super) fn mast(game: Game, thermograph: &Thermograph) -> Said {
    let (mean, temperature) = (thermograph.mean(), thermograph.temperature());
    let result = say!["the temperature is ", &temperature, " and the mean is ", &mean, "."];
    let walls = Player::BOTH.map(|player| [player.into(), formula(thermograph.wall(player))]);
    match game.to_number() {
        Some(number) if number.is_integer() => {
            Said::new("mast", say!["An integer's thermograph is a bare mast: ", result])
        }
        None if temperature == Dyadic::ZERO => Said::new(
            "mast",
            say![
                "The game differs from ",
                &mean,
                " only by an infinitesimal, so its walls meet at once: ",
                result
            ],
        ),
        _ => {
            let text = say![
                "The scaffolds meet at ",
                math("t = "),
                &temperature,
                ", where the mast rises. So ",
                result
            ];
            Said::new("mast", text).with(["side", "wall"], walls)
        }
    }
}

pub(super) fn weights(
    options: &ByPlayer<Vec<[Game; 2]>>,
    shifted: &ByPlayer<Vec<Game>>,
    candidate: Game,
) -> Said {
    let rule = "The atomic weight calculus takes 2 from the weight of each of Left's options, and adds 2 to each of Right's: ";
    let end = match candidate.to_integer() {
        Some(_) => ". That is an integer, so the far star decides.",
        None => ". That is not an integer, so it is the atomic weight.",
    };
    let rows = Player::BOTH.into_iter().flat_map(|player| {
        let row = move |([option, weight], shifted): (&[Game; 2], &Game)| {
            [player.into(), option.into(), weight.into(), shifted.into()]
        };
        options[player].iter().zip(&shifted[player]).map(row)
    });
    Said::new("atomic-weight", say![rule, braces(shifted), math(" = "), candidate, end])
        .with(["player", "option", "weight", "shifted"], rows)
}

pub(super) fn far_star(
    star: Game,
    order: Option<Ordering>,
    shifted: &ByPlayer<Vec<Game>>,
    weight: Game,
) -> Said {
    let verdict = match order {
        Some(Ordering::Greater) => say![
            "exceeds it, so its weight is the greatest integer less than or confused with each of Right's ",
            list(&shifted.right),
            ": "
        ],
        Some(Ordering::Less) => say![
            "is less than it, so its weight is the least integer greater than or confused with each of Left's ",
            list(&shifted.left),
            ": "
        ],
        _ => say!["is confused with it, so its weight is "],
    };
    Said::new(
        "far-star",
        say![
            star,
            " is remote from every nimber in the game, and serves as the far star. The game ",
            verdict,
            weight,
            "."
        ],
    )
}

pub(super) fn atomic(game: Game, weight: Game) -> Said {
    let why = match game.to_nimber() {
        Some(_) => say![" is a nimber, and every nimber has atomic weight "],
        None => say![
            " less ",
            weight,
            " times ",
            Game::UP,
            " lies between ",
            Game::DOWN,
            " and ",
            Game::UP,
            " beside a far star, so its atomic weight is "
        ],
    };
    Said::new("atomic-weight", say![game, why, weight, "."])
}
