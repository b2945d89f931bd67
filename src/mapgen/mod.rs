//! Builds a level from its chain, as a plain plan. It depends on the seed and the content alone.

mod builders;
mod draft;
mod plan;
mod promises;
mod steps;
#[cfg(test)]
mod tests;

pub use plan::{Exit, Plan, Spawn};

use crate::base::Seed;
use crate::content::{ChainDef, ChainId, Content, LevelDef, LevelId};
use draft::Draft;

/// A chain that breaks a promise this many times in a row will not do better with more.
const MOST_ATTEMPTS: u32 = 30;

#[derive(Debug, thiserror::Error)]
#[error("the chain `{chain}` cannot build the level `{level}`: {cause}")]
pub struct Unbuildable {
    chain: ChainId,
    level: LevelId,
    cause: Flaw,
}

/// Why one attempt was thrown away.
type Flaw = &'static str;

/// The level that a run with this seed finds there, by whatever route it comes.
pub fn generate(content: &Content, seed: &Seed, level: &LevelDef) -> Result<Plan, Unbuildable> {
    let choices = level.chains.iter().map(|c| (&c.chain, c.weight.get().unsigned_abs()));
    let chosen = seed.stream(("chain", &level.id)).pick_weighted(choices);
    build(content, seed, level, &content.chains[chosen.expect("a level has a chain with weight")])
}

/// Builds every level with each of its chains, since some faults show only when a chain is run.
pub fn trial(content: &Content) -> Vec<(ChainId, String)> {
    let pairs =
        content.levels.iter().flat_map(|level| level.chains.iter().map(move |c| (level, &c.chain)));
    let failures = pairs.filter_map(|(level, chain)| {
        build(content, &Seed::from(1), level, &content.chains[chain]).err()
    });
    failures.map(|failure| (failure.chain.clone(), failure.to_string())).collect()
}

fn build(
    content: &Content,
    seed: &Seed,
    level: &LevelDef,
    chain: &ChainDef,
) -> Result<Plan, Unbuildable> {
    let mut cause = "";
    for attempt in 0..MOST_ATTEMPTS {
        let mut draft = Draft::new(content, seed, level, chain.size, attempt);
        builders::run(&mut draft, &chain.builder);
        let built = chain.steps.iter().try_for_each(|step| steps::run(&mut draft, step));
        match built.and_then(|()| promises::verify(&draft)) {
            Ok(()) => return Ok(draft.plan),
            Err(flaw) => cause = flaw,
        }
    }
    Err(Unbuildable { chain: chain.id.clone(), level: level.id.clone(), cause })
}
