//! The player whom `o`, Tab and `R` would have to be enough for.

use super::memory::Memory;
use super::situation::Situation;
use super::uses::{self, on_self};
use super::{Judgement, dodging, looting, supplies, training, upkeep};
use crate::auto;
use crate::game::Command;

/// It steps off marks and out of fire only because Tab will do nothing else there.
pub const HABITS: &[Judgement] = &[
    training::train,
    dodging::dodge,
    drink_healing,
    press_tab,
    upkeep::eat,
    upkeep::rest,
    looting::pick_up,
    supplies::sort_out_armour,
    looting::go_on,
];

fn drink_healing(s: &Situation, _: &mut Memory) -> Option<Command> {
    if s.health_percent() > 33 || !s.is_menaced() {
        return None;
    }
    let means = s
        .all_means()
        .into_iter()
        .filter(|means| means.is_item())
        .find(|means| uses::healing(on_self(means.power)) > 0)?;
    Some(means.at(s.here))
}

fn press_tab(s: &Situation, memory: &mut Memory) -> Option<Command> {
    let nearest = s.foes.first()?;
    if nearest.steps > 1 && (memory.is_truce(s) || (!s.is_menaced() && s.health_percent() < 75)) {
        return None;
    }
    memory.level.manoeuvres = if nearest.steps > 1 { memory.level.manoeuvres + 1 } else { 0 };
    auto::fight(s.view, None).ok()
}
