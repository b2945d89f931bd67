//! `map`: shows levels and chains.

mod report;

use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;
use std::time::Instant;

use clap::{ArgGroup, Args};

use super::batch::Seeds;
use super::{Failure, Shared, output, picture};
use crate::base::{Grid, Seed, Size};
use crate::content::{Builder, Content, TemplateKind};
use crate::mapgen::{self, Plan, Request};
use crate::ui::{self, Cell, Display};
use report::Report;

#[derive(Args)]
#[command(group = ArgGroup::new("which_seeds").required(true), group = ArgGroup::new("which_level").required(true).multiple(true))]
pub struct MapArgs {
    /// A number or any word
    #[arg(long, group = "which_seeds", value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// A range of seeds, both ends included
    #[arg(long, group = "which_seeds", value_name = "A..B")]
    seeds: Option<Seeds>,
    /// The level at this depth on the main way down; 0 is the surface
    #[arg(long, group = "which_level", value_name = "D")]
    depth: Option<u8>,
    /// Any level, by its id
    #[arg(long, group = "which_level", value_name = "ID", conflicts_with = "depth")]
    level: Option<String>,
    /// Use this chain. Alone, it builds the shallowest level that uses it
    #[arg(long, group = "which_level", value_name = "ID")]
    chain: Option<String>,
    /// In place of the chain's own size
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The number of rooms in a room graph. Without --size, the map grows to hold them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=i64::from(mapgen::MOST_ROOMS)))]
    rooms: Option<u16>,
    /// Also place this vault, wreck, section or encounter
    #[arg(long, value_name = "ID")]
    template: Option<String>,
    /// Save a picture. With --seeds or --steps, the seed or the step is added to its name
    #[arg(long, value_name = "F")]
    png: Option<PathBuf>,
    /// Show the result of each builder in turn
    #[arg(long)]
    steps: bool,
}

/// What is printed for one seed.
enum Shown {
    Json(String),
    Pictures(Vec<(String, Grid<Cell>)>),
}

pub fn run(args: &MapArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let request = args.request(&content).map_err(Failure::Usage)?;
    let Some(seeds) = args.seeds.clone().or(args.seed.clone().map(Seeds::One)) else {
        return Err(Failure::Usage("give --seed or --seeds".into()));
    };
    let display = picture::display();
    // With few colours the ground is shaded in another way, which is only for a terminal.
    let shading = if shared.json || args.png.is_some() { Display::FULL } else { display };
    seeds.run(
        |seed| show(&content, args, request, seed, shared.json, shading),
        |shown| {
            match shown {
                Shown::Json(line) => output::say(&line)?,
                Shown::Pictures(pictures) => {
                    for (caption, cells) in &pictures {
                        output::say(caption)?;
                        picture::print(cells, display)?;
                    }
                }
            }
            Ok(())
        },
    )
}

impl MapArgs {
    fn request<'a>(&self, content: &'a Content) -> Result<Request<'a>, String> {
        let chain = self.chain.as_deref().map(|id| content.chains.find(id)).transpose()?;
        let level = match (self.depth, &self.level, chain) {
            (Some(depth), ..) => content.level_at(depth.into())?,
            (_, Some(id), _) => content.levels.find(id)?,
            (.., Some(chain)) => mapgen::home_of(content, chain),
            _ => return Err("give --depth, --level or --chain".into()),
        };
        let chains = match chain {
            Some(chain) => vec![chain],
            None => level.chains.iter().map(|choice| &content.chains[&choice.chain]).collect(),
        };
        if self.rooms.is_some()
            && !chains.iter().all(|chain| matches!(chain.builder, Builder::RoomGraph(_)))
        {
            return Err("--rooms needs a chain whose builder is `room_graph`".into());
        }
        let template = self.template.as_deref().map(|id| content.templates.find(id)).transpose()?;
        if template.is_some_and(|def| {
            !matches!(
                def.kind(),
                Some(
                    TemplateKind::Vault
                        | TemplateKind::Wreck
                        | TemplateKind::Section
                        | TemplateKind::Encounter
                )
            )
        }) {
            return Err("--template needs a vault, a wreck, a section or an encounter".into());
        }
        Ok(Request {
            level,
            chain,
            size: self.size,
            rooms: self.rooms.map(usize::from),
            template,
            keeps_steps: self.steps,
        })
    }
}

fn show(
    content: &Arc<Content>,
    args: &MapArgs,
    request: Request,
    seed: &Seed,
    as_json: bool,
    shading: Display,
) -> Result<Shown, Failure> {
    let started = Instant::now();
    let built = mapgen::build(content, seed, request)
        .map_err(|error| Failure::Input(format!("seed {seed}: {error}")))?;
    let micros = started.elapsed().as_micros();
    let draw = |plan: &Plan| {
        let lights = crate::game::light_of_plan(content, &request.level.id, plan);
        ui::portrait(content, plan, &lights, shading)
    };
    let stages: Vec<Grid<Cell>> = built.steps.iter().map(|(_, plan)| draw(plan)).collect();
    let whole = draw(&built.plan);
    if let Some(path) = &args.png {
        let path =
            if args.seeds.is_some() { with_suffix(path, &seed_label(seed)) } else { path.clone() };
        for (number, (cells, (name, _))) in (1..).zip(stages.iter().zip(&built.steps)) {
            picture::save_png(
                slice::from_ref(cells),
                &with_suffix(&path, &format!("{number:02}-{name}")),
            )?;
        }
        picture::save_png(slice::from_ref(&whole), &path)?;
    }
    if as_json {
        let report = Report::of(content, request, seed, &built, (&whole, &stages), micros);
        return Ok(Shown::Json(serde_json::to_string(&report).map_err(std::io::Error::from)?));
    }
    let caption = format!(
        "Seed {seed}, depth {}, {}: chain {}, {}, {} rooms",
        request.level.depth,
        built
            .plan
            .wreck
            .as_ref()
            .map_or(content.name_of(&request.level.id), |id| &content.wrecks[id].name),
        built.chain.id,
        whole.size(),
        built.rooms
    );
    let captions =
        (1..).zip(&built.steps).map(|(number, (name, _))| format!("Step {number}: {name}"));
    Ok(Shown::Pictures(captions.zip(stages).chain([(caption, whole)]).collect()))
}

/// A seed may be any word, and so must not be trusted in a path.
fn seed_label(seed: &Seed) -> String {
    seed.to_string().replace(|c: char| !c.is_alphanumeric(), "_")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    path.with_file_name(format!("{}-{suffix}.png", path.file_stem().unwrap_or_default().display()))
}
