//! Turns what Trunk built into a release: the single file, the service worker and the zip.

use std::fmt::Write as _;
use std::fs;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::shell::root;

const SINGLE_FILE: &str = "penney-ante.html";
const SERVICE_WORKER: &str = "offline.js";

/// The running app needs none of these, so a first visit does not fetch them.
const NOT_CACHED: [&str; 4] = [SINGLE_FILE, SERVICE_WORKER, "preview.png", ".txt"];

/// Every file under a folder, by its name in an address, in order.
fn files(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            all.extend(
                files(&entry.path())?
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else {
            all.push((name, fs::read(entry.path())?));
        }
    }
    all.sort();
    Ok(all)
}

fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Adds the service worker, and tells the page about it.
pub fn add_service_worker(site: &Path) -> Result<()> {
    let page = fs::read_to_string(site.join("index.html"))?;
    ensure!(
        page.contains("<title"),
        "index.html has no title to put a tag before"
    );
    let tag = format!("<meta name=\"penney-offline\" content=\"{SERVICE_WORKER}\"><title");
    fs::write(site.join("index.html"), page.replacen("<title", &tag, 1))?;

    let mut list = String::new();
    for (name, bytes) in files(site)?
        .iter()
        .filter(|(name, _)| !NOT_CACHED.iter().any(|end| name.ends_with(end)))
    {
        // Some hosts redirect index.html to its folder, and a page cannot come from a cached redirect.
        let name = if name == "index.html" { "./" } else { name };
        writeln!(list, "  {name:?}: {:?},", integrity(bytes))?;
    }
    let code = fs::read_to_string(root().join("static").join(SERVICE_WORKER))?;
    let version = integrity(list.clone() + &code);
    Ok(fs::write(
        site.join(SERVICE_WORKER),
        format!("const RELEASE = {{ version: {version:?}, files: {{\n{list}}} }};\n{code}"),
    )?)
}

/// Adds the whole app as one page: index.html, with each of its assets put in its place.
pub fn add_single_file(site: &Path) -> Result<()> {
    let built = files(site)?;
    // Trunk puts a hash between a file's stem and its extension.
    let find = |stem: &str, extension: &str| {
        let file = built
            .iter()
            .find(|(name, _)| name.starts_with(stem) && name.ends_with(extension));
        file.map(|(_, bytes)| &bytes[..])
            .with_context(|| format!("the site has no {stem}*{extension}"))
    };
    let text = |stem: &str, extension: &str| {
        Ok::<_, anyhow::Error>(str::from_utf8(find(stem, extension)?)?.replace("\r\n", "\n"))
    };
    let data =
        |kind: &str, bytes: &[u8]| format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes));

    let (mut page, mut styles) = (String::new(), String::new());
    for line in fs::read_to_string(root().join("index.html"))?.lines() {
        if let Some((path, _)) = line.split_once(".css\"") {
            styles += &text(
                &format!("{}-", path.rsplit('/').next().unwrap_or_default()),
                ".css",
            )?;
        } else if !["<link", "<script", "og:image"]
            .iter()
            .any(|asset| line.contains(asset))
        {
            writeln!(page, "{line}")?;
        }
    }
    let mut licences = String::new();
    for (name, bytes) in &built {
        match name.rsplit('.').next() {
            Some("woff2") => styles = styles.replace(name, &data("font/woff2", bytes)),
            Some("txt") => writeln!(
                licences,
                "{name}\n\n{}",
                String::from_utf8_lossy(bytes).replace("--", "–")
            )?,
            _ => (),
        }
    }
    // wasm-bindgen's script works out its own address, which a sandboxed frame may not have.
    let bindings = text("penney-ante-", ".js")?.replace("document.currentScript", "null");
    let start = text("start-", ".js")?;
    ensure!(
        ![&bindings, &start]
            .iter()
            .any(|code| code.contains("</script")),
        "a script would end its own tag"
    );
    let policy = format!(
        "default-src 'none'; script-src '{}' '{}' 'wasm-unsafe-eval'; style-src '{}'; font-src data:; \
         img-src data:; worker-src blob:; frame-src 'self' file:; base-uri 'none'",
        integrity(&bindings),
        integrity(&start),
        integrity(&styles),
    );
    let (icon, wasm) = (
        data("image/svg+xml", find("icon-", ".svg")?),
        BASE64_STANDARD.encode(find("penney-ante-", ".wasm")?),
    );
    let assets = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n<meta name=\"penney-start\" content=\"\">\n\
         <link rel=\"icon\" href=\"{icon}\">\n<style>{styles}</style>\n<!--\n{licences}-->\n\
         <script id=\"bindings\" data-wasm=\"{wasm}\">{bindings}</script>\n<script>{start}</script>\n</head>"
    );
    Ok(fs::write(
        site.join(SINGLE_FILE),
        page.replacen("</head>", &assets, 1),
    )?)
}

/// Zips `dist/`, and says where.
pub fn package() -> Result<PathBuf> {
    let path = root().join("target").join("penney-ante-site.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path)?);
    let licence = ("LICENSE.txt".to_owned(), fs::read(root().join("LICENSE"))?);
    for (name, bytes) in files(&root().join("dist"))?.into_iter().chain([licence]) {
        zip.start_file(name, zip::write::SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    Ok(path)
}
