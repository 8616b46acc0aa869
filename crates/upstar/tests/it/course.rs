//! The games of a first course against their plain moves, and boards and pictures as people write them.

use std::fmt::Debug;
use std::str::FromStr;

use fastrand::Rng;
use upstar::rules::{CheckerStacks, Cutcake, Domineering, Hackenbush, Nim, Snort};
use upstar::{Error, Player, Position};

use crate::engine::game;
use crate::naive::{Tree, assert_agrees, unfold};

#[test]
fn nim_is_worth_the_nim_sum() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..60 {
        let heaps: Vec<u8> = (0..rng.usize(..4)).map(|_| rng.u8(..6)).collect();
        let nim = Nim::new(heaps.clone());
        assert_agrees(&nim);
        assert_eq!(
            nim.moves(Player::Right).count(),
            heaps.iter().map(|&heap| usize::from(heap)).sum::<usize>()
        );
    }
}

#[test]
fn checker_stacks_follow_the_sign_rule() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let count = rng.usize(..3);
        let mut stack =
            |_| (0..rng.usize(..7)).map(|_| if rng.bool() { 'L' } else { 'R' }).collect::<String>();
        assert_agrees(
            &CheckerStacks::new((0..count).map(&mut stack).map(|text| text.parse().unwrap())).unwrap(),
        );
    }
    assert!(CheckerStacks::new(["L(R)".parse().unwrap()]).is_err());
}

#[test]
fn cutcake_agrees_with_its_moves() {
    for (rows, columns) in [(0u8, 0u8), (0, 3), (1, 1), (1, 5), (4, 1), (2, 2), (2, 4), (3, 2), (3, 3)] {
        assert_agrees(&Cutcake::new(rows, columns));
    }
    // Larger cakes follow by induction, one move at a time.
    for (rows, columns) in (1..=20u8).flat_map(|rows| (1..=36u8).map(move |columns| (rows, columns))) {
        let cake = Cutcake::new(rows, columns);
        let tree =
            Tree::new(|player| cake.moves(player).map(|(_, after)| Tree::of_game(after.value())).collect());
        assert!(tree.is_worth(cake.value()), "{cake}");
    }
}

#[test]
fn cutcake_has_the_moves_of_its_rules() {
    let cuts = |pieces: &Vec<[u8; 2]>, player: Player| {
        let (side, mut options) = (usize::from(player == Player::Left), Vec::new());
        for (index, piece) in pieces.iter().enumerate() {
            for at in 1..piece[side] {
                let (mut after, mut other) = (pieces.clone(), *piece);
                (after[index][side], other[side]) = (at, piece[side] - at);
                after.push(other);
                after.sort();
                options.push(after);
            }
        }
        options
    };
    assert_eq!(unfold(&vec![[2, 4]], &cuts), Tree::of_position(&Cutcake::new(2u8, 4u8)));
}

fn assert_reads_as<P: Position + FromStr<Err = Error>>(value: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(text.parse::<P>().map(|position| position.value()), Ok(game(value)), "{text:?}");
    }
}

/// Each text is refused with these words, at this part of it.
fn assert_refused<P: Debug + FromStr<Err = Error>>(cases: &[(&str, &str, &str)]) {
    for &(text, words, fault) in cases {
        let error = text.parse::<P>().expect_err(text);
        assert!(error.to_string().contains(words), "{text:?}: {error}");
        assert_eq!(&text[error.span().unwrap()], fault, "{text:?}: {error}");
    }
}

#[test]
fn a_board_may_be_written_in_many_ways() {
    assert_reads_as::<Domineering>(
        "-1/2",
        &[
            "...|.##",
            "…|.##",
            "\n...\r\n\r\n.##\r\n",
            ". . .\n. # #",
            "\".\";\".\";\".\"\n.,#,#",
            "|...|\n|.##|",
            "Week 3\n...\n.##",
            "# Exercise no. 2\nBoard\n...\n.##",
        ],
    );
}

