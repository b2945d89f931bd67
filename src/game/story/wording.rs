//! Decides whether the player perceives an event, and puts it into words.

use specs::{Entity, World};

use super::cues::cues;
use super::milestones::milestone;
use super::noun::Noun;
use super::{Event, Log, Tone, item_wording};
use crate::base::{Pos, text};
use crate::content::DamageType;
use crate::game::ai::{self, Attitude};
use crate::game::blame::{Culprit, Means};
use crate::game::components::{Prop, Species};
use crate::game::run::Outcome;
use crate::game::systems::Eyes;
use crate::game::world::Access;
use crate::loot::ItemKnowledge;

/// What happens further off than this is no cause to stop exploring.
const NEAR_STEPS: i32 = 3;
const EARSHOT_STEPS: i32 = 10;

/// Called at the moment of the event, since what can be seen changes from one to the next.
pub fn tell(world: &World, event: Event) {
    if world.run().outcome == Outcome::Died {
        return;
    }
    let (cues, milestone) = (cues(world, &event), milestone(world, &event));
    let is_seen = matches!(event, Event::Altered(at) if Eyes::of(world).sees(at));
    let words = words(world, event);
    let mut log = world.fetch_mut::<Log>();
    log.cues.extend(cues);
    log.timeline.extend(milestone);
    log.perceived = log.perceived.wrapping_add(u32::from(
        is_seen || words.as_ref().is_some_and(|said| said.0 != Tone::Quiet),
    ));
    if let Some((tone, text)) = words {
        log.write(tone, text);
    }
}

