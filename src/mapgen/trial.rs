//! Runs the chains for `check`, since some faults show only when a level is built.

use super::{Request, build, home_of};
use crate::base::Seed;
use crate::content::{ChainDef, ChainId, Content, LevelDef};

const MOST_SEEDS: i32 = 100;
/// A large map gets fewer seeds, so that `check` stays quick.
const MOST_CELLS_BUILT: i32 = 500_000;
/// A chain that needs this many tries on one seed may run out of them on another.
const WORRYING_RETRIES: usize = 3;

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
    content.chains.iter().filter_map(first_failure).collect()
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
