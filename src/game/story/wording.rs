//! Decides whether the player perceives an event, and puts it into words.

use specs::{Entity, World};

use super::noun::Noun;
use super::{Cue, Event, Log, Tone, item_wording};
use crate::base::text;
use crate::content::DamageType;
use crate::game::components::{Prop, Species};
use crate::game::systems::Eyes;
use crate::game::world::Access;

/// Called at the moment of the event, since what can be seen changes from one to the next.
pub fn tell(world: &World, event: Event) {
    let cues = cues(world, &event);
    let is_seen = matches!(event, Event::Altered(at) if Eyes::of(world).sees(at));
    let words = words(world, event);
    let mut log = world.fetch_mut::<Log>();
    log.cues.extend(cues);
    log.perceived = log.perceived.wrapping_add(u32::from(
        is_seen || words.as_ref().is_some_and(|said| said.0 != Tone::Quiet),
    ));
    if let Some((tone, text)) = words {
        log.write(tone, text);
    }
}

fn cues(world: &World, event: &Event) -> Vec<Cue> {
    let sees = |at| Eyes::of(world).sees(at);
    match *event {
        Event::Flashed { trace, colour } => {
            let cells = trace.path.iter().chain(&trace.hits).copied();
            cells.filter(|&at| sees(at)).map(|at| Cue::Flash { at, colour }).collect()
        }
        Event::Struck { victim, damage: 1.., .. } | Event::Hurt { victim, damage: 1.., .. } => {
            let at = world.pos(victim);
            sees(at).then_some(Cue::Wound { at }).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

fn words(world: &World, event: Event) -> Option<(Tone, String)> {
    use Tone::*;
    let content = world.content();
    let seen = |creature| Noun::of(world, creature).if_seen();
    let yours = |creature: Entity| (creature == world.player()).then_some(());
    let tone_for = |creature, tone| yours(creature).map_or(Plain, |()| tone);
    Some(match event {
        Event::Opening => (Story, content.rules().opening.clone()),
        Event::Arrived { is_new } => arrival(world, is_new),
        Event::Followed(creature) => (Warning, format!("{} you.", seen(creature)?.does("follow"))),

        Event::Shuttered { is_open: true } => (Plain, "You open the lamp.".into()),
        Event::Shuttered { is_open: false } => (Plain, "You shutter the lamp.".into()),
        Event::EnteredRoom(greeting) => (Story, greeting.into()),
        Event::FoundSecret => (Good, "You find a secret door.".into()),
        Event::PrizesVanished => (Story, "The others are gone.".into()),
        Event::Mapped => (Good, "The shape of this place settles into your mind.".into()),
        Event::Blackout => (
            Story,
            "A long hum that you had stopped hearing ends. Every light in the island goes out."
                .into(),
        ),
        Event::BurnedOut(prop) => {
            let Prop { id, .. } =
                world.get(prop).filter(|_| Eyes::of(world).sees(world.pos(prop)))?;
            (Quiet, format!("The {} goes out.", content.props[&id].name))
        }
        Event::Flashed { .. } | Event::Altered(_) => return None,
        Event::Dowsed => (Good, "You feel the pull of every loose thing on this level.".into()),

        Event::Met(creature) => {
            let Species(id) = world.get(creature)?;
            (Warning, format!("You see your first {}.", content.creatures[&id].name))
        }
        Event::Noticed(creature) => (Warning, format!("{} you.", seen(creature)?.does("notice"))),
        Event::Acted { actor, verb } => (tone_for(actor, Warning), seen(actor)?.does(verb) + "."),
        Event::UsedAbility { actor, verb, target } => {
            let is_at_you = target == world.pos(world.player());
            let noun = Some(Noun::of(world, actor)).filter(|n| is_at_you || *n != Noun::Unseen)?;
            (Warning, noun.does(verb) + ".")
        }
        Event::Swapped { actor, other } => {
            let (actor, other) = pair(world, actor, other)?;
            (Plain, format!("{} with {other}.", actor.does("change places")))
        }
        Event::Missed { attacker, victim } => {
            let (attacker, victim) = pair(world, attacker, victim)?;
            (Quiet, format!("{} {victim}.", attacker.does("miss")))
        }
        Event::Struck { attacker, victim, verb, damage, is_ambush } => {
            let tone = tone_for(victim, Bad);
            let (attacker, victim) = pair(world, attacker, victim)?;
            let how = if is_ambush { " unawares" } else { "" };
            (tone, format!("{} {victim}{how}{}", attacker.does(verb), toll(damage)))
        }
        Event::Hurt { victim, damage, kind } => {
            (tone_for(victim, Bad), seen(victim)?.does(suffering(kind)) + &toll(damage))
        }
        Event::Died(creature) => {
            (yours(creature).map_or(Good, |()| Bad), seen(creature)?.does("die") + ".")
        }
        Event::Healed { creature, gained } => {
            (tone_for(creature, Good), format!("{} ({gained}).", seen(creature)?.does("heal")))
        }
        Event::Unaffected(creature) => (Quiet, seen(creature)?.does("are unaffected.")),
        Event::StatusBegan { creature, status } => {
            let tone = tone_for(creature, if status.harmful { Bad } else { Good });
            (tone, format!("{} {}.", seen(creature)?.does("are"), status.name))
        }
        Event::StatusEnded { creature, status } => {
            (Quiet, format!("{} {}.", seen(creature)?.does("are no longer"), status.name))
        }

        Event::HungerChanged(state) => {
            (if state.urgent { Warning } else { Plain }, format!("You are {}.", state.name))
        }
        Event::GainedLevel(level) => (Good, format!("You reach level {level}.")),
        Event::Trained { attribute, has_risen: true } => {
            (Good, format!("Your {} rises.", attribute.stat().name()))
        }
        Event::Trained { attribute, has_risen: false } => {
            (Quiet, format!("Your {} can rise no further.", attribute.stat().name()))
        }

        about_items => return item_wording::words(world, about_items),
    })
}

/// An exchange is told if either side of it can be seen.
fn pair(world: &World, actor: Entity, other: Entity) -> Option<(Noun, Noun)> {
    let nouns = (Noun::of(world, actor), Noun::of(world, other));
    (nouns != (Noun::Unseen, Noun::Unseen)).then_some(nouns)
}

fn toll(damage: i32) -> String {
    if damage > 0 { format!(" ({damage}).") } else { ", to no effect.".into() }
}

fn suffering(kind: DamageType) -> &'static str {
    match kind {
        DamageType::Physical => "are hit",
        DamageType::Magic => "are blasted",
        DamageType::Fire => "are burned",
        DamageType::Cold => "are frozen",
        DamageType::Poison => "are sickened",
        DamageType::Shock => "are shocked",
    }
}

fn arrival(world: &World, is_new: bool) -> (Tone, String) {
    let content = world.content();
    let level = &content.levels[&world.level().id];
    match level.arrival.as_ref().filter(|_| is_new) {
        Some(words) => (Tone::Story, words.clone()),
        None => {
            let region = text::capitalized(content.name_of(&level.id));
            (Tone::Plain, format!("{region}, depth {}.", level.depth))
        }
    }
}
