//! What surrounds every room: the name, the navigation and the tools. It also keeps the address
//! and the tab's title in step with the room.

use penney::link::{Page, Route, Theme};

use yew::prelude::*;

use super::app::{Site, use_site};
use super::markup::{Content, el};
use super::platform::{address, page};
use super::widgets::{Button, Dialog, Icon, link_card, setter};

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    /// It begins with the name of the room.
    pub class: AttrValue,
    pub title: AttrValue,
    /// What the room shows. With `None` the address stays as it is.
    pub route: Option<Route>,
    /// Whether any of the room's facts are still being worked out.
    pub busy: bool,
    /// Opens the room's own Share panel, if it has one.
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
    let is_sharing = use_state(|| false);
    let open = setter(&is_sharing);
    let share = props
        .on_share
        .clone()
        .unwrap_or_else(|| open.reform(|()| true));
    let share = Button::new(t!("share"), share)
        .class("quiet")
        .hook("share")
        .disabled(props.route.is_none());
    let panel = props.route.as_ref().filter(|_| *is_sharing).map(|route| html! {
        <Dialog title={t!("share")} on_close={open.reform(|()| false)} children={link_card(route)} />
    });
    let brand = el("span", "brand").verbatim().child(t!("app-name"));
    let tools = el("div", "tools").children(switches(&site)).child(share);
    let rooms = [
        ("play", t!("room-play"), site.play()),
        ("why", t!("room-why"), site.why(Page::ALL[0])),
    ];
    let room = |(class, name, route): (&str, AttrValue, Route)| {
        let link = if props.class.starts_with(class) {
            el("a", "").attr("aria-current", "page")
        } else {
            site.link("", route)
        };
        link.attr("data-action", format!("room.{class}"))
            .child(name)
    };
    let main = el("main", &props.class).attr("aria-busy", props.busy.to_string());
    el("div", "frame")
        .child(el("header", "top").child(brand).child(tools))
        .child(
            el("nav", "rooms")
                .attr("aria-label", t!("rooms"))
                .children(rooms.map(room)),
        )
        .child(main.child(props.children.clone()))
        .child(panel)
        .html()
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
