use std::collections::BTreeSet;

use upstar::Form;
use upstar::internal::Marks;

use super::*;
use crate::Calculator;

fn positions(ruleset: &str) -> Positions {
    Positions::new(Calculator::new().variant(ruleset).unwrap()).unwrap()
}

fn listed<T>(positions: &Positions, size: usize, item: impl Fn(Listed) -> T) -> Vec<T> {
    let mut items = Vec::new();
    for branch in positions.branches(size).unwrap() {
        positions.each(&branch, |class| {
            items.push(item(class));
            Flow::Continue(())
        });
    }
    items
}

fn assert_counts(positions: &Positions, counts: &[usize]) {
    let found = Vec::from_iter((1..=counts.len()).map(|size| listed(positions, size, |_| ()).len()));
    assert_eq!(found, counts, "{}", positions.name);
}

/// Free polyominoes, polykings and polyknights, fixed polyominoes, and connected graphs.
#[test]
fn shapes_have_their_known_counts() {
    let animals = |joins: &[[isize; 2]], turns: usize| {
        let mut positions = positions("Cram");
        let Listing::Boards(boards) = &mut positions.listing else { unreachable!() };
        boards.joins = joins.to_vec();
        boards.symmetries.truncate(turns);
        positions
    };
    assert_counts(&positions("Domineering"), &[1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655]);
    assert_counts(&animals(&[[0, 1], [1, -1], [1, 0], [1, 1]], 8), &[1, 2, 5, 22, 94, 524, 3031]);
    assert_counts(&animals(&[[1, 2], [1, -2], [2, 1], [2, -1]], 8), &[1, 1, 6, 35, 290, 2680]);
    assert_counts(&animals(&[[0, 1], [1, 0]], 1), &[1, 2, 6, 19, 63, 216, 760, 2725]);
    let graphs = Positions { listing: Listing::Graphs(Marks::Plain), ..positions("Snort") };
    assert_counts(&graphs, &[1, 1, 2, 6, 21, 112, 853]);
}

#[test]
fn sizes_have_their_known_counts() {
    // Half the sum of the partitions and the self-conjugate ones.
    assert_counts(&positions("Chomp"), &[1, 1, 2, 3, 4, 6, 8, 12, 16, 22]);
    assert_counts(&positions("Chomp").within([3, 2]), &[1, 1, 2, 2, 1, 1, 0]);
    assert_counts(&positions("Cutcake"), &[1, 1, 1, 2, 1, 2, 1, 2, 2, 2, 1, 3]);
    assert_counts(&positions("Wythoff"), &[1, 2, 2, 3, 3]);
    assert_counts(&positions("Wythoff").within([1, 3]), &[1, 2, 2, 1, 0]);
    assert_counts(&positions("Subtraction([1, 3])"), &[1, 1, 1]);
    assert_counts(&positions("FibonacciNim"), &[1, 1, 2, 2, 3]);
    assert_counts(&positions("CheckerStacks"), &[1, 2, 4, 8, 16, 32, 64]);
}

