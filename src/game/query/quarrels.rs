//! How the quarrels stand: who is asking for what, and who has been won over.

use specs::{Entity, World};

use super::{Attitude, places, relations};
use crate::base::{Pos, Rect};
use crate::content::{Content, CreatureDef, Objective, Party, QuarrelDef, QuarrelSide};
use crate::game::state::{Mind, Species, WorldRead};

/// The quarrels of this level whose threshold has been reached, and which nobody has won, with their ground.
pub fn open<'a>(world: &World, content: &'a Content) -> Vec<(&'a QuarrelDef, Rect)> {
    let mut open = Vec::new();
    for encounter in &world.level().encounters {
        if let Some(id) = &encounter.quarrel
            && encounter.met.is_some()
            && world.run().bargains.get(id).is_none_or(|bargain| bargain.winner.is_none())
        {
            open.push((&content.quarrels[id], encounter.bounds()));
        }
    }
    open
}

pub fn promised(world: &World, quarrel: &QuarrelDef) -> Option<Party> {
    world.run().bargains.get(&quarrel.id)?.promised
}

/// The side that a creature speaks for, if it is an envoy and could be given a promise.
pub fn plea_of<'a>(
    world: &World,
    content: &'a Content,
    creature: Entity,
) -> Option<(&'a QuarrelDef, Party)> {
    let Species(kind) = world.get(creature)?;
    if relations::reaction(world, creature, world.player()) != Attitude::Ignore {
        return None;
    }
    for (quarrel, _) in open(world, content) {
        for party in Party::BOTH {
            if quarrel.side(party).envoy == kind && promised(world, quarrel).is_none() {
                return Some((quarrel, party));
            }
        }
    }
    None
}

/// The cells that still hold what one side wants gone.
pub fn remaining(world: &World, objective: &Objective, ground: Rect) -> Vec<Pos> {
    match objective {
        Objective::Terrain(id) => {
            let level = world.level();
            ground.cells().filter(|&pos| level.def(pos).is_some_and(|it| it.id == *id)).collect()
        }
        Objective::Prop(id) => ground
            .cells()
            .filter(|&pos| places::prop_at(world, pos, |prop, _| prop.id == *id).is_some())
            .collect(),
        Objective::Creature(id) => {
            let mut all = world.all_with::<Mind>();
            all.retain(|&it| world.is_living(it) && world.is(it, |Species(kind)| kind == id));
            all.into_iter().map(|it| world.pos(it)).collect()
        }
    }
}

/// The sides that have won their quarrels.
pub fn winners<'a>(world: &World, content: &'a Content) -> Vec<&'a QuarrelSide> {
    let run = world.run();
    let bargains = run.bargains.iter();
    bargains.filter_map(|(id, bargain)| Some(content.quarrels[id].side(bargain.winner?))).collect()
}

/// Whether a kind of creature is of a faction that has been won over. A guardian is never won over.
pub fn is_won_over(world: &World, def: &CreatureDef) -> bool {
    let content = world.content();
    let is_own = |claim: &&QuarrelSide| def.faction.as_ref() == Some(&claim.faction);
    !def.is_guardian() && winners(world, &content).iter().any(is_own)
}
