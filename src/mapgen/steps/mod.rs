//! Further steps: each reworks the draft that the ones before it left.

mod connect;
mod corridors;
mod doors;
mod dress;
mod encounters;
mod exits;
mod hide;
mod lakes;
mod rooms;
mod roomspecs;
mod spawn;
mod tunnels;
mod vaults;
mod wfc;

pub use hide::hiding_places;

use super::builders::{dla, town};
use super::{Draft, Flaw};
use crate::content::Step;

pub fn run<'a>(draft: &mut Draft<'a>, step: &'a Step) -> Result<(), Flaw> {
    match step {
        Step::SortRooms(order) => rooms::sort(draft, *order),
        Step::DrawRooms(shape) => rooms::draw(draft, *shape),
        Step::ExplodeRooms => rooms::explode(draft),
        Step::RoundRooms => rooms::round(draft),
        Step::Chambers { count } => rooms::find_chambers(draft, *count),
        Step::Corridors(style) => corridors::join_rooms(draft, *style)?,
        Step::Loops { count } => corridors::loops(draft, *count),
        Step::Roads { terrain } => corridors::roads(draft, terrain),
        Step::Connect { extra } => connect::connect(draft, extra.get()),
        Step::Cull => connect::cull(draft),
        Step::Seal => connect::seal(draft),
        Step::Erode { open } => dla::erode(draft, open.get()),
        Step::Wfc { sample } => wfc::collapse(draft, sample.as_ref())?,
        Step::Tunnels { terrain, chambers } => tunnels::bore(draft, terrain, *chambers),
        Step::Town(def) => town::on_open_ground(draft, def)?,
        Step::Vaults { from, count, required } => vaults::place(draft, from, *count, *required)?,
        Step::Encounters => encounters::place(draft)?,
        Step::Lakes { terrain, shore, count, size } => {
            lakes::pour(draft, terrain, shore.as_ref(), *count, *size)
        }
        Step::Doors { chance } => doors::hang(draft, chance.get()),
        Step::SecretDoors { count } => doors::conceal(draft, *count),
        Step::Locks { count } => doors::lock(draft, *count),
        Step::Dress => {
            let usual = draft.level.dressing(draft.content);
            for step in draft.company.aboard().map_or(usual, |wreck| &wreck.dressing) {
                run(draft, step)?;
            }
        }
        Step::Patches { terrain, count, size } => dress::patches(draft, terrain, *count, *size),
        Step::Scatter { terrain, count, on } => dress::scatter(draft, terrain, *count, *on),
        Step::Sow { terrain, on, chance } => dress::sow(draft, terrain, on, chance.get()),
        Step::Start(side) => exits::start(draft, *side)?,
        Step::Exits => exits::place(draft)?,
        Step::Roomspecs { count } => roomspecs::assign(draft, *count),
        Step::Spawn { by, share } => spawn::spread(draft, *by, share.get()),
        Step::Hide { table, count } => hide::valuables(draft, table, *count),
    }
    Ok(())
}
