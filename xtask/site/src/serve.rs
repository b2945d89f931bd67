//! Serves a folder to this machine only, for trying the site.

use std::fs;
use std::path::{Component, Path};

use tiny_http::{Header, Response, Server};

use crate::Failure;

pub fn forever(folder: &Path) -> Result<(), Failure> {
    // The usual port comes first, because a browser keeps saves by port.
    let server = Server::http("127.0.0.1:8000").or_else(|_| Server::http("127.0.0.1:0"));
    let server = server.map_err(|error| format!("cannot listen: {error}"))?;
    eprintln!("Play at http://{}/ (Ctrl-C stops serving)", server.server_addr());
    for request in server.incoming_requests() {
        let file = file_for(request.url());
        let found = file.and_then(|file| Some((fs::read(folder.join(file)).ok()?, label(file)?)));
        // A browser that has gone away needs no answer.
        _ = request.respond(match found {
            Some((bytes, label)) => Response::from_data(bytes).with_header(label),
            None => Response::from_string("Not found").with_status_code(404),
        });
    }
    Ok(())
}

/// Returns `None` for an address that leads out of the folder.
fn file_for(url: &str) -> Option<&Path> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let file = Path::new(if path.is_empty() { "index.html" } else { path });
    let is_inside = file.components().all(|part| matches!(part, Component::Normal(_)));
    if is_inside { Some(file) } else { None }
}

fn label(file: &Path) -> Option<Header> {
    let media_type = match file.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "css" => "text/css",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Header::from_bytes("Content-Type", media_type).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_folder_are_served() {
        assert_eq!(file_for("/?seed=7"), Some(Path::new("index.html")));
        assert_eq!(file_for("/a/main.js"), Some(Path::new("a/main.js")));
        for outside in ["/../Cargo.toml", "//Cargo.toml", "/a/../../Cargo.toml"] {
            assert_eq!(file_for(outside), None, "{outside}");
        }
    }
}
