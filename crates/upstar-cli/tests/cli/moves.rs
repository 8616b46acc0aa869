//! `moves`, `explain` and `play`.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use serde_json::Value as Json;
use upstar::{Form, Player};
use upstar_calc::Calculator;
use upstar_calc::ask::moves::{Moves, RankedMove};
use upstar_calc::ask::{explain::Explain, named::Named, reply::Reply};
use upstar_calc::language::{Topic, builtins};

use crate::{json, output, upstar};

/// Who wins, from the legal moves alone.
#[derive(Default)]
struct NaiveSearch(HashMap<(Form, Player), bool>);

impl NaiveSearch {
    fn wins(&mut self, game: &Form, player: Player) -> bool {
        if let Some(&wins) = self.0.get(&(game.clone(), player)) {
            return wins;
        }
        let wins = game.moves(player).any(|step| !self.wins(step.after(), player.opponent()));
        *self.0.entry((game.clone(), player)).or_insert(wins)
    }
}

fn random_move(rng: &mut Rng, game: &Form, player: Player) -> Option<Form> {
    rng.choice(game.moves(player).collect::<Vec<_>>()).map(|step| step.after().clone())
}

/// Whether few enough positions can follow it for the naive search.
fn is_small(game: &Form) -> bool {
    const MOST: usize = 60;
    let (mut seen, mut pending) = (HashSet::new(), vec![game.clone()]);
    while let Some(game) = pending.pop().filter(|_| seen.len() <= MOST) {
        let options = Player::BOTH.into_iter().flat_map(|player| game.moves(player));
        pending.extend(options.map(|step| step.after().clone()).filter(|after| seen.insert(after.clone())));
    }
    seen.len() <= MOST
}

/// A position of each ruleset, played on at random until it is small; alone, negated, or in a sum.
pub fn random_games(rng: &mut Rng) -> Vec<Form> {
    let mut games = Vec::new();
    for (_, ruleset) in builtins().filter(|entry| entry.0 == Topic::Rulesets) {
        let example = Calculator::new().evaluate(ruleset.example).unwrap().as_written().unwrap();
        if example.is_loopy() {
            continue;
        }
        for extra in ["", "", "-", "{1,*|-1/2}", "^*"] {
            let mut game = example.clone();
            while !is_small(&game) || rng.u8(..4) == 0 {
                let player = Player::BOTH[rng.usize(..2)];
                game = random_move(rng, &game, player).unwrap_or(game);
            }
            games.push(match extra {
                "" => game,
                "-" => -game,
                _ => game + Calculator::new().evaluate(extra).unwrap().to_form().unwrap(),
            });
        }
    }
    games
}

#[test]
fn every_ruleset_lists_its_legal_moves_best_first() {
    for game in random_games(&mut Rng::with_seed(1)) {
        let mut search = NaiveSearch::default();
        for player in Player::BOTH {
            let moves =
                crate::ask(Moves { expression: game.clone().into(), player: player.into() }).unwrap().moves;
            let mut legal: Vec<_> =
                game.moves(player).map(|step| (step.to_string(), step.after().to_string())).collect();
            let worth = |step: &RankedMove| player.view(step.step.after.value());
            for (index, step) in moves.iter().enumerate() {
                let context = format!("{} by {player} in {game}", step.step.name);
                let place = legal
                    .iter()
                    .position(|legal| (&legal.0, &legal.1) == (&step.step.name, &step.step.position));
                legal.remove(place.expect(&context));
                let after = Calculator::new().evaluate(&step.step.position).expect(&context);
                assert_eq!(after.to_string(), step.value, "{context}");
                assert_eq!(step.wins, !search.wins(&step.step.after, player.opponent()), "{context}");
                assert!(
                    moves[index..]
                        .iter()
                        .all(|later| !worth(later).gt(&worth(step)) && later.wins <= step.wins),
                    "{context}"
                );
                assert_eq!(step.dominated, moves.iter().any(|other| worth(other) > worth(step)), "{context}");
                let typed = crate::ask(Named {
                    listed: false,
                    expression: game.clone().into(),
                    player: player.into(),
                    name: step.step.name.clone(),
                })
                .expect(&context)
                .step;
                assert_eq!(typed.position, step.step.position, "{context}");
            }
            assert_eq!(legal, [], "{game}");
        }
        let explanation =
            crate::ask(Explain { expression: game.clone().into(), depth: Some(1), basic: false }).unwrap();
        assert_eq!(explanation.value, game.value().to_string());
        assert!(explanation.steps.iter().all(|step| step.rule != "known"), "{game}");
    }
}

#[test]
fn the_engine_wins_every_won_game() {
    let mut rng = Rng::with_seed(2);
    for start in random_games(&mut rng) {
        for first in Player::BOTH {
            let engine = if NaiveSearch::default().wins(&start, first) { first } else { first.opponent() };
            let (mut game, mut turn) = (start.clone(), first);
            let chosen = |game: &Form| {
                crate::ask(Reply { expression: game.clone().into(), player: engine.into() })
                    .unwrap()
                    .step
                    .map(|step| step.after)
            };
            while let Some(after) =
                if turn == engine { chosen(&game) } else { random_move(&mut rng, &game, turn) }
            {
                (game, turn) = (after, turn.opponent());
            }
            assert_ne!(turn, engine, "{start}, with {first} first");
        }
    }
}

