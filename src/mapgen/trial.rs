//! Runs the chains for `check`, since some faults show only when a level is built.

use super::{Request, build, home_of};
use crate::base::Seed;
use crate::content::{ChainDef, ChainId, Content, LevelDef, QuarrelDef, WreckDef};

const MOST_SEEDS: i32 = 100;
/// A large map gets fewer seeds, so that `check` stays quick.
const MOST_CELLS_BUILT: i32 = 500_000;
/// A chain that needs this many tries on one seed may run out of them on another.
const WORRYING_RETRIES: usize = 3;
/// Each wreck and each quarrel is built this many times.
const SEEDS_FOR_A_PART: usize = 3;
const MOST_SEEDS_SEARCHED: u64 = 10_000;

/// Says what went wrong with each chain that fails on a level that uses it.
pub fn trial(content: &Content) -> Vec<(ChainId, String)> {
    let first_failure = |chain: &ChainDef| {
        let mut levels: Vec<&LevelDef> =
            content.levels.iter().filter(|level| level.uses(chain)).collect();
        if levels.is_empty() {
            levels.push(home_of(content, chain));
        }
        let cause = levels.into_iter().find_map(|level| try_on(content, chain, level).err())?;
        Some((chain.id.clone(), cause))
    };
    let mut failures: Vec<_> = content.chains.iter().filter_map(first_failure).collect();
    failures.extend(content.wrecks.iter().filter_map(|wreck| try_wreck(content, wreck).err()));
    failures
        .extend(content.quarrels.iter().filter_map(|quarrel| try_quarrel(content, quarrel).err()));
    failures
}

fn seeds() -> impl Iterator<Item = Seed> {
    (1..=MOST_SEEDS_SEARCHED).map(Seed::from)
}

/// A level that is built has kept its promises, so its black box, its keys and its way out can all be reached.
fn try_wreck(content: &Content, wreck: &WreckDef) -> Result<(), (ChainId, String)> {
    let Some(level) = content.hold_of(wreck) else { return Ok(()) };
    let draws_it = |seed: &Seed| content.wreck_at(level, seed).is_some_and(|it| it.id == wreck.id);
    for seed in seeds().filter(draws_it).take(SEEDS_FOR_A_PART) {
        if let Err(error) = build(content, &seed, level.into()) {
            let cause = format!("with the wreck `{}`, {} (on seed {seed})", wreck.id, error.cause);
            return Err((level.chains[0].chain.clone(), cause));
        }
    }
    Ok(())
}

/// Its ground is built on each level that could be dealt it, and all that an objective needs must be in reach.
fn try_quarrel(content: &Content, quarrel: &QuarrelDef) -> Result<(), (ChainId, String)> {
    let ground = &content.templates[&quarrel.ground];
    let could_deal = |level: &&LevelDef| {
        let mut choices = level.encounters.iter().flat_map(|it| it.choices(content, level));
        choices.any(|(def, _)| def.id == ground.id)
    };
    for level in content.levels.iter().filter(could_deal) {
        for seed in seeds().take(SEEDS_FOR_A_PART) {
            if let Err(error) =
                build(content, &seed, Request { template: Some(ground), ..level.into() })
            {
                let cause =
                    format!("with the quarrel `{}`, {} (on seed {seed})", quarrel.id, error.cause);
                return Err((level.chains[0].chain.clone(), cause));
            }
        }
    }
    Ok(())
}

/// The base game's chains are tested on thousands of seeds, so one will do here, unless it goes badly.
fn try_on(content: &Content, chain: &ChainDef, level: &LevelDef) -> Result<(), String> {
    let request = Request { chain: Some(chain), ..Request::from(level) };
    let build_from = |number: i32| {
        build(content, &Seed::from(u64::from(number.unsigned_abs())), request)
            .map(|built| (built.plan, built.retries.len()))
            .map_err(|error| format!("{} (on seed {number})", error.cause))
    };
    let (plan, retries) = build_from(1)?;
    if content.is_modded(&chain.id) || content.is_modded(&level.id) || retries >= WORRYING_RETRIES {
        let seeds = (MOST_CELLS_BUILT / plan.terrain.size().area()).min(MOST_SEEDS);
        for number in 2..=seeds {
            build_from(number)?;
        }
    }
    Ok(())
}
