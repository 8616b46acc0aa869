//! Certificates: true claims get one, false ones do not, and no altered one proves a falsehood.

use fastrand::Rng;
use upstar::Budget;
use upstar_calc::ask::Context;
use upstar_calc::ask::prove::{Prove, Proved};
use upstar_calc::ask::verify::{Checked, Verify};
use upstar_calc::language::{Topic, builtins};
use upstar_calc::{Calculator, ErrorKind, Result};

const RELATIONS: [&str; 9] = ["==", "!=", "<", "<=", ">", ">=", "<>", "<|", "|>"];

fn prove(claim: &str) -> Result<Proved> {
    Budget::new()
        .run(|| Context::new(&mut Calculator::new()).ask(&Prove { claim: claim.into(), output: None }))?
}

fn verify(text: &str) -> Result<Checked> {
    Budget::new()
        .run(|| Context::new(&mut Calculator::new()).ask(&Verify { certificate: text.to_owned().into() }))?
}

fn eval(source: &str) -> String {
    Calculator::new().evaluate(source).unwrap().to_string()
}

fn word(rng: &mut Rng, letters: &str, rows: usize, columns: usize) -> String {
    let row =
        |_| String::from_iter((0..columns).map(|_| char::from(*rng.choice(letters.as_bytes()).unwrap())));
    Vec::from_iter((0..rows).map(row)).join("|")
}

fn game(rng: &mut Rng) -> String {
    match rng.u8(..10) {
        0 => format!("Domineering(\"{}\")", word(rng, "....#", 3, 3)),
        1 => format!("Clobber(\"{}\")", word(rng, "xxoo.", 2, 3)),
        2 => format!("ToadsAndFrogs(\"{}\")", word(rng, "tf.", 1, 7)),
        3 => format!(
            "Rewrite(\"left: x. -> .x; right turned: xo|.? -> o.|.?\", \"{}\")",
            word(rng, "xo..#", 2, 4)
        ),
        4 => format!("Nim({}, {})", rng.u8(..4), rng.u8(..4)),
        5 => format!("-Cutcake({}, {})", rng.u8(1..4), rng.u8(1..5)),
        6 => format!("{{{}|{}}}", game(rng), rng.choice(["", "0", "*", "-1"]).unwrap()),
        7 => format!("2 * ({})", game(rng)),
        _ => rng.choice(["0", "-3/4", "^", "v3*", "1*2", "+-1", "{2|1||0}", "Tiny(2)"]).unwrap().to_string(),
    }
}

#[test]
fn a_claim_has_a_proof_exactly_when_it_is_true() {
    let mut rng = Rng::with_seed(1);
    for relation in RELATIONS.repeat(12) {
        let claim = format!("({}) + ({}) {relation} {}", game(&mut rng), game(&mut rng), game(&mut rng));
        match prove(&claim) {
            Ok(proof) => assert_eq!([eval(&claim), eval(&proof.claim)], ["true"; 2], "{claim}"),
            Err(error) => {
                let truth = error.to_string().strip_prefix("the claim is false; in fact ").map(eval);
                assert_eq!((eval(&claim), truth), ("false".into(), Some("true".into())), "{claim}: {error}");
            }
        }
    }
}

fn examples() -> impl Iterator<Item = &'static str> {
    let is_short =
        |example: &&str| Calculator::new().evaluate(example).unwrap().to_form().is_ok_and(|it| it.is_short());
    builtins().filter(|it| it.0 == Topic::Rulesets).map(|it| it.1.example).filter(is_short)
}

#[test]
fn the_value_of_every_rulesets_example_is_proved() {
    for example in examples() {
        let proof = prove(&format!("{example} == {}", eval(example)))
            .unwrap_or_else(|error| panic!("{example}: {error}"));
        assert_eq!(
            verify(proof.certificate.as_ref().unwrap()).map(|verdict| (verdict.valid, verdict.steps)),
            Ok((true, proof.steps))
        );
    }
}

#[test]
fn a_graph_is_the_same_however_its_edges_come_to_be_written() {
    let mut rng = Rng::with_seed(4);
    let rulesets = [
        "Hackenbush",
        "ChildishHackenbush",
        "PartizanArcKayles",
        "ArcKayles",
        "NodeKayles",
        "Snort",
        "Col",
        "Geography",
    ];
    for (kind, ruleset) in rulesets.repeat(4).into_iter().enumerate().map(|(index, it)| (index % 8, it)) {
        let mut ends = Vec::from_iter([1, 2, 3, 4, 5, 4, 5].map(|top| [rng.u8(..top), top]));
        rng.shuffle(&mut ends);
        let edges = ends.into_iter().map(|mut ends| {
            rng.shuffle(&mut ends);
            let colour = if kind < 3 { rng.choice([" blue", " red"]).unwrap() } else { "" };
            format!("{}{}{}{colour}", ends[0], if kind == 7 { "->" } else { "-" }, ends[1])
        });
        let game = format!("{ruleset}(\"{}\")", Vec::from_iter(edges).join(", "));
        assert_eq!(prove(&format!("{game} == {}", eval(&game))).err(), None, "{game}");
    }
}

#[test]
fn the_plain_search_agrees_with_the_others() {
    let mut rng = Rng::with_seed(2);
    let sums = Vec::from_iter((0..30).map(|_| format!("({}) + ({})", game(&mut rng), game(&mut rng))));
    for game in examples().map(String::from).chain(sums) {
        let source = format!("[{game}, OutcomeClass({game})]");
        assert_eq!(Budget::new().plain(true).run(|| eval(&source)).unwrap(), eval(&source), "{game}");
    }
}

