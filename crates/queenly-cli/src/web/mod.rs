//! The web app that is embedded in the binary.
