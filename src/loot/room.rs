//! Filling a room by its roomspec's item rules.

use std::sync::Arc;

use super::{Context, Drop, Item, table};
use crate::base::Stream;
use crate::content::{Content, RoomspecDef};

pub fn fill_room(
    content: &Content,
    spec: &RoomspecDef,
    context: &Arc<Context>,
    stream: &mut Stream,
) -> Vec<Drop> {
    let mut room = Room { content, drops: Vec::new(), space: spec.item_cap.get().unsigned_abs() };
    for entry in &spec.items {
        let quantity = if entry.spawn_chance.roll(stream) {
            stream.between(entry.min.get(), entry.max.get())
        } else {
            0
        };
        for _ in 0..quantity {
            if room.space == 0 {
                return room.drops;
            }
            if let Some(id) = &entry.item {
                let item = Item::found(content, &content.items[id], context, stream);
                room.add(Drop::Item(Item { count: 1, ..item }));
            }
            if let Some(table) = &entry.table {
                for drop in table::roll(content, table, context, stream) {
                    room.add(drop);
                }
            }
        }
    }
    room.drops
}

struct Room<'a> {
    content: &'a Content,
    drops: Vec<Drop>,
    /// Units that still fit under the cap. A creature counts as one.
    space: u32,
}

impl Room<'_> {
    fn add(&mut self, drop: Drop) {
        if self.space == 0 {
            return;
        }
        match drop {
            Drop::Creature(_) | Drop::Prop(_) => {
                self.space -= 1;
                self.drops.push(drop);
            }
            Drop::Item(mut item) => {
                item.count = item.count.min(self.space);
                self.space -= item.count;
                if self.content.items[&item.id].stack.is_some() {
                    let mut stacks = self.drops.iter_mut().rev().filter_map(Drop::item_mut);
                    if let Some(stack) = stacks.find(|stack| stack.id == item.id) {
                        stack.absorb(&mut item, self.content);
                    }
                }
                if item.count > 0 {
                    self.drops.push(Drop::Item(item));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::Seed;
    use crate::loot::Namer;

    /// How often each distinct roomful came up in 6,000 fills.
    fn tally(spec: &str) -> BTreeMap<String, i32> {
        let content = Content::with_json(&[&format!(
            r#"{{ "roomspecs": [{{ "id": "test", "name": "test", {spec} }}] }}"#
        )]);
        let (mut stream, mut tally) = (Seed::from(1).stream("test"), BTreeMap::new());
        for _ in 0..6_000 {
            let mut drops = fill_room(
                &content,
                content.roomspecs.find("test").unwrap(),
                &Arc::default(),
                &mut stream,
            );
            let names: Vec<_> = drops
                .iter_mut()
                .filter_map(Drop::item_mut)
                .map(|item| Namer { content: &content, knowledge: None }.bare(item, item.count))
                .collect();
            *tally.entry(names.join(", ")).or_default() += 1;
        }
        tally
    }

    #[test]
    fn one_roll_decides_whether_any_spawn_and_the_quantity_is_uniform() {
        let tally = tally(
            r#""items": [{ "item": "cutlass" }, { "item": "flare", "spawn_chance": 0.4, "min": 7, "max": 9 },
                         { "item": "rapier", "spawn_chance": 0 }]"#,
        );
        let expected = [
            ("cutlass", 3_600),
            ("cutlass, 7 flares", 800),
            ("cutlass, 8 flares", 800),
            ("cutlass, 9 flares", 800),
        ];
        assert!(
            tally.len() == 4 && expected.iter().all(|&(room, n)| (tally[room] - n).abs() < 110),
            "{tally:?}"
        );
    }

    #[test]
    fn the_cap_cuts_one_entry_and_stops_the_rest() {
        let tally = tally(
            r#""item_cap": 25, "items": [{ "item": "flare", "min": 30, "max": 40 }, { "item": "cutlass" }]"#,
        );
        assert_eq!(tally, [("20 flares, 5 flares".to_owned(), 6_000)].into());
    }

    #[test]
    fn what_does_not_stack_lands_as_separate_copies() {
        let tally = tally(
            r#""items": [{ "item": "cutlass", "min": 2, "max": 2 }, { "table": "meal", "min": 3, "max": 3 }]"#,
        );
        assert_eq!(tally, [("cutlass, cutlass, 3 tinned rations".to_owned(), 6_000)].into());
    }
}
