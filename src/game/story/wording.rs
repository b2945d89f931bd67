//! Decides whether the player perceives an event, and puts it into words.

use super::item_wording;
use crate::base::text;
use crate::content::{Content, DamageType, LevelDef, WreckDef};
use crate::game::state::{Blame, Culprit, Event, Happening, LampMove, Means, Tone, Who};

/// What happens further off than this is no cause to stop exploring.
const NEAR_STEPS: i32 = 3;
const EARSHOT_STEPS: i32 = 10;

/// `None` for an event that the player does not perceive, or that needs no words.
pub fn words(content: &Content, happening: &Happening) -> Option<(Tone, String)> {
    use Tone::*;
    let Happening { player_at, event, .. } = happening;
    let does = |actor: &Who, verb: &str| does(content, actor, verb);
    let if_yours = |creature: &Who, tone| if creature.is_player() { tone } else { Plain };
    Some(match event {
        Event::Opening => (Story, content.rules().opening.clone()),
        Event::Arrived { wreck: Some(wreck), is_new, .. } => {
            boarding(content, &content.wrecks[wreck], *is_new)
        }
        Event::Arrived { level, is_new, .. } => arrival(content, &content.levels[level], *is_new),
        Event::CameToProp(prop) => {
            let prop = &content.props[prop];
            // What can be used is a choice, so its terms are given without being asked for.
            let terms = if prop.usage().is_some() { prop.description.as_str() } else { "" };
            (Plain, format!("You come to the {}. {terms}", prop.name).trim_end().into())
        }
        Event::CameToExit(words) => (Plain, words.clone()),
        Event::HeardBox(wreck) => {
            let heard = &content.wrecks[wreck].black_box;
            let faction = content.factions[&heard.signal].with_article();
            (
                Story,
                format!(
                    "\"{}\" It ends with a lamp signal, which {faction} will know.",
                    heard.words
                ),
            )
        }
        Event::Hailed(faction, count) => {
            let who = content.factions[faction].with_article();
            (
                Good,
                format!(
                    "You flash the signal, and {count} of {who} {}.",
                    if *count == 1 { "stands down" } else { "stand down" }
                ),
            )
        }
        Event::Promised(quarrel, party) => {
            (Plain, format!("You promise to {}.", content.quarrels[quarrel].side(*party).asks))
        }
        Event::Settled(quarrel, winner) => {
            let claim = content.quarrels[quarrel].side(*winner);
            let friends = text::capitalized(&content.factions[&claim.faction].with_article());
            (Good, format!("{} {friends} are your friends now.", claim.thanks))
        }
        Event::Shuttered { is_open: true } => (Plain, "You open the lamp.".into()),
        Event::Shuttered { is_open: false } => (Plain, "You shutter the lamp.".into()),
        Event::MovedLamp(LampMove::SetDown) => (Plain, "You set the lamp down.".into()),
        Event::MovedLamp(LampMove::TakenUp) => (Plain, "You take up the lamp.".into()),
        Event::MovedLamp(LampMove::Reeled) => (Plain, "You reel the lamp in by its line.".into()),
        Event::MovedLamp(LampMove::Snuffed) => {
            (Warning, "Your lamp is put out where it lies.".into())
        }
        Event::Tended { actor, verb, light, is_seen: true } => {
            let light = &content.terrains[light];
            match actor {
                Some(actor) if actor.is_player() => {
                    (Plain, format!("You {verb} the {}.", light.name))
                }
                Some(actor) => (Warning, format!("{} the {}.", does(actor, verb), light.name)),
                None if light.light.is_some() => (Plain, "A light goes out.".into()),
                None => (Plain, "A light comes on.".into()),
            }
        }
        Event::Warned(words) => (Warning, words.clone()),
        Event::Neared { at, description } => {
            (Warning, format!("To the {}: {description}", player_at.bearing_to(*at).name()))
        }
        Event::Narrated(words) => (Story, words.clone()),
        Event::FoundSecret => (Good, "You find a secret door.".into()),
        Event::FoundTrap(trap) => {
            (Warning, format!("You spot {}.", text::with_article(&content.props[trap].name)))
        }
        Event::PropWentOff { at, is_seen: true, words } => {
            (if at.steps_to(*player_at) <= NEAR_STEPS { Warning } else { Plain }, words.clone())
        }
        Event::Exploded { gas, is_seen: true } => {
            (Warning, format!("The {} explodes!", content.gases[gas].name))
        }
        Event::Exploded { is_seen: false, .. } => (Quiet, "You hear a distant explosion.".into()),
        Event::Kicked { terrain, bursts: true } => {
            (Plain, format!("You kick the {} in.", content.terrains[terrain].name))
        }
        Event::Kicked { terrain, bursts: false } => {
            (Plain, format!("The {} booms, and holds.", content.terrains[terrain].name))
        }
        Event::BurnedOut { prop, is_seen: true } if content.props[prop].light.is_some() => {
            (Quiet, format!("The {} goes out.", content.props[prop].name))
        }
        Event::PrizesVanished => (Story, "The others are gone.".into()),
        Event::Mapped => (Good, "The shape of this place settles into your mind.".into()),
        Event::Dowsed => (Good, "You feel the pull of every loose thing on this level.".into()),
        Event::Blackout => {
            (Story, "A long hum that you had stopped hearing ends. Every light goes out.".into())
        }

        Event::Met { kind, is_foe } => {
            let def = &content.creatures[kind];
            let which = if def.is_guardian() { "the" } else { "your first" };
            (if *is_foe { Warning } else { Plain }, format!("You see {which} {}.", def.name))
        }
        Event::Followed(creature) if creature.is_seen => {
            (Warning, does(creature, "follow") + " you.")
        }
        Event::Noticed(creature) if creature.is_seen => {
            (Warning, does(creature, "notice") + " you.")
        }
        Event::Said { speaker, words } if speaker.is_seen => {
            (Story, format!("{}, \"{words}\"", does(speaker, "say")))
        }
        Event::Acted { actor, verb } if actor.is_seen => {
            (if_yours(actor, Warning), does(actor, verb) + ".")
        }
        Event::UsedAbility { actor, verb, target, is_warning }
            if actor.is_seen || target == player_at =>
        {
            // What is done from afar and unseen, again and again, must not keep stopping the player.
            let is_near = actor.is_seen || actor.at.steps_to(*player_at) <= EARSHOT_STEPS;
            let tone =
                if (target == player_at && is_near) || *is_warning { Warning } else { Plain };
            (tone, does(actor, verb) + if *is_warning { "!" } else { "." })
        }
        Event::Dealt { actor, verb, other } if actor.is_seen || other.is_seen => {
            (Plain, format!("{} {}.", does(actor, verb), object(content, actor, other)))
        }
        Event::Missed { attacker, victim, is_astray }
            if attacker.is_player() || victim.is_player() =>
        {
            let how = if *is_astray { " in the dark" } else { "" };
            (
                Quiet,
                format!("{} {}{how}.", does(attacker, "miss"), object(content, attacker, victim)),
            )
        }
        Event::Struck { attacker, victim, verb, damage, is_ambush }
            if attacker.is_seen || victim.is_seen =>
        {
            let tone = match (attacker.is_player(), victim.is_player()) {
                (_, true) => Bad,
                (true, false) => Plain,
                (false, false) => Quiet,
            };
            let how = if *is_ambush { " unawares" } else { "" };
            let victim = object(content, attacker, victim);
            (tone, format!("{} {victim}{how}{}", does(attacker, verb), damage_suffix(*damage)))
        }
        Event::Struck { victim, .. } if victim.at.steps_to(*player_at) <= EARSHOT_STEPS => {
            (Quiet, "You hear fighting.".into())
        }
        // The sidebar shows a slow poison at work on another, without a line for each turn.
        Event::Hurt { victim, damage: 1, kind: DamageType::Poison, .. } if !victim.is_player() => {
            return None;
        }
        Event::Hurt { victim, damage, kind, means } if victim.is_seen => {
            let (suffers, harms) = harm_verbs(*kind);
            let words = match means {
                Means::Gas(_) | Means::Terrain(_) | Means::Fire => {
                    format!("The {} {harms} {}", means.name(content), noun(content, victim))
                }
                _ => does(victim, suffers),
            };
            (if_yours(victim, Bad), words + &damage_suffix(*damage))
        }
        Event::Died { victim, .. } if victim.is_player() => (Bad, "You die.".into()),
        Event::Died { victim, by, is_means_known, was_friend } if victim.is_seen => (
            if *was_friend { Bad } else { Good },
            death(content, victim, by.as_ref(), *is_means_known),
        ),
        Event::Healed { creature, gained, is_steady: false } if creature.is_seen => {
            (if_yours(creature, Good), format!("{} ({gained}).", does(creature, "heal")))
        }
        Event::Unaffected(creature, status) if creature.is_seen => {
            let what = status.as_ref().map_or("affected", |id| &content.statuses[id].name);
            (Quiet, format!("{} not {what}.", does(creature, "are")))
        }
        Event::Resisted(creature, status) if creature.is_seen => (
            Plain,
            format!("{} being {}.", does(creature, "resist"), content.statuses[status].name),
        ),
        Event::StatusBegan { creature, status } if creature.is_seen => {
            let status = &content.statuses[status];
            let tone = if_yours(creature, if status.harmful { Bad } else { Good });
            (tone, format!("{} {}.", does(creature, "are"), status.name))
        }
        Event::StatusEnded { creature, status } if creature.is_player() => {
            (Quiet, format!("You are no longer {}.", content.statuses[status].name))
        }

        Event::HungerChanged { state, is_urgent } => {
            (if *is_urgent { Warning } else { Plain }, format!("You are {state}."))
        }
        Event::GainedLevel(level) => (Good, format!("You reach level {level}.")),
        Event::TookTalent(id) => (Good, format!("You learn {}.", content.talents[id].name)),
        Event::Skilled { skill, rank } => {
            (Good, format!("Your {} skill rises to {rank}.", content.skills[skill].name))
        }
        Event::Cast(spell) => (Plain, format!("You cast {}.", content.spells[spell].name)),
        Event::LearntSpell(spell) => (Good, format!("You learn {}.", content.spells[spell].name)),
        Event::Trained { attribute, has_risen: true } => {
            (Good, format!("Your {} rises.", attribute.stat().name()))
        }
        Event::Trained { attribute, has_risen: false } => {
            (Quiet, format!("Your {} can rise no further.", attribute.stat().name()))
        }
        Event::Stole { thief, item } => {
            (Bad, format!("{} {}!", does(thief, "snatch"), item.in_full))
        }
        Event::Item(event) => item_wording::words(content, event),

        // These went unperceived, or show on the map.
        Event::PropWentOff { .. }
        | Event::BurnedOut { .. }
        | Event::Flashed { .. }
        | Event::Altered { .. }
        | Event::Followed(_)
        | Event::Noticed(_)
        | Event::Said { .. }
        | Event::Acted { .. }
        | Event::UsedAbility { .. }
        | Event::Dealt { .. }
        | Event::Missed { .. }
        | Event::Struck { .. }
        | Event::Hurt { .. }
        | Event::Died { .. }
        | Event::Healed { .. }
        | Event::Unaffected(..)
        | Event::Resisted(..)
        | Event::Tended { .. }
        | Event::StatusBegan { .. }
        | Event::StatusEnded { .. }
        | Event::TookBeacon => return None,
    })
}

