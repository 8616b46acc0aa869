//! Graphs with cycles: stress majorisation from several starts, then moves that undo crossings.

use std::f64::consts::TAU;

use super::Piece;
use crate::budget;
use crate::draw::scene::{Point, at};

/// A larger piece stays as its spanning forest drew it.
const LARGEST: usize = 500;
/// How near a vertex may be to an edge that is not its own.
const CLEARANCE: f64 = 0.3;
/// The least height of a vertex above the ground.
const HEADROOM: f64 = 0.55;
/// About how many pairs of nodes or edges are looked at in each of the two phases.
const EFFORT: usize = 12_000_000;

/// A fixed sequence of numbers in [0, 1), so that a graph is always drawn alike.
struct FixedRandom(u64);

impl FixedRandom {
    fn roll(&mut self) -> f64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 11) as f64 / (1u64 << 53) as f64
    }

    fn within(&mut self, radius: f64) -> Point {
        Point::polar(TAU * self.roll()) * (radius * self.roll().sqrt())
    }
}

struct Springs<'a> {
    piece: &'a Piece,
    edges: Vec<[usize; 2]>,
    /// How far apart each pair of nodes should be.
    lengths: Vec<Vec<f64>>,
    /// How high each node should be, if there is a ground.
    heights: Option<Vec<f64>>,
}

/// Better places for the nodes of a piece than those in `first`.
pub(super) fn relax(piece: &Piece, first: Vec<Point>) -> Vec<Point> {
    const ROUNDS: usize = 80;
    if !(3..=LARGEST).contains(&piece.len()) {
        return first;
    }
    let (springs, mut random) = (Springs::new(piece), FixedRandom(0));
    let cost = ROUNDS * piece.len().pow(2) + 2 * springs.edges.len().pow(2);
    let mut drawings: Vec<(f64, Vec<Point>)> = (0..(EFFORT / cost).clamp(1, 24))
        .map(|attempt| {
            let shake = if attempt == 0 { 0.0 } else { attempt as f64 };
            let mut places: Vec<Point> = first.iter().map(|&place| place + random.within(shake)).collect();
            (0..ROUNDS).for_each(|_| springs.settle(&mut places));
            // The first start keeps the order in which the graph was written, so it wins a near tie.
            (springs.energy(&places) + if attempt == 0 { 0.0 } else { 0.01 }, places)
        })
        .collect();
    drawings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut effort = EFFORT;
    for (energy, places) in &mut drawings {
        let is_clean = springs.untangle(places, &mut random, &mut effort);
        *energy = springs.energy(places);
        if is_clean {
            return places.clone();
        }
        if effort == 0 {
            break;
        }
    }
    drawings.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(first, |best| best.1)
}

