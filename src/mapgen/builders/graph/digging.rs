//! Each link becomes a shortest 4-way corridor around the rooms.

use crate::base::{Direction, Grid, Pos};
use crate::mapgen::{Draft, Flaw};

/// What the searches share, so that each costs only as much as the ground that it covers.
#[derive(Clone, Copy)]
struct Mark {
    /// The number of the last search to reach the cell. One that no corridor may use has the highest.
    search: u32,
    came_by: Direction,
}

pub fn dig_all(draft: &mut Draft, links: &[[Pos; 2]]) -> Result<(), Flaw> {
    let mark = |pos| Mark {
        search: if draft.is_editable(pos) { 0 } else { u32::MAX },
        came_by: Direction::North,
    };
    let mut marks = Grid::from_fn(draft.size(), mark);
    let mut reached = Vec::new();
    for (search, &[from, to]) in (1..).zip(links) {
        reached.clear();
        reached.push(from);
        let mut next = 0;
        let mut pos = loop {
            let &pos = reached.get(next).ok_or("a door is walled in")?;
            if pos.sides().contains(&to) {
                break pos;
            }
            next += 1;
            for came_by in Direction::CARDINAL {
                if let Some(mark) = marks.get_mut(pos + came_by).filter(|mark| mark.search < search)
                {
                    *mark = Mark { search, came_by };
                    reached.push(pos + came_by);
                }
            }
        };
        while pos != from {
            draft.dig(pos);
            let (dx, dy) = marks[pos].came_by.delta();
            pos = pos.offset(-dx, -dy);
        }
    }
    Ok(())
}
