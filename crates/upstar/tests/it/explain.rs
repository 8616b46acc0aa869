//! The working for heat and weight, and moves where they are too many to list. The command's tests replay proofs.

use fastrand::Rng;
use upstar::explain::{Step, choose, rank};
use upstar::internal::explain::{atomic_weight_steps, endless, temperature_steps};
use upstar::number::{Dyadic, Natural, SignExpansion};
use upstar::rules::{Cutcake, Nim};
use upstar::{Form, Game, Player};

use crate::naive::Tree;

fn tree(value: impl Into<Game>) -> Tree {
    Tree::of_game(value.into())
}

fn random_stack(rng: &mut Rng, lengths: std::ops::Range<usize>) -> String {
    (0..rng.usize(lengths)).map(|_| if rng.bool() { 'L' } else { 'R' }).collect()
}

#[test]
fn huge_nim_heaps_hide_no_win() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..300 {
        let heaps = Nim::new([rng.u64(1 << 40..), rng.u64(..4), rng.u64(..)]);
        let near =
            Game::nimber(upstar::Position::value(&heaps).to_nimber().unwrap() ^ Natural::from(rng.u8(..4)));
        let star = if rng.bool() { near } else { Game::ZERO };
        let small = Game::UP.times(rng.i8(-2..3)) + Game::from([0, 0, 0, 1, -1][rng.usize(..5)]);
        let game = Form::position(heaps) + small.into() + star.into();
        for player in Player::BOTH {
            let ranking = rank(&game, player);
            assert!(ranking.cut_short);
            assert_eq!(ranking.moves[0].wins, game.value().outcome().wins_first(player), "{game}");
            assert_eq!(choose(&game, player).unwrap().1, ranking.moves[0].wins);
        }
    }
}

#[test]
fn a_huge_cake_lists_a_best_cut() {
    let mut rng = Rng::with_seed(9);
    for _ in 0..20 {
        let height = 2 << rng.u32(..13);
        let cake = Form::position(Cutcake::new(rng.u32(1..height), rng.u32(4100..6000)));
        let best = rank(&cake, Player::Left).moves[0].value;
        assert!(cake.moves(Player::Left).all(|cut| cut.after().value() <= best), "{cake}");
    }
}

#[test]
fn the_winner_of_infinite_stacks_wins_in_play() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..200 {
        let mut stack = |_| format!("{}({})", random_stack(&mut rng, 0..4), random_stack(&mut rng, 1..3));
        let numbers = (0..3).map(&mut stack).map(|stack| stack.parse::<SignExpansion>().unwrap().value());
        let stacks: Form = numbers.map(Form::number).sum();
        let mut game = endless::spelled(&(stacks + Game::from(Dyadic::new(rng.i8(..), 3)).into())).unwrap();
        let mut turn = Player::BOTH[rng.usize(..2)];
        let value = game.worth().unwrap().to_number().unwrap();
        let winner = if value.outcome().wins_first(turn) { turn } else { turn.opponent() };
        let start = game.to_string();
        while endless::can_move(&game, turn).unwrap() {
            let moves = endless::moves(&game, turn).unwrap().0;
            let name = moves[if turn == winner { 0 } else { rng.usize(..moves.len()) }].step.to_string();
            (game, turn) =
                (endless::find_move(&game, turn, &name).unwrap().step.after().clone(), turn.opponent());
        }
        assert_ne!(turn, winner, "{start}");
    }
}

#[test]
fn scaffolds_are_the_best_taxed_stops_of_the_cooled_options() {
    let mut rng = Rng::with_seed(11);
    let mut checked = 0;
    for _ in 0..300 {
        let game = Tree::random(&mut rng, 4).to_form().value() + Game::switch(rng.i32(1..4).into());
        let tax = Dyadic::new(rng.u8(..24), 3);
        for step in temperature_steps(game).into_iter().filter(|_| !game.is_number()) {
            let Step::Scaffold { player, options, scaffold } = step else { continue };
            assert_eq!(options.iter().map(|option| option.0).collect::<Vec<_>>(), game.options(player));
            let taxed = |(option, [far, taxed]): &(Game, [upstar::Wall; 2])| {
                assert_eq!(far.at(&tax), option.cool(&tax).unwrap().stop(player.opponent()));
                assert_eq!(player.view(far.at(&tax) - taxed.at(&tax)), tax);
                player.view(taxed.at(&tax))
            };
            assert_eq!(options.iter().map(taxed).max(), Some(player.view(scaffold.at(&tax))));
            checked += 1;
        }
    }
    assert!(checked > 300);
}

#[test]
fn the_weight_calculus_ends_in_the_atomic_weight() {
    fn all_small(rng: &mut Rng, height: usize) -> Game {
        let mut side = || {
            (0..rng.usize(1..3))
                .map(|_| (rng.usize(..height), rng.fork()))
                .map(|(below, mut rng)| all_small(&mut rng, below))
                .collect::<Vec<_>>()
        };
        if height == 0 { Game::ZERO } else { Game::new(side(), side()) }
    }
    let mut rng = Rng::with_seed(12);
    for _ in 0..300 {
        let game = all_small(&mut rng, 6);
        let mut result = None;
        for step in atomic_weight_steps(game).unwrap() {
            result = Some(match step {
                Step::Weights { options, candidate, .. } => {
                    assert!(
                        options
                            .left
                            .iter()
                            .chain(&options.right)
                            .all(|[option, weight]| option.atomic_weight() == Ok(*weight))
                    );
                    let shifted = |player: Player| {
                        options[player].iter().map(|pair| tree(pair[1]).plus(tree(player.view(-2)))).collect()
                    };
                    assert!(Tree::new(shifted).is_worth(candidate));
                    candidate
                }
                Step::FarStar { order, weight, .. } => {
                    assert_eq!(order, game.partial_cmp(&Game::nimber(1000u32)));
                    weight
                }
                Step::Atomic { weight, .. } => weight,
                other => panic!("{other:?}"),
            });
        }
        assert_eq!(result, game.atomic_weight().ok(), "{game}");
    }
}

#[test]
fn a_name_may_be_shortened_as_its_kind_of_move_allows() {
    use upstar::rules::{Clobber, Domineering, Hackenbush};

    let found = |game: &Form, typed| game.find_move(Player::Left, typed).ok().map(|step| step.to_string());
    let value = |text: &str| Form::from(text.parse::<Game>().unwrap());
    let (board, stones) =
        (Form::position(Domineering::new(2, 2).unwrap()), Form::position("xo".parse::<Clobber>().unwrap()));
    assert_eq!(found(&board, "A2 a1").unwrap(), "place a1-a2");
    assert_eq!(found(&(value("*") + board), "b2 b1").unwrap(), "game 2: place b1-b2");
    assert_eq!((found(&stones, "a1 b1").unwrap(), found(&stones, "b1 a1")), ("move a1-b1".into(), None));
    let stalk = Form::position("0-1 blue".parse::<Hackenbush>().unwrap());
    assert_eq!(found(&stalk, "1 0").unwrap(), "cut the blue edge 0-1");

    let braces = Form::new([value("-1"), value("1")], []);
    assert_eq!(
        [found(&braces, "1").unwrap(), found(&braces, "move -1").unwrap()],
        ["move to 1", "move to -1"]
    );
    let long = Form::new([(0..40).map(|_| value("1/2")).sum()], []) + value("-1");
    assert!(found(&long, "game 1 option 1").unwrap().starts_with("game 1: option 1: move to 1/2 + "));
    assert!(found(&long.impartial(), "option 1").unwrap().ends_with("... as Left"));
}
