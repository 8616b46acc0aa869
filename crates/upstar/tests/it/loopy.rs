//! Loopy games, checked against a naive model: digraphs, their whole sums, and who wins found by plain iteration.

use std::collections::HashMap;
use std::fmt;

use fastrand::Rng;
use upstar::internal::{BraceOption, LoopyBraces};
use upstar::loopy::{LoopyGame, LoopyOutcome, Smith, Verdict};
use upstar::number::Rational;
use upstar::rules::{BackslidingToadsAndFrogs, Digraph, FoxAndGeese, Nim};
use upstar::{Budget, ByPlayer, Form, Game, Player, Position};

use crate::naive::counted;

/// Left's and Right's options in each position. Play starts from the first.
#[derive(Clone, Debug)]
struct Model(Vec<[Vec<usize>; 2]>);

impl Model {
    fn random(rng: &mut Rng, most: usize) -> Model {
        let (count, density) = (rng.usize(1..=most), rng.f64() * 0.35 + 0.1);
        // Arrows that lead back are rarer, or nearly all would be dud.
        let back = rng.f64();
        let mut list = |from: usize| {
            (0..count)
                .filter(|&to| rng.f64() < if to > from { density + 0.1 } else { density * back })
                .collect()
        };
        Model((0..count).map(|from| [list(from), list(from)]).collect())
    }

    fn unfold<P: Clone + Eq + std::hash::Hash>(root: P, options: impl Fn(&P, Player) -> Vec<P>) -> Model {
        let (mut positions, mut numbers, mut lists) =
            (vec![root.clone()], HashMap::from([(root, 0)]), Vec::new());
        while let Some(position) = positions.get(lists.len()).cloned() {
            lists.push(Player::BOTH.map(|player| {
                let mut number = |option: P| {
                    *numbers.entry(option.clone()).or_insert_with(|| {
                        positions.push(option);
                        positions.len() - 1
                    })
                };
                options(&position, player).into_iter().map(&mut number).collect()
            }));
        }
        Model(lists)
    }

    fn of(form: &Form) -> Model {
        Model::unfold(form.clone(), |form, player| form.moves(player).map(|it| it.after().clone()).collect())
    }

    fn form(&self) -> Form {
        let lists =
            self.0.iter().enumerate().flat_map(|(from, it)| [(from, &it[0], "L"), (from, &it[1], "R")]);
        let arrows =
            lists.flat_map(|(from, list, who)| list.iter().map(move |to| format!(", {from}->{to} {who}")));
        let text = format!("0{}", String::from_iter(arrows));
        text.parse::<Digraph>().unwrap().starting_at("0").unwrap().into()
    }

    fn plus(&self, other: &Model) -> Model {
        Model::unfold((0, 0), |&(a, b), player| {
            let first = self.0[a][player as usize].iter().map(|&a| (a, b));
            first.chain(other.0[b][player as usize].iter().map(|&b| (a, b))).collect()
        })
    }

    fn negative(&self) -> Model {
        Model(self.0.iter().map(|[left, right]| [right.clone(), left.clone()]).collect())
    }

    fn outcome(&self) -> LoopyOutcome {
        let mut results = vec![[Verdict::Draw; 2]; self.0.len()];
        loop {
            let best =
                |list: &[usize], other: usize| list.iter().map(|&it| results[it][other].reversed()).max();
            let each =
                |lists: &[Vec<usize>; 2]| [0, 1].map(|it| best(&lists[it], 1 - it).unwrap_or(Verdict::Loss));
            let next = Vec::from_iter(self.0.iter().map(each));
            if next == results {
                return LoopyOutcome::new(|player| results[0][player as usize]);
            }
            results = next;
        }
    }

