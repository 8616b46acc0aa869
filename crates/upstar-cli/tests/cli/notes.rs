//! Notes on input that is easily misread.

use fastrand::Rng;

use crate::naive::Tree;
use crate::{json, upstar};

#[test]
fn a_star_between_numbers_keeps_its_value_and_gets_one_note() {
    for (input, value) in [("2*3", "2*3"), ("2*3 + 1", "3*3"), ("2*3 == 6", "false"), ("Mean(2*3)", "2")] {
        let run = upstar(&["eval", input], "");
        assert_eq!(
            (run.status, run.out.lines().last(), run.err.lines().count()),
            (0, Some(value), 1),
            "{input}"
        );
        assert!(run.err.starts_with("note: ") && run.err.contains("2 * 3"), "{}", run.err);
        assert_eq!(json(&["eval", input])["notes"][0], run.err["note: ".len()..].trim_end());
    }
    assert!(json(&["explain", "2*3 + 1"])["notes"].is_array());
    assert_eq!(upstar(&["table", "2*3 + n", "--for", "n=1..3"], "").err.lines().count(), 1);
}

#[test]
fn plain_spellings_and_printed_values_get_none() {
    let mut rng = Rng::with_seed(3);
    let printed = (0..200).map(|_| format!("{{{}|3*5}}\n", Tree::random(&mut rng, 4).to_form().value()));
    let plain = "3 * 5; 3*; *5; {{0|}|1}; {{0}|1}; {|}; u := 1; u +- u; 3+-1; +-(1*2); [1*2]\n";
    let run = upstar(&["eval"], &printed.fold(plain.to_owned(), |all, line| all + &line));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}
