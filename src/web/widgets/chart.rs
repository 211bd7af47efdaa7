//! A line chart of chances.

use penney::layout::{Axis, Bounds, Fine, Plot, Point};
use yew::prelude::*;

use crate::web::markup::{Content, El, all, el};
use crate::web::platform::{page, size::use_size};
use crate::web::words;

#[derive(Clone, PartialEq)]
pub struct Series {
    pub colour: &'static str,
    /// Whether it is a dashed line to compare with. Otherwise it is solid, and draws itself.
    pub is_guide: bool,
    pub data: Vec<(f64, f64)>,
    /// What is written at its end.
    pub name: Option<AttrValue>,
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    /// What it shows, for those who cannot see it.
    pub label: AttrValue,
    /// A count, unless it is said to be a chance.
    pub x: Axis,
    #[prop_or_default]
    pub x_is_chance: bool,
    /// A value of `x` to point out.
    #[prop_or_default]
    pub cursor: Option<f64>,
    pub x_name: AttrValue,
    /// A chance.
    pub y: Axis,
    pub series: Vec<Series>,
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    let node = use_node_ref();
    let drawing = use_size(&node).map(|size| draw(props, size, page::rem()));
    let picture = el("svg", "")
        .role("img", &props.label)
        .verbatim()
        .child(drawing);
    el("div", "chart").node(&node).child(picture).html()
}

fn text(classes: &str, at: Point, content: AttrValue) -> El {
    el("text", classes)
        .attr("transform", format!("translate({at})"))
        .text(content)
}

fn draw(props: &ChartProps, size: Point, rem: f64) -> Html {
    let min = Point::new(3.2 * rem, 0.8 * rem);
    let area = Bounds {
        min,
        max: size - Point::new(1.4 * rem, 1.7 * rem),
    };
    let plot = Plot {
        area,
        x: props.x,
        y: props.y,
    };
    let percent = |share: f64| {
        t!(
            "percent",
            number = Fine(share * 100.0)
                .to_string()
                .replace('.', &t!("decimal-mark"))
        )
    };
    let level = |y: f64| {
        let grid = el("path", "grid").attr("d", plot.line(&[(plot.x.min, y), (plot.x.max, y)]));
        let beside = plot.at(plot.x.min, y) + Point::new(-0.4, 0.3) * rem;
        all([grid, text("end", beside, percent(y))])
    };
    let below = |x: f64| plot.at(x, plot.y.min) + Point::new(0.0, 1.3 * rem);
    let mark = |x: f64| {
        text(
            "",
            below(x),
            if props.x_is_chance {
                percent(x)
            } else {
                words::count(x as u64).into()
            },
        )
    };
    let cursor =
        |x: f64| el("path", "cursor").attr("d", plot.line(&[(x, plot.y.min), (x, plot.y.max)]));
    let room = |length: f64, each: f64| ((length / (each * rem)) as u32).clamp(2, 8);
    let corner = area.max - Point::new(0.0, 0.4 * rem);
    all([
        all(plot
            .y
            .ticks(room(area.size().y, 2.6).min(5), false)
            .into_iter()
            .map(level)),
        all(plot
            .x
            .ticks(room(area.size().x, 6.0), !props.x_is_chance)
            .into_iter()
            .map(mark)),
        text("end", corner, props.x_name.clone()).html(),
        props.cursor.map(cursor).html(),
        all(props
            .series
            .iter()
            .map(|series| line(&plot, series, props.cursor))),
        names(&plot, &props.series, rem),
    ])
}

/// A solid line has a dot at the cursor, or else at its end.
fn line(plot: &Plot, series: &Series, cursor: Option<f64>) -> El {
    let dot = |(x, y): (f64, f64)| {
        el("circle", "")
            .attr("r", "5")
            .attr("transform", format!("translate({})", plot.at(x, y)))
    };
    el(
        "g",
        if series.is_guide {
            "series dashed"
        } else {
            "series drawn"
        },
    )
    .class(series.colour)
    .child(el("path", "").attr("d", plot.line(&series.data)).attr_if(
        !series.is_guide,
        "pathLength",
        "1",
    ))
    .child(
        cursor
            .map_or(series.data.last().copied(), |x| {
                Plot::reading(&series.data, x)
            })
            .filter(|_| !series.is_guide)
            .map(dot),
    )
}

/// Each name goes above its line's end, or below it if that place is taken.
fn names(plot: &Plot, series: &[Series], rem: f64) -> Html {
    let mut taken: Vec<f64> = Vec::new();
    let name = |series: &Series| {
        let (name, &(x, y)) = (series.name.clone()?, series.data.last()?);
        let end = plot.at(x, y);
        let is_free = |y: &f64| {
            (rem..plot.area.max.y - 1.4 * rem).contains(y)
                && taken.iter().all(|other| (other - y).abs() > rem)
        };
        let y = [-0.6, 1.3, -1.7, 2.4]
            .map(|lines| end.y + lines * rem)
            .into_iter()
            .find(is_free)?;
        taken.push(y);
        Some(text("end name", Point::new(end.x - 0.5 * rem, y), name).class(series.colour))
    };
    all(series.iter().filter_map(name))
}
