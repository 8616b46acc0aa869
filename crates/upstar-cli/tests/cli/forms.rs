//! One game, written in several ways, gives one answer to every question that sees its form.

use fastrand::Rng;
use upstar::{Form, Player};
use upstar_calc::answer::{self, Writing};
use upstar_calc::{Calculator, Value};

const ATOMS: [&str; 14] = [
    "Nim(2)",
    "Nim(1, 1)",
    "{-1|1}",
    "{1|-1}",
    "^",
    "1*",
    "MaundyCake(2, 2)",
    "Cutcake(2, 2)",
    "Domineering(2, 2)",
    "Hackenbush(\"lr;e\")",
    "(1 - 1)",
    "(*:1)",
    "CheckerStacks(\"(L)\", \"(R)\")",
    "CheckerStacks(\"LR(RL)\", \"L(RL)\")",
];

/// Ways to write n copies of `g`, less `h`. All have the same game tree.
fn spellings(g: &str, n: usize, h: &str) -> Vec<String> {
    let copies = vec![g; n].join(" + ");
    vec![
        format!("{copies} - {h}"),
        format!("{n} * {g} - {h}"),
        format!("-{h} + ({g}) * {n}"),
        format!("-({h} + -{n} * ({g}))"),
        format!("Sum([{g} for i from 1 to {n}]) + -1 * ({h})"),
        format!("({n} - 1) * ({g}) + 1 * ({g} - ({h}))"),
    ]
}

fn sorted(mut texts: Vec<String>) -> String {
    texts.sort();
    texts.dedup();
    texts.join("; ")
}

/// What is asked of a game, and then of the games after its moves. A refusal is an answer too.
fn answers(source: &str, depth: usize) -> Vec<Option<String>> {
    let ask =
        |question: &str| Calculator::new().evaluate(&question.replace('G', &format!("({source})"))).ok();
    let questions =
        ["G", "OutcomeClass(G)", "Impartial(G)", "G:1", "G:*", "{G|}:-1", "Impartial({G|0})", "1:G"];
    let mut found: Vec<_> = questions.iter().map(|question| ask(question).map(|it| it.to_string())).collect();
    let Some(Value::List(parts)) = ask("Decomposition(G)") else { panic!("{source} has no components") };
    found.push(Some(sorted(parts.iter().map(Value::to_string).filter(|part| part != "0").collect())));
    let game = ask("G").unwrap();
    for player in Player::BOTH {
        let after = |step: &answer::RankedMove| match depth {
            0 => format!("{} {}", step.value, step.wins),
            _ => format!("{:?}", answers(&step.position, depth - 1)),
        };
        let moves = answer::moves(&game, player, Writing::default()).ok();
        found.push(moves.map(|list| sorted(list.moves.iter().map(after).collect())));
        found.push(answer::winning_move(&game, player).ok().map(|step| step.is_some().to_string()));
        found.push(answer::can_move(&game, player).ok().map(|can| can.to_string()));
    }
    found.push(answer::explain_game(&game, None, Writing::default()).ok().map(|it| it.value));
    found
}

#[test]
fn every_spelling_gives_the_same_answers() {
    let mut rng = Rng::with_seed(1);
    for round in 0..40 {
        let [g, h] = [(); 2].map(|()| format!("({})", rng.choice(ATOMS).unwrap()));
        let spellings = spellings(&g, rng.usize(1..4), &h);
        let depth = usize::from(round % 8 == 0);
        let expected = answers(&spellings[0], depth);
        for spelling in &spellings {
            assert_eq!(answers(spelling, depth), expected, "{spelling}");
            let printed =
                answer::expression(&Calculator::new().evaluate(spelling).unwrap(), usize::MAX).unwrap();
            assert_eq!(answers(&printed, 0), answers(&spellings[0], 0), "{spelling} prints as {printed}");
        }
    }
}

#[test]
fn a_multiple_too_large_to_open_plays_as_its_copies() {
    for g in ["Nim(2)", "{-1|1}", "^", "{1|-1}", "-Nim(1, 3000)", "CheckerStacks(\"L(R)\")"] {
        let game = |source: &str| Calculator::new().evaluate(source).unwrap();
        let [multiple, copies] =
            [format!("-(101 * ({g}))"), format!("-Sum([{g} for i from 1 to 101])")].map(|it| game(&it));
        assert_eq!(
            [&multiple, &copies].map(|it| it.as_written().as_ref().map(Form::terms).unwrap().len()),
            [1, 101]
        );
        for player in Player::BOTH {
            let best = |game: &Value| {
                let moves = answer::moves(game, player, Writing { longest: 200, ..Writing::default() })
                    .unwrap()
                    .moves;
                (moves.iter().any(|step| step.wins), moves.first().map(|step| step.value.clone()))
            };
            assert_eq!(best(&multiple), best(&copies), "{g}");
            for step in answer::moves(&multiple, player, Writing::default()).unwrap().moves {
                assert_eq!(game(&step.position).to_string(), step.value, "{}", step.position);
                assert_eq!(answer::find_move(&multiple, player, &step.name).unwrap().position, step.position);
            }
        }
    }
}