    /// Whether Left survives self - other moving second, both when draws go to her and when they do not.
    fn is_at_least(&self, other: &Model) -> bool {
        let pairs = || (0..self.0.len()).flat_map(|g| (0..other.0.len()).map(move |h| (g, h)));
        let place = |(g, h): (usize, usize), mover: usize| 2 * (g * other.0.len() + h) + mover;
        [true, false].into_iter().all(|is_onside| {
            let mut alive = vec![true; 2 * pairs().count()];
            loop {
                // She must keep moving, or being moved, in the term in which endless play is hers.
                let mut reached = vec![false; alive.len()];
                loop {
                    let holds = |(g, h): (usize, usize), mover: usize| {
                        let [ours, theirs] = if is_onside { [&alive, &reached] } else { [&reached, &alive] };
                        let first = self.0[g][mover].iter().map(|&g| ours[place((g, h), 1 - mover)]);
                        let mut all = first
                            .chain(other.0[h][1 - mover].iter().map(|&h| theirs[place((g, h), 1 - mover)]));
                        if mover == 0 { all.any(|it| it) } else { all.all(|it| it) }
                    };
                    let next = Vec::from_iter(pairs().flat_map(|pair| [holds(pair, 0), holds(pair, 1)]));
                    if std::mem::replace(&mut reached, next) == reached {
                        break;
                    }
                }
                if std::mem::replace(&mut alive, reached) == alive {
                    return alive[1];
                }
            }
        })
    }

    fn equals(&self, other: &Model) -> bool {
        self.is_at_least(other) && other.is_at_least(self)
    }
}

fn is_stopper_sided(value: LoopyGame) -> bool {
    Player::BOTH.iter().all(|&player| value.side(player).is_some())
}

#[test]
fn a_value_plays_as_its_digraph_in_every_sum() {
    let (mut rng, mut outcomes, mut cycles) = (Rng::with_seed(1), HashMap::new(), 0);
    for _ in 0..1500 {
        let (game, other) = (Model::random(&mut rng, 8), Model::random(&mut rng, 4));
        let (form, value) = (game.form(), game.form().loopy_value());
        assert_eq!((form.loopy_outcome(), value.outcome()), (game.outcome(), game.outcome()), "{form}");
        *outcomes.entry(game.outcome()).or_insert(0) += 1;
        let (sum, wanted) = (form.clone() + other.form(), game.plus(&other).outcome());
        assert_eq!((sum.loopy_outcome(), sum.loopy_value().outcome()), (wanted, wanted), "{sum}");
        if is_stopper_sided(value) {
            let simplest = Model::of(&value.into());
            assert!(simplest.equals(&game), "{form} is not {value}");
            assert_eq!(simplest.plus(&other).outcome(), wanted, "{sum}");
            cycles += usize::from(value.is_stopper() && value.to_game().is_none());
        }
    }
    assert!(outcomes.len() == 9 && cycles > 200, "{outcomes:?} {cycles}");
}

#[test]
fn the_order_is_that_of_the_definition_and_equal_values_print_alike() {
    let mut rng = Rng::with_seed(2);
    let games = Vec::from_iter((0..110).map(|_| Model::random(&mut rng, 6)));
    let values = Vec::from_iter(games.iter().map(|game| game.form().loopy_value()));
    for (g, x) in games.iter().zip(&values) {
        for (h, y) in games.iter().zip(&values) {
            assert_eq!(x >= y, g.is_at_least(h), "{} >= {}", g.form(), h.form());
            assert_eq!(x >= y && y >= x, x.to_string() == y.to_string(), "{x} and {y}");
        }
    }
}

#[test]
fn a_sum_or_a_negative_has_the_one_value_of_its_whole_graph() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..600 {
        let (g, h) = (Model::random(&mut rng, 6), Model::random(&mut rng, 6));
        let (x, y) = (g.form().loopy_value(), h.form().loopy_value());
        assert_eq!(g.plus(&h).form().loopy_value(), x + y, "{} + {}", g.form(), h.form());
        assert_eq!(g.negative().form().loopy_value(), -x, "{}", g.form());
    }
}

