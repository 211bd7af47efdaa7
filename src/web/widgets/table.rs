//! Tables of figures.

use yew::prelude::*;

/// A table whose first cell in each row is its heading. It scrolls if it must, also by keyboard.
pub fn table(caption: AttrValue, headings: Vec<Html>, rows: Vec<Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let mut cells = cells.into_iter();
        html! {
            <tr>
                <th scope="row">{cells.next()}</th>
                {for cells.map(|cell| html! { <td>{cell}</td> })}
            </tr>
        }
    };
    html! {
        <div class="table" role="region" tabindex="0" aria-label={caption}>
            <table>
                <thead><tr>{for headings.into_iter().map(|heading| html! { <th scope="col">{heading}</th> })}</tr></thead>
                <tbody>{for rows.into_iter().map(row)}</tbody>
            </table>
        </div>
    }
}
