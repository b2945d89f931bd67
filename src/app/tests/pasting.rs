//! Text that is not key presses, and answers that were not meant.

use super::{Opening, Scratch, open, options, playing};
use crate::content::Content;

const PROSE: &str = "Quick question: are You free today?\n";

#[test]
fn a_paste_does_nothing_on_the_map_or_on_a_page() {
    for keys in ["", "i", "Q", "x", "=<End><Enter>"] {
        let mut app = playing(1, None);
        let (before, settings) = (app.keys(keys).text(), app.settings().clone());
        app.paste(PROSE);
        assert_eq!((app.view().turn(), app.settings()), (1, &settings));
        match keys {
            "" => assert!(app.text().contains("Pasted text is not played as keys.")),
            _ => assert_eq!(app.text(), before),
        }
    }
}

#[test]
fn a_paste_goes_into_a_text_field_and_does_not_submit_it() {
    let mut app =
        open(Content::embedded(), Scratch::default(), options(1, None), Opening::Title).unwrap();
    app.keys("n").paste(" Ada\tL\x1b\r\n");
    assert!(app.text().contains("Ada L_"));
    let mut app = playing(1, None);
    app.keys(":").paste("abandon\nY");
    assert!(app.text().contains("Command: abandon Y_"));
}

#[test]
fn only_its_own_key_or_a_click_on_its_row_says_yes() {
    for keys in [
        "<Space>",
        "j",
        "<Down>",
        "<End>",
        "<PageDown>",
        "2",
        "<wheeldown-30-10>",
        "uick question: are you free today?",
    ] {
        let mut app = playing(1, None);
        assert!(app.keys(&format!("Q{keys}<Enter>")).game().is_some(), "{keys}");
    }
    assert!(playing(1, None).keys("Q").mouse("click", "yes, abandon", 0).game().is_none());
}
