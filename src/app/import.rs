//! Taking in a save from elsewhere.
//!
//! A run has one identity wherever it goes. So a save is not a new run: it is a run that may
//! already be here, and may have gone further or ended here. Whichever copy is further on is
//! played, and nothing that only the other copy holds is deleted.

use std::sync::Arc;

use super::{
    Autosaver, Document, Host, RunName, Session, Storage, opening, records, recover, runs,
};
use crate::base::Digest;
use crate::content::{Content, ModChoice};
use crate::record::{Recording, Resumed, RunEnd, Save};

/// The file is left as it is.
pub fn from_file(
    content: &Arc<Content>,
    choice: ModChoice,
    file: &[u8],
    host: &mut Host,
) -> Result<Session, String> {
    let resumed =
        Resumed::from_save(content, choice, file, &[]).map_err(|error| error.to_string())?;
    let run = identify(&resumed.save.recording, &*host.storage);
    match fate_here(&resumed.save, &run, &*host.storage) {
        Some(fate) => Err(opening::over(&fate)),
        None => take_in(content, choice, &run, resumed.save, host),
    }
}

/// For a save that has been copied into the saves folder as `found`, which is not its run's name.
pub fn from_other_name(
    content: &Arc<Content>,
    choice: ModChoice,
    found: &RunName,
    save: Save,
    host: &mut Host,
) -> Result<Session, String> {
    let run = identify(&save.recording, &*host.storage);
    let (result, is_spare) = match fate_here(&save, &run, &*host.storage) {
        Some(fate) => (Err(opening::over(&fate)), true),
        None => {
            let session = take_in(content, choice, &run, save, host)?;
            let is_stored = session.is_stored();
            (Ok(session), is_stored)
        }
    };
    if run != *found && is_spare {
        // If this fails, the copy stays in the list, and leads to the same run next time.
        _ = runs::set_aside(&mut *host.storage, &Document::of_run(found));
    }
    result
}

/// The name that the run has here, or is to have.
fn identify(recording: &Recording, storage: &dyn Storage) -> RunName {
    let made_from = |words: &str| {
        format!("imported-{}", Digest::of(&words))
            .parse()
            .expect("it is letters, digits and a dash")
    };
    let Some(identity) = recording.identity() else {
        // 0.1.0 gave its runs no identity, so one of those is known by its history.
        let is_same = |run: &RunName| {
            runs::recording_of(storage, run)
                .is_some_and(|own| recording.leads_to(&own) || own.leads_to(recording))
        };
        let here = storage.all_runs().unwrap_or_default().into_iter().find(is_same);
        return here.unwrap_or_else(|| made_from(recording.text()));
    };
    // Two runs can come by one name only if their files were named by hand.
    let is_free = |run: &RunName| {
        runs::recording_of(storage, run)
            .is_none_or(|own| own.start() == recording.start() || !runs::may_be_of(&own, run))
    };
    if let Ok(run) = identity.parse()
        && is_free(&run)
    {
        return run;
    }
    made_from(&(identity + recording.start()))
}

/// How the run ended, if it has ended here and been filed.
fn fate_here(save: &Save, run: &RunName, storage: &dyn Storage) -> Option<String> {
    if let Some(score) = records::score_of(storage, run, &save.game.view().setup().seed) {
        return Some(score.fate);
    }
    let recording = runs::recording_of(storage, run).filter(|own| runs::may_be_of(own, run))?;
    match recording.run_end()? {
        RunEnd::Ended(score) => Some(score.fate),
        // The copy that was left behind may have been abandoned just because the run had moved.
        RunEnd::Abandoned => None,
    }
}

fn take_in(
    content: &Arc<Content>,
    choice: ModChoice,
    run: &RunName,
    save: Save,
    host: &mut Host,
) -> Result<Session, String> {
    let mut here = None;
    if runs::is_in_progress(&*host.storage, run)
        && let Ok(recovered) = recover(&*host.storage, content, choice, run)
        && recovered.resumed.run_end.is_none()
    {
        here = Some(recovered);
    }
    let is_outgrown =
        here.as_ref().is_some_and(|here| here.resumed.save.recording.leads_to(&save.recording));
    if let Some(here) = here
        && runs::may_be_of(&here.resumed.save.recording, run)
    {
        let turn_of = |save: &Save| save.game.view().turn();
        if here.is_over() || (!is_outgrown && turn_of(&here.resumed.save) >= turn_of(&save)) {
            let mut session = opening::resume(content, choice, run, host)?;
            session.notify("That run is further on here than in the file.");
            return Ok(session);
        }
    }
    let claim = opening::claim(run, host)?;
    let [recording, _, latest] = Document::of_run(run);
    let mut losses = Vec::new();
    for file in [recording, latest] {
        if !is_outgrown && host.storage.has(&file) {
            let copy = runs::keep_copy(&mut *host.storage, &file).map_err(|error| {
                format!(
                    "{} is in the way, and cannot be copied aside: {error}",
                    host.storage.address(&file)
                )
            })?;
            losses = vec![format!(
                "This run had gone another way here. That copy is kept as {}",
                host.storage.address(&copy)
            )];
        }
    }
    if !losses.is_empty() {
        // It shows the other way that the run went. If it stays, it is only out of date.
        _ = runs::set_aside(&mut *host.storage, &[Document::Film(run.clone())]);
    }
    let saver = Autosaver::begin(run.clone(), save.recording, save.sitting).holding(claim);
    let mut session = Session::resume(save.game, saver, host);
    session.tell_of_loading(&losses, None);
    Ok(session)
}
