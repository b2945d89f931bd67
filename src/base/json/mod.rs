//! Reading JSON into a type. The browser does it in less code, and with no reason for a failure.

pub mod lean;

use serde::de::DeserializeOwned;

#[cfg(not(target_arch = "wasm32"))]
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}

#[cfg(target_arch = "wasm32")]
pub fn read<T: DeserializeOwned>(json: &str) -> Result<T, String> {
    let value = serde_json::from_str(json).map_err(|error| error.to_string())?;
    lean::read(&value).ok_or_else(|| lean::Misfit.to_string())
}
