//! Rules in plain words, made from the raws so that no description can drift from what happens.

use std::collections::BTreeMap;

use crate::base::{Dice, text};
use crate::content::{
    Content, DamageType, EffectDef, Glow, Grants, Occasion, Power, Resistance, Shape, Stat,
    StatusDef, Trigger, TriggerTarget,
};

/// One line of a description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    /// Empty for a line that stands alone.
    pub label: String,
    pub value: String,
}

impl Fact {
    pub(super) fn new(label: &str, value: String) -> Self {
        Self { label: text::capitalized(label), value }
    }

    pub(super) fn note(value: String) -> Self {
        Self { label: String::new(), value: text::capitalized(&value) }
    }
}

pub fn status((def, turns): (&StatusDef, i32)) -> Fact {
    Fact::new(&def.name, format!("{}. {}", text::counted(turns, "turn"), def.description))
}

pub fn glow(glow: Glow) -> Fact {
    Fact::note(format!("sheds light for {}", text::counted(glow.radius.get(), "cell")))
}

pub fn stats(grants: &Grants) -> BTreeMap<Stat, i32> {
    grants.stats.iter().map(|(&stat, amount)| (stat, amount.get())).collect()
}

pub fn stat((stat, amount): (Stat, i32)) -> Option<Fact> {
    let unit = if matches!(stat, Stat::Healing | Stat::Ambush) { "%" } else { "" };
    (amount != 0).then(|| Fact::new(stat.name(), format!("{amount:+}{unit}")))
}

/// Everything in some grants but their plain numbers.
pub fn rules(content: &Content, grants: &Grants) -> Vec<Fact> {
    let traits = grants.traits.iter().map(|granted| granted.meaning().to_owned());
    let resists = grants.resists.iter().map(|(kind, resistance)| match resistance {
        Resistance::Weak => format!("takes double from {}", kind.name()),
        Resistance::Resistant => format!("takes half from {}", kind.name()),
        Resistance::Immune => format!("is immune to {}", kind.name()),
    });
    let triggers = grants.triggers.iter().map(|each| trigger(content, each));
    traits.chain(resists).chain(triggers).map(Fact::note).chain(grants.light.map(glow)).collect()
}

fn trigger(content: &Content, trigger: &Trigger) -> String {
    let when = match trigger.on {
        Occasion::Hit => "on a hit",
        Occasion::Struck => "when struck",
        Occasion::Death => "on death",
    };
    let chance = Some(trigger.chance.get()).filter(|&chance| chance < 100);
    let chance = chance.map_or_else(String::new, |chance| format!(" ({chance}%)"));
    let whom = match (trigger.at, trigger.on) {
        (TriggerTarget::Other, Occasion::Hit) => String::new(),
        (TriggerTarget::Other, _) => ", to the attacker".into(),
        (TriggerTarget::Owner, _) => ", to itself".into(),
        (TriggerTarget::Around(radius), _) => format!(", to all within {radius}"),
    };
    format!("{when}{chance}{whom}: {}", effects(content, &trigger.effects))
}

pub fn power(content: &Content, power: &Power) -> String {
    let shape = match power.shape {
        Shape::User => String::new(),
        Shape::Around(radius) => format!(", to all others within {radius}"),
        Shape::Bolt(range) => format!(", to the first in line (range {range})"),
        Shape::Beam(range) => format!(", to all in line (range {range})"),
        Shape::Tunnel(range) | Shape::Spot(range) => format!(" (range {range})"),
        Shape::Burst { range, radius } => {
            format!(", to all within {radius} of a cell (range {range})")
        }
    };
    effects(content, &power.effects) + &shape
}

pub fn damage(dice: Dice, kind: DamageType) -> String {
    match kind {
        DamageType::Physical => format!("{dice} damage"),
        _ => format!("{dice} {} damage", kind.name()),
    }
}

pub fn effects(content: &Content, effects: &[EffectDef]) -> String {
    let describe = |effect: &EffectDef| match effect {
        EffectDef::Damage(harm) => damage(harm.dice, harm.kind),
        EffectDef::Heal(dice) => format!("heals {dice}"),
        EffectDef::Nourish(turns) if turns.get() < 0 => {
            format!("takes {} turns of food", -turns.get())
        }
        EffectDef::Nourish(turns) => format!("gives {turns} turns of food"),
        EffectDef::Status { id, turns } => {
            format!("{} for {turns} turns", content.statuses[id].name)
        }
        EffectDef::Cure => "cures ailments".into(),
        EffectDef::Train(attribute) => format!("+1 {} for good", attribute.stat().name()),
        EffectDef::Push(distance) => format!("knocks back {distance}"),
        EffectDef::Pull => "drags near".into(),
        EffectDef::Swap => "changes places".into(),
        EffectDef::Teleport => "teleports far off".into(),
        EffectDef::Blink => "jumps to a cell".into(),
        EffectDef::Fall => "a fall to the level below".into(),
        EffectDef::Dig => "digs through walls".into(),
        EffectDef::Map => "maps the level".into(),
        EffectDef::Blackout => "puts out every fixed light".into(),
        EffectDef::Noise(radius) => format!("rouses all within {radius}"),
        EffectDef::Summon(_) => "brings others".into(),
        EffectDef::Split => "splits in two".into(),
        EffectDef::Prop(id) => format!("leaves {}", text::with_article(&content.props[id].name)),
        EffectDef::Enchant(slot) => format!("+1 to your {}", slot.name()),
        EffectDef::Recharge => "fills every wand carried".into(),
        EffectDef::Steal => "steals an item".into(),
    };
    text::listed(&effects.iter().map(describe).collect::<Vec<_>>())
}

/// `fast: acts 3 times to your 2`.
pub fn pace(speed: i32, other: i32, acts: &str, whose: &str) -> String {
    let common = (1..=speed).rfind(|n| speed % n == 0 && other % n == 0).unwrap_or(1);
    let times = text::counted(speed / common, "time");
    match speed.cmp(&other) {
        std::cmp::Ordering::Equal => format!("even: {acts} once to {whose} 1"),
        std::cmp::Ordering::Less => format!("slow: {acts} {times} to {whose} {}", other / common),
        std::cmp::Ordering::Greater => {
            format!("fast: {acts} {times} to {whose} {}", other / common)
        }
    }
}
