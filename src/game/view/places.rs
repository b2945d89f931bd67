//! What is remembered of every level that has been visited, and the ways between them.

use super::{ItemView, View};
use crate::base::Pos;
use crate::content::{LevelId, PropDef, TerrainDef};
use crate::game::query::{places, ships};
use crate::game::state::{Atlas, LevelRecord};
use crate::loot::Namer;
use crate::mapgen::Exit;

pub struct Place<'a> {
    pub id: LevelId,
    pub name: &'a str,
    pub depth: i32,
    pub is_visited: bool,
}

pub struct Sighting<'a> {
    pub level: LevelId,
    pub depth: i32,
    pub at: Pos,
    pub thing: Thing<'a>,
}

pub enum Thing<'a> {
    Item(ItemView<'a>),
    Ware(ItemView<'a>),
    Prop(&'a PropDef),
    Exit(&'a TerrainDef),
}

impl<'a> View<'a> {
    /// Where each exit that has been found, and could be taken, leads from and to.
    fn known_ways(&self) -> Vec<(LevelId, Pos, LevelId)> {
        let way = |from: &LevelId, exit: &Exit| match places::lacked_for(self.world, exit) {
            Some(_) => None,
            None => Some((from.clone(), exit.at, exit.to.clone()?)),
        };
        let atlas = self.world.fetch::<Atlas>();
        let here = self
            .level
            .exits
            .iter()
            .filter(|exit| self.terrain(exit.at).is_some())
            .filter_map(|exit| way(&self.level.id, exit));
        let elsewhere = atlas
            .records()
            .flat_map(|record| record.known_exits().filter_map(|(exit, _)| way(&record.id, exit)));
        here.chain(elsewhere).collect()
    }

    /// The other levels that a known exit leads to, shallowest first.
    pub(crate) fn places(&self) -> Vec<Place<'a>> {
        let ways = self.known_ways();
        let atlas = self.world.fetch::<Atlas>();
        let levels = self.content.levels_with(&self.content.levels[&self.level.id]).into_iter();
        let known = levels
            .filter(|level| level.id != self.level.id && ways.iter().any(|way| way.2 == level.id));
        let place = |level: &crate::content::LevelDef| Place {
            id: level.id.clone(),
            name: ships::name_of(self.world, self.content, &level.id),
            depth: level.depth.get(),
            is_visited: atlas.contains(&level.id),
        };
        known.map(place).collect()
    }

    /// The exit of this level that is the first on the shortest known way to another.
    pub(crate) fn way_to(&self, goal: &LevelId) -> Option<Pos> {
        let mut ways = self.known_ways();
        let mut reached = vec![goal.clone()];
        while !reached.is_empty() {
            let nearer: Vec<_> = ways.extract_if(.., |way| reached.contains(&way.2)).collect();
            if let Some(way) = nearer.iter().find(|way| way.0 == self.level.id) {
                return Some(way.1);
            }
            reached = nearer.into_iter().map(|way| way.0).collect();
        }
        None
    }

    /// Everything that is remembered anywhere: this level's first, and of those the nearest.
    pub(crate) fn sightings(&self) -> Vec<Sighting<'a>> {
        let current = LevelRecord::of(self.world);
        let atlas = self.world.fetch::<Atlas>();
        let content = self.content;
        let mut all = Vec::new();
        for record in atlas.records().chain([&current]) {
            let depth = content.levels[&record.id].depth.get();
            let mut add =
                |at, thing| all.push(Sighting { level: record.id.clone(), depth, at, thing });
            for (at, pile) in record.known_piles() {
                for floor_item in pile {
                    add(*at, Thing::Item(self.floor_item(floor_item)));
                }
            }
            for (at, stock) in record.known_stock() {
                for (_, ware) in self.listing(stock, Namer { content, knowledge: None }) {
                    add(at, Thing::Ware(ware));
                }
            }
            for (at, prop) in record.known_props() {
                add(*at, Thing::Prop(&content.props[&prop.id]));
            }
            for (exit, terrain) in record.known_exits() {
                add(exit.at, Thing::Exit(&content.terrains[terrain]));
            }
        }
        all.sort_by_key(|seen| {
            (
                seen.level != self.level.id,
                (seen.depth - self.depth()).abs(),
                seen.at.steps_to(self.position()),
            )
        });
        all
    }
}
