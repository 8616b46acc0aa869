//! The names that results are saved under. They are compared, and never read back.
//!
//! They are a stored format: a spelling must stand for the same game in every release. A ruleset that comes to hold
//! its positions otherwise spells them as before, or starts with a new word.

use smallvec::SmallVec;

use crate::{Game, Player};

/// What is asked. It is a question's first byte.
#[derive(Clone, Copy)]
pub(crate) enum Claim {
    /// The value of a position.
    Value = 0,
    /// Whether Left, moving first, wins a sum of positions and a value.
    LeftWins = 1,
    /// Whether an impartial position equals a nimber.
    IsNimber = 2,
    /// Whether a blue-red Hackenbush picture exceeds a number, as one player sees them.
    Exceeds = 3,
}

/// A position, or a question about some. Two that differ are never spelled alike.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Spelling {
    pub(super) text: SmallVec<[u8; 40]>,
    /// The values in it. They stand apart, since a file has its own numbers for them.
    pub(super) games: SmallVec<[Game; 4]>,
}

/// LEB128: seven bits to a byte from the lowest, with the top bit set in all but the last.
pub(super) fn leb128(number: u64) -> impl Iterator<Item = u8> {
    let rests = std::iter::successors(Some(number), |rest| Some(rest >> 7).filter(|&rest| rest > 0));
    rests.map(|rest| rest as u8 & 0x7f | u8::from(rest > 0x7f) << 7)
}

impl Spelling {
    pub(crate) fn asking(claim: Claim) -> Spelling {
        Spelling { text: SmallVec::from_slice(&[claim as u8]), games: SmallVec::new() }
    }

    pub(crate) fn number(&mut self, number: usize) -> &mut Self {
        self.text.extend(leb128(number as u64));
        self
    }

    /// A list, after its length.
    pub(crate) fn numbers(&mut self, numbers: impl ExactSizeIterator<Item = usize>) -> &mut Self {
        let length = numbers.len();
        numbers.fold(self.number(length), Spelling::number)
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len()).text.extend_from_slice(bytes);
        self
    }

    pub(crate) fn word(&mut self, word: &str) -> &mut Self {
        self.bytes(word.as_bytes())
    }

    pub(crate) fn games(&mut self, games: &[Game]) -> &mut Self {
        self.number(games.len()).games.extend_from_slice(games);
        self
    }

    /// The terms of a sum, each with its sign, in an order that does not depend on the one given.
    pub(crate) fn sum(&mut self, terms: &mut [(Player, Spelling)]) -> &mut Self {
        terms.sort_by(|a, b| (&a.1.text, a.0).cmp(&(&b.1.text, b.0)));
        for (sign, term) in terms {
            self.number(usize::from(*sign == Player::Right)).bytes(&term.text).games(&term.games);
        }
        self
    }

    /// The bytes that it owns outside itself.
    pub(super) fn spilled(&self) -> usize {
        usize::from(self.text.spilled()) * self.text.capacity()
            + usize::from(self.games.spilled()) * self.games.capacity() * size_of::<Game>()
    }
}
