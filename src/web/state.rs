//! Holds a room's state, whose rules are in the core.

use std::rc::Rc;

use yew::prelude::*;

/// The state as it now is, and the way to act on it.
#[hook]
pub fn use_rules<S: Clone + 'static, A: 'static, F: FnOnce() -> S>(
    start: F,
    apply: fn(&mut S, A),
) -> (Rc<S>, Callback<A>) {
    let (state, redraw) = (use_mut_ref(|| Rc::new(start())), use_force_update());
    let now = state.borrow().clone();
    let act = use_callback((), move |action, ()| {
        apply(Rc::make_mut(&mut state.borrow_mut()), action);
        redraw.force_update();
    });
    (now, act)
}
