//! Draws the nodes and the edges.

use penney::State;
use penney::layout::{Capsule, Diagram, Edge, Node, Point};
use yew::prelude::*;

use super::DiagramProps;
use crate::web::widgets::coin::chip;

const RING_WIDTH: f64 = 9.0;

/// Text in the middle of a shape, squeezed if it would be wider.
fn caption(class: &'static str, place: Capsule, text: &AttrValue) -> Html {
    let width = 2.0 * place.half_width();
    let is_tight = text.chars().count() as f64 * 13.0 > width;
    html! {
        <text {class} transform={format!("translate({})", place.centre + Point::new(0.0, 8.0))}
            textLength={is_tight.then(|| format!("{width:.0}"))} lengthAdjust="spacingAndGlyphs">{text}</text>
    }
}

/// The lines, then the token, then all the labels, so that no line crosses over a label.
pub fn edges(props: &DiagramProps, edges: Vec<&Edge>) -> Html {
    let source = props.matchup.source();
    let is_taken = |edge: &Edge| {
        props
            .last_move
            .is_some_and(|(from, _)| (edge.from, edge.to) == (from, props.state))
    };
    let line = |edge: &&Edge| {
        html! {
            <g class={classes!("edge", is_taken(edge).then_some("taken"))}>
                <path d={edge.curve.path()} />
                <path class="head" d={edge.curve.arrowhead(Diagram::ARROW)} />
            </g>
        }
    };
    let label = |edge: &&Edge| match edge.symbol {
        Some(symbol) => chip(source, symbol, edge.label),
        None => html! {
            <g class="other">
                <path d={edge.label.outline(0.0)} />
                {caption("", edge.label, &t!("edge-other"))}
            </g>
        },
    };
    let lines: Html = edges.iter().map(line).collect();
    let labels: Html = edges.iter().map(label).collect();
    let taken = edges
        .into_iter()
        .find(|edge| is_taken(edge))
        .zip(props.last_move);
    let token = taken.map(|(edge, (_, symbol))| html! {
        <g class="token" key={props.flips} data-style={format!("offset-path:path('{}')", edge.curve.path())}>
            {chip(source, symbol, Capsule::disc(Point::default(), 25.0))}
        </g>
    });
    html! { <><g>{lines}</g><g>{labels}</g><g>{for token}</g></> }
}

pub fn node(
    props: &DiagramProps,
    node: &Node,
    selected: Option<State>,
    select: &Callback<Option<State>>,
) -> Html {
    let (source, state) = (props.matchup.source(), node.state);
    let winner = props
        .automaton
        .outcome(state)
        .map(|outcome| props.cast.column(outcome));
    let is_selected = selected == Some(state);
    let class = classes!(
        "node",
        winner.map(|column| classes!("end", props.cast.colour(column))),
        is_selected.then_some("selected"),
    );
    let coin = |&(face, place): &(Option<u8>, Capsule)| match face {
        Some(symbol) => chip(source, symbol, place),
        None => caption("", place, &"…".into()),
    };
    let outline = node.shape.outline(RING_WIDTH / 2.0);
    html! {
        <g key={state.index()} {class} data-state={source.spell(props.automaton.prefix(state))}
            aria-current={(state == props.state).then_some("true")}
            onclick={select.reform(move |_| (!is_selected).then_some(state))}>
            <path class="halo" d={node.shape.outline(-15.0)} />
            <path class="body" d={outline.clone()} />
            if let Some((column, place)) = winner.zip(node.caption) {
                {caption("caption", place, &short_result(props, column))}
            } else {
                {ring(props, state, &outline.into())}
            }
            if state == State::START {
                {caption("start", Capsule::disc(node.shape.centre, 34.0), &t!("state-start"))}
            }
            {for node.coins.iter().map(coin)}
        </g>
    }
}

/// "Penney wins", or only the name if that is long.
fn short_result(props: &DiagramProps, column: usize) -> AttrValue {
    let name = props.cast.name(column);
    if name.chars().count() > 11 {
        name
    } else {
        props.cast.say("state-won", column, &[])
    }
}

fn ring(props: &DiagramProps, state: State, outline: &AttrValue) -> Html {
    let shares = props
        .survey
        .as_ref()
        .map_or(&[][..], |survey| &survey.shares[state.index()]);
    let mut start = 0.0;
    let arc = |(column, &share): (usize, &f64)| {
        let dashes = format!("0 {:.1} {:.1} 1000", start * 1000.0, share * 1000.0);
        start += share;
        (share > 0.002).then(|| html! {
            <path class={classes!("ring", props.cast.colour(column))} d={outline} pathLength="1000" stroke-dasharray={dashes} />
        })
    };
    shares.iter().enumerate().filter_map(arc).collect()
}
