//! Where the vertices and edges of a graph go.
//!
//! The ground is a line, so each edge that meets it has a foot of its own. The pieces that then fall
//! apart are placed one by one, side by side. The result depends only on the graph.

mod springs;
mod tidy;

use std::collections::{BTreeMap, VecDeque};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

pub(super) use tidy::tidy;

use super::scene::{Bounds, Point, at};
use crate::budget;

/// A drawing of a graph, in which an edge is about 1 long and y grows upwards.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The place of each vertex. The ground is all of the line y = 0, and has the origin as its place.
    pub vertices: Vec<Point>,
    /// Each edge as a cubic Bézier curve: its first end, two control points and its second end.
    /// Only loops and parallel edges bend. An end on the ground is the place of that edge's foot.
    pub edges: Vec<[Point; 4]>,
}

/// Lays out a graph on the vertices `0..vertices`, in which vertex 0 is the ground if it is `grounded`.
pub fn layout(vertices: usize, edges: &[[usize; 2]], grounded: bool) -> Layout {
    // Feet are numbered after the vertices.
    let mut nodes = vertices;
    let mut foot = || {
        nodes += 1;
        nodes - 1
    };
    let edges: Vec<[usize; 2]> =
        edges.iter().map(|ends| ends.map(|end| if grounded && end == 0 { foot() } else { end })).collect();
    let mut neighbours = vec![Vec::new(); nodes];
    let mut bundles: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
    for (index, &[a, b]) in edges.iter().enumerate() {
        let bundle = bundles.entry([a.min(b), a.max(b)]).or_default();
        if bundle.is_empty() && a != b {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        bundle.push(index);
    }

    let (mut places, mut seen, mut right) = (vec![Point::default(); nodes], vec![false; nodes], 0.0);
    let mut numbers = vec![0; nodes];
    for start in (vertices..nodes).chain(usize::from(grounded)..vertices) {
        if seen[start] {
            continue;
        }
        let members = reach(start, &neighbours, &mut seen);
        members.iter().enumerate().for_each(|(number, &node)| numbers[node] = number);
        let piece = Piece {
            neighbours: members
                .iter()
                .map(|&node| neighbours[node].iter().map(|&n| numbers[n]).collect())
                .collect(),
            is_foot: members.iter().map(|&node| node >= vertices).collect(),
        };
        let found = piece.places();
        let bounds = Bounds::around(found.iter().copied());
        let lift = if start >= vertices { 0.0 } else { f64::from(u8::from(grounded)) - bounds.low.y };
        for (&node, place) in members.iter().zip(found) {
            places[node] = place + at(right - bounds.low.x, lift);
        }
        right += bounds.size().x + 1.0;
    }

    let mut curves = vec![[Point::default(); 4]; edges.len()];
    for ([a, b], bundle) in bundles {
        let (from, to) = (places[a], places[b]);
        for (rank, &edge) in bundle.iter().enumerate() {
            curves[edge] = if a == b {
                let taken: Vec<Point> = neighbours[a].iter().map(|&other| places[other] - from).collect();
                petal(from, free_direction(&taken, false), rank, bundle.len())
            } else if a >= vertices {
                [from, from + at(-0.2, 1.1), to + at(0.2, 1.1), to]
            } else {
                let spread = (1.6 / bundle.len() as f64).min(0.5);
                let bend = (to - from).normal() * (spread * (rank as f64 - (bundle.len() - 1) as f64 / 2.0));
                [from, from + (to - from) * 0.25 + bend, from + (to - from) * 0.75 + bend, to]
            };
            if edges[edge][0] != a {
                curves[edge].reverse();
            }
        }
    }
    places.truncate(vertices);
    Layout { vertices: places, edges: curves }
}

/// One of `count` loops at a vertex, which fan out around `direction`.
fn petal(vertex: Point, direction: Point, rank: usize, count: usize) -> [Point; 4] {
    let room = (4.4 / count as f64).min(1.5);
    let angle = direction.angle() + room * (rank as f64 - (count - 1) as f64 / 2.0);
    let [out, back] = [-0.42, 0.42].map(|side| vertex + Point::polar(angle + side * room) * 1.05);
    [vertex, out, back, vertex]
}

/// The middle of the widest gap between some directions. A tie goes upwards, or with `beside` to the right.
pub(super) fn free_direction(taken: &[Point], beside: bool) -> Point {
    let liked = Point::polar(if beside { 0.0 } else { FRAC_PI_2 });
    let mut angles: Vec<f64> = taken.iter().map(|direction| direction.angle()).collect();
    angles.sort_by(f64::total_cmp);
    angles.extend(angles.first().map(|first| first + TAU));
    let gaps = angles.windows(2).map(|gap| (gap[1] - gap[0], Point::polar((gap[0] + gap[1]) / 2.0)));
    let merit = |&(width, middle): &(f64, Point)| width + middle.dot(liked) * PI / 16.0;
    gaps.max_by(|a, b| merit(a).total_cmp(&merit(b))).map_or(liked, |gap| gap.1)
}

/// The nodes joined to `start`, nearest first.
fn reach(start: usize, neighbours: &[Vec<usize>], seen: &mut [bool]) -> Vec<usize> {
    let (mut members, mut next) = (vec![start], 0);
    seen[start] = true;
    while let Some(&node) = members.get(next) {
        budget::poll();
        members.extend(neighbours[node].iter().filter(|&&other| !std::mem::replace(&mut seen[other], true)));
        next += 1;
    }
    members
}

/// A connected graph with no loops or parallel edges.
struct Piece {
    neighbours: Vec<Vec<usize>>,
    is_foot: Vec<bool>,
}

impl Piece {
    fn len(&self) -> usize {
        self.neighbours.len()
    }

    fn feet(&self) -> Vec<usize> {
        (0..self.len()).filter(|&node| self.is_foot[node]).collect()
    }

    /// Every node with its distance from the nearest root and the node that leads there, nearest first.
    fn spread(&self, roots: &[usize]) -> Vec<(usize, usize, Option<usize>)> {
        let (mut found, mut seen) = (Vec::new(), vec![false; self.len()]);
        let mut queue: VecDeque<_> = roots.iter().map(|&root| (root, 0, None)).collect();
        roots.iter().for_each(|&root| seen[root] = true);
        while let Some((node, distance, parent)) = queue.pop_front() {
            budget::poll();
            found.push((node, distance, parent));
            let fresh =
                self.neighbours[node].iter().filter(|&&other| !std::mem::replace(&mut seen[other], true));
            queue.extend(fresh.map(|&other| (other, distance + 1, Some(node))));
        }
        found
    }

    /// A spanning forest drawn as trees, which grow upwards from the roots.
    fn as_forest(&self, roots: &[usize]) -> Vec<Point> {
        let (order, mut numbers) = (self.spread(roots), vec![0; self.len()]);
        // Number 0 is a parent for the roots.
        let mut children = vec![Vec::new(); self.len() + 1];
        for (index, &(node, _, parent)) in order.iter().enumerate() {
            numbers[node] = index + 1;
            children[parent.map_or(0, |parent| numbers[parent])].push(index + 1);
        }
        let across = tidy(&children, |_| 0.9, |_, places| (places[0] + places[places.len() - 1]) / 2.0);
        // A level with a long reach is also tall, so that the edges of a fork stay apart.
        let mut heights = vec![0.0; self.len()];
        for &(node, depth, parent) in &order {
            if let Some(parent) = parent {
                let reach = (across[numbers[node]] - across[numbers[parent]]).abs();
                heights[depth] = f64::max(heights[depth], heights[depth - 1] + (0.45 * reach).max(1.0));
            }
        }
        let mut places = vec![Point::default(); self.len()];
        order.iter().for_each(|&(node, depth, _)| places[node] = at(across[numbers[node]], heights[depth]));
        places
    }

    fn places(&self) -> Vec<Point> {
        let feet = self.feet();
        let is_tree = self.neighbours.iter().map(Vec::len).sum::<usize>() == 2 * (self.len() - 1);
        if feet.is_empty() {
            let far_end = self.spread(&[0]).last().map_or(0, |found| found.0);
            let mut places = springs::relax(self, self.as_forest(&[far_end]));
            self.straighten(&mut places);
            places
        } else if (is_tree && feet.len() == 1) || feet.len() == self.len() {
            self.as_forest(&feet)
        } else {
            springs::relax(self, self.as_forest(&feet))
        }
    }

    /// Turns a drawing so that its edges are as square as may be, it is wide, and it starts on the left.
    fn straighten(&self, places: &mut [Point]) {
        let edges = (0..self.len()).flat_map(|a| self.neighbours[a].iter().map(move |&b| (a, b)));
        let slants: Vec<f64> = edges.map(|(a, b)| (places[b] - places[a]).angle()).collect();
        let mean = slants.iter().fold(Point::default(), |sum, slant| sum + Point::polar(4.0 * slant));
        let agreed = mean.length() > 0.2 * slants.len() as f64;
        let axis =
            Point::polar(if agreed { mean.angle() / 4.0 } else { slants.first().copied().unwrap_or(0.0) });
        places.iter_mut().for_each(|place| *place = at(place.dot(axis), place.dot(axis.normal())));
        let size = Bounds::around(places.iter().copied()).size();
        if size.y > size.x + 0.3 {
            places.iter_mut().for_each(|place| *place = place.normal());
        }
        let offset = places[0] - Bounds::around(places.iter().copied()).centre();
        let flip = |wrong: bool| if wrong { -1.0 } else { 1.0 };
        places.iter_mut().for_each(|p| *p = at(p.x * flip(offset.x > 0.0), p.y * flip(offset.y < 0.0)));
    }
}
