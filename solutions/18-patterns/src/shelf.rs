//! Where tables are kept, so that each is built once however many searches and threads want it.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};

/// Values that are built on first use and kept until the process ends.
pub(crate) struct Shelf<K, V: 'static>(Mutex<BTreeMap<K, &'static OnceLock<V>>>);

impl<K: Ord, V> Shelf<K, V> {
    pub(crate) const fn new() -> Self {
        Shelf(Mutex::new(BTreeMap::new()))
    }

    pub(crate) fn get_or_build(&self, key: K, build: impl FnOnce() -> V) -> &'static V {
        let mut slots = self.0.lock().expect("nothing panics under this lock");
        let slot: &OnceLock<V> = slots
            .entry(key)
            .or_insert_with(|| Box::leak(Box::default()));
        // Unlock before building, so that other threads can build other values meanwhile.
        drop(slots);
        slot.get_or_init(build)
    }
}
