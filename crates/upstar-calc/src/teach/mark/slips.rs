//! The usual slips. One is named when making it gives the very answer that was given.

use upstar::explain::{Applied, Step};
use upstar::internal::explain::{Claim, Tools, cheap, pieces};
use upstar::number::{Dyadic, Integer, Natural, nim_sum};
use upstar::{ByPlayer, Form, Game};

use crate::document::phrase::{Phrase, say};

/// The slip that leads from `game`, or from a function that was `applied`, to `answer` in the place of `value`.
pub(super) fn slip(game: &Form, value: Game, applied: Option<&Applied>, answer: &Form) -> Option<Phrase> {
    let given = answer.value();
    let steps = match game.is_short() {
        true => {
            Claim::Value(game.clone()).steps(Tools::Basic, &mut cheap()).ok().flatten().unwrap_or_default()
        }
        false => Vec::new(),
    };
    let in_function = match applied {
        Some(Applied::NimSum { heaps, .. }) => carried(heaps, Game::ZERO, given),
        Some(Applied::Simplest { ends, .. }) => {
            mean(&ends.clone().map(|end| Dyadic::try_from(&end?).ok()), given, "ends")
        }
        _ => None,
    };
    let in_step = |step: &Step| match step {
        Step::Simplicity { best, .. } => mean(best, given, "options"),
        Step::NotANumber { best, .. } => mean(&best.clone().map(Some), given, "options"),
        Step::Sum { .. } | Step::Xor { .. } => {
            let heaps = Vec::from_iter(pieces(game).iter().filter_map(Form::nim_value));
            carried(&heaps, game.value() - Game::nimber(nim_sum(heaps.iter().cloned())), given)
        }
        _ => None,
    };
    let exchanged = "That is the value with the players exchanged: Left's advantage counts as positive.";
    let unstarred = |heap: Natural| {
        let is_count = given == Game::from(Integer::from(heap.clone()));
        is_count.then(|| {
            say!["A Nim heap of ", &heap, " is the nimber ", value, ", and not the number ", &heap, "."]
        })
    };
    in_function
        .or_else(|| steps.iter().find_map(in_step))
        .or_else(|| (given == -value).then(|| exchanged.into()))
        .or_else(|| value.to_nimber().and_then(unstarred))
        .or_else(|| steps.iter().find_map(|step| misreversed(step, answer)))
}

fn mean(ends: &ByPlayer<Option<Dyadic>>, given: Game, what: &str) -> Option<Phrase> {
    let (low, high) = (ends.left.as_ref()?, ends.right.as_ref()?);
    let rule = match low < high {
        true => "The value is the simplest number between them, which need not be the mean.",
        false => "But Left's is not less than Right's, so there is no simplest number between them.",
    };
    (given + given == Game::from(low + high))
        .then(|| say!["That is the mean of the ", what, " ", low, " and ", high, ". ", rule])
}

/// Adding `heaps` as numbers, beside a game that is worth `rest`.
fn carried(heaps: &[Natural], rest: Game, given: Game) -> Option<Phrase> {
    let sum: Natural = heaps.iter().sum();
    let is_plain = [Game::nimber(sum.clone()), Integer::from(sum.clone()).into()].contains(&(given - rest));
    (is_plain && sum != nim_sum(heaps.iter().cloned())).then(|| {
        say![
            "That takes the plain sum of the heaps, ",
            &sum,
            ". They add by XOR: in binary, with no carrying."
        ]
    })
}

/// Keeping a reversible option, or bypassing it wrongly.
fn misreversed(step: &Step, answer: &Form) -> Option<Phrase> {
    let Step::Reversal { player, option, through, game, .. } = step else { return None };
    let replaced = |by: &[Game]| {
        let mut options = game.clone();
        options[*player].retain(|other| other != option);
        options[*player].extend(by);
        Game::new(options.left, options.right)
    };
    let keeps_it = answer.moves(*player).take(32).any(|step| step.after().value() == *option);
    // {x|x} is x* only for a number x.
    let is_like_star = game.left == game.right && answer.value() == *option + Game::STAR;
    let fits =
        keeps_it || is_like_star || [replaced(&[]), replaced(&[*through]), *option].contains(&answer.value());
    fits.then(|| {
        let reverses = say![*player, "'s option ", option, " reverses through ", through];
        say![
            "That may be a missed reversal: ",
            reverses,
            ", and gives way to ",
            *player,
            "'s options from there."
        ]
    })
}
