//! The files that content comes from: those built into the program, and a mod's.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::{Fault, Picture};
use crate::base::{Digest, text};

static RAWS: Dir = include_dir!("$CARGO_MANIFEST_DIR/raws");
static REX_ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/rex_assets");

const LARGEST_FILE: u64 = 4 << 20;
const LARGEST_MOD: u64 = 16 << 20;
const MOST_FILES: usize = 1_000;

/// The picture on the title screen.
pub fn title_picture() -> Picture {
    let file = REX_ASSETS.get_file("title.xp").map(|file| Picture::read(file.contents()));
    file.and_then(Result::ok).expect("our own picture is whole")
}

/// The files of the base game or of one mod, in the order in which they are read.
#[derive(Clone, Default)]
pub struct Source {
    /// A mod's is that of its folder or its file.
    pub name: String,
    /// It was found in the mods folder, and not asked for.
    pub is_installed: bool,
    pub(super) files: Vec<SourceFile>,
    /// What could not be read.
    pub(super) faults: Vec<Fault>,
    /// Where its drawings are; `None` for those that are built in.
    folder: Option<PathBuf>,
    /// The whole folder is the mod, and not just one file in it.
    is_folder: bool,
    /// The files beside its raws, for a mod that is in no folder.
    drawings: Option<Vec<SourceFile>>,
}

#[derive(Clone)]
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
        Self { files, ..Self::default() }
    }

    #[cfg(test)]
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let file = SourceFile { name: name.into(), bytes: bytes.into().into() };
        Self { name: name_of(Path::new(name)), files: vec![file], ..Self::default() }
    }

    /// An installed mod from files that are already in memory, each with its path inside the mod.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn of_files(name: &str, mut files: Vec<(String, Vec<u8>)>) -> Self {
        files.sort();
        let is_one_file = files.iter().any(|(path, _)| path == name);
        let own_name = if is_one_file {
            name_of(Path::new(name))
        } else {
            text::printable(&name.to_lowercase())
        };
        let mut source = Self { name: own_name, is_installed: true, ..Self::default() };
        let mut drawings = Vec::new();
        for (path, bytes) in files {
            let shown = if is_one_file { path.clone() } else { format!("{name}/{path}") };
            if bytes.len() as u64 > LARGEST_FILE {
                source.faults.push(Fault::of_file(&shown, too_large(LARGEST_FILE)));
            } else if is_raws(Path::new(&path)) && !path.contains('/') {
                source.files.push(SourceFile { name: shown, bytes: bytes.into() });
            } else {
                drawings.push(SourceFile { name: path, bytes: bytes.into() });
            }
        }
        if source.files.is_empty() && source.faults.is_empty() {
            source.faults.push(Fault::of_file(name, no_raws()));
        }
        Self { drawings: Some(drawings), ..source }
    }

    /// A mod: one file, or the raws files in a folder.
    pub fn read(path: &Path) -> Self {
        let folder = if path.is_dir() { Some(path) } else { path.parent() }.map(Path::to_owned);
        let mut source =
            Self { name: name_of(path), folder, is_folder: path.is_dir(), ..Self::default() };
        let fault = |path: &Path, error| Fault::of_file(&path.display().to_string(), error);
        let paths = if path.is_dir() { raws_in(path) } else { Ok(vec![path.to_owned()]) };
        let paths = match paths {
            Ok(paths) => paths,
            Err(error) => {
                source.faults.push(fault(path, error));
                return source;
            }
        };
        for file in paths {
            match read_limited(&file) {
                Ok(bytes) => source
                    .files
                    .push(SourceFile { name: file.display().to_string(), bytes: bytes.into() }),
                Err(error) => source.faults.push(fault(&file, error)),
            }
        }
        source
    }

    /// Each folder and raws file in the mods folder, in name order.
    pub fn installed_in(folder: &Path) -> io::Result<Vec<Self>> {
        let paths = listing(folder, |path| is_shown(path) && (path.is_dir() || is_raws(path)))?;
        Ok(paths.iter().map(|path| Self { is_installed: true, ..Self::read(path) }).collect())
    }

    pub(super) fn own_folder(&self) -> Option<&Path> {
        if self.is_folder { self.folder.as_deref() } else { None }
    }

    pub(super) fn is_blamed_by(&self, fault: &Fault) -> bool {
        self.faults.contains(fault)
            || self.files.iter().any(|file| text::printable(&file.name) == fault.file)
    }

    /// This is made from the files' bytes, so even a change of layout alters it.
    pub fn digest(&self) -> Digest {
        Digest::of(
            &self.files.iter().map(|file| Digest::of_bytes(&file.bytes).bits()).collect::<Vec<_>>(),
        )
    }

    /// A file that a raws entry names. It must be in the same folder, or one under it.
    pub(super) fn attachment(&self, name: &str) -> io::Result<Cow<'static, [u8]>> {
        let name = name.replace('\\', "/");
        if let Some(drawings) = &self.drawings {
            let drawing = drawings.iter().find(|file| file.name == name.trim_start_matches("./"));
            return drawing.map(|file| file.bytes.clone()).ok_or(io::ErrorKind::NotFound.into());
        }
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
        let path = folder.join(name).canonicalize()?;
        // The folder of a mod that is named by a bare file name is empty, and `.` makes that a path.
        let folder = folder.join(".").canonicalize()?;
        if path.starts_with(folder) && path.is_file() {
            read_limited(&path).map(Cow::from)
        } else {
            Err(outside())
        }
    }
}

fn name_of(path: &Path) -> String {
    // A path such as `.` has no name until it is resolved.
    let whole = match path.file_name() {
        Some(_) => path.to_owned(),
        None => path.canonicalize().unwrap_or(path.to_owned()),
    };
    let name = if whole.is_dir() { whole.file_name() } else { whole.file_stem() };
    name.unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .replace(text::is_unprintable, "\u{fffd}")
}

/// Editors and archivers leave hidden copies beside the real files.
pub(super) fn is_shown(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !name.starts_with('.') && name != "__MACOSX"
}

pub(super) fn is_raws(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    is_shown(path)
        && (name.ends_with(".json") || name.ends_with(".jsonc"))
        && !name.ends_with("schema.json")
}

pub(super) fn listing(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_wanted(path));
    paths.sort();
    Ok(paths)
}

fn raws_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = listing(folder, is_raws)?;
    let bytes: u64 = paths
        .iter()
        .filter_map(|path| path.metadata().ok())
        .map(|file| file.len().min(LARGEST_FILE))
        .sum();
    match paths.len() {
        0 => Err(no_raws()),
        count if count > MOST_FILES || bytes > LARGEST_MOD => Err(io::Error::other(format!(
            "a mod may have at most {MOST_FILES} raws files, of {} MiB in all",
            LARGEST_MOD >> 20
        ))),
        _ => Ok(paths),
    }
}

fn no_raws() -> io::Error {
    io::Error::other("this folder holds no .json file; those in folders inside it are not read")
}

fn too_large(most: u64) -> io::Error {
    io::Error::other(format!("a file may be at most {} MiB", most >> 20))
}

/// The bytes of a file that people write by hand, unless there are far too many.
pub fn read_limited(path: &Path) -> io::Result<Vec<u8>> {
    read_at_most(path, LARGEST_FILE)
}

pub fn read_at_most(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(too_large(most));
    }
    Ok(bytes)
}
