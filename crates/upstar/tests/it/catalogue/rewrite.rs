//! Random sets of rules, played out on letters with no splitting and no symmetry.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use upstar::internal::{Argument, Arguments, CATALOGUE, Listing};
use upstar::rules::{Clobber, Cram, Domineering, Rewrite, ToadsAndFrogs};
use upstar::{Form, Player, Position};

use super::assert_plays_as;
use crate::naive::{Tree, random_grid, unfold};

type Grid = Vec<Vec<u8>>;

const DOMINEERING: &str = "left: .|. -> #|#; right: .. -> ##";
const CLOBBER: &str = "left turned: xo -> .x; right turned: ox -> .o";
const TOADS: &str = "left: t. -> .t; left: tf. -> .ft; right: .f -> f.; right: .tf -> ft.";

#[derive(Clone)]
struct Rule {
    who: &'static str,
    how: &'static str,
    sides: [Grid; 2],
}

fn grid(text: &str) -> Grid {
    text.split('|').map(|row| row.bytes().collect()).collect()
}

fn text(grid: &Grid) -> String {
    grid.iter().map(|row| String::from_utf8_lossy(row)).collect::<Vec<_>>().join("|")
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column]).collect()).collect()
}

fn upside_down(grid: &Grid) -> Grid {
    grid.iter().rev().cloned().collect()
}

fn mirrored(grid: &Grid) -> Grid {
    transposed(&upside_down(&transposed(grid)))
}

/// The same cells, so far apart.
fn spread(grid: &Grid, distance: usize, between: u8) -> Grid {
    let [rows, columns] =
        [grid.len(), grid[0].len()].map(|side| (side * distance + 1).saturating_sub(distance));
    let cell = |row: usize, column: usize| match (row % distance, column % distance) {
        (0, 0) => grid[row / distance][column / distance],
        _ => between,
    };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}

fn written(rules: &[Rule], distance: usize) -> String {
    let rule = |Rule { who, how, sides }: &Rule| {
        let [before, after] = sides.each_ref().map(|side| text(&spread(side, distance, b'?')));
        format!("{who} {how}: {before} -> {after}")
    };
    rules.iter().map(rule).collect::<Vec<_>>().join("\n")
}

fn options(rules: &[Rule], board: &Grid, player: Player) -> Vec<Grid> {
    let mut options = Vec::new();
    for rule in rules.iter().filter(|rule| rule.who != ["right", "left"][player as usize]) {
        let mut images = vec![rule.sides.clone()];
        let turns = [upside_down, mirrored, transposed];
        for turn in &turns[..["", "", "mirrored", "turned"].iter().position(|how| *how == rule.how).unwrap()]
        {
            images.extend(images.clone().iter().map(|sides| sides.each_ref().map(turn)));
        }
        for [before, after] in &images {
            let corners = (-3..board.len() as isize)
                .flat_map(|top| (-3..board[0].len() as isize).map(move |left| (top, left)));
            'corners: for (top, left) in corners {
                let mut next = board.clone();
                for (row, column) in
                    (0..before.len()).flat_map(|row| (0..before[0].len()).map(move |column| (row, column)))
                {
                    let cell = next
                        .get_mut(row.wrapping_add_signed(top))
                        .and_then(|it| it.get_mut(column.wrapping_add_signed(left)));
                    match (cell, before[row][column]) {
                        (_, b'?') | (None, b'#') => {}
                        (Some(cell), wanted) if *cell == wanted => *cell = after[row][column],
                        _ => continue 'corners,
                    }
                }
                options.push(next);
            }
        }
    }
    options
}

