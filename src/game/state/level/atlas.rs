//! The levels that the player has left.

use std::collections::BTreeMap;

use crate::base::Digest;
use crate::content::LevelId;
use crate::game::state::LevelRecord;

/// Each is kept with its digest, so that the game's digest need not read them all again.
#[derive(Default)]
pub struct Atlas(BTreeMap<LevelId, (LevelRecord, Digest)>);

impl Atlas {
    pub fn store(&mut self, record: LevelRecord) {
        let digest = Digest::of(&record);
        self.0.insert(record.id.clone(), (record, digest));
    }

    pub fn contains(&self, id: &LevelId) -> bool {
        self.0.contains_key(id)
    }

    pub fn get(&self, id: &LevelId) -> Option<&LevelRecord> {
        self.0.get(id).map(|(record, _)| record)
    }

    pub fn take(&mut self, id: &LevelId) -> Option<LevelRecord> {
        self.0.remove(id).map(|(record, _)| record)
    }

    pub fn records(&self) -> impl Iterator<Item = &LevelRecord> {
        self.0.values().map(|(record, _)| record)
    }

    pub fn digests(&self) -> Vec<u64> {
        self.0.values().map(|(_, digest)| digest.bits()).collect()
    }
}
