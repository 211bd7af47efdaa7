//! Buttons.

use yew::prelude::*;

use super::Icon;

/// A button. It is built, not a component, so that a page of them costs little.
pub struct Button {
    content: Html,
    press: Callback<()>,
    class: Classes,
    hook: Option<AttrValue>,
    label: Option<AttrValue>,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn new(text: AttrValue, press: Callback<()>) -> Self {
        Self::holding(text.into(), press).class("button")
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
            content,
            press,
            class: Classes::new(),
            hook: None,
            label: None,
            pressed: None,
            disabled: false,
        }
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    /// Its `data-action`.
    pub fn hook(self, action: impl Into<AttrValue>) -> Self {
        Self {
            hook: Some(action.into()),
            ..self
        }
    }

    /// Its spoken name and tooltip.
    pub fn label(self, label: AttrValue) -> Self {
        Self {
            label: Some(label),
            ..self
        }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self {
            pressed: Some(pressed),
            ..self
        }
    }

    /// A disabled button can still hold the focus, so that the keyboard does not lose its place.
    pub fn disabled(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }

    pub fn html(self) -> Html {
        html! {
            <button
                type="button"
                class={self.class}
                data-action={self.hook}
                title={self.label.clone()}
                aria-label={self.label}
                aria-pressed={self.pressed.map(|pressed| pressed.to_string())}
                aria-disabled={self.disabled.then_some("true")}
                onclick={(!self.disabled).then(|| self.press.reform(|_| ()))}
            >
                {self.content}
            </button>
        }
    }
}

/// A row of buttons, of which one is pressed.
pub fn choices(class: &'static str, label: AttrValue, buttons: Vec<Button>) -> Html {
    html! {
        <div class={classes!("choices", class)} role="group" aria-label={label}>
            {for buttons.into_iter().map(Button::html)}
        </div>
    }
}
