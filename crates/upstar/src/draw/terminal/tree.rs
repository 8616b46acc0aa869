//! A game tree in ASCII, as an outline.

use super::{Pen, join_lines};
use crate::Form;
use crate::draw::Tree;
use crate::game::Shape;

impl Tree {
    /// One position a line, with the move that leads to it and the value that `value` gives it.
    pub fn text(&self, mut value: impl FnMut(&Form) -> Option<String>, coloured: bool) -> String {
        let (mut lines, mut pending) = (Vec::new(), vec![(0, String::new(), true)]);
        while let Some((index, mut indent, is_last)) = pending.pop() {
            let node = &self.nodes[index];
            let mut line = match &node.step {
                Some((colour, name)) => {
                    let mover = Pen { coloured }.write(*colour, ["L", "R", "L/R"][*colour as usize]);
                    let name = name.strip_prefix(crate::game::MOVE_TO).unwrap_or(name);
                    let line = format!("{indent}{}- {mover}: {name}", if is_last { '`' } else { '+' });
                    indent += if is_last { "   " } else { "|  " };
                    line
                }
                None => node.form.brief(200),
            };
            if !matches!(node.form.shape(), Shape::Value(_)) {
                let is_news = |value: &String| *value != node.form.brief(value.len());
                line.extend(value(&node.form).filter(is_news).map(|value| format!("  = {value}")));
            }
            lines.push(line + if node.is_cut { "  ..." } else { "" });
            let children = node.children.iter().rev().enumerate();
            pending.extend(children.map(|(from_end, &child)| (child, indent.clone(), from_end == 0)));
        }
        join_lines(&lines)
    }
}
