//! The light map.
//!
//! Light is a rule here: it decides what the player sees and who is noticed, so it is worked out in
//! integers, after every action of the player's and every turn. A level may have fifty sources,
//! each of which needs a field of view, and nearly all of them shine just as they did a turn ago.
//! So the map is kept as a sum, beside each source's share of it. A source that has moved, or has
//! had the ground change near it, has its old share subtracted and a new one added, and the others
//! cost nothing. Nothing here is saved, since it all follows from what is.

mod beam;
mod spread;

pub use spread::Spread;

use crate::base::{Grid, Pos, Rgb, Size};
use crate::content::Glow;
use crate::game::state::Level;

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

pub type LightSource = (Pos, Glow, Spread);

#[derive(Default)]
pub struct Lights {
    map: Grid<Light>,
    /// Sorted by source.
    shining: Vec<(LightSource, Vec<(Pos, Light)>)>,
    /// The terrain's own lights, once they have been looked for.
    fixed: Option<Vec<LightSource>>,
    sky: Light,
    is_under_sky: Grid<bool>,
    /// Where there is a fire or a flare, which moths prefer to a lamp.
    pub lures: Vec<Pos>,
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
        let has_sky = self.sky != Light::default() && self.is_under_sky[pos];
        Light(if has_sky { [0, 1, 2].map(|n| own[n] + self.sky.0[n]) } else { own })
    }

    pub fn is_lit(&self, pos: Pos) -> bool {
        self.at(pos).brightness() >= Light::LIT
    }

    /// Whether a cell would be lit if nothing shone from any of `origins`.
    pub fn is_lit_without(&self, pos: Pos, origins: &[Pos]) -> bool {
        let Light(mut rest) = self.at(pos);
        for (_, shares) in self.shining.iter().filter(|((origin, ..), _)| origins.contains(origin))
        {
            if let Some(&(_, Light(share))) = shares.iter().find(|(cell, _)| *cell == pos) {
                rest = [0, 1, 2].map(|n| rest[n] - share[n]);
            }
        }
        Light(rest).brightness() >= Light::LIT
    }

    /// Looks at the cells that have changed, or the first time at all of them.
    fn survey(&mut self, level: &Level, changes: &[Pos]) -> &[LightSource] {
        let cells = match self.fixed {
            Some(_) => changes.to_vec(),
            None => level.terrain().bounds().cells().collect(),
        };
        let fixed = self.fixed.get_or_insert_default();
        fixed.retain(|(pos, ..)| !changes.contains(pos));
        for pos in cells {
            self.is_under_sky[pos] = level.is_under_sky(pos);
            fixed.extend(
                level
                    .def(pos)
                    .and_then(|terrain| terrain.light)
                    .map(|glow| (pos, glow, Spread::ROUND)),
            );
        }
        fixed
    }

    pub fn update(
        &mut self,
        level: &Level,
        mut sources: Vec<LightSource>,
        changes: &[Pos],
        is_blacked_out: bool,
        sky: Option<Rgb>,
    ) {
        let fixed = self.survey(level, changes);
        if !is_blacked_out {
            sources.extend(fixed);
        }
        sources.sort();
        self.sky = sky
            .map(|Rgb(colour)| Light(colour.map(|channel| i32::from(channel) * 100 / 255)))
            .unwrap_or_default();
        if changes.is_empty() && self.shining.iter().map(|(source, _)| source).eq(&sources) {
            return;
        }
        let room = Vec::with_capacity(sources.len());
        let mut before = std::mem::replace(&mut self.shining, room).into_iter().peekable();
        for source @ (origin, glow, _) in sources {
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
        for (_, gone) in before {
            self.add(&gone, -1);
        }
    }

    fn add(&mut self, cells: &[(Pos, Light)], sign: i32) {
        for &(pos, Light(share)) in cells {
            let Light(sum) = &mut self.map[pos];
            for (sum, share) in sum.iter_mut().zip(share) {
                *sum += sign * share;
            }
        }
    }
}
