//! Lists. A long one may be passed to a function many times, so what a call needs to know of it is worked out once.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, OnceLock};

use upstar::internal::{descend, reserve, with_stack};

use super::function::hash_all;
use crate::Value;

/// The items of a list.
#[derive(Clone)]
pub struct List(Option<Arc<Items>>);

struct Items {
    values: Vec<Value>,
    digest: OnceLock<u64>,
    reckoned: OnceLock<Option<List>>,
}

impl List {
    /// A hash of how its items are written.
    pub(super) fn digest(&self) -> u64 {
        let digest = || {
            let mut hasher = DefaultHasher::new();
            descend(|| hash_all(self, &mut hasher));
            hasher.finish()
        };
        self.0.as_ref().map_or(0, |items| *items.digest.get_or_init(digest))
    }

    /// The list of its items once they are [reckoned](Value::reckoned), unless that changes none.
    pub(super) fn reckoned(&self) -> Option<&List> {
        let reckon = || {
            let first = self.iter().position(|item| item.reckoned().is_some())?;
            reserve(self.len(), 2 * size_of::<Value>());
            let rest = self[first..].iter().map(|item| item.reckoned().unwrap_or_else(|| item.clone()));
            Some(self[..first].iter().cloned().chain(rest).collect())
        };
        self.0.as_ref()?.reckoned.get_or_init(|| descend(reckon)).as_ref()
    }
}

impl std::ops::Deref for List {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        self.0.as_ref().map_or(&[], |items| &items.values)
    }
}

impl fmt::Debug for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Lists nest as deeply as they are written.
impl Drop for List {
    fn drop(&mut self) {
        with_stack(|| drop(self.0.take()));
    }
}

impl<T: Into<Value>> FromIterator<T> for List {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> List {
        // A vector of values becomes the list where it lies.
        let mut values: Vec<Value> = items.into_iter().map(Into::into).collect();
        values.shrink_to_fit();
        List(Some(Arc::new(Items { values, digest: OnceLock::new(), reckoned: OnceLock::new() })))
    }
}
