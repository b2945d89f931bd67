//! Who lives in a region in one run: a seed leaves some natives out, and a ship's crew moves in.

use std::sync::Arc;

use crate::base::{Seed, Stream};
use crate::content::{
    Content, CreatureId, Gives, LegendCell, LevelDef, RegionDef, TableEntry, TableId, TemplateDef,
    WreckDef,
};
use crate::loot::{self, Context, Drop};

/// Outside its hold, a ship's crew gets this percentage of the parts that it could play.
const SPILL_PERCENT: i32 = 30;
/// A table that has given only absentees this many times probably has nobody else.
const MOST_ROLLS: usize = 12;

pub struct Company<'a> {
    content: &'a Content,
    region: &'a RegionDef,
    /// The ship that fell in the region.
    pub wreck: Option<&'a WreckDef>,
    is_aboard: bool,
    pub absent: Vec<&'a CreatureId>,
}

impl<'a> Company<'a> {
    pub fn of(content: &'a Content, seed: &Seed, level: &LevelDef) -> Self {
        let region = &content.regions[&level.region];
        let mut natives: Vec<&CreatureId> = region.natives.iter().collect();
        let mut stream = seed.stream(("natives", &region.id));
        let absent =
            (0..region.natives.len().div_ceil(3)).filter_map(|_| stream.take(&mut natives));
        Self {
            content,
            region,
            wreck: content.wreck_in(&region.id, seed),
            is_aboard: level.hold.is_some(),
            absent: absent.collect(),
        }
    }

    /// The ship, if this level is its hold.
    pub fn aboard(&self) -> Option<&'a WreckDef> {
        if self.is_aboard { self.wreck } else { None }
    }

    /// Rolls a table as it is in this run.
    pub fn roll(&self, table: &TableId, context: &Arc<Context>, stream: &mut Stream) -> Vec<Drop> {
        if let Some(own) = self.stand_in_for(table)
            && (self.is_aboard || stream.percent(SPILL_PERCENT))
        {
            let drops = loot::roll(self.content, own, context, stream);
            // A crew may have nobody who comes as shallow as this.
            if !drops.is_empty() {
                return drops;
            }
        }
        let is_absent =
            |drop: &Drop| matches!(drop, Drop::Creature(id) if self.absent.contains(&id));
        let mut drops = Vec::new();
        for _ in 0..MOST_ROLLS {
            drops = loot::roll(self.content, table, context, stream);
            if !drops.iter().any(is_absent) {
                return drops;
            }
        }
        // If every roll gave an absent native, the wreck's crew is used instead, unless the table has only one entry.
        let is_role = self.content.drop_tables[table].entries.len() > 1;
        let crew = match self.wreck {
            Some(wreck) if is_role => loot::roll(self.content, &wreck.crew, context, stream),
            _ => Vec::new(),
        };
        if crew.is_empty() { drops } else { crew }
    }

    fn stand_in_for(&self, table: &TableId) -> Option<&'a TableId> {
        let wreck = self.wreck?;
        if *table == self.region.spawns { Some(&wreck.crew) } else { wreck.roles.get(table) }
    }

    /// False for the camp of a ship that did not fall.
    pub fn allows(&self, template: &TemplateDef) -> bool {
        let is_its_camp = |wreck: &WreckDef| wreck.camp.as_ref() == Some(&template.id);
        self.wreck.is_some_and(is_its_camp) || !self.content.wrecks.iter().any(is_its_camp)
    }

    /// Whether everyone that a template insists on is in this run. A quarrel goes ahead regardless.
    pub fn can_cast(&self, template: &TemplateDef) -> bool {
        let is_absent = |id: &CreatureId| self.absent.contains(&id);
        let gives_absentee =
            |entry: &TableEntry| matches!(&entry.gives, Gives::Creature(id) if is_absent(id));
        let is_uncast = |cell: &LegendCell| {
            let table = cell.table.as_ref().map(|id| &self.content.drop_tables[id]);
            cell.creature.as_ref().is_some_and(is_absent)
                || table.is_some_and(|table| table.entries.iter().all(gives_absentee))
        };
        !template.own_legend().any(is_uncast) || self.content.quarrel_on(template).is_some()
    }
}
