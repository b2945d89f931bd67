//! The things that rules report.

use specs::Entity;

use crate::base::{Pos, Rgb};
use crate::content::{
    Attribute, Beatitude, DamageType, GearChange, HungerState, ItemDef, PropDef, StatusDef,
};
use crate::game::aim::Trace;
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
    EnteredRoom(&'a str),
    FoundSecret,
    Unlocked {
        key: &'a Item,
        is_last: bool,
    },
    PrizesVanished,
    Mapped,
    Blackout,
    BurnedOut(Entity),
    Flashed {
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
    },
    Swapped {
        actor: Entity,
        other: Entity,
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
    Hurt {
        victim: Entity,
        damage: i32,
        kind: DamageType,
    },
    Died(Entity),
    Healed {
        creature: Entity,
        gained: i32,
    },
    Unaffected(Entity),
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
