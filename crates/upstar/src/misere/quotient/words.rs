//! A quotient in words: its generators, its relations, its P-portion and its pretending function.

use foldhash::HashSet;

use super::{Quotient, Word};
use crate::number::Natural;

/// `a` to `z`, and then `a'` to `z'`, and so on.
fn generator(index: usize) -> String {
    format!("{}{}", char::from(b'a' + (index % 26) as u8), "'".repeat(index / 26))
}

fn spell(word: &Word) -> String {
    let power = |(index, &count): (usize, &usize)| match count {
        0 => String::new(),
        1 => generator(index),
        _ => format!("{}{count}", generator(index)),
    };
    Some(word.iter().enumerate().map(power).collect())
        .filter(|it: &String| !it.is_empty())
        .unwrap_or("1".into())
}

impl Quotient {
    /// Each is the element of a heap, and none is a product of the others.
    pub fn generators(&self) -> Vec<String> {
        (0..self.products.len()).map(generator).collect()
    }

    /// Pairs of equal words. Rewriting each first as its second, in any order, ends at the word of an element.
    pub fn relations(&self) -> Vec<[String; 2]> {
        let (least, mut relations) = (HashSet::from_iter(&self.words), Vec::new());
        for (element, word) in self.words.iter().enumerate() {
            // A longer word is reached once, by its first generator.
            let first = word.iter().position(|&count| count > 0).unwrap_or(usize::MAX);
            for (index, times) in self.products.iter().enumerate().take_while(|&(index, _)| index <= first) {
                let mut longer = word.clone();
                longer[index] += 1;
                let is_least_without = |index: usize| {
                    let mut shorter = longer.clone();
                    shorter[index].checked_sub(1).is_none_or(|count| {
                        shorter[index] = count;
                        least.contains(&shorter)
                    })
                };
                if !least.contains(&longer) && (0..longer.len()).all(is_least_without) {
                    relations.push([spell(&longer), spell(&self.words[times[element]])]);
                }
            }
        }
        relations
    }

    /// The elements of the sums that whoever starts loses.
    pub fn p_portion(&self) -> Vec<String> {
        self.words.iter().zip(&self.is_p).filter(|(_, is_p)| **is_p).map(|(word, _)| spell(word)).collect()
    }

    /// The element of a heap, if that is within the quotient.
    pub fn pretending(&self, heap: impl Into<Natural>) -> Option<String> {
        self.element(&heap.into()).map(|element| self.word(element))
    }

    pub(in crate::misere) fn word(&self, element: super::Element) -> String {
        spell(&self.words[element])
    }
}
