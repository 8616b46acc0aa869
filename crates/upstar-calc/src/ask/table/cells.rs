//! The cells of a table, and working them out.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use upstar::internal::{parallel_map, poll, reserve};
use upstar::{Budget, Limit};

use super::Cell;
use super::range::{self, Range};
use super::results::Results;
use crate::document::Writing;
use crate::language::eval::Program;
use crate::{Calculator, Error, ErrorKind, Result};

/// The most cells of a table.
pub(super) const MOST_CELLS: usize = 1_000_000;
/// A cell that runs out of memory ends only itself. So the table asks for some headroom after every so many, and
/// ends when what they leave behind has filled the memory.
const CELLS_PER_LOOK: usize = 64;
const HEADROOM: usize = 1 << 20;

/// Results in rows, one for each value of the first range. The columns are the values of the second range
/// or, if there is none, the expressions.
#[derive(Debug)]
pub struct Table {
    pub(super) inputs: Inputs,
    /// Row by row. Each is kept as soon as it is known, so that stopping loses none.
    pub(super) results: Results,
    finished: Arc<AtomicUsize>,
}

#[derive(Debug)]
pub(super) struct Inputs {
    pub expressions: Vec<String>,
    pub rows: Range,
    pub columns: Option<Range>,
}

impl Table {
    /// A table with no results yet.
    pub(super) fn new(expressions: Vec<String>, rows: Range, columns: Option<Range>) -> Result<Table> {
        if let Some(columns) = &columns {
            if expressions.len() != 1 {
                return Err(Error::invalid("a table over two ranges has one expression"));
            } else if columns.name == rows.name {
                return Err(Error::invalid(format!(
                    "both ranges are named {}; give each its own name",
                    rows.name
                )));
            }
        }
        let inputs = Inputs { expressions, rows, columns };
        let cells = inputs.rows.items.len().checked_mul(inputs.width());
        let results = Results::new(cells.filter(|&cells| cells <= MOST_CELLS).ok_or_else(too_large)?);
        Ok(Table { inputs, results, finished: Arc::default() })
    }

    /// The cells, row by row.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell<'_>> {
        (0..self.results.len()).map(|index| {
            let (input, items) = self.inputs.of(index);
            let variables = items.map(|(name, item)| (name, item.text.as_str())).collect();
            let result = self.results.get(index);
            Cell { input, variables, text: result.and_then(Result::ok), error: result.and_then(Result::err) }
        })
    }

    /// A count of the finished cells, which another thread may watch.
    pub(super) fn finished(&self) -> Arc<AtomicUsize> {
        self.finished.clone()
    }

    /// Works out the cells in parallel, each within its own `budget`.
    pub(super) fn fill(
        &mut self,
        programs: &[Program],
        calculator: &Calculator,
        budget: &Budget,
        writing: Writing,
    ) {
        // The cells of an expression share the results of the functions that it defines.
        let prepare = |program: &Program| {
            budget.run(|| calculator.with_definitions(program)).unwrap_or_else(|_| calculator.clone())
        };
        let calculators = Vec::from_iter(programs.iter().map(prepare));
        let evaluate = |cell: usize| {
            let (which, (_, items)) = (cell % programs.len(), self.inputs.of(cell));
            let mut calculator = calculators[which].clone();
            items.for_each(|(name, item)| calculator.set(name, item.value.clone()));
            budget.run(|| Ok(writing.cell(&calculator.run(&programs[which])?)))
        };
        let (cells, results) = (self.results.len(), Mutex::new(&mut self.results));
        let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
        let record = |cell: usize, result: Result<Result<String>, upstar::Stopped>| {
            results().set(cell, result.unwrap_or_else(|stopped| Err(stopped.into())));
            if self.finished.fetch_add(1, Relaxed) % CELLS_PER_LOOK == CELLS_PER_LOOK - 1 {
                reserve(1, HEADROOM);
            }
            poll();
        };
        // Memory is shared, so a cell may run out through its neighbour's fault, or the crew may between
        // cells. Those cells get another turn, alone.
        let next = AtomicUsize::new(0);
        _ = Budget::new().run(|| {
            parallel_map(&vec![(); cells], |()| {
                let cell = next.fetch_add(1, Relaxed);
                match evaluate(cell) {
                    Err(stopped) if matches!(stopped.limit, Limit::Memory(_)) => {}
                    result => record(cell, result),
                }
            })
        });
        for cell in (0..cells).filter(|&cell| results().get(cell).is_none()) {
            record(cell, evaluate(cell));
        }
    }
}

impl Inputs {
    pub fn width(&self) -> usize {
        self.columns.as_ref().map_or(self.expressions.len(), |columns| columns.items.len())
    }

    /// The expression of a cell, and which item of each range it has.
    fn of(&self, cell: usize) -> (&str, impl Iterator<Item = (&str, &range::Item)>) {
        let (row, column) = (cell / self.width(), cell % self.width());
        let ranges =
            [(&self.rows, row)].into_iter().chain(self.columns.iter().map(move |range| (range, column)));
        let expression = &self.expressions[if self.columns.is_some() { 0 } else { column }];
        (expression, ranges.map(|(range, index)| (range.name.as_str(), &range.items[index])))
    }
}

pub(super) fn too_large() -> Error {
    Error::new(ErrorKind::Limit, format!("a table has at most {MOST_CELLS} cells"))
}
