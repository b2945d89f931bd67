//! The light map: the sum of every source's light, with each source's share cached.

mod beam;
mod sources;

use std::sync::Arc;

use specs::World;

use crate::base::{Grid, Pos, Rgb, Size};
use crate::content::{Content, Glow, LevelId};
use crate::game::elements::SkyState;
use crate::game::level::Level;
use crate::game::world::Access;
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
    sky: Light,
    is_under_sky: Grid<bool>,
    lures: Vec<Pos>,
}

impl Lights {
    pub fn new(size: Size) -> Self {
        Self {
            map: Grid::filled(size, Light::default()),
            is_under_sky: Grid::filled(size, false),
            ..Self::default()
        }
    }

    /// Walls hold no light of their own here, since which side of one is lit depends on the viewer.
    #[inline]
    pub fn at(&self, pos: Pos) -> Light {
        let Some(&Light(own)) = self.map.get(pos) else { return Light::default() };
        Light(if self.is_under_sky[pos] { [0, 1, 2].map(|n| own[n] + self.sky.0[n]) } else { own })
    }

    /// Where there is a fire or a flare.
    pub fn lures(&self) -> &[Pos] {
        &self.lures
    }

    /// Looks at the cells that have changed, or the first time at all of them.
    fn survey(&mut self, level: &Level, changes: &[Pos]) -> &[Source] {
        let unsurveyed = self.fixed.is_none().then(|| level.terrain().bounds().cells());
        let fixed = self.fixed.get_or_insert_default();
        fixed.retain(|(pos, _)| !changes.contains(pos));
        let is_first = unsurveyed.is_some();
        for pos in
            unsurveyed.into_iter().flatten().chain(changes.iter().copied().filter(|_| !is_first))
        {
            self.is_under_sky[pos] = level.is_under_sky(pos);
            fixed.extend(level.def(pos).and_then(|terrain| terrain.light).map(|glow| (pos, glow)));
        }
        fixed
    }

    fn update(
        &mut self,
        level: &Level,
        mut sources: Vec<Source>,
        changes: &[Pos],
        is_blacked_out: bool,
        sky: Option<Rgb>,
    ) {
        sources.extend(self.survey(level, changes).iter().filter(|_| !is_blacked_out));
        sources.sort();
        self.sky = sky
            .map(|Rgb(colour)| Light(colour.map(|channel| i32::from(channel) * 100 / 255)))
            .unwrap_or_default();
        let mut before = std::mem::take(&mut self.shining).into_iter().peekable();
        for source @ (origin, glow) in sources {
            while let Some((_, gone)) = before.next_if(|(old, _)| *old < source) {
                self.add(&gone, -1);
            }
            let is_stale = changes.iter().any(|&pos| pos.steps_to(origin) <= glow.radius.get() + 1);
            let kept = before.next_if(|(old, _)| *old == source && !is_stale);
            let entry = kept.unwrap_or_else(|| {
                let cells = beam::cast(level, source);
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
    let (sky, is_blacked_out) = (SkyState::now(world), world.run().is_blacked_out);
    let mut changes = std::mem::take(&mut world.fetch_mut::<Level>().changes.to_light);
    changes.sort();
    changes.dedup();
    let (sources, lures) = sources::gather(world);
    let mut lights = world.fetch_mut::<Lights>();
    lights.update(
        &world.level(),
        sources,
        &changes,
        is_blacked_out,
        sky.0.map(|outlook| outlook.light),
    );
    lights.lures = lures;
    *world.fetch_mut() = sky;
}

/// A planned level's own light, as if it could be seen from every side at once.
pub fn light_of_plan(content: &Arc<Content>, id: &LevelId, plan: &Plan) -> Grid<Light> {
    let level = Level::planned(content, id, plan);
    let mut lights = Lights::new(level.size());
    let noon = level
        .region()
        .sky
        .iter()
        .flat_map(|sky| &sky.hours)
        .map(|hour| hour.colour)
        .max_by_key(|colour| colour.luma());
    lights.update(&level, Vec::new(), &[], false, noon);
    Grid::from_fn(level.size(), |pos| {
        let faces = pos.neighbours().into_iter().filter(|_| level.is_opaque(pos));
        faces
            .chain([pos])
            .map(|near| lights.at(near))
            .max_by_key(|light| light.brightness())
            .unwrap_or_default()
    })
}
