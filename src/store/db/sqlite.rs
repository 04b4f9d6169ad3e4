//! Opening a SQLite store: whose it is, who may read it, and bringing it up to date.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection as _, SqliteConnection};

use crate::store::StoreError;

/// `BSHP`, in the file's header.
const APPLICATION_ID: u32 = 0x4253_4850;
/// The store's format is the number of these that it has had. One that is released never changes.
pub const MIGRATIONS: [&str; 6] = [
    include_str!("../migrations/sqlite/1.sql"),
    include_str!("../migrations/sqlite/2.sql"),
    include_str!("../migrations/sqlite/3.sql"),
    include_str!("../migrations/sqlite/4.sql"),
    include_str!("../migrations/sqlite/5.sql"),
    include_str!("../migrations/sqlite/6.sql"),
];
/// How long a write waits for another program to let go of the file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Opens or creates a store, and leaves its format as it is. With no path, it is in memory.
pub async fn open(path: Option<&Path>, name: &str) -> Result<(SqliteConnection, Option<File>), StoreError> {
    let (options, lock) = match path {
        None => (SqliteConnectOptions::new().in_memory(true), None),
        Some(path) => {
            is_ours(path)?;
            private().create(true).truncate(false).open(path).map_err(|error| unusable(path, &error))?;
            require_own_files(path, true)?;
            (options(path), Some(lock(path)?))
        }
    };
    let failed = |error| failed(name, &error);
    // What a person has had deleted must not linger in the file's free pages.
    let options = options.pragma("secure_delete", "ON");
    // Matches are kept in memory, so their pages need not be as well.
    let options = options.pragma("cache_size", "-400");
    // On macOS, a plain sync leaves the data in the drive's cache.
    let options = options.pragma("fullfsync", "ON");
    Ok((options.synchronous(SqliteSynchronous::Full).connect().await.map_err(failed)?, lock))
}

/// Another connection to a store that is open. In WAL mode, its reads keep no write waiting.
pub async fn reader(path: &Path) -> sqlx::Result<SqliteConnection> {
    options(path).pragma("query_only", "ON").connect().await
}

/// Opens an existing store without changing it, whether or not a bot is using it.
pub async fn open_to_read(path: &Path) -> Result<SqliteConnection, StoreError> {
    let name = path.display().to_string();
    if !is_ours(path)? {
        return Err(StoreError::Permanent(format!(
            "There is no store at {name}. Check the path, and database_url."
        )));
    }
    let mut connection =
        options(path).read_only(true).connect().await.map_err(|error| failed(&name, &error))?;
    format_of(&mut connection, &name).await?;
    Ok(connection)
}

/// Copies a store as it stands at one moment into a new file, which is its owner's alone. A failure leaves no file.
pub async fn copy(source: &mut SqliteConnection, to: &Path) -> Result<(), StoreError> {
    let taken = format!("{} already exists, and was left as it is. Name a new file.", to.display());
    let copy = private().create_new(true).open(to).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => StoreError::Permanent(taken),
        _ => unusable(to, &error),
    })?;
    let name = Path::new(".").join(to).to_string_lossy().into_owned();
    let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(source).await;
    let copied = copied.map_err(|error| failed(&format!("the store or its copy {}", to.display()), &error));
    let outcome = copied.and_then(|_| copy.sync_all().map_err(|error| unusable(to, &error)));
    if outcome.is_err() {
        let _ = std::fs::remove_file(to);
    }
    outcome
}

pub async fn check(path: &Path) -> Result<String, StoreError> {
    let database = path.display();
    let exists = is_ours(path)?;
    // SQLite keeps its log in the same folder, so that must take new files either way.
    let probe = beside(path, "-check");
    File::create(&probe)
        .and_then(|_| std::fs::remove_file(&probe))
        .map_err(|error| folder_unusable(path, &error))?;
    require_own_files(path, false)?;
    if !exists {
        return Ok(format!("The store will be created at {database}."));
    }

    verify(&mut open_to_read(path).await?, &database.to_string()).await?;
    Ok(format!("The store at {database} is good."))
}

pub async fn verify(connection: &mut SqliteConnection, name: &str) -> Result<(), StoreError> {
    let verdict = sqlx::query_scalar::<_, String>("PRAGMA quick_check(1)").fetch_one(connection).await;
    if verdict.map_err(|error| failed(name, &error))? == "ok" { Ok(()) } else { Err(damaged(name)) }
}

