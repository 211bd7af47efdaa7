//! The kiosk's totals, which are all that the app stores. Without storage they last until the
//! page is closed.

use std::cell::RefCell;

use gloo::utils::window;
use penney::kiosk::{Shelf, Totals};

/// The name of the set-up page's preview frame, where games do not count.
pub const PREVIEW: &str = "preview";

thread_local! {
    /// The totals, once they have failed to be stored.
    static UNSAVED: RefCell<Option<Totals>> = const { RefCell::new(None) };
}

/// Even asking for storage throws, in some frames.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok().flatten()
}

pub fn is_available() -> bool {
    storage().is_some() && UNSAVED.with_borrow(Option::is_none)
}

pub fn load() -> Shelf {
    let shelf = Shelf::find(&|key| storage()?.get_item(key).ok()?);
    Shelf {
        totals: UNSAVED.with_borrow(Clone::clone).unwrap_or(shelf.totals),
        ..shelf
    }
}

/// Reads the totals afresh, since another window may have changed them, and writes them back.
pub fn change(change: &dyn Fn(&mut Totals)) {
    let Shelf {
        mut totals, key, ..
    } = load();
    change(&mut totals);
    let store = storage().filter(|_| window().name().as_deref() != Ok(PREVIEW));
    let is_saved = store
        .zip(key)
        .is_some_and(|(store, key)| store.set_item(&key, &totals.text()).is_ok());
    UNSAVED.set((!is_saved).then_some(totals));
}
