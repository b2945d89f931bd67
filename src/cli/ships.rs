//! `ships`: what each seed draws for each region.

use clap::Args;
use serde::Serialize;

use super::batch::Seeds;
use super::{Failure, Shared, output};
use crate::base::Seed;
use crate::content::{Content, CreatureId, QuarrelId, RegionId, WreckId};
use crate::mapgen::{self, Company};

#[derive(Args)]
pub struct ShipsArgs {
    /// The seeds to list, both ends included
    #[arg(long, value_name = "A..B")]
    seeds: Seeds,
}

#[derive(Serialize)]
struct Drawn {
    seed: Seed,
    region: RegionId,
    wreck: Option<WreckId>,
    quarrels: Vec<QuarrelId>,
    /// The natives that it leaves out.
    absent: Vec<CreatureId>,
}

pub fn run(args: &ShipsArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let row = |drawn: &Drawn| {
        [
            drawn.seed.to_string(),
            drawn.region.to_string(),
            joined(drawn.wreck.as_slice()),
            joined(&drawn.quarrels),
            joined(&drawn.absent),
        ]
    };
    args.seeds.run(
        |seed| draw(&content, seed),
        |regions| {
            if shared.json {
                output::json_lines(&regions)?;
            } else {
                output::table(
                    ["Seed", "Region", "Wreck", "Quarrel", "Left out"],
                    regions.iter().map(row),
                )?;
            }
            Ok(())
        },
    )
}

fn joined(ids: &[impl ToString]) -> String {
    ids.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

fn draw(content: &Content, seed: &Seed) -> Result<Vec<Drawn>, Failure> {
    let mut regions: Vec<Drawn> = Vec::new();
    for level in content.levels_in_order().into_iter().filter(|level| !level.branch) {
        let company = Company::of(content, seed, level);
        if regions.iter().all(|drawn| drawn.region != level.region) {
            regions.push(Drawn {
                seed: seed.clone(),
                region: level.region.clone(),
                wreck: company.wreck.map(|wreck| wreck.id.clone()),
                quarrels: Vec::new(),
                absent: company.absent.into_iter().cloned().collect(),
            });
        }
        let plan = mapgen::generate(content, seed, level)
            .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
        if let Some(drawn) = regions.iter_mut().find(|drawn| drawn.region == level.region) {
            drawn.quarrels.extend(plan.encounters.into_iter().filter_map(|it| it.quarrel));
        }
    }
    regions.retain(|drawn| {
        drawn.wreck.is_some() || !drawn.quarrels.is_empty() || !drawn.absent.is_empty()
    });
    Ok(regions)
}
