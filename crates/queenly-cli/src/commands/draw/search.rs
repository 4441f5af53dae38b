//! Pictures of a search: one step, a sheet of steps, its tree, or a film.

use std::ops::RangeInclusive;

use anyhow::{anyhow, ensure};
use queenly::explain::Language;
use queenly::timeline::{Goal, Timeline};
use queenly::{Control, Progress};
use queenly_draw::{DrawError, Film, Picture, Script, follow};

use super::args::{Args, Kind};
use super::drawn::Drawn;
use crate::table::grouped;

/// Four rows of three, which has the shape of a sheet of paper.
const STEPS_A_PAGE: usize = 12;

fn goal(args: &Args) -> Goal {
    args.step.map_or(if args.first { Goal::Solution(1) } else { Goal::End }, Goal::Step)
}

fn reach(timeline: &mut Timeline, goal: Goal, control: &dyn Control) -> anyhow::Result<()> {
    ensure!(
        follow(timeline, goal, control)?,
        "that is too far into the search, which was followed to step {}",
        grouped(timeline.step())
    );
    Ok(())
}

/// A picture that ends at the step on which `timeline` stands, where the user `asked` for another.
fn ending(drawn: Drawn, timeline: &Timeline, asked: Option<u64>) -> Drawn {
    let step = timeline.step();
    let note = format!("the search ends at step {}, which is the last one drawn", grouped(step));
    Drawn { step: Some(step), note: (asked > Some(step)).then_some(note), ..drawn }
}

pub fn step(args: &Args, mut timeline: Timeline, control: &dyn Control) -> anyhow::Result<Drawn> {
    reach(&mut timeline, goal(args), control)?;
    let picture = Picture::step(&timeline.frame(), args.style());
    Ok(ending(Drawn::still(args, vec![picture])?, &timeline, args.step))
}

pub fn steps(
    args: &Args,
    steps: &RangeInclusive<u64>,
    mut timeline: Timeline,
    control: &dyn Control,
) -> anyhow::Result<Drawn> {
    reach(&mut timeline, Goal::Step(*steps.start()), control)?;
    let mut frames = vec![timeline.frame()];
    let is_over = |at: &Timeline| at.is_at_end() || (args.first && at.solution().is_some());
    while timeline.step() < *steps.end() && !is_over(&timeline) {
        ensure!(control.report(Progress::UNKNOWN).is_continue(), DrawError::Stopped);
        timeline.go(Goal::Forward(1));
        frames.push(timeline.frame());
    }
    let pages = frames.chunks(if args.kind()? == Kind::Pdf { STEPS_A_PAGE } else { frames.len() });
    let pages = pages.map(|frames| Picture::steps(frames, args.style()));
    let drawn = Drawn::still(args, pages.collect::<Result<_, _>>()?)?;
    let asked = timeline.is_at_end().then_some(*steps.end());
    Ok(ending(Drawn { boards: frames.len(), ..drawn }, &timeline, asked))
}

pub fn tree(args: &Args, mut timeline: Timeline) -> anyhow::Result<Drawn> {
    // A node costs at most N tries and a removal, so a search that needs more has too many.
    timeline.aim(goal(args));
    timeline.run((Picture::MAX_NODES + 1) * (timeline.board().size() as u64 + 1) * 2);
    let picture =
        Picture::tree(&timeline, args.wording.wording()).map_err(|error| match error {
            DrawError::TooManyNodes { .. } => anyhow!("{error}, with --first or --step"),
            DrawError::NoTree { .. } => anyhow!("{error}: try --method backtrack"),
            _ => error.into(),
        })?;
    Ok(ending(Drawn { boards: 0, ..Drawn::still(args, vec![picture])? }, &timeline, args.step))
}

pub fn film(args: &Args, timeline: Timeline, control: &dyn Control) -> anyhow::Result<Drawn> {
    let script = Script::default().until(goal(args)).frames(args.frames).frame_time(args.speed);
    let film =
        Film::new(timeline, args.width.map_or(script, |width| script.width(width)), control)?;
    let more = if args.frames < 10_000 { "--frames gives more, and " } else { "" };
    let note = film.footnote(Language::English).map(|left_out| {
        format!("{}; {more}--first or --step gives a shorter search", left_out.to_lowercase())
    });
    Ok(Drawn {
        file: film.gif(args.style(), control)?,
        pixels: film.pixels(),
        boards: 1,
        frames: film.frames(),
        step: Some(film.last_step()),
        is_complete: note.is_none(),
        note,
    })
}
