//! A recording as an asciicast, version 2: a line of JSON, and then one for each frame's bytes.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::Failure;
use crate::app::{App, Launch};
use crate::base::Size;
use crate::content::Content;
use crate::platform::headless::Scratch;
use crate::platform::terminal::Presenter;

const SIZE: Size = Size::new(80, 24);
const HIDE_CURSOR: &str = "\x1b[?25l\x1b[?7l";
const GIVE_BACK: &str = "\x1b[0m\x1b[?7h\x1b[?25h";
const LAST_FRAME: Duration = Duration::from_secs(2);

/// Returns why the cast ends before the run did, if it does.
pub fn export(
    content: Arc<Content>,
    launch: Launch,
    title: Option<String>,
    path: &Path,
) -> Result<Option<String>, Failure> {
    let mut app =
        App::new(content, Box::new(Scratch::default()), launch, SIZE).map_err(Failure::Input)?;
    let written =
        File::create(path).and_then(|file| write(&mut app, title, &mut BufWriter::new(file)));
    written.map_err(|error| Failure::of_file(path, error))?;
    Ok(app.replay_trouble().map(String::from))
}

fn write(app: &mut App, title: Option<String>, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{}",
        json!({ "version": 2, "width": SIZE.width, "height": SIZE.height, "title": title.unwrap_or_default() })
    )?;
    let mut presenter = Presenter::default();
    let mut clock = Duration::ZERO;
    let mut bytes = Vec::from(HIDE_CURSOR);

    loop {
        let display = app.display();
        presenter.present(app.draw(), display, &mut bytes)?;
        writeln!(
            out,
            "{}",
            json!([clock.as_secs_f64(), "o", String::from_utf8_lossy(&std::mem::take(&mut bytes))])
        )?;
        let Some(pause) = app.next_tick() else { break };
        clock += pause;
        app.tick();
    }
    writeln!(out, "{}", json!([(clock + LAST_FRAME).as_secs_f64(), "o", GIVE_BACK]))?;
    out.flush()
}
