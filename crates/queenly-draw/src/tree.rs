//! The layout of a search tree. Leaves stand side by side in the order in which they were tried,
//! and each node stands midway over its children.

use queenly::explain::search::title;
use queenly::explain::{Wording, choose};
use queenly::timeline::{Node, Outcome, Timeline};

use crate::board::{LABEL_SIZE, PADDING};
use crate::error::DrawError;
use crate::font;
use crate::scene::{Anchor, Colour, Point, Scene, Shape};

const HEADING_SIZE: f32 = 18.0;
const NODE_HEIGHT: f32 = 20.0;
/// From one level to the next, and between neighbours.
const DROP: f32 = 48.0;
const GAP: f32 = 5.0;
/// The room for the heading and the key.
const TOP: f32 = 72.0;

/// What a node looks like. Each differs in shape too, for a printer with no colour.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Refused,
    DeadEnd,
    Solution,
}

pub fn scene(timeline: &Timeline, wording: Wording, most: u64) -> Result<Scene, DrawError> {
    let (method, size, counters) =
        (timeline.method(), timeline.board().size(), timeline.counters());
    if !method.is_exhaustive() {
        return Err(DrawError::NoTree { method });
    }
    if most < if timeline.shows_tries() { counters.tries } else { counters.placements } {
        return Err(DrawError::TooManyNodes { most });
    }
    let nodes = timeline.whole_tree();
    let names = nodes.iter().map(|node| wording.coords.square(node.square, size));
    let names: Vec<String> = names.collect();
    let widest = names.iter().map(|name| font::width(name, LABEL_SIZE)).fold(12.0, f32::max);
    let node_width = (widest + 10.0).ceil();
    let (places, root, leaves) = places(&nodes);

    let heading = format!("{}, N = {size}", title(method, wording.language));
    let levels = nodes.iter().map(|node| node.depth + 1).max().unwrap_or(0);
    let span = leaves.max(1) as f32 * (node_width + GAP);
    let width = span.max(400.0) + 2.0 * PADDING;
    let height = TOP + levels as f32 * DROP + NODE_HEIGHT + PADDING;
    let mut scene = Scene::new(width, height, heading.clone());
    let at = Point::new(PADDING, PADDING + HEADING_SIZE - 3.0);
    scene.text(at, HEADING_SIZE, Anchor::Start, Colour::INK, heading);
    key(&mut scene, wording, timeline.shows_tries());

    let point = |place: f32, level: usize| {
        let x = (width - span) / 2.0 + (place + 0.5) * (node_width + GAP);
        Point::new(x.round(), TOP + level as f32 * DROP)
    };
    for (node, &place) in nodes.iter().zip(&places) {
        let above = point(node.parent.map_or(root, |parent| places[parent]), node.depth);
        let (from, to) = (above.moved(0.0, NODE_HEIGHT), point(place, node.depth + 1));
        let (width, colour) = match node.outcome {
            Outcome::Solved => (2.5, Colour::ACCENT),
            Outcome::Rejected { .. } => (1.0, Colour::ATTACKED),
            Outcome::Current | Outcome::DeadEnd => (1.0, Colour::MUTED),
        };
        scene.shapes.push(Shape::Line { from, to, width, colour });
    }
    let empty = format!("{size}×{size}");
    let root_width = font::width(&empty, LABEL_SIZE).ceil() + 10.0;
    draw_node(&mut scene, point(root, 0), root_width, Look::Plain, empty);
    for ((node, &place), name) in nodes.iter().zip(&places).zip(names) {
        let look = match node.outcome {
            Outcome::Rejected { .. } => Look::Refused,
            Outcome::Solved if node.is_last_queen => Look::Solution,
            Outcome::DeadEnd if node.is_last_queen => Look::DeadEnd,
            _ => Look::Plain,
        };
        draw_node(&mut scene, point(place, node.depth + 1), node_width, look, name);
    }
    Ok(scene)
}

/// Where each node and the root stand, in leaves from the left, and the number of leaves.
fn places(nodes: &[Node]) -> (Vec<f32>, f32, usize) {
    let is_leaf = |at: usize| nodes.get(at + 1).is_none_or(|next| next.parent != Some(at));
    let leaves = (0..nodes.len()).filter(|&at| is_leaf(at)).count();
    // The places of each node's first and last child. The root's come last.
    let mut spans: Vec<Option<(f32, f32)>> = vec![None; nodes.len() + 1];
    let (mut places, mut left) = (vec![0.0; nodes.len()], leaves);
    let middle = |(first, last): (f32, f32)| (first + last) / 2.0;
    for (at, node) in nodes.iter().enumerate().rev() {
        left -= usize::from(is_leaf(at));
        places[at] = spans[at].map_or(left as f32, middle);
        let span = &mut spans[node.parent.unwrap_or(nodes.len())];
        *span = Some((places[at], span.map_or(places[at], |(_, last)| last)));
    }
    (places, spans[nodes.len()].map_or(0.0, middle), leaves)
}

/// `top` is the middle of the node's upper edge.
fn draw_node(scene: &mut Scene, top: Point, width: f32, look: Look, name: String) {
    let mut rect = |inset: f32, colour: Colour| {
        let at = top.moved(inset - width / 2.0, inset);
        let (width, height) = (width - 2.0 * inset, NODE_HEIGHT - 2.0 * inset);
        scene.shapes.push(Shape::Rect { at, width, height, colour });
    };
    let (edge, ground, ink) = match look {
        Look::Plain => (Colour::MUTED, Colour::PAPER, Colour::INK),
        Look::Refused => (Colour::PAPER, Colour::PAPER, Colour::BAD),
        Look::DeadEnd => (Colour::MUTED, Colour::LIGHT, Colour::INK),
        Look::Solution => (Colour::ACCENT, Colour::ACCENT, Colour::PAPER),
    };
    rect(0.0, edge);
    rect(1.0, ground);
    if look == Look::DeadEnd {
        let at = top.moved(-width / 2.0, NODE_HEIGHT - 1.0);
        scene.shapes.push(Shape::Rect { at, width, height: 4.0, colour: Colour::BAD });
    }
    scene.text(top.moved(0.0, LABEL_SIZE + 1.5), LABEL_SIZE, Anchor::Middle, ink, name);
}

fn key(scene: &mut Scene, wording: Wording, show_tries: bool) {
    let looks = [
        (Look::Plain, "a queen is placed", "放置皇后"),
        (Look::DeadEnd, "dead end", "死路"),
        (Look::Solution, "solution", "解"),
        (Look::Refused, "attacked", "受到攻击"),
    ];
    let mut left = PADDING;
    for (look, english, chinese) in looks.into_iter().take(3 + usize::from(show_tries)) {
        let name = choose(wording.language, english, chinese).to_owned();
        let width = font::width(&name, LABEL_SIZE).ceil() + 12.0;
        draw_node(
            scene,
            Point::new(left + width / 2.0, PADDING + HEADING_SIZE + 6.0),
            width,
            look,
            name,
        );
        left += width + 2.0 * GAP;
    }
}
