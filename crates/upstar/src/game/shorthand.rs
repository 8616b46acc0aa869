//! How much of a move's name a person may leave out.

/// The words that start the name of a move to an option.
pub(crate) const MOVE_TO: &str = "move to ";

/// The ways in which a move's name may be shortened. Case and spacing never matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shorthand {
    /// Words of letters alone may be left out, and so may punctuation: `1 3 0` is `heap 1: 3 -> 0`.
    Words,
    /// Like `Words`, but the last two are the ends of an edge or a domino, and may come in either order.
    EitherEnd,
    /// It names a value, in which every sign counts. Only the words that lead up to that may be left out.
    Value,
    /// Like `Words`, but its last `unread` bytes only describe an option that it has already named by its number.
    Numbered {
        /// The length of the description.
        unread: usize,
    },
    /// It has an infinite ordinal in it, which is read for its value and not compared as text.
    Ordinal,
}

impl Shorthand {
    /// The shorthand of the name once `bytes` more have been added at its end.
    pub(super) fn extended(self, bytes: usize) -> Shorthand {
        if let Shorthand::Numbered { unread } = self {
            Shorthand::Numbered { unread: unread + bytes }
        } else {
            self
        }
    }

    /// The shorthand of the name once `bytes` more have been added, which end in a name whose shorthand is `last`.
    pub(super) fn followed_by(self, last: Shorthand, bytes: usize) -> Shorthand {
        match (self, last) {
            (Shorthand::Numbered { .. }, _) => self.extended(bytes),
            (Shorthand::Value, Shorthand::Words | Shorthand::EitherEnd) => self,
            _ => last,
        }
    }

    /// The shorthand of `option 3: ` followed by this description.
    pub(crate) fn numbered(description: &str) -> Shorthand {
        Shorthand::Numbered { unread: description.len() }
    }
}
