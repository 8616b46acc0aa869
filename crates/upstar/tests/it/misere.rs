//! Misère play: many copies of a component, and the plain search.

use std::collections::HashMap;

use fastrand::Rng;
use upstar::heaps::Rule;
use upstar::misere::Solver;
use upstar::rules::{Clobber, Cram, Domineering, Heaps, Konane, Nim, NoGo};
use upstar::{Budget, Form, Game, Outcome, Player};

use crate::naive::{Tree, counted, random_grid};

fn wins(tree: Tree, player: Player, known: &mut HashMap<(Tree, Player), bool>) -> bool {
    known.get(&(tree, player)).copied().unwrap_or_else(|| {
        let options = tree.options(player);
        let wins = options.is_empty() || options.iter().any(|&it| !wins(it, player.opponent(), known));
        *known.entry((tree, player)).or_insert(wins)
    })
}

fn outcome(game: &Form) -> Outcome {
    Solver::new().outcome(game).unwrap()
}

#[test]
fn counted_copies_and_the_plain_search_agree_with_the_game_tree() {
    let (mut rng, mut known) = (Rng::with_seed(1), HashMap::new());
    for _ in 0..200 {
        let mut term = || {
            let unit = match rng.u8(..4) {
                0 => Form::position(random_grid(&mut rng, 2, 2, ".....#").parse::<Domineering>().unwrap()),
                1 => Form::position(Heaps::new(Rule::kayles(), [rng.u8(..4)])),
                _ => Tree::random(&mut rng, 2).to_form(),
            };
            (unit, rng.i32(-3..4))
        };
        let terms = [term(), term()];
        let copies = terms.iter().flat_map(|(unit, count)| {
            vec![Tree::of_form(&unit.clone().times(count.signum())); count.unsigned_abs() as usize]
        });
        let tree = copies.fold(Tree::new(|_| Vec::new()), Tree::plus);
        let game: Form = terms.into_iter().map(|(unit, count)| unit.times(count)).sum();
        for (player, is_plain) in Player::BOTH.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let answers = || (outcome(&game), Solver::new().winning_move(&game, player).unwrap());
            let (found, step) = Budget::new().plain(is_plain).run(answers).unwrap();
            let wanted = wins(tree, player, &mut known);
            assert_eq!(found.wins_first(player), wanted, "{game}");
            assert_eq!(step.is_some(), wanted && !tree.options(player).is_empty(), "{game}");
            assert!(step.is_none_or(|it| !outcome(it.after()).wins_first(player.opponent())), "{game}");
        }
    }
}

/// Stars cancel among dicots, and integers among dead-ending games. A term of another kind must stop that.
#[test]
fn large_boards_beside_small_games_agree_with_the_game_tree_on_any_threads() {
    let (mut rng, mut known) = (Rng::with_seed(3), HashMap::new());
    let beside = crate::engine::games("0 0 * 1 -2 ^ *2 {|1} {0|-1} 1/2");
    for round in 0..150 {
        let mut board = |rows, columns, letters: &str| {
            let mut row =
                || String::from_iter((0..columns).map(|_| char::from(rng.choice(letters.bytes()).unwrap())));
            Vec::from_iter((0..rows).map(|_| row())).join("|")
        };
        let form = match round % 5 {
            0 => Form::position(board(4, 5, "......#").parse::<Domineering>().unwrap()),
            1 => Form::position(board(3, 4, "xoxoxo.").parse::<Clobber>().unwrap()),
            2 => Form::position(board(3, 6, "......#").parse::<Cram>().unwrap()),
            3 => Form::position(board(4, 5, "xo.").parse::<Konane>().unwrap()),
            _ => Form::position(board(2, 4, "......#").parse::<NoGo>().unwrap()),
        };
        let form = if round % 7 == 0 { form.impartial() } else { form };
        let sum = form + (*rng.choice(&beside).unwrap()).into() + (*rng.choice(&beside[..3]).unwrap()).into();
        let (tree, threads) = (Tree::of_form(&sum), Budget::new().threads(1 + round % 3));
        let found = threads.run(|| outcome(&sum)).unwrap();
        for player in Player::BOTH {
            assert_eq!(found.wins_first(player), wins(tree, player, &mut known), "{sum}");
        }
    }
}

#[test]
fn many_copies_of_a_component_are_counted() {
    let squares = |count: u32| Form::position(Domineering::new(2, 2).unwrap()).times(count);
    for count in [40, 41] {
        let plainly = Budget::new().plain(true).run(|| outcome(&squares(count))).unwrap();
        assert_eq!(outcome(&squares(count)), plainly);
    }
    for count in [500, 5000, 50_000] {
        let (found, steps) = counted(false, || outcome(&squares(count)));
        assert_eq!(found, Outcome::Next);
        assert!(steps < 100 * u64::from(count), "{count} copies take {steps} steps");
    }
}

/// Some of these sums are dead-ending, so that their integers cancel, and in the others nothing may.
#[test]
fn integers_cancel_only_where_the_plain_search_agrees() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..600 {
        let term = |rng: &mut Rng| match rng.u8(..5) {
            0 | 1 => Form::position(random_grid(rng, 2, 3, "..#").parse::<Domineering>().unwrap()),
            2 => Form::from(Game::from(rng.i32(-2..3))),
            3 => Form::from(Game::nimber(rng.u8(..3))),
            _ => Tree::random(rng, 2).to_form(),
        };
        let game = term(&mut rng).times(rng.u8(4..6)) - term(&mut rng).times(rng.u8(..3)) + term(&mut rng);
        assert_eq!(outcome(&game), counted(true, || outcome(&game)).0, "{game}");
    }
}

#[test]
fn a_plain_search_uses_no_theory() {
    let heaps = Form::position(Nim::new([150u8, 150]));
    let [(quick, few), (plain, many)] = [false, true].map(|is_plain| counted(is_plain, || outcome(&heaps)));
    assert_eq!([quick, plain], [Outcome::Previous; 2]);
    assert!(few < 100 && many > 150 * 150 / 2, "{few} {many}");
    let refusals = || [Solver::new().genus(&heaps).err(), Solver::new().value(&heaps).err()];
    for refusal in Budget::new().plain(true).run(refusals).unwrap() {
        assert!(refusal.unwrap().to_string().contains("only outcomes and moves"));
    }
}
