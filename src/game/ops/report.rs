//! Adding to the events of the command.

use specs::{Entity, World};

use crate::base::{Pos, Rgb};
use crate::game::query::{Eyes, who};
use crate::game::state::{Event, Events, Happening, ItemEvent, Outcome, Sight, Trace, WorldRead};

/// Nothing is recorded after the player's death.
pub fn report(world: &World, event: Event) {
    let run = world.run();
    if run.outcome != Outcome::Died {
        let (depth, player_at) = (world.level().depth(), world.pos(world.player()));
        world.fetch_mut::<Events>().all.push(Happening { turn: run.turn, depth, player_at, event });
    }
}

pub fn report_item(world: &World, event: ItemEvent) {
    report(world, Event::Item(event));
}

/// `verb` is as it follows "you".
pub fn report_act(world: &World, actor: Entity, verb: &str) {
    report(world, Event::Acted { actor: who(world, actor), verb: verb.into() });
}

pub fn report_alteration(world: &World, cell: Pos) {
    let is_seen = Eyes::of(world).sees(cell);
    report(world, Event::Altered { is_seen });
}

pub fn report_flash(world: &World, from: Pos, trace: &Trace, colour: Rgb) {
    let eyes = Eyes::of(world);
    // What flies at the player shows where it came from, however dark that is.
    let is_at_player = trace.path.contains(&eyes.origin());
    let is_shown =
        |&pos: &Pos| eyes.sees(pos) || (is_at_player && world.fetch::<Sight>().has_line(pos));
    let seen = trace.path.iter().chain(&trace.hits).copied().filter(is_shown).collect();
    report(world, Event::Flashed { from, trace: trace.clone(), seen, colour });
}
