//! Tables of results, over one range or two.

mod range;
mod write;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

pub use range::Range;
use upstar::internal::{parallel_map, syntax};
use upstar::{Budget, Format, Limit};
pub use write::Layout;

use crate::{Calculator, Error, ErrorKind, Result};

/// The most cells of a table.
const MOST_CELLS: usize = 1_000_000;

/// Results in rows, one for each value of the first range. The columns are the values of the second range
/// or, if there is none, the expressions.
#[derive(Debug)]
pub struct Table {
    expressions: Vec<String>,
    rows: Range,
    columns: Option<Range>,
    /// Row by row. Each is kept as soon as it is known, so that stopping loses none.
    cells: Vec<OnceLock<Result<String>>>,
    finished: Arc<AtomicUsize>,
}

/// One cell of a table.
#[derive(Debug)]
pub struct Cell<'a> {
    /// What was evaluated.
    pub expression: &'a str,
    /// Each variable, and the text of its value.
    pub variables: Vec<(&'a str, &'a str)>,
    /// Its text, or why it has none. It is `None` if the cell was never reached.
    pub result: Option<&'a Result<String>>,
}

/// The first fault in the grammar of an expression, which would spoil every cell.
pub fn check_syntax(expression: &str) -> Result<()> {
    syntax::Statements::new(expression).try_for_each(|span| {
        syntax::parse(&expression[span.clone()])
            .map(drop)
            .map_err(|error| Error::syntax(error).shifted(span.start))
    })
}

impl Table {
    /// A table with no results yet.
    pub fn new(expressions: Vec<String>, rows: Range, columns: Option<Range>) -> Result<Table> {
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
        let width = columns.as_ref().map_or(expressions.len(), |columns| columns.items.len());
        let cells =
            rows.items.len().checked_mul(width).filter(|&cells| cells <= MOST_CELLS).ok_or_else(too_large)?;
        Ok(Table {
            expressions,
            rows,
            columns,
            cells: vec![OnceLock::new(); cells],
            finished: Arc::default(),
        })
    }

    fn width(&self) -> usize {
        self.cells.len() / self.rows.items.len()
    }

    /// The expression of a cell, and which item of each range it has.
    fn inputs(&self, cell: usize) -> (&str, impl Iterator<Item = (&str, &range::Item)>) {
        let (row, column) = (cell / self.width(), cell % self.width());
        let ranges =
            [(&self.rows, row)].into_iter().chain(self.columns.iter().map(move |range| (range, column)));
        let expression = &self.expressions[if self.columns.is_some() { 0 } else { column }];
        (expression, ranges.map(|(range, index)| (range.name.as_str(), &range.items[index])))
    }

    /// The cells, row by row.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell<'_>> {
        self.cells.iter().enumerate().map(|(index, result)| {
            let (expression, items) = self.inputs(index);
            let variables = items.map(|(name, item)| (name, item.text.as_str())).collect();
            Cell { expression, variables, result: result.get() }
        })
    }

    /// A count of the finished cells, which another thread may watch.
    pub fn finished(&self) -> Arc<AtomicUsize> {
        self.finished.clone()
    }

    /// Works out the cells in parallel, each within its own `budget`.
    ///
    /// A result is written in `format`, and cut off with `...` if it is longer than `longest` bytes.
    pub fn fill(&self, calculator: &Calculator, budget: &Budget, format: Format, longest: usize) {
        let evaluate = |cell: usize| {
            let (mut calculator, (expression, items)) = (calculator.clone(), self.inputs(cell));
            items.for_each(|(name, item)| calculator.set(name, item.value.clone()));
            budget.run(|| {
                let text = calculator.evaluate(expression)?.abbreviated(format, longest);
                Ok(text.unwrap_or_else(|start| start + "..."))
            })
        };
        let record = |cell: usize, result: Result<Result<String>, upstar::Stopped>| {
            self.cells[cell].get_or_init(|| result?);
            self.finished.fetch_add(1, Relaxed);
        };
        // Memory is shared, so a cell may run out through its neighbour's fault, or the crew may between
        // cells. Those cells get another turn, alone.
        let cells: Vec<usize> = (0..self.cells.len()).collect();
        _ = Budget::new().run(|| {
            parallel_map(&cells, |&cell| match evaluate(cell) {
                Err(stopped) if matches!(stopped.limit, Limit::Memory(_)) => {}
                result => record(cell, result),
            })
        });
        for cell in cells.into_iter().filter(|&cell| self.cells[cell].get().is_none()) {
            record(cell, evaluate(cell));
        }
    }
}

fn too_large() -> Error {
    Error::new(ErrorKind::Limit, format!("a table has at most {MOST_CELLS} cells"))
}
