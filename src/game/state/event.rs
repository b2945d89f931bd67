//! What happened during the latest command.
//!
//! Rules report events, and know nothing of who reads them. An event owns its data and holds no
//! entity, so it still makes sense after its victim is buried or its level is left. What the player
//! could see or knew changes from one event to the next, so each records that as it was then.

use std::collections::BTreeSet;

use super::{Blame, Means, Trace, Uid};
use crate::base::{Pos, Rgb};
use crate::content::{
    Attribute, Beatitude, CreatureId, DamageType, Depth, FactionId, GasId, GearChange, ItemId,
    LevelId, Party, PropId, Quality, QuarrelId, SkillId, SpellId, StatusId, TalentId, TerrainId,
    WreckId,
};
use crate::loot::Letter;

/// Those of the latest command, in order. They are not saved.
#[derive(Default)]
pub struct Events {
    pub all: Vec<Happening>,
    /// How many of them the log has been told.
    pub narrated: usize,
}

/// An event, with when and where the player was.
#[derive(Debug)]
pub struct Happening {
    pub turn: u32,
    pub depth: Depth,
    pub player_at: Pos,
    pub event: Event,
}

/// A creature, or the player, at the moment of an event.
#[derive(Clone, Debug)]
pub struct Who {
    pub uid: Uid,
    /// `None` for the player.
    pub kind: Option<CreatureId>,
    pub at: Pos,
    pub is_seen: bool,
    pub is_ally: bool,
}

impl Who {
    pub fn is_player(&self) -> bool {
        self.kind.is_none()
    }
}

/// An item, with the names that the player had for it at the moment of an event.
#[derive(Clone, Debug)]
pub struct ItemMention {
    /// What it truly is.
    pub id: ItemId,
    /// `two cursed blue potions`
    pub in_full: String,
    /// `cursed blue potion`
    pub singular: String,
    /// `blue potion`
    pub kind: String,
}

/// Events without an actor are the player's. Verbs are as they follow "you".
#[derive(Debug)]
pub enum Event {
    Opening,
    Arrived {
        level: LevelId,
        wreck: Option<WreckId>,
        is_new: bool,
    },
    Followed(Who),
    CameToProp(PropId),
    /// With what it says of where it leads.
    CameToExit(String),
    HeardBox(WreckId),
    /// With how many answered.
    Hailed(FactionId, u32),
    Promised(QuarrelId, Party),
    /// With the side that won.
    Settled(QuarrelId, Party),
    Shuttered {
        is_open: bool,
    },
    MovedLamp(LampMove),
    /// A fixed light was snuffed, kindled, drunk or knocked over.
    Tended {
        actor: Option<Who>,
        verb: &'static str,
        light: TerrainId,
        is_seen: bool,
    },
    /// Words from the raws that call for a decision.
    Warned(String),
    /// The player has come to the threshold of an encounter, whose middle is at `at`.
    Neared {
        at: Pos,
        description: String,
    },
    FoundSecret,
    FoundTrap(PropId),
    /// Words from the raws about a place or the weather.
    Narrated(String),
    PropWentOff {
        at: Pos,
        is_seen: bool,
        words: String,
    },
    Exploded {
        gas: GasId,
        is_seen: bool,
    },
    Kicked {
        terrain: TerrainId,
        bursts: bool,
    },
    PrizesVanished,
    Mapped,
    Dowsed,
    Blackout,
    BurnedOut {
        prop: PropId,
        is_seen: bool,
    },
    /// `seen` is those of the trace's cells that were in view.
    Flashed {
        from: Pos,
        trace: Trace,
        seen: BTreeSet<Pos>,
        colour: Rgb,
    },
    /// A cell has changed in a way that needs no words.
    Altered {
        is_seen: bool,
    },

