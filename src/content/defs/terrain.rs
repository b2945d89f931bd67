//! What a cell is made of.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{EffectDef, Fuel, Glow, Glyph, ItemId, Power};
use crate::base::{Id, Rgb, Within};
use crate::content::{Check, Checked, Content, Handle, check_fields};

pub type TerrainId = Id<TerrainDef>;
pub type Terrain = Handle<TerrainDef>;

#[derive(Debug, Deserialize, JsonSchema)]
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
    /// Nothing is built on it, and if it is solid too, no corridor crosses it.
    #[serde(default)]
    pub wet: bool,
    /// It puts out fire, and carries a shock.
    #[serde(default)]
    pub water: bool,
    /// Rays bounce off it.
    #[serde(default)]
    pub reflects: bool,
    pub fuel: Option<Fuel>,
    /// The sky does not light it.
    #[serde(default)]
    pub sheltered: bool,
    /// It passes for the region's wall until the player is beside it, and then becomes a door.
    #[serde(default)]
    pub secret: bool,
    /// It opens only to the key of the lock that names it.
    #[serde(default)]
    pub locked: bool,
    /// Happens to whoever enters it or stays on it. Nobody does either on purpose but the player.
    #[serde(default)]
    pub on_enter: Vec<EffectDef>,
    pub opens_to: Option<TerrainId>,
    pub closes_to: Option<TerrainId>,
    pub digs_to: Option<TerrainId>,
    pub kicks_to: Option<TerrainId>,
    pub tramples_to: Option<TerrainId>,
    /// For a light, what it is once it has been snuffed.
    pub snuffs_to: Option<TerrainId>,
    /// For a light that is out, what it is once it has been kindled.
    pub kindles_to: Option<TerrainId>,
    /// For a light that can be drunk, what is left of it.
    pub drains_to: Option<TerrainId>,
    /// For a door, what the effect `seal` makes of it.
    pub seals_to: Option<TerrainId>,
    /// With this, a kick always knocks it over, and the power flies on from it.
    pub spills: Option<Power>,
    /// How many steps it adds to the way of a sense that passes through it. If a sense is left out,
    /// what is solid adds 2 to hearing, and nothing else adds anything.
    #[serde(default)]
    dampens: BTreeMap<Sense, Within<0, 1_000>>,
}

/// A sense that does not need a clear line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sense {
    Hearing,
    Telepathy,
}

/// The family of line characters that a wall is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WallStyle {
    Round,
    Thin,
    Double,
    Heavy,
}

/// What a terrain means to someone on foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Open,
    Door,
    Locked,
    Secret,
    Harmful,
    Solid,
}

impl Footing {
    /// Whether someone with hands and no key would cross it.
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Door)
    }
}

impl TerrainDef {
    pub fn footing(&self) -> Footing {
        match self {
            Self { solid: false, on_enter, .. } if on_enter.is_empty() => Footing::Open,
            Self { solid: false, .. } => Footing::Harmful,
            Self { secret: true, .. } => Footing::Secret,
            Self { opens_to: None, .. } => Footing::Solid,
            Self { locked: true, .. } => Footing::Locked,
            _ => Footing::Door,
        }
    }

    pub fn damping(&self, sense: Sense) -> i32 {
        match self.dampens.get(&sense) {
            Some(steps) => steps.get(),
            None if self.solid && sense == Sense::Hearing => 2,
            None => 0,
        }
    }

    pub fn is_passable(&self) -> bool {
        self.footing().is_passable()
    }

    /// Whether it is only ground, so that nothing is lost if something else takes its place.
    pub fn is_plain(&self) -> bool {
        self.footing() == Footing::Open
            && !self.is_landmark
            && !self.is_door()
            && self.light.is_none()
            && self.kindles_to.is_none()
    }

    /// Whether entering it means leaving the level.
    pub fn is_drop(&self) -> bool {
        self.on_enter.iter().any(|effect| matches!(effect, EffectDef::Fall))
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
        check_fields!(check, self; opens_to, closes_to, digs_to, kicks_to, tramples_to, on_enter, fuel);
        check_fields!(check, self; snuffs_to, kindles_to, drains_to, seals_to, spills);
        if let Some(power) = &self.spills {
            check.require(self.kicks_to.is_some(), "spills", "what spills needs a `kicks_to`");
            check.require(power.shape.range().is_some(), "spills", "a spill needs an aimed shape");
        }
        let has_key = check.content.lock_on(self).is_some();
        check.require(
            has_key == self.locked,
            "locked",
            "a terrain is locked if, and only if, a lock names it",
        );
        let terrains = &check.content.terrains;
        let next = |id: &Option<TerrainId>| terrains.get(id.as_ref()?);
        let is_solid = |id| next(id).is_some_and(|to| to.solid);
        // A stiff door may open to another door, which then opens in the usual way.
        let opens = next(&self.opens_to).is_none_or(|to| {
            !to.solid || (to.footing() == Footing::Door && !is_solid(&to.opens_to))
        });
        check.require(
            opens,
            "opens_to",
            "this must name a terrain that is not solid, or a plain door",
        );
        let message = "this must name a terrain that is not solid";
        check.require(!is_solid(&self.tramples_to), "tramples_to", message);
        let lights = [
            ("snuffs_to", &self.snuffs_to),
            ("kindles_to", &self.kindles_to),
            ("drains_to", &self.drains_to),
        ];
        for (field, id) in lights {
            let is_alike = next(id).is_none_or(|to| to.footing() == self.footing());
            check.require(is_alike, field, "this must name a terrain that is as solid as this one");
        }
        let seals = next(&self.seals_to).is_none_or(|to| to.footing() == Footing::Door);
        check.require(seals, "seals_to", "this must name a closed door that is not locked");
    }
}

/// A colour of lock: a door, the key that opens it, and the light that marks them both.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LockDef {
    pub id: Id<LockDef>,
    pub key: ItemId,
    pub door: TerrainId,
    pub light: TerrainId,
}

impl Checked for LockDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; key, door, light);
        super::require_open(check, "light", &self.light);
    }
}

impl Content {
    pub(crate) fn lock_on(&self, door: &TerrainDef) -> Option<&LockDef> {
        self.locks.iter().find(|lock| lock.door == door.id)
    }

    pub(crate) fn lock_opened_by(&self, key: &ItemId) -> Option<&LockDef> {
        self.locks.iter().find(|lock| lock.key == *key)
    }
}
