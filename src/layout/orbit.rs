//! The graph of best replies: its loops in the middle, and the patterns that lead into them outside.

use super::{Bounds, Capsule, Curve, Diagram, Point};

/// The least space between two nodes, and between two that an arrow joins.
const SPACE: f64 = 8.0;
const ARROW_SPACE: f64 = 36.0;

/// A graph in which each node has one arrow, laid out.
pub struct Orbit {
    /// The nodes.
    pub nodes: Vec<Capsule>,
    /// Each node's arrow.
    pub arrows: Vec<Curve>,
    /// Whether each node is in a loop.
    pub is_in_loop: Vec<bool>,
    /// What holds it all.
    pub bounds: Bounds,
}

/// Gives each leaf of a tree the next turn round the circle, and each other node the middle of its
/// children's. A place is a turn and a distance from the loop.
fn place(
    next: &[usize],
    is_in_loop: &[bool],
    node: usize,
    depth: f64,
    places: &mut [(f64, f64)],
    turns: &mut f64,
) {
    let first = *turns;
    for child in (0..next.len()).filter(|&child| next[child] == node && !is_in_loop[child]) {
        place(next, is_in_loop, child, depth + 1.0, places, turns);
    }
    // The loop is innermost, so its nodes need the widest angle.
    *turns = turns.max(first + if is_in_loop[node] { 2.5 } else { 1.0 });
    places[node] = (f64::midpoint(first, *turns), depth);
}

impl Orbit {
    /// `next` is where each node's arrow goes, never to itself. A node holds so many letters.
    pub fn new(next: &[usize], letters: usize) -> Self {
        let count = next.len();
        let walk = |start: usize| {
            std::iter::successors(Some(next[start]), |&node| Some(next[node])).take(count)
        };
        let is_in_loop: Vec<bool> = (0..count)
            .map(|node| walk(node).any(|later| later == node))
            .collect();
        let (mut places, mut turns) = (vec![(0.0, 0.0); count], 0.0);
        for node in (0..count).filter(|&node| is_in_loop[node]).flat_map(walk) {
            if places[node].0 == 0.0 {
                place(next, &is_in_loop, node, 0.0, &mut places, &mut turns);
            }
        }
        let reach = letters as f64 * 10.0 - 8.0;
        // Far enough apart for an arrow, whichever way it points.
        let step = (70.0 + 1.25 * reach).max(102.0);
        let at = |size: f64| -> Vec<Capsule> {
            let node = |&(turn, depth): &(f64, f64)| {
                let way = Point::towards(360.0 * turn / turns);
                Capsule {
                    centre: Point::new(1.6 * way.x, way.y) * (size + depth * step),
                    reach,
                    radius: 23.0,
                }
            };
            places.iter().map(node).collect()
        };
        let space = |a: usize, b: usize| {
            if next[a] == b || next[b] == a {
                ARROW_SPACE
            } else {
                SPACE
            }
        };
        let is_clear = |nodes: &Vec<Capsule>| {
            (0..count).all(|a| (0..a).all(|b| nodes[a].gap(nodes[b]) > space(a, b)))
        };
        let nodes = (0..60)
            .map(|step| at(90.0 + 20.0 * f64::from(step)))
            .find(is_clear)
            .unwrap_or_else(|| at(1300.0));
        let arrow = |node: usize| {
            let (from, to) = (nodes[node], nodes[next[node]]);
            let bend = if next[next[node]] == node { 25.0 } else { 0.0 };
            Curve::arc(from.centre, to.centre, 0.3, [bend; 2]).trimmed(from, to, Diagram::ARROW)
        };
        let mut bounds = Bounds::default();
        for node in &nodes {
            bounds.include(Capsule {
                radius: node.radius + 4.0,
                ..*node
            });
        }
        Self {
            arrows: (0..count).map(arrow).collect(),
            nodes,
            is_in_loop,
            bounds,
        }
    }
}