fn random_rules(rng: &mut Rng, letters: &str) -> Vec<Rule> {
    let (mut rules, count) = (Vec::new(), rng.usize(1..=letters.len()));
    while rules.len() < count {
        let (rows, columns) = *rng.choice(&[(1, 1), (1, 2), (1, 2), (2, 1), (1, 3), (2, 2), (2, 3)]).unwrap();
        let letter = |rng: &mut Rng, rare: u8| {
            if rng.u8(..6) == 0 { rare } else { *rng.choice(letters.as_bytes()).unwrap() }
        };
        let mut sides = [vec![vec![b'?'; columns]; rows], vec![vec![b'?'; columns]; rows]];
        for (row, column) in (0..rows * columns).map(|cell| (cell / columns, cell % columns)) {
            if rng.usize(..rows * columns) < 3 {
                let before = letter(rng, b'#');
                let after = if before == b'#' || rng.u8(..4) == 0 { before } else { letter(rng, b'#') };
                (sides[0][row][column], sides[1][row][column]) = (before, after);
            }
        }
        if sides[0] == sides[1] {
            continue;
        }
        let [who, how] =
            [["left", "right", "both"], ["", "mirrored", "turned"]].map(|words| words[rng.usize(..3)]);
        rules.push(Rule { who, how, sides });
    }
    // Half have a symmetry that exchanges the players.
    if rng.bool() {
        let (turn, exchanges) = (*rng.choice(&[Grid::clone, mirrored, transposed]).unwrap(), rng.bool());
        let letter =
            |letter: &u8| if exchanges && b"xo".contains(letter) { letter ^ b'x' ^ b'o' } else { *letter };
        for Rule { who, how, sides } in rules.clone() {
            let sides =
                sides.map(|side| turn(&side).iter().map(|row| row.iter().map(letter).collect()).collect());
            let who = ["right", "left", "both"]
                [["left", "right", "both"].iter().position(|it| *it == who).unwrap()];
            rules.push(Rule { who, how, sides });
        }
    }
    rules
}

/// Whether a position can come round again, unless there are too many to try.
fn has_cycle(rules: &[Rule], board: &Grid, finished: &mut HashMap<Grid, bool>) -> Option<bool> {
    if let Some(&is_finished) = finished.get(board) {
        return Some(!is_finished);
    }
    finished.insert(board.clone(), false);
    (finished.len() < 150).then_some(())?;
    for next in Player::BOTH.into_iter().flat_map(|player| options(rules, board, player)) {
        if has_cycle(rules, &next, finished)? {
            return Some(true);
        }
    }
    finished.insert(board.clone(), true);
    Some(false)
}

#[test]
fn random_rules_play_as_they_are_written() {
    let (mut rng, mut played, mut loopy, mut split) = (Rng::with_seed(14), 0, 0, 0);
    for round in 0..1500 {
        let letters = [".", ".x", "xo", ".xo", ".xoa", ".xoabc"][round % 6];
        let rules = random_rules(&mut rng, letters);
        let board = grid(&random_grid(&mut rng, 3, 4, &format!("{letters}{letters}{letters}#z")));
        let position = Rewrite::new(&written(&rules, 1), &text(&board));
        match has_cycle(&rules, &board, &mut HashMap::new()) {
            None => {}
            Some(true) => {
                loopy += 1;
                assert!(Form::position(position.unwrap()).is_loopy());
            }
            Some(false) => {
                let (position, tree) =
                    (position.unwrap(), unfold(&board, &|at, player| options(&rules, at, player)));
                let form = Form::position(position.clone());
                assert!(!form.is_loopy(), "{position}");
                played += usize::from(tree != Tree::new(|_| Vec::new()));
                split += usize::from(form.components().len() > 1);
                for player in Player::BOTH {
                    assert_eq!(form.wins_first(player), tree.wins_first(player), "{position}");
                    let names = Vec::from_iter(form.moves(player).map(|step| step.to_string()));
                    assert_eq!(HashSet::<&String>::from_iter(&names).len(), names.len(), "{position}");
                }
                assert_plays_as(position.clone(), tree);
                // Spread out, it is the same game in two words, or in many.
                let distance = rng.usize(2..8);
                if !board[0].is_empty() {
                    let far =
                        Rewrite::new(&written(&rules, distance), &text(&spread(&board, distance, b'#')))
                            .unwrap();
                    assert_eq!(far.value(), position.value(), "{far}");
                }
            }
        }
    }
    assert!(played > 200 && loopy > 30 && split > 60, "{played} {loopy} {split}");
}

