//! The searches that people study, as iterators of events.
