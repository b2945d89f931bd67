//! How much the effects of one turn may do.
//!
//! Content can make an effect cause more of itself: a prop that places itself, or a trigger that
//! sets off a trigger. No check can find every such loop, so the work is counted as it is asked
//! for, and what is over the budget is dropped. The base game never comes near the limit.

use crate::content::EffectDef;

const PER_TURN: i32 = 30_000;
/// Each action gets at least this, so that blows still land in a turn that has run away.
const PER_ACTION: i32 = 20;
/// For an effect that may search or change the whole level.
const LEVEL_WIDE: i32 = 100;

/// It is renewed before each command, and so need not be saved.
pub struct Budget(i32);

impl Default for Budget {
    fn default() -> Self {
        Self(PER_TURN)
    }
}

impl Budget {
    /// False if there was nothing left, in which case the work must not be done.
    pub fn spend(&mut self, cost: i32) -> bool {
        let had_some = self.0 > 0;
        if had_some {
            self.0 -= cost;
        }
        had_some
    }

    pub fn begin_action(&mut self) {
        self.0 = self.0.max(PER_ACTION);
    }

    /// Finding the cells of a disc tests a line to each.
    pub fn cost_of_disc(radius: i32) -> i32 {
        1 + radius * radius * radius / 4
    }

    pub fn cost_of(effect: &EffectDef) -> i32 {
        use EffectDef::*;
        match effect {
            Map | Dowse | Teleport | Fall | Summon(_) | Ally(_) | Split | Noise(_) => LEVEL_WIDE,
            Snuff(radius) | Kindle(radius) | Seal(radius) => 1 + radius.get().pow(2) / 4,
            Prop(_) => 10,
            Damage(_)
            | Shot(_)
            | Heal(_)
            | Mana(_)
            | Learn(_)
            | Nourish(_)
            | Status { .. }
            | Cure
            | Train(_)
            | Teach(_)
            | Strike
            | Calm
            | Recoil(_)
            | Push(_)
            | Pull
            | Swap
            | Blink
            | Dig
            | Blackout
            | Tame
            | Vanish
            | Flames(_)
            | Gas(_)
            | Cover(_)
            | Gear { .. }
            | Rush
            | End(_)
            | Ready
            | If(_)
            | Steal => 1,
        }
    }
}
