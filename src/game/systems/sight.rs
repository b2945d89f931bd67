//! What the player can see: cells in line of sight that are lit, or very near.

use specs::shred::Fetch;
use specs::{ReadExpect, ReadStorage, System, World, WriteExpect};

use super::{Light, Lights};
use crate::base::{Grid, Pos};
use crate::content::Trait;
use crate::game::components::Position;
use crate::game::elements::SkyState;
use crate::game::level::Level;
use crate::game::profile::Profile;
use crate::game::world::{Access, Player};

/// Longer than a normal level is wide.
const FARTHEST: i32 = 90;

/// The cells that the player has a line to. Lines are symmetric, so these also have one back.
#[derive(Default)]
pub struct Sight {
    origin: Option<Pos>,
    changes_seen: u32,
    has_line: Grid<bool>,
    /// The same cells as a list, in no fixed order.
    cells: Vec<Pos>,
}

impl Sight {
    pub fn has_line(&self, pos: Pos) -> bool {
        self.has_line.get(pos) == Some(&true)
    }
}

/// Recasts the lines if the player has moved or the terrain has changed.
pub struct LineOfSight;

impl<'a> System<'a> for LineOfSight {
    type SystemData = (
        ReadExpect<'a, Level>,
        ReadExpect<'a, Player>,
        ReadStorage<'a, Position>,
        WriteExpect<'a, Sight>,
    );

    fn run(&mut self, (level, player, positions, mut sight): Self::SystemData) {
        let Some(&Position(origin)) = positions.get(player.0) else { return };
        let changes_seen = level.changes.to_lines;
        if (sight.origin, sight.changes_seen) != (Some(origin), changes_seen) {
            let (mut has_line, mut cells) = (Grid::filled(level.size(), false), Vec::new());
            level.field_of_view(origin, FARTHEST, |pos| {
                if has_line.get_mut(pos).is_some_and(|has| !std::mem::replace(has, true)) {
                    cells.push(pos);
                }
            });
            *sight = Sight { origin: Some(origin), changes_seen, has_line, cells };
        }
    }
}

/// Lines and light together.
pub struct Eyes<'a> {
    level: Fetch<'a, Level>,
    sight: Fetch<'a, Sight>,
    lights: Fetch<'a, Lights>,
    origin: Pos,
    dark_sight: i32,
    farthest: i32,
    telepathy: i32,
}

impl<'a> Eyes<'a> {
    pub fn of(world: &'a World) -> Self {
        let profile = Profile::of(world, world.player());
        Self {
            level: world.fetch(),
            sight: world.fetch(),
            lights: world.fetch(),
            origin: world.pos(world.player()),
            dark_sight: profile.dark_sight(world.content().rules()),
            farthest: if profile.has(Trait::Blind) { 1 } else { world.fetch::<SkyState>().sight() },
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
        let is_lit_from = |near| self.sight.has_line(near) && is_bright(near);
        self.sight.has_line(pos)
            && self.origin.is_within(self.farthest, pos)
            && (is_bright(pos)
                || self.origin.is_within(self.dark_sight, pos)
                || (self.level.is_opaque(pos) && pos.neighbours().into_iter().any(is_lit_from)))
    }

    /// In no fixed order.
    pub fn visible_cells(&self) -> impl Iterator<Item = Pos> {
        self.sight.cells.iter().copied().filter(|&pos| self.sees(pos))
    }
}
