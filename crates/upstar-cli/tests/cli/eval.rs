//! `upstar eval`: its streams, its files, its diagnostics and its limits.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::cases::answers;
use crate::docs::with_samples;
use crate::{json, output, upstar};

/// A running `upstar eval` that has answered one statement, and so is ready for signals.
fn conversation() -> (Child, BufReader<ChildStdout>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upstar"));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut out = BufReader::new(child.stdout.take().unwrap());
    assert_eq!(ask(&mut child, &mut out, "1 + 1"), "2\n");
    (child, out)
}

fn ask(child: &mut Child, out: &mut impl BufRead, statement: &str) -> String {
    writeln!(child.stdin.as_ref().unwrap(), "{statement}").unwrap();
    let mut line = String::new();
    out.read_line(&mut line).unwrap();
    line
}

#[test]
fn the_course_games_add_up() {
    let sum = r#"Domineering(4,4) + Nim(1,2,6) + Hackenbush("l(l;rl)") + Cutcake(3,8)"#;
    let expected = "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}} + 9/2*5";
    assert_eq!(output(&["eval", sum]), output(&["eval", expected, "--threads", "1"]));
}

#[test]
fn an_expression_may_start_with_a_minus() {
    assert_eq!(output(&["eval", "-1^", "--1", "-v", "-{1|0}", "--format", "unicode"]), "−1↑\n1\n↑\n{0|−1}\n");
}

#[test]
fn statements_come_from_files_arguments_and_standard_input() {
    let run = upstar(&["eval", "-f", "-", "g + 1"], "g := {1|\n0} # it's hot; g\n\ng; \"a;b\" // done");
    assert_eq!((run.status, &*run.out), (0, "{1|0}\n{1|0}\n\"a;b\"\n{2|1}\n"));
    assert_eq!(upstar(&[], "1 + 1\n").out, "2\n");
}

