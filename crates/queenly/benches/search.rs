//! The searches and the timeline, beside plain code.

fn main() {}
