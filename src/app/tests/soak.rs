//! Keys pressed at random.

use rayon::prelude::*;

use super::playing;
use crate::base::{Seed, Size};
use crate::game::Outcome;
use crate::ui::Key;

/// Weighted toward what gets somewhere. `S` and Ctrl-C would only end the test early.
const KEYS: &str = "hjklyubnhjklyubnhjklyubn12346789<Up><Down><Left><Right><Home><End><PageUp><PageDown>\
    <Enter><Enter><Enter><Enter><Esc><Esc><Esc><Esc><Esc><Esc><Tab><Tab><Tab><Tab><S-Tab><BS><Space><C-p><C-k><C-f><F1><Space><Space>AGHLMOVWXv%`:<click-30-9><click-20-12><hover-28-8><wheeldown-9-9>\
    aabbccddeeffgggimoqqrrsttwwxzz>><lt>.,5@?+-RQNYé漢";

#[test]
fn two_hundred_thousand_random_keys_cause_no_panic_or_hang() {
    let keys = Key::parse_all(KEYS).unwrap();
    let play = |seed: u64| {
        let (mut app, mut stream) =
            (playing(seed, Some((seed % 13) as u8)), Seed::from(seed).stream("keys"));
        let mut has_died = false;
        for _ in 0..2_000 {
            // On the title screen, nearly any key but these would be wasted, or would quit.
            match app.game() {
                Some(_) => app.press(*stream.pick(&keys).unwrap()),
                None => _ = app.keys("n<Right><Down><Right><Enter>"),
            }
            has_died |= app.game().is_some_and(|game| game.view().outcome() == Outcome::Died);
            match stream.between(1, 400) {
                1 => app.resize(Size::new(stream.between(60, 130), stream.between(20, 50))),
                2..60 => _ = app.draw(),
                _ => {}
            }
        }
        assert!(app.farewell().is_none());
        has_died
    };
    let deaths = (0..100).into_par_iter().filter(|&seed| play(seed)).count();
    assert!(deaths > 20, "only {deaths} runs met any real danger");
}
