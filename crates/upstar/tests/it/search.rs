//! The searches for values, winners and nim values, and the theorems that prune them.

use fastrand::Rng;
use upstar::rules::{Cram, Domineering, Nim};
use upstar::{Budget, Form, Game, Outlook, Part, Player, Position};

use crate::naive::{Tree, assert_agrees, random_grid};

/// A position with its moves and nothing else, so that only the engine's arithmetic is trusted.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain<P>(P);

impl<P: Position> Position for Plain<P> {
    type Move = P::Move;

    fn moves(&self, player: Player) -> impl Iterator<Item = (P::Move, Self)> {
        self.0.moves(player).map(|(step, after)| (step, Plain(after)))
    }
}

/// A board of this size with some cells blocked.
fn board(rng: &mut Rng, rows: usize, columns: usize, empty: usize) -> String {
    let mut cells = vec!['#'; rows * columns];
    cells[..empty.min(rows * columns)].fill('.');
    rng.shuffle(&mut cells);
    cells.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("|")
}

fn any_board(rng: &mut Rng, empty: usize) -> String {
    let (rows, columns) =
        rng.choice([(5, 5), (4, 6), (6, 4), (3, 9), (9, 3), (2, 13), (6, 6), (13, 2)]).unwrap();
    board(rng, rows, columns, empty)
}

#[test]
fn small_boards_agree_with_their_moves() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let text = random_grid(&mut rng, 4, 5, "...#");
        assert_agrees(&text.parse::<Domineering>().unwrap());
        assert_agrees(&text.parse::<Cram>().unwrap());
    }
}

#[test]
fn pruning_and_splitting_keep_the_value_of_larger_boards() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let text = any_board(&mut rng, 18);
        let (domineering, cram) = (text.parse::<Domineering>().unwrap(), text.parse::<Cram>().unwrap());
        assert_eq!(domineering.value(), Plain(domineering).value(), "{text}");
        assert_eq!(cram.value(), Plain(cram).value(), "{text}");
    }
}

#[test]
fn thin_boards_keep_their_value_under_the_bounds_from_bridges() {
    /// Domineering that is split into components, and given no other help.
    #[derive(Clone, PartialEq, Eq, Hash)]
    struct Strip(Vec<u8>);

    impl Position for Strip {
        type Move = ();

        fn moves(&self, player: Player) -> impl Iterator<Item = ((), Strip)> {
            let dominoes: &[[u8; 2]] = if player == Player::Left { &[[3, 0]] } else { &[[1, 1], [2, 2]] };
            (0..self.0.len()).flat_map(move |at| {
                dominoes.iter().filter_map(move |domino| {
                    let mut after = self.0.clone();
                    for (offset, cells) in domino.iter().enumerate().filter(|(_, cells)| **cells != 0) {
                        *after.get_mut(at + offset).filter(|column| **column & cells == *cells)? ^= cells;
                    }
                    Some(((), Strip(after)))
                })
            })
        }

        fn split(self, mut part: impl FnMut(Part<Strip>)) {
            self.0.chunk_by(|a, b| a & b != 0).for_each(|columns| part(Part::Plus(Strip(columns.to_vec()))));
        }
    }

    let mut rng = Rng::with_seed(5);
    for _ in 0..4 {
        let mut columns = vec![3; 18];
        for _ in 0..4 {
            columns[rng.usize(..18)] = rng.u8(1..3);
        }
        let row = |bit: u8| {
            columns.iter().map(|column| if column & bit == 0 { '#' } else { '.' }).collect::<String>()
        };
        let board: Domineering = format!("{}|{}", row(1), row(2)).parse().unwrap();
        assert_eq!(board.value(), Strip(columns).value(), "{board}");
    }
}

#[test]
fn a_long_snake_has_one_value_in_every_width_of_word() {
    // Its bounding box needs one word, two words, and then more.
    for turns in [3, 4, 6] {
        let side = 2 * turns + 1;
        let is_on = |row: usize, column: usize| column == row || column == row + 1;
        let row =
            |row| (0..side).map(|column| if is_on(row, column) { '.' } else { '#' }).collect::<String>();
        let snake: Domineering = (0..side - 1).map(row).collect::<Vec<_>>().join("|").parse().unwrap();
        assert_eq!(snake.value(), Plain(snake.clone()).value(), "{snake}");
    }
}

#[test]
fn impartial_domineering_is_cram() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..40 {
        let text = any_board(&mut rng, 18);
        let impartial = Form::position(text.parse::<Domineering>().unwrap()).impartial();
        assert_eq!(impartial.value(), text.parse::<Cram>().unwrap().value(), "{text}");
    }
}

/// Left takes 1 or 4 and Right 2 or 3, with so many heaps to a position that values are dear.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heaps([u8; 4]);

impl Position for Heaps {
    type Move = u8;

