//! Storage in the browser. `web/page/shelf.js` keeps the bytes, and knows which tab has each run.

use std::io;

use wasm_bindgen::prelude::*;

use crate::app::{Document, RunLock, RunName, Storage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('./shelf.js').Shelf")]
    pub type Shelf;

    #[wasm_bindgen(method, catch, js_name = fetch)]
    fn fetch_path(this: &Shelf, path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(method, js_name = has)]
    fn has_path(this: &Shelf, path: &str) -> bool;
    #[wasm_bindgen(method, catch, js_name = replace)]
    fn replace_path(this: &Shelf, path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = append)]
    fn append_path(this: &Shelf, path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = remove)]
    fn remove_path(this: &Shelf, path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = claim)]
    fn take_over(this: &Shelf, run: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn holds(this: &Shelf, run: &str) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, js_name = hasReplay)]
    fn keeps_replay(this: &Shelf, run: &str) -> bool;
    #[wasm_bindgen(method, js_name = summonReplay)]
    fn open_replay_soon(this: &Shelf, run: &str);
    #[wasm_bindgen(method, js_name = unusedName)]
    fn fresh_name(this: &Shelf) -> String;
    #[wasm_bindgen(method, js_name = runNames)]
    fn run_names(this: &Shelf) -> Vec<String>;
}

fn failure(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| "the browser blocks storage".into()))
}

impl Shelf {
    /// This fails if the document belongs to a run that another tab has taken over.
    fn path_to_write(&self, document: &Document) -> io::Result<String> {
        if let Some(run) = document.run()
            && !self.holds(&run.to_string()).map_err(failure)?
        {
            return Err(io::Error::new(
                io::ErrorKind::ResourceBusy,
                "another tab has taken it over",
            ));
        }
        Ok(document.path())
    }
}

impl Storage for Shelf {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>> {
        // Most of a film is in a store that cannot be read at once, so the page joins it to its recording.
        if matches!(document, Document::Film(_)) {
            return Ok(None);
        }
        self.fetch_path(&document.path()).map_err(failure)
    }

    fn has(&self, document: &Document) -> bool {
        self.has_path(&document.path())
    }

    fn has_replay(&self, run: &RunName) -> bool {
        self.keeps_replay(&run.to_string())
    }

    fn fetch_replay(&self, run: &RunName) -> io::Result<Option<Vec<u8>>> {
        self.open_replay_soon(&run.to_string());
        Ok(None)
    }

    fn replace(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        self.replace_path(&self.path_to_write(document)?, bytes).map_err(failure)
    }

    fn append(&mut self, document: &Document, bytes: &[u8]) -> io::Result<()> {
        self.append_path(&self.path_to_write(document)?, bytes).map_err(failure)
    }

    fn remove(&mut self, document: &Document) -> io::Result<()> {
        self.remove_path(&self.path_to_write(document)?).map_err(failure)
    }

    fn all_runs(&self) -> io::Result<Vec<RunName>> {
        Ok(self.run_names().iter().filter_map(|name| name.parse().ok()).collect())
    }

    /// There is nothing to release, since the next tab simply takes the run over.
    fn claim(&mut self, run: &RunName) -> io::Result<RunLock> {
        // If storage is too full to note which tab has the run, play goes on. Each later write tries again and reports a failure.
        _ = self.take_over(&run.to_string());
        Ok(Box::new(()))
    }

    fn unused_name(&self) -> RunName {
        self.fresh_name().parse().expect("it is letters, digits and dashes")
    }

    fn address(&self, document: &Document) -> String {
        match document {
            Document::Morgue(_) | Document::Recording(_) => "see the page's menu".into(),
            Document::Settings | Document::Scores | Document::Logbook | Document::Hints => {
                "this browser".into()
            }
            _ => document.path(),
        }
    }
}
