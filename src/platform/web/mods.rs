//! The mods that have been dropped on the page.

use std::collections::BTreeMap;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::content::{Content, Source};

/// Each mod's files, by its name.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mods(BTreeMap<String, Vec<(String, Vec<u8>)>>);

#[wasm_bindgen]
impl Mods {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&mut self, name: String, path: String, bytes: Vec<u8>) {
        self.0.entry(name).or_default().push((path, bytes));
    }

    /// Why the mod of this name does not load beside the others, if it does not.
    pub fn refusal(&self, name: &str) -> Option<String> {
        let mut sources = self.sources();
        for (source, own) in sources.iter_mut().zip(self.0.keys()) {
            source.is_installed = own != name;
        }
        Content::with_usable(sources).err().map(|faults| faults.to_string())
    }

    fn sources(&self) -> Vec<Source> {
        self.0.iter().map(|(name, files)| Source::of_files(name, files.clone())).collect()
    }

    pub(super) fn content(&self) -> Result<Arc<Content>, String> {
        if self.0.is_empty() {
            return Ok(Content::embedded());
        }
        Content::with_usable(self.sources()).map_err(|faults| faults.to_string())
    }
}
