//! Lays out the site. All but the page, its manifest and its service worker go in a folder that is named after
//! their contents, so no cache can mix the files of two versions.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::Path;

use twox_hash::XxHash64;

use crate::Failure;
use crate::compile::Compiled;

pub fn write_site(web: &Path, game: Compiled, dist: &Path) -> Result<(), Failure> {
    let mut assets = read_assets(&web.join("page"))?;
    assets.insert("shipfall.wasm".into(), game.wasm);
    assets.insert("shipfall.js".into(), game.glue.into_bytes());
    // The types go beside the modules that import the glue, where `tsc` and editors look for them.
    fs::write(web.join("page/shipfall.d.ts"), game.types)?;
    let page = fs::read_to_string(web.join("index.html"))?;
    let worker = fs::read_to_string(web.join("worker/service-worker.js"))?;

    let manifest = fs::read_to_string(web.join("manifest.json"))?;

    let mut hasher = XxHash64::default();
    (&assets, &page, &worker, &manifest).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let names = assets.keys().map(String::as_str).collect::<Vec<_>>().join(" ");
    let filled = |text: String| text.replace("{{version}}", &version).replace("{{assets}}", &names);

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist.join(&version))?;
    fs::write(dist.join("index.html"), filled(page))?;
    fs::write(dist.join("service-worker.js"), filled(worker))?;
    fs::write(dist.join("manifest.json"), filled(manifest))?;
    for (name, bytes) in assets {
        fs::write(dist.join(&version).join(name), bytes)?;
    }
    Ok(())
}

fn read_assets(folder: &Path) -> Result<BTreeMap<String, Vec<u8>>, Failure> {
    let mut assets = BTreeMap::new();
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.ends_with(".d.ts") && !name.starts_with('.') {
            assets.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(assets)
}
