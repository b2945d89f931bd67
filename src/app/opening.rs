//! The ways into a run: beginning one, and resuming one.

use std::io::ErrorKind;
use std::sync::Arc;

use super::{
    Autosaver, Document, Host, Launch, RunLock, RunName, Session, import, records, recover, runs,
};
use crate::base::Seed;
use crate::content::{Content, ModChoice};
use crate::game::{Game, Options};
use crate::record::{Recording, RunEnd, Score, ScreenState};

pub fn new_game(
    content: &Arc<Content>,
    launch: &mut Launch,
    seed: Option<Seed>,
    host: &mut Host,
) -> Result<Session, String> {
    let options =
        Options { seed: seed.unwrap_or(launch.options.seed.clone()), ..launch.options.clone() };
    let game = Game::new(Arc::clone(content), &options).map_err(|error| error.to_string())?;
    if !launch.keeps_seed {
        launch.options.seed = Seed::made_from(&launch.options.seed);
    }
    let mut session = begin(game, host);
    if !content.broken_mods().is_empty() {
        session.notify("A mod that does not load is left out: see `shipfall check`.");
    }
    Ok(session)
}

pub fn begin(game: Game, host: &mut Host) -> Session {
    let name = host.storage.unused_name();
    let saver = Autosaver::begin(name, Recording::begin(&game), ScreenState::default());
    Session::begin(game, saver, host)
}

pub fn latest(
    content: &Arc<Content>,
    choice: ModChoice,
    host: &mut Host,
) -> Result<Session, String> {
    let runs = runs::runs_in_progress(&*host.storage)
        .map_err(|error| format!("cannot list saves: {error}"))?;
    resume(content, choice, runs.first().ok_or("there is no saved run to continue")?, host)
}

pub fn resume(
    content: &Arc<Content>,
    choice: ModChoice,
    run: &RunName,
    host: &mut Host,
) -> Result<Session, String> {
    let claim = claim(run, host)?;
    let mut recovered = recover(&*host.storage, content, choice, run)?;
    let save = &recovered.resumed.save;
    if !runs::may_be_of(&save.recording, run) {
        return import::from_other_name(content, choice, run, recovered.resumed.save, host);
    }
    let score = records::score_of(&*host.storage, run, &save.game.view().setup().seed);
    if let Some(score) = score
        && !recovered.is_over()
    {
        // A copy of the save has been put back, and the recording does not lead from it to the end.
        let [_, earlier, save] = Document::of_run(run);
        runs::set_aside(&mut *host.storage, &[earlier, save])
            .map_err(|error| format!("that run is over, and its save cannot be moved: {error}"))?;
        return Err(over(&score.fate));
    }
    if let Some(run_end) = recovered.resumed.run_end.take() {
        let (saver, game) = Autosaver::resume(run.clone(), recovered);
        let (Ok(words) | Err(words)) = close(run_end, &game, &saver, host);
        return Err(words);
    }
    let losses = recovered.keep_losses(&mut *host.storage, run)?;
    let remark = recovered.remark();
    let (saver, game) = Autosaver::resume(run.clone(), recovered);
    let mut session = Session::resume(game, saver.holding(claim), host);
    session.tell_of_loading(&losses, remark);
    Ok(session)
}

pub fn claim(run: &RunName, host: &mut Host) -> Result<Option<RunLock>, String> {
    match host.storage.claim(run) {
        Err(error) if error.kind() == ErrorKind::ResourceBusy => {
            let address = host.storage.address(&Document::Save(run.clone()));
            Err(format!("cannot load {address}: it is already open in another game"))
        }
        // Whatever else is wrong will be told when the run is first written.
        claim => Ok(claim.ok()),
    }
}

pub fn over(fate: &str) -> String {
    format!("that run is over. {fate}")
}

/// Files a run whose end is in its journal, but cannot be played again. Either result is for the player.
fn close(
    run_end: RunEnd,
    game: &Game,
    saver: &Autosaver,
    host: &mut Host,
) -> Result<String, String> {
    let fate = match run_end {
        RunEnd::Abandoned => "It was abandoned.".into(),
        RunEnd::Ended(score) if game.view().setup().is_practice => score.fate,
        RunEnd::Ended(score) => {
            let score: Score = records::completed(*score, saver, host.today.clone());
            records::file_score(&score, &saver.name, &mut *host.storage).map_err(|error| {
                format!("that run is over, and its score cannot be written: {error}")
            })?;
            score.fate
        }
    };
    runs::remove_saves(&mut *host.storage, &saver.name)
        .map_err(|error| format!("that run is over, and its save cannot be deleted: {error}"))?;
    Ok(over(&fate))
}
