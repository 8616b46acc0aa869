//! The usual slips. One is named when making it gives the very answer that was given.

use upstar::explain::{Applied, Step};
use upstar::internal::explain::{Claim, Tools, cheap, pieces};
use upstar::internal::{Diagram, FormExt};
use upstar::number::{Dyadic, Integer, Natural, nim_sum};
use upstar::rules::Colour;
use upstar::{ByPlayer, Form, Game, Player};

use crate::Value;
use crate::document::phrase::{Phrase, say};

/// A mistake that explains an answer.
pub(super) struct Slip {
    /// What a teacher's summary calls it.
    pub name: &'static str,
    /// What the student is told.
    pub words: Phrase,
}

fn named(name: &'static str, words: impl Into<Phrase>) -> Slip {
    Slip { name, words: words.into() }
}

pub(super) fn copied() -> Slip {
    named("copying out the question", "That only repeats the question.")
}

pub(super) fn not_dyadic(fraction: &Value) -> Slip {
    let why = ": the denominator of a finite game's value is always a power of 2.";
    named("a fraction that is not dyadic", say!["No finite game is worth ", fraction, why])
}

pub(super) fn not_theirs(player: Player) -> Slip {
    named(
        "a move of the other player's",
        say!["That is a move for ", player.opponent(), ", but it is ", player, "'s turn."],
    )
}

pub(super) fn worst_move(player: Player) -> Slip {
    let aim = ["as high", "as low"][player as usize];
    named(
        "the move that loses most",
        say!["That is the move that loses most. ", player, " wants to leave ", aim, " a value as possible."],
    )
}

pub(super) fn incomplete() -> Slip {
    named("missing a winning move", "Each move that you give wins, but the list is not complete.")
}

pub(super) fn wrong_options() -> Slip {
    named("a wrong list of options", "The list of options is not right.")
}

fn exchanged() -> Slip {
    named(
        "exchanging the players",
        "You may have exchanged the players: an advantage to Left counts as positive.",
    )
}

fn not_halved(piece: &str) -> Slip {
    let rule = say!["Once the colour has changed, each ", piece, " counts half as much as the one below it."];
    named("counting without halving", say!["You may have counted every ", piece, " as a whole move. ", rule])
}

/// The slip that leads from `game`, or from a function that was `applied`, to `answer` in the place of `value`.
pub(super) fn slip(
    game: Option<&Form>,
    value: Game,
    applied: Option<&Applied>,
    answer: &Form,
) -> Option<Slip> {
    let (game, given) = (game.filter(|game| game.is_short()), answer.value());
    let steps = game.and_then(|game| Claim::Value(game.clone()).steps(Tools::Basic, &mut cheap()).ok()?);
    let steps = steps.unwrap_or_default();
    let in_function = match applied {
        Some(Applied::NimSum { heaps, .. }) => carried(heaps, Game::ZERO, given),
        Some(Applied::Mex { numbers, .. }) => past_the_largest(numbers, given),
        Some(Applied::Simplest { ends, .. }) => {
            between(&ends.clone().map(|end| Dyadic::try_from(&end?).ok()), given, "ends")
        }
        _ => None,
    };
    let in_step = |step: &Step| match step {
        Step::Simplicity { best, .. } => between(best, given, "best options"),
        Step::NotANumber { best, .. } => mean(&best.left, &best.right, given, "best options"),
        Step::Mex { options, .. } => past_the_largest(options, given),
        Step::Sum { .. } | Step::Xor { .. } => {
            let heaps = Vec::from_iter(pieces(game?).iter().filter_map(Form::nim_value));
            carried(&heaps, game?.value() - Game::nimber(nim_sum(heaps.iter().cloned())), given)
        }
        _ => None,
    };
    // Only in braces has the student seen the options that a reversal is about.
    let in_braces =
        |step: &Step| misreversed(step, answer).filter(|_| game.is_some_and(|it| !it.holds_position()));
    in_function
        .or_else(|| misspelt(value, given))
        .or_else(|| counted(game?, given))
        .or_else(|| (given == -value && game.is_some_and(Form::holds_position)).then(exchanged))
        .or_else(|| steps.iter().find_map(in_step))
        .or_else(|| (given == -value && game.is_some()).then(exchanged))
        .or_else(|| steps.iter().find_map(in_braces))
}

/// The slip that gives `stack` in the place of the one that is `wanted` for `value`.
pub(super) fn in_stack(value: Game, wanted: &[Player], stack: &[Player]) -> Option<Slip> {
    let count: i64 = stack.iter().map(|player| player.view(1)).sum();
    match () {
        () if stack.iter().rev().eq(wanted) => Some(named(
            "a stack upside down",
            "You may have written the stack from the top. It is written from the bottom.",
        )),
        () if stack.iter().map(|it| it.opponent()).eq(wanted.iter().copied()) => Some(exchanged()),
        () => (Game::from(count) == value).then(|| not_halved("checker")),
    }
}

/// `5` or `5*` for `*5`.
fn misspelt(value: Game, given: Game) -> Option<Slip> {
    let heap = value.to_nimber().filter(|heap| !heap.is_zero())?;
    let number = Game::from(Integer::from(heap.clone()));
    if given == number + Game::STAR {
        let words = say![
            given,
            " means the number ",
            number,
            " plus star. A Nim heap of size ",
            &heap,
            " is written ",
            value,
            "."
        ];
        return Some(named("the star after the number", words));
    }
    let words =
        say!["A Nim heap of size ", &heap, " is worth the nimber ", value, ", not the number ", &heap, "."];
    (given == number).then(|| named("a number in place of a nimber", words))
}

