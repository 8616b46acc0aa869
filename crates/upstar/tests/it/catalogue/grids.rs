use fastrand::Rng;
use upstar::internal::{Argument, Arguments, CATALOGUE};
use upstar::rules::*;
use upstar::{ByPlayer, Player};

use super::{Ruleset, assert_plays_as, assert_reads_as};
use crate::naive::{Tree, random_grid, unfold};

type At = (i32, i32);

const ROOK: [At; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const KING: [At; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Board<T = u8>(Vec<Vec<T>>);

impl<T: Copy + PartialEq> Board<T> {
    fn get(&self, (row, column): At) -> Option<T> {
        self.0.get(row as usize)?.get(column as usize).copied()
    }

    fn is(&self, at: At, letter: T) -> bool {
        self.get(at) == Some(letter)
    }

    fn with(&self, changes: &[(At, T)]) -> Self {
        let mut after = self.clone();
        changes.iter().for_each(|&((row, column), letter)| after.0[row as usize][column as usize] = letter);
        after
    }

    fn places(&self) -> Vec<At> {
        (0..)
            .zip(&self.0)
            .flat_map(|(row, cells)| (0..cells.len() as i32).map(move |column| (row, column)))
            .collect()
    }

    /// Each cell that holds `letter`, with each direction.
    fn starts(&self, letter: T, directions: &[At]) -> Vec<(At, At)> {
        let cells = self.places().into_iter().filter(|&at| self.is(at, letter));
        cells.flat_map(|at| directions.iter().map(move |&way| (at, way))).collect()
    }

    /// The unbroken line of `empty` cells that leads away from a cell.
    fn ray(&self, from: At, way: At, empty: T) -> Vec<At> {
        (1..).map(|distance| go(from, way, distance)).take_while(|&at| self.is(at, empty)).collect()
    }
}

fn board(text: &str) -> Board {
    Board(text.split('|').map(|row| row.bytes().collect()).collect())
}

fn go((row, column): At, (down, right): At, distance: i32) -> At {
    (row + down * distance, column + right * distance)
}

fn stone(player: Player) -> u8 {
    b"xo"[player as usize]
}

type Rules = fn(&Board, Player) -> Vec<Board>;

fn assert_follows<P: Ruleset>(text: &str, rules: Rules) {
    assert_reads_as::<P>(text, unfold(&board(text), &rules));
}

/// Random boards of each shape and mix of letters, some of them far inside a board too wide for one word.
fn samples(shapes: &[(usize, usize, &str)]) -> Vec<String> {
    let mut rng = Rng::with_seed(6);
    let mut sample = |(rows, columns, letters): (usize, usize, &str)| {
        let (text, margin) = (random_grid(&mut rng, rows, columns, letters), "#".repeat(rng.usize(..70)));
        let padded: Vec<String> = text.split('|').map(|row| format!("{margin}{row}#")).collect();
        if rng.u8(..16) == 0 { padded.join("|") } else { text }
    };
    shapes.iter().flat_map(|&shape| [shape; 40]).map(&mut sample).collect()
}

fn clobber<const CANNIBAL: bool>(board: &Board, player: Player) -> Vec<Board> {
    let is_victim = |at| board.is(at, stone(player.opponent())) || CANNIBAL && board.is(at, stone(player));
    let steps = board.starts(stone(player), &ROOK).into_iter().map(|(from, way)| (from, go(from, way, 1)));
    steps
        .filter(|&(_, to)| is_victim(to))
        .map(|(from, to)| board.with(&[(from, b'.'), (to, stone(player))]))
        .collect()
}

#[test]
fn clobber_follows_its_rules() {
    for text in
        samples(&[(3, 3, "xoxo."), (1, 11, "xoxoxo."), (10, 1, "xo"), (2, 5, "xoxo."), (4, 4, "xo..")])
    {
        assert_follows::<Clobber>(&text, clobber::<false>);
    }
}

#[test]
fn cannibal_clobber_follows_its_rules() {
    for text in samples(&[(3, 3, "xoxo."), (1, 10, "xoxo."), (2, 4, "xxo"), (2, 4, "x")]) {
        assert_follows::<CannibalClobber>(&text, clobber::<true>);
    }
}

fn amazons(board: &Board, player: Player) -> Vec<Board> {
    let mut options = Vec::new();
    for (from, way) in board.starts(stone(player), &KING) {
        for to in board.ray(from, way, b'.') {
            let moved = board.with(&[(from, b'.'), (to, stone(player))]);
            let arrows = KING.into_iter().flat_map(|way| moved.ray(to, way, b'.'));
            options.extend(arrows.map(|arrow| moved.with(&[(arrow, b'#')])));
        }
    }
    options
}

#[test]
fn amazons_follows_its_rules() {
    for text in samples(&[(3, 3, "xo...###"), (2, 4, "xo....#"), (1, 9, "xo....."), (3, 4, "x..####")]) {
        assert_follows::<Amazons>(&text, amazons);
    }
}

fn konane(board: &Board, player: Player) -> Vec<Board> {
    let mut options = Vec::new();
    for (mut at, way) in board.starts(stone(player), &ROOK) {
        let mut after = board.clone();
        while after.is(go(at, way, 1), stone(player.opponent())) && after.is(go(at, way, 2), b'.') {
            after = after.with(&[(at, b'.'), (go(at, way, 1), b'.'), (go(at, way, 2), stone(player))]);
            at = go(at, way, 2);
            options.push(after.clone());
        }
    }
    options
}

#[test]
fn konane_follows_its_rules() {
    for text in samples(&[(4, 5, "xo."), (1, 14, "xo."), (5, 5, "xxoo...#"), (12, 12, "xo.........")]) {
        assert_follows::<Konane>(&text, konane);
    }
}

/// Whether every stone is joined, through its own colour, to an empty cell.
fn breathes(board: &Board) -> bool {
    let stones = board.places().into_iter().filter(|&at| matches!(board.get(at), Some(b'x' | b'o')));
    stones.into_iter().all(|first| {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&at) = group.get(done) {
            for next in ROOK.map(|way| go(at, way, 1)) {
                match board.get(next) {
                    Some(b'.') => return true,
                    letter if letter == board.get(first) && !group.contains(&next) => group.push(next),
                    _ => {}
                }
            }
            done += 1;
        }
        false
    })
}

fn nogo(board: &Board, player: Player) -> Vec<Board> {
    let empty = board.starts(b'.', &[(0, 0)]).into_iter();
    empty.map(|(at, _)| board.with(&[(at, stone(player))])).filter(breathes).collect()
}

#[test]
fn nogo_follows_its_rules() {
    let shapes = [(3, 3, "xo...#"), (1, 12, "xo.."), (11, 1, "xxo..."), (2, 4, "xo...."), (3, 4, "xxoo...")];
    for text in samples(&shapes) {
        if breathes(&board(&text)) {
            assert_follows::<NoGo>(&text, nogo);
        } else {
            assert!(text.parse::<NoGo>().unwrap_err().to_string().contains("no liberty"), "{text}");
        }
    }
}

fn fission(board: &Board, player: Player) -> Vec<Board> {
    let stones = board.starts(b'x', &[if player == Player::Left { (1, 0) } else { (0, 1) }]).into_iter();
    stones
        .map(|(at, way)| [at, go(at, way, 1), go(at, way, -1)])
        .filter(|&[_, one, other]| board.is(one, b'.') && board.is(other, b'.'))
        .map(|[at, one, other]| board.with(&[(at, b'.'), (one, b'x'), (other, b'x')]))
        .collect()
}

#[test]
fn fission_follows_its_rules() {
    for text in samples(&[(4, 5, "x...."), (5, 5, "xx......#"), (1, 12, "x..."), (9, 3, "x...#")]) {
        assert_follows::<Fission>(&text, fission);
    }
}

#[test]
fn cram_follows_its_rules() {
    let cram: Rules = |board, _| {
        let pairs = board.starts(b'.', &ROOK).into_iter().map(|(at, way)| [at, go(at, way, 1)]);
        pairs
            .filter(|pair| board.is(pair[1], b'.'))
            .map(|pair| board.with(&pair.map(|at| (at, b'#'))))
            .collect()
    };
    samples(&[(3, 5, "...#")]).iter().for_each(|text| assert_follows::<Cram>(text, cram));
}

#[test]
fn chomp_follows_its_rules() {
    use upstar::Position;

    let chomp: Rules = |bar, _| {
        let squares = bar.starts(b'.', &[(0, 0)]).into_iter().map(|(at, _)| at);
        let bite = |(row, column): At| {
            let eaten = bar.places().into_iter().filter(|at| at.0 <= row && at.1 >= column);
            bar.with(&eaten.map(|at| (at, b'#')).collect::<Vec<_>>())
        };
        squares.filter(|&at| at != (bar.0.len() as i32 - 1, 0)).map(bite).collect()
    };
    let mut rng = fastrand::Rng::with_seed(1);
    for (rows, columns) in [(4, 4), (3, 5), (12, 2), (1, 9), (70, 1)].repeat(6) {
        let mut lengths = Vec::from_iter((0..rows).map(|_| rng.usize(..=columns)));
        lengths.sort();
        lengths[rows - 1] = lengths[rows - 1].max(1);
        let lines =
            Vec::from_iter(lengths.iter().map(|&length| ".".repeat(length) + &"#".repeat(columns - length)));
        assert_follows::<Chomp>(&lines.join("|"), chomp);
        lengths.reverse();
        let bar: Chomp = lines.join("|").parse().unwrap();
        assert_eq!(Chomp::with_rows(&lengths).unwrap().value(), bar.value());
        // Turned half way round, it has the poison at the top right.
        let turned: String = bar.to_string().split('"').nth(1).unwrap().chars().rev().collect();
        super::assert_reads_as::<Chomp>(&turned, crate::naive::Tree::of_position(&bar));
    }
    let moves = Vec::from_iter(
        "..p|#.."
            .parse::<Chomp>()
            .unwrap()
            .moves(Player::Left)
            .map(|(step, after)| format!("{step}: {after}")),
    );
    assert!(moves.contains(&r#"eat c2: Chomp("..p|###")"#.to_owned()), "{moves:?}");
    let arms = ".###|.###|p...".parse::<Chomp>().unwrap();
    assert_eq!(upstar::Form::position(arms).components().len(), 2);
    assert!(".p.|...".parse::<Chomp>().unwrap_err().to_string().contains("not at b1"));
}

fn king_dirt(board: &Board, player: Player) -> Vec<Board> {
    let steps = board.starts(stone(player), &KING).into_iter().map(|(from, way)| (from, go(from, way, 1)));
    let steps = steps.filter(|&(_, to)| board.is(to, b'.'));
    steps.map(|(from, to)| board.with(&[(from, b'#'), (to, stone(player))])).collect()
}

#[test]
fn king_dirt_follows_its_rules() {
    let mut rng = Rng::with_seed(7);
    for text in samples(&[(3, 3, "xo...##"), (2, 4, "xo...#"), (1, 8, "xo...#")]) {
        let (hands, must_place) = (ByPlayer::from_fn(|_| [0, 0, 1, 1, 2, 9][rng.usize(..6)]), rng.bool());
        let tree = unfold(&(board(&text), hands), &|(board, hands): &(Board, ByPlayer<u32>), player| {
            let mut options = Vec::new();
            if hands[player] == 0 || !must_place {
                options.extend(king_dirt(board, player).into_iter().map(|after| (after, *hands)));
            }
            for (at, _) in board.starts(b'.', &[(0, 0)]).into_iter().filter(|_| hands[player] > 0) {
                let mut hands = *hands;
                hands[player] -= 1;
                options.push((board.with(&[(at, stone(player))]), hands));
            }
            options
        });
        assert_reads_as::<KingDirt>(
            &format!("{},{},{}:{text}", hands.left, hands.right, u8::from(must_place)),
            tree,
        );
    }
}

#[test]
fn sheep_follows_its_rules() {
    let sheep = |board: &Board<i32>, player: Player| {
        let mut options = Vec::new();
        for size in 2..=6 {
            for (from, way) in board.starts(player.view(size), &[&ROOK[..], &[(-1, 1), (1, -1)]].concat()) {
                let Some(&to) = board.ray(from, way, 0).last() else { continue };
                let send = |count| board.with(&[(from, player.view(size - count)), (to, player.view(count))]);
                options.extend((1..size).map(send));
            }
        }
        options
    };
    let mut rng = Rng::with_seed(8);
    for _ in 0..120 {
        let (rows, columns) = *rng.choice(&[(1, 1), (1, 7), (7, 1), (2, 4), (3, 3), (4, 2)]).unwrap();
        let mut herd = |_| *rng.choice(&[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, -1, 2, -2, 3, -3, 4, -4]).unwrap();
        let cells: Vec<Vec<i32>> = (0..rows).map(|_| (0..columns).map(&mut herd).collect()).collect();
        let text: Vec<String> = cells.iter().map(|row| format!("{row:?}").replace(['[', ']'], "")).collect();
        assert_reads_as::<Sheep>(&text.join("|"), unfold(&Board(cells), &sheep));
    }
}

/// A component that needs two words, or more, is turned and cropped like any other.
#[test]
fn corridors_across_large_boards() {
    for side in [9, 12] {
        let corridor = |letters: &str| {
            let row = |(row, letter)| format!("{}{letter}{}", "#".repeat(side - 1 - row), "#".repeat(row));
            letters.chars().enumerate().map(row).collect::<Vec<_>>().join("|")
        };
        assert_follows::<KingDirt>(&corridor(&"x..o...x..o."[..side]), king_dirt);
        assert_follows::<Amazons>(&corridor(&"xxo.x.ooo.xo"[..side]), amazons);
    }
}

#[test]
fn moves_are_named_by_their_cells() {
    fn names(position: impl Ruleset, player: Player) -> String {
        position.moves(player).map(|step| step.0.to_string()).collect::<Vec<_>>().join(", ")
    }
    assert_eq!(names("x.".parse::<Amazons>().unwrap(), Player::Left), "move a1-b1-a1");
    assert_eq!(names("ox.x.".parse::<Konane>().unwrap(), Player::Right), "jump a1-c1, jump a1-e1");
    assert_eq!(names(".|x|.".parse::<Fission>().unwrap(), Player::Left), "split a2 vertically");
    assert_eq!(
        names("-3 0 0".parse::<Sheep>().unwrap(), Player::Right),
        "move a1-c1 with 1, move a1-c1 with 2"
    );
    assert_eq!(names(NoGo::new(1, 2).unwrap(), Player::Right), "place a1 as o, place b1 as o");
}

#[test]
fn hands_are_part_of_the_position() {
    let position = "x.".parse::<KingDirt>().unwrap().with_hands(ByPlayer { left: 0, right: 1 }, true);
    assert_eq!(position.to_string(), r#"KingDirt("x.", 0, 1, true)"#);
    assert_plays_as(position, crate::naive::Tree::of_game(upstar::Game::STAR));
    let error = "1,1,2:..".parse::<KingDirt>().unwrap_err();
    assert_eq!((error.span(), error.to_string().contains("0 or 1")), (Some(0..5), true));
    assert_eq!("1,1,0:.?".parse::<KingDirt>().unwrap_err().span(), Some(7..8));
}

#[test]
fn chess_pieces_and_anti_clobber_follow_their_rules() {
    fn captures(board: &Board, player: Player, ways: &[At], slides: bool) -> Vec<Board> {
        let capture = |(from, way): (At, At)| {
            let to = go(from, way, 1 + if slides { board.ray(from, way, b'.').len() as i32 } else { 0 });
            board.is(to, stone(player.opponent())).then(|| board.with(&[(from, b'.'), (to, stone(player))]))
        };
        board.starts(stone(player), ways).into_iter().filter_map(capture).collect()
    }
    let steps: Rules = |board, player| {
        let starts =
            board.starts(stone(player), &ROOK).into_iter().map(|(from, way)| (from, go(from, way, 1)));
        let step = |(from, to)| board.with(&[(from, stone(player.opponent())), (to, stone(player))]);
        starts.filter(|&(_, to)| board.is(to, b'.')).map(step).collect()
    };
    let games: [(&str, Rules); 4] = [
        ("Kings", |board, player| captures(board, player, &KING, false)),
        ("Rooks", |board, player| captures(board, player, &ROOK, true)),
        ("Queens", |board, player| captures(board, player, &KING, true)),
        ("AntiClobber", steps),
    ];
    for (name, rules) in games {
        let ruleset = CATALOGUE.iter().find(|ruleset| ruleset.name == name).unwrap();
        for text in samples(&[(3, 3, "xo..#"), (2, 4, "xo..."), (4, 2, "xo..#")]) {
            let form = (ruleset.build)(&Arguments::new(vec![Argument::Text(text.as_str().into())])).unwrap();
            let tree = unfold(&board(&text), &rules);
            assert_eq!(Tree::of_form(&form), tree, "{form}");
            assert!(tree.is_worth(form.value()), "{form}");
        }
    }
}
