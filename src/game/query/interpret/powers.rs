//! Checks the commands to fire, cast and train.

use specs::World;

use super::items::aimed;
use crate::base::Pos;
use crate::game::query::{packs, skills};
use crate::game::state::{Action, Character, Mana, Refusal, WorldRead};
use crate::loot::Inventory;

pub fn fire(world: &World, target: Pos) -> Result<Action, Refusal> {
    let content = world.content();
    let (_, launcher) = packs::launcher(world, &content).ok_or(Refusal::NoLauncher)?;
    let ammo = world.read(world.player(), |pack: &Inventory| pack.find(&launcher.ammo)).flatten();
    let ammo =
        ammo.ok_or_else(|| Refusal::NoAmmunition(content.items[&launcher.ammo].plural_name()))?;
    Ok(Action::Fire(ammo, aimed(world, Some(target))?))
}

pub fn cast(world: &World, index: usize, target: Option<Pos>) -> Result<Action, Refusal> {
    let player = world.player();
    let id = world
        .read(player, |character: &Character| character.spells.get(index).cloned())
        .flatten()
        .ok_or(Refusal::NoSuchSpell)?;
    let spell = &world.content().spells[&id];
    if world.get::<Mana>(player).is_none_or(|mana| mana.now < spell.mana.get()) {
        return Err(Refusal::NoMana(spell.mana.get()));
    }
    let target =
        if spell.power.shape.range().is_some() { aimed(world, target)? } else { world.pos(player) };
    Ok(Action::Cast(id, target))
}

pub fn train(world: &World, index: usize) -> Result<Action, Refusal> {
    let content = world.content();
    let can_rise =
        |skill: &&_| world.is(world.player(), |character| skills::can_train(character, skill));
    let skill = content.skills_in_order().get(index).copied().filter(can_rise);
    skill.map(|skill| Action::Train(skill.id.clone())).ok_or(Refusal::CannotTrain)
}
