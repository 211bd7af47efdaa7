//! Joins the modules of `static/loader` into one plain script, which a page, a worker and the
//! single file can all run.

use anyhow::Result;

use super::Site;
use crate::shell::root;

/// The module that runs the others, and so comes last.
const ENTRY: &str = "start.js";

fn is_comment(line: &str) -> bool {
    let is_whole = line.starts_with("/**") && (line == "/**" || line.ends_with("*/"));
    is_whole || line.starts_with("//") || line.starts_with('*')
}

pub(super) fn join(site: &mut Site) -> Result<()> {
    let folder = Site::read(&root().join("static/loader"))?;
    let is_script = |name: &&String| name.rsplit('.').next() == Some("js");
    let mut names: Vec<_> = folder.0.keys().filter(is_script).collect();
    names.sort_by_key(|name| *name == ENTRY);
    let mut code = String::new();
    for name in names {
        for line in folder.text(name, "")?.lines().map(str::trim) {
            if !(line.is_empty() || line.starts_with("import ") || is_comment(line)) {
                code.extend([line.trim_start_matches("export "), "\n"]);
            }
        }
    }

    let script = format!("(() => {{\n\"use strict\";\n{code}}})();\n");
    site.rewrite("start", ".js", script)
}
