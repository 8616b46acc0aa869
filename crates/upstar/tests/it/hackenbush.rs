//! Every reduction of Hackenbush, against a search that only knows the rules.

use std::collections::BTreeSet;

use fastrand::Rng;
use upstar::explain::{Step, Theorem, rank, steps};
use upstar::rules::{Colour, Hackenbush};
use upstar::{Budget, Form, Game, Player, Position};

use crate::naive::{Tree, unfold};

type Edge = ([String; 2], Colour);

const COLOURS: [Colour; 3] = [Colour::Blue, Colour::Red, Colour::Green];

fn edge(from: usize, to: usize, colour: Colour) -> Edge {
    ([from, to].map(|end| end.to_string()), colour)
}

fn picture(edges: &[Edge]) -> Hackenbush {
    let edges: Vec<_> = edges.iter().map(|([from, to], colour)| format!("{from}-{to} {colour}")).collect();
    edges.join(", ").parse().unwrap()
}

/// The game tree of edges that stand on `root`, with a game at some vertices that falls when they do.
fn plain_search(root: &str, edges: &[Edge], loads: &[(String, Game)]) -> Tree {
    type State = (Vec<Edge>, Vec<(String, Tree)>);
    let standing = |(mut edges, mut loads): State| {
        let mut reached = BTreeSet::from([root.to_owned()]);
        for _ in 0..edges.len() {
            for (ends, _) in &edges {
                if ends.iter().any(|end| reached.contains(end)) {
                    reached.extend(ends.clone());
                }
            }
        }
        edges.retain(|edge| reached.contains(&edge.0[0]));
        loads.retain(|load| reached.contains(&load.0));
        (edges, loads)
    };
    let options = |(edges, loads): &State, player: Player| {
        let cuts = (0..edges.len()).filter(|&cut| edges[cut].1.is_for(player));
        let mut options: Vec<State> =
            cuts.map(|cut| standing(([&edges[..cut], &edges[cut + 1..]].concat(), loads.clone()))).collect();
        for (index, (_, load)) in loads.iter().enumerate() {
            for option in load.options(player) {
                options.push((edges.clone(), loads.clone()));
                options.last_mut().unwrap().1[index].1 = option;
            }
        }
        options
    };
    let loads = loads.iter().map(|(vertex, load)| (vertex.clone(), Tree::of_game(*load))).collect();
    unfold(&(edges.to_vec(), loads), &options)
}

/// A connected multigraph, with loops and parallel edges.
fn random_edges(rng: &mut Rng, most: usize, colours: &[Colour]) -> Vec<Edge> {
    let mut vertices = 1;
    let mut next = |_| {
        let from = rng.usize(..vertices);
        let to = if rng.u8(..5) < 3 { vertices } else { rng.usize(..vertices) };
        vertices = vertices.max(to + 1);
        edge(from, to, colours[rng.usize(..colours.len())])
    };
    (0..most).map(&mut next).collect()
}

/// Checks the value and each step towards it, and gives the theorems that were used.
fn check(edges: &[Edge]) -> Vec<Theorem> {
    let picture = picture(edges);
    assert!(plain_search("0", edges, &[]).is_worth(picture.value()), "{picture}");
    let (mut theorems, mut told, mut last) = (Vec::new(), 0, Game::ZERO);
    for step in steps(&Form::position(picture.clone())) {
        last = match step {
            Step::Branch { root, edges, loads, theorem, value, .. } => {
                assert!(plain_search(&root, &edges, &loads).is_worth(value), "{theorem:?} in {picture}");
                theorems.push(theorem);
                told += edges.len();
                value
            }
            Step::Split { branches, total, .. } => {
                let sum = branches.into_iter().map(Tree::of_game).reduce(Tree::plus).unwrap();
                assert!(sum.is_worth(total), "{picture}");
                total
            }
            other => panic!("{other:?} in {picture}"),
        };
    }
    assert_eq!((told, last), (edges.len(), picture.value()), "{picture}");
    theorems
}

#[test]
fn every_reduction_agrees_with_plain_search() {
    use Theorem::*;
    let mut rng = Rng::with_seed(4);
    let palettes = [&COLOURS[..], &COLOURS[..2], &COLOURS[2..], &COLOURS[..1], &COLOURS[1..], &COLOURS[..]];
    let used: Vec<Theorem> = (0..600)
        .flat_map(|round| check(&random_edges(&mut rng, 1 + round % 7, palettes[round % 6])))
        .collect();
    for theorem in [SignRule, Colon, Fusion, OneColour, Arch, Search] {
        assert!(used.iter().filter(|&&used| used == theorem).count() >= 5, "{theorem:?} was hardly tried");
    }
}

#[test]
fn the_arch_rule_holds_for_every_short_arch() {
    for length in 2..=8 {
        for colours in 1..(1 << length) - 1 {
            let span = |at: usize| edge(at, (at + 1) % length, COLOURS[colours >> at & 1]);
            assert_eq!(check(&(0..length).map(span).collect::<Vec<_>>()), [Theorem::Arch]);
        }
    }
}

#[test]
fn a_stalk_of_ten_thousand_edges_overflows_nothing() {
    let stalk: Hackenbush = format!("l{}", "r".repeat(9999)).parse().unwrap();
    assert_eq!(stalk.value(), upstar::number::Dyadic::new(1, 9999).into());
    let stalk = Form::position(stalk);
    assert_eq!(rank(&stalk, Player::Right).moves[0].step.to_string(), "cut the red edge 9999-10000");
    assert!(matches!(steps(&stalk)[..], [Step::Branch { theorem: Theorem::SignRule, .. }]));
}

#[test]
fn large_pictures_give_a_winning_cut_by_its_name() {
    let mut rng = Rng::with_seed(5);
    let mut tree = |colours: &[Colour]| {
        let branch = |top: usize| {
            edge(rng.usize(top.saturating_sub(9)..top), top, colours[rng.usize(..colours.len())])
        };
        (1..3000).map(branch).collect::<Vec<_>>()
    };
    let (blue_red, mut green) = (tree(&COLOURS[..2]), tree(&COLOURS[2..]));
    green.extend((1..30).map(|at| edge(100 * at, 100 * at - 60, Colour::Green)));
    for edges in [blue_red, green] {
        let game = Form::position(picture(&edges));
        for player in Player::BOTH {
            let best = rank(&game, player).moves.remove(0);
            assert_eq!(best.wins, game.value().outcome().wins_first(player));
            assert_eq!(game.find_move(player, &best.step.to_string()).unwrap().after(), best.step.after());
        }
        assert_ne!(game.value(), Game::ZERO);
    }
}

#[test]
fn a_stopped_search_says_what_it_has_proved() {
    let mut rng = Rng::with_seed(6);
    let mut colour = || COLOURS[rng.usize(..2)];
    let mesh: Vec<Edge> =
        (0..60).flat_map(|at| [1, 7].map(|step| edge(at, (at + step) % 60, colour()))).collect();
    let stopped =
        Budget::new().watch(|progress| progress.steps < 20_000).run(|| picture(&mesh).value()).unwrap_err();
    let proved = stopped.proved.unwrap();
    let (low, high) = proved.split_once("between ").unwrap().1.split_once(" and ").unwrap();
    assert!(low.parse::<Game>().unwrap() < high.parse::<Game>().unwrap(), "{proved}");
}
