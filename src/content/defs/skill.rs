//! What a character chooses to get better at: skills, and the tree of talents in each.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{ArtId, ClassId, Grants};
use crate::base::Id;
use crate::content::{Check, Checked, Content, check_fields};

pub type SkillId = Id<SkillDef>;
pub type TalentId = Id<TalentDef>;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SkillDef {
    pub id: SkillId,
    pub name: String,
    /// Lower comes first in the list.
    #[serde(default)]
    pub order: i32,
    /// The short way to write one branch: what each rank adds to those before it.
    #[serde(default)]
    pub ranks: Vec<Grants>,
    /// What every talent of this skill gives, besides its own.
    #[serde(default)]
    pub per_talent: Grants,
}

impl Checked for SkillDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; ranks, per_talent);
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TalentDef {
    pub id: TalentId,
    pub name: String,
    pub description: String,
    pub skill: SkillId,
    /// Only this class can take it.
    pub class: Option<ClassId>,
    /// The talent that it grows from, which must be taken first.
    pub after: Option<TalentId>,
    /// It cannot be had together with any of these. Only one of two need say so.
    #[serde(default)]
    pub excludes: Vec<TalentId>,
    #[serde(default)]
    pub grants: Grants,
    /// With four arts already, this takes the place of the fourth.
    pub art: Option<ArtId>,
}

impl TalentDef {
    /// A tree is at most this many talents deep, which is also what stops a loop.
    const DEEPEST: usize = 12;

    pub fn clashes_with(&self, other: &Self) -> bool {
        self.excludes.contains(&other.id) || other.excludes.contains(&self.id)
    }

    pub fn is_for(&self, class: &ClassId) -> bool {
        self.class.as_ref().is_none_or(|own| own == class)
    }
}

impl Checked for TalentDef {
    fn check(&self, check: &mut Check) {
        check_fields!(check, self; skill, class, after, excludes, grants, art);
        let talents = &check.content.talents;
        let parent = |talent: &Self| talents.get(talent.after.as_ref()?);
        let ancestors: Vec<&Self> = std::iter::successors(parent(self), |talent| parent(talent))
            .take(Self::DEEPEST)
            .collect();
        let message = format!("talents form a loop here, or a line over {} long", Self::DEEPEST);
        check.require(ancestors.len() < Self::DEEPEST, "after", &message);
        let is_kin =
            |it: &&Self| it.skill == self.skill && (it.class.is_none() || it.class == self.class);
        let message = "this must name a talent of the same skill, which the same classes can take";
        check.require(ancestors.iter().all(is_kin), "after", message);
        let is_reachable = !ancestors.iter().any(|it| it.clashes_with(self));
        check.require(is_reachable, "excludes", "it excludes a talent that it grows from");
    }
}

impl Content {
    pub(crate) fn skills_in_order(&self) -> Vec<&SkillDef> {
        let mut skills: Vec<&SkillDef> = self.skills.iter().collect();
        skills.sort_by_key(|skill| skill.order);
        skills
    }

    /// A skill's talents as a class sees them: its own branch first, and each talent before those
    /// that grow from it.
    pub(crate) fn tree(&self, skill: &SkillId, class: &ClassId) -> Vec<&TalentDef> {
        let mut left: Vec<&TalentDef> =
            self.talents.iter().filter(|it| it.skill == *skill && it.is_for(class)).collect();
        left.sort_by_key(|talent| talent.class.is_none());
        let children = |parent: Option<&TalentId>| -> Vec<&TalentDef> {
            left.iter().rev().copied().filter(|it| it.after.as_ref() == parent).collect()
        };
        let mut tree = Vec::new();
        let mut waiting = children(None);
        while let Some(talent) = waiting.pop() {
            tree.push(talent);
            waiting.extend(children(Some(&talent.id)));
        }
        tree
    }
}
