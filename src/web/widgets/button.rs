//! Buttons.

use yew::prelude::*;

use super::Icon;
use crate::web::markup::{Content, El, all, el};

pub struct Button {
    element: El,
    /// `None` while it is disabled.
    press: Option<Callback<()>>,
}

impl Button {
    pub fn new(text: AttrValue, press: Callback<()>) -> Self {
        Self::holding(text.html(), press).class("button")
    }

    /// A button that shows only an icon.
    pub fn icon(icon: Icon, label: AttrValue, press: Callback<()>) -> Self {
        Self::holding(icon.html(), press)
            .class("button round")
            .label(label)
    }

    /// A button with no look of its own.
    pub fn holding(content: Html, press: Callback<()>) -> Self {
        Self {
            element: el("button", "").attr("type", "button").child(content),
            press: Some(press),
        }
    }

    pub fn class(self, classes: &str) -> Self {
        Self {
            element: self.element.class(classes),
            ..self
        }
    }

    fn attr(self, name: &'static str, value: AttrValue) -> Self {
        Self {
            element: self.element.attr(name, value),
            ..self
        }
    }

    /// Its `data-action`.
    pub fn hook(self, action: impl Into<AttrValue>) -> Self {
        self.attr("data-action", action.into())
    }

    /// Its spoken name and tooltip.
    pub fn label(self, label: AttrValue) -> Self {
        self.attr("title", label.clone()).attr("aria-label", label)
    }

    pub fn pressed(self, pressed: bool) -> Self {
        self.attr("aria-pressed", pressed.to_string().into())
    }

    /// A disabled button can still hold the focus, so that the keyboard does not lose its place.
    pub fn disabled(self, disabled: bool) -> Self {
        Self {
            press: self.press.filter(|_| !disabled),
            ..self
        }
    }
}

impl Content for Button {
    fn html(self) -> Html {
        match self.press {
            Some(press) => self.element.on_click(&press),
            None => self.element.attr("aria-disabled", "true"),
        }
        .html()
    }
}

/// A row of buttons, of which one is pressed.
pub fn choices(label: AttrValue, buttons: Vec<Button>) -> El {
    el("div", "choices").role("group", label).children(buttons)
}

/// A button with shorter words on a phone.
pub fn shortened(roomy: AttrValue, tight: AttrValue, press: Callback<()>) -> Button {
    let text = all([
        el("span", "roomy").child(roomy),
        el("span", "tight").child(tight),
    ]);
    Button::holding(text, press).class("button")
}
