//! The trees of talents, as the character stands in them.

use super::{Fact, View, facts};
use crate::base::text;
use crate::content::{ArtDef, Grants, MOST_ARTS, SkillDef, StatusDef, TalentDef};
use crate::game::query::skills::{self, Access};
use crate::game::state::{Character, Command, WorldRead};

pub struct SkillView<'a> {
    pub def: &'a SkillDef,
    /// Its ranks and then its talents, each before those that grow from it.
    pub rows: Vec<TalentView<'a>>,
}

/// A talent, or one rank of a skill.
pub struct TalentView<'a> {
    pub name: String,
    /// `None` for a rank.
    pub def: Option<&'a TalentDef>,
    pub grants: &'a Grants,
    pub art: Option<&'a ArtDef>,
    /// How many talents lie between it and the root, with the root itself.
    pub depth: usize,
    pub access: Access<'a>,
    /// What takes it.
    pub command: Command,
}

impl SkillView<'_> {
    pub fn taken(&self) -> impl Iterator<Item = &TalentView<'_>> {
        self.rows.iter().filter(|row| matches!(row.access, Access::Taken))
    }
}

impl TalentView<'_> {
    pub fn is_open(&self) -> bool {
        matches!(self.access, Access::Open)
    }
}

impl<'a> View<'a> {
    /// In the order that [`Command::Train`] counts them.
    pub(crate) fn skills(&self) -> Vec<SkillView<'a>> {
        let list = |character: &Character| {
            let skills = self.content.skills_in_order().into_iter().enumerate();
            skills.map(|(index, def)| self.skill(character, index, def)).collect()
        };
        self.world.read(self.world.player(), list).unwrap_or_default()
    }

    /// In the order in which they were taken.
    pub(crate) fn talents(&self) -> Vec<&'a TalentDef> {
        let list =
            |own: &Character| own.talents.iter().map(|id| &self.content.talents[id]).collect();
        self.world.read(self.world.player(), list).unwrap_or_default()
    }

    fn skill(&self, character: &Character, index: usize, def: &'a SkillDef) -> SkillView<'a> {
        let content = self.content;
        let mut rows = Vec::new();
        for (rank, grants) in def.ranks.iter().enumerate() {
            let access = match rank.cmp(&character.rank(&def.id)) {
                std::cmp::Ordering::Less => Access::Taken,
                std::cmp::Ordering::Equal => Access::Open,
                std::cmp::Ordering::Greater => Access::Later,
            };
            let (name, command) = (format!("{} {}", def.name, rank + 1), Command::Train(index));
            rows.push(TalentView { name, def: None, grants, art: None, depth: 0, access, command });
        }
        for (row, talent) in content.tree(&def.id, &self.setup.class).into_iter().enumerate() {
            let parent = |it: &&'a TalentDef| it.after.as_ref().map(|id| &content.talents[id]);
            rows.push(TalentView {
                name: talent.name.clone(),
                def: Some(talent),
                grants: &talent.grants,
                art: talent.art.as_ref().map(|id| &content.arts[id]),
                depth: std::iter::successors(parent(&talent), parent).count(),
                access: skills::access(content, character, talent),
                command: Command::Talent(index, row),
            });
        }
        SkillView { def, rows }
    }

    /// All that it gives, what it takes and rules out, and the meaning of each status that it names.
    pub(crate) fn talent_facts(&self, skill: &SkillView, talent: &TalentView<'a>) -> Vec<Fact> {
        let content = self.content;
        let parts = talent.grants.modifiers();
        let mut all: Vec<Fact> = parts.map(|it| Fact::note(facts::modifier(content, it))).collect();
        let mut effects: Vec<_> =
            talent.grants.triggers.iter().flat_map(|it| &it.effects).collect();
        if let Some(art) = talent.art {
            all.push(Fact::note(format!("the art {}. {}", art.name, self.art_effect(art))));
            effects.extend(art.then.iter().chain([&art.power]).flat_map(|power| &power.effects));
            if let Some(fourth) = self.arts().get(MOST_ARTS - 1)
                && matches!(talent.access, Access::Open | Access::Later)
            {
                all.push(Fact::note(format!("it takes the place of {}", fourth.def.name)));
            }
        }
        let mut statuses: Vec<&StatusDef> = facts::statuses_in(content, effects);
        statuses.sort_by_key(|status| &status.id);
        statuses.dedup_by_key(|status| &status.id);
        all.extend(statuses.iter().map(|it| Fact::new(&it.name, it.description.clone())));
        let Some(def) = talent.def else { return all };
        let besides = facts::grants(content, &skill.def.per_talent);
        if !besides.is_empty() {
            all.push(Fact::new("also", format!("{besides}, as every {} talent", skill.def.name)));
        }
        if let (Access::Later, Some(parent)) = (talent.access, &def.after) {
            all.push(Fact::new("needs", content.talents[parent].name.clone()));
        }
        let rivals = content
            .talents
            .iter()
            .filter(|it| it.clashes_with(def) && it.is_for(&self.setup.class));
        let rivals: Vec<String> = rivals.map(|it| it.name.clone()).collect();
        if let Access::RuledOut(rival) = talent.access {
            all.push(Fact::new("ruled out", format!("by {}", rival.name)));
        } else if !rivals.is_empty() {
            all.push(Fact::new("rules out", text::listed(&rivals)));
        }
        all
    }
}
