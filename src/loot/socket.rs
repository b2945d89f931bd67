//! Sockets, and what goes in them.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::base::Stream;
use crate::content::{Content, ItemDef, Quality};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Socket {
    Empty,
    Filled(Box<Item>),
    /// What prying an insert out costs.
    Broken,
}

impl Socket {
    pub fn insert(&self) -> Option<&Item> {
        if let Self::Filled(insert) = self { Some(insert) } else { None }
    }
}

pub fn roll(
    content: &Content,
    def: &ItemDef,
    quality: Quality,
    stream: &mut Stream,
) -> Vec<Socket> {
    let Some(plan) = def.socket_plan(content) else { return Vec::new() };
    let drawn = match &plan.by_quality {
        Some(rows) => rows.get(&quality).map_or(0, |span| span.roll(stream)),
        None => plan.most.get(),
    };
    vec![Socket::Empty; plan.list.len().min(drawn.min(plan.most.get()) as usize)]
}

impl Item {
    pub fn inserts(&self) -> impl Iterator<Item = &Item> {
        self.sockets.iter().filter_map(Socket::insert)
    }

    /// The first empty socket that takes it. Both must be known, or trying would tell of them.
    pub fn socket_for(&self, insert: &Item, content: &Content) -> Option<usize> {
        let plan = content.items[&self.id].socket_plan(content)?;
        if !self.known.affixes || !insert.known.affixes || !insert.sockets.is_empty() {
            return None;
        }
        self.sockets.iter().zip(&plan.list).position(|(socket, def)| {
            *socket == Socket::Empty && def.takes(&content.items[&insert.id], insert.quality)
        })
    }
}
