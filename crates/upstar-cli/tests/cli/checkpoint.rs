//! `--checkpoint`.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::{Run, output, upstar};

const STATEMENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/checkpoint-format-1.txt");

/// A place for a checkpoint.
struct Place {
    folder: TempDir,
    file: PathBuf,
}

impl Place {
    fn new() -> Place {
        let folder = TempDir::new().unwrap();
        Place { file: folder.path().join("saved"), folder }
    }

    fn flag(&self) -> [&str; 2] {
        ["--checkpoint", self.file.to_str().unwrap()]
    }

    fn run(&self, question: &[&str], flags: &[&str]) -> Run {
        upstar(&[question, flags, &self.flag()].concat(), "")
    }

    /// The steps that one thread takes to give the answer that it gives without a checkpoint.
    fn steps(&self, question: &[&str]) -> u64 {
        let run = self.run(question, &["--threads", "1"]);
        assert_eq!((run.status, &run.out), (0, &output(question)), "{question:?}: {}", run.err);
        run.err.rsplit_once("after ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
    }

    /// The message with which these contents are refused.
    fn refusal(&self, question: &[&str], contents: &[u8]) -> String {
        fs::write(&self.file, contents).unwrap();
        let run = self.run(question, &[]);
        assert_eq!((run.status, &*run.out), (1, ""), "{}", run.err);
        assert_eq!(fs::read(&self.file).unwrap(), contents);
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), 1);
        run.err
    }
}

