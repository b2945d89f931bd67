//! The numbers and rules that the screens put into words, for a player that is a program.

use super::{CreatureView, ItemView, View};
use crate::content::{
    Attack, GasDef, GasId, ItemDef, Launcher, Modifier, PropDef, PropId, Slot, Stat, StatusDef,
    StatusId, Trait, Trigger,
};
use crate::game::query::{combat, packs, profile};
use crate::game::state::{Profile, WorldRead};
use crate::loot::{Held, Inventory, Item, Lens};

/// The character in some gear, as far as that gear is known.
pub struct Outfit<'a> {
    pub profile: Profile,
    pub weapon: Option<&'a ItemDef>,
    pub attacks: Vec<Attack>,
    /// With the shots that are carried for it.
    pub launcher: Option<(&'a Launcher, u32)>,
    /// The gear's, each with its chance.
    pub triggers: Vec<(&'a Trigger, i32)>,
    /// The weight of what had to come off.
    pub shed: i64,
}

impl<'a> View<'a> {
    pub(crate) fn profile(&self) -> Profile {
        Profile::known(self.world)
    }

    /// Whether it is a shadow that the dark keeps from all harm that the character could do.
    pub(crate) fn is_shrouded(&self, creature: &CreatureView) -> bool {
        self.profile_of(creature).has(Trait::Shadow)
            && !self.profile().has(Trait::Hallowed)
            && !self.is_lit(creature.at)
    }

    pub(crate) fn profile_of(&self, creature: &CreatureView) -> Profile {
        Profile::of(self.world, creature.entity)
    }

    /// The item as it would be with the enchantment of another moved to it.
    pub(crate) fn enchanted_from(&self, item: &ItemView<'a>, source: &ItemView) -> ItemView<'a> {
        let mut item = item.stack.top().clone();
        item.enchant(self.transferable(source));
        self.item(&item.into(), self.names())
    }

    /// What an insert would give to whoever wears the host.
    pub(crate) fn socketed(&self, host: &ItemView, insert: &ItemView) -> Vec<Modifier<'a>> {
        let content = self.content;
        let passed =
            insert.stack.top().affixes_passed_to(&content.items[&host.stack.top().id], content);
        passed.flat_map(|affix| affix.modifiers(content)).collect()
    }

    /// The damage of an ambush by the character as it now stands, in percent.
    pub(crate) fn ambush(&self) -> i32 {
        let is_from_dark = !self.world.is_lit(self.world.player());
        combat::ambush(self.content.rules(), is_from_dark, self.profile().stat(Stat::Ambush))
    }

    /// As it is, or with one more piece put on. `None` if a curse would prevent that.
    pub(crate) fn outfit(&self, with: Option<&ItemView>) -> Option<Outfit<'a>> {
        let world = self.world;
        let content = self.content;
        let player = world.player();
        let added = with.map(|item| item.stack.top());
        let dress = |pack: &Inventory| {
            let leaving = added.map(|item| pack.displaced_by(item, content)).unwrap_or_default();
            if leaving.iter().any(|held| packs::is_stuck(held)) {
                return None;
            }
            let stays = |held: &&Held| leaving.iter().all(|gone| gone.letter != held.letter);
            let gear: Vec<&Item> =
                pack.all_worn().filter(stays).map(Held::item).chain(added).collect();
            let mut triggers = Vec::new();
            for item in &gear {
                item.each_modifier(content, Lens::Knowledge, |modifier| {
                    if let Modifier::Trigger(trigger, chance) = modifier {
                        triggers.push((trigger, chance));
                    }
                });
            }
            let launcher =
                gear.iter().find_map(|item| content.items[&item.id].equip.as_ref()?.fires.as_ref());
            let is_weapon =
                |def: &&ItemDef| def.equip.as_ref().is_some_and(|it| it.slot == Slot::Weapon);
            Some(Outfit {
                weapon: gear.iter().map(|item| &content.items[&item.id]).find(is_weapon),
                profile: profile::wearing(world, player, gear.iter().copied(), Lens::Knowledge),
                attacks: profile::attacks_wearing(world, player, gear.iter().copied()),
                launcher: launcher.map(|launcher| (launcher, pack.count(&launcher.ammo))),
                triggers,
                shed: leaving.iter().map(|held| held.stack.weight(content)).sum(),
            })
        };
        world.read(player, dress)?
    }

    pub(crate) fn status_kind(&self, id: &StatusId) -> &'a StatusDef {
        &self.content.statuses[id]
    }

    pub(crate) fn prop_kind(&self, id: &PropId) -> &'a PropDef {
        &self.content.props[id]
    }

    pub(crate) fn gas_kind(&self, id: &GasId) -> &'a GasDef {
        &self.content.gases[id]
    }
}
