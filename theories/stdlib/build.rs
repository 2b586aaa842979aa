//! Checks the library, with every proof, and writes its image. Any error or warning fails the build.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use quod_driver::{Digest, Project, build_image};

const SOURCES: &str = "Coq";
const JOBS: usize = 2;

/// An array with the logical name and the text of each script, as Rust.
fn source_table() -> Result<String, Box<dyn Error>> {
    let (project, mut rows) = (Project::library(Path::new(SOURCES))?, String::new());
    for script in project.targets() {
        let stem = script.strip_prefix(project.root())?.with_extension("");
        let name: String = stem.iter().map(|component| format!(".{}", component.display())).collect();
        rows += &format!("(\"{SOURCES}{name}\", include_str!({script:?})),\n");
    }
    Ok(format!("[{rows}]"))
}

fn build() -> Result<(), Box<dyn Error>> {
    let image = build_image(Path::new(SOURCES), JOBS)?;
    // This script holds the whole checker, so it changes whenever the outcome of a proof could.
    let checker = fs::read(env::current_exe()?)?;
    let identity = Digest::of_bytes([checker, image.clone()].map(|part| Digest::of_bytes(&part).0).as_flattened());
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    fs::write(folder.join("image"), image)?;
    fs::write(folder.join("sources.rs"), source_table()?)?;
    Ok(fs::write(folder.join("identity"), identity.0)?)
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={SOURCES}");
    build().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
