//! Compiles the game to a wasm module and the JavaScript that calls it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use wasm_bindgen_cli_support::Bindgen;

use crate::Failure;

pub struct Compiled {
    pub wasm: Vec<u8>,
    pub glue: String,
    /// The glue's TypeScript declarations.
    pub types: String,
}

pub fn game(root: &Path) -> Result<Compiled, Failure> {
    let mut output = Bindgen::new()
        .input_path(build(root)?)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok(Compiled {
        wasm: output.wasm_mut().emit_wasm(),
        glue: output.js().into(),
        types: output.ts().unwrap_or_default().into(),
    })
}

/// The crate type is given here and not in the manifest, so that native builds do not link one more library.
fn build(root: &Path) -> Result<PathBuf, Failure> {
    let output = Command::new(env!("CARGO"))
        .current_dir(root)
        .args(["rustc", "--package=shipfall", "--lib", "--crate-type=cdylib", "--profile=web"])
        .args(["--target=wasm32-unknown-unknown", "--message-format=json-render-diagnostics"])
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err("the game did not compile for the browser".into());
    }
    let module_in = |message: Value| {
        let mut files = message["filenames"].as_array()?.iter().filter_map(Value::as_str);
        files.find(|file| file.ends_with("shipfall.wasm")).map(PathBuf::from)
    };
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    Ok(messages.map_while(Result::ok).find_map(module_in).ok_or("cargo named no wasm file")?)
}
