//! The item engine alone, on raws of its own.

mod instancing;
mod inventory;
mod knowledge;
mod tables;

use std::sync::Arc;

use super::{Context, Drop, Item};
use crate::base::{Seed, Stream, Within};
use crate::content::{Content, ItemLevel};

fn stream() -> Stream {
    Seed::from(1).stream("test")
}

fn at(level: i32, magic_find: i32) -> Arc<Context> {
    let (item_level, magic_find) = (ItemLevel::clamped(level), Within::clamped(magic_find));
    Arc::new(Context { item_level, magic_find, depth: Within::clamped(1), ..Context::default() })
}

fn rolls(content: &Content, table: &str, context: &Arc<Context>, count: usize) -> Vec<Item> {
    let (table, mut stream) = (table.parse().unwrap(), stream());
    (0..count)
        .flat_map(|_| super::roll(content, &table, context, &mut stream))
        .filter_map(Drop::into_item)
        .collect()
}

fn made(content: &Content, id: &str, level: i32, count: usize) -> Vec<Item> {
    let (def, mut stream) = (content.items.find(id).unwrap(), stream());
    (0..count).map(|_| Item::found(content, def, &at(level, 0), &mut stream)).collect()
}

/// Fails unless `count` is within five standard deviations of what is expected.
#[track_caller]
fn assert_near(count: usize, expected: f64, what: &str) {
    assert!(
        (count as f64 - expected).abs() <= 5.0 * expected.sqrt() + 2.0,
        "{what}: {count}, and not about {expected}"
    );
}
