//! Temperature, atomic weight and the products, against their definitions and their laws.

use std::collections::HashSet;

use fastrand::Rng;
use upstar::number::{Dyadic, nim_product};
use upstar::{Game, Player};

use crate::engine::{assorted, born_by, game, games, grown};

fn dyadic(text: &str) -> Dyadic {
    game(text).to_number().unwrap()
}

fn map_options(g: Game, mut f: impl FnMut(Game, Player) -> Game) -> Game {
    let [left, right] = Player::BOTH
        .map(|player| g.options(player).into_iter().map(|option| f(option, player)).collect::<Vec<_>>());
    Game::new(left, right)
}

fn naive_stop(g: Game, player: Player) -> Dyadic {
    g.to_number().unwrap_or_else(|| {
        let stops =
            g.options(player).into_iter().map(|option| player.view(naive_stop(option, player.opponent())));
        player.view(stops.max().unwrap())
    })
}

/// Tax every move; but if a smaller tax already leaves it infinitesimally close to a number, it is that number.
/// Every temperature of the game must be a multiple of `step`.
fn naive_cool(g: Game, t: &Dyadic, step: &Dyadic) -> Game {
    if g.is_number() {
        return g;
    }
    let taxed = |t: &Dyadic| {
        map_options(g, |option, player| naive_cool(option, t, step) - player.view(t.clone().into()))
    };
    let below = std::iter::successors(Some(Dyadic::ZERO), |u| Some(u + step)).take_while(|u| u < t);
    below
        .map(|u| taxed(&u))
        .find(|g| g.is_numberish())
        .map_or_else(|| taxed(t), |g| g.stop(Player::Left).into())
}

fn all_small(seed: u64, count: usize, height: usize) -> Vec<Game> {
    let (mut rng, leaves) = (Rng::with_seed(seed), games("0 0 * *2 ^ v ^* ^^ vv* ^3 v3*2"));
    (0..count).map(|_| grown(&mut rng, height, &leaves)).collect()
}

/// The definition: G has weight W when G - W.↑ lies between ↓ and ↑, beside a remote star.
fn assert_has_weight(g: Game, weight: Game) {
    let rest = g - weight.norton_product(Game::UP).unwrap() + Game::nimber(16u8);
    assert!(Game::DOWN < rest && rest < Game::UP, "{g} does not weigh {weight}");
}

#[test]
fn stops_are_those_of_the_definition() {
    for g in assorted(1, 300, 3) {
        assert_eq!(
            Player::BOTH.map(|player| g.stop(player)),
            Player::BOTH.map(|player| naive_stop(g, player))
        );
    }
}

#[test]
fn cooling_is_that_of_the_definition() {
    let (mut rng, leaves) = (Rng::with_seed(2), games("0 1 -1 2 -2 1* ^ -1v"));
    for _ in 0..60 {
        let (g, t) = (grown(&mut rng, 2, &leaves), Dyadic::new(rng.i32(0..=8), 2));
        assert_eq!(g.cool(&t), Ok(naive_cool(g, &t, &Dyadic::new(1, 2))), "{g} by {t}");
    }
}

#[test]
fn mean_and_cooling_are_additive() {
    let mut rng = Rng::with_seed(3);
    for pair in assorted(3, 200, 2).windows(3) {
        let (g, h) = (pair[0], pair[2]);
        let [t, u] = [(); 2].map(|()| Dyadic::new(rng.i32(0..=12), 3));
        let cool = |g: Game, t: &Dyadic| g.cool(t).unwrap();
        assert_eq!((g + h).mean(), g.mean() + h.mean());
        assert_eq!(cool(g + h, &t), cool(g, &t) + cool(h, &t), "{g} and {h} by {t}");
        assert_eq!(cool(cool(g, &t), &u), cool(g, &(&t + &u)));
        assert!((g + h).temperature() <= g.temperature().max(h.temperature()));
    }
}

#[test]
fn the_walls_are_the_stops_of_the_cooled_game() {
    for g in assorted(4, 150, 3) {
        let thermograph = g.thermograph();
        assert_eq!((thermograph.mean(), thermograph.temperature()), (g.mean(), g.temperature()), "{g}");
        for player in Player::BOTH {
            let wall = thermograph.wall(player);
            assert_eq!(wall.corners()[0].temperature, dyadic("-1"));
            let corners = wall.corners().iter().map(|corner| corner.temperature.clone());
            for t in (-7..24).step_by(2).map(|t| Dyadic::new(t, 3)).chain(corners.skip(1)) {
                assert_eq!(wall.at(&t), g.cool(&t).unwrap().stop(player), "{g} by {t}");
            }
        }
    }
}

