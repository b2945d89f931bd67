//! What `map --json` prints for one level.

use serde::Serialize;

use crate::base::{Grid, Pos, Seed, Size};
use crate::cli::picture;
use crate::content::{Content, Footing};
use crate::mapgen::{self, Built, Request};
use crate::ui::Cell;

#[derive(Serialize)]
pub struct Report<'a> {
    seed: &'a Seed,
    depth: i32,
    level: &'a str,
    chain: &'a str,
    width: i32,
    height: i32,
    rooms: usize,
    rows: Vec<String>,
    walk: Vec<String>,
    start: Pos,
    exits: Vec<Pos>,
    locks: Vec<Keyed<'a>>,
    keys: Vec<Keyed<'a>>,
    items: Vec<Placed<'a>>,
    creatures: Vec<Placed<'a>>,
    named_rooms: Vec<&'a str>,
    retries: &'a [mapgen::Flaw],
    micros: u128,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Stage<'a>>,
}

#[derive(Serialize)]
struct Keyed<'a> {
    at: Pos,
    key: &'a str,
}

#[derive(Serialize)]
struct Placed<'a> {
    at: Pos,
    id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    asleep: Option<bool>,
}

#[derive(Serialize)]
struct Stage<'a> {
    step: &'a str,
    rows: Vec<String>,
}

impl<'a> Report<'a> {
    pub fn of(
        content: &'a Content,
        request: Request<'a>,
        seed: &'a Seed,
        built: &'a Built,
        (whole, stages): (&Grid<Cell>, &[Grid<Cell>]),
        micros: u128,
    ) -> Self {
        let plan = &built.plan;
        let Size { width, height } = whole.size();
        let crossing =
            |&terrain: &crate::content::Terrain| match content.terrains[terrain].footing() {
                Footing::Harmful | Footing::Solid => '#',
                _ => '.',
            };
        let lock_at = |(at, &terrain): (Pos, &crate::content::Terrain)| {
            let door = &content.terrains[terrain];
            if !door.locked {
                return None;
            }
            Some(Keyed { at, key: content.lock_on(door)?.id.as_str() })
        };
        let key_in = |find: &mapgen::PlacedItem| {
            Some(Keyed { at: find.at, key: content.lock_opened_by(&find.item.id)?.id.as_str() })
        };
        Self {
            seed,
            depth: request.level.depth.get(),
            level: request.level.id.as_str(),
            chain: built.chain.id.as_str(),
            width,
            height,
            rooms: built.rooms,
            rows: picture::rows(whole),
            walk: plan
                .terrain
                .values()
                .chunks(width as usize)
                .map(|row| row.iter().map(crossing).collect())
                .collect(),
            start: plan.start,
            exits: plan.exits.iter().map(|exit| exit.at).collect(),
            locks: plan.terrain.iter().filter_map(lock_at).collect(),
            keys: plan.items.iter().filter_map(key_in).collect(),
            items: plan
                .items
                .iter()
                .map(|find| Placed { at: find.at, id: find.item.id.as_str(), asleep: None })
                .collect(),
            creatures: plan
                .creatures
                .iter()
                .map(|c| Placed { at: c.at, id: c.id.as_str(), asleep: Some(c.is_asleep) })
                .collect(),
            named_rooms: plan.rooms.iter().map(|room| room.name.as_str()).collect(),
            retries: &built.retries,
            micros,
            steps: built
                .steps
                .iter()
                .zip(stages)
                .map(|((step, _), cells)| Stage { step, rows: picture::rows(cells) })
                .collect(),
        }
    }
}
