//! Ways to spoil a file.

use serde_json::{Value, json};

use crate::base::Stream;

pub fn spoil_bytes(whole: &[u8], stream: &mut Stream) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    // Headers are near the start, and matter most.
    let reach = if stream.percent(30) { bytes.len().min(40) } else { bytes.len() };
    let at = stream.below(reach as i64) as usize;
    let end = bytes.len().min(at + stream.below(40) as usize + 1);
    match stream.between(1, 5) {
        1 => bytes.truncate(at),
        2 => bytes[at] ^= 1 << stream.between(0, 7),
        3 => bytes[at..end].fill(stream.one_of([0, 0x7f, 0xff, b'9', b'['])),
        4 => _ = bytes.drain(at..end),
        _ => _ = bytes.splice(at..at, whole[at..end].to_vec()),
    }
    bytes
}

/// Changes one value and leaves it well-formed, so that it gets past the parser.
pub fn spoil_value(value: &mut Value, stream: &mut Stream) {
    let goes_deeper = stream.percent(92);
    match value {
        Value::Object(object) if !object.is_empty() => {
            let key =
                object.keys().nth(stream.below(object.len() as i64) as usize).unwrap().clone();
            // The parts with most inside them are where most can go wrong.
            let rival =
                object.keys().nth(stream.below(object.len() as i64) as usize).unwrap().clone();
            let key = if object[&key].is_object() || object[&key].is_array() || stream.percent(50) {
                key
            } else {
                rival
            };
            if goes_deeper {
                spoil_value(&mut object[&key], stream)
            } else {
                _ = object.remove(&key)
            }
        }
        Value::Array(list) if !list.is_empty() => {
            let index = stream.below(list.len() as i64) as usize;
            match stream.between(1, 3) {
                _ if goes_deeper => spoil_value(&mut list[index], stream),
                1 => list.clear(),
                2 => _ = list.remove(index),
                _ => list.extend(vec![list[index].clone(); 30]),
            }
        }
        Value::Bool(truth) => *truth = !*truth,
        Value::Number(_) => {
            *value = json!(stream.one_of([
                0,
                1,
                -1,
                30,
                99,
                100,
                500,
                -500,
                4_000,
                -4_000,
                100_000,
                1_000_000,
                i32::MAX.into(),
                i32::MIN.into(),
                u32::MAX.into(),
                i64::MAX
            ]))
        }
        Value::String(_) => {
            *value = json!(stream.one_of([
                "",
                "x",
                "\u{1b}[2J",
                "100d10000",
                "1d1-10000",
                "1x1",
                "9x2049",
                "ration",
                "bilge_rat",
                "depth_01",
                "door",
                "chasm",
                "spawns",
                "../x"
            ]))
        }
        _ => *value = json!(stream.one_of([0, -1, 4_000])),
    }
}
