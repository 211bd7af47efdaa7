//! Gets Node's packages and a Chromium for the browser tests and the benchmarks.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::shell::{command, find, output, root, run, tool_home};

/// The environment variable that names the browser, both to us and to the scripts.
pub const SETTING: &str = "CHROMIUM";

const OLDEST_NODE: u32 = 20;

const USUAL_PLACES: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

/// Makes sure of Node's packages and a Chromium, and says where the Chromium is.
pub fn install() -> Result<PathBuf> {
    node_packages()?;
    if let Some(chosen) = env::var_os(SETTING) {
        return find(&chosen)
            .with_context(|| format!("{SETTING} is {}, which is no program", chosen.display()));
    }
    match USUAL_PLACES.iter().find_map(find).or_else(from_apt) {
        Some(chromium) => Ok(chromium),
        None => from_playwright()
            .with_context(|| format!("no Chromium: install one, or set {SETTING} to its path")),
    }
}

fn node_packages() -> Result<()> {
    let major = output(&mut command("node --version"))
        .and_then(|version| version.strip_prefix('v')?.split('.').next()?.parse().ok());
    ensure!(
        major.is_some_and(|major: u32| major >= OLDEST_NODE),
        "the browser tests need Node {OLDEST_NODE} or later on the path"
    );
    let wanted = fs::read(root().join("package-lock.json"))?;
    let installed = root().join("node_modules").join(".installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        run(&mut command("npm ci"))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

fn from_apt() -> Option<PathBuf> {
    find("apt-get")?;
    output(&mut command("id -u")).filter(|user| user == "0")?;
    println!("xtask: no Chromium; installing the system's package");
    run(&mut command("apt-get update")).ok()?;
    let mut install = command("apt-get install --yes --no-install-recommends chromium");
    run(install.env("DEBIAN_FRONTEND", "noninteractive")).ok()?;
    find("chromium")
}

fn from_playwright() -> Result<PathBuf> {
    let home = ("PLAYWRIGHT_BROWSERS_PATH", tool_home("browsers"));
    run(command("npx playwright install --no-shell chromium").envs([home.clone()]))?;
    let mut ask = command("node --print require('@playwright/test').chromium.executablePath()");
    output(ask.envs([home]))
        .map(PathBuf::from)
        .context("Playwright did not say where its Chromium is")
}
