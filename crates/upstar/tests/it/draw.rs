//! Layouts, pictures in text, and what scenes must hold.

use upstar::draw::{self, Point, Term, Tree};
use upstar::internal::draw::{Layout, diagram_text, layout, scatter};
use upstar::internal::{Cell, Diagram};
use upstar::rules::{Domineering, Hackenbush, Nim};
use upstar::{Form, Game, Player};

fn crossings(layout: &Layout) -> usize {
    let side = |a: Point, b: Point, c: Point| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let parts = |[a, .., b]: [Point; 4], [c, .., d]: [Point; 4]| side(a, b, c) * side(a, b, d) < -1e-9;
    let edges = &layout.edges;
    let pairs = (0..edges.len()).flat_map(|i| (0..i).map(move |j| (edges[i], edges[j])));
    pairs.filter(|&(e, f)| parts(e, f) && parts(f, e)).count()
}

/// Lays a graph out, and checks that its edges end at its vertices, which are apart and above any ground.
fn checked_layout(edges: &[[usize; 2]], grounded: bool) -> Layout {
    let vertices = edges.iter().flatten().max().map_or(1, |last| last + 1);
    let layout = layout(vertices, edges, grounded);
    for (ends, [from, .., to]) in edges.iter().zip(&layout.edges) {
        for (&end, place) in ends.iter().zip([from, to]) {
            let is_there = if grounded && end == 0 { place.y == 0.0 } else { *place == layout.vertices[end] };
            assert!(is_there, "{edges:?}");
        }
    }
    let places = &layout.vertices[usize::from(grounded)..];
    for (index, a) in places.iter().enumerate() {
        assert!(!grounded || a.y > 0.5, "{edges:?}");
        assert!(places[..index].iter().all(|b| (a.x - b.x).hypot(a.y - b.y) > 0.15), "{edges:?}");
    }
    layout
}

#[test]
fn forests_have_no_crossings() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in 0..60 {
        let edges: Vec<[usize; 2]> = (1..=size).map(|vertex| [random.usize(..vertex), vertex]).collect();
        assert_eq!(crossings(&checked_layout(&edges, true)), 0, "{edges:?}");
    }
}

#[test]
fn small_planar_graphs_have_no_crossings() {
    let tetrahedron = [[0, 1], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];
    let house = [[0, 1], [0, 2], [1, 2], [1, 3], [2, 4], [3, 4], [3, 5], [4, 5], [5, 6]];
    let shuffled_fence = [[0, 3], [0, 1], [0, 4], [0, 2], [1, 2], [2, 3], [3, 4]];
    let wheel = [[0, 1], [1, 2], [2, 3], [3, 4], [4, 1], [5, 1], [5, 2], [5, 3], [5, 4]];
    for edges in [&tetrahedron[..], &house, &shuffled_fence, &wheel] {
        for grounded in [true, false] {
            assert_eq!(crossings(&checked_layout(edges, grounded)), 0, "{edges:?} {grounded}");
        }
    }
}

#[test]
fn trees_with_one_more_edge_have_no_crossings() {
    let mut random = fastrand::Rng::with_seed(2);
    for size in 3..13 {
        let mut edges: Vec<[usize; 2]> = (1..=size).map(|vertex| [random.usize(..vertex), vertex]).collect();
        edges.push([random.usize(..size), size]);
        assert_eq!(crossings(&checked_layout(&edges, true)), 0, "{edges:?}");
    }
}

#[test]
fn loops_and_parallel_edges_are_told_apart() {
    let edges = [[0, 0], [0, 1], [1, 0], [1, 2], [2, 1], [1, 2], [2, 2], [2, 2]];
    let layout = checked_layout(&edges, true);
    let middles: Vec<Point> =
        layout.edges.iter().map(|&[a, b, c, d]| (a + d + (b + c) * 3.0) * 0.125).collect();
    for (index, a) in middles.iter().enumerate() {
        assert!(
            a.y > 0.2 && middles[..index].iter().all(|b| (a.x - b.x).hypot(a.y - b.y) > 0.2),
            "{middles:?}"
        );
    }
}

#[test]
fn a_board_in_text_has_the_coordinates_of_its_moves() {
    let board = Form::position("#.#|#.#".parse::<Domineering>().unwrap());
    assert_eq!(board.moves(Player::Left).next().unwrap().to_string(), "place b1-b2");
    assert_eq!(draw::text(&board, false), "   a b c\n 1 # . #\n 2 # . #");
}

#[test]
fn a_sum_in_text_numbers_its_terms_and_marks_negatives() {
    let sum = Form::from(Game::UP) - Form::position(Nim::new([7u8]));
    let expected = "game 1: ^\n\ngame 2: negative, so Left and Right change places\nheap 1: 7  ooooo oo";
    assert_eq!(draw::text(&sum, false), expected);
}

