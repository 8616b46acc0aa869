//! The terms of a sum. The sums that its moves lead to share them, so a move costs the same in any sum.

use std::hash::{Hash, Hasher};

use super::{Form, Shape};

pub(crate) enum Terms {
    Listed(Vec<Form>),
    /// The terms of the listed sum `before`, with `term` in the place of one.
    Changed {
        before: Form,
        index: usize,
        term: Form,
    },
}

impl Terms {
    pub(crate) fn listed(&self) -> &[Form] {
        match self {
            Terms::Listed(terms) => terms,
            Terms::Changed { before, .. } => match before.shape() {
                Shape::Sum(terms) => terms.listed(),
                _ => unreachable!("only a sum has terms to change"),
            },
        }
    }

    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Form> + ExactSizeIterator {
        self.listed().iter().enumerate().map(move |(place, listed)| match self {
            Terms::Changed { index, term, .. } if *index == place => term,
            _ => listed,
        })
    }
}

impl PartialEq for Terms {
    fn eq(&self, other: &Terms) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Terms {}

impl Hash for Terms {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|term| term.hash(state));
    }
}
