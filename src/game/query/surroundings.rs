//! The level, either as it is or as the player believes it to be.
//!
//! A rule about where things go, such as the line of a bolt or the end of a push, is written once,
//! against this. The game gives it the truth, and the forecast gives it what is known.

use std::sync::Arc;

use specs::shred::Fetch;
use specs::{Entity, World};

use super::{Eyes, Obstacle, places, senses};
use crate::base::Pos;
use crate::content::{Content, Footing, GasDef, PropDef, StatusId, TerrainDef, Trait};
use crate::game::state::{Lights, Profile, Prop, Statuses, WorldRead};
use crate::loot::Lens;

pub struct Surroundings<'a> {
    pub world: &'a World,
    content: Fetch<'a, Arc<Content>>,
    /// `None` for the truth.
    eyes: Option<Eyes<'a>>,
    /// Where a forecast has put creatures so far, latest last. `None` is off the map.
    moved: Vec<(Entity, Option<Pos>)>,
    /// The player's profile, if a forecast has changed the gear.
    refitted: Option<Profile>,
    /// The statuses that a forecast has given or ended so far, latest last.
    statuses: Vec<(Entity, StatusId, bool)>,
    /// The cells of a flash that a forecast has let loose.
    flash: Vec<Pos>,
}

impl<'a> Surroundings<'a> {
    /// It borrows nothing that a rule changes, so a rule may keep it while it works.
    pub fn real(world: &'a World) -> Self {
        Self {
            world,
            content: world.content(),
            eyes: None,
            moved: Vec::new(),
            refitted: None,
            statuses: Vec::new(),
            flash: Vec::new(),
        }
    }

    pub fn known(world: &'a World) -> Self {
        Self { eyes: Some(Eyes::of(world)), ..Self::real(world) }
    }

    pub fn lens(&self) -> Lens {
        if self.eyes.is_some() { Lens::Knowledge } else { Lens::Truth }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn suppose_moved(&mut self, creature: Entity, to: Option<Pos>) {
        self.moved.push((creature, to));
    }

    pub fn suppose_refitted(&mut self, player: Profile) {
        self.refitted = Some(player);
    }

    pub fn suppose_status(&mut self, creature: Entity, status: StatusId, has_it: bool) {
        self.statuses.push((creature, status, has_it));
    }

    pub fn suppose_flash(&mut self, cells: Vec<Pos>) {
        self.flash = cells;
    }

    pub fn has_status(&self, creature: Entity, id: &StatusId) -> bool {
        match self.statuses.iter().rfind(|(owner, status, _)| *owner == creature && status == id) {
            Some(&(.., has_it)) => has_it,
            None => self.world.is(creature, |Statuses(all)| all.iter().any(|it| it.id == *id)),
        }
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        (self.world.fetch::<Lights>().is_lit(pos) && self.shows(pos))
            || self.flash.iter().any(|cell| cell.steps_to(pos) <= 1)
    }

    /// `None` off the level, and for a cell that is not known.
    pub fn terrain(&self, pos: Pos) -> Option<&TerrainDef> {
        let terrain = match self.lens() {
            Lens::Truth => *self.world.level().terrain().get(pos)?,
            Lens::Knowledge => (*self.world.memory().cells.get(pos)?)?.terrain,
        };
        Some(&self.content.terrains[terrain])
    }

    /// A cell that is not known is hoped to be open.
    pub fn footing(&self, pos: Pos) -> Footing {
        match self.terrain(pos) {
            Some(terrain) => terrain.footing(),
            None if self.world.level().is_interior(pos) => Footing::Open,
            None => Footing::Solid,
        }
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        matches!(self.footing(pos), Footing::Open | Footing::Harmful)
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.is_open(pos) && self.creature_at(pos).is_none()
    }

    pub fn is_water(&self, pos: Pos) -> bool {
        self.terrain(pos).is_some_and(|terrain| terrain.water)
    }

    pub fn is_burning(&self, pos: Pos) -> bool {
        self.world.level().air.fires.contains_key(&pos) && self.shows(pos)
    }

    pub fn gas(&self, pos: Pos) -> Option<&GasDef> {
        let level = self.world.level();
        let cloud = level.air.cloud(pos)?;
        self.shows(pos).then(|| &self.content.gases[&cloud.gas])
    }

    pub fn props(&self, pos: Pos) -> Vec<&PropDef> {
        let def = |prop: &Prop| &self.content.props[&prop.id];
        match self.lens() {
            Lens::Truth => places::props_at(self.world, pos)
                .into_iter()
                .filter_map(|prop| self.world.read(prop, def))
                .collect(),
            Lens::Knowledge => self.world.memory().props.get(&pos).map(def).into_iter().collect(),
        }
    }

    /// `None` for a creature that a forecast has sent off the map.
    pub fn pos(&self, creature: Entity) -> Option<Pos> {
        match self.moved.iter().rfind(|(moved, _)| *moved == creature) {
            Some(&(_, to)) => to,
            None => Some(self.world.pos(creature)),
        }
    }

    pub fn creature_at(&self, pos: Pos) -> Option<Entity> {
        let moved = self.moved.iter().map(|&(creature, _)| creature);
        let mut candidates = moved.chain(self.world.creature_at(pos));
        let creature = candidates.find(|&creature| self.pos(creature) == Some(pos))?;
        let is_noticed = match &self.eyes {
            Some(eyes) if creature != self.world.player() => {
                senses::perceive(self.world, eyes, creature).is_some()
            }
            _ => true,
        };
        is_noticed.then_some(creature)
    }

    pub fn profile(&self, creature: Entity) -> Profile {
        match (self.refitted, self.lens()) {
            (Some(profile), _) if creature == self.world.player() => profile,
            (_, Lens::Truth) => Profile::of(self.world, creature),
            (_, Lens::Knowledge) => Profile::as_known(self.world, creature),
        }
    }

    pub fn is_wading(&self, creature: Entity) -> bool {
        self.pos(creature).is_some_and(|pos| self.is_water(pos))
            && !self.profile(creature).has(Trait::Hovers)
    }

    /// What a bolt would meet in a cell.
    pub fn obstacle(&self, pos: Pos) -> Obstacle {
        let is_interior = self.world.level().is_interior(pos);
        if !is_interior || !self.is_open(pos) {
            Obstacle::of_wall(self.terrain(pos), is_interior)
        } else if let Some(creature) = self.creature_at(pos) {
            Obstacle::Body { reflects: self.profile(creature).has(Trait::Reflects) }
        } else if let Some(prop) = self.props(pos).iter().find(|prop| prop.is_target()) {
            Obstacle::Body { reflects: prop.reflects }
        } else {
            Obstacle::None
        }
    }

    fn shows(&self, pos: Pos) -> bool {
        self.eyes.as_ref().is_none_or(|eyes| eyes.sees(pos))
    }
}
