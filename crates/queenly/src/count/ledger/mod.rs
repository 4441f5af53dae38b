//! The record of a long count. For our own front ends: no part of the API.
