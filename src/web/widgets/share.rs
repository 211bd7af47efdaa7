//! A link to send: as text, as a QR code, and through the system's share sheet.

use std::fmt::Write;

use penney::link::Route;
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::Button;
use super::copy::Copyable;
use crate::web::platform::{address, clipboard};

/// The blank modules that a reader needs round a code.
const QUIET_ZONE: i32 = 4;

pub fn link_card(route: &Route) -> Html {
    let link = AttrValue::from(address::current().share(route));
    let sent = link.clone();
    let send = Callback::from(move |()| clipboard::open_share_sheet(&t!("app-name"), &sent));
    html! {
        <div class="link-card">
            {qr_code(&link)}
            <Copyable text={link} fact="link" label={t!("share-copy")}>
                if clipboard::has_share_sheet() {
                    {Button::new(t!("share-send"), send).hook("send").html()}
                }
            </Copyable>
        </div>
    }
}

fn qr_code(link: &AttrValue) -> Html {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else {
        return html! { <p class="muted">{t!("share-no-code")}</p> };
    };
    let mut d = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            _ = write!(d, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={t!("share-code")}
            data-fact="qr" data-value={link}>
            <path {d} />
        </svg>
    }
}
