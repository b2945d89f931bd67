//! Which doors are joined.
//!
//! A candidate joins an exit to an entrance of another room. The rule is reverse delete: longest
//! first, a link goes unless the rooms would fall apart without it, or one of its doors would be
//! left bare. Only two kinds of link can survive that: those of the minimum spanning tree over the
//! rooms, and each door's cheapest. So only those are pruned, and only short candidates are listed.

use std::collections::BTreeMap;

use crate::base::{Groups, Pos, Rect};

#[derive(Clone, Copy, Debug)]
pub struct Door {
    pub room: usize,
    pub at: Pos,
    pub is_exit: bool,
}

/// Ordered by length and then by doors, so that there are no ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    squared_length: i32,
    exit: usize,
    entrance: usize,
}

impl Link {
    pub fn doors(self) -> [usize; 2] {
        [self.exit, self.entrance]
    }

    fn rooms(self, doors: &[Door]) -> [usize; 2] {
        self.doors().map(|door| doors[door].room)
    }
}

/// The links that survive, shortest first.
pub fn select(doors: &[Door], rooms: usize) -> Vec<Link> {
    let extent = doors.iter().map(|door| door.at.x.abs() + door.at.y.abs()).max().unwrap_or(0);
    let mut reach = 16;
    loop {
        let (links, is_complete) = shortlist(doors, rooms, &candidates(doors, reach));
        if is_complete || reach > 2 * extent {
            return prune(doors, rooms, links);
        }
        reach *= 2;
    }
}

pub fn joins_all(doors: &[Door], links: &[Link], rooms: usize) -> bool {
    let mut groups = Groups::new(rooms);
    for link in links {
        let [a, b] = link.rooms(doors);
        groups.join(a, b);
    }
    groups.count() == 1
}

/// Every candidate no longer than `reach`, shortest first.
fn candidates(doors: &[Door], reach: i32) -> Vec<Link> {
    let bucket = |door: &Door| Pos::new(door.at.x / reach, door.at.y / reach);
    let mut entrances: BTreeMap<Pos, Vec<usize>> = BTreeMap::new();
    for (index, door) in doors.iter().enumerate().filter(|(_, door)| !door.is_exit) {
        entrances.entry(bucket(door)).or_default().push(index);
    }
    let mut links = Vec::new();
    for (exit, from) in doors.iter().enumerate().filter(|(_, door)| door.is_exit) {
        for &entrance in
            Rect::around(bucket(from), 1).cells().filter_map(|near| entrances.get(&near)).flatten()
        {
            let squared_length = from.at.squared_distance(doors[entrance].at);
            if doors[entrance].room != from.room && squared_length <= reach * reach {
                links.push(Link { squared_length, exit, entrance });
            }
        }
    }
    links.sort();
    links
}

/// The spanning tree and each door's cheapest link, and whether longer candidates could add none.
fn shortlist(doors: &[Door], rooms: usize, candidates: &[Link]) -> (Vec<Link>, bool) {
    let mut groups = Groups::new(rooms);
    let mut is_served = vec![false; doors.len()];
    let mut links = Vec::new();
    for &link in candidates {
        let [a, b] = link.rooms(doors);
        let joins_groups = groups.join(a, b);
        if joins_groups || !is_served[link.exit] || !is_served[link.entrance] {
            links.push(link);
        }
        is_served[link.exit] = true;
        is_served[link.entrance] = true;
    }
    (links, groups.count() == 1 && !is_served.contains(&false))
}

fn prune(doors: &[Door], rooms: usize, links: Vec<Link>) -> Vec<Link> {
    let mut uses = vec![0; doors.len()];
    let mut neighbours = vec![Vec::new(); rooms];
    for link in &links {
        let [a, b] = link.rooms(doors);
        for door in link.doors() {
            uses[door] += 1;
        }
        neighbours[a].push((b, *link));
        neighbours[b].push((a, *link));
    }
    let mut search = Search { marks: vec![(0, 0); rooms], round: 0 };
    let mut kept = Vec::new();
    for link in links.into_iter().rev() {
        let ends = link.rooms(doors);
        let is_spare = link.doors().iter().all(|&door| uses[door] > 1)
            && search.has_way_round(&neighbours, ends, link);
        if !is_spare {
            kept.push(link);
            continue;
        }
        for door in link.doors() {
            uses[door] -= 1;
        }
        for room in ends {
            neighbours[room].retain(|&(_, other)| other != link);
        }
    }
    kept.reverse();
    kept
}

struct Search {
    /// The round in which each room was last reached, and from which end.
    marks: Vec<(u32, usize)>,
    round: u32,
}

impl Search {
    /// Searches from both ends in turn, so that a bridge costs only as much as its smaller side.
    fn has_way_round(
        &mut self,
        neighbours: &[Vec<(usize, Link)>],
        ends: [usize; 2],
        without: Link,
    ) -> bool {
        self.round += 1;
        let mut reached = ends.map(|room| vec![room]);
        for (end, room) in ends.into_iter().enumerate() {
            self.marks[room] = (self.round, end);
        }
        for (next, end) in (0..).flat_map(|next| [(next, 0), (next, 1)]) {
            let Some(&room) = reached[end].get(next) else { break };
            for &(other, _) in neighbours[room].iter().filter(|&&(_, link)| link != without) {
                let (round, from) = self.marks[other];
                if round != self.round {
                    self.marks[other] = (self.round, end);
                    reached[end].push(other);
                } else if from != end {
                    return true;
                }
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The rule, word for word, over every candidate.
    fn literal_reverse_delete(doors: &[Door], rooms: usize) -> Vec<Link> {
        let pairs = (0..doors.len())
            .flat_map(|exit| (0..doors.len()).map(move |entrance| (exit, entrance)));
        let mut links: Vec<Link> = pairs
            .filter(|&(a, b)| {
                doors[a].is_exit && !doors[b].is_exit && doors[a].room != doors[b].room
            })
            .map(|(exit, entrance)| Link {
                squared_length: doors[exit].at.squared_distance(doors[entrance].at),
                exit,
                entrance,
            })
            .collect();
        links.sort();
        let pieces = |links: &[Link]| {
            let mut label: Vec<usize> = (0..rooms).collect();
            for [a, b] in links.iter().map(|link| link.rooms(doors)) {
                let (from, to) = (label[a], label[b]);
                for label in &mut label {
                    if *label == from {
                        *label = to;
                    }
                }
            }
            label.iter().collect::<std::collections::BTreeSet<_>>().len()
        };
        let whole = pieces(&links);
        for index in (0..links.len()).rev() {
            let link = links.remove(index);
            let is_bare = |door| !links.iter().any(|other| other.doors().contains(&door));
            if pieces(&links) > whole || link.doors().into_iter().any(is_bare) {
                links.insert(index, link);
            }
        }
        links
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1_000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        /// A small `scale` makes many ties, and a large one makes the search widen.
        #[test]
        fn the_fast_selection_equals_literal_reverse_delete(
            layout in prop::collection::vec((0..20, 0..20, prop::collection::vec((0..6, 0..6, any::<bool>()), 1..5)), 2..14),
            scale in 1..12,
        ) {
            let doors: Vec<Door> = (layout.iter().enumerate())
                .flat_map(|(room, (x, y, doors))| {
                    doors.iter().map(move |&(dx, dy, is_exit)| Door { room, at: Pos::new(x * scale + dx, y * scale + dy), is_exit })
                })
                .collect();
            prop_assert_eq!(select(&doors, layout.len()), literal_reverse_delete(&doors, layout.len()));
        }
    }
}
