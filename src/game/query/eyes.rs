//! What the player can see: cells in line of sight that are lit, or very near.

use std::sync::Arc;

use specs::{ReadExpect, ReadStorage, World};

use crate::base::Pos;
use crate::content::{Content, Trait};
use crate::game::state::{Level, Light, Lights, Player, Position, Profile, Sight, SkyState};

/// Lines and light together.
pub struct Eyes<'a> {
    level: ReadExpect<'a, Level>,
    sight: ReadExpect<'a, Sight>,
    lights: ReadExpect<'a, Lights>,
    origin: Pos,
    dark_sight: i32,
    farthest: i32,
    telepathy: i32,
}

/// What a system must ask for to have [`Eyes`].
pub type EyesData<'a> = (
    ReadExpect<'a, Arc<Content>>,
    ReadExpect<'a, Level>,
    ReadExpect<'a, Sight>,
    ReadExpect<'a, Lights>,
    ReadExpect<'a, SkyState>,
    ReadExpect<'a, Player>,
    ReadStorage<'a, Position>,
    ReadStorage<'a, Profile>,
);

impl<'a> Eyes<'a> {
    pub fn of(world: &'a World) -> Self {
        Self::new(world.system_data())
    }

    pub fn new(
        (content, level, sight, lights, sky, player, positions, profiles): EyesData<'a>,
    ) -> Self {
        let profile = profiles.get(player.0).expect("the player has a profile");
        Self {
            level,
            sight,
            lights,
            origin: positions.get(player.0).expect("the player has a position").0,
            dark_sight: profile.dark_sight(content.rules()),
            farthest: if profile.has(Trait::Blind) { 1 } else { sky.sight() },
            telepathy: profile.telepathy(),
        }
    }

    pub fn origin(&self) -> Pos {
        self.origin
    }

    pub fn telepathy(&self) -> i32 {
        self.telepathy
    }

    /// The light that a cell is seen by, or `None` if it cannot be seen.
    pub fn light_on(&self, pos: Pos) -> Option<Light> {
        if !self.sight.has_line(pos) || !self.origin.is_within(self.farthest, pos) {
            return None;
        }
        let mut light = self.lights.at(pos);
        if self.level.is_opaque(pos) {
            // A wall is as bright as the ground before it, so no light shows through from behind.
            for near in pos.neighbours().into_iter().filter(|&near| self.sight.has_line(near)) {
                let ground = self.lights.at(near);
                if ground.brightness() > light.brightness() {
                    light = ground;
                }
            }
        }
        let is_near = self.origin.is_within(self.dark_sight, pos);
        (is_near || light.brightness() >= Light::VISIBLE).then_some(light)
    }

    pub fn sees(&self, pos: Pos) -> bool {
        // The same as `light_on`, but it need not find the brightest ground before a wall.
        let is_bright = |pos| self.lights.at(pos).brightness() >= Light::VISIBLE;
        let is_lit_from = |near| is_bright(near) && self.sight.has_line(near);
        self.sight.has_line(pos)
            && self.origin.is_within(self.farthest, pos)
            && (is_bright(pos)
                || self.origin.is_within(self.dark_sight, pos)
                || (self.level.is_opaque(pos) && pos.neighbours().into_iter().any(is_lit_from)))
    }

    /// In no fixed order.
    /// Those that would be seen if they were lit.
    pub fn cells_in_line(&self) -> &[Pos] {
        self.sight.cells()
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Pos> {
        self.sight.cells().iter().copied().filter(|&pos| self.sees(pos))
    }
}