    fn moves(&self, player: Player) -> impl Iterator<Item = (u8, Heaps)> {
        let steps = if player == Player::Left { [1, 4] } else { [2, 3] };
        (0..4).flat_map(move |heap| {
            steps.into_iter().filter_map(move |step| {
                let mut after = self.clone();
                after.0[heap] = self.0[heap].checked_sub(step)?;
                Some((step, after))
            })
        })
    }

    fn outlook(&self) -> Outlook {
        let counters: i32 = self.0.iter().map(|&heap| i32::from(heap)).sum();
        Outlook::guess(0).between(-counters / 2, counters)
    }
}

impl std::fmt::Display for Heaps {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

fn random_term(rng: &mut Rng) -> Form {
    let term = match rng.u8(..8) {
        0..4 => Form::position(any_board(rng, 22).parse::<Domineering>().unwrap()),
        4 => Form::position(any_board(rng, 20).parse::<Cram>().unwrap()),
        5 => Form::position(Nim::new([rng.u8(..5)])),
        6 => Form::position(Heaps([(); 4].map(|()| rng.u8(2..7)))),
        _ => Tree::random(rng, 3).to_form(),
    };
    if rng.bool() { term } else { -term }
}

#[test]
fn the_solver_agrees_with_the_canonical_form_on_mixed_sums() {
    let mut rng = Rng::with_seed(4);
    for round in 0..80 {
        let terms: Vec<Form> = (0..rng.usize(1..3)).map(|_| random_term(&mut rng)).collect();
        let nudge: Game =
            rng.choice(["0", "*", "^", "1/2", "-1", "+-1", "-1/4", "2"]).unwrap().parse().unwrap();
        let sum = terms.into_iter().sum::<Form>() + nudge.into();
        // The winner is asked first, while no table holds the value.
        let solve = || (sum.outcome(), Player::BOTH.map(|player| sum.winning_move(player)));
        let (outcome, moves) = Budget::new().threads(1 + round % 3).run(solve).unwrap();
        assert_eq!(outcome, sum.value().outcome(), "{sum}");
        for (player, step) in Player::BOTH.into_iter().zip(moves) {
            assert_eq!(step.is_some(), outcome.wins_first(player), "{sum}");
            assert!(
                step.is_none_or(|step| !step.after().value().outcome().wins_first(player.opponent())),
                "{sum}"
            );
        }
    }
}

#[test]
fn a_position_cancels_its_negative() {
    let board = Form::position(Domineering::new(9, 10).unwrap());
    let turned = Form::position(Domineering::new(10, 9).unwrap());
    assert_eq!((board + turned + Game::UP.into()).outcome(), upstar::Outcome::Left);
}

/// Its `Eq` takes no account of what it is worth, so a table is told two values for one key.
#[derive(Clone)]
struct Lax(i32);

impl PartialEq for Lax {
    fn eq(&self, _: &Lax) -> bool {
        true
    }
}

impl Eq for Lax {}

impl std::hash::Hash for Lax {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

impl Position for Lax {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Lax)> {
        (player == Player::Left && self.0 > 1000).then_some(((), Lax(self.0 - 1))).into_iter()
    }

    fn shortcut(&self) -> Option<Game> {
        (self.0 <= 1000).then(|| self.0.into())
    }
}

#[test]
fn a_lax_eq_cannot_forge_a_value() {
    Lax(1040).value();
    let remembered = Lax(0).value();
    assert!((1000..=1040).any(|found| remembered == Game::from(found)));
}

#[test]
fn a_huge_nimber_or_multiple_of_up_is_compared_and_not_added() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let game = Tree::random(&mut rng, 3).to_form();
        // Against a game of this height, all nimbers from *8 act alike, and so do all multiples from 12 ups.
        let star = Game::nimber(rng.u8(..2));
        for (near, far) in
            [(Game::nimber(8u8), Game::nimber(10u32.pow(9))), (12 * Game::UP, 1_000_000_000 * Game::UP)]
        {
            let [near, far] = [near, far].map(|leaf| Form::from(leaf + star) + game.clone());
            assert_eq!(far.outcome(), near.value().outcome(), "{far}");
        }
    }
}

#[test]
fn an_ordinal_sum_on_a_nim_heap_is_in_canonical_form() {
    let mut rng = Rng::with_seed(7);
    for round in 0..400 {
        let (base, branch) = (Form::from(Game::nimber(round % 4u32)), Tree::random(&mut rng, 3).to_form());
        let sum = base.ordinal_sum(branch);
        assert_eq!(sum.value(), Tree::of_form(&sum).to_form().value(), "{sum}");
    }
}

#[test]
fn a_long_sum_with_too_many_moves_keeps_a_winning_one() {
    let sum: Form = (1..=1200u32).map(|heap| Form::position(Nim::new([heap]))).sum();
    let ranking = upstar::explain::rank(&sum, Player::Left);
    assert!(ranking.cut_short && ranking.moves.len() < 100_000);
    assert_eq!(
        (ranking.moves[0].value, sum.winning_move(Player::Left).unwrap().after().value()),
        (Game::ZERO, Game::ZERO)
    );
}
