//! What the character can fire, cast and do by art.

use super::conditions;
use super::{CreatureView, View, facts};
use crate::base::text;
use crate::content::{ArtDef, EffectDef, Shape, SpellDef};
use crate::game::query::{arts, packs};
use crate::game::state::{Character, Profile, Refusal, WorldRead};
use crate::loot::Inventory;

pub struct ArtView<'a> {
    pub def: &'a ArtDef,
    /// Why it cannot be used just now, wherever it is aimed.
    pub hindrance: Option<Refusal>,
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

    /// In the order that [`Command::Art`](crate::Command::Art) counts them.
    pub(crate) fn arts(&self) -> Vec<ArtView<'a>> {
        let view = |def| ArtView { def, hindrance: arts::check_ready(self.world, def).err() };
        arts::known(self.world, self.content).into_iter().map(view).collect()
    }

    /// Its cost, and all that it does.
    pub(crate) fn art_effect(&self, art: &ArtDef) -> String {
        let cost = match art.mana.get() {
            0 => "Free".to_owned(),
            mana => format!("{mana} mana"),
        };
        let mut words = format!("{cost}, once in {}", text::counted(art.cooldown.get(), "turn"));
        if let Some(needs) = &art.needs {
            words += &format!(", if {}", conditions::words(self.content, &needs.when));
        }
        words += &format!(": {}", facts::power(self.content, &art.power));
        if let Some(then) = &art.then {
            let whom = if then.shape == Shape::User { ", to self" } else { "" };
            words += &format!(". Then {}{whom}", facts::power(self.content, then));
        }
        words
    }

    /// Whether the character has a spell or an art that spends mana.
    pub(crate) fn uses_mana(&self) -> bool {
        let costs = self.spells().into_iter().map(|spell| spell.mana);
        costs.chain(self.arts().iter().map(|art| art.def.mana)).any(|mana| mana.get() > 0)
    }
}
