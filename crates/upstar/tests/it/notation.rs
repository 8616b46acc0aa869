//! Printing values, and reading them back.

use std::collections::HashSet;

use fastrand::Rng;
use upstar::{Format, Game};

use crate::engine::{assorted, born_by, game, games, grown};

const FORMATS: [Format; 3] = [Format::Text, Format::Unicode, Format::Latex];

fn assert_reads_back(g: Game) {
    for text in FORMATS.map(|format| g.format(format)) {
        assert_eq!(text.parse(), Ok(g), "{text}");
    }
}

/// Every way to run a number, an infinitesimal and a nimber together.
fn literals() -> Vec<Game> {
    let infinitesimals = games("0 ^ ^^ ^3 ^10 ^<2> ^<3> ^<12> ^[2] ^[3] Tiny(1) Tiny(1/2*) Tiny({2|1})");
    let mut literals = Vec::new();
    for number in games("0 1 2 10 -1 -2 -10 1/2 -1/2 3/4 -17/8") {
        for small in infinitesimals.iter().flat_map(|&g| [g, -g]) {
            literals.extend((0..4u8).map(|nimber| number + small + Game::nimber(nimber)));
        }
    }
    literals
}

#[test]
fn each_printing_rule_in_each_format() {
    #[rustfmt::skip]
    let cases = [
        ("-6/16", ["-3/8", "−3/8", r"-\frac{3}{8}"]),
        ("1/2 + ^ + *2", ["1/2^*2", "1/2↑∗2", r"\frac{1}{2}{\uparrow}{\ast}2"]),
        ("v + v", ["vv", "⇓", r"{\Downarrow}"]),
        ("2 + ^3", ["2+^3", "2+↑3", r"2+{\uparrow}3"]),
        ("-1 + v3 + *", ["-1v3*", "−1↓3∗", r"-1{\downarrow}3{\ast}"]),
        ("{0|v*}", ["^<2>", "↑²", r"{\uparrow}^{2}"]),
        ("1 - ^ - ^<2> + *", ["1v[2]*", "1↓[2]∗", r"1{\downarrow}^{[2]}{\ast}"]),
        ("{1/2|-1/2}", ["+-1/2", "±1/2", r"\pm \frac{1}{2}"]),
        ("{1*|-1*}", ["+-(1*)", "±(1∗)", r"\pm (1{\ast})"]),
        ("{*,^|*,v}", ["+-{*,^}", "±{∗,↑}", r"\pm \{{\ast},{\uparrow}\}"]),
        ("{2|1||-1|-2}", ["+-{2|1}", "±{2|1}", r"\pm \{2 \mid 1\}"]),
        ("{-2||-2|-3}", ["-2Tiny(1)", "−2Tiny(1)", r"-2\mathrm{Tiny}(1)"]),
        ("{2|0||0}", ["Miny(2)", "Miny(2)", r"\mathrm{Miny}(2)"]),
        ("{*,0|-1}", ["{0,*|-1}", "{0,∗|−1}", r"\{0,{\ast} \mid -1\}"]),
        ("{{3|2}|1}", ["{3|2||1}", "{3|2||1}", r"\{3 \mid 2 \mid\mid 1\}"]),
    ];
    for (written, printed) in cases {
        assert_eq!(FORMATS.map(|format| game(written).format(format)), printed);
    }
}

#[test]
fn an_option_that_needs_four_bars_keeps_its_braces() {
    assert_eq!(game("{5|{4|{3|{2|1}}}}").to_string(), "{5||||4|||3||2|1}");
    assert_eq!(game("{6|{5|{4|{3|{2|1}}}}}").to_string(), "{6|{5||||4|||3||2|1}}");
}

#[test]
fn uptimals_with_numbers_and_nimbers_run_together() {
    for number in ["", "2", "-3/4"] {
        for ups in ["^<2>", "v<3>", "^[2]", "v[4]"] {
            for nimber in ["", "*", "*2", "*5"] {
                let text = format!("{number}{ups}{nimber}");
                assert_eq!(game(&text).to_string(), text);
            }
        }
    }
}

