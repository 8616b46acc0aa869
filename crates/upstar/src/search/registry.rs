//! The tables that outlive a search: one of each type for each owner, dropped when memory is short.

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

/// The owner's table of type `T`, which `create` makes if there is none.
pub(super) fn shared<Owner: Any, T: Any + Send + Sync>(create: fn() -> T) -> Arc<T> {
    let table = by_name(TypeId::of::<(Owner, T)>(), &|| Arc::new(create()));
    table.downcast().expect("a table's name includes its type")
}

fn by_name(name: TypeId, create: &dyn Fn() -> AnyTable) -> AnyTable {
    let find = |tables: &[(TypeId, AnyTable)]| Some(tables.iter().find(|entry| entry.0 == name)?.1.clone());
    if let Some(table) = find(&TABLES.read()) {
        return table;
    }
    static SHEDDER: Shedder = Shedder::new(shed);
    SHEDDER.enlist();
    let mut tables = TABLES.write();
    find(&tables).unwrap_or_else(|| {
        let fresh = create();
        tables.push((name, fresh.clone()));
        fresh
    })
}
