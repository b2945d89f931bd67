//! Whom to attack, and with what.

use super::arts;
use super::foe::Foe;
use super::means::{Means, Source};
use super::memory::Memory;
use super::odds::{self, Harm, POINT};
use super::situation::Situation;
use super::{Tactic, guardians, uses};
use crate::base::{Pos, Rect};
use crate::content::{EffectDef, PropTrigger, Shape, Trait, UseVerb};
use crate::game::{Command, Demeanour};

/// From this peril on, a fight is worth items.
pub const HARD_FIGHT: i64 = 60;
/// Whatever has not noticed the player is left alone beyond this.
const STALKING_STEPS: i32 = 8;
/// Whatever is this near to a find or to the stairs is guarding it.
const GUARD_STEPS: i32 = 4;
/// With fewer shots than this, none is spent on a foe that blows would do for.
const FEW_SHOTS: i64 = 25;

/// Whether to fight it, rather than pass it by.
pub fn is_target(s: &Situation, memory: &Memory, foe: &Foe) -> bool {
    if foe.wear == 0 {
        return false;
    }
    if foe.steps > 1 && (memory.is_truce(s) || memory.level.refuge.is_some()) {
        return false;
    }
    let def = foe.seen.def;
    let is_escaping =
        s.view.has_taken_beacon() && s.view.vigil().is_none_or(|(_, turns)| turns == 0);
    let costs_under = |percent| foe.toll() < odds::share(s.health(), percent);
    let is_in_the_way = !foe.seen.is_rooted || def.loot.is_some() || !def.abilities.is_empty();
    let is_outrun = 3 * foe.profile.speed() <= 2 * s.profile().speed() && !foe.shoots;
    match foe.seen.demeanour {
        Demeanour::Hunting if is_escaping => {
            foe.steps == 1 && foe.profile.speed() >= s.profile().speed() && !foe.seen.is_rooted
        }
        // Whatever is only held for now will be loose again soon.
        Demeanour::Hunting if foe.seen.is_rooted && def.grants.traits.contains(&Trait::Rooted) => {
            is_in_the_way && costs_under(70) && (foe.worst > 0 || s.health_percent() >= 70)
        }
        Demeanour::Hunting if is_outrun && foe.wear <= foe.blow => costs_under(75),
        Demeanour::Hunting => true,
        Demeanour::Fleeing | Demeanour::Fighting => foe.steps == 1,
        _ if is_escaping || s.is_menaced() || foe.steps > STALKING_STEPS => false,
        _ if guardians::can_be_lured(s, memory, foe) => false,
        _ if def.is_guardian() => {
            s.health_percent() >= 85 && costs_under(70) && !foe.profile.has(Trait::Foiled)
        }
        // A kill gives nothing, so whatever is guarding nothing is left in peace.
        _ if foe.steps > 2 && !guards_something(s, memory, foe) => false,
        _ => is_in_the_way && (s.health_percent() >= 70 || foe.steps == 1) && costs_under(50),
    }
}

pub fn guards_something(s: &Situation, memory: &Memory, foe: &Foe) -> bool {
    let exits = s.view.exits().into_iter().filter(|exit| exit.leads_down).map(|exit| exit.at);
    exits
        .chain(memory.level.finds.iter().copied())
        .any(|at| at.steps_to(foe.seen.at) <= GUARD_STEPS)
}

