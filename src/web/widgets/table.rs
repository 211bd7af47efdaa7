//! Tables of figures.

use yew::prelude::*;

use crate::web::markup::{El, el};

/// A table whose first cell in each row is its heading. It scrolls if it must, also by keyboard.
pub fn table(caption: AttrValue, headings: Vec<AttrValue>, rows: Vec<Vec<Html>>) -> El {
    let heading = |text| el("th", "").attr("scope", "col").child(text);
    let row = |cells: Vec<Html>| {
        let mut cells = cells.into_iter();
        let heading = el("th", "").attr("scope", "row").child(cells.next());
        el("tr", "")
            .child(heading)
            .children(cells.map(|cell| el("td", "").child(cell)))
    };
    let head = el("thead", "").child(el("tr", "").children(headings.into_iter().map(heading)));
    let body = el("tbody", "").children(rows.into_iter().map(row));
    el("div", "table")
        .role("region", caption)
        .attr("tabindex", "0")
        .child(el("table", "").child(head).child(body))
}