/// Counting blue checkers or edges less red ones.
fn counted(game: &Form, given: Game) -> Option<Slip> {
    let (mut total, mut piece) = (Game::ZERO, None);
    for term in game.terms() {
        let (name, count): (_, i64) = match term.diagram() {
            Some(Diagram::Stacks(stacks)) => {
                ("checker", stacks.iter().flat_map(|it| it.signs()).map(|it| it.view(1)).sum())
            }
            Some(Diagram::Graph { edges, grounded: true, .. })
                if edges.iter().all(|it| it.1 != Some(Colour::Green)) =>
            {
                ("edge", edges.iter().map(|it| if it.1 == Some(Colour::Blue) { 1 } else { -1 }).sum())
            }
            _ => {
                total += term.value();
                continue;
            }
        };
        let sign = if term.brief(1).starts_with('-') { Player::Right } else { Player::Left };
        (total, piece) = (total + Game::from(sign.view(count)), Some(name));
    }
    piece.filter(|_| total == given).map(not_halved)
}

fn past_the_largest(options: &[Natural], given: Game) -> Option<Slip> {
    let next = options.iter().max()? + 1u8;
    let words =
        "You may have added 1 to the largest option. The mex is the least natural number that is missing.";
    [Game::nimber(next.clone()), Integer::from(next).into()]
        .contains(&given)
        .then(|| named("the largest plus one for the mex", words))
}

/// A misuse of the simplicity rule between these `ends`.
fn between(ends: &ByPlayer<Option<Dyadic>>, given: Game, what: &str) -> Option<Slip> {
    let number = given.to_number()?;
    let one_beyond = |player: Player| {
        let end = ends[player].as_ref().filter(|_| ends[player.opponent()].is_none())?;
        let [done, side] = [["added 1 to ", "above"], ["taken 1 from ", "below"]][player as usize];
        let rule = say!["The value is the simplest number ", side, " it, which need not be 1 away."];
        (number == end + &player.view(Dyadic::ONE))
            .then(|| named("one beyond the only option", say!["You may have ", done, end, ". ", rule]))
    };
    let fits = ends.left.as_ref().is_none_or(|low| *low < number)
        && ends.right.as_ref().is_none_or(|high| number < *high);
    let too_deep = || match number.is_integer() {
        true => named(
            "an integer that is not the nearest to 0",
            say![&number, " does fit, but when several integers fit, the simplest is the one nearest to 0."],
        ),
        false => named(
            "a number that fits but is not the simplest",
            say![&number, " does fit, but so does a simpler number."],
        ),
    };
    (ends.left.as_ref().zip(ends.right.as_ref()).and_then(|(low, high)| mean(low, high, given, what)))
        .or_else(|| Player::BOTH.into_iter().find_map(one_beyond))
        .or_else(|| fits.then(too_deep))
}

fn mean(low: &Dyadic, high: &Dyadic, given: Game, what: &str) -> Option<Slip> {
    let rule = match low < high {
        true => "The value is the simplest number between them, which need not be their mean.",
        false => "But Left's is greater than Right's, so the game is not a number.",
    };
    let words = say!["You may have taken the mean of the ", what, ", ", low, " and ", high, ". ", rule];
    (low != high && given + given == Game::from(low + high)).then(|| named("the mean of the options", words))
}

/// Adding `heaps` as numbers, beside a game that is worth `rest`.
fn carried(heaps: &[Natural], rest: Game, given: Game) -> Option<Slip> {
    let sum: Natural = heaps.iter().sum();
    let is_plain = [Game::nimber(sum.clone()), Integer::from(sum.clone()).into()].contains(&(given - rest));
    let words = say![
        "You may have taken the plain sum of the heaps, ",
        &sum,
        ". Heaps add by XOR: in binary, without carrying."
    ];
    (is_plain && sum != nim_sum(heaps.iter().cloned())).then(|| named("the plain sum in place of XOR", words))
}

/// Keeping a reversible option, or bypassing it wrongly.
fn misreversed(step: &Step, answer: &Form) -> Option<Slip> {
    let Step::Reversal { player, option, through, game, .. } = step else { return None };
    let replaced = |by: &[Game]| {
        let mut options = game.clone();
        options[*player].retain(|other| other != option);
        options[*player].extend(by);
        Game::new(options.left, options.right)
    };
    let keeps_it = answer.brief(1).starts_with('{')
        && answer.moves(*player).take(32).any(|step| step.after().value() == *option);
    // {x|x} is x* only for a number x.
    let is_like_star = game.left == game.right && answer.value() == *option + Game::STAR;
    let fits =
        keeps_it || is_like_star || [replaced(&[]), replaced(&[*through]), *option].contains(&answer.value());
    let reverses = say![*player, "'s option ", option, " reverses through ", through];
    let words = say![
        "You may have missed a reversal: ",
        reverses,
        ", so it is replaced by ",
        *player,
        "'s options from there."
    ];
    fits.then(|| named("a missed reversal", words))
}
