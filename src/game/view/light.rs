//! What light means for the character: the lamp, the lights within reach, and who would notice what.

use std::collections::BTreeSet;

use super::{Fact, View, facts};
use crate::base::{Grid, Pos, Rect, Rgb};
use crate::content::TerrainDef;
use crate::game::query::lights;
use crate::game::state::{Command, Lights, Profile};

impl View<'_> {
    /// Where the lamp has been set down, if it has.
    pub(crate) fn lamp_at(&self) -> Option<Pos> {
        lights::lamp(self.world).lies_at
    }

    pub(crate) fn lamp_radius(&self) -> i32 {
        self.profile().lamp_radius(self.content.rules())
    }

    pub(crate) fn lamp_colour(&self) -> Rgb {
        self.profile().lamp.colour.unwrap_or(self.content.rules().lamp.colour)
    }

    /// Whether the cell is in view, and is bright enough to count as lit.
    pub(crate) fn is_lit(&self, pos: Pos) -> bool {
        self.sees(pos) && self.world.fetch::<Lights>().is_lit(pos)
    }

    /// Whether it would still count as lit if nothing shone from any of `origins`.
    pub(crate) fn is_lit_without(&self, pos: Pos, origins: &[Pos]) -> bool {
        self.is_lit(pos) && self.world.fetch::<Lights>().is_lit_without(pos, origins)
    }

    /// Whether nothing that the character knows of would block sight between two cells.
    pub(crate) fn has_line(&self, from: Pos, to: Pos) -> bool {
        from.lines_to(to).any(|(_, mut between)| {
            between.all(|pos| self.terrain(pos).is_none_or(|it| !it.opaque))
        })
    }

    /// Where the flashes in view are, which will be gone in a turn.
    pub(crate) fn flashes(&self) -> impl Iterator<Item = Pos> {
        self.level.air.afterglow.iter().map(|&(at, _)| at).filter(|&at| self.sees(at))
    }

    /// The share of attacks that darkness turns aside, in percent.
    pub(crate) fn dark_cover(&self) -> i32 {
        self.content.rules().dark_cover.get()
    }

    /// Whether being unlit makes anyone harder to notice.
    pub(crate) fn does_dark_hide(&self) -> bool {
        let noticing = &self.content.rules().noticing;
        noticing.unlit < noticing.lit
    }

    /// The lights that can be drunk, nearest first.
    pub(crate) fn all_drinkable(&self) -> Vec<Pos> {
        let range = self.content.rules().drinking.range.get();
        self.cells_within(range, |pos| lights::can_drink(self.world, pos))
    }

    /// The nearest light that can be drunk.
    pub(crate) fn drinkable(&self) -> Option<Pos> {
        self.all_drinkable().first().copied()
    }

    /// The command to snuff or kindle the nearest light that is within reach.
    pub(crate) fn tending(&self) -> Option<Command> {
        let can_snuff = |pos| lights::can_snuff(self.world, pos);
        let light = *self
            .cells_within(1, |pos| can_snuff(pos) || lights::can_kindle(self.world, pos))
            .first()?;
        Some(if can_snuff(light) { Command::Snuff(light) } else { Command::Kindle(light) })
    }

    fn cells_within(&self, steps: i32, test: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let here = self.position();
        let mut cells: Vec<Pos> =
            Rect::around(here, steps).cells().filter(|&pos| test(pos)).collect();
        cells.sort_by_key(|pos| pos.squared_distance(here));
        cells
    }

    /// What can be done with a terrain, if it is a light.
    pub(crate) fn light_facts(&self, terrain: &TerrainDef) -> Vec<Fact> {
        let mut all = Vec::new();
        if terrain.snuffs_to.is_some() {
            all.push(Fact::new("beside it", "you can snuff it".into()));
        }
        if terrain.kindles_to.is_some() {
            all.push(Fact::new("beside it", "you can kindle it".into()));
        }
        if terrain.drains_to.is_some() {
            let label = format!("within {}", self.content.rules().drinking.range);
            all.push(Fact::new(&label, "you can drink it, which puts it out for good".into()));
        }
        if let Some(power) = &terrain.spills {
            all.push(Fact::new("if kicked", facts::power(self.content, power)));
        }
        all
    }

    /// The cells in view on which a foe in view, that has not noticed the character yet, could do so.
    pub(crate) fn watched(&self) -> BTreeSet<Pos> {
        let you = self.presence();
        let light = self.world.fetch::<Lights>();
        // Whatever shines about the character would go with it.
        let shines = self.profile().shines || self.has_taken_beacon();
        let own = if shines { light.at(you.pos).brightness() } else { 0 };
        let mut cells = BTreeSet::new();
        for watcher in self.creatures().iter().filter(|it| it.is_on_watch) {
            let profile = Profile::of(self.world, watcher.entity);
            let mut in_line = Grid::filled(self.size(), false);
            // A range is counted in steps, so its corners are half as far again.
            let range = you.moved(watcher.at, 100).noticed_at(self.world, &profile);
            self.level.field_of_view(watcher.at, range * 3 / 2 + 1, |pos| {
                if let Some(cell) = in_line.get_mut(pos) {
                    *cell = true;
                }
            });
            for pos in self.eyes.visible_cells().filter(|&pos| self.level.is_open(pos)) {
                let there = you.moved(pos, light.at(pos).brightness().max(own));
                if there.is_sensed_if(self.world, watcher.at, &profile, 0, || in_line[pos]) {
                    cells.insert(pos);
                }
            }
        }
        cells
    }

    /// The same for every cell of a level, and different for each level of each seed.
    pub(crate) fn grain(&self) -> u64 {
        self.setup.seed.stream(("grain", &self.level.id)).peek()
    }
}
