//! Whether the levels' exits make a game that can be won, from wherever a player can get to.
//!
//! This is a search over *stages*: a level, with those items that exits ask for which the player
//! could have gathered on the way there. A level that is entered too early, or that has no exit,
//! is a stage from which no win can be reached. Only `check` runs this, so what it finds stops no
//! mod from playing.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::{Path, Step};
use super::{AddedExit, Content, ExitDef, ItemId, LevelDef, LevelId, Reach};
use crate::base::Id;

/// Stages multiply with the items that exits need. Content with more is not judged.
const MOST_STAGES: usize = 10_000;

pub struct Finding<'a> {
    pub entry: Blamed<'a>,
    pub path: Path,
    pub message: String,
}

pub enum Blamed<'a> {
    Level(&'a LevelId),
    Exit(&'a Id<AddedExit>),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Stage<'a> {
    level: &'a LevelId,
    held: BTreeSet<&'a ItemId>,
}

/// Each stage that can be come to, and where its usable exits lead. `None` is a win.
type Stages<'a> = BTreeMap<Stage<'a>, Vec<Option<Stage<'a>>>>;

/// The content must have no errors.
pub fn findings(content: &Content) -> Vec<Finding<'_>> {
    let mut findings: Vec<Finding> = content.levels.iter().filter_map(winning_entrance).collect();
    let rules = content.rules();
    // The short run is judged only if the full one is sound, since one fault often spoils both.
    let mut runs =
        [&rules.first_level, rules.short_level()].into_iter().map(|first| of_run(content, first));
    findings.extend(runs.find(|found| !found.is_empty()).unwrap_or_default());
    findings
}

fn of_run<'a>(content: &'a Content, first: &'a LevelId) -> Vec<Finding<'a>> {
    let Some(stages) = explore(content, first) else { return Vec::new() };
    let unmet = unmet_needs(content, &stages);
    // An item that nothing gives usually makes every level a dead end, and saying so would bury the cause.
    if unmet.is_empty() { dead_ends(content, &stages) } else { unmet }
}

fn winning_entrance(level: &LevelDef) -> Option<Finding<'_>> {
    let entrance = level.entrance.as_ref()?;
    if entrance.to.is_some() || entrance.needs.is_some() {
        return None;
    }
    Some(Finding {
        entry: Blamed::Level(&level.id),
        path: Path(vec!["entrance".into()]),
        message: "this entrance has no `to`, so taking it wins the game; name the level before"
            .into(),
    })
}

fn ways_out(level: &LevelDef) -> impl Iterator<Item = &ExitDef> {
    level.entrance.iter().chain(&level.exits)
}

/// Returns those of the `wanted` items that a level holds, whichever of its chains builds it.
fn items_on<'a>(content: &Content, level: &LevelDef, wanted: &[&'a ItemId]) -> Vec<&'a ItemId> {
    let mut found = wanted.to_vec();
    for choice in level.chains.iter().filter(|choice| choice.weight.get() > 0) {
        if !found.is_empty() {
            let reach = Reach::by_chain(content, level, Some(&choice.chain));
            found.retain(|item| !reach.misses(&content.items[*item]));
        }
    }
    found
}

fn explore<'a>(content: &'a Content, first: &'a LevelId) -> Option<Stages<'a>> {
    let exits = content.levels.iter().flat_map(ways_out);
    let wanted: Vec<&ItemId> = exits.filter_map(|exit| exit.needs.as_ref()).collect();
    let mut finds = BTreeMap::new();
    let mut arrive = |level, mut held: BTreeSet<_>| {
        let here = finds
            .entry(level)
            .or_insert_with(|| items_on(content, &content.levels[level], &wanted));
        held.extend(here.iter().copied());
        Stage { level, held }
    };
    let mut waiting = vec![arrive(first, BTreeSet::new())];
    let mut stages = Stages::new();
    while let Some(stage) = waiting.pop() {
        if stages.len() > MOST_STAGES {
            return None;
        } else if stages.contains_key(&stage) {
            continue;
        }
        let next: Vec<Option<Stage>> = ways_out(&content.levels[stage.level])
            .filter(|exit| exit.needs.as_ref().is_none_or(|item| stage.held.contains(item)))
            .map(|exit| Some(arrive(exit.to.as_ref()?, stage.held.clone())))
            .collect();
        waiting.extend(next.iter().flatten().cloned());
        stages.insert(stage, next);
    }
    Some(stages)
}

