//! The promises that levels make, checked by a flood of this file's own.

use std::collections::BTreeSet;

use super::generate;
use crate::base::{Pos, Seed};
use crate::content::Content;

#[test]
fn every_level_can_be_finished_and_holds_food() {
    let content = Content::embedded();
    for (seed, level) in
        (0..25).flat_map(|seed| content.levels.iter().map(move |level| (seed, level)))
    {
        let plan = generate(&content, &Seed::from(seed), level).unwrap();
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![plan.start]);
        while let Some(pos) = waiting.pop() {
            if content.terrains[plan.terrain[pos]].is_passable() && reached.insert(pos) {
                waiting.extend(
                    [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| Pos::new(pos.x + x, pos.y + y)),
                );
            }
        }
        let place = format!("seed {seed}, {}", level.id);
        assert_eq!(plan.exits.len(), level.exits.len() + level.entrance.iter().len(), "{place}");
        assert!(plan.exits.iter().all(|exit| reached.contains(&exit.at)), "{place}");
        assert!(plan.items.iter().all(|(at, _)| reached.contains(at)), "{place}");
        assert!(
            plan.creatures.iter().all(|c| reached.contains(&c.at) && c.at.steps_to(plan.start) > 2),
            "{place}"
        );
        assert!(
            level.branch || plan.items.iter().any(|(_, item)| item.id.as_str() == "ration"),
            "{place}"
        );
    }
}
