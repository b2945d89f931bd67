//! Builds a level from its chain, as a plain plan. It depends on the seed and the content alone.

mod builders;
mod company;
mod draft;
mod finish;
mod furnish;
mod keys;
mod plan;
mod promises;
mod stamp;
mod steps;
#[cfg(test)]
mod tests;
mod trial;

pub use company::Company;
pub use plan::{Encounter, Exit, Fixture, NamedRoom, PlacedItem, Plan, PrizeGroup, Spawn};
pub use trial::trial;

use crate::base::{Seed, Size};
use crate::content::{ChainDef, Content, LevelDef, TemplateDef};
use draft::Draft;

/// More could not be linked in a few seconds.
pub const MOST_ROOMS: u16 = 8_000;
const SMALLEST: Size = Size::new(8, 8);
/// A chain that breaks a promise this many times in a row will not do better with more.
const MOST_ATTEMPTS: i32 = 30;
/// A very large map gets fewer, so that a hopeless one is refused in seconds.
const MOST_CELLS_TRIED: i32 = 4_000_000;

/// What to build. A run asks only for a level; the rest is for designers.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub level: &'a LevelDef,
    pub chain: Option<&'a ChainDef>,
    pub size: Option<Size>,
    /// Exactly this many, for a room graph.
    pub rooms: Option<usize>,
    /// A vault to place before any other.
    pub template: Option<&'a TemplateDef>,
    pub keeps_steps: bool,
}

impl<'a> From<&'a LevelDef> for Request<'a> {
    fn from(level: &'a LevelDef) -> Self {
        Self { level, chain: None, size: None, rooms: None, template: None, keeps_steps: false }
    }
}

pub struct Built<'a> {
    pub plan: Plan,
    pub chain: &'a ChainDef,
    pub rooms: usize,
    /// Why each earlier attempt was thrown away.
    pub retries: Vec<Flaw>,
    /// The name and result of each part of the chain, if they were asked for.
    pub steps: Vec<(String, Plan)>,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct Unbuildable {
    file: String,
    cause: String,
}

/// Why one attempt was thrown away.
pub type Flaw = std::borrow::Cow<'static, str>;

/// The level that a run with this seed finds there, by whatever route it comes.
pub fn generate(content: &Content, seed: &Seed, level: &LevelDef) -> Result<Plan, Unbuildable> {
    build(content, seed, level.into()).map(|built| built.plan)
}

pub fn build<'a>(
    content: &'a Content,
    seed: &'a Seed,
    request: Request<'a>,
) -> Result<Built<'a>, Unbuildable> {
    let level = request.level;
    let chain = request.chain.unwrap_or_else(|| {
        let choices = level.chains.iter().map(|c| (&c.chain, c.weight.get().unsigned_abs()));
        let chosen = seed.stream(("chain", &level.id)).pick_weighted(choices);
        &content.chains[chosen.expect("a level has a chain with weight")]
    });
    let size = request.size.unwrap_or_else(|| builders::size_for(content, chain, &request));
    let mut retries: Vec<Flaw> = Vec::new();
    let attempts = if size.holds(SMALLEST) {
        (MOST_CELLS_TRIED / size.area()).clamp(2, MOST_ATTEMPTS)
    } else {
        0
    };
    for attempt in 0..attempts {
        let mut draft = Draft::new(content, seed, request, chain, size, attempt);
        match run_chain(&mut draft, chain) {
            Ok(steps) => {
                return Ok(Built {
                    rooms: draft.rooms.len(),
                    plan: draft.plan,
                    chain,
                    retries,
                    steps,
                });
            }
            Err(flaw) => retries.push(flaw),
        }
    }
    let cause = retries
        .pop()
        .unwrap_or_else(|| format!("the map is too small; the least is {SMALLEST}").into());
    let cause = format!(
        "the chain `{}` cannot build the level `{}` at {size}: {cause}",
        chain.id, level.id
    );
    Err(Unbuildable {
        file: content.chain_files.get(&chain.id).map_or("raws", String::as_str).into(),
        cause,
    })
}

fn run_chain<'a>(draft: &mut Draft<'a>, chain: &'a ChainDef) -> Result<Vec<(String, Plan)>, Flaw> {
    let mut kept = Vec::new();
    let mut keep = |draft: &Draft, part: &dyn std::fmt::Debug| {
        if draft.request.keeps_steps {
            kept.push((raws_name(part), draft.plan.clone()));
        }
    };
    builders::run(draft, &chain.builder)?;
    keep(draft, &chain.builder);
    for step in &chain.steps {
        steps::run(draft, step)?;
        keep(draft, step);
    }
    finish::finish(draft)?;
    Ok(kept)
}

/// `DrawRooms(Box)` gives `draw_rooms`.
fn raws_name(part: &dyn std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{part:?}").chars().take_while(char::is_ascii_alphabetic) {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// The shallowest level that uses a chain, or else the shallowest underground.
pub fn home_of<'a>(content: &'a Content, chain: &ChainDef) -> &'a LevelDef {
    let levels = content.levels_in_order();
    let user = levels.iter().copied().chain(content.levels.iter()).find(|level| level.uses(chain));
    user.or(levels.iter().copied().find(|level| level.depth.get() > 0)).unwrap_or(levels[0])
}
