//! `check`: loads and lints the content.

use serde::Serialize;

use super::{Failure, Shared, output};
use crate::base::text;
use crate::content::{Content, Fault, Faults, TemplateDef, TemplateKind};
use crate::mapgen;
use crate::platform::disk::Disk;

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    faults: &'a Faults,
    counts: Counts,
}

/// All zero if the content did not load.
#[derive(Default, Serialize)]
struct Counts {
    creatures: usize,
    items: usize,
    affixes: usize,
    artifacts: usize,
    spells: usize,
    templates: usize,
    roomspecs: usize,
    encounters: usize,
    talents: usize,
    wrecks: usize,
    quarrels: usize,
    endings: usize,
}

pub fn run(shared: &Shared) -> Result<(), Failure> {
    let sources = shared.sources()?;
    let (content, mut faults) = Content::lint(&sources, mapgen::trial);
    if !shared.no_installed_mods
        && let Ok(disk) = Disk::find()
    {
        faults.warnings.extend(disk.strays_among_mods(&sources));
    }
    let mut counts = Counts::default();
    if let Some(content) = &content {
        counts.creatures = content.creatures.iter().len();
        counts.artifacts = content.items.iter().filter(|item| item.artifact).count();
        counts.items = content.items.iter().len() - counts.artifacts;
        counts.affixes = content.affixes.iter().len();
        counts.talents = content.talents.iter().len();
        counts.wrecks = content.wrecks.iter().len();
        counts.quarrels = content.quarrels.iter().len();
        counts.endings = content.endings.iter().len();
        counts.spells = content.spells.iter().len();
        counts.templates = content.templates.iter().len();
        counts.roomspecs = content.roomspecs.iter().len();
        let kinds = content.templates.iter().map(TemplateDef::kind);
        counts.encounters = kinds.filter(|&kind| kind == Some(TemplateKind::Encounter)).count();
    }
    let tally = |list: &[Fault], noun| text::counted(list.len() as u32, noun);
    let verdict =
        format!("{}, {}", tally(&faults.errors, "error"), tally(&faults.warnings, "warning"));
    if shared.json {
        output::json(&Report { faults: &faults, counts })?;
    } else {
        for fault in &faults.errors {
            output::complain(&format!("error: {fault}"));
        }
        for fault in &faults.warnings {
            output::complain(&format!("warning: {fault}"));
        }
        if faults.errors.is_empty() {
            let Counts {
                creatures,
                items,
                affixes,
                artifacts,
                spells,
                templates,
                roomspecs,
                encounters,
                talents,
                wrecks,
                quarrels,
                endings,
            } = counts;
            output::say(&format!(
                "{creatures} creatures, {items} items, {affixes} affixes, {artifacts} artifacts, \
                 {spells} spells, {talents} talents, {templates} templates, {encounters} encounters, {roomspecs} roomspecs, \
                 {wrecks} wrecks, {quarrels} quarrels, {endings} endings: {verdict}"
            ))?;
        }
    }
    if faults.errors.is_empty() {
        Ok(())
    } else {
        Err(Failure::Input(format!("the check found {verdict}")))
    }
}