#[test]
fn a_program_can_converse_with_it() {
    let (mut child, mut out) = conversation();
    assert_eq!(ask(&mut child, &mut out, &format!("{}1", " ".repeat(300_000))), "1\n");
    assert_eq!(ask(&mut child, &mut out, "{1|\n0}"), "{1|0}\n");
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn it_carries_on_after_an_error() {
    let run = upstar(&["eval", "--json"], "Ann's work\n{1|0\nNim(-1)\n2^2^40\n\"open\n1/0\n* # Ann's\n");
    let answers: Vec<serde_json::Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let kinds: Vec<_> =
        answers.iter().map(|answer| answer["error"]["kind"].as_str().unwrap_or("-")).collect();
    assert_eq!(kinds, ["syntax", "syntax", "invalid", "limit", "syntax", "invalid", "-"]);
    assert_eq!((&answers[2]["input"], &answers[2]["error"]["line"]), (&"Nim(-1)".into(), &3.into()));
    assert_eq!((run.status, &*run.err), (3, ""));
}

#[test]
fn diagnostics() {
    let long = format!("{} + oops + {}", ["1"; 40].join(" + "), ["1"; 40].join(" + "));
    let faults = [
        "{1|0",
        "{1|0|-1}",
        "1 2",
        "↑ + 3^2",
        "2*-1",
        "2**3",
        "x => 3",
        "Dominering(2, 2)",
        "Domineering(\"..|...\")",
        "Domineering(“..|.?”)",
        "Hackenbush(\"0-1 blue, 7-8 red\")",
        "Cool(+-1)",
        "Nim(1, [2, -3])",
        "AtomicWeight(5)",
        "1 + \"two\"",
        "pass + 1",
        r"$\{\frac{1}{3} \mid 1\}$",
        &long,
    ];
    let run = upstar(&[&["eval", "-f", "-"], &faults[..]].concat(), "\n{1,\n ? | 0}\n");
    assert_eq!((run.status, &*run.out), (1, ""));
    insta::assert_snapshot!(run.err);
}

#[test]
fn exit_statuses() {
    for (arguments, status) in [
        (&["eval", "1"][..], 0),
        (&["--help"], 0),
        (&["eval", "1 +", "1"], 1),
        (&["eval", "-f", "no such file"], 1),
        (&["rules", "Chess"], 1),
        (&["evaluate", "1"], 2),
        (&["eval", "1", "--bogus"], 2),
        (&["eval", "1", "--timeout", "0"], 2),
        (&["eval", "1", "--timeout", "NaN"], 2),
        (&["eval", "1", "--memory", "lots"], 2),
        (&["eval", "1", "--threads", "0"], 2),
        (&["eval", "2^2^40", "1 +"], 3),
    ] {
        let run = upstar(arguments, "");
        assert_eq!((run.status, run.err.is_empty()), (status, status == 0), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn a_limit_is_named_and_the_next_statement_still_runs() {
    for (long, flag, amount, words) in [
        ("Domineering(9, 9)", "--timeout", "0.2", "time limit of 0.2 s"),
        ("[1 for n from 1 to 10^12 where false]", "--timeout", "0.2", "time limit"),
        ("Sum([+-n for n from 1 to 80])", "--timeout", "0.2", "time limit"),
        ("Domineering(9, 9)", "--memory", "40M", "memory limit of 40M"),
        ("[n for n from 1 to 10^12]", "--memory", "60M", "memory limit"),
        ("LeftOptions(*1000000000)", "--memory", "1G", "memory limit"),
    ] {
        let run = upstar(&["eval", long, "1 + 1", flag, amount], "");
        assert_eq!((run.status, &*run.out), (3, "2\n"), "{long}");
        assert!(run.err.contains(words), "{long}: {}", run.err);
    }
}

#[test]
fn every_construct_nests_ten_thousand_deep_and_none_past_the_limit() {
    for (before, core, after) in [
        ("(", "1", ")"),
        ("{", "0", "|}"),
        ("{1|", "0", "}"),
        ("[", "1", "]"),
        ("[", "1", "][1]"),
        ("[", "n", " for n from 1 to 1]"),
        ("-", "1", ""),
        ("not ", "true", ""),
        ("1 ^ ", "1", ""),
        ("1 - (", "1", ")"),
        ("1:(", "1", ")"),
        ("Sum(", "1", ")"),
        ("", "1", ".Sum"),
        ("\\frac{1}{", "1", "}"),
    ] {
        for (depth, status) in [(10_000, 0), (100_001, 3)] {
            let run = upstar(&["eval"], &[&before.repeat(depth), core, &after.repeat(depth)].concat());
            assert_eq!(run.status, status, "{before}{core}{after}: {}", run.err);
            assert_eq!(run.err.contains("nesting limit"), status == 3);
        }
    }
}

#[test]
fn numbers_of_a_million_bits_are_exact() {
    let questions = ["{0|1/2^1000000} * 2^1000001", "Birthday(1/2^1000000)", "{2^1000000|} - 2^1000000"];
    assert_eq!(output(&[&["eval"], &questions[..]].concat()), "1\n1000001\n1\n");
}

#[test]
fn a_file_of_sixteen_megabytes_is_read_and_a_much_larger_one_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (megabytes, status) in [(16, 0), (65, 3)] {
        let path = folder.path().join("large.txt");
        fs::write(&path, format!("#{}\n1", " ".repeat(megabytes << 20))).unwrap();
        assert_eq!(upstar(&["eval", "-f", path.to_str().unwrap()], "").status, status);
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let folder = with_samples();
    let sample =
        |name: &str| fs::read_to_string(folder.path().join(name)).unwrap().replace(['\r', '\u{feff}'], "");
    let saved: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}\r\n\u{1a}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| [b"# Caf\xe9 work\n\n", text.as_bytes()].concat(),
    ];
    let path = folder.path().join("saved.txt");
    let load = |ruleset: &str| output(&["eval", &format!("{ruleset}(Load({path:?}))")]);
    for save in saved {
        for kite in ["kite.csv", "kite-excel.csv", "kite.dot"] {
            fs::write(&path, save(&sample(kite))).unwrap();
            assert_eq!(load("Hackenbush"), "1/2*\n", "{kite}");
        }
        fs::write(&path, save(&sample("board.txt"))).unwrap();
        assert_eq!(load("Domineering"), output(&["eval", "Domineering(\"....|.#..|...#\")"]));
        fs::write(&path, save(&sample("homework.txt"))).unwrap();
        let homework = "+-1\n+-(1*5)\n11/16\n3/8\n";
        assert_eq!(output(&["eval", "-f", path.to_str().unwrap()]), homework);
        let piped = Command::new(env!("CARGO_BIN_EXE_upstar")).stdin(fs::File::open(&path).unwrap()).output();
        assert_eq!(piped.unwrap().stdout, homework.as_bytes());
    }
    for (bytes, words) in
        [(&b"\n"[..], "is empty"), (b"PK\x03\x04\0\0", "not a text file"), (b"0,1,b\n1,2,x", "line 2")]
    {
        fs::write(&path, bytes).unwrap();
        assert!(upstar(&["eval", &format!("Hackenbush(Load({path:?}))")], "").err.contains(words), "{words}");
    }
}

#[test]
fn mangled_input_gets_an_answer_that_reads_back_or_an_error() {
    let rows = [
        include_str!("../cases/notation.tsv"),
        include_str!("../cases/calculator.tsv"),
        include_str!("../cases/course.tsv"),
    ];
    let seeds: Vec<&str> =
        rows.iter().flat_map(|file| file.lines()).filter_map(|row| Some(row.split_once('\t')?.0)).collect();
    let pieces: Vec<&str> =
        r#"{ } | || ( ) [ ] , . : * ^ v - +- / 0 2 10 < > " \ $ _ \{ \frac \ast ↑ ² ½ ω é Tiny( := omega"#
            .split(' ')
            .collect();
    // Every cut, doubling and insertion is settled by the statement's number.
    let mangled = |index: usize| {
        let seed: Vec<char> = seeds[index % seeds.len()].chars().collect();
        let at = index * 7919 % (seed.len() + 1);
        let (before, after) = (&seed[..at], &seed[(at + index % 3).min(seed.len())..]);
        format!(
            "{}{}{}",
            String::from_iter(before),
            pieces[index * 31 % pieces.len()],
            String::from_iter(after)
        )
    };
    let statements: Vec<String> =
        (0..3000).map(mangled).filter(|statement| !statement.contains(":=")).collect();
    let arguments =
        ["eval", "--json", "--timeout", "0.1", "--"].into_iter().chain(statements.iter().map(String::as_str));
    let run = upstar(&arguments.collect::<Vec<_>>(), "");
    assert_eq!(run.err, "");
    let results: Vec<serde_json::Value> =
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let texts: Vec<&str> =
        results.iter().filter_map(|it| it["text"].as_str()).filter(|text| text.len() < 500).collect();
    assert!(texts.len() > 100);
    for (text, again) in texts.iter().zip(answers(&texts, &[])) {
        assert_eq!(again["text"], *text);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (child, out) = conversation();
    drop(out);
    writeln!(child.stdin.as_ref().unwrap(), "[n for n from 1 to 1000]; 1 +").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_it_with_no_value() {
    for statement in ["1; Domineering(9, 9); 2", "1"] {
        let (mut child, mut out) = conversation();
        assert_eq!(ask(&mut child, &mut out, statement), "1\n");
        assert!(
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
        );
        let mut rest = String::new();
        out.read_to_string(&mut rest).unwrap();
        assert_eq!((child.wait().unwrap().code(), &*rest), (Some(130), ""));
    }
}

#[test]
fn rules_lists_the_rulesets_and_explains_one() {
    assert!(output(&["rules"]).lines().any(|line| line.starts_with("Cutcake ")));
    assert!(output(&["rules", "checker_stacks"]).ends_with("> CheckerStacks(\"LRR\", \"RL\")\n  -1/4\n"));
    assert_eq!(json(&["rules", "nim"])["usage"], "Nim(heap, ...)");
    assert!(upstar(&["rules", "omega"], "").err.contains("is a constant"));
    assert!(upstar(&["rules", "Hakenbush"], "").err.contains("did you mean Hackenbush?"));
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&["completions", shell]);
        assert!(script.contains("eval") && script.contains("timeout"), "{shell}");
    }
}

#[test]
fn an_error_far_along_a_line_keeps_its_place() {
    let run = upstar(&["eval"], &format!("1/0\n\n{}2/0;{}\n3/0", "1;".repeat(500), "½;".repeat(500)));
    let lines: Vec<&str> = run.err.lines().collect();
    assert_eq!([lines[5], lines[9]], ["  standard input, line 3", "  standard input, line 4"]);
    assert_eq!(lines[6], format!("  | ...{}2/0;{}½...", "1;".repeat(36), "½;".repeat(11)));
    assert_eq!(lines[7], format!("  | {}^^^", " ".repeat(75)));
}

#[test]
fn a_dot_before_a_number_is_no_product() {
    let dotted = [r"$\{\cdot 1 \mid \cdot -1\}$", r"\{\cdot \mid \cdot 0\}", r"2 \cdot 3", "·1 + ⋅2"];
    assert_eq!(output(&[&["eval"][..], &dotted].concat()), "+-1\n-1\n6\n3\n");
}

#[test]
fn large_fractions_are_reduced() {
    let facts = ["(6^(120000) * 7) / (3^(120000) * 14) == 2^119999", "(3^(170000) + 1/2) % -3 == -5/2"];
    assert_eq!(output(&["eval", facts[0], facts[1]]), "true\ntrue\n");
}
