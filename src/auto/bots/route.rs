//! A search outward from the player, which stops at the nearest goal and so seldom covers a level.

use crate::base::{Direction, Grid, Pos};
use crate::game::{Command, View};

/// The cells still to be stepped on, the goal first.
#[derive(Default)]
pub struct Route(Vec<Pos>);

impl Route {
    pub const ANY_LENGTH: i32 = i32::MAX;

    /// The goal itself need not be clear, and is never the player's own cell.
    pub fn find(
        view: &View,
        longest: i32,
        is_clear: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Self> {
        let here = view.position();
        let mut entered_by = Grid::filled(view.size(), None);
        entered_by[here] = Some(Direction::North);
        let mut reached = vec![(here, 0)];
        let mut next = 0;
        while let Some(&(from, steps)) = reached.get(next)
            && steps < longest
        {
            next += 1;
            for way in Direction::ALL {
                let pos = from + way;
                let Some(entry @ None) = entered_by.get_mut(pos) else { continue };
                *entry = Some(way);
                if is_goal(pos) {
                    let back = |&pos: &Pos| {
                        let (dx, dy) = entered_by[pos]?.delta();
                        Some(pos.offset(-dx, -dy)).filter(|&before| before != here)
                    };
                    return Some(Self(std::iter::successors(Some(pos), back).collect()));
                } else if is_clear(pos) {
                    reached.push((pos, steps + 1));
                }
            }
        }
        None
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().copied()
    }

    pub fn goal(&self) -> Option<Pos> {
        self.0.first().copied()
    }

    /// `None` at the goal, and for a player who has left the route.
    pub fn next_cell(&mut self, here: Pos) -> Option<Pos> {
        self.0.pop_if(|cell| *cell == here);
        self.0.last().copied().filter(|cell| cell.steps_to(here) == 1)
    }

    /// `None` if that step is onto ground that cannot be crossed.
    pub fn first_step(mut self, view: &View) -> Option<Command> {
        step_onto(view, self.next_cell(view.position()).filter(|&cell| view.can_cross(cell))?)
    }
}

pub fn step_onto(view: &View, cell: Pos) -> Option<Command> {
    view.position().direction_to(cell).map(Command::Move)
}
