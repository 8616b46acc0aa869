//! The questions that can be asked of two games.

use std::fmt;

use crate::Player;

/// A relation between G and H.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// G equals H, written `==`.
    Equal,
    /// G does not equal H, written `!=`.
    NotEqual,
    /// G is less than H, written `<`.
    Less,
    /// G is at most H, written `<=`.
    AtMost,
    /// G is greater than H, written `>`.
    Greater,
    /// G is at least H, written `>=`.
    AtLeast,
    /// G is confused with H, written `<>`.
    Confused,
    /// G is less than or confused with H, written `<|`.
    LessOrConfused,
    /// G is greater than or confused with H, written `|>`.
    GreaterOrConfused,
}

impl Relation {
    pub(crate) const ALL: [Relation; 9] = {
        use Relation::*;
        [Equal, NotEqual, Less, AtMost, Greater, AtLeast, Confused, LessOrConfused, GreaterOrConfused]
    };

    /// Whether it holds, given who wins G - H moving first. It asks no more than it needs.
    pub fn holds(self, mut wins_first: impl FnMut(Player) -> bool) -> bool {
        use Player::{Left, Right};
        match self {
            Relation::Equal => !wins_first(Left) && !wins_first(Right),
            Relation::NotEqual => wins_first(Left) || wins_first(Right),
            Relation::Less => !wins_first(Left) && wins_first(Right),
            Relation::AtMost => !wins_first(Left),
            Relation::Greater => !wins_first(Right) && wins_first(Left),
            Relation::AtLeast => !wins_first(Right),
            Relation::Confused => wins_first(Left) && wins_first(Right),
            Relation::LessOrConfused => wins_first(Right),
            Relation::GreaterOrConfused => wins_first(Left),
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Relation::Equal => "==",
            Relation::NotEqual => "!=",
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Greater => ">",
            Relation::AtLeast => ">=",
            Relation::Confused => "<>",
            Relation::LessOrConfused => "<|",
            Relation::GreaterOrConfused => "|>",
        })
    }
}
