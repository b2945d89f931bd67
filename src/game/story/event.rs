//! The things that rules report.

use specs::Entity;

use crate::base::{Pos, Rgb};
use crate::content::{
    Attribute, Beatitude, DamageType, GasDef, GearChange, HungerState, ItemDef, PropDef, SkillDef,
    SpellDef, StatusDef, TerrainDef,
};
use crate::game::aim::Trace;
use crate::game::blame::Blame;
use crate::loot::{Held, Item, Letter, Stack};

/// Events without an actor are the player's. Verbs are as they follow "you".
pub enum Event<'a> {
    Opening,
    Arrived {
        is_new: bool,
    },
    Followed(Entity),
    Underfoot,
    Shuttered {
        is_open: bool,
    },
    FoundSecret,
    FoundTrap(&'a PropDef),
    Narrated(&'a str),
    Sprung {
        at: Pos,
        words: &'a str,
    },
    Exploded {
        gas: &'a GasDef,
        cells: &'a [Pos],
    },
    Kicked {
        terrain: &'a TerrainDef,
        bursts: bool,
    },
    Unlocked {
        key: &'a Item,
        spent: Option<SpentKey>,
    },
    PrizesVanished,
    Mapped,
    Blackout,
    BurnedOut(Entity),
    Flashed {
        from: Pos,
        trace: &'a Trace,
        colour: Rgb,
    },

    Met(Entity),
    Noticed(Entity),
    Acted {
        actor: Entity,
        verb: &'a str,
    },
    UsedAbility {
        actor: Entity,
        verb: &'a str,
        target: Pos,
        is_warning: bool,
    },
    Dealt {
        actor: Entity,
        verb: &'a str,
        other: Entity,
    },
    Said {
        speaker: Entity,
        words: &'a str,
    },
    Missed {
        attacker: Entity,
        victim: Entity,
    },
    Struck {
        attacker: Entity,
        victim: Entity,
        verb: &'a str,
        damage: i32,
        is_ambush: bool,
    },
    /// With the gas, ground or fire that did it, if it was one of those.
    Hurt {
        victim: Entity,
        damage: i32,
        kind: DamageType,
        by: Option<&'a str>,
    },
    /// With what killed it, if that was nobody's own hand.
    Died {
        victim: Entity,
        by: Option<&'a Blame>,
    },
    Healed {
        creature: Entity,
        gained: i32,
    },
    /// It cannot be what this adjective says.
    Unaffected(Entity, &'a str),
    StatusBegan {
        creature: Entity,
        status: &'a StatusDef,
    },
    StatusEnded {
        creature: Entity,
        status: &'a StatusDef,
    },

    HungerChanged(&'a HungerState),
    GainedLevel(i32),
    Skilled {
        skill: &'a SkillDef,
        rank: usize,
    },
    LearntSpell(&'a SpellDef),
    Cast(&'a SpellDef),
    Trained {
        attribute: Attribute,
        has_risen: bool,
    },

    /// The player can see that something has happened here, and needs no words for it.
    Altered(Pos),
    Dowsed,
    PickedUp {
        stack: &'a Stack,
        letter: Letter,
    },
    Bought {
        stack: &'a Stack,
        letter: Letter,
        cost: u64,
    },
    Pocketed {
        coins: u64,
        total: u64,
    },
    Opened(&'a PropDef),
    Dropped(&'a Stack),
    Spilled {
        owner: Entity,
        stack: &'a Stack,
    },
    /// To this grade of overload.
    LoadChanged(usize),
    PutOn(&'a Held),
    TookOff(&'a Held),
    Socketed {
        host: &'a Item,
        insert: &'a Item,
    },
    Pried(&'a Item),
    Used {
        item: &'a Item,
        verb: &'a str,
    },
    NothingHappened,
    RanOut(&'a Item),
    /// Told while the kind is still unknown, so that both its names can be given.
    LearningKind {
        kind: &'a ItemDef,
        is_deduced: bool,
    },
    LearntAffixes(&'a Item),
    FeltBeatitude {
        beatitude: Beatitude,
        is_worn: bool,
    },
    Reworked {
        change: GearChange,
        stacks: &'a [Stack],
    },
    Stole {
        thief: Entity,
        stack: &'a Stack,
    },
}

/// Which key the last lock of a colour used up.
#[derive(Clone, Copy)]
pub enum SpentKey {
    Carried,
    Unfound,
}
