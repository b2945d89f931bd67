//! `room`: fills a roomspec many times.

use std::collections::BTreeMap;

use clap::Args;
use serde::Serialize;

use super::{Failure, Shared, output};
use crate::base::Seed;
use crate::loot::{self, Context, Drop};

#[derive(Args)]
pub struct RoomArgs {
    /// The id of a roomspec
    id: String,
    /// How many rooms to fill
    #[arg(long, value_name = "N")]
    count: u32,
    /// A number or any word
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    seed: Seed,
}

#[derive(Default, Serialize)]
struct Filled {
    /// One for each stack.
    items: Vec<Held>,
    creatures: Vec<Held>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    props: Vec<Held>,
}

#[derive(Serialize)]
struct Held {
    id: String,
    count: u32,
}

/// The room is filled as on the shallowest level that it suits.
pub fn run(args: &RoomArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let spec = content.roomspecs.find(&args.id).map_err(Failure::Usage)?;
    let home = content.levels_in_order().into_iter().find(|level| spec.suits(level));
    let depth = home.map(|level| level.depth).unwrap_or_default();
    let mut stream = args.seed.stream(("room", &spec.id));
    let context = Context::floor(&content, depth);
    // For each id, the number of rooms that held each total.
    let mut tallies: BTreeMap<String, BTreeMap<u32, u32>> = BTreeMap::new();
    for _ in 0..args.count {
        let mut room = Filled::default();
        for drop in loot::fill_room(&content, spec, &context, &mut stream) {
            match drop {
                Drop::Item(item) => {
                    room.items.push(Held { id: item.id.to_string(), count: item.count })
                }
                Drop::Prop(id) => room.props.push(Held { id: id.to_string(), count: 1 }),
                Drop::Creature(id) => room.creatures.push(Held { id: id.to_string(), count: 1 }),
            }
        }
        if shared.json {
            output::json(&room)?;
            continue;
        }
        let mut totals: BTreeMap<String, u32> = BTreeMap::new();
        for held in room.items.into_iter().chain(room.creatures).chain(room.props) {
            *totals.entry(held.id).or_default() += held.count;
        }
        for (id, total) in totals {
            *tallies.entry(id).or_default().entry(total).or_default() += 1;
        }
    }
    if !shared.json {
        output::say(&format!("{}: {}\n{}\n", spec.name, spec.short_desc, spec.long_desc))?;
        let rows = tallies
            .iter()
            .flat_map(|(id, tally)| tally.iter().map(move |(total, &rooms)| (id, total, rooms)));
        let share = |rooms| format!("{:.1}%", 100.0 * f64::from(rooms) / f64::from(args.count));
        let row = |(id, total, rooms): (&String, &u32, u32)| {
            [id.clone(), total.to_string(), rooms.to_string(), share(rooms)]
        };
        output::table(["Holds", "Count", "Rooms", "Share"], rows.map(row))?;
    }
    Ok(())
}
