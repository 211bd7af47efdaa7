//! The service worker, with the list of its release's files.

use std::fmt::Write;
use std::fs;

use anyhow::Result;

use super::{PAGE, Site, integrity, tag};
use crate::shell::root;

const SERVICE_WORKER: &str = "offline.js";

/// The running app needs none of these, so a first visit does not fetch them.
const NOT_CACHED: [&str; 2] = ["preview.png", ".txt"];

/// Adds the service worker, and tells the page about it.
pub(super) fn add_service_worker(site: &mut Site) -> Result<()> {
    site.add_to_head(&tag(
        "meta",
        &[("name", "penney-offline"), ("content", SERVICE_WORKER)],
    ))?;
    let mut list = String::new();
    for (name, bytes) in &site.0 {
        if !NOT_CACHED.iter().any(|end| name.ends_with(end)) {
            // Some hosts redirect index.html to its folder, and a page cannot come from a cached redirect.
            let name = if name == PAGE { "./" } else { name };
            writeln!(list, "  {name:?}: {:?},", integrity(bytes))?;
        }
    }
    let code = fs::read_to_string(root().join("static").join(SERVICE_WORKER))?;
    let version = integrity(list.clone() + &code);
    let code = format!("const RELEASE = {{ version: {version:?}, files: {{\n{list}}} }};\n{code}");
    site.0.insert(SERVICE_WORKER.into(), code.into());
    Ok(())
}
