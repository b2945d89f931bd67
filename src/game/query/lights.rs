//! What light means for a fight, and which lights can be worked.

use specs::{Entity, World};

use super::{Eyes, Surroundings, packs, relations, senses};
use crate::base::Pos;
use crate::content::{Glow, Radius, Rules, Sense, TerrainDef, TerrainId, Trait};
use crate::game::state::{Lamp, LightSource, Mind, Profile, Spread, WorldRead};

/// The chance, in percent, that the dark turns an attack aside. It does so only when the attacker
/// is lit, the victim is not, and the attacker has nothing but eyes to aim by.
pub fn cover(near: &Surroundings, attacker: Entity, victim: Entity) -> i32 {
    let world = near.world;
    let (from, to) = (world.pos(attacker), world.pos(victim));
    if !world.is_lit(attacker) || world.is_lit(victim) {
        return 0;
    }
    let (offence, defence) = (near.profile(attacker), near.profile(victim));
    let senses_mind = !defence.has(Trait::Mindless)
        && senses::carries(&world.level(), Sense::Telepathy, from, to, offence.telepathy());
    if offence.has(Trait::Hears) || senses_mind {
        0
    } else {
        near.content().rules().dark_cover.get()
    }
}

pub fn lamp(world: &World) -> Lamp {
    world.get(world.player()).expect("the player has a lamp")
}

/// The light of a lamp whose owner is at `at`, unless it is shut or out.
pub fn lamp_light(rules: &Rules, at: Pos, lamp: &Lamp, owner: &Profile) -> Option<LightSource> {
    let glow = Glow { colour: owner.lamp.colour.unwrap_or(rules.lamp.colour), ..rules.lamp };
    let radius = owner.lamp_radius(rules);
    match lamp.lies_at {
        _ if !lamp.is_open => None,
        // From the ground, it lights only the cells beside it.
        Some(spot) => Some((spot, Glow { radius: Radius::of::<1>(), ..glow }, Spread::ROUND)),
        None if radius > 0 => {
            let spread = Spread::of(owner.lamp.shape, lamp.facing);
            Some((at, Glow { radius: Radius::clamped(radius), ..glow }, spread))
        }
        None => None,
    }
}

/// The foes who are lit by the player's lamp.
pub fn foes_in_lamplight(world: &World) -> Vec<Entity> {
    let (player, content) = (world.player(), world.content());
    let owner = Profile::of(world, player);
    let Some((origin, glow, spread)) =
        lamp_light(content.rules(), world.pos(player), &lamp(world), &owner)
    else {
        return Vec::new();
    };
    let mut foes = world.all_with::<Mind>();
    foes.retain(|&foe| {
        let at = world.pos(foe);
        origin.steps_to(at) <= glow.radius.get()
            && spread.covers(origin, at)
            && world.is_lit(foe)
            && world.level().has_line(origin, at)
            && relations::are_at_odds(world, foe, player)
    });
    foes
}

/// Whether the player is holding a lamp that shines.
pub fn shows_lamp(world: &World, player: &Profile) -> bool {
    let lamp = lamp(world);
    lamp.is_open && lamp.lies_at.is_none() && player.lamp_radius(world.content().rules()) > 0
}

pub fn can_snuff(world: &World, pos: Pos) -> bool {
    is_working(world, pos, |terrain| &terrain.snuffs_to)
}

pub fn can_kindle(world: &World, pos: Pos) -> bool {
    is_working(world, pos, |terrain| &terrain.kindles_to)
}

/// Whether the player can drink from a cell: a fixed light in view, or the beacon in the pack.
pub fn can_drink(world: &World, pos: Pos) -> bool {
    let content = world.content();
    let here = world.pos(world.player());
    if world.run().is_blacked_out {
        return pos == here && packs::carried(world, &content.rules().escape.beacon).is_some();
    }
    // The cell is tested first, since the distance to one far off the level could overflow.
    is_working(world, pos, |terrain| &terrain.drains_to)
        && here.steps_to(pos) <= content.rules().drinking.range.get()
        && Eyes::of(world).sees(pos)
}

fn is_working(world: &World, pos: Pos, next: fn(&TerrainDef) -> &Option<TerrainId>) -> bool {
    let level = world.level();
    !world.run().is_blacked_out
        && level.is_interior(pos)
        && level.def(pos).is_some_and(|terrain| next(terrain).is_some())
}
