//! Hears all of a visitor's input first: to know that they are there, to let each finger act
//! alone, and to close the ways out.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, document_element, window};
use penney::kiosk::StaffGesture;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, MouseEventInit};
use yew::prelude::*;

use crate::web::platform::clock;

const TAPPABLE: &str = "button, a, summary, .check, [data-state]";

/// What a browser would start by itself.
const BARRED: [&str; 7] = [
    "contextmenu",
    "selectstart",
    "dragstart",
    "drop",
    "dragover",
    "auxclick",
    "gesturestart",
];

const HEARD: [&str; 8] = [
    "pointerdown",
    "pointerup",
    "pointercancel",
    "pointermove",
    "touchend",
    "click",
    "keydown",
    "wheel",
];

struct Guard {
    /// Hears whether the input may wake the exhibit, and says whether a room was on show.
    on_input: Callback<bool, bool>,
    on_staff: Callback<()>,
    gesture: StaffGesture,
    /// The control under each finger that is down.
    fingers: Vec<(i32, Element)>,
    /// Whether the last press only woke the exhibit, so that its click must do nothing.
    is_waking: bool,
}

fn control(target: Option<EventTarget>) -> Option<Element> {
    target?.dyn_ref::<Element>()?.closest(TAPPABLE).ok()?
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

impl Guard {
    /// Gives a control that has been tapped. A browser makes no click while another finger rests
    /// on the glass, so in the kiosk all touches click in this way.
    fn hear(&mut self, event: &Event) -> Option<Element> {
        let pointer = event.unchecked_ref::<PointerEvent>();
        match event.type_().as_str() {
            "pointerdown" => self.press(pointer),
            kind @ ("pointerup" | "pointercancel") => {
                let place = self
                    .fingers
                    .iter()
                    .position(|finger| finger.0 == pointer.pointer_id())?;
                let (_, pressed) = self.fingers.swap_remove(place);
                let under = document()
                    .element_from_point(pointer.client_x() as f32, pointer.client_y() as f32);
                return control(under.map(Into::into))
                    .filter(|under| kind == "pointerup" && *under == pressed);
            }
            // Something that lies on the glass moves a little for ever, so only a mouse's moves count.
            "pointermove" if pointer.pointer_type() == "mouse" => _ = self.on_input.emit(false),
            "touchend" if event.cancelable() && control(event.target()).is_some() => {
                event.prevent_default();
            }
            "click" if event.is_trusted() && std::mem::take(&mut self.is_waking) => swallow(event),
            "click" if !self.on_input.emit(true) => swallow(event),
            "keydown" => self.key(event.unchecked_ref()),
            "wheel" if !self.on_input.emit(false) || pointer.ctrl_key() => event.prevent_default(),
            "pointermove" | "touchend" | "click" | "wheel" => (),
            _ => event.prevent_default(),
        }
        None
    }

    fn press(&mut self, event: &PointerEvent) {
        self.is_waking = !self.on_input.emit(true);
        self.fingers.retain(|finger| finger.0 != event.pointer_id());
        if !self.is_waking && event.pointer_type() == "touch" {
            self.fingers
                .extend(control(event.target()).map(|control| (event.pointer_id(), control)));
        }
        let share = |pixels: i32, of: i32| f64::from(pixels) / f64::from(of);
        let screen = document_element();
        let (x, y) = (
            share(event.client_x(), screen.client_width()),
            share(event.client_y(), screen.client_height()),
        );
        if self.gesture.tap(x, y, clock::now()) {
            self.on_staff.emit(());
        }
    }

    /// A button that is stuck down repeats, and must not keep the exhibit from resetting.
    fn key(&mut self, event: &KeyboardEvent) {
        self.is_waking = false;
        if event.repeat() || !self.on_input.emit(true) {
            return swallow(event);
        }
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        let key = event.key();
        if is_chord || key.starts_with("Browser") || (key.starts_with('F') && key.len() > 1) {
            event.prevent_default();
        }
    }
}

pub fn listen(on_input: Callback<bool, bool>, on_staff: Callback<()>) -> Vec<EventListener> {
    let guard = Guard {
        on_input,
        on_staff,
        gesture: StaffGesture::default(),
        fingers: Vec::new(),
        is_waking: false,
    };
    let guard = Rc::new(RefCell::new(guard));
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let listen = |name: &'static str| {
        let guard = guard.clone();
        EventListener::new_with_options(&window(), name, options, move |event| {
            let tapped = guard.borrow_mut().hear(event);
            let options = MouseEventInit::new();
            options.set_bubbles(true);
            options.set_cancelable(true);
            if let Some(control) = tapped
                && let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &options)
            {
                _ = control.dispatch_event(&click);
            }
        })
    };
    HEARD.into_iter().chain(BARRED).map(listen).collect()
}
