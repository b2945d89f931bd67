//! What a player chooses at the start: a class and an ancestry.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    ArtId, Attack, Attribute, Coins, Grants, ItemId, MOST_ARTS, SkillId, SpellId, TableId, yes,
};
use crate::base::{Dice, Id, Within};
use crate::content::{Check, Checked, Content, check_fields};

pub type ClassId = Id<ClassDef>;
pub type AncestryId = Id<AncestryDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassDef {
    pub id: ClassId,
    pub name: String,
    pub description: String,
    /// Lower comes first on the creation screen.
    #[serde(default)]
    pub order: i32,
    /// The ranks that it starts with. Any that a skill does not have are choices to be spent instead.
    /// A practice run spends its choices on these skills.
    #[serde(default)]
    pub skills: BTreeMap<SkillId, Within<0, 99>>,
    #[serde(default)]
    pub arts: Vec<ArtId>,
    /// Each is known from its level on.
    #[serde(default)]
    pub spells: Vec<Lesson>,
    /// An attribute that is left out is 10.
    #[serde(default)]
    pub attributes: BTreeMap<Attribute, Dice>,
    #[serde(default)]
    pub grants: Grants,
    /// The first piece for each slot starts equipped.
    #[serde(default)]
    pub kit: Vec<ItemId>,
    #[serde(default)]
    pub coins: Coins,
    /// Rolled once for each depth that a practice run skips.
    pub practice_kit: Option<TableId>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub spell: SpellId,
    #[serde(default)]
    pub level: Within<1, 99>,
}

impl Checked for Lesson {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; spell);
    }
}

impl Checked for ClassDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, kit, practice_kit, spells, arts);
        let message = format!("a class has at most {MOST_ARTS} arts");
        check.require(self.arts.len() <= MOST_ARTS, "arts", &message);
        for skill in self.skills.keys() {
            check.field("skills", skill);
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AncestryDef {
    pub id: AncestryId,
    pub name: String,
    pub description: String,
    #[serde(default)]
    pub order: i32,
    #[serde(default = "yes")]
    pub playable: bool,
    /// They ignore it as its own people do, whatever their faction.
    #[serde(default)]
    pub kin: Vec<AncestryId>,
    /// A further choice of skill at every level that is a multiple of this.
    pub extra_choice_every: Option<Within<1, 99>>,
    #[serde(default)]
    maximums: BTreeMap<Attribute, Within<1, 99>>,
    #[serde(default)]
    pub grants: Grants,
    /// The attack made with no weapon.
    pub unarmed: Attack,
}

impl AncestryDef {
    pub fn is_kin_to(&self, other: &Self) -> bool {
        self.id == other.id || self.kin.contains(&other.id) || other.kin.contains(&self.id)
    }

    pub fn maximum(&self, attribute: Attribute) -> i32 {
        self.maximums.get(&attribute).map_or(20, |most| most.get())
    }
}

impl Checked for AncestryDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, kin);
    }
}

impl Content {
    pub(crate) fn is_playable(&self, ancestry: &AncestryDef) -> bool {
        ancestry.playable || ancestry.id == self.rules().default_ancestry
    }
}
