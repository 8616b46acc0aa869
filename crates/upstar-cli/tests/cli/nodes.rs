//! The steps that each search takes on one thread. They depend on no clock, so a change that was meant to leave a search
//! alone can be seen to have. One that was meant to change it brings its count here up to date.

use super::json;

const PINNED: &[(&str, u64)] = &[
    ("WinsFirst(Clobber(\"xoxox|oxoxo|xoxox|oxoxo\"), Left)", 29_344),
    ("WinsFirst(Clobber(\"xoxxooxxooooxxooooooxooooooxoxoxoo\"), Right)", 37_590),
    ("WinsFirst(NoGo(3, 4), Left)", 3_092),
    ("WinsFirst(Domineering(4, 9), Right)", 984),
    ("WinsFirst(Domineering(7, 7), Left)", 5_635),
    ("WinsFirst(ToadsAndFrogs(\"tttt......ffff\") + 1/2 - {1|0}, Left)", 17_369),
    ("WinsFirst(Snort(GridGraph(3, 6)), Left)", 2_349),
    ("WinsFirst(Sum([{3 * k + 7|2 * k + 1||-k|-4 * k - 2} for k in 1..12]) - 30, Left)", 2_733),
    ("Clobber(\"xoxo|oxox|xoxo\")", 8_646),
    ("Domineering(4, 6)", 68_036),
    ("NimValue(Cram(4, 7))", 87_599),
    ("NimValue(NodeKayles(GridGraph(3, 12)))", 7_996),
    ("Hackenbush(\"(lr:A(rr:B;rr:D);lr:B(r(r:D;r:E));lr:D;lr:E)\")", 5_547),
    (
        "Hackenbush(\"0-1 red, 0-2 blue, 1-2 blue, 1-3 red, 2-4 red, 3-4 blue, 3-5 blue, 4-6 red, 5-6 red, 5-7 blue, 6-7 blue, 7-1 red, 6-0 red\")",
        113,
    ),
    ("MisereOutcome(Domineering(5, 6))", 81_716),
    ("MisereOutcome(Cram(4, 6))", 65_347),
];

#[test]
fn each_search_takes_the_steps_that_it_did() {
    let steps =
        |question| json(&["eval", question, "--stats", "--threads", "1"])["stats"]["positions"].as_u64();
    let found = Vec::from_iter(PINNED.iter().map(|&(question, _)| (question, steps(question).unwrap())));
    assert_eq!(found, PINNED);
}
