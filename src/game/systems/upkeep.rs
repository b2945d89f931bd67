//! The effects that the passing of one turn sets off.

use specs::World;

use crate::base::Pos;
use crate::content::{PropTrigger, TriggerEvent};
use crate::game::effects;
use crate::game::ops::{WorldWrite, props, queue, report, spawn, statuses, triggers};
use crate::game::query::{Eyes, aim, intents, lights, places};
use crate::game::state::{
    Cause, Culprit, Event, Health, Lights, Means, Nutrition, Profile, Prop, Setup, SkyState,
    Status, Statuses, Target, WorldRead,
};

const TURNS_PER_PANG: u32 = 10;

/// A price runs down only while its bearer is in danger, so that it cannot be waited out.
pub fn pay_prices(world: &World) {
    let content = world.content();
    let is_price = |status: &Status| content.statuses[&status.id].is_price;
    for bearer in world.all_with::<Statuses>() {
        if world.is(bearer, |Statuses(all): &Statuses| all.iter().any(is_price))
            && intents::is_hunted(world, bearer)
        {
            world.change(bearer, |Statuses(all): &mut Statuses| {
                for status in all.iter_mut().filter(|status| is_price(status)) {
                    status.turns -= 1;
                }
            });
        }
    }
}

/// Statuses act, and those whose time is up end.
pub fn run_statuses(world: &World) {
    let content = world.content();
    for sufferer in world.all_with::<Statuses>() {
        let Some(Statuses(all)) = world.get(sufferer) else { continue };
        if all.is_empty() {
            continue;
        }
        let is_wet = places::is_wet(world, sufferer);
        for status in all {
            let (def, target) = (&content.statuses[&status.id], Target::Creature(sufferer));
            queue::emit(world, &def.each_turn, target, &Cause::quiet(status.blame.clone()));
            if status.turns <= 0 {
                queue::emit(world, &def.at_end, target, &Cause::aloud(status.blame));
            }
        }
        statuses::end(world, sufferer, |status, def| {
            status.turns <= 0 || (is_wet && def.ends_in_water)
        });
    }
}

/// Runs the triggers that hold every turn, or while their owner is lit, unlit or in water.
pub fn run_turn_triggers(world: &World) {
    for creature in world.all_with::<Health>() {
        let profile = Profile::of(world, creature);
        let is_lit = || world.fetch::<Lights>().is_lit(world.pos(creature));
        for event in [TriggerEvent::Turn, TriggerEvent::Lit, TriggerEvent::Unlit, TriggerEvent::Wet]
        {
            let holds = || match event {
                TriggerEvent::Lit => is_lit(),
                TriggerEvent::Unlit => !is_lit(),
                TriggerEvent::Wet => places::is_wading(world, creature),
                _ => true,
            };
            if profile.has_trigger(event) && holds() {
                triggers::run_triggers(world, creature, event, None);
            }
        }
    }
}

/// Runs what the player's lamp does to each foe in its light.
pub fn shine(world: &World) {
    let player = world.player();
    if Profile::of(world, player).has_trigger(TriggerEvent::Shine) {
        for foe in lights::foes_in_lamplight(world) {
            triggers::run_triggers(world, player, TriggerEvent::Shine, Some(foe));
        }
    }
}

/// The player gets hungrier.
pub fn digest_food(world: &World) {
    let (content, player) = (world.content(), world.player());
    effects::nourish(world, player, -1);
    if let Some(Nutrition(left)) = world.get(player)
        && world.is_playing()
        && world.run().turn.is_multiple_of(TURNS_PER_PANG)
    {
        let pangs = &content.rules().hunger.state(left).pangs;
        queue::emit(
            world,
            pangs,
            Target::Creature(player),
            &Cause::quiet(Culprit::Nobody.by(Means::Hunger)),
        );
    }
}

/// Props that work by the clock do so, and those whose time is up go.
pub fn run_props(world: &World) {
    let (content, turn) = (world.content(), u64::from(world.run().turn));
    for entity in world.all_with::<Prop>() {
        let Some(Prop { id, turns_left, .. }) = world.get(entity) else { continue };
        // Each keeps its own time, so that two vents do not blow together.
        let own_time = turn + world.uid(entity).0 * 7;
        let is_due = |on: &&PropTrigger| match on {
            PropTrigger::Every(turns) => own_time.is_multiple_of(turns.get().unsigned_abs().into()),
            _ => false,
        };
        if let Some(on) = content.props[&id].works.iter().map(|works| &works.on).find(is_due) {
            props::set_off(world, entity, on, &Culprit::Nobody);
        }
        if turns_left.is_some_and(|turns| turns <= 0) {
            props::set_off(world, entity, &PropTrigger::Expiry, &Culprit::Nobody);
            if world.get::<Prop>(entity).is_some() {
                let is_seen = Eyes::of(world).sees(world.pos(entity));
                report(world, Event::BurnedOut { prop: id, is_seen });
                world.extract(entity);
            }
        }
    }
}

/// Some weathers bring things down near the player, and always where the player can see it coming.
/// A roof is no help, so a narrow place is the worst one to wait in.
pub fn drop_from_sky(world: &World) {
    let content = world.content();
    let Some(outlook) = world.fetch::<SkyState>().0 else { return };
    let Some(drops) = &content.weathers[outlook.weather].drops else { return };
    if !world.streams().air.percent(drops.chance.get()) {
        return;
    }
    let here = world.pos(world.player());
    let sites: Vec<Pos> =
        aim::disc(here, drops.within.get(), &|pos| places::obstacle(world, pos)).collect();
    let site = world.streams().air.pick(&sites).copied();
    if let Some(at) = site
        && spawn::has_room_for_prop(world, at)
    {
        spawn::prop(world, drops.prop.clone(), at);
    }
}

/// Tells of a new hour or a change in the weather. `SkyState` still holds the last turn's sky.
pub fn announce_weather(world: &World) {
    let (content, level) = (world.content(), world.level());
    let now = SkyState::over(&level, &content, &world.fetch::<Setup>().seed, &world.run());
    let (Some(sky), Some(before), Some(now)) =
        (&level.region().sky, world.fetch::<SkyState>().0, now.0)
    else {
        return;
    };
    if now.hour != before.hour
        && let Some(words) = &sky.hours[now.hour].begins
    {
        report(world, Event::Narrated(words.clone()));
    }
    if now.weather != before.weather {
        report(world, Event::Narrated(content.weathers[now.weather].begins.clone()));
    }
}
