//! What a player has met over all their runs. It changes no rule.
//!
//! The file has one JSON object to a line, each with what one run added. Lines are only ever added,
//! so two games can end at once, and a damaged line costs only itself.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::base::text;
use crate::game::View;

/// These are plain ids, so that what a mod added is kept while the mod is away.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Logbook {
    pub creatures: BTreeSet<String>,
    pub items: BTreeSet<String>,
    pub wrecks: BTreeSet<String>,
    pub boxes: BTreeSet<String>,
    pub endings: BTreeSet<String>,
    pub feats: BTreeSet<String>,
}

impl Logbook {
    pub fn of(view: &View) -> Self {
        let ships = view.ships();
        Self {
            creatures: view.codex().iter().map(|def| def.id.to_string()).collect(),
            items: view.items_known().iter().map(ToString::to_string).collect(),
            wrecks: ships
                .iter()
                .filter(|it| it.is_boarded)
                .map(|it| it.def.id.to_string())
                .collect(),
            boxes: ships.iter().filter(|it| it.is_heard).map(|it| it.def.id.to_string()).collect(),
            endings: view.ending().iter().map(|def| def.id.to_string()).collect(),
            feats: view.feats().iter().map(|def| def.id.to_string()).collect(),
        }
    }

    fn lists(&mut self) -> [&mut BTreeSet<String>; 6] {
        let Self { creatures, items, wrecks, boxes, endings, feats } = self;
        [creatures, items, wrecks, boxes, endings, feats]
    }

    /// What this has and `known` does not.
    pub fn less(mut self, mut known: Self) -> Self {
        for (own, known) in self.lists().into_iter().zip(known.lists()) {
            own.retain(|id| !known.contains(id));
        }
        self
    }

    /// It starts a line of its own, even after one that was cut short.
    pub fn encode(&self) -> String {
        format!("\n{}", super::json(self))
    }

    pub fn decode(bytes: &[u8]) -> Self {
        let mut whole = Self::default();
        for line in text::decode_lossy(bytes).lines() {
            if let Ok(mut part) = serde_json::from_str::<Self>(line) {
                for (own, more) in whole.lists().into_iter().zip(part.lists()) {
                    own.append(more);
                }
            }
        }
        whole
    }
}