#[test]
fn hackenbush_in_text_shows_every_edge_once() {
    let stalk = "lr".repeat(40);
    for (picture, blue, red) in [("0-1 blue, 1-2 red, 2-0 red, 2-2 blue, 1-2 blue", 3, 2), (&stalk, 40, 40)] {
        let text = draw::text(&Form::position(picture.parse::<Hackenbush>().unwrap()), false);
        assert_eq!((text.matches("blue").count(), text.matches("red").count()), (blue, red), "{text}");
        assert!(text.lines().all(|line| line.len() <= 90), "{text}");
    }
}

#[test]
fn a_huge_board_is_cropped_and_says_so() {
    let board =
        Diagram::Grid { columns: 500, cells: vec![Cell::Empty; 1500], strip: false, hexagonal: false };
    assert!(diagram_text(&board, false).ends_with("(the top left 3 by 40 of 3 by 500)"));
    let svg = draw::sum([Term::from(board)].into_iter(), None, false).unwrap().to_svg();
    assert!(svg.contains("the top left 3 by 100 of 3 by 500"));
    assert_eq!(svg.matches("<path").count(), 300);
}

fn random_game(random: &mut fastrand::Rng, depth: u32) -> Game {
    if depth == 0 || random.u8(..5) == 0 {
        return Game::from(random.i32(-9..10));
    }
    let [left, right] =
        [(); 2].map(|()| Vec::from_iter((0..random.u8(1..3)).map(|_| random_game(random, depth - 1))));
    Game::new(left, right)
}

#[test]
fn a_thermograph_in_text_has_every_corner_on_the_row_of_its_temperature() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let game = random_game(&mut random, 3) + random_game(&mut random, 2);
        let graph = game.thermograph();
        let text = draw::thermograph_text(&graph, false);
        for corner in Player::BOTH.into_iter().flat_map(|player| graph.wall(player).corners()) {
            let row =
                text.lines().find(|line| line.trim_start().starts_with(&format!("{} |", corner.temperature)));
            let (_, walls) = row.unwrap().split_once('|').unwrap();
            assert!(walls.split(' ').any(|word| word == corner.value.to_string()), "{corner:?}\n{text}");
        }
        let svg = draw::thermograph(game, true).to_svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "{game}");
    }
}

#[test]
fn a_thermograph_has_the_same_shape_at_any_size() {
    let walls = |game: &str| {
        let svg = draw::thermograph(game.parse().unwrap(), false).to_svg();
        let wall = svg.lines().find(|line| line.contains("#1b5fb8\" stroke-width=\"2.4")).unwrap().to_owned();
        let numbers: Vec<f64> =
            wall.split('"').nth(1).unwrap().split(['M', 'L', ' ']).flat_map(str::parse).collect();
        [numbers[2] - numbers[0], numbers[3] - numbers[1]].map(f64::round)
    };
    let huge = format!("1{}", "0".repeat(400));
    assert_eq!(walls("{3|1}"), [230.0, -230.0]);
    assert_eq!(walls(&format!("{{{huge}|-{huge}}}")), walls("{3|1}"));
    assert_eq!(walls(&format!("{{{huge}3|{huge}1}}")), walls("{3|1}"));
}

#[test]
fn a_tree_stops_at_numbers_or_at_its_depth() {
    let tree = |game: &str, depth| {
        Tree::new(&game.parse::<Game>().unwrap().into(), depth).unwrap().text(|_| None, false)
    };
    assert_eq!(tree("{2|*}", None), "{2|*}\n+- L: 2\n`- R: *\n   +- L: 0\n   `- R: 0");
    assert_eq!(tree("{2|*}", Some(1)), "{2|*}\n+- L: 2  ...\n`- R: *  ...");
    assert_eq!(tree("2", None), "2\n`- L: 1\n   `- L: 0");
    assert!(Tree::new(&Game::nimber(1u64 << 40).into(), None).is_err_and(|error| error.is_too_large()));
}

#[test]
fn a_scatter_plot_stays_small_however_many_points_it_has() {
    let plot = |count: u64| scatter((0..count).map(|n| (n, n % 4)), ["heap", "a < b"]).to_svg();
    let dots = |svg: &str| {
        svg.lines()
            .filter(|line| line.contains("#1b5fb8"))
            .map(|line| line.matches('M').count())
            .sum::<usize>()
    };
    assert_eq!([0, 10, 50_000].map(|count| dots(&plot(count))), [0, 10, 4]);
    assert!(plot(1).contains("a &lt; b"));
}
