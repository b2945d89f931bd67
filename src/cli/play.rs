//! Playing, and the options that `script` shares with it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::{Failure, Shared, output};
use crate::app::{App, Launch, Opening};
use crate::base::Seed;
use crate::content::{Content, read_at_most};
use crate::game::Options;
use crate::platform::disk::Disk;
use crate::platform::{clock, terminal};
use crate::record::{LARGEST_FILE, Save};

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// A number or any word; the same seed gives the same world
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// Play today's seed, the same for everyone
    #[arg(long, conflicts_with = "seed")]
    pub daily: bool,
    /// Start at once as this class
    #[arg(long, value_name = "C")]
    class: Option<String>,
    /// Your ancestry [default: the one that the rules name]
    #[arg(long, value_name = "A")]
    ancestry: Option<String>,
    /// Your name
    #[arg(long, value_name = "N")]
    name: Option<String>,
    /// Start a practice run at this depth, with a level and kit to match
    #[arg(long, value_name = "D")]
    depth: Option<u8>,
    /// Start a practice run on the level with this id, which may be a branch
    #[arg(long, value_name = "ID", conflicts_with = "depth")]
    level: Option<String>,
    /// Play the short run, of one level for each region
    #[arg(long, conflicts_with_all = ["depth", "level"])]
    pub short: bool,
    /// Play under these omens, which make a run harder and raise its score
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    omens: Vec<String>,
    /// Resume the latest saved run, or the one in this file
    #[arg(long = "continue", value_name = "FILE", conflicts_with_all = ["seed", "daily", "class", "ancestry", "name", "depth", "level", "short", "omens"])]
    resumes: Option<Option<PathBuf>>,
    /// The colours to use: auto, full, 256, 16 or none
    #[arg(long, alias = "colors", value_name = "C")]
    colours: Option<String>,
    /// The palette: standard, colour_blind or high_contrast
    #[arg(long, value_name = "P")]
    palette: Option<String>,
    /// Draw with plain ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Print plain lines for a screen reader, and draw no map
    #[arg(long)]
    screen_reader: bool,
}

impl PlayArgs {
    /// `default_seed` is used if the arguments name none.
    pub fn launch(&self, content: &Content, default_seed: Seed) -> Result<Launch, Failure> {
        let mut options = Options::new(self.seed.clone().unwrap_or(default_seed));
        options.class.clone_from(&self.class);
        options.ancestry.clone_from(&self.ancestry);
        options.name.clone_from(&self.name);
        options.depth = self.depth;
        options.short = self.short;
        options.omens.clone_from(&self.omens);
        options.level.clone_from(&self.level);
        let opening = match &self.resumes {
            Some(Some(path)) => Some(opening_of(path)?),
            Some(None) => Some(Opening::Continue),
            None => None,
        };
        let switch = |is_on: bool| is_on.then(|| "true".to_owned());
        let settings = [
            ("colours", self.colours.clone()),
            ("palette", self.palette.clone()),
            ("ascii", switch(self.ascii)),
            ("screen_reader", switch(self.screen_reader)),
        ];
        let launch =
            Launch::asked_for(content, options, opening, settings).map_err(Failure::Usage)?;
        Ok(Launch { keeps_seed: self.seed.is_some() || self.daily, ..launch })
    }
}

/// The bytes of a save or a recording.
pub fn read_run_file(path: &Path) -> Result<Vec<u8>, Failure> {
    read_at_most(path, LARGEST_FILE).map_err(|error| Failure::of_file(path, error))
}

/// One of the player's own saves is resumed, and any other is taken in.
fn opening_of(path: &Path) -> Result<Opening, Failure> {
    if let Some(run) = Disk::find().ok().and_then(|disk| disk.run_at(path)) {
        return Ok(Opening::Resume(run));
    }
    let file = read_run_file(path)?;
    if !Save::is_one(&file) {
        let path = path.display();
        return Err(Failure::Input(format!(
            "{path} is not a save; for a recording, use `shipfall replay`"
        )));
    }
    Ok(Opening::Open(file))
}

pub fn run(args: &PlayArgs, shared: &Shared) -> Result<(), Failure> {
    let content = shared.content()?;
    let today = clock::today();
    let launch = args.launch(
        &content,
        if args.daily { Seed::daily(&today, args.short) } else { clock::fresh_seed() },
    )?;

    if !terminal::is_available() {
        return Err(Failure::Input(format!(
            "playing needs a terminal. To run without one, use `shipfall script`, as in: \
             shipfall script --seed 1 --class {} --keys jjl",
            content.rules().default_class
        )));
    }
    in_terminal(content, Launch { today: Some(today), ..launch })
}

pub fn in_terminal(content: Arc<Content>, launch: Launch) -> Result<(), Failure> {
    let launch =
        Launch { capabilities: terminal::capabilities(), can_draw: !terminal::is_dumb(), ..launch };
    let storage = Box::new(Disk::find().map_err(Failure::Input)?);
    storage.sweep();
    let mut app =
        App::new(content, storage, launch, terminal::window_size()).map_err(Failure::Input)?;
    let played = terminal::play(&mut app);
    for mistake in app.mistakes() {
        output::complain(&format!("warning: {mistake}"));
    }
    match app.farewell() {
        Some(Err(cause)) => return Err(Failure::Input(cause.clone())),
        Some(Ok(words)) if !words.is_empty() => output::complain(words),
        _ => {}
    }
    Ok(played?)
}