/// Cycles through all-small games, which are the stoppers with cycles longer than passes.
#[test]
fn a_cycle_that_is_unrolled_has_the_same_value() {
    let (mut rng, mut long, mut wild) = (Rng::with_seed(4), 0, 0);
    // 0, *, ^, 1, 1* and v follow the positions of the cycle.
    let exits = Model(vec![
        [vec![], vec![]],
        [vec![0], vec![0]],
        [vec![0], vec![1]],
        [vec![0], vec![]],
        [vec![3], vec![3]],
        [vec![1], vec![0]],
    ]);
    let known: [(&[u8], &[&[usize]]); 2] =
        [(b"LRRL", &[&[4], &[2], &[2], &[0]]), (b"LRLR", &[&[1], &[4], &[0], &[3]])];
    for round in 0..4000 {
        let length = if round % 2 == 0 { 4 } else { rng.usize(2..7) };
        let mut ring = Vec::from_iter((0..length).map(|at| {
            let mut lists =
                [0, 1].map(|_| Vec::from_iter((0..rng.usize(..2)).map(|_| length + rng.usize(..6))));
            let (movers, others) = known[round / 2 % 2];
            let mover = if round % 2 == 0 { usize::from(movers[at] == b'R') } else { rng.usize(..2) };
            if lists[1 - mover].is_empty() {
                lists[1 - mover].extend(others[at % 4].iter().map(|exit| length + exit));
            }
            lists[mover].push((at + 1) % length);
            lists
        }));
        ring.extend(
            exits.0.iter().map(|lists| lists.clone().map(|it| it.iter().map(|to| to + length).collect())),
        );
        let (game, laps) = (Model(ring), rng.usize(2..4));
        let unrolled = Model::unfold((0, 0), |&(at, lap), player| {
            game.0[at][player as usize].iter().map(|&to| (to, (lap + usize::from(to == 0)) % laps)).collect()
        });
        let value = game.form().loopy_value();
        assert_eq!(unrolled.form().loopy_value().to_string(), value.to_string(), "{}", game.form());
        assert!(!is_stopper_sided(value) || Model::of(&value.into()).equals(&game), "{}", game.form());
        long += usize::from(value.is_stopper() && !value.is_plumtree());
        if !is_stopper_sided(value) {
            wild += 1;
            let other = Model::random(&mut rng, 4);
            let sum = value + other.form().loopy_value();
            assert_eq!(
                (sum, sum.outcome()),
                (game.plus(&other).form().loopy_value(), game.plus(&other).outcome())
            );
            assert_eq!(sum >= value, game.plus(&other).is_at_least(&game), "{}", game.form());
        }
    }
    assert!(long > 0 && wild > 0, "{long} {wild}");
}

#[test]
fn following_the_first_move_ends_a_won_game() {
    let (mut rng, mut won) = (Rng::with_seed(5), 0);
    // Beside a heap with many moves the sum is solved by values, and not as one graph.
    let heaps = Form::position(Nim::new([30u8])) + Form::position(Nim::new([30u8, 1, 1]));
    for round in 0..300 {
        let terms = Model::random(&mut rng, 6).form() - Model::random(&mut rng, 5).form();
        let mut game = if round % 10 == 0 { terms + heaps.clone() } else { terms };
        let (player, mut seen) = (Player::BOTH[round / 10 % 2], Vec::new());
        for choice in game.loopy_moves(player, true).unwrap() {
            let after = choice.step.after();
            assert_eq!(
                choice.verdict.reversed(),
                after.loopy_value().outcome().first(player.opponent()),
                "{after}"
            );
        }
        while game.loopy_outcome().first(player) == Verdict::Win {
            assert!(!seen.contains(&game.terms()), "{game} has come round again");
            seen.push(game.terms());
            let best = game.loopy_moves(player, false).unwrap().remove(0);
            assert_eq!(best.verdict, Verdict::Win);
            let replies = best.step.after().loopy_moves(player.opponent(), false).unwrap();
            let Some(reply) = replies.first() else {
                won += 1;
                break;
            };
            assert_eq!(reply.verdict, Verdict::Loss);
            game = reply.step.after().clone();
        }
    }
    assert!(won > 50, "{won}");
}

