//! What the glyphs of a template stand for.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{CreatureId, Footing, ItemId, TableId, TerrainId};
use crate::base::{Id, Percent};
use crate::content::{Check, Checked, Content, check_fields};

/// The legend that every template starts from.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegendDef {
    pub id: Id<LegendDef>,
    glyphs: Legend,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Legend(pub(super) BTreeMap<char, LegendCell>);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LegendCell {
    #[serde(default)]
    pub role: Role,
    /// This takes the place of the terrain that the role would take from the region.
    pub terrain: Option<TerrainId>,
    pub item: Option<ItemId>,
    pub creature: Option<CreatureId>,
    pub table: Option<TableId>,
    #[serde(default = "Percent::of::<100>")]
    pub chance: Percent,
    pub asleep: Option<bool>,
    #[serde(default)]
    pub prize: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Void,
    Wall,
    #[default]
    Floor,
    Corridor,
    Entrance,
    Exit,
    Door,
    SecretDoor,
    Light,
    Pillar,
    Growth,
    Hazard,
    Start,
    Goal,
    KeySpot,
}

impl LegendCell {
    /// Whether a corridor may be joined to it.
    pub fn is_mouth(&self) -> bool {
        matches!(self.role, Role::Entrance | Role::Exit)
    }

    /// The worst that it is in any region; `None` for void.
    pub(super) fn footing(&self, content: &Content) -> Option<Footing> {
        if let Some(terrain) = &self.terrain {
            return Some(content.terrains.get(terrain).map_or(Footing::Open, |def| def.footing()));
        }
        Some(match self.role {
            Role::Void => return None,
            Role::Wall | Role::Light | Role::Pillar => Footing::Solid,
            Role::Door => Footing::Door,
            Role::SecretDoor => Footing::Secret,
            Role::Hazard => Footing::Harmful,
            _ => Footing::Open,
        })
    }
}

impl Content {
    pub(super) fn standard_glyph(&self, glyph: char) -> Option<&LegendCell> {
        self.legends.iter().find_map(|legend| legend.glyphs.0.get(&glyph))
    }
}

impl Checked for LegendCell {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; terrain, item, creature, table);
        let things = [self.item.is_some(), self.creature.is_some(), self.table.is_some()];
        let is_marker = matches!(self.role, Role::Start | Role::Goal | Role::KeySpot);
        let held = things.iter().filter(|&&is_named| is_named).count();
        if held > 1 {
            check.error("a cell holds at most one of `item`, `creature` and `table`");
        } else if held > 0 && is_marker {
            check.error("a start, goal or key spot holds nothing else");
        } else if (held > 0 || is_marker) && self.footing(check.content) != Some(Footing::Open) {
            check.error("nothing may be put on terrain that is solid or harmful");
        }
    }
}

impl Checked for Legend {
    fn check(&self, check: &mut Check) {
        for (glyph, cell) in &self.0 {
            check.field(glyph.to_string(), cell);
        }
    }
}

impl Checked for LegendDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; glyphs);
    }
}
