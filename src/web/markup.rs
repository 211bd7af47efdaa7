//! Builds Yew's elements by method calls. `html!` expands each element in place, which makes the
//! download far larger; it is kept for components, whose props it checks.

use std::cell::RefCell;
use std::rc::Rc;

use yew::html::onclick;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Listener, VList, VTag, VText};

/// An element, with its classes separated by spaces.
pub fn el(name: &'static str, classes: &str) -> El {
    El(Box::new(Parts {
        tag: VTag::new(name),
        classes: classes.to_owned(),
        names: Vec::new(),
        values: Vec::new(),
        children: Vec::new(),
    }))
}

/// An SVG path.
pub fn path(classes: &str, data: String) -> El {
    el("path", classes).attr("d", data)
}

/// Some content with no element round it.
pub fn all<T: Content>(parts: impl IntoIterator<Item = T>) -> Html {
    VList::from(parts.into_iter().map(T::html).collect::<Vec<Html>>()).into()
}

/// An element that is being built. It is one pointer, so that passing it on takes little code.
pub struct El(Box<Parts>);

struct Parts {
    tag: VTag,
    classes: String,
    names: Vec<&'static str>,
    values: Vec<Option<AttributeOrProperty>>,
    children: Vec<Html>,
}

impl Parts {
    fn set(&mut self, name: &'static str, value: AttrValue) {
        self.names.push(name);
        self.values
            .push(Some(AttributeOrProperty::Attribute(value)));
    }
}

/// The one lasting copy of a list of attribute names. Yew compares two elements' attributes
/// without hashing if they share such a list. There are only as many as the code has shapes.
fn intern(names: Vec<&'static str>) -> &'static [&'static str] {
    thread_local! {
        static KNOWN: RefCell<Vec<&'static [&'static str]>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| match known.binary_search(&&names[..]) {
        Ok(place) => known[place],
        Err(place) => {
            known.insert(place, names.leak());
            known[place]
        }
    })
}

impl El {
    pub fn class(mut self, classes: &str) -> Self {
        self.0.classes.extend([" ", classes]);
        self
    }

    pub fn class_if(self, condition: bool, classes: &str) -> Self {
        if condition { self.class(classes) } else { self }
    }

    pub fn attr(self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.attr_if(true, name, value)
    }

    pub fn attr_if(
        mut self,
        condition: bool,
        name: &'static str,
        value: impl Into<AttrValue>,
    ) -> Self {
        if condition {
            self.0.set(name, value.into());
        }
        self
    }

    /// Its role, and its spoken name.
    pub fn role(self, role: &'static str, label: impl Into<AttrValue>) -> Self {
        self.attr("role", role).attr("aria-label", label)
    }

    /// Keeps a browser's page translation off it.
    pub fn verbatim(self) -> Self {
        self.attr("translate", "no")
    }

    /// Its name and exact value, for scripts.
    pub fn fact(self, name: impl Into<AttrValue>, value: impl Into<AttrValue>) -> Self {
        self.attr("data-fact", name).attr("data-value", value)
    }

    /// Computed CSS, as `name:value;…`. See `platform::styles`.
    pub fn style(self, declarations: String) -> Self {
        self.attr("data-style", declarations)
    }

    /// An element whose key changes is replaced, and so plays its animation again.
    pub fn key(mut self, key: &str) -> Self {
        self.0.tag.key = Some(key.into());
        self
    }

    pub fn node(mut self, node: &NodeRef) -> Self {
        self.0.tag.node_ref = node.clone();
        self
    }

    /// What an `input` holds.
    pub fn holding(mut self, text: &str, checked: bool) -> Self {
        self.0.tag.set_value(text.to_owned());
        self.0.tag.set_checked(checked);
        self
    }

    pub fn on(mut self, listener: impl Listener + 'static) -> Self {
        self.0.tag.add_listener(Rc::new(listener));
        self
    }

    pub fn on_click(self, click: &Callback<()>) -> Self {
        self.on(onclick::Wrapper::new(click.reform(|_| ())))
    }

    pub fn child(mut self, child: impl Content) -> Self {
        self.0.children.push(child.html());
        self
    }

    /// Bare text, for coins, SVG and `MathML`.
    pub fn text(self, text: impl Into<AttrValue>) -> Self {
        self.child(Html::from(VText::new(text)))
    }

    pub fn children<T: Content>(self, children: impl IntoIterator<Item = T>) -> Self {
        self.child(all(children))
    }
}

/// Whatever can go inside an element.
pub trait Content {
    fn html(self) -> Html;
}

impl Content for El {
    fn html(mut self) -> Html {
        let classes = std::mem::take(&mut self.0.classes);
        if !classes.is_empty() {
            self.0.set("class", classes.into());
        }
        let Parts {
            mut tag,
            names,
            values,
            children,
            ..
        } = *self.0;
        tag.attributes = Attributes::Dynamic {
            keys: intern(names),
            values: values.into(),
        };
        if let (Some(inside), false) = (tag.children_mut(), children.is_empty()) {
            *inside = VList::from(children).into();
        }
        tag.into()
    }
}

impl Content for Html {
    fn html(self) -> Html {
        self
    }
}

/// A browser's page translation swaps text nodes for its own, and Yew would go on writing to the
/// old ones. So text has an element of its own, which is replaced whenever the text changes.
impl Content for AttrValue {
    fn html(self) -> Html {
        el("span", "").key(&self).text(self).html()
    }
}

impl Content for String {
    fn html(self) -> Html {
        AttrValue::from(self).html()
    }
}

/// Signs and spaces, which are not translated.
impl Content for &'static str {
    fn html(self) -> Html {
        VText::new(self).into()
    }
}

impl<T: Content> Content for Option<T> {
    fn html(self) -> Html {
        self.map(T::html).unwrap_or_default()
    }
}
