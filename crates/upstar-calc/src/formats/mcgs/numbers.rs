//! MCGS's abstract games. Their options are its own, which are not always the canonical ones.

use upstar::heaps::Rule;
use upstar::internal::poll;
use upstar::number::Dyadic;
use upstar::rules::Heaps;
use upstar::{ByPlayer, Game, Player, Position};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// With MCGS's names for each player's move.
    Number(Dyadic, [&'static str; 2]),
    Switch(ByPlayer<Dyadic>),
    /// So many ups, and perhaps a star.
    Ups(i64, bool),
    Heap(u32),
    /// Two rows of Kayles.
    Pins([u32; 2]),
}

const FRACTION: [&str; 2] = ["DEC", "INC"];

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|item| !item.is_empty())
}

/// A list of fractions whose denominators are powers of two.
pub(super) fn fractions(text: &str) -> Option<Vec<Dyadic>> {
    let fraction = |item: &str| {
        let (numerator, denominator) = item.split_once('/').unwrap_or((item, "1"));
        let denominator = denominator.parse::<u32>().ok().filter(|n| n.is_power_of_two())?;
        Some(Dyadic::new(numerator.parse::<i32>().ok()?, denominator.ilog2() as usize))
    };
    items(&text.split('/').map(str::trim).collect::<Vec<_>>().join("/")).map(fraction).collect()
}

pub(super) fn integer(text: &str) -> Option<Kind> {
    Some(Kind::Number(text.parse::<i32>().ok()?.into(), ["INT"; 2]))
}

pub(super) fn rational(text: &str) -> Option<Kind> {
    let [number] = fractions(text)?.try_into().ok()?;
    Some(Kind::Number(number, FRACTION))
}

pub(super) fn switch(text: &str) -> Option<Kind> {
    let [left, right] = fractions(text)?.try_into().ok()?;
    Some(Kind::Switch(ByPlayer { left, right }))
}

pub(super) fn up_star(text: &str) -> Option<Kind> {
    let (ups, star) = match items(text).collect::<Vec<_>>()[..] {
        ["*"] => ("0", true),
        [ups, "*"] | ["*", ups] => (ups, true),
        [ups] => (ups, false),
        _ => return None,
    };
    Some(Kind::Ups(ups.parse::<i32>().ok()?.into(), star))
}

pub(super) fn nimber(text: &str) -> Option<Kind> {
    text.parse().ok().map(Kind::Heap)
}

pub(super) fn kayles(text: &str) -> Option<Kind> {
    text.parse().ok().map(|pins| Kind::Pins([pins, 0]))
}

impl Kind {
    fn moves(&self, player: Player) -> Box<dyn Iterator<Item = (String, Kind)> + '_> {
        let towards_loss: i32 = player.view(-1);
        match *self {
            Kind::Number(ref number, names) => {
                let may_move = !number.is_integer() || player.view(number.clone()) > Dyadic::ZERO;
                let after = Kind::Number(number + &Dyadic::new(towards_loss, number.exponent()), names);
                Box::new(may_move.then(|| (names[player as usize].to_owned(), after)).into_iter())
            }
            Kind::Switch(ref options) => {
                let name = ["SWITCH_L", "SWITCH_R"][player as usize].to_owned();
                Box::new([(name, Kind::Number(options[player].clone(), FRACTION))].into_iter())
            }
            Kind::Ups(ups, star) => {
                let options = match (player.view(ups), star) {
                    (0, false) => vec![],
                    (1, true) => vec![(0, false), (0, true)],
                    (0.., _) => vec![(0, false)],
                    _ => vec![(ups - ups.signum(), !star)],
                };
                let named =
                    |(ups, star)| (format!("{ups}{}", if star { "*" } else { "" }), Kind::Ups(ups, star));
                Box::new(options.into_iter().map(named))
            }
            Kind::Heap(size) => Box::new((0..size).map(|left| (format!("*{left}"), Kind::Heap(left)))),
            Kind::Pins([pins, _]) => Box::new((1..=pins.min(2)).flat_map(move |taken| {
                let rows = move |shorter| [pins - taken - shorter, shorter];
                let named = move |rows @ [longer, shorter]: [u32; 2]| {
                    (format!("{taken}-{shorter}-{longer}"), Kind::Pins(rows))
                };
                (0..=(pins - taken) / 2).map(rows).map(named)
            })),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Abstract {
    kind: Kind,
    impartial: bool,
}

impl Abstract {
    pub fn new(kind: Kind, impartial: bool) -> Abstract {
        Abstract { kind, impartial }
    }
}

/// Only a written row of Kayles is asked for its moves; the two rows after a move have their `shortcut`.
impl Position for Abstract {
    type Move = String;

    fn moves(&self, player: Player) -> impl Iterator<Item = (String, Abstract)> {
        let is_shared = self.impartial && !matches!(self.kind, Kind::Heap(_) | Kind::Pins(_));
        let owners = Player::BOTH.into_iter().filter(move |&owner| is_shared || owner == player);
        owners.flat_map(|owner| self.kind.moves(owner)).map(|(name, kind)| {
            poll();
            (name, Abstract { kind, ..*self })
        })
    }

    fn shortcut(&self) -> Option<Game> {
        match (&self.kind, self.impartial) {
            (&Kind::Heap(size), _) => Some(Game::nimber(size)),
            (Kind::Pins(rows), _) => Some(Heaps::new(Rule::kayles(), *rows).value()),
            (Kind::Number(number, _), false) => Some(number.clone().into()),
            // An integer is a line of forced moves.
            (Kind::Number(number, _), true) => number.is_integer().then(|| Game::STAR.times(number.floor())),
            (&Kind::Ups(ups, star), false) => Some(Game::UP.times(ups) + Game::STAR.times(u8::from(star))),
            // From three ups on, the moves are to 0 and to one up fewer, so the nim values alternate.
            (&Kind::Ups(ups, star), true) => {
                (ups.abs() > 4).then(|| Abstract::new(Kind::Ups(4 - ups.abs() % 2, star), true).value())
            }
            (Kind::Switch(_), _) => None,
        }
    }

    fn is_impartial(&self) -> bool {
        self.impartial || matches!(self.kind, Kind::Heap(_) | Kind::Pins(_))
    }
}
