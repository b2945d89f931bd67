//! The JSON Schema of a raws file, made from the types that read it.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::catalog::EachKind;
use super::{Catalog, Content, Entry};

/// The key by which a file tells an editor of its schema.
pub(super) const KEY: &str = "$schema";

pub struct Schema(pub Value);

impl Schema {
    pub fn of_raws() -> Self {
        let mut lists =
            Lists { generator: SchemaSettings::draft07().into_generator(), properties: Map::new() };
        Content::embedded().each_kind(&mut lists);
        lists.properties.insert(KEY.into(), json!({ "type": "string" }));
        Self(json!({
            KEY: "http://json-schema.org/draft-07/schema#",
            "title": "Shipfall raws",
            "type": "object",
            "properties": lists.properties,
            "additionalProperties": false,
            "allowComments": true,
            "allowTrailingCommas": true,
            "definitions": lists.generator.take_definitions(true),
        }))
    }

    /// The fields that an entry of this kind cannot do without.
    pub(super) fn required(&self, kind: &str) -> impl Iterator<Item = &str> {
        let reference = self.0["properties"][kind]["items"]["$ref"].as_str();
        let entry =
            reference.and_then(|reference| self.0.pointer(reference.trim_start_matches('#')));
        entry
            .and_then(|entry| entry["required"].as_array())
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
    }
}

struct Lists {
    generator: SchemaGenerator,
    properties: Map<String, Value>,
}

impl EachKind for Lists {
    fn visit<T: Entry>(&mut self, _: &Catalog<T>) {
        self.properties.insert(T::KEY.into(), self.generator.subschema_for::<Vec<T>>().into());
    }
}
