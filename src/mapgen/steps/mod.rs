//! Further steps: each reworks the draft that the ones before it left.

mod connect;
mod doors;
mod dress;
mod exits;
mod populate;

use super::{Draft, Flaw};
use crate::content::Step;

pub fn run(draft: &mut Draft, step: &Step) -> Result<(), Flaw> {
    match step {
        Step::Corridors => connect::corridors(draft),
        Step::Loops { count } => connect::loops(draft, *count),
        Step::Cull => connect::cull(draft),
        Step::Doors { chance } => doors::hang(draft, chance.get()),
        Step::Dress => return draft.region.dressing.iter().try_for_each(|step| run(draft, step)),
        Step::Patches { terrain, count, size } => dress::patches(draft, terrain, *count, *size),
        Step::Scatter { terrain, count, on } => dress::scatter(draft, terrain, *count, *on),
        Step::Exits => return exits::place(draft),
        Step::Populate => return populate::level(draft),
    }
    Ok(())
}
