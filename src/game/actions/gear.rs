//! Putting gear on, taking it off, and working its sockets.

use specs::{Entity, World};

use crate::game::belongings::{self, learning};
use crate::game::story::{Event, tell};
use crate::game::world::Access;
use crate::loot::{Inventory, Letter};

pub fn put_on(world: &World, actor: Entity, letter: Letter) {
    world.change(actor, |pack: &mut Inventory| pack.wear(letter, &world.content()));
    belongings::held(world, actor, letter).iter().for_each(|held| tell(world, Event::PutOn(held)));
    learning::by_wearing(world, letter);
}

pub fn take_off(world: &World, actor: Entity, letter: Letter) {
    belongings::held(world, actor, letter)
        .iter()
        .for_each(|held| tell(world, Event::TookOff(held)));
    world.change(actor, |pack: &mut Inventory| pack.take_off(letter));
}

pub fn socket(world: &World, actor: Entity, host: Letter, insert: Letter) {
    if let [Some(host), Some(insert)] =
        [host, insert].map(|letter| belongings::held(world, actor, letter))
    {
        tell(world, Event::Socketed { host: host.item(), insert: insert.item() });
    }
    world.change(actor, |pack: &mut Inventory| pack.socket(host, insert, &world.content()));
}

pub fn pry(world: &World, actor: Entity, host: Letter, index: usize) {
    if let Some(Some(insert)) =
        world.change(actor, |pack: &mut Inventory| pack.pry(host, index, &world.content()))
    {
        tell(world, Event::Pried(insert.top()));
        belongings::stow(world, actor, insert);
    }
}
