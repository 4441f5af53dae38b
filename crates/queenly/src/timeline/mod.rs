//! Any moment of a search. For our own front ends: no part of the API.
