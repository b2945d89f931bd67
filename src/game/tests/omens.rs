//! Omens, and the short run.

use crate::auto::{Bot, CarefulBot};
use crate::base::Seed;
use crate::content::Content;
use crate::game::{Game, Options, Outcome};
use crate::record::Score;

fn under(omens: &[&str]) -> Result<Game, String> {
    let omens = omens.iter().map(ToString::to_string).collect();
    let options = Options { omens, short: true, ..Options::new(Seed::from(3)) };
    Game::new(Content::embedded(), &options).map_err(|error| error.to_string())
}

/// The checksum leaves the omens out, so it differs only if the play does.
fn played(mut game: Game) -> impl PartialEq {
    let mut bot = CarefulBot::default();
    let mut checksums = Vec::new();
    while game.view().outcome() == Outcome::Playing && checksums.len() < 700 {
        let command = bot.choose(&game.view());
        _ = game.apply(command);
        checksums.push(game.checksum());
    }
    checksums
}

#[test]
fn each_omen_changes_the_play_and_raises_the_score() {
    let content = Content::embedded();
    let (plain, points) =
        (played(under(&[]).unwrap()), Score::of(&under(&[]).unwrap().view()).points);
    assert!(content.omens.iter().len() >= 8);
    for omen in content.omens.iter() {
        let game = under(&[omen.id.as_str()]).unwrap();
        assert!(Score::of(&game.view()).points > points, "{}", omen.id);
        assert!(played(game) != plain, "{}", omen.id);
    }
}

#[test]
fn omens_are_a_set_and_an_unknown_one_is_named() {
    assert_eq!(
        under(&["Tinder", "wake", "tinder"]).unwrap().digest(),
        under(&["wake", "tinder"]).unwrap().digest()
    );
    assert!(under(&["tindr"]).unwrap_err().contains("tinder"));
}