/// One finding for each item that an exit asks for and no run is sure to be offered.
fn unmet_needs<'a>(content: &'a Content, stages: &Stages<'a>) -> Vec<Finding<'a>> {
    let offered: BTreeSet<&ItemId> = stages.keys().flat_map(|stage| stage.held.clone()).collect();
    let entered: BTreeSet<&LevelId> = stages.keys().map(|stage| stage.level).collect();
    let mut levels: Vec<&LevelDef> = entered.into_iter().map(|id| &content.levels[id]).collect();
    // Of the exits that ask for one item, the last in this order is the likeliest to be at fault.
    levels.sort_by_key(|level| (content.is_modded(&level.id), level.depth));
    let mut findings = BTreeMap::new();
    for level in levels {
        for (index, exit) in ways_out(level).enumerate() {
            if let Some(item) = &exit.needs
                && !offered.contains(item)
            {
                let (entry, mut path) = place_of(content, level, index);
                path.0.push("needs".into());
                let message = format!(
                    "this exit needs `{item}`, which no level that can be reached holds with every \
                     one of its chains; put it in a template, or in a level's `guaranteed`"
                );
                findings.insert(item, Finding { entry, path, message });
            }
        }
    }
    findings.into_values().collect()
}

/// Where one of a level's `ways_out` was written.
fn place_of<'a>(content: &'a Content, level: &'a LevelDef, index: usize) -> (Blamed<'a>, Path) {
    let Some(index) = index.checked_sub(level.entrance.iter().len()) else {
        return (Blamed::Level(&level.id), Path(vec!["entrance".into()]));
    };
    let added: Vec<&AddedExit> =
        content.exits.iter().filter(|exit| exit.from == level.id).collect();
    match index.checked_sub(level.exits.len() - added.len()) {
        Some(index) => (Blamed::Exit(&added[index].id), Path::default()),
        None => (Blamed::Level(&level.id), Path(vec!["exits".into(), Step::Index(index)])),
    }
}

/// The levels that take a run from winnable to unwinnable.
fn dead_ends<'a>(content: &'a Content, stages: &Stages<'a>) -> Vec<Finding<'a>> {
    let winnable = winnable(stages);
    let finding = |level, message: &str| Finding {
        entry: Blamed::Level(level),
        path: Path::default(),
        message: message.into(),
    };
    if winnable.is_empty() {
        let levels = stages.keys().map(|stage| &content.levels[stage.level]);
        let last = levels.max_by_key(|level| (content.is_modded(&level.id), level.depth));
        let message =
            "no run can be won, since no exit that wins can be reached from the first level";
        return last.map(|level| finding(&level.id, message)).into_iter().collect();
    }
    let next = winnable.iter().flat_map(|stage| stages[*stage].iter().flatten());
    let traps: BTreeSet<&LevelId> =
        next.filter(|stage| !winnable.contains(stage)).map(|stage| stage.level).collect();
    let message =
        "a run that enters this level may have no way out; give it an `entrance` with a `to`";
    traps.into_iter().map(|level| finding(level, message)).collect()
}

fn winnable<'s, 'a>(stages: &'s Stages<'a>) -> BTreeSet<&'s Stage<'a>> {
    let mut leading_to: BTreeMap<Option<&Stage>, Vec<&Stage>> = BTreeMap::new();
    for (stage, exits) in stages {
        for next in exits {
            leading_to.entry(next.as_ref()).or_default().push(stage);
        }
    }
    let mut waiting = leading_to.remove(&None).unwrap_or_default();
    let mut winnable = BTreeSet::new();
    while let Some(stage) = waiting.pop() {
        winnable.insert(stage);
        waiting.extend(leading_to.remove(&Some(stage)).unwrap_or_default());
    }
    winnable
}