#[test]
fn smiths_value_says_who_wins_beside_each_nimber() {
    let (mut rng, mut tagged) = (Rng::with_seed(6), 0);
    for _ in 0..400 {
        let game = Model(Model::random(&mut rng, 8).0.into_iter().map(|[it, _]| [it.clone(), it]).collect());
        let value = game.form().smith_value().unwrap();
        tagged += usize::from(matches!(&value, Smith::Infinite(tags) if !tags.is_empty()));
        for n in 0..8u8 {
            let wanted = match &value {
                Smith::Finite(value) => (*value != n.into()).into(),
                Smith::Infinite(tags) if tags.contains(&n.into()) => Verdict::Win,
                Smith::Infinite(_) => Verdict::Draw,
            };
            let sum = game.plus(&Model::of(&Game::nimber(n).into()));
            assert_eq!(sum.outcome().first(Player::Left), wanted, "{} + *{n} is {value}", game.form());
        }
    }
    assert!(tagged > 30, "{tagged}");
}

#[test]
fn a_plumtree_has_the_thermograph_that_capped_passes_tend_to() {
    fn capped(game: LoopyGame, passes: usize, known: &mut HashMap<LoopyGame, Game>) -> Game {
        if let Some(game) = game.to_game().or(known.get(&game).copied()) {
            return game;
        }
        let options = Player::BOTH.map(|player| game.options(player).unwrap());
        let others = options.clone().map(|list| {
            Vec::from_iter(list.into_iter().filter(|&it| it != game).map(|it| capped(it, passes, known)))
        });
        let with = |before: Option<Game>| {
            let side =
                |it: usize| others[it].iter().copied().chain(before.filter(|_| options[it].contains(&game)));
            Game::new(side(0), side(1))
        };
        *known.entry(game).or_insert((0..passes).fold(with(None), |before, _| with(Some(before))))
    }
    let (mut rng, mut hot, mut unbounded) = (Rng::with_seed(7), 0, 0);
    for _ in 0..1500 {
        let mut game = Model::random(&mut rng, 9);
        for (from, lists) in game.0.iter_mut().enumerate() {
            lists.iter_mut().for_each(|list| list.retain(|&to| to > from));
            lists[rng.usize(..2)].extend((rng.u8(..3) == 0).then_some(from));
        }
        let value = game.form().loopy_value();
        let [few, many] = [30, 60].map(|passes| capped(value, passes, &mut HashMap::new()));
        let is_near = |a: upstar::number::Dyadic, b: upstar::number::Dyadic| (a - b).to_f64().abs() < 1e-4;
        let heat = |game: Game| game.temperature().max(0.into());
        let Ok(thermograph) = value.thermograph() else {
            unbounded += 1;
            assert!(!is_near(few.mean(), many.mean()) || !is_near(heat(few), heat(many)), "{value}");
            continue;
        };
        hot += usize::from(value.to_game().is_none() && thermograph.temperature() > 0.into());
        assert!(is_near(thermograph.temperature(), heat(many)), "{value}");
        for (player, t) in Player::BOTH.into_iter().flat_map(|player| [0, 1, 9].map(|t| (player, t.into()))) {
            assert!(
                is_near(thermograph.wall(player).at(&t), many.thermograph().wall(player).at(&t)),
                "{value}"
            );
        }
    }
    assert!(hot > 10 && unbounded > 10, "{hot} {unbounded}");
}

