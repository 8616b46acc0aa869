//! `upstar check`.

use serde_json::{Value, json};

use crate::{Run, upstar};

/// Checks a file with this text. Its path is left out of the output.
fn check(text: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.test");
    std::fs::write(&path, text).unwrap();
    let path = path.to_str().unwrap();
    let Run { status, out, err } = upstar(&[&["check", path], flags].concat(), "");
    Run { status, out: out.replace(path, "a.test"), err: err.replace(path, "a.test") }
}

fn assert_passes(count: usize, text: &str) {
    let run = check(text, &[]);
    assert_eq!(
        (run.out, run.err, run.status),
        (format!("{count} passed, 0 failed, 0 undecided\n"), String::new(), 0)
    );
}

#[test]
fn the_manuals_example() {
    let manual = include_str!("../../../../docs/check.md");
    let blocks: Vec<&str> = manual.split("```text\n").filter_map(|rest| rest.split("```").next()).collect();
    let run = check(blocks[1], &[]);
    assert_eq!(
        format!("$ upstar check example.test\n{}", run.out.replace("a.test", "example.test")),
        blocks[2]
    );
    assert_eq!(run.status, 1);
}

#[test]
fn every_board_names_its_moves() {
    assert_passes(
        15,
        "[amazons] X. {winning moves B a1-b1-a1}
        [cannibal_clobber] X|X {winning moves B a1-a2 a2-a1}
        [clobber] XO {winning moves W b1-a1}
        [clobber_1xn] .XO {winning moves B 2-3}
        [domineering] .#|.. {winning moves B a1-a2, winning moves W a2-b2}
        [elephants] X.O {winning moves W 3-2}
        [fission] .X. {winning moves W b1_H, winning moves B None}
        [gen_king_dirt] 1,0,0:X. {winning moves B b1_X a1-b1}
        [gen_toads] 2,2,0,0:X.. {winning moves B 1-3}
        [nogo] .|. {winning moves W a1_O a2_O}
        [impartial nogo_1xn] .. {winning moves N 1_X 2_X 1_O 2_O}
        [sheep] (-3, 0) {winning moves W a1-b1-1 a1-b1-2}
        [toppling_dominoes] O# {winning moves B 2L}",
    );
}

#[test]
fn abstract_games_keep_their_written_options() {
    assert_passes(
        13,
        "[integer_game] 2 -1 {winning moves B 0:INT, winning moves W None}
        [dyadic_rational] (-2 / 4) {winning moves W INC}
        [switch_game] (1, -1) {winning moves B SWITCH_L, thermograph L: (2, -1) (0, 1) R: (-2, -1) (0, 1)}
        [up_star] (* 1) {winning moves B 0, winning moves W 0}
        [nimber] 1 2 6 {N 5, winning moves N 2:*3}
        [kayles] 5 {winning moves B 1-2-2}
        [impartial integer_game] -2000000001 {N 1}
        [impartial switch_game] (0 1) {N 2}
        {B loss}",
    );
}

#[test]
fn impartial_ups_follow_from_their_options() {
    let mex = |values: &[usize]| (0..).find(|value| !values.contains(value)).unwrap();
    // Up is {0|*} and up-star is {0,*|0}. Each further up has the options 0 and one up fewer, restarred.
    let (mut values, mut text) = ([2, 2], "[impartial up_star]".to_owned());
    for ups in 1..12 {
        text += &format!(" {ups} {{N {}}} (-{ups} *) {{N {}}}", values[0], values[1]);
        values = [mex(&[0, values[1]]), mex(&[0, values[0]])];
    }
    assert_passes(23, &(text + " 2000000001 {N 2}"));
}

#[test]
fn comments_brackets_and_letter_case() {
    let text = "{version 1.7}\r\n/* [a] {b} '*/', (c\r\n*/ /**/ [ Clobber ] (xo|\r\n..) {b WIN,\r\nWinning Moves w B1-A1,} xo {} {N 0} xx";
    assert_passes(3, text);
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(utf16, &[]).status, 0);
    let run = check("{version 2}", &[]);
    assert!(
        run.err.contains("version 2 is read as version 1.7") && run.err.contains("no command"),
        "{}",
        run.err
    );
}

#[test]
fn a_malformed_file_gets_its_line_and_the_cause() {
    for (text, cause) in [
        ("XO", "needs a type"),
        ("[chess]", "the types are amazons"),
        ("[clobber] XO|O", "row 2 has 1 cells"),
        ("[clobber] XQ", "'Q' is not a cell"),
        ("[nogo_1xn] ..|..", "only one row"),
        ("[nogo] XO", "no liberty"),
        ("[dyadic_rational] 1/3", "power of two"),
        ("[nimber] -1", "size of a heap"),
        ("[gen_toads] 0,1,1,0:X.", "shortest slide"),
        ("{B wins}", "win or loss"),
        ("{Z win}", "not a command"),
        ("{thermograph L: (1)}", "two walls"),
        ("[clobber] XO {N 1}", "N needs impartial games"),
        ("{B win}x", "never closed"),
        ("/*/", "never closed"),
    ] {
        let run = check(format!("{{version 1.7}}\n{{B loss}}\n{text}"), &[]);
        assert!(run.err.contains(cause) && run.err.contains("a.test, line 3"), "{text}: {}", run.err);
        assert_eq!((run.status, run.out.as_str()), (1, "0 passed, 0 failed, 0 undecided\n"));
    }
}

#[test]
fn the_timeout_applies_to_each_command() {
    let text =
        format!("[amazons] X.......|{}.......O {{B win}}\n[nimber] 3 {{N 3, B}}", "........|".repeat(6));
    let run = check(text, &["--timeout", "0.3", "--json"]);
    let rows: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields =
        |row: &Value| json!([row["line"], row["command"], row["status"], row["expected"], row["answer"]]);
    assert_eq!(
        Value::from_iter(rows[..3].iter().map(fields)),
        json!([
            [1, "B", "undecided", "win", null],
            [2, "N", "passed", "3", "3"],
            [2, "B", "answered", null, "win"]
        ])
    );
    assert_eq!(
        (&rows[3], run.status),
        (&json!({"passed": 1, "failed": 0, "undecided": 1, "answered": 1}), 3)
    );
}

#[test]
fn folders_are_searched_in_order_and_a_bad_file_stops_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().to_str().unwrap();
    assert!(upstar(&["check", root], "").err.contains("no .test file"));
    std::fs::create_dir(folder.path().join("b")).unwrap();
    for (name, text) in
        [("c.test", "[nimber] 3 {N}"), ("b/x.TEST", "[nimber] 2 {N}"), ("a.test", "?"), ("notes", "?")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = upstar(&["check", root, "--threads", "4"], "");
    let answers: Vec<&str> = run.out.lines().filter_map(|line| line.split(":1: ").nth(1)).collect();
    assert_eq!((answers, run.status, run.err.matches("error").count()), (vec!["N 2", "N 3"], 1, 1));
}

#[test]
fn a_file_that_is_too_large_is_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.test");
    std::fs::File::create(&path).unwrap().set_len(65 << 20).unwrap();
    assert_eq!(upstar(&["check", path.to_str().unwrap()], "").status, 3);
    assert_eq!(check("[chess]", &[path.to_str().unwrap()]).status, 1);
}
