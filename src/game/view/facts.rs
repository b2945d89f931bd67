//! Rules in plain words, made from the raws so that no description can drift from what happens.

use std::collections::VecDeque;

use super::conditions;
use crate::base::{Dice, text};
use crate::content::{
    Ability, Aim, Branch, Content, CreatureDef, DamageType, EffectDef, Grants, LampLight,
    LampShape, Mechanism, Modifier, Pick, Power, PropTrigger, Resistance, Shape, Stat, StatusDef,
    Trigger, TriggerEvent, TriggerTarget,
};

/// One line of a description.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Fact {
    /// Empty for a line that stands alone.
    pub label: String,
    pub value: String,
}

impl Fact {
    pub(crate) fn new(label: &str, value: String) -> Self {
        Self { label: text::capitalized(label), value }
    }

    pub(super) fn note(value: String) -> Self {
        Self { label: String::new(), value: text::capitalized(&value) }
    }
}

/// A status that has this many turns left will outlast any visit to a level.
const FOR_GOOD: i32 = 5_000;

pub fn status((def, turns): (&StatusDef, i32)) -> Fact {
    if turns >= FOR_GOOD {
        return Fact::new(&def.name, def.description.clone());
    }
    Fact::new(&def.name, format!("{}. {}", text::counted(turns, "turn"), def.description))
}

/// `+2 accuracy`, `takes half from fire`.
pub fn modifier(content: &Content, modifier: Modifier) -> String {
    match modifier {
        Modifier::Stat(Stat::Defence, amount) => format!("{amount:+} defence (AC {:+})", -amount),
        Modifier::Stat(stat, amount) => format!("{amount:+}{} {}", stat.unit(), stat.name()),
        Modifier::Trait(granted) => granted.meaning().to_lowercase(),
        Modifier::Resist(kind, Resistance::Weak) => format!("takes double from {}", kind.name()),
        Modifier::Resist(kind, Resistance::Resistant) => format!("takes half from {}", kind.name()),
        Modifier::Resist(kind, Resistance::Immune) => format!("is immune to {}", kind.name()),
        Modifier::Trigger(each, chance) => trigger(content, each, chance),
        Modifier::Lamp(LampLight { shape, .. }) => match shape {
            Some(LampShape::Cone) => "the lamp shines only the way that you last stepped or aimed",
            Some(LampShape::Ring) => "the lamp leaves you, and the cells beside you, in the dark",
            Some(LampShape::Star) => "the lamp shines only along the eight straight lines",
            None => "colours the lamp's light",
        }
        .into(),
        Modifier::Light(glow) if glow.radius.get() == 0 => "is always lit".into(),
        Modifier::Light(glow) => {
            format!("sheds light for {}", text::counted(glow.radius.get(), "cell"))
        }
    }
}

/// One note for each modifier that is not a plain number.
pub fn rules<'a>(
    content: &Content,
    modifiers: impl IntoIterator<Item = Modifier<'a>>,
) -> Vec<Fact> {
    let rules = modifiers.into_iter().filter(|each| !matches!(each, Modifier::Stat(..)));
    rules.map(|each| Fact::note(modifier(content, each))).collect()
}

pub fn grants(content: &Content, grants: &Grants) -> String {
    grants.modifiers().map(|each| modifier(content, each)).collect::<Vec<_>>().join(", ")
}

/// `odds` are those of its shot against the player, if it has one.
pub fn ability(content: &Content, ability: &Ability, odds: Option<String>) -> String {
    let when = match (ability.below.get(), &ability.warning) {
        (100, None) => String::new(),
        (100, Some(_)) => ", with a turn's warning".into(),
        (share, None) => format!(", at {share}% health or less"),
        (share, Some(_)) => format!(", at {share}% health or less, with a turn's warning"),
    };
    let unless = match &ability.unless {
        Some(id) => format!(", unless {}", content.statuses[id].name),
        None => String::new(),
    };
    let afar = if ability.aim == Aim::Anywhere { ", wherever you are" } else { "" };
    let verb = text::third_person(&ability.verb);
    let mut words = format!("{verb}{afar}{when}{unless}: {}", power(content, &ability.power));
    if let Some(odds) = odds {
        words += &format!("; hits you {odds}");
    }
    if !ability.then.is_empty() {
        words += &format!(". Then, to itself: {}", effects(content, &ability.then));
    }
    words
}

pub fn phases<'a>(content: &'a Content, def: &'a CreatureDef) -> impl Iterator<Item = Fact> {
    def.phases.iter().map(|phase| {
        let what =
            format!("{}: {}", text::third_person(&phase.verb), effects(content, &phase.effects));
        Fact::new(&format!("at {}%", phase.below), what)
    })
}

