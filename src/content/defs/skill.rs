//! What a character chooses to get better at.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Grants;
use crate::base::Id;
use crate::content::{Check, Checked, check_fields};

pub type SkillId = Id<SkillDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub id: SkillId,
    pub name: String,
    /// Lower comes first in the list.
    #[serde(default)]
    pub order: i32,
    /// What each rank adds to those before it.
    pub ranks: Vec<Grants>,
}

impl Checked for SkillDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; ranks);
    }
}

impl crate::content::Content {
    pub(crate) fn skills_in_order(&self) -> Vec<&SkillDef> {
        let mut skills: Vec<&SkillDef> = self.skills.iter().collect();
        skills.sort_by_key(|skill| skill.order);
        skills
    }
}
