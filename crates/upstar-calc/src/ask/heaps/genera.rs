//! The genus of each heap in misère play.

use serde::Serialize;
use upstar::Form;
use upstar::internal::{poll, reserve};
use upstar::misere::Solver;
use upstar::rules::Heaps;

use super::HeapGame;
use crate::Result;

/// The last heap whose genus is found, unless another is asked for.
const LAST_HEAP: usize = 30;

/// The genus of each heap.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Genera {
    rule: String,
    /// How many, heap 0 included.
    heaps: usize,
    /// They start at heap 0.
    pub genera: Vec<String>,
}

impl Genera {
    pub(crate) fn of(game: HeapGame, last: Option<usize>) -> Result<Genera> {
        let (heaps, mut solver) = (last.unwrap_or(LAST_HEAP) + 1, Solver::new());
        reserve(heaps, 2 * size_of::<String>());
        let mut list = |game: &dyn Fn(usize) -> Result<Form>| {
            (0..heaps)
                .inspect(|_| poll())
                .map(|heap| Ok(solver.genus(&game(heap)?)?.to_string()))
                .collect::<Result<_>>()
        };
        if let HeapGame::Function(rule, game) = game {
            return Ok(Genera { genera: list(&|heap| game(heap)?.as_written())?, rule, heaps });
        }
        let rule = game.impartial()?;
        Ok(Genera {
            genera: list(&|heap| Ok(Form::position(Heaps::new(rule.clone(), [heap]))))?,
            rule: rule.to_string(),
            heaps,
        })
    }
}
