//! The light map: the sum of every source's light, with each source's share cached.

use std::sync::Arc;

use specs::{Join, World, WorldExt};

use crate::base::{Grid, Pos, Rgb, Size};
use crate::content::{Boon, Content, Glow, LevelId};
use crate::game::components::{Health, Loose, Position, Prop};
use crate::game::level::Level;
use crate::game::profile;
use crate::game::world::Access;
use crate::loot::Inventory;
use crate::mapgen::Plan;

world_system! {
    /// Recomputes the light of the sources that moved, changed, or had terrain change near them.
    Lighting = relight
}

/// Red, green and blue in percent, where 100 shows a surface in its own colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Light(pub [i32; 3]);

impl Light {
    /// The least brightness that can be seen from afar.
    pub const VISIBLE: i32 = 8;
    /// The least brightness that the rules count as lit.
    pub const LIT: i32 = 25;

    pub fn brightness(self) -> i32 {
        self.0[0].max(self.0[1]).max(self.0[2])
    }
}

type Source = (Pos, Glow);

#[derive(Default)]
pub struct Lights {
    map: Grid<Light>,
    /// Sorted by source.
    shining: Vec<(Source, Vec<(Pos, Light)>)>,
    /// The terrain's own lights, once they have been looked for.
    fixed: Option<Vec<Source>>,
    /// The sky's share, which is empty if there is none or it is night.
    daylight: Vec<(Pos, Light)>,
    changes_seen: usize,
}

impl Lights {
    pub fn new(size: Size) -> Self {
        Self { map: Grid::filled(size, Light::default()), ..Self::default() }
    }

    /// Walls hold no light of their own here, since which side of one is lit depends on the viewer.
    pub fn at(&self, pos: Pos) -> Light {
        self.map.get(pos).copied().unwrap_or_default()
    }

    fn fixed_sources(&mut self, level: &Level) -> &[Source] {
        let source_at = |pos: Pos| Some((pos, level.def(pos)?.light?));
        let all = || level.terrain().bounds().cells().filter_map(source_at).collect();
        let fixed = self.fixed.get_or_insert_with(all);
        for &changed in &level.changes()[self.changes_seen..] {
            fixed.retain(|&(pos, _)| pos != changed);
            fixed.extend(source_at(changed));
        }
        fixed
    }

    fn open_sky(&mut self, level: &Level, sky: Option<Rgb>) {
        if self.daylight.is_empty() != sky.is_none() || self.changes_seen != level.changes().len() {
            let light =
                sky.map(|Rgb(colour)| Light(colour.map(|channel| i32::from(channel) * 100 / 255)));
            let outdoors = |light| {
                level
                    .terrain()
                    .bounds()
                    .cells()
                    .filter(|&pos| level.is_under_sky(pos))
                    .map(move |pos| (pos, light))
            };
            let (before, now) = (
                std::mem::take(&mut self.daylight),
                light.into_iter().flat_map(outdoors).collect::<Vec<_>>(),
            );
            self.add(&before, -1);
            self.add(&now, 1);
            self.daylight = now;
        }
    }

    fn update(&mut self, level: &Level, mut sources: Vec<Source>, is_blacked_out: bool) {
        sources.extend(self.fixed_sources(level).iter().filter(|_| !is_blacked_out));
        self.open_sky(level, level.region().sky.filter(|_| !is_blacked_out));
        self.shine(level, sources);
    }

    fn shine(&mut self, level: &Level, mut sources: Vec<Source>) {
        sources.sort_unstable();
        let changes = &level.changes()[self.changes_seen..];
        self.changes_seen = level.changes().len();
        let mut before = std::mem::take(&mut self.shining).into_iter().peekable();
        for source @ (origin, glow) in sources {
            while let Some((_, gone)) = before.next_if(|(old, _)| *old < source) {
                self.add(&gone, -1);
            }
            let is_stale = changes.iter().any(|&pos| pos.steps_to(origin) <= glow.radius.get());
            let kept = before.next_if(|(old, _)| *old == source && !is_stale);
            let entry = kept.unwrap_or_else(|| {
                let cells = cast(level, source);
                self.add(&cells, 1);
                (source, cells)
            });
            self.shining.push(entry);
        }
        before.for_each(|(_, gone)| self.add(&gone, -1));
    }

    fn add(&mut self, cells: &[(Pos, Light)], sign: i32) {
        for &(pos, Light(share)) in cells {
            let Light(sum) = &mut self.map[pos];
            sum.iter_mut().zip(share).for_each(|(sum, share)| *sum += sign * share);
        }
    }
}

fn relight(world: &World) {
    let (sources, is_blacked_out) = (moving_sources(world), world.run().is_blacked_out);
    world.fetch_mut::<Lights>().update(&world.level(), sources, is_blacked_out);
}

/// A planned level's own light, as if it could be seen from every side at once.
pub fn light_of_plan(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Grid<Light> {
    let level = Level::planned(content, id, plan);
    let mut lights = Lights::new(level.size());
    lights.update(&level, Vec::new(), false);
    Grid::from_fn(level.size(), |pos| {
        let faces = pos.neighbours().into_iter().filter(|_| level.is_opaque(pos));
        faces
            .chain([pos])
            .map(|near| lights.at(near))
            .max_by_key(|light| light.brightness())
            .unwrap_or_default()
    })
}

fn moving_sources(world: &World) -> Vec<Source> {
    let content = world.content();
    let positions = world.read_storage::<Position>();
    let mut sources = Vec::new();
    let mut add = |at: &Position, glow: Option<Glow>| sources.extend(glow.map(|g| (at.0, g)));
    for (entity, at, _) in (&world.entities(), &positions, &world.read_storage::<Health>()).join() {
        profile::each_boon(world, &content, entity, |boon| {
            if let Boon::Light(glow) = boon {
                add(at, Some(glow));
            }
        });
        add(at, profile::lamp_glow(world, entity));
    }
    for (at, pack) in (&positions, &world.read_storage::<Inventory>()).join() {
        pack.iter().for_each(|held| add(at, content.items[&held.item().id].light));
    }
    for (at, loose) in (&positions, &world.read_storage::<Loose>()).join() {
        add(at, content.items[&loose.stack.top().id].light);
    }
    for (at, prop) in (&positions, &world.read_storage::<Prop>()).join() {
        add(at, content.props[&prop.id].light);
    }
    sources
}

/// One source's share of each cell that it reaches.
fn cast(level: &Level, (origin, glow): Source) -> Vec<(Pos, Light)> {
    let edge = (glow.radius.get() + 1).pow(2);
    let share = |pos: Pos| {
        // Falls with the square of the distance, and eases into the dark at the edge.
        let near = 256 * (edge - origin.squared_distance(pos)).max(0) / edge;
        let strength = glow.power.get() * near * (near + 256) / (2 * 256 * 256);
        (pos, Light(glow.colour.0.map(|channel| i32::from(channel) * strength / 255)))
    };
    let reached = level.field_of_view(origin, glow.radius.get());
    reached.filter(|&pos| pos == origin || !level.is_opaque(pos)).map(share).collect()
}