#[test]
fn the_rulesets_play_as_their_rules_say() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..60 {
        let strip = Vec::from_iter((0..rng.usize(..7)).map(|_| b"tf..#tf"[rng.usize(..7)]));
        let model = Model::unfold(strip.clone(), |cells, player| {
            let (own, enemy, ahead) = if player == Player::Left { (b't', b'f', 1) } else { (b'f', b't', -1) };
            let at = |cell: isize| cells.get(cell as usize).copied();
            let steps = (0..cells.len() as isize)
                .flat_map(|from| [ahead, -ahead, 2 * ahead].map(|it| (from, from + it)));
            let is_legal = |&(from, to): &(isize, isize)| {
                (at(from), at(to)) == (Some(own), Some(b'.'))
                    && (from.abs_diff(to) == 1 || at(from + ahead) == Some(enemy))
            };
            let made = |(from, to): (isize, isize)| {
                let mut after = cells.clone();
                after.swap(from as usize, to as usize);
                after
            };
            steps.filter(is_legal).map(made).collect()
        });
        let form = Form::from(str::from_utf8(&strip).unwrap().parse::<BackslidingToadsAndFrogs>().unwrap());
        assert_eq!(form.loopy_value(), model.form().loopy_value(), "{form}");
        assert!(Model::of(&form).equals(&model), "{form}");
    }
    for round in 0..40 {
        let mut squares = Vec::from_iter((1..=3).flat_map(|row| (1..=8).map(move |it| (row, it))));
        squares.retain(|(row, column)| (row + column) % 2 == 0);
        rng.shuffle(&mut squares);
        squares.truncate(rng.usize(1..6));
        squares.sort_unstable();
        // Two rows above the geese are room enough for a free fox.
        let model = Model::unfold(squares.clone(), |pieces: &Vec<(usize, usize)>, player| {
            let (movers, ups) = if player == Player::Left { (1..pieces.len(), 1) } else { (0..1, 2) };
            let mut options = Vec::new();
            for (piece, way) in movers.flat_map(|piece| (0..2 * ups).map(move |way| (piece, way))) {
                let mut after = pieces.clone();
                for _ in 0..if piece == 0 { 1 + round % 2 } else { 1 } {
                    after[piece] = (after[piece].0 + way / 2 * 2 - 1, after[piece].1 + way % 2 * 2 - 1);
                    if !(1..=5).contains(&after[piece].0)
                        || !(1..=8).contains(&after[piece].1)
                        || pieces.contains(&after[piece])
                    {
                        break;
                    }
                    options.push(after.clone());
                }
            }
            options.iter_mut().for_each(|after| after[1..].sort_unstable());
            options
        });
        let position = FoxAndGeese::new(&squares[1..], squares[0]).unwrap();
        let form = Form::from(if round % 2 == 1 { position.ceylonese() } else { position });
        assert_eq!(form.loopy_value(), model.form().loopy_value(), "{form}");
        assert_eq!(form.loopy_outcome(), Model::of(&form).outcome(), "{form}");
    }
}

/// Left turns it one way, and Right turns it back or, from 0, stops it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Dial(Option<u64>, u64);

impl Position for Dial {
    type Move = &'static str;

    fn moves(&self, player: Player) -> impl Iterator<Item = (&'static str, Dial)> {
        let turned =
            |at: u64| if player == Player::Left { Some((at + 1) % self.1) } else { at.checked_sub(1) };
        self.0.map(|at| ("turn", Dial(turned(at), self.1))).into_iter()
    }

    fn is_loopy(&self) -> bool {
        true
    }
}

impl fmt::Display for Dial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dial({:?})", self.0)
    }
}

#[test]
fn a_ruleset_that_says_so_may_loop() {
    let form = Form::position(Dial(Some(0), 3));
    assert!(Model::of(&form.loopy_value().into()).equals(&Model::of(&form)));
    // A long cycle takes no recursion, and one that never closes meets its limit.
    assert_eq!(Form::position(Dial(Some(0), 200_000)).loopy_outcome().to_string(), "NCheck");
    let endless =
        Budget::new().watch(|_| false).run(|| Form::position(Dial(Some(0), u64::MAX)).loopy_value());
    assert!(endless.is_err());
    assert!(Budget::new().run(|| Dial(Some(0), 3).value()).is_err());
}

