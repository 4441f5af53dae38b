//! Reads a text as a listing: boards of one shape, among titles, sizes, totals and remarks.

mod account;
mod banners;
mod blocks;
mod counts;
mod joins;
mod line;
mod places;
mod prompts;
mod prose;
mod scan;
mod scraps;
mod shape;
mod sizes;
mod smallest;
mod strays;
mod table;

use super::{Document, Hints, Result, build::Builder, refuse};

/// How many records show the shape. The rest are read as they come, and not kept.
const SAMPLE: usize = 4096;

pub fn read(text: &str, hints: &Hints) -> Result<Document> {
    let mut records = scan::records(text, hints);
    let mut sample = records.by_ref().take(SAMPLE).collect::<Result<Vec<_>>>()?;
    let is_only_a_count = hints.expects_count && counts::read_sole(&mut sample, hints.size);
    if !is_only_a_count {
        if hints.expects_count {
            counts::read_table(&mut sample)?;
        }
        smallest::read(&mut sample, hints);
    }
    sizes::pass_over_smallest(&mut sample);
    places::pass_over_start(&mut sample);
    let mut listing = blocks::Listing::default();
    (listing.build, listing.shape) = (Builder::new(text, *hints), shape::Shape::of(&sample, hints));
    listing.build.pairs_are_columns = listing.shape.assigns;
    listing.build.draws_lists = listing.shape.draws_lists;
    sample.into_iter().map(Ok).chain(records).try_for_each(|record| listing.add(record?))?;
    listing.close()?;
    let document = listing.build.finish(|number, size| listing.shape.may_be_part(number, size))?;
    let stray = strays::crash(&document, text).or_else(|| strays::label(&document, text, hints));
    refuse(stray).map(|()| document)
}