pub fn attack(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let targets: Vec<&Foe> = s.foes.iter().filter(|foe| is_target(s, memory, foe)).collect();
    let &nearest = targets.first()?;
    if let Some(zap) = try_wand(s, nearest) {
        return Some(zap);
    }
    let mut means = if s.peril >= HARD_FIGHT { s.all_means() } else { s.renewable_means() };
    if s.may(Tactic::Elements) {
        means.extend(Means::kicks(s.view));
    }
    // A feeble shot would throw away an ambush.
    let is_stalking = |foe: &Foe| {
        foe.seen.is_on_watch && foe.steps > 1 && foe.wear <= foe.blow && s.values_the_dark()
    };
    let blows =
        targets.iter().filter_map(|foe| Some((weighted(foe, foe.next_blow()), blow_at(s, foe)?)));
    let mut powers = Vec::new();
    for means in &means {
        let in_range = |foe: &&&Foe| match means.power.shape {
            Shape::Around(radius) => foe.steps <= radius.get(),
            shape => shape.range().is_none_or(|range| foe.steps <= range),
        };
        for foe in targets.iter().filter(in_range).filter(|foe| !is_stalking(foe)).take(3) {
            for aim in arts::aims(s, means, foe).into_iter().chain(kegs_near(s, foe)) {
                if let Some(worth) = worth(s, means, foe, aim) {
                    powers.push((worth - price(s, means, foe), means.at(aim)));
                }
            }
        }
    }
    let best = powers
        .into_iter()
        .chain(blows)
        .filter(|(worth, command)| *worth > 0 && !memory.refused.contains(command));
    best.max_by_key(|(worth, _)| *worth).map(|(_, command)| command)
}

/// The props whose bursting would reach a foe.
fn kegs_near(s: &Situation, foe: &Foe) -> Vec<Pos> {
    if !s.may(Tactic::Elements) {
        return Vec::new();
    }
    let would_reach = |&pos: &Pos| {
        let bursting = s.view.prop(pos).and_then(|prop| prop.mechanism(&PropTrigger::Harm));
        bursting.is_some_and(|works| pos.steps_to(foe.seen.at) <= works.radius.get())
    };
    Rect::around(foe.seen.at, 2).cells().filter(would_reach).collect()
}

fn blow_at(s: &Situation, foe: &Foe) -> Option<Command> {
    let way = s.here.direction_to(foe.seen.at)?;
    let you = s.profile();
    let reaches = (you.has(Trait::Reach) || you.has(Trait::Lunge))
        && s.here + way + way == foe.seen.at
        && s.is_safe(s.here + way);
    if foe.steps == 1 {
        Some(Command::Attack(way))
    } else if reaches {
        Some(Command::Move(way))
    } else {
        None
    }
}

/// Harm counts for more on a foe that it would kill, or that is quickly rid of for what it does.
fn weighted(foe: &Foe, harm: Harm) -> Harm {
    let health = odds::points(foe.seen.health);
    let urgency = if foe.is_menacing() { (100 * foe.threat / health).min(50) as i32 } else { 0 };
    odds::share(harm.min(health * 5 / 4), 100 + urgency)
}

/// `None` if it would miss the foe, or hurt the player or anyone who is no foe.
fn worth(s: &Situation, means: &Means, foe: &Foe, aim: Pos) -> Option<Harm> {
    // The forecast is the dear part, and most spells and items are no weapons.
    if !means.is_art() && toll_on(s, foe, &means.power.effects) <= 0 {
        return None;
    }
    let then = s.view.forecast(means.at(aim)).ok()?.consequences;
    let is_rash = then.new_harms().next().is_some()
        || (then.struck.contains(&s.here) && !means.is_art())
        || then.end.is_none_or(|end| end != s.here && s.is_dangerous(end))
        || s.bystanders.iter().any(|it| then.struck.contains(&it.at));
    let loses_cover =
        foe.seen.your_cover > 0 && !foe.shoots && then.end.is_some_and(|end| s.view.is_lit(end));
    if is_rash || loses_cover || !then.struck.contains(&foe.seen.at) {
        return None;
    }
    let dealt_to =
        |at: Pos| then.dealt.iter().filter(move |(victim, _)| *victim == at).map(|(_, it)| it);
    let mana = dealt_to(s.here).filter(|effect| matches!(effect, EffectDef::Mana(_))).count();
    let harm = s.foes.iter().map(|foe| weighted(foe, toll_on(s, foe, dealt_to(foe.seen.at))));
    Some(
        harm.sum::<Harm>()
            + if mana > 0 && 2 * s.hero.mana.0 < s.hero.mana.1 { foe.wear } else { 0 },
    )
}

