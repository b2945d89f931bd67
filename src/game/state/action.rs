//! What anyone can do with a turn. The player's commands and creatures' choices both become one of these.

use specs::Entity;

use crate::base::{Direction, Pos};
use crate::content::{ArtId, LevelId, Party, QuarrelId, SkillId, SpellId, TalentId, TriggerEvent};
use crate::loot::Letter;
use crate::mapgen::Plan;

/// An act that has been checked, and so is always carried out.
pub enum Action {
    Wait,
    Step(Direction),
    /// A step, or a blow, in a direction chosen by chance.
    Stumble,
    Attack(Pos),
    /// Changes places with a creature that does not mind.
    Pass(Entity),
    Kick(Pos),
    Operate(Entity),
    /// With the letter of the ammunition.
    Fire(Letter, Pos),
    Cast(SpellId, Pos),
    Art(ArtId, Pos),
    Train(SkillId),
    Talent(TalentId),
    Open(Pos),
    Unlock(Pos, Letter),
    Close(Pos),
    /// With the plan of the level, if it is new and has been built.
    Travel(LevelId, Option<Box<Plan>>),
    /// Begins the wait at the exit underfoot.
    BeginVigil,
    Escape,
    Promise(QuarrelId, Party),
    PickUp(Entity),
    Drop(Letter, u32),
    Buy {
        shop: Entity,
        ware: Letter,
        count: u32,
        each: u64,
    },
    Socket {
        host: Letter,
        insert: Letter,
    },
    Pry(Letter, usize),
    Transfer {
        from: Letter,
        to: Letter,
    },
    Throw(Letter, Pos),
    /// Learns what an unknown item is, since it needs a choice that could not be asked for.
    Recognise(Letter),
    Equip(Letter),
    Unequip(Letter),
    Use {
        letter: Letter,
        target: Pos,
        on: Option<Letter>,
    },
    /// One of a creature's own abilities, by its place in the raws.
    Ability(usize, Pos),
    WindUp(usize, Pos),
    Shutter,
    /// Sets the lamp down, or takes it up again.
    SetLamp,
    Snuff(Pos),
    Kindle(Pos),
    Drink(Pos),
    /// Tries to break out of whatever holds it, and if it does, steps that way.
    Struggle(Direction),
}

impl Action {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Train(_) | Self::Talent(_))
    }

    /// The event whose triggers run once it is done. A step, a blow and an art run theirs as they go.
    pub fn trigger_event(&self) -> Option<TriggerEvent> {
        use Action::*;
        match self {
            Wait => Some(TriggerEvent::Wait),
            Fire(..) => Some(TriggerEvent::Fire),
            Cast(..) => Some(TriggerEvent::Cast),
            Drink(_) => Some(TriggerEvent::Drink),
            Shutter | SetLamp | Snuff(_) | Kindle(_) => Some(TriggerEvent::Tend),
            Step(_) | Stumble | Struggle(_) | Pass(_) | Attack(_) | Kick(_) | Art(..) => None,
            Ability(..) | WindUp(..) | Train(_) | Talent(_) | Promise(..) => None,
            Operate(_) | Open(_) | Unlock(..) | Close(_) | Travel(..) | BeginVigil | Escape => None,
            PickUp(_) | Drop(..) | Buy { .. } | Equip(_) | Unequip(_) | Throw(..) => None,
            Socket { .. } | Pry(..) | Transfer { .. } | Recognise(_) | Use { .. } => None,
        }
    }
}
