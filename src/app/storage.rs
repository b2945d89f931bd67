//! Where saves and other files are kept, as the application sees it.

use std::io;
use std::sync::Arc;

use crate::content::Content;
use crate::record::Save;

/// Made by the storage and never from a player's text, so it cannot be a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveName(pub String);

pub trait Storage: Documents {
    /// The most recently written comes first.
    fn list(&self) -> io::Result<Vec<SaveName>>;
    fn read(&self, name: &SaveName) -> io::Result<Vec<u8>>;
    /// All or nothing: a failure leaves the earlier save whole.
    fn write(&mut self, name: &SaveName, bytes: &[u8]) -> io::Result<()>;
    /// Removing a save that was never written is no error.
    fn remove(&mut self, name: &SaveName) -> io::Result<()>;
    fn unused_name(&self) -> SaveName;
    /// Where a person would look for it.
    fn locate(&self, name: &SaveName) -> String;
}

/// A save that cannot be loaded is left just as it is.
pub fn load(
    storage: &dyn Storage,
    content: &Arc<Content>,
    name: &SaveName,
) -> Result<Save, String> {
    let bytes = storage.read(name).map_err(|error| error.to_string());
    let save = bytes.and_then(|bytes| Save::decode(content, &bytes).map_err(|e| e.to_string()));
    save.map_err(|cause| format!("cannot load {}: {cause}", storage.locate(name)))
}

/// The files other than saves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Settings,
    Scores,
    /// The names of the hints that have been given, one to a line.
    Hints,
    Morgue(SaveName),
}

pub trait Documents {
    fn fetch(&self, document: &Document) -> io::Result<Option<Vec<u8>>>;

    /// All or nothing.
    fn replace(&mut self, document: &Document, text: &str) -> io::Result<()>;

    fn append(&mut self, document: &Document, text: &str) -> io::Result<()>;

    /// Where a person would look for it.
    fn address(&self, document: &Document) -> String;
}
