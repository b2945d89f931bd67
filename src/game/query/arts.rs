//! Which arts the character has, and whether one can be used now.

use specs::World;

use crate::content::{ArtDef, Content, MOST_ARTS};
use crate::game::state::{Character, Mana, Refusal, Setup, WorldRead};

/// Those of the class, and then those of talents.
pub fn known<'a>(world: &World, content: &'a Content) -> Vec<&'a ArtDef> {
    let mut arts: Vec<_> = content.classes[&world.fetch::<Setup>().class].arts.iter().collect();
    world.read(world.player(), |character: &Character| {
        for art in character.talents.iter().filter_map(|id| content.talents[id].art.as_ref()) {
            arts.truncate(MOST_ARTS - 1);
            arts.push(art);
        }
    });
    arts.into_iter().map(|id| &content.arts[id]).collect()
}

pub fn check_ready(world: &World, art: &ArtDef) -> Result<(), Refusal> {
    let (player, turn) = (world.player(), world.run().turn);
    let ready_on = world.read(player, |own: &Character| own.ready_on.get(&art.id).copied());
    match ready_on.flatten() {
        Some(ready_on) if ready_on > turn => Err(Refusal::NotReady(ready_on - turn)),
        _ if world.is(player, |mana: &Mana| mana.now < art.mana.get()) => {
            Err(Refusal::NoMana(art.mana.get()))
        }
        _ => Ok(()),
    }
}
