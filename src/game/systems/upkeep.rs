//! What the passing of one turn does to everyone.

use specs::World;

use super::{Light, Lights};
use crate::content::{PropTrigger, Stat, Trait, TriggerEvent};
use crate::game::blame::{Culprit, Means};
use crate::game::components::{Energy, Health, Mana, Nutrition, Prop, Statuses};
use crate::game::effects::{self, Cause, Target};
use crate::game::elements::water;
use crate::game::profile::Profile;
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
        let Some(Statuses(all)) = world.get(sufferer).filter(|Statuses(all)| !all.is_empty())
        else {
            continue;
        };
        let is_wet = water::is_wet(world, sufferer);
        for status in all {
            let (def, target) = (&content.statuses[&status.id], Target::Creature(sufferer));
            effects::emit(world, &def.each_turn, target, &Cause::quiet(status.blame.clone()));
            if status.turns <= 1 {
                effects::emit(world, &def.at_end, target, &Cause::aloud(status.blame));
            }
        }
        world.change(sufferer, |Statuses(all)| all.iter_mut().for_each(|status| status.turns -= 1));
        effects::end_statuses(world, sufferer, |status, def| {
            status.turns <= 0 || (is_wet && def.ends_in_water)
        });
    }
}

world_system! {
    /// Fires the triggers that hold every turn, or while their owner is lit, unlit or in water.
    TurnTriggers = fire_triggers
}

fn fire_triggers(world: &World) {
    for creature in world.all_with::<Health>() {
        let profile = Profile::of(world, creature);
        let is_lit = || world.fetch::<Lights>().at(world.pos(creature)).brightness() >= Light::LIT;
        for event in [TriggerEvent::Turn, TriggerEvent::Lit, TriggerEvent::Unlit, TriggerEvent::Wet]
        {
            let holds = || match event {
                TriggerEvent::Lit => is_lit(),
                TriggerEvent::Unlit => !is_lit(),
                TriggerEvent::Wet => water::is_wading(world, creature),
                _ => true,
            };
            if profile.has_trigger(event) && holds() {
                effects::fire(world, creature, event, None);
            }
        }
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
        effects::emit(
            world,
            pangs,
            Target::Creature(player),
            &Cause::quiet(Culprit::Nobody.by(Means::Hunger)),
        );
    }
}

world_system! {
    /// Wounds close and mana returns, at a rate that goes with the size of the bar.
    Healing = mend
}

fn mend(world: &World) {
    let per_point = 100 * i64::from(world.content().rules().healing_turns.get());
    let refill = |now: &mut i32, mending: &mut i64, most: i32, percent: i32| {
        *mending += i64::from(most) * i64::from(percent.max(0));
        *now = most.min(*now + (*mending / per_point) as i32);
        *mending %= if *now < most { per_point } else { 1 };
    };
    for creature in world.all_with::<Health>() {
        let profile = Profile::of(world, creature);
        if world
            .read(creature, |health: &Health| health.now > 0 && health.now != profile.most_health)
            == Some(true)
        {
            let rate =
                if profile.has(Trait::NoHealing) { 0 } else { 100 + profile.stat(Stat::Healing) };
            world.change(creature, |health: &mut Health| {
                refill(&mut health.now, &mut health.mending, profile.most_health, rate)
            });
        }
    }
    let profile = Profile::of(world, world.player());
    let rate = if profile.has(Trait::NoHealing) { 0 } else { 100 };
    world.change(world.player(), |mana: &mut Mana| {
        refill(&mut mana.now, &mut mana.mending, profile.most_mana(), rate)
    });
}

world_system! {
    /// Props that work by the clock do so, and those that last only so long burn down.
    Clockwork = wind_down
}

fn wind_down(world: &World) {
    let (content, turn) = (world.content(), world.run().turn);
    for entity in world.all_with::<Prop>() {
        let Some((def, left)) = world.change(entity, |prop: &mut Prop| {
            prop.turns_left = prop.turns_left.map(|turns| turns - 1);
            (&content.props[&prop.id], prop.turns_left)
        }) else {
            continue;
        };
        // Each keeps its own time, so that two vents do not blow together.
        let is_due = |on: &&PropTrigger| matches!(on, PropTrigger::Every(turns) if (u64::from(turn) + world.uid(entity).0 * 7).is_multiple_of(turns.get().unsigned_abs().into()));
        if let Some(on) = def.works.iter().map(|works| &works.on).find(is_due) {
            effects::spring(world, entity, on, &Culprit::Nobody);
        }
        if left.is_some_and(|turns| turns <= 0) {
            effects::spring(world, entity, &PropTrigger::Expiry, &Culprit::Nobody);
            if world.get::<Prop>(entity).is_some() {
                tell(world, Event::BurnedOut(entity));
                world.extract(entity);
            }
        }
    }
}
