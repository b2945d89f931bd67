//! The files that content comes from: those built into the program, and a mod's.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Fault, Picture};

static RAWS: Dir = include_dir!("$CARGO_MANIFEST_DIR/raws");
static REX_ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/rex_assets");

const LARGEST_FILE: u64 = 4 << 20;

/// The picture on the title screen.
pub fn title_picture() -> Picture {
    let file = REX_ASSETS.get_file("title.xp").map(|file| Picture::read(file.contents()));
    file.and_then(Result::ok).expect("our own picture is whole")
}

/// The files of the base game or of one mod, in the order in which they are read.
pub struct Source {
    pub(super) files: Vec<SourceFile>,
    /// Where its drawings are; `None` for those that are built in.
    folder: Option<PathBuf>,
}

pub(super) struct SourceFile {
    pub name: String,
    pub bytes: Cow<'static, [u8]>,
}

impl Source {
    pub fn embedded() -> Self {
        let mut files: Vec<SourceFile> = (RAWS.files().filter(|file| is_raws(file.path())))
            .map(|file| SourceFile {
                name: format!("raws/{}", file.path().display()),
                bytes: file.contents().into(),
            })
            .collect();
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Self { files, folder: None }
    }

    #[cfg(test)]
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            files: vec![SourceFile { name: name.into(), bytes: bytes.into().into() }],
            folder: None,
        }
    }

    /// A mod: one file, or the raws files in a folder.
    pub fn read(path: &Path) -> Result<Self, Fault> {
        let fault = |path: &Path, error| Fault::of_file(&path.display().to_string(), error);
        let paths = if path.is_dir() { raws_in(path) } else { Ok(vec![path.to_owned()]) };
        let read = |path: PathBuf| match read_limited(&path) {
            Ok(bytes) => Ok(SourceFile { name: path.display().to_string(), bytes: bytes.into() }),
            Err(error) => Err(fault(&path, error)),
        };
        let paths = paths.map_err(|error| fault(path, error))?;
        let folder = if path.is_dir() { Some(path) } else { path.parent() }.map(Path::to_owned);
        Ok(Self { files: paths.into_iter().map(read).collect::<Result<_, _>>()?, folder })
    }

    /// A file that a raws entry names. It must be in the same folder, or one under it.
    pub(super) fn attachment(&self, name: &str) -> io::Result<Cow<'static, [u8]>> {
        let name = name.replace('\\', "/");
        let Some(folder) = &self.folder else {
            return REX_ASSETS
                .get_file(name)
                .map(|file| file.contents().into())
                .ok_or(io::ErrorKind::NotFound.into());
        };
        let outside = || io::Error::other("a mod may name only files inside its own folder");
        if !Path::new(&name)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(outside());
        }
        let (folder, path) = (folder.join(".").canonicalize()?, folder.join(name).canonicalize()?);
        if path.starts_with(folder) && path.is_file() {
            read_limited(&path).map(Cow::from)
        } else {
            Err(outside())
        }
    }
}

/// Hidden files are left out: editors and macOS leave such copies beside the real ones.
fn is_raws(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.ends_with(".json") || name.ends_with(".jsonc"))
}

fn raws_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_raws(path));
    paths.sort();
    if paths.is_empty() {
        return Err(io::Error::other("this folder holds no .json file"));
    }
    Ok(paths)
}

/// A file's bytes, unless there are far too many.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE {
        return Err(io::Error::other(format!("a file may be at most {} MiB", LARGEST_FILE >> 20)));
    }
    Ok(bytes)
}
