//! How this layer's types are written in the raws, for the JSON Schema that editors complete from.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::{Dice, Id, Probability, Rgb, Size, Span, Tag, Within};

macro_rules! written_as {
    ($([$($generics:tt)*] $type:ty => $schema:tt)*) => {$(
        impl<$($generics)*> JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!($schema)
            }
        }
    )*};
}

written_as! {
    [T] Id<T> => { "type": "string" }
    [] Tag => { "type": "string" }
    [] Dice => { "type": ["string", "integer"], "examples": ["2d6"] }
    [] Probability => { "type": "number", "minimum": 0, "maximum": 1 }
    [] Rgb => { "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }
    [] Size => { "type": "string", "examples": ["80x44"] }
    [const MIN: i32, const MAX: i32] Within<MIN, MAX> => { "type": "integer", "minimum": MIN, "maximum": MAX }
    [const MIN: i32, const MAX: i32] Span<MIN, MAX> => {
        "type": "array",
        "items": { "type": "integer", "minimum": MIN, "maximum": MAX },
        "minItems": 2,
        "maxItems": 2
    }
}
