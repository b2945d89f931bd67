//! Which mods a saved run is opened with.

use super::played;
use crate::content::{Content, ModChoice, Source};
use crate::record::Save;

/// An installed mod that adds a faction of each id.
fn installed(name: &str, ids: &[&str]) -> Source {
    let entries: Vec<String> =
        ids.iter().map(|id| format!(r#"{{ "id": "{id}", "name": "x" }}"#)).collect();
    written(name, &format!(r#"{{ "factions": [{}] }}"#, entries.join(",")))
}

fn written(name: &str, json: &str) -> Source {
    let mut source = Source::of_bytes(&format!("{name}.json"), json);
    source.is_installed = true;
    source
}

fn named(mut source: Source) -> Source {
    source.is_installed = false;
    source
}

fn save_with(mods: &[Source]) -> Vec<u8> {
    played(&Content::with_sources(mods).unwrap(), 1, 0).save()
}

fn mods_of(save: &[u8], choice: ModChoice, loaded: &[Source]) -> Result<Vec<String>, String> {
    let content = Content::with_usable(loaded.to_vec()).unwrap();
    let save = Save::decode_with(&content, choice, save).map_err(|error| error.to_string())?;
    Ok(save.game.view().mods())
}

#[test]
fn a_run_keeps_to_its_own_mods_unless_it_is_asked_to_take_one_up() {
    let (gulls, eels) = (installed("gulls", &["gulls"]), installed("eels", &["eels"]));
    let save = save_with(std::slice::from_ref(&gulls));
    let (both_installed, one_named) = ([gulls.clone(), eels.clone()], [gulls, named(eels.clone())]);
    assert_eq!(mods_of(&save, ModChoice::OwnAndNamed, &both_installed).unwrap(), ["gulls"]);
    assert_eq!(mods_of(&save, ModChoice::Own, &one_named).unwrap(), ["gulls"]);
    assert_eq!(mods_of(&save, ModChoice::OwnAndNamed, &one_named).unwrap(), ["gulls", "eels"]);
    let refusal = mods_of(&save, ModChoice::OwnAndNamed, &[named(eels)]).unwrap_err();
    assert!(refusal.starts_with("it needs the mod `gulls`"));
}

#[test]
fn a_mod_that_was_taken_up_is_not_needed_unless_the_run_holds_something_of_it() {
    let content = Content::with_sources(&[named(installed("eels", &["eels"]))]).unwrap();
    let taken_up = Save::decode_with(&content, ModChoice::OwnAndNamed, &save_with(&[])).unwrap();
    let save = Save::encode(&taken_up.game, taken_up.sitting, &taken_up.recording);
    assert_eq!(mods_of(&save, ModChoice::Own, &[installed("eels", &["eels"])]).unwrap(), ["eels"]);
    assert_eq!(mods_of(&save, ModChoice::Own, &[]).unwrap(), [""; 0]);
}

#[test]
fn a_mod_is_found_again_after_an_edit_a_new_name_or_both() {
    let save = save_with(&[installed("bell-1.0", &["a", "b", "c"])]);
    let found = |loaded: &[Source]| mods_of(&save, ModChoice::Own, loaded).ok();
    for (name, ids) in [
        ("bell-1.0", &["z"][..]),
        ("reef", &["a", "b", "c"]),
        ("bell_v2", &["a"]),
        ("reef", &["a", "b", "d"]),
    ] {
        assert_eq!(found(&[installed(name, ids)]).unwrap(), [name]);
    }
    let versions =
        [installed("bell-0.9", &["a", "b"]), installed("bell-1.0", &["a", "b", "c", "d"])];
    assert_eq!(found(&versions).unwrap(), ["bell-1.0"]);
    assert_eq!(found(&[installed("bell-2", &["x"]), installed("reef", &["a", "y"])]), None);
}

#[test]
fn a_broken_mod_stops_only_the_runs_that_need_it() {
    let (gulls, half_typed) =
        (installed("gulls", &["gulls"]), written("eels", r#"{ "factions": [{"#));
    let breaks_base = written(
        "walls",
        r##"{ "terrains": [{ "id": "stairs_down", "name": "x", "description": "",
        "glyphs": ["#"], "colour": "#ffffff", "background": "#000000", "solid": true }] }"##,
    );
    let loaded = [half_typed.clone(), breaks_base, gulls.clone()];
    assert_eq!(Content::with_usable(loaded.to_vec()).unwrap().broken_mods().len(), 2);
    assert_eq!(mods_of(&save_with(&[gulls]), ModChoice::Own, &loaded).unwrap(), ["gulls"]);
    let refusal =
        mods_of(&save_with(&[installed("eels", &["eels"])]), ModChoice::Own, &loaded).unwrap_err();
    assert!(refusal.contains("the mod `eels` does not load: eels.json:1:"), "{refusal}");
    assert!(Content::with_usable(vec![named(half_typed)]).is_err());
}