fn winning_moves(game: &str) -> Vec<String> {
    let answer = json(&["moves", game, "--player", "left"]);
    let winning = answer["moves"].as_array().unwrap().iter().filter(|step| step["wins"] == true);
    winning.map(|step| step["move"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn shortcuts_hide_no_winning_move() {
    assert_eq!(winning_moves("Nim(3,5,7)"), ["heap 1: 3 -> 2", "heap 2: 5 -> 4", "heap 3: 7 -> 6"]);
    assert_eq!(winning_moves("Nim(10^18, 5)"), ["heap 1: 1000000000000000000 -> 5"]);
    assert_eq!(winning_moves("Impartial(Nim(10^18)) + *7"), ["game 1: heap 1: 1000000000000000000 -> 7"]);
    assert_eq!(winning_moves(r#"CheckerStacks("(L)") - 1000"#), ["game 1: stack 1: take checker 1001"]);
    assert!(output(&["moves", "Nim(10^18, 5)"]).contains("cut short"));
    assert!(output(&["moves", "Nim(2, 2)"]).contains("No move wins"));
}

#[test]
fn a_hot_sum_shows_its_temperatures() {
    let answer = json(&["moves", "{4|0} + Domineering(2,3) + *", "--player", "right"]);
    let temperatures: Vec<&Json> =
        answer["components"].as_array().unwrap().iter().map(|part| &part["temperature"]).collect();
    assert_eq!(temperatures, ["2", "5/4", "0"]);
}

#[test]
fn each_question_gets_the_rule_that_fits() {
    for (question, value, rule) in [
        ("Nim(1,2,6)", "*5", "xor"),
        ("{*0,*1,*3}", "*2", "mex"),
        ("{1/4|1/2}", "3/8", "simplicity"),
        ("{1|-1}", "+-1", "not-a-number"),
        (r#"CheckerStacks("LLRL")"#, "7/4", "sign-rule"),
        (r#"CheckerStacks("L(RL)")"#, "2/3", "sign-rule"),
        ("Domineering(3,3)", "+-1", "domination"),
        ("{^|^}", "^^*", "reversal"),
        ("Cutcake(2,4) + *", "1*", "sum"),
        (r#"Hackenbush("0-1 green, 1-2 green, 2-0 green")"#, "*", "fusion"),
        ("^ > *", "false", "comparison"),
        ("Temperature({3|2||-1})", "7/4", "scaffold"),
        ("AtomicWeight({0|*2})", "1", "far-star"),
    ] {
        let answer = json(&["explain", question]);
        assert_eq!(answer["value"], json(&["eval", question])["text"]);
        assert_eq!(answer["value"], value, "{question}");
        assert!(answer["steps"].as_array().unwrap().iter().any(|step| step["rule"] == rule), "{answer}");
    }
}

#[test]
fn an_explanation_fits_a_screen_until_it_is_opened() {
    let lines = |depth: &[&str]| output(&[&["explain", "Domineering(3,5)"], depth].concat()).lines().count();
    assert!(lines(&[]) <= 36);
    assert!(lines(&["--depth", "0"]) < lines(&["--depth", "1"]));
    assert!(lines(&["--depth", "1"]) < lines(&["--depth", "2"]));
}

#[test]
fn names_stay_text_in_every_markup() {
    let game = r#"Hackenbush("0-top_ж blue, top_ж-b_2 green") + {*|^<2>}"#;
    let page = crate::ask(Explain { expression: game.into(), depth: Some(1), basic: false }).unwrap().page;
    assert!(page.latex().is_ascii() && page.latex().contains(r"b\_2"));
    assert!(page.html().contains("^&lt;2&gt;") && !page.html().contains("<2>"));
    assert!(page.markdown().contains(r"| `{*\|^<2>}` |"));
}

#[test]
fn play_explains_a_bad_move_and_takes_one_back() {
    let script = "a1-b1\nz9\nundo\nhint\nplace a1-a2\nundo\nb2 b1\nb3 b4\nswap\nswap\nswap\nswap\n";
    let run = upstar(&["play", "Domineering(4,4)"], script);
    assert_eq!(run.status, 0);
    let mut rest = run.out.as_str();
    for said in [
        "is a move for Right",
        "not a legal move",
        "no move to take back",
        "You can win by placing a domino on",
        "Right places a domino on",
        "Taken back",
        "You place a domino on b1-b2",
        "has no move",
    ] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("no {said:?} in {}", run.out)).1;
    }
}

#[test]
fn the_engine_can_start_or_play_both_sides() {
    let run = upstar(
        &["play", "Nim(1,2,6)", "--player", "right", "--first", "left", "--json"],
        &"swap\n".repeat(9),
    );
    let events: Vec<Json> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(events.iter().find(|event| event["event"] == "move").unwrap()["move"], "heap 3: 6 -> 3");
    assert_eq!(events.last().unwrap()["winner"], "left");
}
