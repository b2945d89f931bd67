//! Work over many seeds: on every core, in order, with progress on a terminal.

use std::ops::RangeInclusive;
use std::str::FromStr;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::Failure;
use crate::base::{Seed, SeedError};

/// `A..B`, with both ends included, or one seed alone.
#[derive(Clone)]
pub enum Seeds {
    Range(RangeInclusive<u64>),
    One(Seed),
}

impl FromStr for Seeds {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        const HOW: &str = "seeds are written A..B: two whole numbers, the smaller first";
        let Some((first, last)) = written.split_once("..") else {
            let is_mistyped = written
                .split(['-', ',', ':'])
                .filter(|part| part.trim().parse::<u64>().is_ok())
                .count()
                > 1;
            return if is_mistyped {
                Err(HOW.into())
            } else {
                written.parse().map(Self::One).map_err(|error: SeedError| error.to_string())
            };
        };
        match (first.trim().parse(), last.trim_start_matches('=').trim().parse()) {
            (Ok(first), Ok(last)) if first <= last => Ok(Self::Range(first..=last)),
            _ => Err(HOW.into()),
        }
    }
}

impl Seeds {
    /// Results are handed over a few at a time, so any range runs in the same memory.
    pub fn run<T: Send>(
        &self,
        work: impl Fn(&Seed) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut numbers = match self {
            Self::One(seed) => return take(work(seed)?),
            Self::Range(range) => range.clone(),
        };
        let progress = ProgressBar::new((numbers.end() - numbers.start()).saturating_add(1));
        let chunk_size = 8 * rayon::current_num_threads();
        while !numbers.is_empty() {
            let chunk: Vec<Seed> = numbers.by_ref().take(chunk_size).map(Seed::from).collect();
            let results: Vec<_> =
                chunk.par_iter().map(&work).inspect(|_| progress.inc(1)).collect();
            progress.suspend(|| -> Result<(), Failure> {
                for result in results {
                    take(result?)?;
                }
                Ok(())
            })?;
        }
        progress.finish_and_clear();
        Ok(())
    }
}
