//! What a player chooses at the start: a class and an ancestry.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attack, Attribute, Coins, Grants, ItemId, TableId};
use crate::base::{Dice, Id, Within};
use crate::content::{Check, Checked, check_fields};

pub type ClassId = Id<ClassDef>;
pub type AncestryId = Id<AncestryDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassDef {
    pub id: ClassId,
    pub name: String,
    pub description: String,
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

impl Checked for ClassDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants, kit, practice_kit);
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AncestryDef {
    pub id: AncestryId,
    pub name: String,
    pub description: String,
    #[serde(default)]
    maximums: BTreeMap<Attribute, Within<1, 99>>,
    #[serde(default)]
    pub grants: Grants,
    /// The attack made with no weapon.
    pub unarmed: Attack,
}

impl AncestryDef {
    pub fn maximum(&self, attribute: Attribute) -> i32 {
        self.maximums.get(&attribute).map_or(20, |most| most.get())
    }
}

impl Checked for AncestryDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; grants);
    }
}
