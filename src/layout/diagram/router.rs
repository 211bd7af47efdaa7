//! Finds each edge a way between the nodes, and its label a free spot.

use super::{Diagram, Edge, Move, Node, Style};
use crate::layout::{Bounds, Capsule, Curve, Point};

/// How far a loop stands out from its node.
pub(super) const LOOP_HEIGHT: f64 = 85.0;

/// The space that an edge keeps from a node, and the spacing of the points that are checked.
const CLEARANCE: f64 = 12.0;

/// The widest that half of any shape is.
const HALF_WIDEST: f64 = 140.0;

/// Costs, in units of bend.
const TOUCHING_AN_EDGE: f64 = 12.0;
const TOUCHING_A_LABEL: f64 = 60.0;

/// Shapes in order of their centres' x, so that those near a point are quick to find.
#[derive(Clone, Debug, Default)]
struct Shapes(Vec<Capsule>);

impl Shapes {
    fn from(&self, x: f64) -> usize {
        self.0.partition_point(|shape| shape.centre.x < x)
    }

    fn add(&mut self, shape: Capsule) {
        self.0.insert(self.from(shape.centre.x), shape);
    }

    /// Those that overlap a shape, among shapes that are at most `half_widest` each way.
    fn touching(&self, shape: Capsule, half_widest: f64) -> impl Iterator<Item = &Capsule> {
        let (x, span) = (shape.centre.x, shape.half_width() + half_widest);
        let near = self.0[self.from(x - span)..].iter();
        near.take_while(move |other| other.centre.x <= x + span)
            .filter(move |other| other.gap(shape) < 0.0)
    }
}

/// What has been placed so far.
#[derive(Clone, Debug)]
pub(super) struct Router {
    /// Nodes and captions, which no edge may cross.
    solids: Shapes,
    labels: Shapes,
    /// Points along the edges.
    trails: Shapes,
    label_radius: f64,
    bounds: Bounds,
    /// Whether there are few enough nodes to weave between them.
    is_small: bool,
}

impl Router {
    pub(super) fn new(nodes: &[Node], style: Style) -> Self {
        let mut router = Self {
            solids: Shapes::default(),
            labels: Shapes::default(),
            trails: Shapes::default(),
            label_radius: if style == Style::Wide { 17.0 } else { 16.0 },
            bounds: Bounds::default(),
            is_small: nodes.len() <= 60,
        };
        for node in nodes {
            for shape in node.caption.into_iter().chain([node.shape]) {
                router.solids.add(shape);
                router.bounds.include(shape);
            }
            router.bounds.include(Capsule {
                radius: node.shape.radius + Diagram::HALO,
                ..node.shape
            });
        }
        router
    }

    pub(super) fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Joins a node to its child, arriving level or nearly so.
    pub(super) fn link(&mut self, nodes: &[Node], step: &Move) -> Edge {
        let (from, to) = ends(nodes, step);
        let drop = to.centre.y - from.centre.y;
        let bend = (drop * 0.16).clamp(-30.0, 30.0);
        let arc = Curve::arc(from.centre, to.centre, 0.33, [bend; 2]);
        let curve = arc.trimmed(from, to, Diagram::ARROW);
        self.keep(step, curve, self.label_at(step, curve.at(0.5)))
    }

    /// Takes the cheapest way that is clear, or the plainest if none is.
    pub(super) fn route(&mut self, nodes: &[Node], step: &Move) -> Edge {
        let (from, to) = ends(nodes, step);
        let ways = if step.from == step.to {
            loops(from)
        } else {
            arcs(from, to, self.is_small)
        };
        let mut best: Option<(f64, Curve, Capsule)> = None;
        for &(bend, way) in &ways {
            let to_beat = best.map_or(f64::INFINITY, |(cost, ..)| cost);
            if bend >= to_beat {
                continue;
            }
            let curve = way.trimmed(from, to, Diagram::ARROW);
            let Some(crowding) = self.crowding(&curve, from, to, to_beat - bend) else {
                continue;
            };
            if let Some((awkwardness, label)) = self.find_label(step, &curve)
                && bend + crowding + awkwardness < to_beat
            {
                best = Some((bend + crowding + awkwardness, curve, label));
            }
        }
        let (_, curve, label) = best.unwrap_or_else(|| {
            let curve = ways[0].1.trimmed(from, to, Diagram::ARROW);
            let label = self.find_label(step, &curve).map(|(_, label)| label);
            (
                0.0,
                curve,
                label.unwrap_or(self.label_at(step, curve.at(0.5))),
            )
        });
        self.keep(step, curve, label)
    }

