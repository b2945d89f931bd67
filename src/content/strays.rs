//! Files that lie in a mod, or in the mods folder, and are not read. Only `check` looks for them.

use std::path::{Path, PathBuf};

use super::source::{is_raws, is_shown, listing};
use super::{Fault, Source};
use crate::base::text;

/// A mod may be a checkout of any size, and a link may lead in a circle.
const MOST_FILES_LOOKED_AT: usize = 2_000;
const MOST_WARNINGS: usize = 20;

impl Source {
    /// A warning for each file under this mod's folder that looks as if it was meant to be read.
    pub fn strays(&self) -> Vec<Fault> {
        let Some(folder) = self.own_folder() else { return Vec::new() };
        let mut paths = listing(folder, is_shown).unwrap_or_default();
        let mut next = 0;
        while next < paths.len().min(MOST_FILES_LOOKED_AT) {
            let inside = listing(&paths[next], is_shown).unwrap_or_default();
            paths.extend(inside);
            next += 1;
        }
        paths.retain(|path| !(path.parent() == Some(folder) && is_raws(path)));
        warnings(paths, std::slice::from_ref(self))
    }

    /// The same for the files that lie beside the `installed` mods.
    pub fn strays_among(folder: &Path, installed: &[Self]) -> Vec<Fault> {
        warnings(
            listing(folder, |path| is_shown(path) && !is_raws(path)).unwrap_or_default(),
            installed,
        )
    }
}

fn warnings(paths: Vec<PathBuf>, mods: &[Source]) -> Vec<Fault> {
    let files = mods.iter().flat_map(|source| &source.files);
    let written: String =
        files.map(|file| text::decode_lossy(&file.bytes).to_lowercase()).collect();
    let warning = |path: &PathBuf| {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let message = if !path.is_file() || is_for_people(&name) {
            return None;
        } else if is_raws(path) {
            "this file is not read, since it is in a folder inside the mod; move it up"
        } else if written.contains(&format!("{name}\"")) {
            return None;
        } else {
            "this file is not read: the name of a raws file ends in .json, and no template names it"
        };
        Some(Fault::of_file(&path.display().to_string(), message))
    };
    paths.iter().filter_map(warning).take(MOST_WARNINGS).collect()
}

/// What comes with a mod without being a part of it.
fn is_for_people(name: &str) -> bool {
    const STARTS: [&str; 6] = ["readme", "licen", "copying", "change", "credits", "thumbs.db"];
    const ENDS: [&str; 7] = ["schema.json", ".md", ".png", ".jpg", ".gif", ".ini", "~"];
    STARTS.iter().any(|start| name.starts_with(start)) || ENDS.iter().any(|end| name.ends_with(end))
}
