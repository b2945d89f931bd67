//! Rebuilds when embedded content is added or removed, which `include_dir!` cannot notice itself.

fn main() {
    println!("cargo::rerun-if-changed=raws");
    println!("cargo::rerun-if-changed=rex_assets");
}
