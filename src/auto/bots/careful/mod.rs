//! A bot that plays as a decent person would. Each judgement looks at the situation, and offers a
//! command or passes.

mod arts;
mod attacking;
mod bargains;
mod dodging;
mod foe;
mod footwork;
mod gear;
mod guardians;
mod habits;
mod hiding;
mod lamplight;
mod looting;
mod manoeuvres;
mod means;
mod memory;
mod odds;
mod rescue;
mod shopping;
mod situation;
mod stance;
mod supplies;
mod training;
mod tricks;
mod upkeep;
mod uses;
mod worth;

use memory::Memory;
use situation::Situation;

use super::Bot;
use crate::content::{TalentId, WreckId};
use crate::game::{Command, View};

type Judgement = fn(&Situation, &mut Memory) -> Option<Command>;

/// In order of urgency. The first command that has not just been refused is the move.
const JUDGEMENTS: &[Judgement] = &[
    training::train,
    dodging::dodge,
    hiding::hide,
    rescue::save_life,
    tricks::throw_smoke,
    guardians::lure,
    manoeuvres::arrange,
    guardians::outwit,
    footwork::retreat,
    rescue::prepare,
    bargains::hail,
    tricks::lay_trap,
    tricks::throw_lure,
    lamplight::drink,
    lamplight::beckon,
    lamplight::work_the_shutter,
    lamplight::darken_the_approach,
    arts::drink,
    footwork::hold_a_doorway,
    attacking::light_up_shadows,
    gear::rearm,
    hiding::shift,
    arts::set_mirror,
    attacking::attack,
    footwork::give_ground,
    lamplight::lie_in_wait,
    upkeep::eat,
    footwork::close_in,
    footwork::follow_up,
    upkeep::operate,
    upkeep::rest,
    lamplight::fetch_lamp,
    looting::pick_up,
    supplies::sort_out_pack,
    shopping::shop,
    bargains::take_a_side,
    looting::go_on,
];

/// When finesse has gone round in circles for long enough, only these are left.
const BLUNT: &[Judgement] =
    &[rescue::save_life, attacking::attack, upkeep::eat, looting::pick_up, looting::go_on];

/// A family of tactics, which the bot can be made to do without, to show what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// Without this it keeps the lamp open and in hand, and sets no lens in it, but still drinks.
    Light,
    /// Powers that work by fire, cold, shock, gas or water. It sets no store by such talents or gear, but keeps its gun.
    Elements,
    /// Whatever is used up, but for food and ammunition.
    Consumables,
    /// Without this it still has its spells and guns.
    Arts,
}

pub struct CarefulBot {
    judgements: &'static [Judgement],
    without: Option<Tactic>,
    memory: Memory,
}

impl CarefulBot {
    pub fn without(tactic: Option<Tactic>) -> Self {
        Self { judgements: JUDGEMENTS, without: tactic, memory: Memory::default() }
    }

    /// It takes these talents, in this order, before any that it would choose.
    pub fn aiming_for(mut self, talents: Vec<TalentId>) -> Self {
        self.memory.goals = talents;
        self
    }

    /// It boards these ships on finding them, however ill prepared it is.
    pub fn boarding(mut self, ships: Vec<WreckId>) -> Self {
        self.memory.ships = ships;
        self
    }

    /// A player with habits in place of judgement.
    pub fn of_habit() -> Self {
        Self { judgements: habits::HABITS, ..Self::without(Some(Tactic::Light)) }
    }

    fn decide(&mut self, situation: &Situation) -> Command {
        let judgements =
            if self.memory.is_going_in_circles(situation) { BLUNT } else { self.judgements };
        for judge in judgements {
            if let Some(command) = judge(situation, &mut self.memory)
                && !self.memory.refused.contains(&command)
            {
                return command;
            }
        }
        Command::Wait
    }
}

impl Default for CarefulBot {
    fn default() -> Self {
        Self::without(None)
    }
}

impl Bot for CarefulBot {
    fn choose(&mut self, view: &View) -> Command {
        let situation = Situation::of(view, self.without);
        self.memory.observe(&situation);
        let command = self.decide(&situation);
        self.memory.note(&situation, command);
        command
    }
}