#[test]
fn a_faulty_row_is_never_taken_for_a_title() {
    assert_refused::<Domineering>(&[
        ("bw.\n...", "not a cell", "b"),
        ("bwb\n...", "not a cell", "b"),
        ("..bw\n...", "not a cell", "b"),
        ("Board\n", "not a cell", "B"),
        ("...\n..", "row 2 has 2", ".."),
    ]);
}

#[test]
fn a_picture_may_be_written_in_many_ways() {
    assert_reads_as::<Hackenbush>(
        "1/2*",
        &[
            "l:A(r:B;lr:B);g",
            "0-1 blue, 1-2 red, 1-3 blue, 2-3 red, 0-4 green",
            "My kite\n0-1, blue\n1-2: R # top\n1 -- 3 (b)\n2->3 red\n\n0–4 e",
            "Week 3\n0 1 blue\n1 2 red\n1 3 blue\n2 3 red\n0 4 green",
            "a,b,red\nground,a,blue\na,c,blue\nb,c,red\nground,d,green",
            "n1,n2,farbe\n0,1,b\n1,2,r\n1,3,b\n2,3,r\n0,4,g",
            "Homework 3\n\nFrom;To;Colour;Note\nGround;1,0;Blue;\n1;2E+00;RED\n;;;seen\n1;3;blue \n2;3;Red\n0;4;Green",
            "from,to,colour\n0,mid-air,b\nmid-air,b,r\nmid-air,c,b\nfrom,to,colour\nb,c,r\n0,d,g",
            "```\ncolor\tsource\ttarget\nb\t0\t1\nr\t1\t2\nb\t1\t3\nr\t2\t3\ng\t0\t4\n```",
            "/* kite */ graph { edge [color=blue]; 0 -- \"a \\\" b\" -- c; edge [color=red, label=<<b>x</b>>]\n\
         b -- {\"a \\\" b\" c} // two\n 0 -- d [color=\"#00ff00\"] }",
        ],
    );
}

#[test]
fn a_faulty_edge_is_never_taken_for_a_title() {
    assert_refused::<Hackenbush>(&[
        ("a,b,bleu\nground,a,red", "not a colour", "bleu"),
        ("c a bleu\nground a red", "not a colour", "bleu"),
        ("1,2,blue,heavy\n0,1,red", "not an edge", "1,2,blue,heavy"),
        ("from,to,colour\n,1,blue", "both its ends", ",1,blue"),
        ("from,to,colour\n0,1,", "needs a colour", "0,1,"),
        ("from,to,colour\n", "no edges", "from,to,colour"),
        ("0-1 blue, 7-8 red", "ground", "7-8 red"),
        ("graph { 0 -- 1 [color=blue]", "closing", ""),
    ]);
}

#[test]
fn a_vertex_is_never_taken_for_a_colour_or_a_title() {
    let value = |walk: &str| walk.parse::<Snort>().unwrap().value().to_string();
    assert_reads_as::<Snort>(
        &value(".-.-."),
        &[
            "0-1, 1-2",
            "a,b\nb,c",
            "a,b\na,e",
            "from,to\na,b\na,r",
            "Homework 3\n0,1\n1,2",
            "Homework\n0-1\n1-2",
            "u,v\n0,1\n1,2",
            "hub,1\n1,2",
        ],
    );
    assert_reads_as::<Snort>(
        &value("L-.-."),
        &["0-1, 1-2, 0 L", "0,1\n1,2\n0,blue", "a,b\nb,c\na,L", "from,to,colour\na,b,\nb,c,\na,,L"],
    );
    assert_reads_as::<Snort>(&value(".-.;."), &["a\n0-1", "0-1, a"]);
    assert_refused::<Snort>(&[
        ("0-1\n0 purple", "not a colour", "purple"),
        ("L:A-R:A", "other colour", "R"),
        ("Week 3\n0 1\n1 2", "title or an edge", "Week 3"),
    ]);
}
