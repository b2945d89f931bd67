//! Which talents go with winning.

use crate::content::TalentId;

/// With fewer takers than this, a talent's figure is only noise.
const LEAST_TAKERS: u32 = 10;

/// Each run's talents in the order taken, and whether it was won.
#[derive(Default)]
pub struct TalentRecord(Vec<(Vec<TalentId>, bool)>);

impl TalentRecord {
    pub fn add(&mut self, talents: Vec<TalentId>, is_won: bool) {
        self.0.push((talents, is_won));
    }

    /// Whether its takers won twice as often as the runs that got as far as they had, and never took it.
    pub fn is_outlier(&self, talent: &TalentId) -> bool {
        let (mut takers, mut wins, mut expected) = (0, 0, 0.0);
        for (talents, is_won) in &self.0 {
            let Some(place) = talents.iter().position(|taken| taken == talent) else { continue };
            let peers = self.0.iter().filter(|(own, _)| own.len() > place && !own.contains(talent));
            let count = peers.clone().count();
            if count > 0 {
                takers += 1;
                wins += u32::from(*is_won);
                expected += peers.filter(|(_, is_won)| *is_won).count() as f64 / count as f64;
            }
        }
        takers >= LEAST_TAKERS && wins > 0 && f64::from(wins) >= 2.0 * expected
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_talent_is_not_credited_with_the_wins_of_having_got_that_far() {
        let id = |name: &str| name.parse::<TalentId>().unwrap();
        let mut record = TalentRecord::default();
        for run in 0..20 {
            record.add(vec![id("first")], false);
            record.add(vec![id("first"), id("late")], run % 4 == 0);
            record.add(vec![id("first"), id("other")], run % 4 == 0);
            record.add(vec![id("first"), id("strong")], run % 4 != 0);
        }
        assert_eq!(
            ["first", "late", "strong"].map(|name| record.is_outlier(&id(name))),
            [false, false, true]
        );
    }
}