fn options(path: &Path) -> SqliteConnectOptions {
    // A leading `./` keeps SQLite from reading a name such as `file:x` as a URI.
    SqliteConnectOptions::new()
        .filename(Path::new(".").join(path))
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

/// Whether the file is a store; `false` if there is none yet. It reads the header itself, as SQLite may write to a
/// file that it opens.
fn is_ours(path: &Path) -> Result<bool, StoreError> {
    let mut header = Vec::new();
    match File::open(path).and_then(|file| file.take(100).read_to_end(&mut header)) {
        Ok(0) => return Ok(false),
        Ok(_) => {}
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        Err(error) => return Err(unusable(path, &error)),
    }
    let number = |at: usize| header.get(at..).and_then(<[u8]>::first_chunk).copied().map(u32::from_be_bytes);
    if !header.starts_with(b"SQLite format 3\0") || number(68) != Some(APPLICATION_ID) {
        return Err(StoreError::Permanent(format!(
            "{} is not a store of this bot, so it was left as it is. Name another file.",
            path.display()
        )));
    }
    known_format(number(60).unwrap_or(0), &path.display().to_string()).map(|_| true)
}

/// The store's format. The header alone can be behind, as a crash may have left a migration in the log.
pub async fn format_of(connection: &mut SqliteConnection, name: &str) -> Result<usize, StoreError> {
    let format = sqlx::query_scalar("PRAGMA user_version").fetch_one(connection).await;
    known_format(format.map_err(|error| failed(name, &error))?, name)
}

pub fn known_format(format: u32, name: &str) -> Result<usize, StoreError> {
    let newest = MIGRATIONS.len();
    usize::try_from(format).ok().filter(|&format| format <= newest).ok_or_else(|| {
        StoreError::Permanent(format!(
            "{name} is from a newer release (format {format}, and this one knows {newest}), so it was left as it is. \
             Run that release, or import a backup from before it."
        ))
    })
}

pub async fn migrate(connection: &mut SqliteConnection, from: usize) -> sqlx::Result<()> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    run(&mut transaction, &MIGRATIONS[from..]).await?;
    // Written at every start, which shows at once if the store cannot be written.
    let marks =
        format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {}", MIGRATIONS.len());
    sqlx::raw_sql(AssertSqlSafe(marks)).execute(&mut *transaction).await?;
    transaction.commit().await?;
    // Only now, so that a new file's header has its marks before anything goes to the log.
    sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection).await.map(drop)
}

pub async fn run(connection: &mut SqliteConnection, migrations: &[&'static str]) -> sqlx::Result<()> {
    for &migration in migrations {
        sqlx::raw_sql(migration).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Opens files so that a new one is its owner's alone.
pub fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

/// Refuses a store that has a file which this user cannot write, or cannot make private. They hold live fleets, so
/// with `may_change` it makes them private. SQLite gives a new one the permissions of the store.
fn require_own_files(store: &Path, may_change: bool) -> Result<(), StoreError> {
    for path in ["", "-wal", "-shm", "-lock"].map(|ending| beside(store, ending)) {
        let Ok(file) = path.metadata() else { continue };
        OpenOptions::new().append(true).open(&path).map_err(|error| unusable(&path, &error))?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let mode = file.permissions().mode();
            if mode & 0o077 != 0 {
                // Only its owner can set a file's mode, even to what it is.
                let wanted = PermissionsExt::from_mode(if may_change { 0o600 } else { mode });
                std::fs::set_permissions(&path, wanted).map_err(|error| unusable(&path, &error))?;
            }
        }
    }
    Ok(())
}

/// Locks the store against a second bot. The system releases the lock when the process ends.
fn lock(path: &Path) -> Result<File, StoreError> {
    let unusable = |error| folder_unusable(path, &error);
    let name = beside(&path.canonicalize().map_err(unusable)?, "-lock");
    let lock = private().create(true).truncate(false).open(name).map_err(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError::Temporary(format!(
            "Another battleship-bot is using {}. Stop that one first.",
            path.display()
        ))),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub fn unusable(path: &Path, error: &std::io::Error) -> StoreError {
    #[cfg(unix)]
    if let (ErrorKind::PermissionDenied, Ok(file)) = (error.kind(), path.metadata()) {
        let (path, owner) = (path.display(), std::os::unix::fs::MetadataExt::uid(&file));
        return StoreError::Permanent(format!(
            "Cannot use the store: {path} belongs to user {owner}. It must belong to the user that runs the bot, and be \
             writable. Use chown on it and the files beside it. In the image, that user is 10001."
        ));
    }
    folder_unusable(path, error)
}

fn folder_unusable(path: &Path, error: &std::io::Error) -> StoreError {
    let text = format!(
        "Cannot use {}: {error}. Its folder must exist, have room, and be writable by this user.",
        path.display()
    );
    if error.kind() == ErrorKind::StorageFull {
        StoreError::Temporary(text)
    } else {
        StoreError::Permanent(text)
    }
}

fn damaged(name: &str) -> StoreError {
    StoreError::Permanent(format!("{name} is damaged. Move it away, and import your latest good backup."))
}

pub fn failed(name: &str, error: &sqlx::Error) -> StoreError {
    const CORRUPT: i32 = 11;
    const NOT_A_DATABASE: i32 = 26;

    match code(error).map(|code| code & 0xff) {
        Some(CORRUPT | NOT_A_DATABASE) => damaged(name),
        _ => StoreError::Temporary(format!(
            "Cannot use {name} ({error}). Check that its disk has room and is writable."
        )),
    }
}

/// Whether a commit that failed like this is known to have left nothing. After others, such as a
/// failed sync, the log may hold all of it.
pub fn left_nothing(error: &sqlx::Error) -> bool {
    const BUSY: i32 = 5;
    const READ_ONLY: i32 = 8;
    const FULL: i32 = 13;
    const CONSTRAINT: i32 = 19;
    const WRITE_FAILED: i32 = 778;

    code(error).is_some_and(|code| {
        code == WRITE_FAILED || matches!(code & 0xff, BUSY | READ_ONLY | FULL | CONSTRAINT)
    })
}

fn code(error: &sqlx::Error) -> Option<i32> {
    error.as_database_error()?.code()?.parse().ok()
}

#[cfg(test)]
mod tests {
    #[tokio::test]
    async fn a_commit_waits_for_the_drive_itself() {
        let folder = tempfile::tempdir().unwrap();
        let (mut connection, _lock) = super::open(Some(&folder.path().join("store.db")), "").await.unwrap();
        let select = sqlx::query_as("SELECT * FROM pragma_synchronous, pragma_fullfsync");
        assert_eq!(select.fetch_one(&mut connection).await.ok(), Some((2, 1)));
    }
}