    /// The cost of what a curve touches, unless it meets a node or costs more than `most`.
    fn crowding(&self, curve: &Curve, from: Capsule, to: Capsule, most: f64) -> Option<f64> {
        let (mut cost, mut overhang) = (0.0, 0.0f64);
        for point in curve.samples(CLEARANCE) {
            let around = Capsule::disc(point, CLEARANCE);
            let blocks =
                |solid: &Capsule| (*solid != from && *solid != to) || solid.distance(point) < -0.5;
            if cost > most || self.solids.touching(around, HALF_WIDEST).any(blocks) {
                return None;
            }
            let beside = Capsule::disc(point, 2.0 * CLEARANCE);
            if self.trails.touching(beside, 0.0).next().is_some() {
                cost += TOUCHING_AN_EDGE;
            }
            if self
                .labels
                .touching(Capsule::disc(point, 6.0), 50.0)
                .next()
                .is_some()
            {
                cost += TOUCHING_A_LABEL;
            }
            // Height is what a screen has least of.
            overhang = overhang.max((self.bounds.min.y - point.y).max(point.y - self.bounds.max.y));
        }
        Some(cost + overhang)
    }

    /// The free spot nearest the middle of a curve, and its cost.
    fn find_label(&self, step: &Move, curve: &Curve) -> Option<(f64, Capsule)> {
        // In a large diagram the far end may be out of sight, so the label stays near the start.
        let length = (curve.0[3] - curve.0[0]).length();
        let home = if self.is_small {
            0.5
        } else {
            (160.0 / length).min(0.5)
        };
        let spot = |shift: f64| {
            let label = self.label_at(step, curve.at(home * (1.0 + shift)));
            let around = Capsule {
                radius: label.radius + 3.0,
                ..label
            };
            let is_free = self.solids.touching(around, HALF_WIDEST).next().is_none()
                && self.labels.touching(around, 50.0).next().is_none()
                && label.distance(curve.0[3]) > 0.0;
            let is_on_an_edge = || self.trails.touching(around, 0.0).next().is_some();
            let penalty = || {
                if is_on_an_edge() {
                    2.0 * TOUCHING_A_LABEL
                } else {
                    0.0
                }
            };
            is_free.then(|| (shift.abs() * 20.0 + penalty(), label))
        };
        let shifts = [
            0.0, -0.14, 0.14, -0.28, 0.28, -0.42, 0.42, -0.56, 0.56, -0.7,
        ];
        shifts
            .into_iter()
            .filter_map(spot)
            .min_by_key(|(cost, _)| *cost as u32)
    }

    fn label_at(&self, step: &Move, centre: Point) -> Capsule {
        Capsule {
            centre,
            reach: if step.symbol.is_some() { 0.0 } else { 20.0 },
            radius: self.label_radius,
        }
    }

    fn keep(&mut self, step: &Move, curve: Curve, label: Capsule) -> Edge {
        self.labels.add(label);
        self.bounds.include(label);
        if self.is_small {
            for point in curve.samples(CLEARANCE) {
                self.trails.add(Capsule::disc(point, 0.0));
                self.bounds.include(Capsule::disc(point, 2.0));
            }
        }
        Edge {
            from: step.from,
            to: step.to,
            symbol: step.symbol,
            curve,
            label,
        }
    }
}

fn ends(nodes: &[Node], step: &Move) -> (Capsule, Capsule) {
    (nodes[step.from.index()].shape, nodes[step.to.index()].shape)
}

/// The ways round from a node to itself, each with its cost.
fn loops(node: Capsule) -> Vec<(f64, Curve)> {
    let turns = [
        (0.0, 0.0),
        (180.0, 5.0),
        (-45.0, 30.0),
        (-135.0, 35.0),
        (45.0, 40.0),
        (135.0, 45.0),
        (-90.0, 60.0),
    ];
    let way = |(degrees, cost): (f64, f64)| {
        let arm = |turn: f64| {
            node.centre + Point::towards(degrees + turn) * (node.radius + LOOP_HEIGHT + 45.0)
        };
        (
            cost,
            Curve([node.centre, arm(-33.0), arm(33.0), node.centre]),
        )
    };
    turns.map(way).to_vec()
}

/// The ways from one node to another, each with its cost: bows to either side, and S-curves.
fn arcs(from: Capsule, to: Capsule, is_small: bool) -> Vec<(f64, Curve)> {
    let arc = |inset, bends| Curve::arc(from.centre, to.centre, inset, bends);
    if !is_small {
        let length = (to.centre - from.centre).length();
        let high = (120.0 + 0.07 * length).min(260.0);
        let bow = |bend: f64| (bend.abs(), arc(20.0 / length, [bend; 2]));
        return [high, -high, 60.0, -60.0].map(bow).to_vec();
    }
    let mut ways = Vec::new();
    for size in [
        0.0, 30.0, 55.0, 80.0, 105.0, 130.0, 160.0, 190.0, 225.0, 260.0, 300.0, 350.0,
    ] {
        for bend in [size, -size] {
            ways.push((size, arc(0.28, [bend; 2])));
            ways.push((size + 25.0, arc(0.1, [bend; 2])));
            ways.push((size + 30.0, arc(0.25, [bend, 0.0])));
            ways.push((size + 30.0, arc(0.25, [0.0, bend])));
            ways.push((size + 60.0, arc(0.22, [bend, -bend])));
        }
    }
    ways
}
