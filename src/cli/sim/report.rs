//! The plain report on a batch of runs.

use std::collections::BTreeMap;
use std::io;

use super::census::Census;
use super::play::{Ending, Run};
use super::talents::TalentRecord;
use crate::cli::output;
use crate::content::Content;

const WIDTH: usize = 100;

#[derive(Default)]
pub struct Report {
    turns: u64,
    won: u64,
    died: u64,
    stuck: u64,
    depths: BTreeMap<i32, u64>,
    regions: BTreeMap<String, u64>,
    killers: BTreeMap<String, u64>,
    census: Census,
    talents: TalentRecord,
}

impl Report {
    pub fn add(&mut self, Run { summary, region, census, .. }: Run) {
        self.turns += u64::from(summary.turns);
        self.census.merge(census);
        self.talents.add(summary.talents, summary.outcome == Ending::Won);
        match summary.outcome {
            Ending::Won => self.won += 1,
            Ending::Died => self.died += 1,
            Ending::Stuck => self.stuck += 1,
        }
        if let Some(killer) = summary.killer {
            *self.depths.entry(summary.depth).or_default() += 1;
            *self.regions.entry(region).or_default() += 1;
            *self.killers.entry(killer).or_default() += 1;
        }
    }

    pub fn print(&self, content: &Content) -> io::Result<()> {
        let runs = self.won + self.died + self.stuck;
        output::say(&format!("Runs: {runs}. Turns: {}.", self.turns))?;
        shares(
            ["Outcome", "Runs"],
            runs,
            [("won", self.won), ("died", self.died), ("stuck", self.stuck)],
        )?;
        if self.died > 0 {
            shares(["Deepest", "Deaths"], self.died, self.depths.clone())?;
            shares(["Region", "Deaths"], self.died, commonest_first(&self.regions))?;
            shares(["Killer", "Deaths"], self.died, commonest_first(&self.killers))?;
        }
        let outliers = content.talents.iter().filter(|talent| self.talents.is_outlier(&talent.id));
        let outliers = (
            "Talents whose takers win twice as often",
            outliers.map(|it| it.name.as_str()).collect(),
        );
        for (heading, names) in self.census.never_used(content).into_iter().chain([outliers]) {
            let list = if names.is_empty() { "none".into() } else { names.join(", ") };
            output::say("")?;
            for line in textwrap::wrap(&format!("{heading}: {list}."), WIDTH) {
                output::say(&line)?;
            }
        }
        Ok(())
    }
}

fn commonest_first(counts: &BTreeMap<String, u64>) -> Vec<(&String, u64)> {
    let mut rows: Vec<_> = counts.iter().map(|(name, &count)| (name, count)).collect();
    rows.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    rows
}

fn shares(
    [what, unit]: [&str; 2],
    total: u64,
    rows: impl IntoIterator<Item = (impl ToString, u64)>,
) -> io::Result<()> {
    let percent = |count: u64| format!("{:.1}%", 100.0 * count as f64 / total as f64);
    output::say("")?;
    output::table(
        [what, unit, "Share"],
        rows.into_iter().map(|(name, count)| [name.to_string(), count.to_string(), percent(count)]),
    )
}
