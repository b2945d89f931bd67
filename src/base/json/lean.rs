//! A deserializer that compiles to little. serde_json's tries each type in several forms and words
//! each way to fail; this one takes only the form that we write, so the linker drops the rest.

use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde::forward_to_deserialize_any;
use serde_json::Value;

pub fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(Node::Value(value)).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("something in it is missing, or of the wrong kind")]
pub struct Misfit;

impl de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

/// Keys and values share a type, so that what can be either is compiled once.
#[derive(Clone, Copy)]
enum Node<'a> {
    Key(&'a str),
    Value(&'a Value),
}

impl<'a> Node<'a> {
    fn value(self) -> &'a Value {
        if let Self::Value(value) = self { value } else { &Value::Null }
    }

    fn text(self) -> Result<&'a str, Misfit> {
        if let Self::Key(key) = self { Ok(key) } else { self.value().as_str().ok_or(Misfit) }
    }

    fn number<N: std::str::FromStr>(self, of: fn(&Value) -> Option<N>) -> Result<N, Misfit> {
        if let Self::Key(key) = self { key.parse().ok() } else { of(self.value()) }.ok_or(Misfit)
    }
}

/// Methods that differ only in name.
macro_rules! alike {
    (|$node:ident, $visitor:ident| $body:expr; $($method:ident($($unused:ty),*))*) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, Misfit> {
            let $node = self;
            $body
        }
    )*};
}

type Name = &'static str;

impl<'a> de::Deserializer<'a> for Node<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self {
            Self::Key(_) | Self::Value(Value::String(_)) => self.deserialize_str(visitor),
            Self::Value(Value::Null) => visitor.visit_unit(),
            Self::Value(Value::Bool(_)) => self.deserialize_bool(visitor),
            Self::Value(Value::Number(number)) if number.is_u64() => self.deserialize_u64(visitor),
            Self::Value(Value::Number(number)) if number.is_i64() => self.deserialize_i64(visitor),
            Self::Value(Value::Number(_)) => self.deserialize_f64(visitor),
            Self::Value(Value::Array(_)) => self.deserialize_seq(visitor),
            Self::Value(Value::Object(_)) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if let Self::Value(Value::Null) = self {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let mut elements = Elements(self.value().as_array().ok_or(Misfit)?.iter());
        let read = visitor.visit_seq(&mut elements)?;
        if elements.0.len() == 0 { Ok(read) } else { Err(Misfit) }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: Name,
        _: &'static [Name],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_enum(Variant::of(self)?)
    }

    alike! { |node, visitor| visitor.visit_map(Fields::of(node)?);
    deserialize_map() deserialize_struct(Name, &'static [Name]) }
    alike! { |node, visitor| node.deserialize_seq(visitor);
    deserialize_tuple(usize) deserialize_tuple_struct(Name, usize) }
    alike! { |node, visitor| visitor.visit_str(node.text()?);
    deserialize_str() deserialize_string() deserialize_char() deserialize_identifier() }
    alike! { |node, visitor| visitor.visit_i64(node.number(Value::as_i64)?);
    deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64() }
    alike! { |node, visitor| visitor.visit_u64(node.number(Value::as_u64)?);
    deserialize_u8() deserialize_u16() deserialize_u32() deserialize_u64() }
    alike! { |node, visitor| visitor.visit_f64(node.value().as_f64().ok_or(Misfit)?);
    deserialize_f32() deserialize_f64() }
    alike! { |node, visitor| visitor.visit_bool(node.value().as_bool().ok_or(Misfit)?);
    deserialize_bool() }
    alike! { |node, visitor| visitor.visit_newtype_struct(node); deserialize_newtype_struct(Name) }
    alike! { |_node, visitor| visitor.visit_unit();
    deserialize_unit() deserialize_unit_struct(Name) deserialize_ignored_any() }

    forward_to_deserialize_any! { <V: Visitor<'a>> bytes byte_buf }
}

struct Elements<'a>(std::slice::Iter<'a, Value>);

impl<'a> de::SeqAccess<'a> for Elements<'a> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        self.0.next().map(|element| seed.deserialize(Node::Value(element))).transpose()
    }
}

struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    /// Of the key that was read last.
    value: &'a Value,
}

impl<'a> Fields<'a> {
    fn of(node: Node<'a>) -> Result<Self, Misfit> {
        Ok(Self { rest: node.value().as_object().ok_or(Misfit)?.iter(), value: &Value::Null })
    }
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Misfit> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(Node::Key(key)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        seed.deserialize(Node::Value(self.value))
    }
}

/// Its name, and what it holds.
struct Variant<'a>(&'a str, &'a Value);

impl<'a> Variant<'a> {
    fn of(node: Node<'a>) -> Result<Self, Misfit> {
        let only = node.value().as_object().filter(|object| object.len() == 1);
        match only.and_then(|object| object.iter().next()) {
            Some((name, contents)) => Ok(Self(name, contents)),
            None => Ok(Self(node.text()?, &Value::Null)),
        }
    }
}

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = Misfit;
    type Variant = Node<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Node<'a>), Misfit> {
        Ok((seed.deserialize(Node::Key(self.0))?, Node::Value(self.1)))
    }
}

impl<'a> de::VariantAccess<'a> for Node<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<(), Misfit> {
        self.value().as_null().ok_or(Misfit)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Misfit> {
        seed.deserialize(self)
    }

    alike! { |node, visitor| de::Deserializer::deserialize_seq(node, visitor); tuple_variant(usize) }
    alike! { |node, visitor| visitor.visit_map(Fields::of(node)?); struct_variant(&'static [Name]) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Serialize};
    use serde_json::json;

    use super::read;

    #[derive(Debug, Deserialize, PartialEq, Serialize)]
    enum Shape {
        Bare,
        One(Option<char>),
        Two(u64, i8),
        Named { table: BTreeMap<i32, [bool; 2]>, free: serde_json::Value },
    }

    #[test]
    fn it_reads_what_serde_json_writes() {
        let named = Shape::Named {
            table: [(-3, [true, false])].into(),
            free: json!({ "a": [0.5, -1, null, "x"] }),
        };
        let shapes = vec![
            Shape::Bare,
            Shape::One(None),
            Shape::One(Some('é')),
            Shape::Two(u64::MAX, -128),
            named,
        ];
        assert_eq!(read(&json!(shapes)), Some(shapes));
    }

    #[test]
    fn it_refuses_what_does_not_fit() {
        let misfits = json!(["Other", 1, { "Bare": 1 }, { "One": "ab" }, { "Two": [1] }, { "Two": [1, 2, 3] },
            { "Two": [-1, 0] }, { "Two": [0, 128] }, { "Named": { "free": 0 } }, { "Bare": null, "One": null }]);
        for misfit in misfits.as_array().unwrap() {
            assert_eq!(read::<Shape>(misfit), None, "{misfit}");
        }
    }
}
