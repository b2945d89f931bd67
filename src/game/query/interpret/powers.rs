//! Checks the commands to fire, cast, use an art and train.

use specs::World;

use super::items::aimed;
use crate::base::Pos;
use crate::game::query::conditions::{Participant, Participants};
use crate::game::query::{Surroundings, arts, packs, powers, skills};
use crate::game::state::{Action, Character, Mana, Refusal, Setup, WorldRead};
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

/// What it needs is judged by what the player knows, so that a refusal gives nothing away.
pub fn art(world: &World, index: usize, target: Option<Pos>) -> Result<Action, Refusal> {
    let (near, content, player) = (Surroundings::known(world), world.content(), world.player());
    let art = *arts::known(world, &content).get(index).ok_or(Refusal::NoSuchArt)?;
    arts::check_ready(world, art)?;
    let (here, shape) = (world.pos(player), art.power.shape);
    let target = if shape.range().is_some() { aimed(world, target)? } else { here };
    if let Some(needs) = &art.needs {
        let landing = powers::trace(&near, shape, here, target).hits.pop();
        let other = landing.map(|cell| Participant::at(&near, cell));
        if !(Participants { owner: Participant::of(&near, player), other }).meet(&near, &needs.when)
        {
            return Err(Refusal::Unmet(needs.says.clone()));
        }
    }
    Ok(Action::Art(art.id.clone(), target))
}

/// With no row of the tree named, it is the skill's next rank, or else its first open talent.
pub fn train(world: &World, skill: usize, row: Option<usize>) -> Result<Action, Refusal> {
    let content = world.content();
    let character: Character = world.get(world.player()).ok_or(Refusal::CannotTrain)?;
    let skill = *content.skills_in_order().get(skill).ok_or(Refusal::CannotTrain)?;
    if row.is_none() && skills::can_train(&character, skill) {
        return Ok(Action::Train(skill.id.clone()));
    }
    let tree = content.tree(&skill.id, &world.fetch::<Setup>().class);
    for (index, talent) in tree.into_iter().enumerate() {
        if row.is_none_or(|row| row == index) && skills::can_take(&content, &character, talent) {
            return Ok(Action::Talent(talent.id.clone()));
        }
    }
    Err(Refusal::CannotTrain)
}
