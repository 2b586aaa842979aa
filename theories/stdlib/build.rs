//! Checks the library, with every proof, and writes its image. Any error or warning fails the build.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use quod_driver::{Digest, build_image};

const SOURCES: &str = "Coq";
const JOBS: usize = 2;

fn build() -> Result<(), Box<dyn Error>> {
    let image = build_image(Path::new(SOURCES), JOBS)?;
    // This script holds the whole checker, so it changes whenever the outcome of a proof could.
    let checker = fs::read(env::current_exe()?)?;
    let identity = Digest::of_bytes([checker, image.clone()].map(|part| Digest::of_bytes(&part).0).as_flattened());
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    fs::write(folder.join("image"), image)?;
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
