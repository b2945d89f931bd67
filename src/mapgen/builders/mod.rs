//! Initial builders: each carves the first shape out of solid rock.

mod bsp;
mod cellular;
mod rooms;

use super::Draft;
use crate::content::Builder;

pub fn run(draft: &mut Draft, builder: &Builder) {
    match *builder {
        Builder::Rooms { attempts, width, height } => {
            rooms::scatter(draft, attempts.get(), width, height);
        }
        Builder::Bsp { smallest } => bsp::dungeon(draft, smallest),
        Builder::Cellular { open, rounds } => cellular::grow(draft, open.get(), rounds.get()),
    }
}
