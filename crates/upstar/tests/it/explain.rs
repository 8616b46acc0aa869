//! Explanations, replayed step by step on the naive model; and moves where they are too many to list.

use std::collections::BTreeSet;

use fastrand::Rng;
use upstar::explain::{Step, atomic_weight_steps, choose, endless, rank, steps, temperature_steps};
use upstar::number::{Dyadic, Natural, SignExpansion, Surreal};
use upstar::rules::{CheckerStacks, Cutcake, Domineering, Nim};
use upstar::{ByPlayer, Form, Game, Player};

use crate::naive::{Tree, random_grid};

/// Whether `a` is at least as good as `b` for `player`.
fn no_worse(player: Player, a: Tree, b: Tree) -> bool {
    if player == Player::Left { b.leq(a) } else { a.leq(b) }
}

fn tree(value: impl Into<Game>) -> Tree {
    Tree::of_game(value.into())
}

fn nimber(size: &Natural) -> Tree {
    tree(Game::nimber(size.clone()))
}

fn short(number: &Surreal) -> Tree {
    tree(Dyadic::try_from(number).unwrap())
}

fn sum(trees: impl IntoIterator<Item = Tree>) -> Tree {
    trees.into_iter().fold(tree(0), Tree::plus)
}

/// Follows the steps as a student would, checking each, and adds the names of their rules to `rules`.
fn replay(form: &Form, rules: &mut BTreeSet<&'static str>) {
    let game = Tree::of_form(form);
    let (mut options, mut reached) = (ByPlayer::<Vec<Tree>>::default(), None);
    for step in steps(form) {
        let ensure = |holds: bool| assert!(holds, "{step:?} in {form}");
        let strike = |options: &mut Vec<Tree>, option: Game| {
            ensure(options.contains(&tree(option)));
            options.retain(|&other| other != tree(option));
        };
        rules.insert(match &step {
            Step::Options { player, choices, .. } => {
                for player in player.map_or(Player::BOTH.into(), |player| vec![player]) {
                    options[player] = choices.iter().map(|choice| tree(choice.value)).collect();
                    ensure(
                        choices
                            .iter()
                            .all(|choice| Tree::of_form(choice.step.after()).is_worth(choice.value)),
                    );
                    let is_listed = |option: Tree| options[player].iter().any(|listed| listed.equals(option));
                    ensure(game.options(player).into_iter().all(is_listed));
                }
                "options"
            }
            Step::Domination { player, options: dominated, by, .. } => {
                for &option in dominated {
                    ensure(no_worse(*player, tree(*by), tree(option)));
                    strike(&mut options[*player], option);
                }
                ensure(options[*player].contains(&tree(*by)));
                "domination"
            }
            Step::Reversal { player, option, through, replacements, .. } => {
                let reply = tree(*through);
                ensure(
                    tree(*option).options(player.opponent()).contains(&reply)
                        && no_worse(*player, game, reply),
                );
                let listed: BTreeSet<Tree> = replacements.iter().copied().map(tree).collect();
                ensure(listed == reply.options(*player).into_iter().collect());
                strike(&mut options[*player], *option);
                options[*player].extend(listed);
                "reversal"
            }
            Step::Canonical { options: left_over, value, .. } => {
                let told = Tree::new(|player| left_over[player].iter().copied().map(tree).collect());
                ensure(told == Tree::new(|player| options[player].clone()) && told == tree(*value));
                reached = Some(told);
                "canonical"
            }
            Step::Simplicity { best, value, .. } => {
                let told = Tree::new(|player| best[player].iter().cloned().map(tree).collect());
                ensure(
                    told == Tree::new(|player| options[player].clone()) && told.equals(tree(value.clone())),
                );
                reached = Some(told);
                "simplicity"
            }
            Step::NotANumber { best, .. } => {
                ensure(Player::BOTH.iter().all(|&player| {
                    options[player].iter().all(|&option| option == tree(best[player].clone()))
                }));
                ensure(tree(best.right.clone()).leq(tree(best.left.clone())));
                "not a number"
            }
            Step::Mex { options: sizes, mex, .. } => {
                let told = Tree::new(|_| sizes.iter().map(nimber).collect());
                ensure(told == Tree::new(|player| options[player].clone()) && told.equals(nimber(mex)));
                reached = Some(told);
                "mex"
            }
            Step::Xor { heaps, sum: total, .. } => {
                ensure(sum(heaps.iter().map(nimber)).equals(nimber(total)));
                reached = Some(nimber(total));
                "xor"
            }
            Step::Sum { parts, total, .. } => {
                ensure(sum(parts.iter().map(Tree::of_form)).is_worth(*total));
                reached = Some(tree(*total));
                "sum"
            }
            Step::Negative { of, .. } => {
                reached = Some(Tree::of_form(of).negative());
                "negative"
            }
            Step::SignRule { stack, terms, value, .. } => {
                let alone = Tree::of_position(&CheckerStacks::new([stack.clone()]).unwrap());
                ensure(alone.equals(short(value)) && sum(terms.iter().cloned().map(tree)).equals(alone));
                reached = Some(alone);
                "sign rule"
            }
            Step::Total { terms, total, .. } => {
                ensure(sum(terms.iter().map(short)).equals(short(total)));
                reached = Some(short(total));
                "total"
            }
            _ => panic!("{step:?} is not expected in {form}"),
        });
    }
    assert!(reached.is_some_and(|reached| reached.equals(game)), "the steps do not reach {form}");
}

fn random_stack(rng: &mut Rng, lengths: std::ops::Range<usize>) -> String {
    (0..rng.usize(lengths)).map(|_| if rng.bool() { 'L' } else { 'R' }).collect()
}

fn random_game(rng: &mut Rng) -> Form {
    match rng.u8(..10) {
        0 => Form::position(Nim::new([rng.u8(..4), rng.u8(..4)])),
        1 => Form::position(Cutcake::new(rng.u8(..4), rng.u8(..5))),
        2 => Form::position(random_grid(rng, 3, 3, "...#").parse::<Domineering>().unwrap()),
        3 => Form::position(
            CheckerStacks::new((0..rng.u8(..3)).map(|_| random_stack(rng, 0..5).parse().unwrap())).unwrap(),
        ),
        4 => Tree::random(rng, 3).to_form().impartial(),
        5 => Tree::random(rng, 2).to_form() - Tree::random(rng, 2).to_form(),
        6 => -Tree::random(rng, 3).to_form(),
        _ => Tree::random(rng, 4).to_form(),
    }
}

#[test]
fn every_step_holds_on_the_naive_model() {
    let (mut rng, mut rules) = (Rng::with_seed(7), BTreeSet::new());
    (0..800).for_each(|_| replay(&random_game(&mut rng), &mut rules));
    assert_eq!(rules.len(), 12, "only these were tried: {rules:?}");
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
