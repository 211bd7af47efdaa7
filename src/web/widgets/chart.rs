//! A line chart of chances, with its table for those who cannot see it.

use penney::layout::{Axis, Bounds, Fine, Plot, Point};
use yew::prelude::*;

use super::label;
use crate::web::markup::{Content, El, all, el, path};
use crate::web::platform::page;
use crate::web::platform::size::use_size;
use crate::web::site::use_language;
use crate::web::words;

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    /// It draws itself, and has a dot at the cursor or else at its end.
    Solid,
    /// A dashed line to compare with.
    Guide,
    /// The data is the outline of a shaded area.
    Band,
    /// The data is the outline of some bars.
    Bars,
}

#[derive(Clone, PartialEq)]
pub struct Series {
    colour: &'static str,
    name: AttrValue,
    pub data: Vec<(f64, f64)>,
    stroke: Stroke,
    is_labelled: bool,
}

impl Series {
    pub fn new(colour: &'static str, name: AttrValue, data: Vec<(f64, f64)>) -> Self {
        Self {
            colour,
            name,
            data,
            stroke: Stroke::Solid,
            is_labelled: false,
        }
    }

    pub fn guide(self) -> Self {
        Self {
            stroke: Stroke::Guide,
            ..self
        }
    }

    pub fn bars(self) -> Self {
        Self {
            stroke: Stroke::Bars,
            ..self
        }
    }

    pub fn band(self) -> Self {
        Self {
            stroke: Stroke::Band,
            ..self
        }
    }

    /// Writes its name at its end.
    pub fn labelled(self) -> Self {
        Self {
            is_labelled: true,
            ..self
        }
    }
}

/// What the values across are.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scale {
    #[default]
    Count,
    Chance,
    /// The power of ten of a count.
    Power,
}

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    /// What it shows.
    pub label: AttrValue,
    pub x: Axis,
    #[prop_or_default]
    pub x_scale: Scale,
    pub x_name: AttrValue,
    /// A chance, unless it is said to be a count.
    pub y: Axis,
    #[prop_or_default]
    pub y_is_count: bool,
    pub series: Vec<Series>,
    /// A value of `x` to read the lines at.
    #[prop_or_default]
    pub cursor: Option<f64>,
    /// Values of `x` at which to ring the first line.
    #[prop_or_default]
    pub marks: Vec<f64>,
    /// Whether the lines' names are listed along the top.
    #[prop_or_default]
    pub has_key: bool,
}

fn percent(share: f64) -> AttrValue {
    t!(
        "percent",
        number = Fine(share * 100.0)
            .to_string()
            .replace('.', &t!("decimal-mark"))
    )
}

fn signed(count: f64) -> AttrValue {
    [
        if count < 0.0 { "−" } else { "" },
        &words::count(count.abs().round() as u64),
    ]
    .concat()
    .into()
}

impl ChartProps {
    fn y_name(&self, y: f64) -> AttrValue {
        if self.y_is_count {
            signed(y)
        } else {
            percent(y)
        }
    }

    fn ticks(&self, most: u32) -> impl Iterator<Item = (f64, AttrValue)> {
        let name = move |x: f64| match self.x_scale {
            Scale::Count => signed(x),
            Scale::Chance => percent(x),
            Scale::Power => words::power_of_ten(x as u32).into(),
        };
        self.x
            .ticks(most, self.x_scale != Scale::Chance)
            .into_iter()
            .map(move |x| (x, name(x)))
    }

    fn lines(&self) -> impl Iterator<Item = &Series> {
        self.series
            .iter()
            .filter(|series| series.stroke != Stroke::Band)
    }
}

#[component]
pub fn Chart(props: &ChartProps) -> Html {
    use_language();
    let node = use_node_ref();
    let size = use_size(&node);
    let rem = *use_memo(size, |_| page::rem());
    let picture = el("svg", "")
        .role("img", &props.label)
        .verbatim()
        .child(size.map(|size| draw(props, size, rem)));
    el("div", "chart")
        .node(&node)
        .child(picture)
        .child(el("div", "spoken").child(table(props)))
        .html()
}

fn table(props: &ChartProps) -> El {
    let heading = |text: &AttrValue| el("th", "").text(text);
    let row = |(x, name): (f64, AttrValue)| {
        let cell = |series: &Series| {
            let reading =
                Plot::reading(&series.data, x).map(|(_, y)| t!("about", number = props.y_name(y)));
            el("td", "").text(reading.unwrap_or("–".into()))
        };
        el("tr", "")
            .child(heading(&name))
            .children(props.lines().map(cell))
    };
    let top = el("tr", "")
        .child(heading(&props.x_name))
        .children(props.lines().map(|series| heading(&series.name)));
    el("table", "").child(
        el("tbody", "")
            .child(top)
            .children(props.ticks(10).map(row)),
    )
}

