//! The user's functions, and the results that they remember.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::{fmt, mem};

use upstar::internal::syntax::Definition;
use upstar::internal::{Shedder, descend, reserve};

use super::uses::Plan;
use crate::Value;

/// A function that was defined as in `f(n) := n + 1`. Other names in it mean what they do when it is called.
#[derive(Clone)]
pub struct Function(pub(crate) Arc<Definition>);

impl Function {
    /// How it is called, such as `f(n, m)`.
    pub(crate) fn usage(&self) -> String {
        format!("{}({})", self.0.name, self.0.parameters.join(", "))
    }
}

impl PartialEq for Function {
    fn eq(&self, other: &Function) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Function {}

impl Hash for Function {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

/// The arguments of a call. Games are alike only if they are written alike, since a function can tell equal ones apart.
#[derive(Clone)]
pub(crate) struct Key(pub Box<[Value]>);

fn are_alike(a: &[Value], b: &[Value]) -> bool {
    let is_alike = |pair: (&Value, &Value)| match pair {
        (Value::Game(a), Value::Game(b)) => a == b,
        (Value::InfiniteNimValue(a), Value::InfiniteNimValue(b)) => a == b,
        (Value::Infinity(a), Value::Infinity(b)) | (Value::Player(a), Value::Player(b)) => a == b,
        (Value::Bool(a), Value::Bool(b)) => a == b,
        (Value::Text(a), Value::Text(b)) => a == b,
        (Value::Outcome(a), Value::Outcome(b)) => a == b,
        (Value::Misere(a), Value::Misere(b)) => a == b,
        (Value::Thermograph(a), Value::Thermograph(b)) => a == b,
        (Value::Function(a), Value::Function(b)) => a == b,
        (Value::List(a), Value::List(b)) => descend(|| are_alike(a, b)),
        (Value::Ruleset(a, a_given), Value::Ruleset(b, b_given)) => a == b && are_alike(a_given, b_given),
        _ => false,
    };
    std::ptr::eq(a, b) || (a.len() == b.len() && a.iter().zip(b).all(is_alike))
}

pub(super) fn hash_all(values: &[Value], state: &mut impl Hasher) {
    for value in values {
        match value {
            Value::Game(form) => form.hash(state),
            Value::InfiniteNimValue(value) => value.hash(state),
            Value::Bool(truth) => truth.hash(state),
            Value::Text(text) => text.hash(state),
            Value::Infinity(player) | Value::Player(player) => player.hash(state),
            Value::Outcome(outcome) => outcome.hash(state),
            Value::Misere(value) => value.hash(state),
            Value::Thermograph(game) => game.hash(state),
            Value::Function(function) => function.hash(state),
            Value::List(items) | Value::Ruleset(_, items) => items.digest().hash(state),
        }
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        are_alike(&self.0, &other.0)
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        hash_all(&self.0, state);
    }
}

/// The results of one function, and what it does with its arguments.
#[derive(Default)]
pub(crate) struct Results(Mutex<HashMap<Key, Value>>, pub(super) OnceLock<Plan>);

static ALL_RESULTS: Mutex<Vec<Weak<Results>>> = Mutex::new(Vec::new());

/// The thread that sheds may be in the middle of a lookup, so it waits for no table.
static SHEDDER: Shedder = Shedder::new(|| {
    let all = lock(&ALL_RESULTS).clone();
    for results in all.iter().filter_map(Weak::upgrade) {
        results.0.clear_poison();
        drop(results.0.try_lock().map(|mut results| mem::take(&mut *results)));
    }
});

/// A limit that unwinds a lookup leaves the table as it was.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Results {
    /// An empty table that the memory limit knows of.
    fn enlisted() -> Arc<Results> {
        SHEDDER.enlist();
        let (results, mut all) = (Arc::default(), lock(&ALL_RESULTS));
        if all.len() == all.capacity() {
            all.retain(|results| results.strong_count() > 0);
        }
        all.push(Arc::downgrade(&results));
        results
    }

    pub fn get(&self, key: &Key) -> Option<Value> {
        lock(&self.0).get(key).cloned()
    }

    pub fn insert(&self, key: Key, result: Value) {
        let full = Some(lock(&self.0)).filter(|it| it.len() == it.capacity()).map_or(0, |it| it.len());
        reserve(2 * full, size_of::<(Key, Value)>());
        lock(&self.0).insert(key, result);
    }
}

/// What each function of a calculator remembers. A copy of the calculator shares it until a name that matters changes.
#[derive(Clone, Default)]
pub(crate) struct Memory(HashMap<Function, Arc<Results>>);

impl Memory {
    pub fn of(&self, function: &Function) -> Option<&Results> {
        self.0.get(function).map(|results| &**results)
    }

    /// Takes note that `name` is to stand for `value`.
    pub fn rename(&mut self, name: &str, value: &Value) {
        // Any function may call the one that depends on it.
        if self.0.keys().any(|function| function.0.mentions.contains(name)) {
            self.0.values_mut().for_each(|results| *results = Results::enlisted());
        }
        if let Value::Function(function) = value {
            self.0.retain(|function, _| Arc::strong_count(&function.0) > 1);
            self.0.entry(function.clone()).or_insert_with(Results::enlisted);
        }
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