#[test]
fn every_step_is_needed() {
    let text = prove("Domineering(3, 4) + Nim(2) < -1/2").unwrap().certificate.unwrap();
    let steps = Vec::from_iter(text.lines().skip(1).filter(|line| !line.starts_with('g')));
    let cited =
        Vec::from_iter(steps.iter().flat_map(|step| step.split(" by ").nth(1).unwrap().split(' ').skip(1)));
    let uncited = (1..=steps.len()).filter(|number| !cited.contains(&number.to_string().as_str()));
    assert!(steps.len() > 20 && uncited.count() <= 2);
}

/// The same lines, with one of them spoiled.
fn altered(lines: &[&str], rng: &mut Rng) -> String {
    let mut lines = Vec::from_iter(lines.iter().map(|line| line.to_string()));
    let at = rng.usize(1..lines.len());
    let mut words = Vec::from_iter(lines[at].split(' ').map(String::from));
    let (place, other) = (rng.usize(1..words.len()), rng.usize(1..lines.len()));
    match rng.u8(..8) {
        0 => words.clear(),
        1 => words[place] = format!("g{}", rng.usize(1..8)),
        2 => words[place] = other.to_string(),
        3 => _ = words.remove(place),
        4 => words.push(words[0].trim_end_matches('.').to_owned()),
        5 => words.iter_mut().filter(|word| *word == ">=").for_each(|word| *word = "|>".into()),
        6 => words.iter_mut().filter(|word| *word == "|>").for_each(|word| *word = ">=".into()),
        _ => words.truncate(place),
    }
    lines[at] = words.join(" ");
    lines.truncate(if rng.u8(..8) == 0 { other } else { usize::MAX });
    lines.join("\n")
}

#[test]
fn no_altered_certificate_proves_a_false_claim() {
    let (mut rng, mut refused) = (Rng::with_seed(3), 0);
    for _ in 0..12 {
        let (left, right) = (game(&mut rng), game(&mut rng));
        let claim = |relation: &str| format!("({left}) + * {relation} {right}");
        let (truths, lies): (Vec<_>, Vec<_>) =
            RELATIONS.into_iter().partition(|it| eval(&claim(it)) == "true");
        let proof = prove(&claim(truths[0])).unwrap();
        for _ in 0..40 {
            let relation = rng.choice([&truths, &lies]).and_then(|it| rng.choice(it)).unwrap();
            let text = proof.certificate.as_ref().unwrap().replacen(
                &format!(" {} ", truths[0]),
                &format!(" {relation} "),
                1,
            );
            let lines = Vec::from_iter(text.lines());
            let verdict = verify(&if rng.bool() { altered(&lines, &mut rng) } else { text }).unwrap();
            assert!(!verdict.valid || truths.contains(relation), "{verdict:?}");
            refused += usize::from(!verdict.valid);
        }
    }
    assert!(refused > 240);
}

#[test]
fn each_unsound_step_is_named() {
    for (claim, steps, reason) in [
        ("0 |> 0", "1. 0 |> 0 by moves 1", "step 1: it uses step 1, which does not come before it"),
        ("0 |> 0", "1. 0 |> 0 by sum", "step 1: the steps that it cites do not add up to |> 0"),
        ("* >= 0", "1. 0 >= 0 by moves\n2. * >= 0 by moves 1", "step 2: it cites no answer"),
        (
            "* + * |> 0",
            "1. 0 >= 0 by sum\n2. * |> 0 by moves 1\n3. 2 * * |> 0 by sum 2 2",
            "step 3: the steps",
        ),
        ("-1 >= 0", "1. 1 >= 0 by moves\n2. -1 >= 0 by sum 1", "step 2: it is not the sum"),
        ("-1 |> 0", "1. 0 >= 0 by moves\n2. -1 |> 0 by moves 1", "step 2: no move of Left's"),
        ("1 == 0", "1. 1 >= 0 by moves", "after step 1 the claim is not yet proved"),
        ("1 > 0", "g1 := {g1|}", "game g1: it uses g1, which does not come before it"),
        ("1 > 0", "g1 := Nim(Birthday(Domineering(9, 9)))", "game g1: expected ' => '"),
        ("1 > 0", "g1 := Load(\"a.txt\")", "game g1: Load(\"a.txt\") is not a position"),
    ] {
        let verdict = verify(&format!("upstar proof 1: {claim}\n{steps}")).unwrap();
        assert!(!verdict.valid && verdict.reason.as_ref().unwrap().starts_with(reason), "{verdict:?}");
    }
}

#[test]
fn what_is_no_relation_between_short_games_is_refused() {
    for (claim, word) in [
        ("Domineering(2, 2)", "relation"),
        ("0 < 1 < 2", "one relation"),
        ("1/3 > 0", "dyadic"),
        ("CheckerStacks(\"L(RL)\") > 0", "dyadic"),
        ("* : 1 |> 0", "none of these"),
        ("10^30 > 0", "2^31"),
    ] {
        let error = prove(claim).err().unwrap().to_string();
        assert!(error.contains(word), "{claim}: {error}");
    }
}

#[test]
fn a_file_of_format_1_is_read_however_it_was_saved() {
    let text = include_str!("parsers/inputs/proof/format-1");
    assert!(verify(text).unwrap().valid);
    assert!(verify(&format!("\u{feff}{}\r\n", text.replace('\n', " \r\n"))).unwrap().valid);
    assert!(verify(&text.replacen("proof 1", "proof 2", 1)).unwrap_err().to_string().contains("format 2"));
    assert!(verify("").unwrap_err().to_string().contains("not a proof"));
    assert_eq!(verify(&" ".repeat(17 << 20)).unwrap_err().kind(), ErrorKind::Limit);
}
