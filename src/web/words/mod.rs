//! Puts the core's data into the visitor's language. All text comes from `static/locales`.

/// A message, with its arguments: `t!("wins", count = 3)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::web::words::message($id, &[$((stringify!($name), $value.into())),*])
    };
}

mod cast;
mod errors;
mod numbers;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use penney::link::COINS;
use penney::{Source, Symbol};
use yew::AttrValue;

pub use cast::Cast;
pub use errors::explain;
pub use numbers::{chance, count, decimal, frequency, magnitude, percent};

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let text = include_str!("../../../static/locales/en.ftl").to_owned();
        let resource = FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
        // The marks that isolate an argument would end up in copied text and in the tab's title.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(count(number.value as u64)),
            _ => None,
        }));
        bundle.add_resource_overriding(resource);
        bundle
    };
}

/// What [`t!`] calls. A message that is missing shows its name.
pub fn message(id: &str, arguments: &[(&'static str, FluentValue)]) -> AttrValue {
    BUNDLE.with(|bundle| {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|p| bundle.format_pattern(p, Some(&arguments), &mut errors));
        if text.is_none() || !errors.is_empty() {
            gloo::console::error!("faulty message", id);
        }
        text.unwrap_or(id.into()).into_owned().into()
    })
}

/// What a message selects on to name a symbol: `heads`, `tails`, or else its letter.
pub fn face_key(source: &Source, symbol: Symbol) -> String {
    match (source.letters(), symbol) {
        (COINS, 0) => "heads".into(),
        (COINS, _) => "tails".into(),
        _ => source.spell(&[symbol]),
    }
}

/// A symbol's spoken name.
pub fn face(source: &Source, symbol: Symbol) -> AttrValue {
    t!("face", face = face_key(source, symbol))
}

/// Items in a sentence: "A, B and C".
pub fn list(items: &[impl AsRef<str>]) -> AttrValue {
    let mut items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last.to_owned().into(),
        Some(last) => t!("list", items = items.join(", "), last = last),
        None => AttrValue::default(),
    }
}