#[test]
fn what_has_no_answer_is_refused_by_an_error() {
    let third = Form::number(Rational::from_parts(1.into(), 3u8.into()));
    let (on, one) = (Form::from(LoopyGame::ON), Form::from(Game::from(1)));
    // It equals 0, and has infinitely many moves.
    let zero = third.clone() - third.clone();
    assert_eq!(zero.short_value(), Ok(Game::ZERO));
    assert!(third.short_value().is_err() && third.check_playable().is_err());

    let (beside, behind) = (on.clone() + zero.clone(), Form::new([zero.clone()], [on.clone()]));
    assert!(beside.check_loopy().is_ok() && behind.check_loopy().is_ok());
    for form in
        [on.clone() + third, beside.clone().ordinal_sum(one), beside.impartial(), behind.clone().impartial()]
    {
        assert!(form.check_loopy().is_err(), "{form}");
        assert!(Budget::new().run(|| form.loopy_value()).is_err(), "{form}");
    }

    // An ordinal sum has a value whatever the moves of its branch, and can be played until those are refused.
    let (now, later) = (on.clone().ordinal_sum(zero), on.ordinal_sum(behind));
    assert!(now.check_loopy().is_ok() && now.loopy_moves(Player::Left, true).is_err());
    assert_eq!(later.loopy_moves(Player::Left, true).unwrap().len(), 2);
}

fn leaf(ups: i64, nimber: u64) -> Game {
    Game::UP.times(ups) + Game::nimber(nimber)
}

/// A stopper that is not short, whose exits are leaves with up to so many ups and so large a nimber.
fn random_stopper(rng: &mut Rng, ups: i64, nimber: u64) -> LoopyGame {
    loop {
        let count = rng.usize(1..4);
        let positions = (0..count).map(|_| {
            ByPlayer::from_fn(|_| {
                Vec::from_iter((0..rng.usize(1..3)).map(|_| match rng.u8(..6) {
                    0 | 1 => BraceOption::Inner(rng.usize(..count)),
                    2 => BraceOption::Out(Game::ZERO.into()),
                    3 => BraceOption::Out(leaf(0, rng.u64(..=nimber)).into()),
                    _ => BraceOption::Out(leaf(rng.i64(-ups..=ups), rng.u64(..2)).into()),
                }))
            })
        });
        let value = LoopyBraces { positions: positions.collect() }.at(0).loopy_value();
        if value.is_stopper() && value.to_game().is_none() && value.near().is_some() {
            return value;
        }
    }
}

#[test]
fn a_large_leaf_compares_with_a_stopper_as_the_definition_says() {
    let (mut rng, mut relations) = (Rng::with_seed(20), HashMap::new());
    for round in 0..300 {
        let most = [2, 40][round % 2];
        let stopper = random_stopper(&mut rng, most, most as u64);
        let large = match rng.u8(..3) {
            0 => leaf(0, rng.u64(25..50)),
            1 => leaf(rng.i64(25..70) * [1, -1][rng.usize(..2)], rng.u64(..3)),
            _ => leaf(rng.i64(-2..3), rng.u64(25..50)),
        };
        let [g, h] = [stopper, large.into()].map(|it| Model::of(&it.into()));
        let found = (stopper >= large.into(), stopper <= large.into());
        assert_eq!(found, (g.is_at_least(&h), h.is_at_least(&g)), "{stopper} and {large}");
        *relations.entry(found).or_insert(0) += 1;
    }
    assert!(relations.len() == 3 && relations.values().all(|&count| count > 20), "{relations:?}");
}

