//! Thermographs. As in the books, values grow to the left and temperature grows upwards.

use super::Label;
use super::scene::{Anchor, Bounds, FONT, Ink, Mark, Paint, Point, SMALL, Scene, at};
use super::series::{Series, legend};
use crate::number::{Dyadic, Rational};
use crate::theory::ThermographCache;
use crate::{Corner, Game, Player, Wall};

/// The most room that the walls take.
const ROOM: Point = at(460.0, 300.0);

/// `part / whole`, which need not fit an `f64` themselves.
pub(super) fn ratio(part: &Dyadic, whole: &Dyadic) -> f64 {
    (Rational::from(part.clone()) / Rational::from(whole.clone())).to_f64().value()
}

/// The corners of a wall below `top`, and then its point at that height.
fn up_to(wall: &Wall, top: &Dyadic) -> Vec<Corner> {
    let below = wall.corners().iter().filter(|corner| corner.temperature < *top).cloned();
    below.chain([Corner { value: wall.at(top), temperature: top.clone() }]).collect()
}

/// Where the points of a thermograph go. Temperature -1 is the line y = 0, and the mast is x = 0.
struct Frame {
    mean: Dyadic,
    /// The height of the top above temperature -1, which all lengths are measured by.
    height: Dyadic,
    scale: Point,
}

impl Frame {
    fn place(&self, Corner { value, temperature }: &Corner) -> Point {
        let (across, up) = (&self.mean - value, temperature + &Dyadic::ONE);
        // A scaffold may be astronomically far from the walls.
        at(
            ratio(&across, &self.height).clamp(-1e9, 1e9) * self.scale.x,
            -ratio(&up, &self.height) * self.scale.y,
        )
    }
}

/// Labels, each of which is left out if it would run into an earlier one.
#[derive(Default)]
struct Labels(Vec<Mark>);

impl Labels {
    fn offer(&mut self, point: Point, label: Label, anchor: Anchor, ink: Ink) -> bool {
        let mark = Mark::text(point, label, SMALL + 1.0, anchor, ink);
        let Bounds { low, high } = mark.bounds();
        let room = Bounds { low: low - at(4.0, 0.0), high: high + at(4.0, 0.0) };
        let is_free = self.0.iter().all(|other| !other.bounds().overlaps(room));
        self.0.extend(is_free.then_some(mark));
        is_free
    }
}

/// The side of a point that is away from the mast: which way that is, and the anchor for text there.
fn outside(player: Player) -> (f64, Anchor) {
    if player == Player::Left { (-1.0, Anchor::End) } else { (1.0, Anchor::Start) }
}

/// The thermograph of a game, with each corner labelled (value, temperature).
///
/// With `scaffolds`, it also shows the far wall of each option after tax, from which the walls are cut.
pub fn thermograph(game: Game, scaffolds: bool) -> Scene {
    captioned(game, scaffolds, ThermographCache::in_full(), Label::value(game))
}

/// The thermograph of a loopy game, from temperature 0 up.
pub fn loopy_thermograph(game: crate::loopy_value::LoopyGame, name: Label) -> crate::Result<Scene> {
    Ok(captioned(game.thermal_twin()?, false, ThermographCache::default(), name))
}

