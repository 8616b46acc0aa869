use fastrand::Rng;
use upstar::rules::*;
use upstar::{Game, Player, Position};

use super::assert_reads_as;
use crate::naive::unfold;

/// Checks a graph in Snort or Col. A tint is a stone on a vertex of its own, joined to the tinted one.
fn assert_colours(snort: bool, tints: &[Option<Player>], edges: &[[usize; 2]]) {
    let tree = unfold(&vec![None; tints.len()], &|stones: &Vec<Option<Player>>, player| {
        let forbidden = Some(if snort { player.opponent() } else { player });
        let is_legal = |&vertex: &usize| {
            let mut around = edges.iter().filter(|ends| ends.contains(&vertex)).flatten();
            stones[vertex].is_none()
                && tints[vertex] != forbidden
                && around.all(|&other| stones[other] != forbidden)
        };
        let colour = |vertex: usize| [&stones[..vertex], &[Some(player)], &stones[vertex + 1..]].concat();
        (0..stones.len()).filter(is_legal).map(colour).collect()
    });
    let vertices = (0..)
        .zip(tints)
        .map(|(vertex, tint)| format!("{vertex} {}", tint.map_or("", |tint| ["L", "R"][tint as usize])));
    let text =
        edges.iter().map(|[from, to]| format!("{from}-{to}")).chain(vertices).collect::<Vec<_>>().join(", ");
    if snort { assert_reads_as::<Snort>(&text, tree) } else { assert_reads_as::<Col>(&text, tree) }
}

#[test]
fn snort_and_col_follow_their_rules() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let count = rng.usize(..=6);
        let tints: Vec<_> = (0..count).map(|_| Player::BOTH.get(rng.usize(..5)).copied()).collect();
        let edges: Vec<_> =
            (0..rng.usize(..=2 * count)).map(|_| [rng.usize(..count), rng.usize(..count)]).collect();
        assert_colours(true, &tints, &edges);
        assert_colours(false, &tints, &edges);
    }
}

#[test]
fn the_leaves_of_a_star_are_alike() {
    let star = (1..=60).map(|leaf| format!("0-{leaf}")).collect::<Vec<_>>().join(", ");
    assert_eq!(star.parse::<Snort>().unwrap().value(), Game::switch(60.into()));
    assert_eq!(star.parse::<Col>().unwrap().value(), Game::ZERO);
}

#[test]
fn vertices_named_like_tints_read_back() {
    for text in ["graph { L -- R; R -- x }", "graph { L; a }", "graph { a -- R; b [color=blue] }"] {
        let graph: Snort = text.parse().unwrap();
        assert_reads_as::<Snort>(text, crate::naive::Tree::of_position(&graph));
    }
}

type Edge = ([usize; 2], &'static str);

fn standing(edges: &[Edge]) -> Vec<Edge> {
    let mut grounded = vec![0];
    let touches = |grounded: &[usize], edge: &Edge| edge.0.iter().any(|end| grounded.contains(end));
    for edge in edges.repeat(edges.len()) {
        if touches(&grounded, &edge) {
            grounded.extend(edge.0);
        }
    }
    edges.iter().copied().filter(|edge| touches(&grounded, edge)).collect()
}

#[test]
fn childish_hackenbush_follows_its_rules() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let mut edge =
            |_| ([rng.usize(..7), rng.usize(..7)], ["blue", "red", "blue", "red", "green"][rng.usize(..5)]);
        let edges = standing(&(0..7).map(&mut edge).collect::<Vec<_>>());
        let tree = unfold(&edges, &|edges: &Vec<Edge>, player| {
            let cut = |index: usize| {
                let (colour, after) =
                    (edges[index].1, standing(&[&edges[..index], &edges[index + 1..]].concat()));
                let is_gentle = colour == ["blue", "red"][player as usize] && after.len() + 1 == edges.len();
                (is_gentle || colour == "green").then_some(after)
            };
            (0..edges.len()).filter_map(cut).collect()
        });
        let text: Vec<String> =
            edges.iter().map(|([from, to], colour)| format!("{from}-{to} {colour}")).collect();
        assert_reads_as::<ChildishHackenbush>(&text.join(", "), tree);
    }
}
