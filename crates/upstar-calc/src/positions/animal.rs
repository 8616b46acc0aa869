//! Connected sets of cells, or lattice animals, by Redelmeier's method.
//!
//! An animal's first cell in reading order is the origin. Cells are offered as they come to be joined to it, and
//! one that is passed over is never taken later, so each animal is reached once and none is stored.

use std::cmp::Ordering;
use std::ops::ControlFlow::Continue;

use upstar::internal::{Boards, descend, reserve};

use super::Flow;
use super::outline::{Layout, Outline};

type Cell = [i32; 2];

const ORIGIN: Cell = [0, 0];

#[derive(Clone)]
pub(super) struct Animal {
    cells: Vec<Cell>,
    offered: Vec<Cell>,
    /// The first of those that is neither taken nor passed over.
    next: usize,
}

impl Animal {
    pub fn new() -> Animal {
        Animal { cells: vec![ORIGIN], offered: Vec::new(), next: 0 }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Calls `visit` with each animal of this size that it grows into.
    pub fn grow(
        &mut self,
        joins: &[[isize; 2]],
        size: usize,
        visit: &mut dyn FnMut(&Animal) -> Flow,
    ) -> Flow {
        if self.len() == size {
            return visit(self);
        }
        let ([row, column], known, next) = (self.cells[self.len() - 1], self.offered.len(), self.next);
        for sign in [1, -1] {
            for &[down, across] in joins {
                let cell = [row + sign * down as i32, column + sign * across as i32];
                if cell > ORIGIN && !self.offered.contains(&cell) {
                    self.offered.push(cell);
                }
            }
        }
        for index in next..self.offered.len() {
            self.cells.push(self.offered[index]);
            self.next = index + 1;
            descend(|| self.grow(joins, size, visit))?;
            self.cells.pop();
        }
        self.offered.truncate(known);
        self.next = next;
        Continue(())
    }

    /// It in its bounding box, if it stands for its class: it is as wide as any image, and the greatest of those.
    pub fn outline(&self, boards: &Boards) -> Option<Outline> {
        let (mut left, mut right, mut bottom) = (0, 0, 0);
        for &[row, column] in &self.cells {
            (left, right, bottom) = (left.min(column), right.max(column), bottom.max(row));
        }
        let size @ [rows, columns] = [bottom + 1, right - left + 1].map(|side| side as usize);
        let area = rows.saturating_mul(columns);
        if (rows > columns && boards.symmetries.iter().any(|turn| turn.transposes))
            || (boards.outside.is_none() && area > self.len())
        {
            return None;
        }
        reserve(area, 2 * size_of::<char>());
        let mut is_in_play = vec![false; area];
        for &[row, column] in &self.cells {
            is_in_play[row as usize * columns + (column - left) as usize] = true;
        }
        let index = |[row, column]: [usize; 2]| row * columns + column;
        let mut keeping = Vec::new();
        for turn in boards.symmetries[1..].iter().filter(|turn| !turn.transposes || rows == columns) {
            let places = (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
            match is_in_play.iter().cmp(places.map(|place| &is_in_play[index(turn.place(place, size))])) {
                Ordering::Less => return None,
                Ordering::Equal => keeping.push(turn),
                Ordering::Greater => {}
            }
        }
        let places: Vec<[usize; 2]> =
            (0..area).filter(|&cell| is_in_play[cell]).map(|cell| [cell / columns, cell % columns]).collect();
        let slot = |place| places.binary_search(&place).expect("the turn keeps the animal");
        let images = keeping.into_iter().map(|turn| {
            let mut sources = vec![0; places.len()];
            places
                .iter()
                .enumerate()
                .for_each(|(from, &place)| sources[slot(turn.place(place, size))] = from);
            (sources, turn.letters.clone())
        });
        let mut letters = boards.letters.clone();
        letters.sort();
        let negation = boards.symmetries.iter().find(|turn| turn.negates).cloned();
        let (images, outside) = (images.collect(), boards.outside.unwrap_or_default());
        Some(Outline { letters, images, negation, layout: Layout::Board { size, places, outside } })
    }
}
