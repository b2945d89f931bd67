//! Bringing a save up to date, from the lines that its run's recording has gained since.
//!
//! While each command's checksum agrees, the game is the one that was played, and is followed
//! wherever it goes. Once one differs, as after an upgrade, the commands are being given to a game
//! that the player never saw. They are still followed, so that a quiet walk is not lost, but only
//! until one is refused or does harm: the player would have chosen differently there.

use std::sync::Arc;

use super::entry::{Checksum, Entry};
use super::version::RulesVersion;
use super::{Note, Recording, RunEnd, Save, SaveError, ScreenState, Transcript};
use crate::content::{Content, ModChoice, StatusId};
use crate::game::{Game, Outcome};

pub struct Resumed {
    pub save: Save,
    pub fit: JournalFit,
    /// How many commands were followed although they did not come out as they were recorded.
    pub played_anew: usize,
    /// How many of the journal's last commands could not be read, or could not be followed.
    pub left_out: usize,
    /// Why the rules are not those that the run was last played under, if they are not.
    pub change: Option<String>,
    /// The journal says that the run is over, although what could be played of it is not.
    pub run_end: Option<RunEnd>,
}

/// What the file that should be a save's journal turned out to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JournalFit {
    Own,
    Missing,
    /// It is of another run, or of a copy of this one that went another way, or not a recording.
    Foreign,
}

impl Resumed {
    pub fn from_save(
        content: &Arc<Content>,
        choice: ModChoice,
        file: &[u8],
        journal: &[u8],
    ) -> Result<Self, SaveError> {
        let load = || Save::decode_with(content, choice, file);
        let save = load()?;
        match Recording::read(journal) {
            Some(journal) if is_journal_of(&journal, &save.recording) => {
                Self::catch_up(save, &load, &journal)
            }
            _ if journal.contains(&b'\n') => Ok(Self::as_it_is(save, JournalFit::Foreign)),
            _ => Ok(Self::as_it_is(save, JournalFit::Missing)),
        }
    }

    /// Plays the whole run again, for when no save can be read.
    pub fn from_start(content: &Arc<Content>, journal: &[u8]) -> Result<Self, SaveError> {
        let transcript = Transcript::read(journal).map_err(SaveError::Damaged)?;
        let journal = Recording::read(journal)
            .ok_or_else(|| SaveError::Damaged("it is not a recording".into()))?;
        let load = || {
            let game = transcript.first_game(content).map_err(SaveError::Mismatched)?;
            Ok(Save {
                rules: RulesVersion::of(game.content()),
                game,
                sitting: ScreenState::default(),
                recording: Recording::blank(),
            })
        };
        Self::catch_up(load()?, &load, &journal)
    }

    fn as_it_is(mut save: Save, fit: JournalFit) -> Self {
        let now = RulesVersion::of(save.game.content());
        let change = save.rules.change_to(&now);
        if change.is_some() {
            save.recording.note(Note::Rules(now));
        }
        Self { save, fit, played_anew: 0, left_out: 0, change, run_end: None }
    }

    fn catch_up(
        mut save: Save,
        load: &dyn Fn() -> Result<Save, SaveError>,
        journal: &Recording,
    ) -> Result<Self, SaveError> {
        let known = save.recording.text().lines().count();
        let tail: Vec<&str> = journal.text().lines().skip(known).collect();
        let followed = save.follow(&tail);
        if followed.lines < tail.len() {
            // The command that did harm has been carried out, and must not be.
            save = load()?;
            save.follow(&tail[..followed.lines]);
        }
        let is_playing = save.game.view().outcome() == Outcome::Playing;
        Ok(Self {
            played_anew: followed.played_anew,
            left_out: tail[followed.lines..].iter().filter(|line| is_command(line)).count(),
            run_end: if is_playing { journal.run_end() } else { None },
            ..Self::as_it_is(save, JournalFit::Own)
        })
    }
}

fn is_command(line: &str) -> bool {
    !line.starts_with('#') && !line.trim().is_empty()
}

/// The two must begin alike, and agree where the shorter ends. What lies between is not compared,
/// since damage there need not cost the lines that follow it.
fn is_journal_of(journal: &Recording, saved: &Recording) -> bool {
    const LINES_COMPARED: usize = 8;
    if let (Some(own), Some(other)) = (saved.identity(), journal.identity())
        && own != other
    {
        return false;
    }
    let pairs: Vec<_> = journal.text().lines().zip(saved.text().lines()).skip(1).collect();
    let mut ends = pairs.iter().take(1).chain(pairs.iter().rev().take(LINES_COMPARED));
    ends.all(|(journal, saved)| journal == saved)
}

#[derive(Default)]
struct Followed {
    lines: usize,
    played_anew: usize,
}

impl Save {
    fn follow(&mut self, lines: &[&str]) -> Followed {
        let mut followed = Followed::default();
        for line in lines {
            match Entry::parse(line) {
                Some(Entry::Step(command, recorded)) => {
                    let before = Condition::of(&self.game);
                    if self.recording.apply(&mut self.game, command).is_err() {
                        break;
                    }
                    if followed.played_anew > 0 || Checksum::of(&self.game) != recorded {
                        if Condition::of(&self.game).is_worse_than(&before) {
                            break;
                        }
                        followed.played_anew += 1;
                    }
                }
                Some(Entry::Note(note)) => self.follow_note(*note),
                None if is_command(line) => break,
                // A note that cannot be read costs no turn.
                None => {}
            }
            followed.lines += 1;
        }
        followed
    }

    fn follow_note(&mut self, note: Note) {
        note.repeat(&mut self.game);
        match &note {
            Note::Camera(corner) => self.sitting.camera = *corner,
            Note::Alarm(is_on) => self.sitting.is_alarmed = *is_on,
            Note::Rules(rules) => self.rules = rules.clone(),
            _ => {}
        }
        self.recording.note(note);
    }
}

/// How the player is faring.
struct Condition {
    outcome: Outcome,
    health: i32,
    ailments: Vec<StatusId>,
}

impl Condition {
    fn of(game: &Game) -> Self {
        let view = game.view();
        let hero = view.hero();
        let harmful = hero.statuses.iter().filter(|(status, _)| status.harmful);
        let ailments = harmful.map(|(status, _)| status.id.clone()).collect();
        Self { outcome: view.outcome(), health: hero.health, ailments }
    }

    /// Any end counts, since a run must not end in a way that nobody chose.
    fn is_worse_than(&self, before: &Self) -> bool {
        self.outcome != before.outcome
            || self.health < before.health
            || self.ailments.iter().any(|ailment| !before.ailments.contains(ailment))
    }
}
