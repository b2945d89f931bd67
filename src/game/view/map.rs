//! The map as it is seen and remembered.

use super::View;
use crate::base::{Pos, Size};
use crate::content::{LevelId, PropDef, Shape, TerrainDef};
use crate::game::aim::{self, Obstacle, Trace};
use crate::game::components::Prop;
use crate::game::systems::Light;
use crate::game::world::Access;
use crate::loot::Inventory;

#[derive(Clone, Copy)]
pub struct CellView<'a> {
    pub terrain: &'a TerrainDef,
    /// `None` if the cell is only remembered.
    pub light: Option<Light>,
}

#[derive(Clone, Copy)]
pub struct ExitView {
    pub at: Pos,
    pub leads_down: bool,
    /// Whether it needs an item, and if so, whether that is carried.
    pub has_key: Option<bool>,
}

impl<'a> View<'a> {
    pub(crate) fn size(&self) -> Size {
        self.level.size()
    }

    /// What the cell was when last seen.
    pub(crate) fn terrain(&self, pos: Pos) -> Option<&'a TerrainDef> {
        let recall = (*self.level.memory.cells.get(pos)?)?;
        Some(&self.content.terrains[recall.terrain])
    }

    /// Whether the character has seen the cell, rather than only a map of it.
    pub(crate) fn has_seen(&self, pos: Pos) -> bool {
        matches!(self.level.memory.cells.get(pos), Some(Some(recall)) if recall.was_seen)
    }

    pub(crate) fn cell(&self, pos: Pos) -> Option<CellView<'a>> {
        Some(CellView { terrain: self.terrain(pos)?, light: self.eyes.light_on(pos) })
    }

    pub(crate) fn props(&self) -> Vec<(Pos, &'a PropDef)> {
        let describe = |entity| {
            let at = Some(self.world.pos(entity)).filter(|&at| self.eyes.sees(at))?;
            self.world.read(entity, |prop: &Prop| (at, &self.content.props[&prop.id]))
        };
        self.world.all_with::<Prop>().into_iter().filter_map(describe).collect()
    }

    /// The exits that have been found.
    pub(crate) fn exits(&self) -> Vec<ExitView> {
        let pack: Inventory = self.world.get(self.world.player()).unwrap_or_default();
        let found = self.level.exits.iter().filter(|exit| self.terrain(exit.at).is_some());
        let depth_of = |level: &LevelId| self.content.levels[level].depth.get();
        found
            .map(|exit| ExitView {
                at: exit.at,
                leads_down: exit.to.as_ref().is_some_and(|to| depth_of(to) >= self.depth()),
                has_key: exit.needs.as_ref().map(|id| pack.iter().any(|held| held.item.id == *id)),
            })
            .collect()
    }

    /// Where a shape aimed at `target` would go, if nothing unknown is in its way.
    pub(crate) fn trace(&self, shape: Shape, target: Pos) -> Trace {
        let obstacle = |pos| match self.terrain(pos) {
            _ if !self.level.is_interior(pos) => Obstacle::Edge,
            Some(terrain) if terrain.solid => Obstacle::Wall,
            _ if self.world.creature_at(pos).is_some() && self.eyes.sees(pos) => Obstacle::Creature,
            _ => Obstacle::None,
        };
        aim::trace(shape, self.position(), target, &obstacle)
    }
}