#[test]
fn the_sum_of_a_large_leaf_and_a_stopper_is_that_of_the_whole_graph() {
    let mut rng = Rng::with_seed(21);
    for round in 0..30 {
        let stopper = random_stopper(&mut rng, 2, 3);
        let large = match round % 6 {
            0 => leaf(rng.i64(-1..2), rng.u64(100..140)),
            _ => leaf(rng.i64(1000..2000) * [1, -1][rng.usize(..2)], rng.u64(..4)),
        };
        let (sum, form) = (stopper + large.into(), Form::from(stopper) + large.into());
        assert!(sum == counted(true, || form.loopy_value()).0, "{stopper} + {large}");
    }
}

#[test]
fn a_stopper_with_large_nimbers_adds_as_its_whole_graph_does() {
    let mut rng = Rng::with_seed(23);
    for _ in 0..100 {
        let (stopper, small) = (random_stopper(&mut rng, 1, 40), leaf(rng.i64(-1..2), rng.u64(1..4)));
        let (sum, form) = (stopper + small.into(), Form::from(stopper) + small.into());
        assert!(sum == counted(true, || form.loopy_value()).0, "{stopper} + {small}");
    }
}

#[test]
fn huge_leaves_cost_no_more_than_small_ones() {
    let (over, upon, zero) = (LoopyGame::over(), LoopyGame::upon(), LoopyGame::from(Game::ZERO));
    for size in [400, 4000, 1_000_000, 10_000_000, 1 << 60] {
        let ((), steps) = counted(false, || {
            let [ups, star, both] =
                [leaf(size, 0), leaf(0, size as u64), leaf(size, size as u64)].map(LoopyGame::from);
            for large in [ups, star, both, -ups] {
                assert!(-over < large && large < over && large < LoopyGame::ON);
                assert!(over + large == over && large - over == -over);
            }
            assert!(upon < ups && -upon < ups && upon > star && upon + star > zero && star - upon < zero);
            assert!(upon + ups > ups && upon + ups < leaf(size + 3, 0).into() && upon + both > both);
            assert_eq!((upon + star).to_string(), format!("^[on]*{size}"));
            assert!(upon + star + Game::nimber(3u8).into() == upon + leaf(0, size as u64 ^ 3).into());
            let options = (upon + ups).options(Player::Right).unwrap();
            assert_eq!(options, [leaf(size, 1).into()]);
        });
        assert!(steps < 500_000, "{size} takes {steps} steps");
    }
}

#[test]
fn a_plain_search_of_the_whole_graph_agrees_with_the_sum_of_values() {
    let mut rng = Rng::with_seed(22);
    for _ in 0..200 {
        let [g, h] = [5, 4].map(|most| Model::random(&mut rng, most).form());
        let game = g - h.times(rng.u8(1..3)) + Form::position(Nim::new([rng.u8(..3)]));
        let answers = || {
            let moves = game.loopy_moves(Player::Left, true).unwrap().into_iter();
            let moves = Vec::from_iter(moves.map(|it| (it.step.to_string(), it.verdict, it.length)));
            (game.loopy_outcome(), game.loopy_value(), game.smith_value(), moves)
        };
        assert_eq!(counted(true, answers).0, answers(), "{game}");
    }
}

#[test]
fn a_plain_search_uses_no_theory_and_refuses_what_has_no_graph() {
    let game = Form::from(LoopyGame::over()) + Form::position(Nim::new([60u8, 60]));
    let [(quick, few), (plain, many)] =
        [false, true].map(|is_plain| counted(is_plain, || game.loopy_outcome()));
    assert_eq!(quick, plain);
    assert!(few < 1000 && many > 60 * 60 * 60 / 2, "{few} {many}");
    let thirds: Form =
        [1, 2].map(|it| Form::number(Rational::from(it) / Rational::from(3))).into_iter().sum();
    let endless = Form::from(LoopyGame::over()) + thirds;
    assert!(endless.check_loopy().is_ok() && counted(true, || endless.check_loopy()).0.is_err());
}
