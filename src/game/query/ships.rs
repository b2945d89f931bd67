//! The ships of this run, and the signals that their black boxes have taught.

use specs::{Entity, World};

use crate::content::{Content, LevelId, Trait, WreckDef, WreckId};
use crate::game::state::{Atlas, Intent, Mind, Setup, Side, Sight, Species, WorldRead};

/// A lamp signal can be read from this far off.
const SIGNAL_STEPS: i32 = 9;

/// The ship that a level is the hold of. One that has been built is what it was built as, whatever
/// the raws would draw now.
pub fn wreck_at<'a>(world: &World, content: &'a Content, id: &LevelId) -> Option<&'a WreckDef> {
    let built = if world.level().id == *id {
        world.level().wreck.clone()
    } else if let Some(record) = world.fetch::<Atlas>().get(id) {
        record.wreck.clone()
    } else {
        return content.wreck_at(&content.levels[id], &world.fetch::<Setup>().seed);
    };
    Some(&content.wrecks[&built?])
}

pub fn name_of<'a>(world: &World, content: &'a Content, id: &LevelId) -> &'a str {
    wreck_at(world, content, id).map_or(content.name_of(id), |wreck| &wreck.name)
}

/// What the exits that lead to a level say of it.
pub fn warning_of<'a>(world: &World, content: &'a Content, id: &LevelId) -> Option<&'a str> {
    match wreck_at(world, content, id) {
        Some(wreck) => Some(&wreck.warning),
        None => content.levels[id].warning.as_deref(),
    }
}

/// Whether a creature would stand down if the lamp were opened now. It must be of a faction whose
/// signal is known, awake to read that, and not yet in a fight.
pub fn can_be_hailed(world: &World, creature: Entity) -> bool {
    let (content, player) = (world.content(), world.player());
    let Some(Species(kind)) = world.get(creature) else { return false };
    let def = &content.creatures[&kind];
    let is_its_signal =
        |wreck: &WreckId| def.faction.as_ref() == Some(&content.wrecks[wreck].black_box.signal);
    let is_listening =
        |mind: &Mind| mind.side == Side::Own && !mind.is_exposed && mind.intent != Intent::Asleep;
    let at = world.pos(creature);
    world.run().boxes.iter().any(is_its_signal)
        && !def.is_guardian()
        && !def.grants.traits.contains(&Trait::Peaceful)
        && world.is(creature, is_listening)
        && at.steps_to(world.pos(player)) <= SIGNAL_STEPS
        && world.fetch::<Sight>().has_line(at)
}
