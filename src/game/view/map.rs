//! The map as it is seen and remembered.

use super::View;
use crate::base::{Pos, Rect, Size};
use crate::content::{Footing, PropDef, PropTrigger, TerrainDef, Trait};
use crate::game::query::{packs, places, ships};
use crate::game::state::{Gait, Light, Profile, Prop, Status, Statuses, WorldRead};
use crate::mapgen::{Encounter, Exit};

#[derive(Clone, Copy)]
pub struct CellView<'a> {
    pub terrain: &'a TerrainDef,
    /// `None` if the cell is only remembered.
    pub light: Option<Light>,
}

#[derive(Clone, Copy)]
pub struct ExitView<'a> {
    pub at: Pos,
    pub leads_down: bool,
    /// Into a side level, or to another ending than the usual, which nobody has to choose.
    pub is_optional: bool,
    /// A guardian keeps it shut.
    pub is_barred: bool,
    pub warning: Option<&'a str>,
    /// Whether it needs an item, and if so, whether it can be taken.
    pub has_key: Option<bool>,
}

impl<'a> View<'a> {
    pub(crate) fn size(&self) -> Size {
        self.level.size()
    }

    /// What the cell was when last seen.
    pub(crate) fn terrain(&self, pos: Pos) -> Option<&'a TerrainDef> {
        let recall = (*self.memory.cells.get(pos)?)?;
        Some(&self.content.terrains[recall.terrain])
    }

    /// Whether the character has seen the cell, rather than only a map of it.
    pub(crate) fn has_seen(&self, pos: Pos) -> bool {
        matches!(self.memory.cells.get(pos), Some(Some(recall)) if recall.was_seen)
    }

    /// Whether the cell is in view now.
    pub(crate) fn sees(&self, pos: Pos) -> bool {
        self.eyes.sees(pos)
    }

    /// Whether going there would show ground that has not been seen.
    pub(crate) fn borders_unseen(&self, pos: Pos) -> bool {
        Rect::of(self.size()).grown(-1).contains(pos)
            && (!self.has_seen(pos)
                || pos.neighbours().iter().any(|&near| self.terrain(near).is_none()))
    }

    pub(crate) fn cell(&self, pos: Pos) -> Option<CellView<'a>> {
        Some(CellView { terrain: self.terrain(pos)?, light: self.eyes.light_on(pos) })
    }

    /// Those in view, and the lasting ones that are remembered.
    pub(crate) fn props(&self) -> Vec<(Pos, &'a PropDef)> {
        self.memory.props.iter().map(|(&at, prop)| (at, &self.content.props[&prop.id])).collect()
    }

    pub(crate) fn prop(&self, pos: Pos) -> Option<&'a PropDef> {
        self.memory.props.get(&pos).map(|prop| &self.content.props[&prop.id])
    }

    /// The chests, shops and usable props that have been seen, but not yet stood on.
    pub(crate) fn attractions(&self) -> impl Iterator<Item = Pos> {
        let attracts = |prop: &Prop| {
            let def = &self.content.props[&prop.id];
            !prop.is_inspected
                && (def.holds.is_some() || def.sells.is_some() || def.usage().is_some())
        };
        self.memory.props.iter().filter(move |(_, prop)| attracts(prop)).map(|(&at, _)| at)
    }

    /// The prop underfoot that can be used, and the verb for that.
    pub(crate) fn usable(&self) -> Option<(&'a str, &'a PropDef)> {
        let prop = places::prop_at(self.world, self.position(), |_, def| def.usage().is_some())?;
        let def = &self.content.props[&self.world.get::<Prop>(prop)?.id];
        Some((def.usage()?.0, def))
    }

    /// The exits that have been found.
    pub(crate) fn exits(&self) -> Vec<ExitView<'a>> {
        let here = &self.content.levels[&self.level.id];
        let first_end = self.level.exits.iter().find(|exit| exit.to.is_none()).map(|exit| exit.at);
        let usual_end = self.vigil().map(|(at, _)| at).or(first_end);
        let describe = |exit: &Exit| {
            let to = exit.to.as_ref().map(|id| &self.content.levels[id]);
            ExitView {
                at: exit.at,
                leads_down: to.is_some_and(|to| (to.depth, to.branch) > (here.depth, here.branch)),
                is_optional: match to {
                    Some(to) => to.branch && !here.branch && exit.needs.is_none(),
                    None => Some(exit.at) != usual_end,
                },
                is_barred: places::barred_by(self.world, exit).is_some(),
                warning: to.and_then(|to| ships::warning_of(self.world, self.content, &to.id)),
                has_key: exit
                    .needs
                    .as_ref()
                    .map(|_| places::lacked_for(self.world, exit).is_none()),
            }
        };
        self.level
            .exits
            .iter()
            .filter(|exit| self.terrain(exit.at).is_some())
            .map(describe)
            .collect()
    }

    /// Whether the cell is known to be harmless, and to be open or a door that the character can open.
    pub(crate) fn can_cross(&self, pos: Pos) -> bool {
        self.terrain(pos).is_some_and(|terrain| match terrain.footing() {
            Footing::Locked => self
                .content
                .lock_on(terrain)
                .is_some_and(|lock| packs::carried(self.world, &lock.key).is_some()),
            Footing::Open | Footing::Door => self.known_trap(pos).is_none(),
            Footing::Harmful => self.lasting_gait().crosses_terrain(terrain),
            _ => false,
        })
    }

    /// What the character can cross by body and gear. A status might end half way over.
    fn lasting_gait(&self) -> Gait {
        let lends_gait = |status: &Status| {
            let traits = &self.content.statuses[&status.id].grants.traits;
            traits.contains(&Trait::Hovers) || traits.contains(&Trait::Swims)
        };
        if self.world.is(self.world.player(), |Statuses(all)| all.iter().any(lends_gait)) {
            Gait::of(&Profile::default())
        } else {
            Gait::of(&Profile::known(self.world))
        }
    }

    /// Whether there is anything on the cell that a kick is known to do something to.
    pub(crate) fn is_kickable(&self, pos: Pos) -> bool {
        let breaks =
            |prop: &Prop| self.content.props[&prop.id].mechanism(&PropTrigger::Harm).is_some();
        self.world.creature_at(pos).is_some()
            || self.memory.props.get(&pos).is_some_and(breaks)
            || self.terrain(pos).is_some_and(|terrain| terrain.kicks_to.is_some())
    }

    /// The ground of each encounter whose threshold has been reached.
    pub(crate) fn encounters(&self) -> impl Iterator<Item = Rect> {
        self.level.encounters.iter().filter(|it| it.met.is_some()).map(Encounter::bounds)
    }

    /// The name and description of the room that a cell is in, once that has been entered.
    pub(crate) fn room(&self, pos: Pos) -> Option<(&str, &str)> {
        let room =
            self.level.rooms.iter().rfind(|room| room.is_entered && room.cells.contains(&pos));
        room.map(|room| (room.name.as_str(), room.description.as_str()))
    }
}