fn draw(props: &ChartProps, size: Point, rem: f64) -> Html {
    let (key, lines) = key(props, size.x, rem);
    let min = Point::new(3.2 * rem, (0.8 + 1.3 * lines) * rem);
    let area = Bounds {
        min,
        max: size - Point::new(1.4 * rem, 2.5 * rem),
    };
    let plot = Plot {
        area,
        x: props.x,
        y: props.y,
    };
    let level = |y: f64| {
        let beside = plot.at(plot.x.min, y) - Point::new(0.4 * rem, 0.0);
        all([
            path("grid", plot.line(&[(plot.x.min, y), (plot.x.max, y)])),
            label("end", beside, props.y_name(y)),
        ])
    };
    let tick = |(x, name)| label("", plot.at(x, plot.y.min) + Point::new(0.0, rem), name);
    let cursor = |x: f64| {
        all([
            path("cursor", plot.line(&[(x, plot.y.min), (x, plot.y.max)])),
            dot("grip", plot.at(x, plot.y.max)),
        ])
    };
    let mark = |&x: &f64| {
        Plot::reading(&props.lines().next()?.data, x).map(|(x, y)| dot("marked", plot.at(x, y)))
    };
    let room = |length: f64, each: f64| ((length / (each * rem)) as u32).clamp(2, 9);
    all([
        all(plot
            .y
            .ticks(room(area.size().y, 2.6).min(5), props.y_is_count)
            .into_iter()
            .map(level)),
        all(props.ticks(room(area.size().x, 3.6)).map(tick)),
        label(
            "end",
            area.max + Point::new(0.0, 2.0 * rem),
            props.x_name.clone(),
        )
        .html(),
        props.cursor.map(cursor).html(),
        all(props
            .series
            .iter()
            .map(|series| line(&plot, series, props.cursor))),
        all(props.marks.iter().map(mark)),
        names(&plot, &props.series, rem),
        key,
    ])
}

fn dot(classes: &str, at: Point) -> El {
    el("circle", classes)
        .attr("r", "6")
        .attr("transform", format!("translate({at})"))
}

fn line(plot: &Plot, series: &Series, cursor: Option<f64>) -> El {
    let is_solid = series.stroke == Stroke::Solid;
    let point = cursor.map_or(series.data.last().copied(), |x| {
        Plot::reading(&series.data, x)
    });
    el(
        "g",
        [
            "series drawn",
            "series dashed",
            "series band",
            "series bars",
        ][series.stroke as usize],
    )
    .class(series.colour)
    .child(path("", plot.line(&series.data)).attr_if(is_solid, "pathLength", "1"))
    .child(
        point
            .filter(|_| is_solid)
            .map(|(x, y)| dot("", plot.at(x, y))),
    )
}

/// The key is part of the picture, so that a saved one has it. Gives how many lines it takes.
fn key(props: &ChartProps, width: f64, rem: f64) -> (Html, f64) {
    let mut at = Point::new(0.0, 1.0);
    let entry = |series: &Series| {
        let length = (series.name.chars().count() as f64 * 0.72 + 1.7) * rem;
        if at.x > 0.0 && at.x + length > width {
            at = Point::new(0.0, at.y + 1.0);
        }
        let place = Point::new(at.x, (at.y - 0.5) * 1.3 * rem);
        at.x += length;
        let sign = if series.stroke == Stroke::Guide {
            "┅"
        } else {
            "━"
        };
        label(
            "start name",
            place,
            format!("{sign} {}", series.name).into(),
        )
        .class(series.colour)
    };
    if props.has_key {
        (all(props.lines().map(entry)), at.y)
    } else {
        (Html::default(), 0.0)
    }
}

/// Each name goes above its line's end, or below it if that place is taken.
fn names(plot: &Plot, series: &[Series], rem: f64) -> Html {
    let mut taken: Vec<f64> = Vec::new();
    let name = |series: &Series| {
        let &(x, y) = series.data.last().filter(|_| series.is_labelled)?;
        let end = plot.at(x, y);
        let is_free = |y: &f64| {
            (0.6 * rem..plot.area.max.y - 0.6 * rem).contains(y)
                && taken.iter().all(|other| (other - y).abs() > rem)
        };
        let y = [-0.9, 1.0, -2.0, 2.1]
            .map(|lines| end.y + lines * rem)
            .into_iter()
            .find(is_free)?;
        taken.push(y);
        Some(
            label(
                "end name",
                Point::new(end.x - 0.5 * rem, y),
                series.name.clone(),
            )
            .class(series.colour),
        )
    };
    all(series.iter().filter_map(name))
}
