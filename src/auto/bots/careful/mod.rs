//! A bot that plays as a decent person would. Each judgement looks at the situation, and offers a
//! command or passes.

mod attacking;
mod dodging;
mod foe;
mod footwork;
mod gear;
mod looting;
mod means;
mod memory;
mod odds;
mod rescue;
mod shopping;
mod situation;
mod supplies;
mod training;
mod upkeep;
mod uses;

use memory::Memory;
use situation::Situation;

use super::Bot;
use crate::game::{Command, View};

type Judgement = fn(&Situation, &mut Memory) -> Option<Command>;

/// In order of urgency. The first command that has not just been refused is the move.
const JUDGEMENTS: [Judgement; 20] = [
    training::train,
    dodging::dodge,
    rescue::save_life,
    footwork::retreat,
    rescue::prepare,
    footwork::hold_a_doorway,
    attacking::light_up_shadows,
    gear::rearm,
    attacking::attack,
    footwork::give_ground,
    upkeep::eat,
    footwork::close_in,
    footwork::follow_up,
    upkeep::operate,
    upkeep::rest,
    upkeep::open_lamp,
    looting::pick_up,
    supplies::sort_out_pack,
    shopping::shop,
    looting::go_on,
];

#[derive(Default)]
pub struct CarefulBot {
    memory: Memory,
}

impl Bot for CarefulBot {
    fn choose(&mut self, view: &View) -> Command {
        let situation = Situation::of(view);
        self.memory.observe(&situation);
        let command = decide(&situation, &mut self.memory);
        self.memory.note(&situation, command);
        command
    }
}

fn decide(situation: &Situation, memory: &mut Memory) -> Command {
    for judge in JUDGEMENTS {
        if let Some(command) = judge(situation, memory)
            && !memory.refused.contains(&command)
        {
            return command;
        }
    }
    Command::Wait
}