pub fn mechanism(content: &Content, works: &Mechanism) -> Fact {
    let when = match &works.on {
        PropTrigger::Step => "underfoot".into(),
        PropTrigger::Harm => "if hit".into(),
        PropTrigger::Dig => "if dug through".into(),
        PropTrigger::Use(verb) => verb.clone(),
        PropTrigger::Every(turns) => format!("every {}", text::counted(turns.get(), "turn")),
        PropTrigger::Expiry => "soon".into(),
    };
    let reach = if works.radius.get() > 0 {
        format!(", to all within {}", works.radius)
    } else {
        String::new()
    };
    let mut what = match (works.effects.is_empty(), works.repeats) {
        (true, true) => "nothing happens".into(),
        (true, false) => "it is used up".into(),
        (false, true) => effects(content, &works.effects) + &reach,
        (false, false) => effects(content, &works.effects) + &reach + ", once",
    };
    if !works.foils.is_empty() {
        what += &format!(
            ". When the last of these has gone, the guardian is {}",
            effects(content, &works.foils)
        );
    }
    Fact::new(&when, what)
}

/// `12.5 kg`.
pub fn weight(tenths: i64) -> String {
    format!("{}.{} kg", tenths / 10, tenths % 10)
}

fn trigger(content: &Content, trigger: &Trigger, chance: i32) -> String {
    let when = match trigger.on {
        TriggerEvent::Hit => "on a hit",
        TriggerEvent::Ambush => "on an ambush",
        TriggerEvent::Kill => "on a kill",
        TriggerEvent::Struck => "when struck",
        TriggerEvent::Peril => "when struck to under a third of health",
        TriggerEvent::Dodge => "when missed",
        TriggerEvent::Death => "on death",
        TriggerEvent::Wait => "on waiting",
        TriggerEvent::Turn => "each turn",
        TriggerEvent::Wet => "each turn in water",
        TriggerEvent::Lit => "each turn while lit",
        TriggerEvent::Unlit => "each turn while unlit",
        TriggerEvent::Step => "on a step",
        TriggerEvent::Shove => "on pushing or pulling",
        TriggerEvent::Fire => "on firing",
        TriggerEvent::Bounce => "when a ray hits after a bounce",
        TriggerEvent::Cast => "on a spell or an art",
        TriggerEvent::SpellHit => "when a spell does damage",
        TriggerEvent::Drink => "on drinking a light",
        TriggerEvent::Tend => "on working the lamp or a light",
        TriggerEvent::Shine => "each turn, to each foe in the lamp's light",
    };
    let chance = if chance < 100 { format!(" ({chance}%)") } else { String::new() };
    let whom = match (trigger.at, trigger.on) {
        (
            TriggerTarget::Other,
            TriggerEvent::Struck | TriggerEvent::Peril | TriggerEvent::Dodge | TriggerEvent::Death,
        ) => ", to the attacker".into(),
        (TriggerTarget::Other, _) => String::new(),
        (TriggerTarget::Owner, _) => ", to self".into(),
        (TriggerTarget::Around(radius), _) => format!(", to all within {radius}"),
        (TriggerTarget::Splash(radius), _) => format!(", to others within {radius} of the foe"),
    };
    let only = match &trigger.when[..] {
        [] => String::new(),
        all => format!(", if {}", conditions::words(content, all)),
    };
    format!("{when}{only}{chance}{whom}: {}", effects(content, &trigger.effects))
}

pub fn power(content: &Content, power: &Power) -> String {
    let shape = match power.shape {
        Shape::User => String::new(),
        Shape::Around(radius) => format!(", to all others within {radius}"),
        Shape::Bolt(range) if range.get() == 1 => ", to one beside you".into(),
        Shape::Bolt(range) => format!(", to the first in line (range {range})"),
        Shape::Beam(range) => format!(", to all in line (range {range})"),
        Shape::Ray(range) => format!(", to all along a ray that bounces off metal (range {range})"),
        Shape::Tunnel(range) | Shape::Spot(range) | Shape::Lob(range) => {
            format!(" (range {range})")
        }
        Shape::Burst { range, radius } if radius.get() == 0 => format!(" (range {range})"),
        Shape::Burst { range, radius } => {
            format!(", to all within {radius} of a cell (range {range})")
        }
    };
    effects(content, &power.effects) + &shape
}

