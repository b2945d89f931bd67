//! The ways into a run: beginning one, resuming one, and taking one in from a file.

use std::io::ErrorKind;
use std::sync::Arc;

use super::{Document, Host, Keeper, Launch, RunName, Session, records, recover};
use crate::base::Seed;
use crate::content::Content;
use crate::game::{Game, Options};
use crate::record::{Closure, Recording, Resumed, Score};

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
    Ok(begin(game, host))
}

pub fn begin(game: Game, host: &mut Host) -> Session {
    let keeper = Keeper::begin(Recording::begin(&game), &*host.storage);
    Session::new(game, keeper, None, host)
}

pub fn latest(content: &Arc<Content>, host: &mut Host) -> Result<Session, String> {
    let runs = host.storage.runs().map_err(|error| format!("cannot list saves: {error}"))?;
    resume(content, runs.first().ok_or("there is no saved run to continue")?, host)
}

pub fn resume(content: &Arc<Content>, run: &RunName, host: &mut Host) -> Result<Session, String> {
    let address = host.storage.address(&Document::Save(run.clone()));
    let claim = match host.storage.claim(run) {
        Err(error) if error.kind() == ErrorKind::ResourceBusy => {
            return Err(format!("cannot load {address}: it is already open in another game"));
        }
        // Whatever else is wrong will be told when the run is first written.
        claim => claim.ok(),
    };
    let mut recovered = recover(&*host.storage, content, run)?;
    let (losses, closure) =
        (recovered.keep_losses(&mut *host.storage)?, recovered.resumed.closure.take());
    let camera = recovered.resumed.save.camera;
    let (keeper, game) = Keeper::resume(run.clone(), claim, recovered);
    let Some(closure) = closure else {
        let mut session = Session::new(game, keeper, Some(camera), host);
        if !losses.is_empty() {
            session.show_losses(&losses);
        }
        return Ok(session);
    };
    let fate = match closure {
        Closure::Abandoned => "It was abandoned.".into(),
        Closure::Ended(score) if game.view().setup().is_practice => score.fate,
        Closure::Ended(score) => {
            let score = Score { date: host.today.clone(), run: Some(run.to_string()), ..*score };
            records::file_score(&score, &mut *host.storage).map_err(|error| {
                format!("that run is over, and its score cannot be written: {error}")
            })?;
            score.fate
        }
    };
    keeper.remove_saves(&mut *host.storage).map_err(|trouble| {
        format!("that run is over, and its save cannot be deleted: {trouble}")
    })?;
    Err(format!("that run is over. {fate}"))
}

/// It becomes a run of its own, and the file is left as it is.
pub fn import(content: &Arc<Content>, file: &[u8], host: &mut Host) -> Result<Session, String> {
    let Resumed { save, .. } =
        Resumed::from_save(content, file, &[]).map_err(|error| error.to_string())?;
    let keeper = Keeper::begin(save.recording, &*host.storage);
    Ok(Session::new(save.game, keeper, Some(save.camera), host))
}
