//! Walls and scaffolds: piecewise linear functions of the temperature, with slopes -1, 0 and 1.

use std::ops::Neg;

use crate::budget;
use crate::number::Dyadic;

/// A point of a thermograph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Corner {
    /// Its place on the number line.
    pub value: Dyadic,
    /// Its height.
    pub temperature: Dyadic,
}

/// One side of a thermograph, or of the scaffold that it is cut from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wall {
    corners: Vec<Corner>,
    /// The slope above each corner; no two in a row are equal.
    slopes: Vec<i32>,
}

impl Wall {
    /// Its lowest point, then every point where it turns.
    pub fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// Its value at a temperature.
    pub fn at(&self, temperature: &Dyadic) -> Dyadic {
        self.locate(temperature).0
    }

    pub(super) fn mast(value: Dyadic, temperature: Dyadic) -> Wall {
        Wall { corners: vec![Corner { value, temperature }], slopes: vec![0] }
    }

    /// Its value at a temperature, and its slope just above.
    fn locate(&self, temperature: &Dyadic) -> (Dyadic, i32) {
        let index =
            self.corners.partition_point(|corner| corner.temperature <= *temperature).saturating_sub(1);
        let (corner, slope) = (&self.corners[index], self.slopes[index]);
        (&corner.value + &((temperature - &corner.temperature) * slope.into()), slope)
    }

    /// Goes on from a point at this slope.
    fn turn(&mut self, value: Dyadic, temperature: Dyadic, slope: i32) {
        if self.slopes.last() != Some(&slope) {
            self.corners.push(Corner { value, temperature });
            self.slopes.push(slope);
        }
    }

    /// The wall less the temperature: what is left after paying the tax for a move.
    pub(super) fn taxed(mut self) -> Wall {
        self.corners.iter_mut().for_each(|corner| corner.value = &corner.value - &corner.temperature);
        self.slopes.iter_mut().for_each(|slope| *slope -= 1);
        self
    }

    /// The stretches on which both walls are straight: where each starts, and where it ends if it does.
    fn stretches<'a>(&'a self, other: &'a Wall) -> Vec<(&'a Dyadic, Option<&'a Dyadic>)> {
        let mut starts: Vec<&Dyadic> =
            self.corners.iter().chain(&other.corners).map(|c| &c.temperature).collect();
        budget::spend(starts.len());
        starts.sort();
        starts.dedup();
        starts.iter().enumerate().map(|(index, &start)| (start, starts.get(index + 1).copied())).collect()
    }

    /// The greater of two left scaffolds at each temperature.
    pub(super) fn max(&self, other: &Wall) -> Wall {
        let mut best = Wall { corners: Vec::new(), slopes: Vec::new() };
        for (start, end) in self.stretches(other) {
            let mut lines = [self.locate(start), other.locate(start)];
            lines.sort();
            let [(low, low_slope), (high, high_slope)] = lines;
            let crossing = start + &(&high - &low);
            best.turn(high, start.clone(), high_slope);
            // Their slopes are 0 or -1, so only a vertical line can overtake.
            if low_slope > high_slope && end.is_none_or(|end| crossing < *end) {
                best.turn(low, crossing, low_slope);
            }
        }
        best
    }

    /// The lowest temperature at which a left scaffold meets a right one.
    pub(super) fn meeting(&self, right: &Wall) -> Dyadic {
        let meet = |(start, end): (&Dyadic, Option<&Dyadic>)| {
            let ((left, left_slope), (right, right_slope)) = (self.locate(start), right.locate(start));
            let (gap, closing) = (left - right, right_slope - left_slope);
            if gap.sign().is_le() {
                return Some(start.clone());
            }
            let meeting = (closing > 0).then(|| start + &(gap >> (closing as usize - 1)));
            meeting.filter(|meeting| end.is_none_or(|end| meeting <= end))
        };
        self.stretches(right)
            .into_iter()
            .find_map(meet)
            .expect("scaffolds lean towards each other in the end")
    }

    /// This wall up to a temperature, and vertical from there.
    pub(super) fn frozen(mut self, temperature: &Dyadic) -> Wall {
        let value = self.at(temperature);
        let below = self.corners.partition_point(|corner| corner.temperature < *temperature);
        self.corners.truncate(below);
        self.slopes.truncate(below);
        self.turn(value, temperature.clone(), 0);
        self
    }
}

impl Neg for Wall {
    type Output = Wall;

    fn neg(self) -> Wall {
        Wall {
            corners: self.corners.into_iter().map(|c| Corner { value: -c.value, ..c }).collect(),
            slopes: self.slopes.into_iter().map(Neg::neg).collect(),
        }
    }
}
