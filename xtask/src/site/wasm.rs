//! Optimises the Wasm module and cuts it into parts.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{Site, tag};
use crate::shell::{command, root, run};
use crate::split::{self, MAIN, Module};
use crate::tools;

/// Inlining a large function into its one caller, and leaving functions unsorted, both gzip worse.
const OPTIMISE: &str = "wasm-opt -Oz --debuginfo --enable-bulk-memory --enable-multivalue \
    --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext \
    --one-caller-inline-max-function-size=20 --reorder-functions-by-name";

/// Gives the module in one piece. One that is built for debugging is left as it is.
pub(super) fn finish(site: &mut Site, is_optimised: bool) -> Result<Vec<u8>> {
    let name = site.find("penney-ante-", ".wasm")?;
    if !is_optimised {
        return Ok(site.0[&name].clone());
    }
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from);
    let linked = target.join("wasm32-unknown-unknown/release/penney-ante.wasm");
    let named = linked.with_extension("named.wasm");
    let bound = site.0.remove(&name).unwrap_or_default();
    fs::write(&named, Module::read(&bound)?.with_names_only())
        .with_context(|| format!("writing {}", named.display()))?;
    if tools::has_wasm_opt() {
        run(command(OPTIMISE).arg(&named).arg("-o").arg(&named))?;
    }

    let (linked, app) = (fs::read(linked)?, fs::read(named)?);
    let app = Module::read(&app)?;
    let owners = split::share_out(&Module::read(&linked)?, &app)?;
    fs::create_dir_all(root().join("target"))?;
    fs::write(
        root().join("target/wasm-profile.txt"),
        split::profile(&app, &owners)?,
    )?;
    for (part, bytes) in split::parts(&app, &owners)? {
        let file = site.add(&part, ".wasm", bytes);
        if part == MAIN {
            site.edit_page(&name, &file)?;
        } else {
            site.add_to_head(&tag(
                "meta",
                &[
                    ("name", "penney-part"),
                    ("content", &part),
                    ("data-file", &file),
                ],
            ))?;
        }
    }
    split::whole(&app)
}
