//! The Fluent file, against the code that uses it and against Fluent's own resolver.

#[path = "../../src/web/words/catalog.rs"]
mod catalog;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use catalog::{Catalog, Value};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

const ENGLISH: &str = include_str!("../../static/locales/en.ftl");
const PAGE: &str = include_str!("../../index.html");

fn ids() -> BTreeSet<&'static str> {
    let starts = ENGLISH
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    starts.filter_map(|line| line.split(' ').next()).collect()
}

/// The word that follows each place where `mark` appears.
fn words_after<'a>(text: &'a str, mark: &str) -> Vec<&'a str> {
    let word = |rest: &'a str| {
        rest.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_')
            .next()
    };
    text.split(mark).skip(1).filter_map(word).collect()
}

fn source(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => source(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn every_message_is_used_and_every_used_message_exists() {
    let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) + PAGE;
    let unused: Vec<_> = ids()
        .into_iter()
        .filter(|id| !code.contains(&format!("\"{id}\"")))
        .collect();
    assert_eq!(unused, [""; 0]);
    let code: String = code.replace("format!", "").split_whitespace().collect();
    let missing: Vec<_> = words_after(&code, "t!(\"")
        .into_iter()
        .filter(|id| !ids().contains(id))
        .collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_static_page_repeats_its_messages_exactly() {
    let catalog = Catalog::parse(ENGLISH);
    let lines: Vec<_> = PAGE
        .lines()
        .filter(|line| line.contains("data-message"))
        .collect();
    assert!(!lines.is_empty());
    for line in lines {
        let text = catalog
            .format(words_after(line, "data-message=\"")[0], &[])
            .unwrap();
        assert!(
            line.contains(&format!(">{text}<")) || line.contains(&format!("\"{text}\"")),
            "{line}"
        );
    }
}

#[test]
fn every_message_comes_out_as_fluent_bundle_writes_it() {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle
        .add_resource(FluentResource::try_new(ENGLISH.to_owned()).unwrap())
        .unwrap();
    let (catalog, names) = (Catalog::parse(ENGLISH), words_after(ENGLISH, "$"));
    let keys: BTreeSet<_> = words_after(ENGLISH, "[")
        .into_iter()
        .chain(["1", "7", "x"])
        .collect();
    for key in keys {
        let value = || match key.parse::<u32>() {
            Ok(number) => {
                let plural = if number == 1 { "one" } else { "other" }.to_owned();
                Value::Count {
                    digits: key.into(),
                    written: key.into(),
                    plural,
                }
            }
            Err(_) => Value::Text(key.into()),
        };
        let ours: Vec<_> = names.iter().map(|&name| (name, value())).collect();
        let theirs: FluentArgs = names
            .iter()
            .map(|&name| (name, fluent_bundle::FluentValue::try_number(key)))
            .collect();
        for id in ids() {
            let pattern = bundle.get_message(id).unwrap().value().unwrap();
            let expected = bundle.format_pattern(pattern, Some(&theirs), &mut Vec::new());
            assert_eq!(
                catalog.format(id, &ours).as_deref(),
                Some(&*expected),
                "{id} {key}"
            );
        }
    }
}
