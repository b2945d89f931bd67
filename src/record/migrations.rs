//! Rewrites the JSON of an older save as the next format has it.
//!
//! A save comes from outside, so these must not assume its shape. What does not fit is left as it
//! is, and is refused when the result is read.

use serde_json::{Value, json};

pub fn from_format_1(stored: &mut Value) {
    let Some(stored) = stored.as_object_mut() else { return };
    // Format 1 did not keep the low-health warning. It is raised again, if health is low.
    let sitting = json!({ "camera": stored.remove("camera"), "is_alarmed": true, "goes_on": null });
    stored.insert("sitting".into(), sitting);
    // Mana did not fade. What the character has lasts as if it had just been drunk.
    if let Some(mana) = stored.get_mut("game").and_then(|game| game.pointer_mut("/player/mana"))
        && let Some(mana) = mana.as_object_mut()
    {
        mana.remove("mending");
        mana.insert("fades_in".into(), json!(20));
    }
}