fn duration(turns: Dice) -> String {
    format!("{turns} {}", if turns.highest() == 1 { "turn" } else { "turns" })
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
        EffectDef::Shot(shot) => {
            damage(shot.dice, shot.kind) + if shot.sure { ", never missing" } else { "" }
        }
        EffectDef::Mana(dice) => format!("restores {dice} mana"),
        EffectDef::Learn(id) => {
            let spell = &content.spells[id];
            // A spell that teaches is not followed further, since it might teach itself.
            let teaches =
                spell.power.find_effect(|effect| matches!(effect, EffectDef::Learn(_))).is_some();
            let what =
                if teaches { String::new() } else { format!(": {}", power(content, &spell.power)) };
            format!("teaches {} ({} mana{what})", spell.name, spell.mana)
        }
        EffectDef::Ally(_) => "brings an ally".into(),
        EffectDef::Tame => "tames a beast".into(),
        EffectDef::Vanish => "vanishes".into(),
        EffectDef::Flames(turns) => format!("flames for {}", duration(*turns)),
        EffectDef::Gas(puff) => format!("a cloud of {}", content.gases[&puff.id].name),
        EffectDef::Cover(id) => format!("leaves {}", content.terrains[id].name),
        EffectDef::Heal(dice) => format!("heals {dice}"),
        EffectDef::Nourish(turns) if turns.get() < 0 => {
            format!("takes {} of food", text::counted(-turns.get(), "turn"))
        }
        EffectDef::Nourish(turns) => {
            format!("gives {} of food", text::counted(turns.get(), "turn"))
        }
        EffectDef::Status { id, turns } if turns.lowest() >= FOR_GOOD => {
            format!("{} for good", content.statuses[id].name)
        }
        EffectDef::Status { id, turns } if content.statuses[id].is_price => {
            format!("{} for {} of being hunted", content.statuses[id].name, duration(*turns))
        }
        EffectDef::Status { id, turns } => {
            format!("{} for {}", content.statuses[id].name, duration(*turns))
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
        EffectDef::Snuff(radius) if radius.get() == 0 => "puts out the lights there".into(),
        EffectDef::Snuff(radius) => format!("puts out the lights within {radius}"),
        EffectDef::Kindle(radius) => format!("kindles the lights within {radius}"),
        EffectDef::Seal(radius) => format!("seals the doors within {radius}"),
        EffectDef::Noise(radius) => format!("rouses all within {radius}"),
        EffectDef::Summon(_) => "brings others".into(),
        EffectDef::Split => "splits in two".into(),
        EffectDef::Prop(id) => format!("leaves {}", text::with_article(&content.props[id].name)),
        EffectDef::Gear { change, of } => {
            let which = match of {
                Pick::Chosen => "an item of your choice".into(),
                Pick::Random => "an item at random".into(),
                Pick::Worn => "all that you wear".into(),
                Pick::All => "all that you carry".into(),
                Pick::Slot(slot) => format!("your {}", slot.name()),
            };
            format!("{} {which}", text::third_person(change.verb()))
        }
        EffectDef::Teach(amount) => format!("gives {amount} experience"),
        EffectDef::Strike => "a free blow".into(),
        EffectDef::Calm => "ends a hunt".into(),
        EffectDef::Recoil(distance) => {
            format!("a leap of {} back", text::counted(distance.get(), "cell"))
        }
        EffectDef::Dowse => "shows where every item lies".into(),
        EffectDef::Steal => "steals an item".into(),
        EffectDef::Rush => "a dash up to it".into(),
        EffectDef::End(id) => format!("no longer {}", content.statuses[id].name),
        EffectDef::Ready => "every art is ready again".into(),
        EffectDef::If(branch) => choice(content, branch),
    };
    let mut parts: Vec<&EffectDef> = effects.iter().collect();
    parts.dedup_by(|a, b| matches!((a, b), (EffectDef::Summon(_), EffectDef::Summon(_))));
    let has_conditions = parts.iter().any(|effect| matches!(effect, EffectDef::If(_)));
    let words: Vec<String> = parts.into_iter().map(describe).collect();
    let with_count = |run: &[String]| match run.len() {
        1 => run[0].clone(),
        count => format!("{} (×{count})", run[0]),
    };
    let words: Vec<String> = words.chunk_by(|a, b| a == b).map(with_count).collect();
    // A condition may have a list of its own, which a comma would run into the next.
    if has_conditions { words.join("; ") } else { text::listed(&words) }
}

fn choice(content: &Content, branch: &Branch) -> String {
    let mut parts = Vec::new();
    if !branch.then.is_empty() {
        parts.push(effects(content, &branch.then));
    }
    if !branch.own.is_empty() {
        parts.push(format!("to self {}", effects(content, &branch.own)));
    }
    if !branch.otherwise.is_empty() {
        parts.push(format!("if not, {}", effects(content, &branch.otherwise)));
    }
    format!("if {}, {}", conditions::words(content, &branch.when), parts.join(", and "))
}

/// The statuses that some effects can give, which a page should go on to explain.
pub fn statuses_in<'a>(
    content: &'a Content,
    effects: impl IntoIterator<Item = &'a EffectDef>,
) -> Vec<&'a StatusDef> {
    let mut found = Vec::new();
    let mut waiting: VecDeque<&EffectDef> = effects.into_iter().collect();
    while let Some(effect) = waiting.pop_front() {
        if let EffectDef::Status { id, .. } = effect {
            found.push(&content.statuses[id]);
        } else if let EffectDef::If(branch) = effect {
            waiting.extend(branch.all_effects());
        }
    }
    found
}

/// `fast: acts 3 times to your 2`.
pub fn pace(speed: i32, other: i32, acts: &str, whose: &str) -> String {
    let common = (1..=speed).rfind(|n| speed % n == 0 && other % n == 0).unwrap_or(1);
    let times = text::counted(speed / common, "time");
    match speed.cmp(&other) {
        std::cmp::Ordering::Equal => {
            format!("even with {}", if whose == "your" { "yours" } else { whose })
        }
        std::cmp::Ordering::Less => format!("slow: {acts} {times} to {whose} {}", other / common),
        std::cmp::Ordering::Greater => {
            format!("fast: {acts} {times} to {whose} {}", other / common)
        }
    }
}