    Met {
        kind: CreatureId,
        is_foe: bool,
    },
    Noticed(Who),
    Acted {
        actor: Who,
        verb: String,
    },
    UsedAbility {
        actor: Who,
        verb: String,
        target: Pos,
        is_warning: bool,
    },
    /// One has done something harmless to another.
    Dealt {
        actor: Who,
        verb: &'static str,
        other: Who,
    },
    Said {
        speaker: Who,
        words: String,
    },
    Missed {
        attacker: Who,
        victim: Who,
        /// It was the dark that turned the attack aside.
        is_astray: bool,
    },
    Struck {
        attacker: Who,
        victim: Who,
        verb: String,
        damage: i32,
        is_ambush: bool,
    },
    Hurt {
        victim: Who,
        damage: i32,
        kind: DamageType,
        means: Means,
    },
    /// With what killed it, if that was nobody's own hand, and whether the player has a name for that.
    Died {
        victim: Who,
        by: Option<Blame>,
        is_means_known: bool,
        was_friend: bool,
    },
    Healed {
        creature: Who,
        gained: i32,
        /// It comes turn after turn, as from a balm.
        is_steady: bool,
    },
    /// With the status that would not take, if that is what it was.
    Unaffected(Who, Option<StatusId>),
    Resisted(Who, StatusId),
    StatusBegan {
        creature: Who,
        status: StatusId,
    },
    StatusEnded {
        creature: Who,
        status: StatusId,
    },

    HungerChanged {
        state: String,
        is_urgent: bool,
    },
    GainedLevel(i32),
    TookTalent(TalentId),
    Skilled {
        skill: SkillId,
        rank: usize,
    },
    LearntSpell(SpellId),
    Cast(SpellId),
    Trained {
        attribute: Attribute,
        has_risen: bool,
    },

    Stole {
        thief: Who,
        item: ItemMention,
    },
    /// For the first time.
    TookBeacon,
    Item(ItemEvent),
}

/// Something that the player does with an item, or learns of one.
#[derive(Debug)]
pub enum ItemEvent {
    CameToItems {
        items: Vec<ItemMention>,
        has_prize: bool,
    },
    Unlocked {
        key: ItemMention,
        spent: Option<SpentKey>,
    },
    PickedUp {
        item: ItemMention,
        letter: Letter,
    },
    Bought {
        item: ItemMention,
        letter: Letter,
        cost: u64,
    },
    Pocketed {
        coins: u64,
        total: u64,
    },
    Opened(PropId),
    Dropped(ItemMention),
    /// It came to rest elsewhere than it fell, since it could not have been fetched from there.
    Strayed(ItemMention),
    /// There was no room for it in the pack.
    Spilled(ItemMention),
    /// To this grade of overload.
    LoadChanged(usize),
    PutOn {
        item: ItemMention,
        is_weapon: bool,
    },
    TookOff {
        item: ItemMention,
        is_weapon: bool,
    },
    Socketed {
        host: ItemMention,
        insert: ItemMention,
    },
    Pried(ItemMention),
    /// The first item is gone, and the second is as it now is.
    Transferred(ItemMention, ItemMention),
    Used {
        item: ItemMention,
        verb: &'static str,
    },
    NothingHappened,
    RanOut(ItemMention),
    /// With the name that the kind went by until now.
    LearntKind {
        kind: ItemId,
        look: String,
        is_deduced: bool,
    },
    LearntAffixes {
        item: ItemMention,
        quality: Quality,
        sockets: usize,
    },
    /// One of its triggers has done something to its wearer.
    Stirred(ItemMention),
    FeltBeatitude {
        item: ItemMention,
        beatitude: Beatitude,
        is_worn: bool,
    },
    Reworked {
        change: GearChange,
        items: Vec<ItemMention>,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum LampMove {
    SetDown,
    TakenUp,
    /// It was left lying on a level, and comes along.
    Reeled,
    /// By someone or something else, where it lay.
    Snuffed,
}

/// Which key the last lock of a colour used up.
#[derive(Clone, Copy, Debug)]
pub enum SpentKey {
    Carried,
    Unfound,
}
