//! Cargo reads no manifest that has nothing to build.