#[test]
fn the_symmetries_that_are_listed_hold() {
    let (mut rng, mut negating) = (Rng::with_seed(15), 0);
    let ruleset = CATALOGUE.iter().find(|ruleset| ruleset.name == "Rewrite").unwrap();
    for _ in 0..100 {
        let rules = random_rules(&mut rng, ".xo");
        let arguments = Arguments::new(vec![Argument::Text(written(&rules, 1).into())]);
        let Ok(Listing::Boards(boards)) = ruleset.listing.unwrap()(&arguments) else {
            panic!("boards are listed")
        };
        let board: Grid = (0..2).map(|_| (0..3).map(|_| b".xo"[rng.usize(..3)]).collect()).collect();
        if has_cycle(&rules, &board, &mut HashMap::new()) != Some(false) {
            continue;
        }
        let tree = |board: &Grid| unfold(board, &|at, player| options(&rules, at, player));
        for turn in &boards.symmetries {
            let mut image = if turn.transposes { transposed(&board) } else { board.clone() };
            for (row, column) in (0..6).map(|cell| (cell / 3, cell % 3)) {
                let [down, across] = turn.place([row, column], [2, 3]);
                image[down][across] = turn.letter(board[row][column].into()) as u8;
            }
            negating += usize::from(turn.negates);
            let wanted = if turn.negates { tree(&board).negative() } else { tree(&board) };
            assert_eq!(tree(&image), wanted, "{}", written(&rules, 1));
        }
    }
    assert!(negating > 30, "{negating}");
}

#[test]
fn built_in_games_by_their_patterns() {
    fn assert_same<P: Position + std::str::FromStr<Err: std::fmt::Debug>>(rules: &str, board: &str) {
        let position = Rewrite::new(rules, board).unwrap();
        assert_eq!(position.value(), board.parse::<P>().unwrap().value(), "{position}");
    }
    let mut rng = Rng::with_seed(16);
    for _ in 0..20 {
        assert_same::<Domineering>(DOMINEERING, &random_grid(&mut rng, 5, 5, "....#"));
        assert_same::<Cram>("both turned: .. -> ##", &random_grid(&mut rng, 4, 5, "....#"));
        assert_same::<Clobber>(CLOBBER, &random_grid(&mut rng, 3, 4, "xxoo."));
        assert_same::<ToadsAndFrogs>(TOADS, &random_grid(&mut rng, 1, 11, "tf."));
    }
    assert_same::<Domineering>(DOMINEERING, &[".#", ".."].repeat(6).join("|"));
    assert_same::<Cram>("both turned: .. -> ##", &["."; 70].join("|"));
    assert_same::<ToadsAndFrogs>(TOADS, &format!("t{}f", ".".repeat(70)));
    // With no transposition among the symmetries, a column stays upright.
    let column = Rewrite::new("left: .|. -> #|#; right: .|.|. -> #|#|#", &["."; 20].join("|")).unwrap();
    assert_eq!(column.value(), Rewrite::new("left: .. -> ##; right: ... -> ###", ".^20").unwrap().value());
}

#[test]
fn rules_that_plainly_end_need_no_search_to_show_it() {
    let coins = "both: h -> t; both: hh -> tt; both: th -> ht; both: tth -> hht";
    let knight = "both: ?.|??|x? -> ?x|??|.?; both: ??x|.?? -> ??.|x??";
    for (rules, board) in
        [(TOADS, "t^30.^30f^30"), (coins, "(ht)^50"), (knight, "(x.)^30|.^60|(x.)^30"), (CLOBBER, "(xo)^99")]
    {
        assert!(Rewrite::new(rules, board).is_ok(), "{rules}");
    }
}

#[test]
fn an_error_points_at_the_cell_or_the_word() {
    for (rules, at, words) in [
        ("left: .. -> #", "#", "shape"),
        ("left: #. -> x.", "x", "never changes"),
        ("middle: .. -> ##", "middle", "left, right or both"),
        ("left: . -> #\r\nright spun: . -> #", "spun", "mirrored or turned"),
        ("left: .? -> #x", "x", "same places"),
        ("left: .1 -> ##", "1", "not a cell"),
        ("left: ..|x -> ##|#", "x", "row 2"),
        ("left: x -> x", "x -> x", "change something"),
        ("left: k. -> .K", "K", "one letter"),
        ("left: . -> #, right: . -> #", ",", "parted by ;"),
        ("left: . -> #; .. -> ##", ".. -> ##", "colon"),
        ("left: .. ##", "left: .. ##", "->"),
    ] {
        let error = Rewrite::new(rules, ".").unwrap_err();
        assert_eq!(&rules[error.span().unwrap()], at, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn rules_and_boards_as_people_save_them() {
    let clean = Rewrite::new(CLOBBER, "xo.|oxo").unwrap();
    let saved = "\u{feff}Left Turned : X O → _ X\r\n\r\n  right turned:OX->.O;\r\n";
    assert_eq!(Rewrite::new(saved, "My board\r\nX,O,.\r\nO,X,O\r\n").unwrap(), clean);
    assert_eq!(clean.to_string(), format!(r#"Rewrite("{CLOBBER}", "xo.|oxo")"#));
}
