//! What surrounds every room: the name, the navigation and the tools. It also keeps the address
//! and the tab's title in step with the room.

use penney::link::{Route, Theme};
use yew::html::onclick;
use yew::prelude::*;

use super::app::{Site, use_site};
use super::markup::{Content, El, el};
use super::platform::{address, page};
use super::widgets::{Button, Icon};

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub class: AttrValue,
    pub title: AttrValue,
    /// What the room shows. With `None` the address stays as it is.
    pub route: Option<Route>,
    /// Whether any of the room's facts are still being worked out.
    pub busy: bool,
    #[prop_or_default]
    pub on_share: Option<Callback<()>>,
    pub children: Html,
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let site = use_site();
    use_effect_with(props.route.clone(), |route| {
        route.iter().for_each(address::replace);
    });
    use_effect_with(props.title.clone(), |title| {
        gloo::utils::document().set_title(&t!("tab-title", page = title.as_str()));
    });
    let share = props.on_share.clone().map(|share| {
        let button = Button::new(t!("share"), share).class("quiet").hook("share");
        button.disabled(props.route.is_none()).html()
    });
    let brand = el("span", "brand").verbatim().child(t!("app-name"));
    let tools = el("div", "tools").children(switches(&site)).child(share);
    let play = room_link(
        &site,
        t!("room-play"),
        props.route.clone().unwrap_or_default(),
        props.route.is_some(),
    );
    let main = el("main", &props.class).attr("aria-busy", props.busy.to_string());
    el("div", "frame")
        .child(el("header", "top").child(brand).child(tools))
        .child(
            el("nav", "rooms")
                .attr("aria-label", t!("rooms"))
                .child(play),
        )
        .child(main.child(props.children.clone()))
        .html()
}

fn room_link(site: &Site, name: AttrValue, route: Route, is_current: bool) -> El {
    let (href, go) = (route.fragment(), site.go.clone());
    let follow = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            if !is_current {
                go.emit(route.clone());
            }
        }
    };
    el("a", "")
        .attr("href", href)
        .attr_if(is_current, "aria-current", "page")
        .on(onclick::Wrapper::new(follow.into()))
        .child(name)
}

fn switches(site: &Site) -> [Button; 2] {
    let (theme, sound) = (site.settings.theme, site.settings.sound);
    let switch_theme = site.set.reform(move |()| {
        let is_light = theme.map_or_else(page::prefers_light, |theme| theme == Theme::Light);
        (
            "theme",
            Some(if is_light { Theme::Dark } else { Theme::Light }.name()),
        )
    });
    let switch_sound = site
        .set
        .reform(move |()| ("sound", (!sound).then_some("on")));
    let speaker = if sound { Icon::Sound } else { Icon::Silence };
    let sound = Button::icon(speaker, t!("sound"), switch_sound)
        .hook("sound")
        .pressed(sound);
    let theme = Button::icon(Icon::Theme, t!("theme"), switch_theme).hook("theme");
    [sound.class("quiet"), theme.class("quiet")]
}
