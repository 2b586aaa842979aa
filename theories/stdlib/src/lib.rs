//! The built-in library: the scripts under `Coq/`, checked by quod at build time and embedded as an image.

use std::sync::{Arc, LazyLock};

use quod_driver::{BuiltIn, Digest};

/// Stands for this build of the checker and of the library. Stored results are valid for one identity only.
pub const IDENTITY: Digest = Digest(*include_bytes!(concat!(env!("OUT_DIR"), "/identity")));

/// The text of each script by its logical name, for editors to show.
pub static SOURCES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/sources.rs"));

static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/image"));

/// Its files and declarations are decoded when they are first used.
pub fn built_in() -> Arc<BuiltIn> {
    static BUILT_IN: LazyLock<Arc<BuiltIn>> =
        LazyLock::new(|| Arc::new(BuiltIn::from_trusted_image(IMAGE).expect("this build has written the image")));
    Arc::clone(&BUILT_IN)
}
