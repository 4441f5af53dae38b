//! Reads a text as a listing: boards of one shape, among titles, sizes, totals and remarks.

mod account;
mod claims;
mod line;
mod places;
mod prose;
mod scan;
mod scraps;
mod shape;

use super::document::Document;
use super::error::Misfit;
use super::hints::Hints;
use account::Account;
use shape::Shape;

/// How many records show the shape. The rest are read as they come, and not kept.
const SAMPLE: usize = 4096;

pub fn read(text: &str, hints: &Hints) -> Result<Document, Misfit> {
    let mut records = scan::records(text, hints);
    let sample: Vec<_> = records.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
    let mut account = Account::new(text, hints, Shape::of(&sample, hints));
    sample.into_iter().map(Ok).chain(records).try_for_each(|record| account.add(record?))?;
    account.finish()
}
