//! The sockets that a kind of item can have.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemDef, Quality};
use crate::base::{Span, Tag, Within};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SocketPlan {
    /// An item gets the first few.
    pub list: Vec<SocketDef>,
    #[serde(default = "Within::<0, 9>::of::<9>")]
    pub most: Within<0, 9>,
    pub by_quality: Option<BTreeMap<Quality, Span<0, 9>>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SocketDef {
    #[serde(rename = "type")]
    pub kind: Tag,
    #[serde(default)]
    pub accepts: Vec<Tag>,
    #[serde(default)]
    pub qualities: Vec<Quality>,
}

impl SocketDef {
    pub fn takes(&self, insert: &ItemDef, quality: Quality) -> bool {
        insert.fits.iter().any(|fit| self.kind.is_under(fit))
            && insert.tag.is_among(&self.accepts)
            && (self.qualities.is_empty() || self.qualities.contains(&quality))
    }
}