/// `you`, `the rat`, `your drone` or `something`.
fn noun(content: &Content, who: &Who) -> String {
    match &who.kind {
        None => "you".into(),
        Some(_) if !who.is_seen => "something".into(),
        Some(kind) if who.is_ally => format!("your {}", content.creatures[kind].name),
        Some(kind) => format!("the {}", content.creatures[kind].name),
    }
}

/// The start of a sentence: `You bite`, `The rat bites`.
fn does(content: &Content, actor: &Who, verb: &str) -> String {
    let verb = if actor.is_player() { verb.to_owned() } else { text::third_person(verb) };
    format!("{} {verb}", text::capitalized(&noun(content, actor)))
}

/// The one that something is done to, which may be the one that does it.
fn object(content: &Content, actor: &Who, other: &Who) -> String {
    match (actor.uid == other.uid, actor.is_player()) {
        (true, true) => "yourself".into(),
        (true, false) => "itself".into(),
        (false, _) => noun(content, other),
    }
}

fn death(content: &Content, victim: &Who, by: Option<&Blame>, is_means_known: bool) -> String {
    let Some(Blame { culprit: Culprit::Player, means }) = by else {
        return does(content, victim, "die") + ".";
    };
    if is_means_known
        && matches!(
            means,
            Means::Fire | Means::Gas(_) | Means::Item(_) | Means::Spell(_) | Means::Art(_)
        )
    {
        format!("Your {} kills {}.", means.name(content), noun(content, victim))
    } else {
        does(content, victim, "die") + ", by your doing."
    }
}

fn damage_suffix(damage: i32) -> String {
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

fn boarding(content: &Content, wreck: &WreckDef, is_new: bool) -> (Tone, String) {
    if is_new {
        (Tone::Story, format!("{} {}", wreck.arrival, content.statuses[&wreck.hazard].description))
    } else {
        (Tone::Plain, format!("You go aboard {} again.", wreck.name))
    }
}

fn arrival(content: &Content, level: &LevelDef, is_new: bool) -> (Tone, String) {
    match &level.arrival {
        Some(words) if is_new => (Tone::Story, words.clone()),
        _ => {
            let place = text::capitalized(content.name_of(&level.id));
            (Tone::Plain, format!("{place}, depth {}.", level.depth))
        }
    }
}
