//! Hackenbush, and other games on graphs.

use super::Label;
use super::label::shortened;
use super::layout::{Layout, free_direction, layout};
use super::scene::{Anchor, Bounds, Ink, Paint, Point, SMALL, Scene, Shape, along, at};
use crate::board::{Colour, Played, Vertex};
use crate::{Error, Result};

/// The length of an edge.
const UNIT: f64 = 48.0;
const MOST: usize = 2000;

pub(super) fn scene(
    vertices: &[Vertex],
    edges: &[([usize; 2], Option<Colour>)],
    grounded: bool,
    played: Played,
    names: bool,
) -> Result<Scene> {
    if edges.len().max(vertices.len() - usize::from(grounded)) > MOST {
        return Err(Error::too_large(format!(
            "this graph has {} vertices and {} edges, and a picture holds at most {MOST} of each",
            vertices.len(),
            edges.len()
        )));
    }
    let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.0).collect();
    let Layout { vertices: places, edges: curves } = layout(vertices.len(), &ends, grounded);
    let place = |point: Point| at(point.x, -point.y) * UNIT;

    let mut scene = Scene::default();
    for (curve, (_, colour)) in curves.iter().zip(edges) {
        let mut stroke = |paint| scene.add(Shape::Curve, curve.map(place), paint);
        match *colour {
            None => stroke(Paint::line(Ink::BLACK, 1.5)),
            Some(Colour::Blue) => stroke(Paint::line(Ink::BLUE, 4.5)),
            Some(Colour::Red) => [(Ink::RED, 5.5), (Ink::WHITE, 2.1)]
                .into_iter()
                .for_each(|(ink, width)| stroke(Paint::line(ink, width))),
            Some(Colour::Green) => stroke(Paint::line(Ink::GREEN, 3.5).dashed(3.0, 6.0)),
        }
    }
    if played == Played::AlongArrows {
        curves.iter().for_each(|curve| arrowhead(&mut scene, curve.map(place)));
    }
    if grounded {
        ground(&mut scene);
        if names {
            let name = Label::words(shortened(&vertices[0].name, 12));
            scene.note(
                at(scene.bounds().low.x - 4.0 - name.width() * SMALL / 2.0, 0.0),
                name,
                Anchor::Middle,
            );
        }
    }
    let mut directions = vec![Vec::new(); vertices.len()];
    for (curve, ends) in curves.iter().zip(&ends) {
        directions[ends[0]].push(along(*curve, 0.15) - curve[0]);
        directions[ends[1]].push(along(*curve, 0.85) - curve[3]);
    }
    for (index, vertex) in vertices.iter().enumerate().skip(usize::from(grounded)) {
        let (centre, name) = (place(places[index]), Label::words(shortened(&vertex.name, 12)));
        let paint = match vertex.colour {
            None if played == Played::OnEdges => Paint::solid(Ink::BLACK),
            Some(colour) => Paint { width: 3.0, ..Paint::piece(colour) },
            None => Paint::line(Ink::BLACK, 1.2).filled(Ink::CREAM),
        };
        scene.circle(centre, if played == Played::OnEdges { 3.2 } else { 10.5 }, paint);
        if let Some(colour) = vertex.colour {
            scene.text(centre, Label::words(tint(colour)), SMALL + 1.0, paint.lettering());
        }
        if names {
            let away = place(free_direction(&directions[index], grounded)) * (1.0 / UNIT);
            let reach = if played == Played::OnEdges { 8.0 } else { 15.0 };
            let offset = at(away.x * (reach + name.width() * SMALL / 2.0), away.y * (reach + SMALL / 2.0));
            scene.note(centre + offset, name, Anchor::Middle);
        }
    }
    Ok(scene)
}

/// A head just past the middle of an edge, where no vertex hides it.
fn arrowhead(scene: &mut Scene, curve: [Point; 4]) {
    let (middle, ahead) = (along(curve, 0.55), along(curve, 0.6) - along(curve, 0.5));
    let unit = ahead * (1.0 / ahead.length().max(f64::EPSILON));
    let (back, side) = (middle - unit * 4.0, unit.normal() * 3.5);
    scene.add(Shape::Polygon, [middle + unit * 4.0, back + side, back - side], Paint::solid(Ink::BLACK));
}

/// The letter of a tinted vertex, or of the token.
pub(super) fn tint(colour: Colour) -> &'static str {
    ["L", "R", "T"][colour as usize]
}

/// A hatched line under the picture.
fn ground(scene: &mut Scene) {
    const PITCH: f64 = 8.0;
    let Bounds { low, high } = scene.bounds();
    let (start, strokes) = (low.x - 20.0, ((high.x - low.x + 40.0) / PITCH).round());
    let end = high.x + 20.0;
    scene.rectangle(at(start, 1.0), at(end - start, 4.0), Paint::solid(Ink::WHITE));
    let tops =
        (1..=strokes as u32).map(|stroke| at(start + f64::from(stroke) * (end - start) / strokes, 0.0));
    scene.add(Shape::Segments, tops.flat_map(|top| [top, top + at(-6.0, 7.0)]), Paint::line(Ink::GREY, 0.8));
    scene.line([at(start, 0.0), at(end, 0.0)], Paint::line(Ink::BLACK, 1.8));
}