/// Every list of so many numbers below `base`.
fn words(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> + Clone {
    let digits = move |word: usize| (0..length).map(|at| word / base.pow(at as u32) % base).collect();
    (0..base.pow(length as u32)).map(digits)
}

/// Its ends, which are the same for a tint or a loop, and 0 for neither player's, or else 1 or 2.
type Item = ([usize; 2], usize);

/// The least image of a graph under every renumbering, with or without an exchange of colours.
fn class(items: &[Item], vertices: usize, is_rooted: bool, is_directed: bool) -> Vec<Item> {
    let orders = words(vertices, vertices).filter(|order| BTreeSet::from_iter(order).len() == vertices);
    let images = orders.filter(|order| !is_rooted || order[0] == 0).flat_map(|order| {
        [[0, 1, 2], [0, 2, 1]].map(|colours| {
            let image = |&(ends, colour): &Item| {
                let [a, b] = ends.map(|end| order[end]);
                (if is_directed { [a, b] } else { [a.min(b), a.max(b)] }, colours[colour])
            };
            let mut image = Vec::from_iter(items.iter().map(image));
            image.sort_unstable();
            image
        })
    });
    images.min().unwrap()
}

/// Whether `first` leads to every vertex from it to the last, and not by way of an earlier one.
fn is_joined(items: &[Item], first: usize, vertices: usize, is_directed: bool) -> bool {
    let mut reached = BTreeSet::from([first]);
    for &([a, b], _) in
        (0..vertices).flat_map(|_| items).filter(|(ends, _)| ends.iter().all(|&it| it >= first))
    {
        if reached.contains(&a) || (!is_directed && reached.contains(&b)) {
            reached.extend([a, b]);
        }
    }
    reached.len() == vertices - first
}

#[test]
fn marked_graphs_are_those_of_brute_force() {
    for (marks, edge_states, tint_states) in
        [(Marks::Tints, 2, 3), (Marks::Colours, 4, 1), (Marks::Arrows, 2, 1)]
    {
        let is_directed = marks == Marks::Arrows;
        let count = |n: usize| {
            let is_pair = |it: &Vec<usize>| it[0] < it[1] || (is_directed && it[0] > it[1] && it[1] > 0);
            let pairs = Vec::from_iter(words(n, 2).filter(is_pair).map(|it| [it[0], it[1]]));
            let mut classes = BTreeSet::new();
            for edges in words(edge_states, pairs.len()) {
                let edges = pairs.iter().zip(edges).filter(|it| it.1 > 0).map(|(&ends, it)| (ends, it - 1));
                let edges = Vec::from_iter(edges);
                for tints in words(tint_states, n).filter(|_| is_joined(&edges, 0, n, is_directed)) {
                    let tints = tints.into_iter().enumerate().map(|(vertex, tint)| ([vertex; 2], tint));
                    classes.insert(class(
                        &Vec::from_iter(tints.chain(edges.clone())),
                        n,
                        is_directed,
                        is_directed,
                    ));
                }
            }
            classes.len()
        };
        let graphs = Positions { listing: Listing::Graphs(marks), ..positions("Snort") };
        assert_counts(&graphs, &[1, 2, 3, 4].map(count));
    }
}

#[test]
fn pictures_are_those_of_brute_force() {
    let count = |size: usize| {
        let mut classes = BTreeSet::new();
        for n in 2..=size + 1 {
            let is_edge = |it: &Vec<usize>| it[0] <= it[1] && it[1] > 0;
            let pairs = words(n, 2).filter(is_edge).map(|it| [it[0], it[1]]);
            let kinds = Vec::from_iter(pairs.flat_map(|ends| [0, 1, 2].map(|colour| (ends, colour))));
            for picks in words(kinds.len(), size).filter(|picks| picks.is_sorted()) {
                let edges = Vec::from_iter(picks.iter().map(|&pick| kinds[pick]));
                if edges.iter().any(|edge| edge.0[0] == 0) && is_joined(&edges, 1, n, false) {
                    classes.insert(class(&edges, n, true, false));
                }
            }
        }
        // A loop on the ground is connected only when it is alone.
        classes.len() + if size == 1 { 2 } else { 0 }
    };
    assert_counts(&positions("Hackenbush"), &[1, 2, 3].map(count));
}

#[test]
fn every_position_reads_back_and_its_negative_is_one() {
    let plain = upstar::internal::CATALOGUE
        .iter()
        .filter(|it| it.listing.is_some() && (!it.curried || it.signatures[0].len() == 1))
        .map(|it| it.name);
    let others = [
        "Octal(0.137)",
        r#"Turning("1-2")"#,
        r#"Spawning("1-3")"#,
        "KingDirt(1, 0, true)",
        "KingDirt(1, 1, false)",
        "ToadsAndFrogs(2, 2, 1, true)",
        "PartizanSubtraction([1], [2])",
        r#"Rewrite("left: x. -> .x; right: o|. -> .|o")"#,
    ];
    for ruleset in plain.chain(others) {
        let positions = positions(ruleset);
        let pairs = (1..=3).flat_map(|size| listed(&positions, size, |it| (it.position(), it.negative())));
        let mut texts = BTreeSet::new();
        for (position, negative) in pairs {
            let (Some(position), negative) = (position.unwrap(), negative.unwrap()) else { continue };
            let value = Calculator::new().evaluate(&position.to_string()).unwrap().to_game().unwrap();
            assert_eq!(value, position.value(), "{position}");
            assert!(negative.as_ref().map(Form::value).is_none_or(|it| it == -value), "{position}");
            assert!(texts.insert(position.to_string()), "{position} is listed twice");
        }
        assert!(texts.len() >= 3, "{ruleset}");
    }
}
