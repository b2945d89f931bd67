//! Lays out the site. All but the page and its service worker go in a folder that is named after
//! their contents, so no cache can mix the files of two versions.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{Hash, Hasher};
use std::io::Write;
use std::path::Path;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use twox_hash::XxHash64;

use crate::Failure;
use crate::compile::Compiled;

pub fn write_site(
    web: &Path,
    game: Compiled,
    unpacker: Compiled,
    dist: &Path,
) -> Result<(), Failure> {
    let mut assets = read_assets(&web.join("page"))?;
    assets.insert("shipfall.wasm.lzma".into(), pack(&game.wasm)?);
    assets.insert("unpack.wasm".into(), unpacker.wasm.clone());
    for (name, module) in [("shipfall", game), ("unpack", unpacker)] {
        assets.insert(format!("{name}.js"), module.glue.into_bytes());
        // Beside the modules that import the glue, where `tsc` and editors look.
        fs::write(web.join(format!("page/{name}.d.ts")), module.types)?;
    }
    for (_, script) in assets.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = without_comments(str::from_utf8(script)?).into_bytes();
    }
    let page = fs::read_to_string(web.join("index.html"))?;
    let worker = fs::read_to_string(web.join("worker/service-worker.js"))?;

    let mut hasher = XxHash64::default();
    (&assets, &page, &worker).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let names = assets.keys().map(String::as_str).collect::<Vec<_>>().join(" ");
    let filled = |text: String| text.replace("{{version}}", &version).replace("{{assets}}", &names);

    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    fs::create_dir_all(dist.join(&version))?;
    fs::write(dist.join("index.html"), filled(page))?;
    fs::write(dist.join("service-worker.js"), filled(worker))?;
    for (name, bytes) in assets {
        fs::write(dist.join(&version).join(name), bytes)?;
    }
    Ok(())
}

/// Drops the lines that hold only a comment, which with the types in them are a third of a script.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| {
        let has_code_after = line.split_once("*/").is_some_and(|(_, rest)| !rest.is_empty());
        line == "*"
            || ["//", "/*", "* ", "*/"].iter().any(|start| line.starts_with(start))
                && !has_code_after
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn pack(wasm: &[u8]) -> Result<Vec<u8>, Failure> {
    // No position bits, since nothing in wasm code is aligned.
    let options = LzmaOptions {
        dict_size: 4 << 20,
        lc: 4,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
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

#[cfg(test)]
mod tests {
    #[test]
    fn comments_go_and_code_beside_one_stays() {
        let script =
            "// a\n/**\n *\n * b\n */\n/** c */\n  /** @type {T} */ (x).y();\nf(\"//\");\n";
        assert_eq!(super::without_comments(script), "/** @type {T} */ (x).y();\nf(\"//\");\n");
    }
}
