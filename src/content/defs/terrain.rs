//! What a cell is made of, and what can stand about on it.

use serde::Deserialize;

use super::{Glow, Glyph};
use crate::base::{Id, Rgb, Within};
use crate::content::{Check, Checked, Handle, check_fields};

pub type TerrainId = Id<TerrainDef>;
pub type Terrain = Handle<TerrainDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainDef {
    pub id: TerrainId,
    pub name: String,
    pub description: String,
    /// Each cell shows one of these, chosen by its position.
    pub glyphs: Vec<Glyph>,
    pub colour: Rgb,
    pub background: Rgb,
    /// How far each cell's red, green and blue may stray from those colours.
    #[serde(default)]
    pub grain: [Within<0, 64>; 3],
    #[serde(default)]
    pub solid: bool,
    #[serde(default)]
    pub opaque: bool,
    pub joins: Option<WallStyle>,
    /// Drawn in its own colour in any light, and in memory too.
    #[serde(default, rename = "landmark")]
    pub is_landmark: bool,
    pub light: Option<Glow>,
    pub opens_to: Option<TerrainId>,
    pub closes_to: Option<TerrainId>,
    pub digs_to: Option<TerrainId>,
    pub tramples_to: Option<TerrainId>,
}

/// The family of line characters that a wall is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WallStyle {
    Round,
    Thin,
    Double,
    Heavy,
}

impl TerrainDef {
    /// Whether someone with hands can cross it, opening it first if need be.
    pub fn is_passable(&self) -> bool {
        !self.solid || self.opens_to.is_some()
    }

    /// Whether the line of a wall runs into it.
    pub fn is_part_of_wall(&self) -> bool {
        (self.solid && self.opaque) || self.is_door()
    }

    pub fn is_door(&self) -> bool {
        self.opens_to.is_some() || self.closes_to.is_some()
    }
}

impl Checked for TerrainDef {
    fn check(&self, check: &mut Check) {
        check.require(!self.glyphs.is_empty(), "glyphs", "at least one glyph is needed");
        check_fields!(check, self; opens_to, closes_to, digs_to, tramples_to);
        let terrains = &check.content.terrains;
        for (field, next) in [("opens_to", &self.opens_to), ("tramples_to", &self.tramples_to)] {
            let blocks = next.as_ref().and_then(|id| terrains.get(id)).is_some_and(|to| to.solid);
            check.require(!blocks, field, "this must name a terrain that is not solid");
        }
    }
}

pub type PropId = Id<PropDef>;

/// Something on the floor that is neither creature nor item, such as a burning flare.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PropDef {
    pub id: PropId,
    pub name: String,
    pub description: String,
    pub glyph: Glyph,
    pub colour: Rgb,
    pub light: Option<Glow>,
    /// Turns until it is gone; for ever if absent.
    pub lasts: Option<Within<1, 100_000>>,
}

impl Checked for PropDef {}
