//! Stacks and heaps that may be infinite. Dots stand for the rest of a run, under the length of all of it.

use super::Label;
use super::piles::shelf;
use super::scene::{FONT, Ink, Paint, Scene, at};
use crate::board::{Colour, Pile, Row};
use crate::number::{Ordinal, Surreal};

const PITCH: f64 = 15.0;

fn label(size: &Ordinal) -> Label {
    Label::formula(|format, most| {
        let text = Surreal::from(size.clone()).written(format, most);
        if text.len() <= most { Ok(text) } else { Err(text[..text.floor_char_boundary(most)].to_owned()) }
    })
}

pub(super) fn pile(scene: &mut Scene, pile: &Pile, is_heap: bool) {
    // The top of what is drawn so far, and the ends of the bracket that marks a repeating group.
    let (mut top, mut group) = (-1.0, None::<[f64; 2]>);
    let bracket = |scene: &mut Scene, group: Option<[f64; 2]>| {
        if let Some([low, high]) = group {
            scene.line(
                [at(21.0, low), at(25.0, low), at(25.0, high), at(21.0, high)],
                Paint::line(Ink::GREY, 1.0),
            );
        }
    };
    shelf(scene, 22.0);
    for row in &pile.rows {
        match row {
            Row::Piece { colour, repeats, .. } => {
                let (low, paint) = (top - 1.0, Paint::piece(*colour));
                top -= PITCH;
                if *colour == Colour::Green {
                    scene.circle(at(0.0, top + PITCH / 2.0), 6.0, Paint { width: 1.4, ..paint });
                } else {
                    scene.rectangle(at(-16.0, top + 2.0), at(32.0, PITCH - 4.0), paint);
                }
                match repeats {
                    true => group = Some([group.map_or(low, |ends| ends[0]), top + 1.0]),
                    false => bracket(scene, group.take()),
                }
            }
            Row::Gap(length) => {
                scene.dots(at(0.0, top - 11.0), at(0.0, 5.0));
                scene.text(at(0.0, top - 30.0), label(length), FONT, Ink::BLACK);
                top -= 42.0;
            }
        }
    }
    bracket(scene, group);
    let is_labelled = matches!(pile.rows.last(), Some(Row::Gap(length)) if *length == pile.size);
    if pile.is_cut_off {
        scene.dots(at(0.0, top - 11.0), at(0.0, 5.0));
        top -= 20.0;
    }
    if pile.is_cut_off || (is_heap && !is_labelled) {
        let words = if pile.size.to_natural().is_some() && !pile.is_cut_off { "" } else { " in all" };
        scene.text(at(0.0, top - 13.0), label(&pile.size).and(words), FONT, Ink::BLACK);
    }
}
