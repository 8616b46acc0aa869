//! The tables that outlive a search: one of each type, dropped when memory is short.

use std::any::{Any, TypeId};
use std::sync::Arc;

use parking_lot::RwLock;

use crate::budget::cache::Shedder;

type AnyTable = Arc<dyn Any + Send + Sync>;

static TABLES: RwLock<Vec<(TypeId, AnyTable)>> = RwLock::new(Vec::new());

/// Drops the tables that no search is using. Dropping one in use would only make it start over.
fn shed() {
    let idle: Vec<_> = TABLES.write().extract_if(.., |(_, table)| Arc::strong_count(table) == 1).collect();
    drop(idle);
}

/// The table of type `T`, which `create` makes if there is none.
pub(in crate::normal) fn shared<T: Any + Send + Sync>(create: impl FnOnce() -> T) -> Arc<T> {
    let find = |tables: &[(TypeId, AnyTable)]| {
        let (_, table) = tables.iter().find(|entry| entry.0 == TypeId::of::<T>())?;
        table.clone().downcast().ok()
    };
    if let Some(table) = find(&TABLES.read()) {
        return table;
    }
    static SHEDDER: Shedder = Shedder::new(shed);
    SHEDDER.enlist();
    let mut tables = TABLES.write();
    find(&tables).unwrap_or_else(|| {
        let fresh = Arc::new(create());
        tables.push((TypeId::of::<T>(), fresh.clone()));
        fresh
    })
}
