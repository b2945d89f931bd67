//! The promises that every level makes, checked from `map --json` by a flood of this file's own.
//!
//! `SHIPFALL_LEVELS=10000 cargo test --test levels` checks that many rather than a quick share.

mod support;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use support::Home;

type Cell = [usize; 2];

#[derive(Deserialize)]
struct Level {
    seed: u64,
    level: String,
    chain: String,
    rooms: usize,
    walk: Vec<String>,
    start: Cell,
    exits: Vec<Cell>,
    locks: Vec<Thing>,
    keys: Vec<Thing>,
    items: Vec<Thing>,
    creatures: Vec<Thing>,
    rows: Vec<String>,
    retries: Vec<String>,
}

#[derive(Deserialize)]
struct Thing {
    at: Cell,
    #[serde(alias = "key")]
    id: String,
    asleep: Option<bool>,
}

fn levels(arguments: &str) -> Vec<Level> {
    let lines = Home::new().json(&format!("map {arguments}"));
    lines.into_iter().map(|line| serde_json::from_value(line).unwrap()).collect()
}

impl Level {
    fn is_walkable(&self, [x, y]: Cell) -> bool {
        self.walk[y].as_bytes()[x] == b'.'
    }

    /// Steps from the start, picking up keys on the way, and passing no secret door.
    fn reach(&self) -> BTreeMap<Cell, usize> {
        let mut barred: BTreeMap<Cell, &str> =
            self.locks.iter().map(|lock| (lock.at, lock.id.as_str())).collect();
        for (y, row) in self.rows.iter().enumerate() {
            let is_secret = |&(x, glyph): &(usize, char)| {
                glyph == 'S' && self.creatures.iter().all(|c| c.at != [x, y])
            };
            barred
                .extend(row.chars().enumerate().filter(is_secret).map(|(x, _)| ([x, y], "secret")));
        }
        loop {
            let (mut steps, mut queue) =
                (BTreeMap::from([(self.start, 0)]), std::collections::VecDeque::from([self.start]));
            while let Some(from @ [x, y]) = queue.pop_front() {
                for to in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
                    if self.is_walkable(to) && !barred.contains_key(&to) && !steps.contains_key(&to)
                    {
                        steps.insert(to, steps[&from] + 1);
                        queue.push_back(to);
                    }
                }
            }
            let before = barred.len();
            barred.retain(|_, colour| {
                !self.keys.iter().any(|key| key.id == *colour && steps.contains_key(&key.at))
            });
            if barred.len() == before {
                return steps;
            }
        }
    }

    fn broken_promise(&self) -> Option<&'static str> {
        let reach = self.reach();
        let can_reach = |cell: &Cell| reach.contains_key(cell);
        let holds = |id: &str| self.items.iter().any(|item| item.id == id && can_reach(&item.at));
        let is_beside_arrival =
            |[x, y]: Cell| self.start[0].abs_diff(x).max(self.start[1].abs_diff(y)) <= 2;
        let promises = [
            ("keys", self.keys.iter().all(|key| can_reach(&key.at))),
            ("exits", !self.exits.is_empty() && self.exits.iter().all(can_reach)),
            ("locks", self.locks.iter().all(|lock| self.keys.iter().any(|key| key.id == lock.id))),
            (
                "walls",
                self.items.iter().chain(&self.creatures).all(|thing| self.is_walkable(thing.at)),
            ),
            (
                "crowding",
                self.creatures.iter().map(|c| c.at).collect::<BTreeSet<_>>().len()
                    == self.creatures.len(),
            ),
            (
                "quiet",
                self.creatures.iter().all(|c| c.asleep == Some(true) || !is_beside_arrival(c.at)),
            ),
            ("food", holds("ration")),
            (
                "Lodestar",
                holds("lodestar") == ["depth_12", "short_hull"].contains(&self.level.as_str()),
            ),
            (
                "cave mouth",
                self.level != "island"
                    || reach.get(&self.exits[0]).is_some_and(|&steps| steps < 40),
            ),
        ];
        promises.into_iter().find(|(_, holds)| !holds).map(|(name, _)| name)
    }
}

#[test]
fn every_level_keeps_every_promise_and_no_chain_needs_many_retries() {
    let side_levels = [
        "tide_labyrinth",
        "wood_labyrinth",
        "delve_labyrinth",
        "hull_labyrinth",
        "shaft_lower",
        "shaft_upper",
        "short_tide",
        "short_wood",
        "short_delve",
        "short_hull",
        "short_island",
    ];
    let places: Vec<String> = (0..=12)
        .map(|depth| format!("--depth {depth}"))
        .chain(side_levels.map(|id| format!("--level {id}")))
        .collect();
    let wanted: usize =
        std::env::var("SHIPFALL_LEVELS").map_or(570, |count| count.parse().unwrap());
    let mut tally: BTreeMap<String, (usize, Vec<String>)> = BTreeMap::new();
    for level in places
        .iter()
        .flat_map(|place| levels(&format!("{place} --seeds 1..{}", wanted.div_ceil(places.len()))))
    {
        assert_eq!(level.broken_promise(), None, "{}, seed {}", level.level, level.seed);
        let (built, retries) = tally.entry(level.chain).or_default();
        *built += 1;
        retries.extend(level.retries);
    }
    for (chain, (built, retries)) in &tally {
        println!("{chain}: {built} levels, {} retries", retries.len());
        assert!(retries.len() <= 2 + built / 2, "{chain} built {built} after {retries:?}");
    }
}

#[test]
fn the_check_itself_notices_a_key_behind_its_own_door() {
    let mut level = levels("--chain labyrinth --seed 1").remove(0);
    assert_eq!(level.broken_promise(), None);
    let door = level.locks.iter().find(|lock| lock.id == level.keys[0].id).unwrap();
    level.keys[0].at = door.at;
    assert_eq!(level.broken_promise(), Some("keys"));
}

#[test]
fn large_maps_keep_the_promises_too() {
    let labyrinth = levels("--chain labyrinth --seed 1 --rooms 300").remove(0);
    assert_eq!((labyrinth.rooms, labyrinth.broken_promise()), (300, None));
    let island = levels("--chain island --seed 1 --size 257x257").remove(0);
    assert_eq!((island.walk.len(), island.broken_promise()), (257, None));
}