fn words(world: &World, event: Event) -> Option<(Tone, String)> {
    use Tone::*;
    let content = world.content();
    let seen = |creature| Noun::of(world, creature).if_seen();
    let yours = |creature: Entity| (creature == world.player()).then_some(());
    let tone_for = |creature, tone| yours(creature).map_or(Plain, |()| tone);
    let sees = |at| Eyes::of(world).sees(at);
    let is_near = |at: Pos| at.steps_to(world.pos(world.player())) <= NEAR_STEPS;
    Some(match event {
        Event::Opening => (Story, content.rules().opening.clone()),
        Event::Arrived { is_new } => arrival(world, is_new),
        Event::Followed(creature) => (Warning, format!("{} you.", seen(creature)?.does("follow"))),

        Event::Shuttered { is_open: true } => (Plain, "You open the lamp.".into()),
        Event::Shuttered { is_open: false } => (Plain, "You shutter the lamp.".into()),
        Event::Narrated(words) => (Story, words.into()),
        Event::FoundTrap(trap) => {
            (Warning, format!("You spot {}.", text::with_article(&trap.name)))
        }
        Event::Sprung { at, words } => {
            (if is_near(at) { Warning } else { Plain }, sees(at).then_some(words)?.into())
        }
        Event::Exploded { gas, cells } if cells.iter().any(|&at| sees(at)) => {
            (Warning, format!("The {} explodes!", gas.name))
        }
        Event::Exploded { .. } => (Quiet, "You hear a distant explosion.".into()),
        Event::Kicked { terrain, bursts: true } => {
            (Plain, format!("You kick the {} in.", terrain.name))
        }
        Event::Kicked { terrain, bursts: false } => {
            (Plain, format!("The {} booms, and holds.", terrain.name))
        }
        Event::Said { speaker, words } => {
            (Story, format!("{}, \"{words}\"", seen(speaker)?.does("say")))
        }
        Event::Cast(spell) => (Plain, format!("You cast {}.", spell.name)),
        Event::LearntSpell(spell) => (Good, format!("You learn {}.", spell.name)),
        Event::Skilled { skill, rank } => {
            (Good, format!("Your {} skill rises to {rank}.", skill.name))
        }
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
            (
                Quiet,
                format!(
                    "The {} goes out.",
                    Some(&content.props[&id]).filter(|def| def.light.is_some())?.name
                ),
            )
        }
        Event::Flashed { .. } | Event::Altered(_) => return None,
        Event::Dowsed => (Good, "You feel the pull of every loose thing on this level.".into()),

        Event::Met(creature) => {
            let Species(id) = world.get(creature)?;
            let (def, is_foe) = (
                &content.creatures[&id],
                ai::reaction(world, creature, world.player()) == Attitude::Attack,
            );
            let which = if def.is_guardian() { "the" } else { "your first" };
            (if is_foe { Warning } else { Plain }, format!("You see {which} {}.", def.name))
        }
        Event::Noticed(creature) => (Warning, format!("{} you.", seen(creature)?.does("notice"))),
        Event::Acted { actor, verb } => (tone_for(actor, Warning), seen(actor)?.does(verb) + "."),
        Event::UsedAbility { actor, verb, target, is_warning } => {
            let is_at_you = target == world.pos(world.player());
            let noun =
                Some(Noun::of(world, actor)).filter(|noun| is_at_you || *noun != Noun::Unseen)?;
            (
                if is_at_you || is_warning { Warning } else { Plain },
                noun.does(verb) + if is_warning { "!" } else { "." },
            )
        }
        Event::Dealt { actor, verb, other } => {
            let (actor, other) = pair(world, actor, other)?;
            (Plain, format!("{} {other}.", actor.does(verb)))
        }
        Event::Missed { attacker, victim } => {
            yours(attacker).or(yours(victim))?;
            let (attacker, victim) = pair(world, attacker, victim)?;
            (Quiet, format!("{} {victim}.", attacker.does("miss")))
        }
        Event::Struck { attacker, victim, verb, damage, is_ambush } => {
            let tone =
                yours(victim).map(|()| Bad).or(yours(attacker).map(|()| Plain)).unwrap_or(Quiet);
            let Some((attacker, victim)) = pair(world, attacker, victim) else {
                let is_heard =
                    world.pos(victim).steps_to(world.pos(world.player())) <= EARSHOT_STEPS;
                return is_heard.then(|| (Quiet, "You hear fighting.".into()));
            };
            let how = if is_ambush { " unawares" } else { "" };
            (tone, format!("{} {victim}{how}{}", attacker.does(verb), toll(damage)))
        }
        Event::Hurt { victim, damage, kind, by } => {
            let (noun, (suffers, harms)) = (seen(victim)?, harm_verbs(kind));
            let words = by
                .map_or_else(|| noun.does(suffers), |means| format!("The {means} {harms} {noun}"));
            (tone_for(victim, Bad), words + &toll(damage))
        }
        Event::Died { victim, .. } if yours(victim).is_some() => (Bad, "You die.".into()),
        Event::Died { victim, by } => {
            let (noun, is_friend) = (seen(victim)?, ai::are_friends(world, victim, world.player()));
            let words =
                match by.filter(|blame| blame.culprit == Culprit::Player).map(|blame| &blame.means)
                {
                    Some(
                        means @ (Means::Fire | Means::Gas(_) | Means::Item(_) | Means::Spell(_)),
                    ) if is_named(world, means) => {
                        format!("Your {} kills {noun}.", means.name(&content))
                    }
                    Some(_) => noun.does("die") + ", by your doing.",
                    None => noun.does("die") + ".",
                };
            (if is_friend { Bad } else { Good }, words)
        }
        Event::Healed { creature, gained } => {
            (tone_for(creature, Good), format!("{} ({gained}).", seen(creature)?.does("heal")))
        }
        Event::Unaffected(creature, state) => (
            Quiet,
            format!("{} cannot be {state}.", text::capitalized(&seen(creature)?.to_string())),
        ),
        Event::StatusBegan { creature, status } => {
            let tone = tone_for(creature, if status.harmful { Bad } else { Good });
            (tone, format!("{} {}.", seen(creature)?.does("are"), status.name))
        }
        Event::StatusEnded { creature, status } => {
            (Quiet, yours(creature).map(|()| format!("You are no longer {}.", status.name))?)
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
fn pair(world: &World, actor: Entity, other: Entity) -> Option<(Noun, String)> {
    match (Noun::of(world, actor), Noun::of(world, other)) {
        (Noun::Unseen, Noun::Unseen) => None,
        (Noun::You, Noun::You) => Some((Noun::You, "yourself".into())),
        (subject, _) if actor == other => Some((subject, "itself".into())),
        (subject, object) => Some((subject, object.to_string())),
    }
}

/// An item of a kind that is still unknown has no name to give.
fn is_named(world: &World, means: &Means) -> bool {
    !matches!(means, Means::Item(id) if !world.fetch::<ItemKnowledge>().knows(&world.content().items[id]))
}

fn toll(damage: i32) -> String {
    if damage > 0 { format!(" ({damage}).") } else { ", to no effect.".into() }
}

/// For the victim, and for whatever does the harm.
fn harm_verbs(kind: DamageType) -> (&'static str, &'static str) {
    match kind {
        DamageType::Physical => ("are hit", "hurts"),
        DamageType::Magic => ("are blasted", "blasts"),
        DamageType::Fire => ("are burned", "burns"),
        DamageType::Cold => ("are frostbitten", "freezes"),
        DamageType::Poison => ("are sickened", "sickens"),
        DamageType::Shock => ("are shocked", "shocks"),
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
