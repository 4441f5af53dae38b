//! The bridge from the library to the web app, which runs it in a worker.
//!
//! It holds no logic of its own: it reads JSON, calls the library and writes JSON.
//! `web/src/engine/types.ts` has the same shapes.

mod answers;
mod race;
mod view;
mod watch;
mod wire;