/// What some effects would take out of a foe, by damage and otherwise.
fn toll_on<'a>(s: &Situation, foe: &Foe, effects: impl IntoIterator<Item = &'a EffectDef>) -> Harm {
    let mut harm = 0;
    for effect in effects {
        if let EffectDef::Status { id, .. } = effect
            && foe.seen.statuses.iter().any(|(has, _)| has.id == *id)
        {
            continue;
        }
        if let EffectDef::Heal(dice) = effect {
            harm -= odds::mean(*dice);
        } else if matches!(effect, EffectDef::Strike) {
            harm += foe.next_blow();
        } else if !foe.is_shrouded {
            let percent = if foe.is_unaware() && !s.hero.is_lit { s.view.ambush() } else { 100 };
            harm += odds::share(odds::effect(s.view, effect, s.profile(), &foe.profile), percent);
        }
        if foe.is_menacing() {
            harm += uses::hindrance(s.view, effect, foe);
        }
    }
    harm
}

/// What is spent, as the harm that it could do some other time.
fn price(s: &Situation, means: &Means, foe: &Foe) -> Harm {
    let is_covered = s.menaces().any(|foe| foe.worst > 0 && foe.seen.your_cover > 0);
    let is_trifle = s.peril < 12 && foe.toll() < s.health() / 8;
    match means.source {
        // The flash would cost it its cover.
        _ if means.flashes(s.profile()) && is_covered && foe.staying_power() > POINT => {
            foe.wear * 2 / 3
        }
        // Trading feeble shots with a shooter is worse than closing with it.
        Source::Spell { mana: 0, .. } if foe.shoots && foe.steps > 1 && foe.wear <= foe.blow => {
            foe.blow / 2
        }
        Source::Launcher if is_trifle && means.uses < FEW_SHOTS => 2 * foe.wear,
        Source::Launcher | Source::Kicked(_) => foe.blow / 4,
        // The last of the mana is the dearest.
        Source::Spell { mana, .. } => foe.wear * i64::from(mana) / i64::from(s.hero.mana.0 + 2),
        Source::Art { mana, .. } => foe.wear * i64::from(mana + 1) / 12,
        Source::Used(_) | Source::Thrown(_) if s.peril >= 2 * HARD_FIGHT => foe.wear / 5,
        Source::Used(_) | Source::Thrown(_) => foe.wear * 2 / 3,
    }
}

/// An unknown wand is tried on a foe that is some way off, while a surprise can be afforded.
fn try_wand(s: &Situation, foe: &Foe) -> Option<Command> {
    let has_leisure = foe.is_menacing()
        && (3..=6).contains(&foe.steps)
        && s.peril < HARD_FIGHT
        && s.bystanders.is_empty();
    if !has_leisure || !s.may(Tactic::Consumables) {
        return None;
    }
    let (letter, _) = s.pack().iter().find(|(_, it)| {
        it.kind.is_none() && it.verb == Some(UseVerb::Zap) && !it.is_tried && !it.is_spent
    })?;
    Some(Command::Use(*letter, Some(foe.seen.at)))
}

pub fn light_up_shadows(s: &Situation, _: &mut Memory) -> Option<Command> {
    let shadow = s.menaces().find(|foe| foe.is_shrouded && foe.steps == 1)?;
    let is_light = |means: &&Means| {
        uses::sheds_light(s.view, &means.power.effects)
            && means.power.shape.range().is_some()
            && means.power.effects.iter().all(|effect| matches!(effect, EffectDef::Prop(_)))
    };
    s.all_means().iter().find(is_light).map(|means| means.at(shadow.seen.at))
}