#[test]
fn every_value_born_by_day_three_reads_back() {
    let born = born_by(3);
    born.iter().copied().for_each(assert_reads_back);
    assert_eq!(born.iter().map(Game::to_string).collect::<HashSet<_>>().len(), born.len());
}

#[test]
fn literals_read_back_alone_and_as_options() {
    let (mut rng, literals) = (Rng::with_seed(1), literals());
    for &g in &literals {
        assert_reads_back(g);
        assert_reads_back(Game::switch(g));
    }
    (0..300).for_each(|_| assert_reads_back(grown(&mut rng, 2, &literals)));
}

#[test]
fn random_games_and_their_sums_read_back() {
    for pair in assorted(2, 240, 2).windows(2) {
        assert_reads_back(pair[0] + pair[1]);
        assert_reads_back(Game::switch(pair[0]));
        assert_reads_back(Game::tiny(pair[0]));
    }
    assorted(3, 150, 5).into_iter().for_each(assert_reads_back);
}

#[test]
fn options_print_in_one_order_however_they_were_written() {
    let mut options = games("{7|1} 4*2 {5|3} 4 4*");
    let printed: HashSet<String> = (0..20)
        .map(|seed| {
            Rng::with_seed(seed).shuffle(&mut options);
            Game::new(options.clone(), [Game::ZERO]).to_string()
        })
        .collect();
    assert_eq!(Vec::from_iter(printed), ["{4,4*,4*2,{5|3},{7|1}|0}"]);
}

#[test]
fn latex_is_read_as_papers_write_it() {
    for (latex, plain) in [
        (r"$\{0\,|\,*\}$.", "^"),
        (r"\[ \left\{ 3 \middle| 2 \middle\| 1 \right\}, \]", "{3|2||1}"),
        (r"\big\{ \emptyset \bigm| 0 \big\}", "-1"),
        (r"\{\cdot \mid \cdot\}", "0"),
        (r"$\{1 * \mid * 2\}$", "{1*|*2}"),
        (r"-1\tfrac12\uparrow\!\ast", "-3/2^*"),
        (r"\frac{-1}{2}\uparrow", "-1/2^"),
        (r"1+\frac{-1}{2}", "1/2"),
        (r"\frac{1}{2^{3}}\ast_2", "1/8*2"),
        (r"\uparrow^2 + \downarrow_{[2]}", "v"),
        (r"\downarrow_2", "v<2>"),
        (r"1+_2", "1Tiny(2)"),
        (r"$\{\boldsymbol{+}_{1/4} \mid -_2\}$", "{Tiny(1/4)|Miny(2)}"),
        (r"\cgdoubleup\cgstar + \cgminy_1", "^^* + Miny(1)"),
        ("\\{1 \\mid # a comment \n 0\\}", "{1|0}"),
    ] {
        assert_eq!(game(&format!("${latex}$")), game(plain), "{latex}");
    }
}

#[test]
fn a_fault_is_located_in_what_was_written() {
    for (text, fault) in [
        ("{1|0|-1}", "|"),
        ("{1|1/3}", "1/3"),
        ("{1|0} ?", "?"),
        ("{1|3^2}", "3^2"),
        ("{1|2*3/4}", "2*3/4"),
        ("{1|0}*", "*"),
        ("^<n>*", "^<n>"),
        ("{0|Nim(1)}", "Nim(1)"),
        (r"\{\ast \mid \foo\}", r"\foo"),
        (r"\{\ast \mid \frac{1}{3}\}", r"\frac{1}{3}"),
        (r"\frac{1}{2}3", "3"),
    ] {
        let error = text.parse::<Game>().expect_err(text);
        assert_eq!(&text[error.span().unwrap()], fault, "{text}: {error}");
    }
}

#[test]
fn deep_nesting_is_read_or_refused() {
    let nested = |depth: usize| format!("{}0{}", "{".repeat(depth), "|}".repeat(depth));
    assert_eq!(game(&nested(10_000)), Game::from(10_000));
    assert!(nested(1_000_000).parse::<Game>().unwrap_err().is_too_large());
}