impl Springs<'_> {
    fn new(piece: &Piece) -> Springs<'_> {
        let distances = |roots: &[usize]| {
            let mut distances = vec![0.0; piece.len()];
            piece.spread(roots).into_iter().for_each(|(node, distance, _)| distances[node] = distance as f64);
            distances
        };
        let (feet, nodes) = (piece.feet(), 0..piece.len());
        let mut lengths: Vec<Vec<f64>> = nodes.clone().map(|node| distances(&[node])).collect();
        // Feet stand about as far apart as their knees.
        for (&a, &b) in feet.iter().flat_map(|a| feet.iter().map(move |b| (a, b))) {
            lengths[a][b] = (lengths[a][b] - 2.0).max(1.0);
        }
        let edges =
            nodes.flat_map(|a| piece.neighbours[a].iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
        let heights = (!feet.is_empty()).then(|| distances(&feet));
        Springs { piece, edges: edges.collect(), lengths, heights }
    }

    fn allowed(&self, node: usize, place: Point) -> Point {
        match self.heights {
            Some(_) if self.piece.is_foot[node] => at(place.x, 0.0),
            Some(_) => at(place.x, place.y.max(HEADROOM)),
            None => place,
        }
    }

    /// The other end of each spring at a node, with its length and its stiffness.
    fn at(&self, node: usize) -> impl Iterator<Item = (usize, f64, f64)> {
        let others = self.lengths[node].iter().enumerate().filter(move |spring| spring.0 != node);
        others.map(|(other, &length)| (other, length, 1.0 / (length * length)))
    }

    /// The height that a node is drawn towards, and how strongly.
    fn lift(&self, node: usize) -> (f64, f64) {
        self.heights.as_ref().map_or((0.0, 0.0), |heights| (heights[node], 0.6 / heights[node].max(1.0)))
    }

    /// Moves each node to where its springs pull it.
    fn settle(&self, places: &mut [Point]) {
        for node in 0..places.len() {
            budget::spend(1 + places.len() / 32);
            let (mut sum, mut weight) = (Point::default(), 0.0);
            for (other, length, stiffness) in self.at(node) {
                let away = places[node] - places[other];
                sum = sum + (places[other] + away * (length / away.length().max(1e-9))) * stiffness;
                weight += stiffness;
            }
            let (height, pull) = self.lift(node);
            places[node] = self.allowed(node, at(sum.x / weight, (sum.y + height * pull) / (weight + pull)));
        }
    }

    fn stress(&self, node: usize, places: &[Point]) -> f64 {
        let strain = |(other, length, stiffness): (usize, f64, f64)| {
            stiffness * ((places[node] - places[other]).length() - length).powi(2)
        };
        let (height, pull) = self.lift(node);
        self.at(node).map(strain).sum::<f64>() + pull * (places[node].y - height).powi(2)
    }

    /// The crossings and near misses that a node has a part in.
    fn faults(&self, node: usize, places: &[Point]) -> f64 {
        let crowding = |vertex: usize, [a, b]: [usize; 2]| match vertex == a || vertex == b {
            true => 0.0,
            false => {
                3.0 * (1.0 - distance(places[vertex], places[a], places[b]) / CLEARANCE).max(0.0).powi(2)
            }
        };
        let mut faults: f64 = self.edges.iter().map(|&edge| crowding(node, edge)).sum();
        for &other in &self.piece.neighbours[node] {
            budget::spend(1 + self.edges.len() / 16);
            let apart = self.edges.iter().filter(|edge| !edge.contains(&node) && !edge.contains(&other));
            let own = [places[node], places[other]];
            faults += apart.filter(|edge| cross(own, edge.map(|end| places[end]))).count() as f64;
            faults += (0..places.len()).map(|vertex| crowding(vertex, [node, other])).sum::<f64>();
        }
        faults
    }

    fn local_energy(&self, node: usize, places: &[Point]) -> f64 {
        self.stress(node, places) + 10.0 * self.faults(node, places)
    }

    fn energy(&self, places: &[Point]) -> f64 {
        (0..places.len()).map(|node| self.local_energy(node, places)).sum()
    }

    /// Tries other places for one node at a time, and says whether no fault is left.
    fn untangle(&self, places: &mut [Point], random: &mut FixedRandom, effort: &mut usize) -> bool {
        const ROUNDS: usize = 24;
        const TRIES: usize = 12;
        let is_clean = |places: &[Point]| (0..places.len()).all(|node| self.faults(node, places) < 0.3);
        if is_clean(places) {
            return true;
        }
        for round in 0..ROUNDS {
            for node in 0..places.len() {
                let neighbours = &self.piece.neighbours[node];
                *effort = effort.saturating_sub(TRIES * (neighbours.len() + 1) * self.edges.len());
                if *effort == 0 {
                    return false;
                }
                let middle = neighbours.iter().fold(Point::default(), |sum, &other| sum + places[other])
                    * (1.0 / neighbours.len() as f64);
                let (mut best, is_tangled) =
                    (self.local_energy(node, places), self.faults(node, places) > 0.5);
                for attempt in 0..TRIES {
                    let old = places[node];
                    let new = match is_tangled && attempt % 4 > 0 {
                        true => middle + random.within((attempt % 4) as f64),
                        false => old + random.within(1.5 / (2 + round) as f64),
                    };
                    places[node] = self.allowed(node, new);
                    match self.local_energy(node, places) {
                        energy if energy < best => best = energy,
                        _ => places[node] = old,
                    }
                }
            }
        }
        is_clean(places)
    }
}

/// From a point to the segment between `a` and `b`.
fn distance(point: Point, a: Point, b: Point) -> f64 {
    let share = (point - a).dot(b - a) / (b - a).dot(b - a).max(1e-9);
    (point - a - (b - a) * share.clamp(0.0, 1.0)).length()
}

fn cross(first: [Point; 2], second: [Point; 2]) -> bool {
    let parts = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let normal = (b - a).normal();
        normal.dot(c - a) * normal.dot(d - a) < -1e-9
    };
    parts(first, second) && parts(second, first)
}
