//! Who answers for an effect. It stays true after the culprit is gone, and passes from a ray to the
//! fire that it lights, and on to the gas that the fire sets off.

use serde::{Deserialize, Serialize};
use specs::{Entity, World};

use super::{Species, WorldRead};
use crate::content::{
    ArtId, Check, Checked, Content, CreatureId, GasId, ItemId, PropId, SpellId, TerrainId,
    check_fields,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blame {
    pub culprit: Culprit,
    pub means: Means,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Culprit {
    Nobody,
    Player,
    Creature(CreatureId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Means {
    /// A blow, an ability or a trigger.
    Body,
    /// What a creature does as it dies.
    Burst(CreatureId),
    Item(ItemId),
    Spell(SpellId),
    Art(ArtId),
    Terrain(TerrainId),
    Prop(PropId),
    Gas(GasId),
    Fire,
    Hunger,
}

impl Culprit {
    pub fn of(world: &World, actor: Entity) -> Self {
        world.get(actor).map_or(Self::Player, |Species(id)| Self::Creature(id))
    }

    pub fn by(&self, means: Means) -> Blame {
        Blame { culprit: self.clone(), means }
    }
}

impl Means {
    pub fn name<'a>(&self, content: &'a Content) -> &'a str {
        match self {
            Self::Body => "misadventure",
            Self::Burst(id) => &content.creatures[id].name,
            Self::Item(id) => &content.items[id].name,
            Self::Spell(id) => &content.spells[id].name,
            Self::Art(id) => &content.arts[id].name,
            Self::Terrain(id) => &content.terrains[id].name,
            Self::Prop(id) => &content.props[id].name,
            Self::Gas(id) => &content.gases[id].name,
            Self::Fire => "fire",
            Self::Hunger => "starvation",
        }
    }
}

impl Blame {
    /// The killer's bare name, for reports.
    pub fn name(&self, content: &Content) -> String {
        match &self.culprit {
            Culprit::Creature(id) => content.creatures[id].name.clone(),
            _ => self.means.name(content).into(),
        }
    }
}

impl Checked for Blame {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; culprit);
        match &self.means {
            Means::Burst(id) => id.check(check),
            Means::Item(id) => id.check(check),
            Means::Spell(id) => id.check(check),
            Means::Art(id) => id.check(check),
            Means::Terrain(id) => id.check(check),
            Means::Prop(id) => id.check(check),
            Means::Gas(id) => id.check(check),
            Means::Body | Means::Fire | Means::Hunger => {}
        }
    }
}

impl Checked for Culprit {
    fn check(&self, check: &mut Check) {
        if let Self::Creature(id) = self {
            id.check(check);
        }
    }
}
