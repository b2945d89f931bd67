//! `catalog`: the items that each seed's levels hold.

use clap::Args;
use serde::Serialize;

use super::batch::Seeds;
use super::{Failure, Shared, output};
use crate::base::Seed;
use crate::content::{Content, Quality};
use crate::loot::{Item, Known, Namer};
use crate::mapgen;

#[derive(Args)]
pub struct CatalogArgs {
    /// The seeds to list, both ends included
    #[arg(long, value_name = "A..B")]
    seeds: Seeds,
    /// Only items with this in their name, id or quality
    #[arg(long, value_name = "TEXT")]
    find: Option<String>,
}

#[derive(Serialize)]
struct Found {
    seed: Seed,
    depth: i32,
    level: String,
    id: String,
    name: String,
    quality: Quality,
    count: u32,
    for_sale: bool,
}

pub fn run(args: &CatalogArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let wanted = args.find.as_deref().unwrap_or_default().to_lowercase();
    let mut has_any = false;
    args.seeds.run(
        |seed| search(&content, seed, &wanted),
        |finds| {
            has_any |= !finds.is_empty();
            let row = |f: &Found| {
                [
                    f.seed.to_string(),
                    f.depth.to_string(),
                    f.level.clone(),
                    f.count.to_string(),
                    f.name.clone() + if f.for_sale { " (for sale)" } else { "" },
                    f.quality.name().into(),
                ]
            };
            if shared.json {
                output::json_lines(&finds)?;
            } else if !finds.is_empty() {
                output::table(
                    ["Seed", "Depth", "Level", "Count", "Item", "Quality"],
                    finds.iter().map(row),
                )?;
            }
            Ok(())
        },
    )?;
    if !has_any {
        output::complain("Nothing was found.");
    }
    Ok(())
}

fn search(content: &Content, seed: &Seed, wanted: &str) -> Result<Vec<Found>, Failure> {
    let mut finds = Vec::new();
    for level in content.levels_in_order() {
        let plan = mapgen::generate(content, seed, level)
            .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
        let stock = plan.props.iter().flat_map(|prop| &prop.stock).flat_map(|stock| stock.iter());
        let for_sale = stock.flat_map(|held| held.stack.lots()).map(|item| (item, true));
        let all = plan.items.iter().map(|find| (&find.item, false)).chain(for_sale);
        finds.extend(all.map(|(item, for_sale)| {
            Found {
                for_sale,
                seed: seed.clone(),
                depth: level.depth.get(),
                level: level.id.to_string(),
                id: item.id.to_string(),
                name: Namer { content, knowledge: None }
                    .bare(&Item { known: Known::ALL, ..item.clone() }, 1),
                quality: item.quality,
                count: item.count,
            }
        }));
    }
    finds.retain(|find| {
        [&find.id, &find.name, find.quality.name()]
            .iter()
            .any(|text| text.to_lowercase().contains(wanted))
    });
    Ok(finds)
}
