//! The copy of a SQLite store that is made before each migration, so that an upgrade can be undone.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::SqliteConnection;

use super::sqlite::{self, MIGRATIONS, beside};
use crate::matches::Timestamp;
use crate::store::StoreError;

/// A copy still holds what people have since had deleted, so it is not kept for longer.
const KEPT_DAYS: u64 = 14;
const MOST_KEPT: usize = 2;

fn copy_of(store: &Path, format: usize) -> PathBuf {
    beside(store, &format!(".format-{format}"))
}

/// Where a copy is written, so that one with its proper name is always whole.
fn unfinished(store: &Path) -> PathBuf {
    beside(store, ".unfinished")
}

/// The copies that there are, of the newest format first.
fn copies(store: &Path) -> impl Iterator<Item = PathBuf> {
    (1..MIGRATIONS.len()).rev().map(|format| copy_of(store, format)).filter(|copy| copy.exists())
}

pub async fn make(source: &mut SqliteConnection, store: &Path, format: usize) -> Result<(), StoreError> {
    let (unfinished, copy) = (unfinished(store), copy_of(store, format));
    remove(&unfinished);
    let copying = async {
        sqlite::copy(source, &unfinished).await?;
        std::fs::rename(&unfinished, &copy).map_err(|error| sqlite::unusable(&copy, &error))
    };
    copying.await.map_err(|error| {
        StoreError::Temporary(format!("The store was not upgraded, as it could not be copied first. {error}"))
    })?;
    copies(store).filter(|other| *other != copy).skip(MOST_KEPT - 1).for_each(|old| remove(&old));
    tracing::info!(
        "upgrading the store. A copy from before is at {}, and is deleted after {KEPT_DAYS} days",
        copy.display()
    );
    Ok(())
}

pub fn remove_old(store: &Path, now: Timestamp) {
    for copy in copies(store).chain([unfinished(store)]) {
        let made = copy.metadata().and_then(|file| file.modified());
        if made.is_ok_and(|made| now.since(made.into()) >= Duration::from_hours(24 * KEPT_DAYS)) {
            remove(&copy);
        }
    }
}

/// Removes a copy, with the files that SQLite leaves beside one that is being written or has been opened.
fn remove(copy: &Path) {
    for file in ["", "-journal", "-wal", "-shm", "-lock"].map(|ending| beside(copy, ending)) {
        if let Err(error) = std::fs::remove_file(&file)
            && file.exists()
        {
            tracing::warn!("could not delete {}: {error}. Delete it by hand", file.display());
        }
    }
}
