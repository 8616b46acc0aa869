//! Misère values: impartial games in their simplest form. They are interned, and never freed.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use foldhash::HashMap;
use parking_lot::Mutex;

use super::genus::{Tame, mex};
use super::remember;
use super::reversal::Forms;
use crate::number::Natural;
use crate::{Limit, budget};

/// The simplest form that acts as an impartial game does, in every impartial sum in misère play.
///
/// Two are equal only if they are the same form. It prints as `*[3,[2],2,0]`: the list of its options, in which a
/// number is a Nim heap.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MisereValue(pub(super) Held);

/// Its order is that of addresses, so nothing is printed by it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Held {
    Heap(u64),
    Listed(Interned),
}

#[derive(Clone, Copy)]
pub(super) struct Interned(pub &'static StoredMisereValue);

pub(super) struct StoredMisereValue {
    /// In the order in which they print.
    pub options: &'static [Held],
    birthday: u64,
    nim_value: u64,
    misere_value: u64,
    is_tame: bool,
    /// The length of its list as text. It is as large as its tree.
    pub length: f64,
}

impl Ord for Interned {
    fn cmp(&self, other: &Interned) -> Ordering {
        std::ptr::from_ref(self.0).cmp(&std::ptr::from_ref(other.0))
    }
}

impl PartialOrd for Interned {
    fn partial_cmp(&self, other: &Interned) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Interned {
    fn eq(&self, other: &Interned) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Interned {}

impl Hash for Interned {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

static STORE: Mutex<Option<HashMap<&'static [Held], Interned>>> = Mutex::new(None);

struct Store;

impl Forms for Store {
    type Form = Held;

    fn heap(&self, size: u64) -> Held {
        Held::Heap(size)
    }

    fn heap_size(&self, form: &Held) -> Option<u64> {
        if let Held::Heap(size) = form { Some(*size) } else { None }
    }

    fn height(&self, form: &Held) -> u64 {
        form.or_heap(|size| size, |node| node.birthday)
    }

    fn any_option(&self, form: &Held, test: &mut dyn FnMut(&Held) -> bool) -> bool {
        MisereValue(*form).options().any(|option| test(&option.0))
    }
}

impl Held {
    pub(super) fn or_heap<T>(
        self,
        of_heap: impl FnOnce(u64) -> T,
        of_node: impl FnOnce(&'static StoredMisereValue) -> T,
    ) -> T {
        match self {
            Held::Heap(size) => of_heap(size),
            Held::Listed(Interned(node)) => of_node(node),
        }
    }

    fn misere_value(self) -> u64 {
        self.or_heap(|size| Tame::heap(size).misere_value(), |node| node.misere_value)
    }

    pub(super) fn length(self) -> f64 {
        self.or_heap(|size| f64::from(1 + size.checked_ilog10().unwrap_or(0)), |node| node.length)
    }

    /// The later birthday comes first, then a heap, and then the first option that differs decides.
    fn printed_before(mut self, mut other: Held) -> Ordering {
        loop {
            let by_birthday = Store.height(&other).cmp(&Store.height(&self));
            let (Held::Listed(Interned(a)), Held::Listed(Interned(b)), Ordering::Equal) =
                (self, other, by_birthday)
            else {
                return by_birthday.then(self.cmp(&other));
            };
            match a.options.iter().zip(b.options).find(|(a, b)| a != b) {
                Some((&a, &b)) => (self, other) = (a, b),
                None => return b.options.len().cmp(&a.options.len()),
            }
        }
    }
}

impl MisereValue {
    /// A Nim heap. Its size is limited to 63 bits.
    pub fn heap(size: impl Into<Natural>) -> MisereValue {
        let size = i64::try_from(size.into()).unwrap_or_else(|_| {
            budget::exceed(Limit::Size(format!("a heap in a misère value is at most {}", i64::MAX)))
        });
        MisereValue(Held::Heap(size as u64))
    }

    /// The game with these options.
    pub fn new(options: impl IntoIterator<Item = MisereValue>) -> MisereValue {
        let mut options: Vec<Held> = options.into_iter().map(|option| option.0).collect();
        options.sort_unstable();
        options.dedup();
        budget::spend(1 + options.len());
        let is_n = options.iter().any(|option| option.misere_value() == 0);
        MisereValue(Store.simpler(&options, is_n).unwrap_or_else(|| intern(options)))
    }

    /// Its options, in the order in which they print.
    pub fn options(self) -> impl Iterator<Item = MisereValue> {
        let (heaps, listed) = self.0.or_heap(|size| (size, &[][..]), |node| (0, node.options));
        (0..heaps)
            .rev()
            .map(Held::Heap)
            .chain(listed.iter().copied())
            .inspect(|_| budget::poll())
            .map(MisereValue)
    }

    /// Its size, if it is a Nim heap.
    pub fn to_heap(self) -> Option<u64> {
        Store.heap_size(&self.0)
    }

    /// The day on which it is born.
    pub fn birthday(self) -> u64 {
        Store.height(&self.0)
    }

    /// Its nim value in normal play.
    pub fn nim_value(self) -> u64 {
        self.0.or_heap(|size| size, |node| node.nim_value)
    }

    /// The n that makes it, with \*n, a P-position in misère play.
    pub fn misere_nim_value(self) -> u64 {
        self.0.misere_value()
    }

    /// Whether, all through it, those two are equal or are 0 and 1.
    pub fn is_tame(self) -> bool {
        self.0.or_heap(|_| true, |node| node.is_tame)
    }

    /// The game with \*1 in the place of every ended position.
    #[must_use]
    pub fn mate(self) -> MisereValue {
        fn mate(value: MisereValue, known: &mut HashMap<MisereValue, MisereValue>) -> MisereValue {
            if let Some(size) = value.to_heap() {
                return MisereValue(Held::Heap(Tame::heap(size).misere_value()));
            } else if let Some(&known) = known.get(&value) {
                return known;
            }
            let found =
                budget::descend(|| MisereValue::new(value.options().map(|option| mate(option, known))));
            remember(known, value, found);
            found
        }
        mate(self, &mut HashMap::default())
    }
}

fn intern(mut options: Vec<Held>) -> Held {
    options.sort_by(|a, b| a.printed_before(*b));
    let least_missing = |value: fn(MisereValue) -> u64| {
        u64::from(mex(options.iter().filter_map(|&option| value(MisereValue(option)).try_into().ok())))
    };
    let [nim_value, misere_value] =
        [MisereValue::nim_value, MisereValue::misere_nim_value].map(least_missing);
    let node = StoredMisereValue {
        birthday: 1 + Store.height(&options[0]),
        nim_value,
        misere_value,
        is_tame: Tame::of(nim_value, misere_value).is_some()
            && options.iter().all(|&it| MisereValue(it).is_tame()),
        length: options.iter().fold(1.0, |length, option| length + option.length() + 1.0),
        options: &[],
    };
    let mut store = STORE.lock();
    let store = store.get_or_insert_default();
    Held::Listed(store.get(&options[..]).copied().unwrap_or_else(|| {
        let options = &*Box::leak(options.into_boxed_slice());
        *store.entry(options).or_insert(Interned(Box::leak(Box::new(StoredMisereValue { options, ..node }))))
    }))
}