fn captioned(game: Game, scaffolds: bool, mut thermograph_cache: ThermographCache, name: Label) -> Scene {
    let graph = thermograph_cache.thermograph(game);
    let apex = Corner { value: graph.mean(), temperature: graph.temperature() };
    let height = (apex.temperature.clone().max(Dyadic::ZERO) + Dyadic::ONE) * Dyadic::new(5, 2);
    let top = &height - &Dyadic::ONE;
    let walls = Player::BOTH.map(|player| (player, up_to(graph.wall(player), &apex.temperature)));
    let mut poles: Vec<(Player, Option<Game>, Vec<Corner>)> = Vec::new();
    for player in Player::BOTH.into_iter().filter(|_| scaffolds) {
        let scaffolding = thermograph_cache.scaffolding(game, player);
        let options = if game.is_remote() { Vec::new() } else { game.options(player) };
        for (option, wall) in scaffolding {
            // Many ups or a large nimber borrow the scaffolds of a smaller game, whose options go unnamed.
            let (name, corners) = (options.contains(&option).then_some(option), up_to(&wall, &top));
            if !poles.iter().any(|(owner, _, drawn)| *owner == player && *drawn == corners) {
                poles.push((player, name, corners));
            }
        }
    }

    let mut frame = Frame { mean: apex.value.clone(), height, scale: at(1.0, 1.0) };
    let corners = walls.iter().flat_map(|wall| &wall.1).chain(poles.iter().flat_map(|pole| &pole.2));
    let span = Bounds::around(corners.map(|corner| frame.place(corner)));
    // Both scales are the same, so that slopes are true, unless that would leave the picture flat.
    let across = (ROOM.x / span.size().x).min(ROOM.y);
    frame.scale = at(across, across.max(ROOM.y / 2.0));
    let (left, right) = (span.low.x * across - 84.0, span.high.x * across + 64.0);
    let on_mast =
        |temperature: &Dyadic| frame.place(&Corner { temperature: temperature.clone(), ..apex.clone() });

    let (mut scene, mut labels) = (Scene::default(), Labels::default());
    let (axis, guide) = (Paint::line(Ink::GREY, 1.0), Paint::line(Ink::FAINT, 0.8));
    let stops = Player::BOTH.map(|player| Corner { value: game.stop(player), temperature: Dyadic::ZERO });
    let mut notable = vec![(None, &apex)];
    if apex.temperature > Dyadic::ZERO {
        notable.extend(Player::BOTH.into_iter().map(Some).zip(&stops));
    }
    for (player, corners) in &walls {
        notable.extend(corners.iter().rev().skip(1).map(|corner| (Some(*player), corner)));
    }
    let mut drawn = Vec::new();
    for (player, corner) in notable {
        let (point, (side, anchor)) = (frame.place(corner), outside(player.unwrap_or(Player::Right)));
        let [value, temperature] = [&corner.value, &corner.temperature].map(Label::number);
        let pair = Label::words("(").then(value).and(", ").then(temperature).and(")");
        // Scaffolds cross at the foot of the mast, and leave room only beside it.
        let offset = if scaffolds && player.is_none() { at(13.0, 0.0) } else { at(7.0 * side, -10.0) };
        labels.offer(point + offset, pair, anchor, player.map_or(Ink::BLACK, Ink::of));
        drawn.push((point, corner));
    }
    let left = labels.0.iter().map(|label| label.bounds().low.x - 10.0).fold(left, f64::min);
    let right = labels.0.iter().map(|label| label.bounds().high.x).fold(right, f64::max);

    for temperature in
        [Dyadic::ZERO, -Dyadic::ONE].iter().chain(drawn.iter().map(|drawn| &drawn.1.temperature))
    {
        let y = on_mast(temperature).y;
        if labels.offer(at(left - 7.0, y), Label::number(temperature), Anchor::End, Ink::GREY) {
            scene.line([at(left, y), at(right, y)], guide);
        }
    }
    for (point, corner) in &drawn {
        if labels.offer(at(point.x, 15.0), Label::number(&corner.value), Anchor::Middle, Ink::GREY) {
            scene.line([*point, at(point.x, 0.0)], guide);
            scene.line([at(point.x, 0.0), at(point.x, 4.0)], axis);
        }
    }
    let (zero, summit) = (on_mast(&Dyadic::ZERO).y, on_mast(&top));
    scene.line([at(left, summit.y), at(left, 0.0), at(right, 0.0)], axis);
    scene.line([at(left, zero), at(right, zero)], axis);
    labels.offer(at(left, summit.y - 12.0), Label::maths("t", "t"), Anchor::Middle, Ink::BLACK);

    for (player, option, corners) in poles {
        let points: Vec<Point> = corners.iter().map(|corner| frame.place(corner)).collect();
        // A scaffold leans over the mast, so its top end is clear of the walls.
        let end = points[points.len() - 1];
        if let Some(name) = option.map(Label::value) {
            let mut places = (0..4).map(|line| end - at(0.0, 12.0 + 16.0 * f64::from(line)));
            _ = places.any(|point| labels.offer(point, name.clone(), Anchor::Middle, Ink::of(player)));
        }
        scene.line(points, Paint::path_of(player, 1.1));
    }
    if scaffolds {
        let foot = labels.0[0].bounds();
        scene.rectangle(foot.low + at(0.0, 2.0), foot.size() - at(0.0, 4.0), Paint::solid(Ink::WHITE));
    }
    for (player, corners) in &walls {
        scene.line(corners.iter().map(|corner| frame.place(corner)), Paint::path_of(*player, 2.4));
    }
    let mast = Paint::line(Ink::BLACK, 2.4);
    scene.line([frame.place(&apex), summit], mast);
    scene.line([summit + at(-4.5, 8.0), summit, summit + at(4.5, 8.0)], mast);
    drawn.iter().for_each(|(point, _)| scene.circle(*point, 2.6, Paint::solid(Ink::BLACK)));
    scene.marks.extend(labels.0);

    let [mean, temperature] = [&apex.value, &apex.temperature].map(Label::number);
    let mut facts = Label::words("mean ").then(mean).and(", temperature ").then(temperature);
    if name.width() < 14.0 {
        facts = name.and(": ").then(facts);
    }
    scene.text(at((left + right) / 2.0, 42.0), facts, FONT, Ink::BLACK);
    scene
}