#[test]
fn a_frozen_game_is_its_mean_and_an_infinitesimal() {
    for g in assorted(5, 200, 3).into_iter().filter(|g| !g.is_number()) {
        let rest = g.freeze() - g.mean().into();
        assert!(rest.is_infinitesimal() && rest != Game::ZERO, "{g}");
        assert_eq!(g.cool(&(g.temperature() + Dyadic::new(1, 20))), Ok(g.mean().into()));
    }
}

#[test]
fn numbers_are_cold() {
    for (number, temperature) in [("0", "-1"), ("-7", "-1"), ("1/2", "-1/2"), ("-13/8", "-1/8"), ("1^*", "0")]
    {
        assert_eq!(game(number).temperature(), dyadic(temperature));
    }
    assert!(Game::STAR.cool(&dyadic("-9/8")).is_err());
}

#[test]
fn heating_is_that_of_the_definition_and_cooling_undoes_it() {
    fn heat(g: Game, t: Game) -> Game {
        if g.is_number() { g } else { map_options(g, |option, player| heat(option, t) + player.view(t)) }
    }
    for g in assorted(6, 90, 2) {
        assert_eq!(g.heat(game("1*")), heat(g, game("1*")));
        assert_eq!(g.heat(game("3/2")).cool(&dyadic("3/2")), Ok(g));
    }
}

#[test]
fn overheating_is_that_of_the_definition() {
    fn overheat(g: Game, s: Game, t: Game) -> Game {
        let by_options = || map_options(g, |option, player| overheat(option, s, t) + player.view(t));
        g.to_integer().map_or_else(by_options, |n| s.times(n))
    }
    for g in assorted(7, 60, 2) {
        assert_eq!(g.overheat(game("1*"), game("1")), overheat(g, game("1*"), game("1")));
    }
    assert_eq!(game("1/2").overheat(game("1*"), game("1")), game("{1|*}"));
}

#[test]
fn the_reduced_form_forgets_exactly_the_infinitesimals() {
    let (mut rng, leaves) = (Rng::with_seed(8), games("0 1 -1 2 -2 3 1* -1^ * 2v 1/2"));
    let infinitesimals = games("* ^ v*2 Tiny(1) Miny(1/2)");
    for _ in 0..300 {
        let (g, small) = (grown(&mut rng, 3, &leaves), infinitesimals[rng.usize(..infinitesimals.len())]);
        let reduced = g.reduced_canonical_form();
        assert!((g - reduced).is_infinitesimal(), "{g} is not close to {reduced}");
        assert_eq!((g + small).reduced_canonical_form(), reduced, "{g} + {small}");
        assert_eq!(reduced.reduced_canonical_form(), reduced);
        assert!(reduced.birthday() <= g.birthday());
    }
}

#[test]
fn atomic_weight_is_that_of_the_definition_and_additive() {
    let weight = |g: Game| g.atomic_weight().unwrap();
    for pair in all_small(9, 150, 2).windows(2) {
        assert_has_weight(pair[0], weight(pair[0]));
        assert_eq!(weight(pair[0] + pair[1]), weight(pair[0]) + weight(pair[1]), "{pair:?}");
    }
    for g in all_small(10, 100, 3) {
        assert_has_weight(g, weight(g));
        assert!(
            weight(g).stop(Player::Right) <= 2.into() || g > Game::ZERO,
            "the two-ahead rule fails for {g}"
        );
    }
}

#[test]
fn some_games_that_are_not_all_small_are_atomic() {
    for (g, weight) in [("Tiny(1)", "0"), ("Miny(1/4)", "0"), ("^^ + Tiny(2)", "2"), ("v* + Miny(1)", "-1")] {
        assert_eq!(game(g).atomic_weight(), Ok(game(weight)), "{g}");
    }
    for g in games("5 1* +-1 {1|0}") {
        assert!(g.atomic_weight().is_err(), "{g}");
    }
    let mut atomic = 0;
    for g in born_by(3).into_iter().filter(|g| g.is_infinitesimal() && !g.is_all_small()) {
        match g.atomic_weight() {
            Ok(weight) => {
                assert_has_weight(g, weight);
                assert_eq!((g + Game::UP).atomic_weight(), Ok(weight + Game::from(1)), "{g}");
                atomic += 1;
            }
            Err(_) => {
                let is_close = |weight: Game| {
                    let rest = g - weight.norton_product(Game::UP).unwrap() + Game::nimber(16u8);
                    Game::DOWN < rest && rest < Game::UP
                };
                assert!(!born_by(2).into_iter().any(is_close), "{g} is atomic");
            }
        }
    }
    assert!(atomic > 0);
}

