//! What the character can fire, cast and train.

use super::{CreatureView, View, facts};
use crate::content::{EffectDef, Grants, Shape, SpellDef};
use crate::game::query::{packs, skills};
use crate::game::state::{Character, Profile, WorldRead};
use crate::loot::Inventory;

pub struct SkillView<'a> {
    pub name: &'a str,
    pub rank: usize,
    pub can_rise: bool,
    /// What the next rank gives, if there is one.
    pub next: Option<String>,
    pub ranks: &'a [Grants],
}

pub struct LauncherView<'a> {
    pub effects: &'a [EffectDef],
    pub shape: Shape,
    pub shots: u32,
    /// A plural.
    pub ammo: String,
}

impl<'a> View<'a> {
    pub(crate) fn launcher(&self) -> Option<LauncherView<'a>> {
        let (_, launcher) = packs::launcher(self.world, self.content)?;
        let count = |pack: &Inventory| pack.count(&launcher.ammo);
        let ammo = self.content.items[&launcher.ammo].plural_name();
        Some(LauncherView {
            shape: launcher.power.shape,
            effects: &launcher.power.effects,
            shots: self.world.read(self.world.player(), count)?,
            ammo,
        })
    }

    /// Whether these effects do damage, and the creature is immune to all of it.
    pub(crate) fn shrugs_off(&self, creature: &CreatureView, effects: &[EffectDef]) -> bool {
        let profile = Profile::of(self.world, creature.entity);
        let mut damage = effects.iter().filter_map(EffectDef::damage).peekable();
        damage.peek().is_some() && damage.all(|damage| profile.is_immune(damage.kind))
    }

    /// How strong the character's spells are, in percent.
    pub(crate) fn potency(&self) -> i32 {
        Profile::known(self.world).potency()
    }

    /// In the order that [`Command::Cast`](crate::Command::Cast) counts them.
    pub(crate) fn spells(&self) -> Vec<&'a SpellDef> {
        let known = |character: &Character| {
            character.spells.iter().map(|id| &self.content.spells[id]).collect()
        };
        self.world.read(self.world.player(), known).unwrap_or_default()
    }

    pub(crate) fn spell_effect(&self, spell: &SpellDef) -> String {
        facts::power(self.content, &spell.power)
    }

    /// In the order that [`Command::Train`](crate::Command::Train) counts them.
    pub(crate) fn skills(&self) -> Vec<SkillView<'a>> {
        let list = |character: &Character| {
            let skills = self.content.skills_in_order().into_iter();
            let views = skills.map(|skill| SkillView {
                name: &skill.name,
                ranks: &skill.ranks,
                rank: character.rank(&skill.id),
                can_rise: skills::can_train(character, skill),
                next: skill
                    .ranks
                    .get(character.rank(&skill.id))
                    .map(|grants| facts::grants(self.content, grants)),
            });
            views.collect()
        };
        self.world.read(self.world.player(), list).unwrap_or_default()
    }
}