/// The thermographs of up to eight games on one pair of axes, with a legend of their names.
pub fn thermographs(games: &[(Label, Game)]) -> Scene {
    let graphs = Vec::from_iter(games.iter().map(|(_, game)| game.thermograph()));
    let apexes =
        Vec::from_iter(graphs.iter().map(|it| Corner { value: it.mean(), temperature: it.temperature() }));
    let hottest = apexes.iter().map(|apex| apex.temperature.clone()).fold(Dyadic::ZERO, Dyadic::max);
    let height = (hottest + Dyadic::ONE) * Dyadic::new(5, 2);
    let feet = || graphs.iter().flat_map(|it| Player::BOTH.map(|player| it.wall(player).at(&-Dyadic::ONE)));
    let (greatest, least) = (feet().max().unwrap_or_default(), feet().min().unwrap_or_default());
    let breadth = (&greatest - &least).max(Dyadic::new(1, 64));
    // As for one game, slopes are true unless that would leave the picture flat or thin.
    let width = (ratio(&breadth, &height) * ROOM.y).clamp(ROOM.x / 2.0, ROOM.x);
    let tall = (ratio(&height, &breadth) * width).clamp(ROOM.y * 0.75, ROOM.y);
    let x_of = |value: &Dyadic| ratio(&(&greatest - value), &breadth) * width;
    let y_of = |temperature: &Dyadic| -ratio(&(temperature + &Dyadic::ONE), &height) * tall;
    let place = |corner: &Corner| at(x_of(&corner.value), y_of(&corner.temperature));

    let (mut scene, mut labels) = (Scene::default(), Labels::default());
    let (axis, guide) = (Paint::line(Ink::GREY, 1.0), Paint::line(Ink::FAINT, 0.8));
    let (left, right, zero) = (-24.0, width + 24.0, y_of(&Dyadic::ZERO));
    // The means and temperatures have the first claim to room on the axes, and then the stops and the corners.
    let stops = games.iter().flat_map(|(_, game)| Player::BOTH.map(|player| game.stop(player)));
    let stops = Vec::from_iter(stops.map(|value| Corner { value, temperature: Dyadic::ZERO }));
    let corners = graphs.iter().flat_map(|it| Player::BOTH.map(|player| it.wall(player).corners())).flatten();
    for corner in apexes.iter().chain(&stops).chain(corners) {
        let point = place(corner);
        if labels.offer(at(left - 7.0, point.y), Label::number(&corner.temperature), Anchor::End, Ink::GREY) {
            scene.line([at(left, point.y), at(right, point.y)], guide);
        }
        if labels.offer(at(point.x, 15.0), Label::number(&corner.value), Anchor::Middle, Ink::GREY) {
            scene.line([point, at(point.x, 0.0)], guide);
            scene.line([at(point.x, 0.0), at(point.x, 4.0)], axis);
        }
    }
    scene.line([at(left, -tall), at(left, 0.0), at(right, 0.0)], axis);
    scene.line([at(left, zero), at(right, zero)], axis);
    labels.offer(at(left, -tall - 12.0), Label::maths("t", "t"), Anchor::Middle, Ink::BLACK);
    scene.marks.extend(labels.0);
    scene.text(at(width / 2.0, 38.0), Label::words("value"), FONT, Ink::BLACK);

    const THICK: f64 = 1.8;
    for (index, (graph, apex)) in graphs.iter().zip(&apexes).enumerate() {
        let (paint, summit) = (Series(index).line(THICK), at(place(apex).x, -tall));
        for player in Player::BOTH {
            scene.line(up_to(graph.wall(player), &apex.temperature).iter().map(place), paint);
        }
        scene.line([place(apex), summit], paint);
        scene.line([summit + at(-4.0, 7.0), summit, summit + at(4.0, 7.0)], Paint { dashes: None, ..paint });
    }
    apexes.iter().enumerate().for_each(|(index, apex)| Series(index).marker(&mut scene, place(apex)));
    legend(
        &mut scene,
        -tall,
        games.iter().map(|(name, _)| name.clone()),
        |scene, series, [start, middle, end]| {
            scene.line([start, end], series.line(THICK));
            series.marker(scene, middle);
        },
    );
    scene
}
