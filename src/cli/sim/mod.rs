//! `sim`: a bot plays whole games.

mod census;
mod play;
mod report;
mod session;
mod talents;

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::batch::Seeds;
use super::{Failure, Shared, output};
use crate::auto::{Bot, CarefulBot, RandomBot, RecklessBot, Tactic};
use crate::base::Seed;
use crate::content::{TalentId, WreckId};
use crate::game::Options;
use report::Report;

#[derive(Args)]
pub struct SimArgs {
    /// The seeds to play, both ends included
    #[arg(long, value_name = "A..B")]
    seeds: Seeds,
    #[arg(long, value_enum, default_value = "careful", ignore_case = true)]
    bot: BotKind,
    /// Have the careful bot do without one family of tactics
    #[arg(long, value_enum, value_name = "TACTIC", ignore_case = true)]
    without: Option<Family>,
    /// Have the careful bot take these talents first, in this order
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    talents: Vec<TalentId>,
    /// Have the careful bot board these wrecks whenever it finds them
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    board: Vec<WreckId>,
    /// The class to play [default: the one that the rules name]
    #[arg(long, value_name = "C")]
    class: Option<String>,
    /// The ancestry to play [default: the one that the rules name]
    #[arg(long, value_name = "A")]
    ancestry: Option<String>,
    /// Start each run at this depth, as practice
    #[arg(long, value_name = "D")]
    depth: Option<u8>,
    /// Start each run on this level, as practice
    #[arg(long, value_name = "ID", conflicts_with = "depth")]
    level: Option<String>,
    /// Play the short run
    #[arg(long, conflicts_with_all = ["depth", "level"])]
    short: bool,
    /// Play under these omens
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    omens: Vec<String>,
    /// Write a recording of every run to this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum BotKind {
    /// Plays as a decent person would
    Careful,
    /// Explores, presses Tab, rests, and has no other tactic
    Habit,
    /// Explores, bumps and descends
    Reckless,
    /// Any command at all: a soak test
    Random,
}

#[derive(Clone, Copy, ValueEnum)]
enum Family {
    /// It keeps the lamp open and in hand, with no lens, but still drinks
    Light,
    /// It uses no spell or item of fire, cold, shock, gas or water
    Elements,
    /// It uses no art, but keeps its spells and guns
    Arts,
    /// It uses up nothing in a fight but ammunition
    Consumables,
}

impl From<Family> for Tactic {
    fn from(family: Family) -> Self {
        match family {
            Family::Light => Self::Light,
            Family::Elements => Self::Elements,
            Family::Arts => Self::Arts,
            Family::Consumables => Self::Consumables,
        }
    }
}

impl SimArgs {
    fn options(&self, seed: &Seed) -> Options {
        Options {
            class: self.class.clone(),
            ancestry: self.ancestry.clone(),
            depth: self.depth,
            level: self.level.clone(),
            short: self.short,
            omens: self.omens.clone(),
            ..Options::new(seed.clone())
        }
    }

    fn bot(&self, seed: &Seed) -> Box<dyn Bot> {
        match self.bot {
            BotKind::Careful => Box::new(
                CarefulBot::without(self.without.map(Tactic::from))
                    .aiming_for(self.talents.clone())
                    .boarding(self.board.clone()),
            ),
            BotKind::Habit => Box::new(CarefulBot::of_habit()),
            BotKind::Reckless => Box::new(RecklessBot::default()),
            BotKind::Random => Box::new(RandomBot::new(seed)),
        }
    }
}

pub fn run(args: &SimArgs, shared: &Shared) -> Result<(), Failure> {
    let is_directed = args.without.is_some() || !args.talents.is_empty() || !args.board.is_empty();
    if is_directed && args.bot != BotKind::Careful {
        let words = "--without, --talents and --board go only with the careful bot";
        return Err(Failure::Usage(words.into()));
    }
    let content = shared.content()?;
    args.options(&Seed::from(0)).resolve(&content).map_err(|e| Failure::Usage(e.to_string()))?;
    for id in &args.talents {
        content.talents.find(id.as_str()).map_err(Failure::Usage)?;
    }
    for id in &args.board {
        content.wrecks.find(id.as_str()).map_err(Failure::Usage)?;
    }
    let mut report = Report::default();
    let mut failures = 0;
    args.seeds.run(
        |seed| play::play(&content, args, seed, || args.bot(seed)),
        |run| {
            if let Some(fault) = &run.fault {
                failures += 1;
                output::complain(fault);
            }
            if shared.json {
                output::json(&run.summary)?;
            }
            report.add(run);
            Ok(())
        },
    )?;
    if !shared.json {
        report.print(&content)?;
    }
    match failures {
        0 => Ok(()),
        _ => Err(Failure::Input(format!("{failures} of the runs did not finish"))),
    }
}
