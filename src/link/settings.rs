//! The query: how this installation behaves.

use super::pairs::Pairs;

/// A colour scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// For projectors and print.
    Light,
    /// The museum's look.
    Dark,
}

impl Theme {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// A setting that could not be read, and has its default in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadSetting {
    /// The setting.
    pub key: &'static str,
    /// What it was given.
    pub value: String,
}

/// The settings in a link's query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The theme, or `None` to follow the system.
    pub theme: Option<Theme>,
    /// Whether sound is on.
    pub sound: bool,
    /// The public address for shared links, with no query or fragment.
    pub home: Option<String>,
    /// The settings that fell back to their defaults.
    pub bad: Vec<BadSetting>,
}

impl Settings {
    pub(super) fn read(pairs: &Pairs) -> Self {
        let mut bad = Vec::new();
        Self {
            theme: setting(pairs, "theme", &mut bad, |value| {
                let named = |theme: &Theme| value.eq_ignore_ascii_case(theme.name());
                [Theme::Light, Theme::Dark].into_iter().find(named)
            }),
            sound: setting(pairs, "sound", &mut bad, read_switch).unwrap_or(false),
            home: setting(pairs, "home", &mut bad, read_home),
            bad,
        }
    }
}

fn setting<T>(
    pairs: &Pairs,
    key: &'static str,
    bad: &mut Vec<BadSetting>,
    read: fn(&str) -> Option<T>,
) -> Option<T> {
    let value = pairs.values(key).last()?;
    read(value).or_else(|| {
        let value = value.to_owned();
        bad.push(BadSetting { key, value });
        None
    })
}

fn read_switch(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}

fn read_home(value: &str) -> Option<String> {
    let page = value.split(['?', '#']).next()?;
    let (scheme, rest) = page.split_once("://")?;
    let is_web = matches!(scheme.to_ascii_lowercase().as_str(), "http" | "https");
    let has_host = rest.starts_with(|c: char| c.is_alphanumeric() || c == '[');
    let is_one_word = !page.contains(|c: char| c.is_whitespace() || c.is_control());
    (is_web && has_host && is_one_word).then(|| page.to_owned())
}
