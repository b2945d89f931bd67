//! Initial builders: each makes the first shape out of solid rock.

mod bsp;
mod cellular;
pub mod dla;
pub mod drunkard;
mod graph;
mod island;
pub mod maze;
mod prefab;
mod rooms;
pub mod town;
mod voronoi;

use super::{Draft, Flaw, Request};
use crate::base::Size;
use crate::content::{Builder, ChainDef, Content};

pub fn run<'a>(draft: &mut Draft<'a>, builder: &'a Builder) -> Result<(), Flaw> {
    match builder {
        Builder::Rooms { attempts, width, height } => {
            rooms::scatter(draft, attempts.get(), *width, *height)
        }
        Builder::Bsp { smallest } => bsp::dungeon(draft, *smallest),
        Builder::BspInterior { smallest } => bsp::interior(draft, *smallest),
        Builder::Cellular { open, rounds } => cellular::grow(draft, open.get(), rounds.get()),
        Builder::Drunkard { style, open } => drunkard::wander(draft, *style, open.get()),
        Builder::Maze { width } => maze::fill(draft, width.get()),
        Builder::Dla { style, open } => dla::aggregate(draft, *style, open.get()),
        Builder::Voronoi { cell } => voronoi::hive(draft, *cell),
        Builder::Island(island) => return island::raise(draft, island),
        Builder::Prefab(selector) => return prefab::level(draft, selector),
        Builder::Town(def) => return town::in_cavern(draft, def),
        Builder::RoomGraph(id) => return graph::build(draft, &draft.content.labyrinths[id]),
    }
    Ok(())
}

/// The chain's own size, unless that must grow to hold the rooms that were asked for.
pub fn size_for(content: &Content, chain: &ChainDef, request: &Request) -> Size {
    match (&chain.builder, request.rooms) {
        (Builder::RoomGraph(id), Some(rooms)) => {
            graph::size_for(content, &content.labyrinths[id], request.level, rooms, chain.size)
        }
        _ => chain.size,
    }
}
