//! The slots of the lock-free tables, under every order of their threads that has up to three preemptions.

#[path = "../src/platform/slots.rs"]
mod slots;

mod sync {
    pub use loom::cell::UnsafeCell;
    pub use loom::sync::atomic::{AtomicU32, AtomicU64, fence};
}

use loom::sync::Arc;
use loom::thread::spawn;
use slots::{Contents, KeyedSlot, PairSlot};

/// Runs `write` with 1 and with 2 beside `read`, and then `read` again once both are done.
fn race<S: Send + Sync + 'static>(new: fn() -> S, write: fn(&S, u32), read: fn(&S, bool)) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound = Some(3);
    model.check(move || {
        let slot = Arc::new(new());
        let writers = [1, 2].map(|own| {
            let slot = slot.clone();
            spawn(move || write(&slot, own))
        });
        read(&slot, false);
        writers.into_iter().for_each(|writer| writer.join().unwrap());
        read(&slot, true);
    });
}

fn facts(slot: &KeyedSlot<u32>) -> u32 {
    let Contents::Filled(_, facts) = slot.read() else { panic!("a filled slot stays so") };
    facts
}

#[test]
fn a_key_is_read_whole_and_with_its_own_facts() {
    race(
        || KeyedSlot::new(None),
        |slot, own| _ = slot.fill(own.to_string(), own),
        |slot, is_over| match slot.read() {
            Contents::Filled(key, facts) => assert_eq!(*key, facts.to_string()),
            _ => assert!(!is_over),
        },
    );
}

#[test]
fn facts_that_settle_are_never_mixed() {
    race(
        || KeyedSlot::new(Some((7, 0))),
        KeyedSlot::settle,
        |slot, is_over| assert!((u32::from(is_over)..=2).contains(&facts(slot))),
    );
}

#[test]
fn facts_that_add_up_are_never_lost() {
    race(
        || KeyedSlot::new(Some((7, 0))),
        |slot, bits| slot.update(|known| known | bits),
        |slot, is_over| assert!(!is_over || facts(slot) == 3),
    );
}

#[test]
fn a_result_is_read_only_with_its_own_key() {
    race(
        PairSlot::default,
        |slot, own| slot.write(own.into(), own),
        |slot, is_over| match slot.read() {
            Some((key, result)) => assert!(key == result.into() && !(is_over && key == 0)),
            None => assert!(!is_over),
        },
    );
}
