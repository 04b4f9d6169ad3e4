//! Exporting and deleting all that names a person or a server.

pub mod erasure;
pub mod export;
