//! A thermograph in ASCII. Every corner has a row of its own, so heights are only roughly to scale.

use super::{Pen, join_lines};
use crate::draw::label::shortened;
use crate::draw::thermograph::ratio;
use crate::number::Dyadic;
use crate::{ByPlayer, Player, Thermograph};

/// About how many rows the slopes take.
const ROWS: f64 = 6.0;
/// The most temperatures that are drawn, from the top.
const MOST_LEVELS: usize = 40;

/// A row: how far each wall is from the mast, how it is drawn, and the value beside it.
struct Row {
    temperature: Option<Dyadic>,
    walls: ByPlayer<(usize, char, String)>,
}

/// The walls, with temperatures down the side and the value at each corner. `coloured` adds ANSI colours.
pub fn thermograph_text(graph: &Thermograph, coloured: bool) -> String {
    let corners = Player::BOTH.into_iter().flat_map(|player| graph.wall(player).corners());
    let mut levels: Vec<Dyadic> = corners.map(|c| c.temperature.clone()).chain([Dyadic::ZERO]).collect();
    levels.sort_by(|a, b| b.cmp(a));
    levels.dedup();
    let (height, left_out) = (&levels[0] + &Dyadic::ONE, levels.len().saturating_sub(MOST_LEVELS));
    levels.truncate(MOST_LEVELS);

    let mast = Row { temperature: None, walls: ByPlayer::from_fn(|_| (0, '|', String::new())) };
    let (mut rows, mut reach) = (vec![mast], ByPlayer::from_fn(|_| 0));
    for (index, level) in levels.iter().enumerate() {
        let above = &levels[index.saturating_sub(1)];
        let slants = ByPlayer::from_fn(|player| graph.wall(player).at(level) != graph.wall(player).at(above));
        let share = if *level < graph.temperature() { ratio(&(above - level), &height) } else { 0.0 };
        let between = (share * ROWS).round().max(1.0) as usize;
        for step in if index == 0 { 0..=0 } else { 0..=between }.rev() {
            let walls = ByPlayer::from_fn(|player| {
                let wall = graph.wall(player);
                reach[player] += usize::from(slants[player]);
                let turns = wall.corners().iter().any(|corner| corner.temperature == *level);
                match step == 0 && (turns || [Dyadic::ZERO, graph.temperature()].contains(level)) {
                    true => (reach[player], '+', figures(&wall.at(level))),
                    false if slants[player] => (reach[player], ['/', '\\'][player as usize], String::new()),
                    false => (reach[player], '|', String::new()),
                }
            });
            rows.push(Row { temperature: (step == 0).then(|| level.clone()), walls });
        }
    }

    let name = |row: &Row| row.temperature.as_ref().map(figures).unwrap_or_default();
    let margin = rows.iter().map(|row| name(row).len()).max().unwrap_or(0).max(2);
    let extent = ByPlayer::from_fn(|p| {
        rows.iter().map(|row| row.walls[p].0 + row.walls[p].2.len() + 4).fold(0, usize::max)
    });
    let pen = Pen { coloured };
    let line = |(index, row): (usize, &Row)| {
        let fill = if row.temperature == Some(Dyadic::ZERO) { "-" } else { " " };
        let ByPlayer { left, right } = &row.walls;
        let spaced = |value: &str| if value.is_empty() { String::new() } else { format!(" {value} ") };
        let (walls, before) = match left.0 + right.0 {
            0 => (left.1.to_string(), String::new()),
            gap => {
                let [first, second] =
                    Player::BOTH.map(|player| pen.write(player, &row.walls[player].1.to_string()));
                (format!("{first}{}{second}", fill.repeat(gap - 1)), spaced(&left.2))
            }
        };
        let after = spaced(&right.2);
        let lead = fill.repeat(extent.left - left.0 - before.len());
        let tail = fill.repeat(extent.right - right.0 - after.len());
        format!(
            "{:>margin$} |{lead}{before}{walls}{after}{tail}",
            if index == 0 { "t".into() } else { name(row) }
        )
    };
    let mut lines: Vec<String> = rows.iter().enumerate().map(line).collect();
    lines.extend((left_out > 0).then(|| format!("(and corners at {left_out} lower temperatures)")));
    lines.push(format!("mean {}, temperature {}", figures(&graph.mean()), figures(&graph.temperature())));
    join_lines(&lines)
}

fn figures(x: &Dyadic) -> String {
    shortened(&x.to_string(), 40)
}
