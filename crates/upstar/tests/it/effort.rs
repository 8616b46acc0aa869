//! What fuel affords depends on the game alone.

use fastrand::Rng;
use upstar::heaps::Rule;
use upstar::internal::Fuel;
use upstar::rules::*;
use upstar::{Budget, Form, Game};

use crate::naive::{Tree, random_grid};

fn random_term(rng: &mut Rng) -> Form {
    let walk = |rng: &mut Rng| {
        (0..rng.usize(..9)).map(|_| *rng.choice(&["l", "r", "e", ":A"]).unwrap()).collect::<String>()
    };
    match rng.u8(..9) {
        0 => Form::position(random_grid(rng, 5, 5, ".....#").parse::<Domineering>().unwrap()),
        1 => Form::position(random_grid(rng, 3, 4, "xoxo.").parse::<Clobber>().unwrap()),
        2 => Form::position(random_grid(rng, 1, 12, "tf..").parse::<ToadsAndFrogs>().unwrap()),
        3 => Form::position(Heaps::new(Rule::octal("0.156").unwrap(), [rng.u32(..3000)])),
        4 => walk(rng).parse::<Hackenbush>().map_or(Game::STAR.into(), Form::position),
        5 => Form::position(Wythoff::new(rng.u8(..), rng.u8(..))),
        6 => Form::position(MaundyCake::new(rng.u8(..9), rng.u8(..9))).impartial(),
        7 => Tree::random(rng, 3).to_form().ordinal_sum(Tree::random(rng, 2).to_form()),
        _ => Tree::random(rng, 3).to_form().times(rng.i32(-3..4)),
    }
}

/// The least fuel that gives the value of a fresh copy of a game, up to a factor of 5/4.
fn needed(game: impl Fn() -> Form) -> (u64, Game) {
    let amounts = std::iter::successors(Some(4u64), |units| Some(units + units / 4));
    amounts.into_iter().find_map(|units| Some((units, Fuel::new(units).value(&game())?))).unwrap()
}

#[test]
fn fuel_goes_as_far_whatever_is_cached_and_on_any_threads() {
    for seed in 0..60 {
        let game = || {
            let mut rng = Rng::with_seed(seed);
            random_term(&mut rng) - random_term(&mut rng)
        };
        let cold = Budget::new().threads(1).run(|| needed(game)).unwrap();
        let evaluated = game();
        assert_eq!(evaluated.value(), cold.1, "{evaluated}");
        let warm = Budget::new().threads(3).run(|| needed(|| evaluated.clone())).unwrap();
        assert_eq!(cold, warm, "{evaluated}");
    }
}

#[test]
fn fuel_runs_out_on_what_no_machine_could_finish() {
    let hot = |n: i32| Form::from(Game::switch(Game::from(1 << n)) + Game::tiny(n.into()));
    let tangle =
        (0..20).flat_map(|a| (0..a).map(move |b| format!("{a}-{b} {},", ["blue", "red"][(a + b) % 2])));
    for game in [
        Form::position(Domineering::new(40, 40).unwrap()),
        Form::position(Cram::new(31, 31).unwrap()),
        Form::position("xo".repeat(500).parse::<Clobber>().unwrap()),
        Form::position(tangle.collect::<String>().parse::<Hackenbush>().unwrap()),
        Form::position(Heaps::new(Rule::grundys_game(), [1u64 << 31])),
        Form::position(Wythoff::new(1u64 << 30, 1u64 << 30)),
        Form::position(MaundyCake::new((1u128 << 127) - 1, 1u8)),
        Form::position(PartizanSubtraction::new([1, 3], [2, 3], 1u64 << 60).unwrap()),
        Form::position(NoGo::new(9, 9).unwrap()).impartial(),
        (1..30).map(hot).sum(),
        hot(3).times(1u64 << 60).ordinal_sum(Game::nimber(1u64 << 40).into()),
    ] {
        assert_eq!(Fuel::new(20_000).value(&game), None, "{}", game.brief(60));
    }
}
