//! A [`TileSearch`] that outlives a search. Its thermographs take longer to find than a short search does.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::tiles::TileSearch;
use crate::budget::cache::Shedder;

/// One that has met more values than this served a long search, which would not notice starting afresh.
const MOST_VALUES: usize = 1 << 15;

thread_local!(static IDLE: RefCell<Vec<TileSearch>> = const { RefCell::new(Vec::new()) });

/// One of this thread's, which goes back when it is dropped.
pub(crate) struct PooledTileSearch(TileSearch);

impl Default for PooledTileSearch {
    fn default() -> PooledTileSearch {
        static SHEDDER: Shedder = Shedder::new(|| drop(IDLE.take()));
        SHEDDER.enlist();
        PooledTileSearch(IDLE.with_borrow_mut(Vec::pop).unwrap_or_default())
    }
}

impl Drop for PooledTileSearch {
    fn drop(&mut self) {
        if self.0.outlooks.len() <= MOST_VALUES {
            IDLE.with_borrow_mut(|idle| idle.push(std::mem::take(&mut self.0)));
        }
    }
}

impl Deref for PooledTileSearch {
    type Target = TileSearch;

    #[inline(always)]
    fn deref(&self) -> &TileSearch {
        &self.0
    }
}

impl DerefMut for PooledTileSearch {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut TileSearch {
        &mut self.0
    }
}
