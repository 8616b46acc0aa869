//! Followers, parity, companions, compounds and dyadic powers, against their definitions.

use std::collections::HashSet;

use fastrand::Rng;
use upstar::internal::{Fuel, nim_inverse};
use upstar::number::{Dyadic, Natural, nim_product};
use upstar::{Compound, Form, Game, Parity, Player};

use crate::engine::{assorted, born_by, game, games};
use crate::naive::Tree;

fn samples() -> Vec<Game> {
    let leaves = games("*5 ^3 ^3* ^^*2 v4*3 -3 7/8 2* -1*3 1^ 3/4v* {3|1} {2*|1*} {1,1*|-2}");
    [assorted(7, 200, 3), born_by(2), leaves].concat()
}

fn options(g: Game) -> Vec<Game> {
    Player::BOTH.map(|player| g.options(player)).concat()
}

#[test]
fn followers_and_stops_are_those_of_the_tree() {
    fn visit(g: Game, seen: &mut HashSet<Game>) {
        if seen.insert(g) {
            options(g).into_iter().for_each(|option| visit(option, seen));
        }
    }
    fn stops(g: Game) -> u64 {
        if g.is_number() { 1 } else { options(g).into_iter().map(stops).sum() }
    }
    for g in samples() {
        let mut seen = HashSet::new();
        visit(g, &mut seen);
        assert_eq!((g.follower_count(), g.followers().len()), (seen.len().into(), seen.len()), "{g}");
        assert_eq!(HashSet::from_iter(g.followers()), seen, "{g}");
        assert_eq!(g.stop_count(), stops(g).into(), "{g}");
    }
}

#[test]
fn parity_and_temper_are_those_of_the_definition() {
    fn is(g: Game, even: bool, ends: fn(Game) -> bool) -> bool {
        if ends(g) { even } else { options(g).into_iter().all(|option| is(option, !even, ends)) }
    }
    for g in samples() {
        for (parity, even) in [(Parity::Even, true), (Parity::Odd, false)] {
            assert_eq!(g.parity() == Some(parity), is(g, even, |g| g == Game::ZERO), "{g}");
            assert_eq!(g.temper() == Some(parity), is(g, even, Game::is_number), "{g}");
        }
    }
}

#[test]
fn the_companion_is_that_of_the_definition() {
    fn companion(g: Game) -> Game {
        let [left, right] = Player::BOTH.map(|player| {
            let zero = (player.view(g) >= Game::ZERO).then_some(Game::ZERO);
            g.options(player).into_iter().map(companion).chain(zero)
        });
        Game::new(left, right)
    }
    for g in samples() {
        assert_eq!(g.companion(), companion(g), "{g}");
    }
}

fn ordinal_sum(base: Tree, branch: Tree) -> Tree {
    Tree::new(|player| {
        let above = branch.options(player).into_iter().map(|option| ordinal_sum(base, option));
        above.chain(base.options(player)).collect()
    })
}

fn compound(how: Compound, g: Tree, h: Tree) -> Tree {
    Tree::new(|player| {
        let mut options = Vec::new();
        if how == Compound::OrdinalProduct {
            for (owner, unit) in [(Player::Left, g), (Player::Right, g.negative())] {
                for base in h.options(owner).into_iter().map(|below| compound(how, g, below)) {
                    options.extend(unit.options(player).into_iter().map(|inside| ordinal_sum(base, inside)));
                }
            }
            return options;
        }
        let stays = |tree: Tree| (how == Compound::SelectiveSum).then_some(tree);
        for a in g.options(player).into_iter().chain(stays(g)) {
            let others = h.options(player).into_iter().chain(stays(h));
            options.extend(others.filter(|&b| (a, b) != (g, h)).map(|b| compound(how, a, b)));
        }
        options
    })
}

#[test]
fn compounds_have_the_moves_and_the_values_of_their_definitions() {
    let mut rng = Rng::with_seed(3);
    let random = (0..80).map(|_| [2, 2].map(|height| Tree::random(&mut rng, height).to_form()));
    let heaps = (0..12u8).map(|n| [n / 3, n % 3].map(|heap| Form::from(Game::nimber(heap))));
    let values = [["2", "^*"], ["*", "-2"], ["3/4", "*2"]].map(|pair| pair.map(|text| game(text).into()));
    for [g, h] in random.chain(heaps).chain(values) {
        for how in [Compound::ConjunctiveSum, Compound::SelectiveSum, Compound::OrdinalProduct] {
            let form = g.clone().compound(how, h.clone()).unwrap();
            let tree = compound(how, Tree::of_form(&g), Tree::of_form(&h));
            assert_eq!(Tree::of_form(&form), tree, "{form}");
            assert!(tree.is_worth(form.value()), "{form}");
            assert_eq!(Fuel::new(u64::MAX).value(&form), Some(form.value()), "{form}");
        }
    }
}

#[test]
fn the_subordinate_undoes_an_ordinal_sum() {
    let (mut rng, games) = (Rng::with_seed(4), samples());
    for round in 0..3000 {
        let mut pick = || games[rng.usize(..games.len())];
        let (base, branch, other) = (pick(), pick(), pick());
        let base = if round % 2 == 0 { base.into() } else { Tree::random(&mut rng, 3).to_form() };
        let stacked = |branch: Game| base.clone().ordinal_sum(branch.into()).value();
        assert_eq!(stacked(branch).subordinate(&base), Ok(Some(branch)), "{base} : {branch}");
        assert!(other.subordinate(&base).unwrap().is_none_or(|found| stacked(found) == other));
    }
}

#[test]
fn a_sum_of_powers_is_an_ordinal_sum_on_a_form_of_zero() {
    for base in games("^ ^^ ^*2 {0|^,*2} Tiny(1)") {
        let zero = Form::new([], base.options(Player::Right).into_iter().map(Form::from));
        for x in (0..=24).map(|n| Dyadic::new(n, 3)) {
            let sum = zero.clone().ordinal_sum(Game::from(x.clone()).into()).value();
            assert_eq!(base.dyadic_pow_to(&x), Ok(sum), "{base} to {x}");
            assert_eq!((-base).dyadic_pow_to(&x), Ok(-sum), "{base} to {x}");
        }
    }
}

#[test]
fn a_number_times_its_nim_inverse_is_one() {
    let mut rng = Rng::with_seed(5);
    for n in (1..300).chain((0..50).map(|_| rng.u128(1..) >> rng.u8(..100) | 1)).map(Natural::from) {
        assert_eq!(nim_product(nim_inverse(&n).unwrap(), n), Natural::ONE);
    }
    assert_eq!(nim_inverse(&Natural::ZERO), None);
}
