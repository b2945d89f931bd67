//! What the passing of one turn does to everyone.

use specs::World;

use super::{Light, Lights};
use crate::content::{Occasion, Stat, Trait};
use crate::game::components::{Energy, Health, Nutrition, Prop, Statuses};
use crate::game::effects::{self, Cause, Target};
use crate::game::profile::Profile;
use crate::game::run::Blame;
use crate::game::story::{Event, tell};
use crate::game::turn;
use crate::game::world::Access;

const TURNS_PER_PANG: u32 = 10;

world_system! {
    /// Counts the turn, and gives everyone energy at their speed.
    Clock = tick
}

fn tick(world: &World) {
    world.run().turn += 1;
    for actor in world.all_with::<Energy>() {
        let speed = Profile::of(world, actor).speed();
        world.change(actor, |Energy(energy)| *energy += speed);
    }
}

world_system! {
    /// Statuses act, and run out.
    StatusTicks = tick_statuses
}

fn tick_statuses(world: &World) {
    let content = world.content();
    for sufferer in world.all_with::<Statuses>() {
        for status in world.get::<Statuses>(sufferer).unwrap_or_default().0 {
            let each_turn = &content.statuses[&status.id].each_turn;
            effects::emit(world, each_turn, Target::Creature(sufferer), &Cause::of(status.blame));
        }
        world.change(sufferer, |Statuses(all)| all.iter_mut().for_each(|status| status.turns -= 1));
        effects::end_statuses(world, sufferer, |status, _| status.turns <= 0);
    }
}

world_system! {
    /// Fires the triggers that hold while their owner is lit, or unlit.
    LightTriggers = feel_the_light
}

fn feel_the_light(world: &World) {
    for creature in world.all_with::<Health>() {
        let is_lit = world.fetch::<Lights>().at(world.pos(creature)).brightness() >= Light::LIT;
        effects::fire(world, creature, if is_lit { Occasion::Lit } else { Occasion::Unlit }, None);
    }
}

world_system! {
    /// The player gets hungrier.
    Hunger = digest_food
}

fn digest_food(world: &World) {
    let (content, player) = (world.content(), world.player());
    effects::nourish(world, player, -1);
    if let Some(Nutrition(left)) = world.get(player)
        && turn::is_playing(world)
        && world.run().turn.is_multiple_of(TURNS_PER_PANG)
    {
        let pangs = &content.rules().hunger.state(left).pangs;
        effects::emit(world, pangs, Target::Creature(player), &Cause::of(Blame::Hunger));
    }
}

world_system! {
    /// Wounds close, at a rate that goes with the size of the health bar.
    Healing = mend
}

fn mend(world: &World) {
    let per_point = 100 * i64::from(world.content().rules().healing_turns.get());
    for creature in world.all_with::<Health>().into_iter().filter(|&e| world.is_living(e)) {
        let profile = Profile::of(world, creature);
        let rate =
            if profile.has(Trait::NoHealing) { 0 } else { 100 + profile.stat(Stat::Healing) };
        world.change(creature, |health: &mut Health| {
            health.mending += i64::from(profile.most_health) * i64::from(rate.max(0));
            health.now = profile.most_health.min(health.now + (health.mending / per_point) as i32);
            health.mending %= if health.now < profile.most_health { per_point } else { 1 };
        });
    }
}

world_system! {
    /// Props that last only so long burn down.
    Decay = burn_down
}

fn burn_down(world: &World) {
    for prop in world.all_with::<Prop>() {
        let left = world.change(prop, |prop: &mut Prop| {
            prop.turns_left = prop.turns_left.map(|turns| turns - 1);
            prop.turns_left
        });
        if left.flatten().is_some_and(|turns| turns <= 0) {
            tell(world, Event::BurnedOut(prop));
            world.extract(prop);
        }
    }
}
