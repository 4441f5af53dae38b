//! Writing boards, reading them as people have them, and checking them.

mod common;

mod notation {
    mod checking;
    mod damage;
    mod listings;
    mod people;
    mod prose;
    mod refusals;
    mod round_trip;
    mod sizes;
    mod strict;
    mod tables;
    mod terminal;
}
