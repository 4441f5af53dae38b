//! The web app, as the binary carries it. `cargo xtask site` builds it from `web/`.

pub mod lan;
pub mod server;

use include_dir::{Dir, DirEntry, File, include_dir};

static SITE: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/site");

/// Every file of the site, with its path relative to the site's root.
pub fn files() -> Vec<&'static File<'static>> {
    fn within(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
        let entries = folder.entries().iter().flat_map(|entry| match entry {
            DirEntry::Dir(folder) => within(folder),
            DirEntry::File(file) => vec![file],
        });
        entries.collect()
    }
    within(&SITE)
}
