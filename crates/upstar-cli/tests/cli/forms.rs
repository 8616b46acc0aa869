//! One game, written in several ways, gives one answer to every question that sees its form.

use fastrand::Rng;
use upstar::Form;
use upstar_calc::ask::moves::{Moves, RankedMove};
use upstar_calc::ask::{Side, Subject, explain::Explain, named::Named, turn::Turn, winner::Winner};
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
    let game = || Subject::from(source);
    for player in [Side::Left, Side::Right] {
        let after = |step: &RankedMove| match depth {
            0 => format!("{} {}", step.value, step.wins),
            _ => format!("{:?}", answers(&step.step.position, depth - 1)),
        };
        let moves = crate::ask(Moves { expression: game(), player }).ok();
        found.push(moves.map(|list| sorted(list.moves.iter().map(after).collect())));
        found.push(
            crate::ask(Winner { expression: game(), player: Some(player) })
                .ok()
                .map(|it| it.to_string().contains("wins").to_string()),
        );
        found.push(
            crate::ask(Turn { expression: game(), player }).ok().map(|it| it.winner.is_none().to_string()),
        );
    }
    found.push(
        crate::ask(Explain { expression: Subject::Value(ask("G").unwrap()), depth: None, basic: false })
            .ok()
            .map(|it| it.value),
    );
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
            let printed = Calculator::new().evaluate(spelling).unwrap().expression(usize::MAX);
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
        for player in [Side::Left, Side::Right] {
            let moves = |game: &Value| {
                crate::ask(Moves { expression: Subject::Value(game.clone()), player }).unwrap().moves
            };
            let best = |game: &Value| {
                let moves = moves(game);
                (moves.iter().any(|step| step.wins), moves.first().map(|step| step.value.clone()))
            };
            assert_eq!(best(&multiple), best(&copies), "{g}");
            for step in moves(&multiple) {
                assert_eq!(game(&step.step.position).to_string(), step.value, "{}", step.step.position);
                assert_eq!(
                    crate::ask(Named {
                        listed: false,
                        expression: Subject::Value(multiple.clone()),
                        player,
                        name: step.step.name
                    })
                    .unwrap()
                    .step
                    .position,
                    step.step.position
                );
            }
        }
    }
}
