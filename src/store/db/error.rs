/// One line that says what is wrong with a store, and what to do.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Trying again cannot help.
    #[error("{0}")]
    Permanent(String),
    #[error("{0}")]
    Temporary(String),
}

/// The store did not do what was asked, and never will: a write has left no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoreFailed;

/// Logs a failed read. The writer logs its own failures.
impl From<sqlx::Error> for StoreFailed {
    fn from(error: sqlx::Error) -> Self {
        tracing::warn!(%error, "the store could not be read");
        Self
    }
}
