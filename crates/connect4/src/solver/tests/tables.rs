//! A table may forget, but never lie.

use crate::solver::bits::Word;
use crate::solver::table::{Bounds, KeyedTable, PackedTable, Table};

/// Keys that differ in their top bits or their bottom ones, far more than a small table holds.
fn keys() -> impl Iterator<Item = u64> + Clone {
    (1..=1024u64).flat_map(|low| (0..1024).map(move |high| high << 54 | low))
}

fn value(key: u64) -> i32 {
    (key % 59) as i32 - 29
}

fn fill<W: Word + From<u64>, T: Table<W>>(table: &T, keys: impl Iterator<Item = u64>) {
    for key in keys {
        let place = table.locate(key.into());
        table.put(place, value(key), value(key), key % 1000);
        table.put(place, value(key) + 1, value(key), 1);
    }
}

/// The number of `keys` that the table knows exactly. It must be wrong on none.
fn recall<W: Word + From<u64>, T: Table<W>>(table: &T, keys: impl Iterator<Item = u64>) -> usize {
    keys.filter(|&key| {
        let Bounds { lower, upper } = table.get(table.locate(key.into()));
        assert!(lower == value(key) || lower == T::UNKNOWN.lower, "{key:x}");
        assert!(upper == value(key) || upper == T::UNKNOWN.upper, "{key:x}");
        lower == upper
    })
    .count()
}

fn overflow<W: Word + From<u64>, T: Table<W>>() {
    let table = T::new(1).unwrap();
    (0..3).for_each(|_| table.grow(1 << 30, &|| false));
    fill(&table, keys());
    assert!((10_000..600_000).contains(&recall(&table, keys())));
    table.clear();
    assert_eq!(recall(&table, keys().take(50_000)), 0);
}

#[test]
fn a_full_table_never_mistakes_a_key() {
    overflow::<u64, PackedTable>();
    overflow::<u128, KeyedTable<2>>();
}

fn grow<W: Word + From<u64>, T: Table<W>>(count: usize) {
    let table = T::new(28).unwrap();
    let keys = keys().take(count);
    fill(&table, keys.clone());
    let before = recall(&table, keys.clone());
    for _ in 0..6 {
        table.grow(1 << 30, &|| false);
    }
    assert!(before > count / 10 * 9);
    assert_eq!(recall(&table, keys), before);
}

#[test]
fn entries_survive_growth_to_any_size() {
    grow::<u64, PackedTable>(100_000);
    grow::<u128, KeyedTable<2>>(1000);
}

fn grow_during_writes<W: Word + From<u64>, T: Table<W>>() {
    let table = T::new(64).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| fill(&table, keys()));
        (0..7).for_each(|_| table.grow(1 << 30, &|| false));
    });
    assert!(recall(&table, keys()) > 1000);
    fill(&table, keys());
    assert!(recall(&table, keys()) > 900_000);
}

#[test]
fn growth_during_writes_loses_entries_at_worst() {
    grow_during_writes::<u64, PackedTable>();
    grow_during_writes::<u128, KeyedTable<2>>();
}

/// The keys are every mix of a few halves, so an entry read while it is being written would be
/// that of a key which is asked for.
#[test]
fn threads_that_fight_over_a_bucket_never_read_half_an_entry() {
    let table = <KeyedTable<2> as Table<u128>>::new(0).unwrap();
    let fight = |step: u64| {
        let mut known = 0;
        for number in (0..1_000_000).map(|turn| turn * step % 10_000) {
            let key = u128::from(number / 100) << 64 | u128::from(number % 100);
            let place = table.locate(key);
            let lower = Table::<u128>::get(&table, place).lower;
            assert!(lower == value(number) || lower < -100, "{key:x}");
            known += usize::from(lower == value(number));
            Table::<u128>::put(&table, place, value(number), value(number), 1);
        }
        assert!(known > 100);
    };
    std::thread::scope(|scope| {
        for step in [1, 1, 7] {
            scope.spawn(move || fight(step));
        }
    });
}
