//! The results of a table, packed so that a million short ones take little more room than their text.

use std::collections::HashMap;

use crate::{Error, Result};

#[derive(Debug)]
pub(super) struct Results {
    /// For each cell, which of `ends` closes its text; 0 until it has one.
    turns: Vec<u32>,
    ends: Vec<usize>,
    texts: String,
    errors: HashMap<usize, Error>,
}

impl Results {
    pub fn new(cells: usize) -> Results {
        Results { turns: vec![0; cells], ends: vec![0], texts: String::new(), errors: HashMap::new() }
    }

    pub fn len(&self) -> usize {
        self.turns.len()
    }

    pub fn set(&mut self, cell: usize, result: Result<String>) {
        match result {
            Ok(text) => {
                self.texts += &text;
                self.turns[cell] = self.ends.len() as u32;
                self.ends.push(self.texts.len());
            }
            Err(error) => _ = self.errors.insert(cell, error),
        }
    }

    pub fn get(&self, cell: usize) -> Option<Result<&str, &Error>> {
        match self.turns[cell] as usize {
            0 => self.errors.get(&cell).map(Err),
            turn => Some(Ok(&self.texts[self.ends[turn - 1]..self.ends[turn]])),
        }
    }
}