/// One for each kind of search. The first two need every subposition, and so gain by whatever is saved.
const QUESTIONS: [&[&str]; 7] = [
    &["eval", r#"Amazons("x...|...o")"#],
    &["heaps", "0.6", "--to", "3000"],
    &["eval", "Domineering(5, 5)"],
    &["solve", "Domineering(6, 6)"],
    &["solve", "Domineering(5, 6) - Domineering(3, 5) + ^", "--first", "right"],
    &["eval", "Cram(4, 5)"],
    &["eval", "Snort(GridGraph(3, 4))"],
];

#[test]
fn a_second_run_has_less_to_do_whatever_the_threads_of_the_first() {
    for question in QUESTIONS {
        let fresh = Place::new().steps(question);
        for threads in ["1", "3"] {
            let place = Place::new();
            assert_eq!(place.run(question, &["--threads", threads]).out, output(question));
            let again = place.steps(question);
            assert!(again < fresh, "{question:?} took {fresh} steps, and then {again}");
        }
    }
}

#[test]
fn runs_that_time_out_add_up_to_the_answer() {
    for (index, question) in QUESTIONS.into_iter().enumerate() {
        let (place, mut last) = (Place::new(), Vec::new());
        // The first limit is spent at once. The runs go on until one is long enough.
        for round in 0.. {
            let (seconds, threads) = (1e-6 * 4f64.powi(round), 1 + round % 3);
            let run =
                place.run(question, &["--timeout", &seconds.to_string(), "--threads", &threads.to_string()]);
            if run.status != 3 {
                assert_eq!((run.status, run.out), (0, output(question)), "{question:?}: {}", run.err);
                break;
            }
            last = fs::read(&place.file).unwrap();
        }
        if index < 2 {
            fs::write(&place.file, last).unwrap();
            assert!(place.steps(question) < Place::new().steps(question), "{question:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_run_that_is_interrupted_or_killed_is_gone_on_from() {
    use std::process::{Command, Stdio};

    for (signal, status) in [("INT", Some(130)), ("TERM", Some(143)), ("KILL", None)] {
        // Each question is endless at first, and then small.
        let folder = TempDir::new().unwrap();
        let board = folder.path().join("board.txt");
        let loaded = format!("Domineering(Load({board:?}))");
        let search = ["eval", r#"Amazons("x...|...o")"#, &loaded];
        let heaps = ["heaps", "0.6", "--to"];
        let [endless, small] = ["2^40", "2000"].map(|last| [&heaps[..], &[last]].concat());
        for (endless, small) in [(&search[..], &search[..]), (&endless, &small)] {
            fs::write(&board, "............\n".repeat(12)).unwrap();
            let place = Place::new();
            let mut command = Command::new(env!("CARGO_BIN_EXE_upstar"));
            command.args(endless).args(place.flag()).args(["--threads", "2"]);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
            while fs::metadata(&place.file).map_or(0, |file| file.len()) < 2000 {
                assert_eq!(child.try_wait().unwrap(), None);
                std::thread::sleep(std::time::Duration::from_millis(20));
            }
            let rival = place.run(endless, &["--timeout", "0.01"]);
            let kill = format!("kill -{signal} {}", child.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
            let ended = child.wait_with_output().unwrap();
            assert_eq!(ended.status.code(), status);
            assert_eq!(String::from_utf8(ended.stderr).unwrap().contains(" saved in "), status.is_some());
            assert!(rival.status == 1 && rival.err.contains("another run is using it"), "{}", rival.err);

            // As if it had died in the middle of a save.
            fs::write(place.file.with_extension("upstar-draft"), vec![7; 1 << 20]).unwrap();
            fs::write(&board, "...\n.#.\n").unwrap();
            let fresh = Place::new().steps(small);
            assert!(place.steps(small) < fresh && place.steps(small) < fresh, "{small:?}");
        }
    }
}

#[test]
fn a_blue_red_block_is_saved_as_it_is_searched() {
    let picture = "Hackenbush(\"0-1 blue, 0-3 blue, 1-2 blue, 1-4 red, 2-3 red, 2-5 red, 3-4 blue, \
        3-6 red, 4-5 blue, 4-7 red, 5-6 red, 5-8 red, 6-7 red, 6-0 blue, 7-8 red, \
        7-1 red, 8-0 blue, 8-2 blue\")";
    let (place, question) = (Place::new(), ["eval", picture]);
    let fresh = place.steps(&question);
    assert!(place.steps(&question) < fresh / 2);
}

#[test]
fn positions_that_look_alike_keep_their_own_results() {
    let (place, question) = (Place::new(), ["eval", "-f", STATEMENTS]);
    let fresh = place.steps(&question);
    assert!(place.steps(&question) < fresh);
}

#[test]
fn the_first_format_is_read() {
    let (place, question) = (Place::new(), ["eval", "-f", STATEMENTS]);
    fs::copy(Path::new(STATEMENTS).with_extension("ckpt"), &place.file).unwrap();
    assert!(place.steps(&question) < Place::new().steps(&question) * 3 / 4);
}

#[test]
fn a_file_that_is_refused_is_left_as_it_is() {
    let (place, question) = (Place::new(), ["eval", "Domineering(3, 3)"]);
    place.steps(&question);
    let sound = fs::read(&place.file).unwrap();
    let body = &sound[..sound.len() - 4];
    for other in [["eval", "Domineering(3, 4)"], ["solve", question[1]], ["heaps", "0.6"]] {
        assert!(place.refusal(&other, &sound).contains("another question, 'eval Domineering(3, 3)'"));
    }
    assert!(place.refusal(&question, b"my thesis\n").contains("is not a checkpoint"));
    for at in [18, 22, 35, sound.len() / 2, sound.len() - 1] {
        let mut flipped = sound.clone();
        flipped[at] ^= 4;
        for damaged in [&flipped, &sound[..at], &[&sound, &sound[at..]].concat()] {
            assert!(place.refusal(&question, damaged).contains("is damaged"), "{at}");
        }
    }
    let summed = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        [bytes, &crc.sum().to_le_bytes()].concat()
    };
    assert!(place.refusal(&question, &summed(&body[..body.len() - 1])).contains("ends too soon"));
    let later = summed(&[&body[..18], &[2], &body[19..]].concat());
    assert!(place.refusal(&question, &later).contains("version 2"));
}

#[test]
fn spacing_and_the_source_of_the_statements_are_no_part_of_the_question() {
    let place = Place::new();
    fs::write(&place.file, "").unwrap();
    assert_eq!(place.run(&["eval", "g := Domineering(3, 3)", "g + 1"], &[]).out, "+-1\n{2|0}\n");
    let run =
        upstar(&[&["eval"][..], &place.flag()].concat(), "# again\r\ng:=Domineering(3,3)\r\n\r\ng+1\r\n");
    assert!(run.out == "+-1\n{2|0}\n" && run.err.contains("going on from"), "{}", run.err);
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_work() {
    let place = Place::new();
    for path in [&place.file.join("deeper"), place.folder.path()] {
        let run = upstar(&["eval", "1", "--checkpoint", path.to_str().unwrap()], "");
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains("checkpoint"), "{}", run.err);
    }
    assert_eq!(place.run(&["heaps", "0.77", "-o", place.flag()[1]], &[]).status, 2);
}