#[test]
fn each_power_is_infinitesimal_beside_the_one_before() {
    for base in games("^ {0|v*} {0|*2}") {
        let mut sum = Game::ZERO;
        for n in 1..=4 {
            let power = base.pow(n).unwrap();
            sum += power;
            assert_eq!(base.pow_to(n), Ok(sum), "{base} to {n}");
            assert!(Game::ZERO < power && base.pow(n + 1).unwrap().times(3) < power, "{base} to {n}");
        }
    }
    assert!(Game::UP.pow(0).is_err() && game("+-1").pow(2).is_err() && game("1").pow_to(2).is_err());
}

#[test]
fn an_uptimal_expands_into_its_digits() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..80 {
        let mut digits: Vec<i32> = (0..rng.usize(1..=3)).map(|_| rng.i32(-2..=3)).collect();
        digits.push([-1, 1, 2][rng.usize(..3)]);
        let (number, nimber) = (["0", "2", "-1/2"][rng.usize(..3)], ["", "*", "*2", "*3"][rng.usize(..4)]);
        let powers = digits.iter().zip(1..).map(|(&digit, n)| Game::UP.pow(n).unwrap().times(digit));
        let g = game(&format!("{number}{nimber}")) + powers.sum();
        let written =
            digits.iter().map(|&digit| if digit < 0 { format!("({digit})") } else { digit.to_string() });
        assert_eq!(g.uptimal_expansion(), Ok(format!("{number}.{}{nimber}", written.collect::<String>())));
    }
    assert_eq!(game("^12*").uptimal_expansion().unwrap(), "0.(12)*");
    for g in games("+-1 Tiny(1) {^^*|v*} +-{*,^}") {
        assert!(g.uptimal_expansion().is_err(), "{g}");
    }
}

#[test]
fn incentives_are_the_greatest_gains() {
    for g in assorted(12, 150, 2) {
        let gains = |player: Player| g.options(player).into_iter().map(move |option| player.view(option - g));
        let all: Vec<Game> = Player::BOTH.into_iter().flat_map(gains).collect();
        let greatest = all.iter().copied().filter(|gain| !all.iter().any(|other| other > gain));
        assert_eq!(HashSet::<Game>::from_iter(g.incentives()), greatest.collect(), "{g}");
    }
}

#[test]
fn the_norton_product_is_additive_and_keeps_the_sign() {
    for pair in born_by(2).windows(2) {
        let (g, h) = (pair[0], pair[1]);
        assert_eq!(g.norton_product(game("1")), Ok(g));
        for unit in games("^ 1* 1/2 {2|1} ^^*") {
            let product = |g: Game| g.norton_product(unit).unwrap();
            assert_eq!(product(g + h), product(g) + product(h), "{g} and {h} by {unit}");
            assert_eq!(product(g).outcome(), g.outcome());
        }
    }
    // Other units need not keep order, but an integer is still so many copies.
    for unit in games("0 * -1 {1|0}") {
        assert_eq!(game("-3").norton_product(unit), Ok(unit.times(-3)));
    }
}

#[test]
fn the_conway_product_is_that_of_the_definition() {
    fn product(g: Game, h: Game) -> Game {
        let pairs = |ours: Player, theirs: Player| {
            let pairs = g
                .options(ours)
                .into_iter()
                .flat_map(move |a| h.options(theirs).into_iter().map(move |b| (a, b)));
            pairs.map(move |(a, b)| product(a, h) + product(g, b) - product(a, b))
        };
        let [left, right] = Player::BOTH
            .map(|player| pairs(Player::Left, player).chain(pairs(Player::Right, player.opponent())));
        Game::new(left, right)
    }
    let pool = games("0 1 -2 1/2 -3/4 * *2 ^ v* 1* +-1 {1|0}");
    for &g in &pool {
        for &h in &pool {
            assert_eq!(g.conway_product(h), product(g, h), "{g} by {h}");
        }
    }
    assert_eq!(game("*1000").conway_product(game("*77")), Game::nimber(nim_product(1000u16, 77u8)));
}

#[test]
fn the_mean_of_a_sum_is_found_from_its_terms() {
    use upstar::internal::FormExt;
    let values = crate::engine::assorted(7, 90, 3);
    for terms in values.chunks_exact(3) {
        let form = upstar::Form::from(terms[0]) - terms[1].into() + upstar::Form::from(terms[2]).times(3u8);
        assert_eq!(form.mean(), (terms[0] - terms[1] + 3 * terms[2]).mean(), "{form}");
    }
}
