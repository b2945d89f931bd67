//! The things that rules report.

use specs::Entity;

use crate::base::{Pos, Rgb};
use crate::content::{Attribute, DamageType, HungerState, Slot, StatusDef, UseVerb};
use crate::game::aim::Trace;
use crate::loot::{Item, Letter};

/// Events without an actor are the player's. Verbs are as they follow "you".
pub enum Event<'a> {
    Opening,
    Arrived { is_new: bool },
    Followed(Entity),
    Underfoot,
    Shuttered { is_open: bool },
    EnteredRoom(&'a str),
    FoundSecret,
    Unlocked { key: &'a Item, is_last: bool },
    PrizesVanished,
    Mapped,
    Blackout,
    BurnedOut(Entity),
    Flashed { trace: &'a Trace, colour: Rgb },

    Met(Entity),
    Noticed(Entity),
    Acted { actor: Entity, verb: &'a str },
    UsedAbility { actor: Entity, verb: &'a str, target: Pos },
    Swapped { actor: Entity, other: Entity },
    Missed { attacker: Entity, victim: Entity },
    Struck { attacker: Entity, victim: Entity, verb: &'a str, damage: i32, is_ambush: bool },
    Hurt { victim: Entity, damage: i32, kind: DamageType },
    Died(Entity),
    Healed { creature: Entity, gained: i32 },
    Unaffected(Entity),
    StatusBegan { creature: Entity, status: &'a StatusDef },
    StatusEnded { creature: Entity, status: &'a StatusDef },

    HungerChanged(&'a HungerState),
    GainedLevel(i32),
    Trained { attribute: Attribute, has_risen: bool },

    PickedUp { item: &'a Item, letter: Letter },
    Dropped(&'a Item),
    Equipped { item: &'a Item, slot: Slot, is_putting_on: bool },
    Used { item: &'a Item, verb: UseVerb },
    Enchanted { owner: Entity, slot: Slot, item: Option<&'a Item> },
    Recharged { owner: Entity, any: bool },
    Stole { thief: Entity, item: &'a Item },
}
