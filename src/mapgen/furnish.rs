//! Putting creatures and items on a draft.

use super::{Draft, Fixture, PlacedItem, PrizeGroup, Spawn};
use crate::base::{Pos, Rect};
use crate::content::{CreatureId, PropId, TableId};
use crate::loot::{self, Drop, Item};

/// No creature is spawned this near to the start.
const QUIET_RADIUS: i32 = 8;
const GROUP_RADIUS: i32 = 2;
/// Nobody arrives this near to an encounter.
const THRESHOLD: i32 = 4;

impl Draft<'_> {
    pub fn put_item(&mut self, at: Pos, item: Item, prize: Option<PrizeGroup>) {
        self.taken[at] = true;
        self.plan.items.push(PlacedItem { at, item, prize });
    }

    /// Puts a creature down with its escort round it. `is_asleep` is rolled if it is not given.
    pub fn put_creature(&mut self, at: Pos, id: &CreatureId, is_asleep: Option<bool>) {
        let def = &self.content.creatures[id];
        let usual = self.loot.percent(def.sleeps.get());
        let is_asleep = is_asleep.unwrap_or(usual);
        self.put_one(at, id, is_asleep, None);
        for escort in &def.escort {
            let count = escort.count.roll(&mut self.loot) as usize;
            for near in self.places_round(at).into_iter().take(count) {
                self.put_one(near, &escort.creature, is_asleep, Some(at));
            }
        }
    }

    fn put_one(&mut self, at: Pos, id: &CreatureId, is_asleep: bool, leader: Option<Pos>) {
        // An escort may have taken a cell that was already meant for another.
        if self.taken[at] {
            self.plan.creatures.retain(|earlier| earlier.at != at);
        }
        self.taken[at] = true;
        self.plan.creatures.push(Spawn {
            at,
            id: id.clone(),
            is_asleep,
            leader,
            loot: self.loot.fork(),
        });
    }

    /// The vacant cells near a site that no wall parts from it, nearest first.
    fn places_round(&self, site: Pos) -> Vec<Pos> {
        let is_joined = |pos: Pos| {
            site.lines_to(pos).any(|(_, mut between)| between.all(|cell| self.is_passable(cell)))
        };
        let mut places: Vec<Pos> = Rect::around(site, GROUP_RADIUS)
            .cells()
            .filter(|&pos| self.is_site(pos) && is_joined(pos))
            .collect();
        places.sort_by_key(|pos| pos.squared_distance(site));
        places
    }

    /// A cell holds one prop.
    pub fn put_prop(&mut self, at: Pos, id: PropId) {
        let mut loot = self.loot.fork();
        let stock =
            loot::stock(self.content, &self.content.props[&id], self.level.depth, &mut loot);
        self.taken[at] = true;
        if self.plan.props.iter().all(|prop| prop.at != at) {
            self.plan.props.push(Fixture { at, id, stock, loot });
        }
    }

    pub fn roll_table(&mut self, table: &TableId) -> Vec<Drop> {
        self.company.roll(table, &self.context, &mut self.loot)
    }

    /// Items land on the site itself, and creatures in their groups around it.
    pub fn put_roll(&mut self, table: &TableId, site: Pos) {
        for drop in self.roll_table(table) {
            self.put_drop(drop, site);
        }
    }

    pub fn put_drop(&mut self, drop: Drop, site: Pos) {
        match drop {
            Drop::Item(item) => self.put_item(site, item, None),
            Drop::Creature(id) => self.put_group(&id, site),
            Drop::Prop(id) => self.put_prop(site, id),
        }
    }

    /// A group sleeps or wakes together.
    fn put_group(&mut self, id: &CreatureId, site: Pos) {
        let def = &self.content.creatures[id];
        let is_asleep = self.loot.percent(def.sleeps.get());
        for _ in 0..def.group.roll(&mut self.loot) {
            if let Some(at) = self.places_round(site).into_iter().find(|&pos| self.is_remote(pos)) {
                self.put_creature(at, id, Some(is_asleep));
            }
        }
    }

    pub fn is_near_encounter(&self, pos: Pos) -> bool {
        self.plan
            .encounters
            .iter()
            .any(|encounter| encounter.bounds().grown(THRESHOLD).contains(pos))
    }

    /// Away from wherever the player can arrive. A small map cannot spare the whole distance.
    pub fn is_remote(&self, pos: Pos) -> bool {
        let quiet = QUIET_RADIUS.min(self.size().width.max(self.size().height) / 4);
        pos.steps_to(self.plan.start) > quiet
            && self.plan.exits.iter().all(|exit| pos.steps_to(exit.at) > GROUP_RADIUS)
    }
}
