//! `backup` and `import`.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection as _, Row, SqliteConnection, query, query_as, query_scalar,
};

use super::db::connection::Connection;
use super::db::sql::{PAGE, sql};
use super::db::sqlite;
use super::{Database, StoreError};

/// Copies the store as it stands at one moment, whether or not a bot is using it.
pub async fn backup(database: &Database, to: &Path) -> Result<(), StoreError> {
    sqlite::copy(&mut sqlite::open_to_read(on_disk(database)?).await?, to).await
}

/// Copies every row of `from` into an empty store, or none. Gives the number of matches.
pub async fn import(from: &Path, database: &Database) -> Result<i64, StoreError> {
    let mut source = sqlite::open_to_read(from).await?;
    sqlite::verify(&mut source, &from.display().to_string()).await?;
    let format = sqlite::format_of(&mut source, &from.display().to_string()).await?;
    let is_the_source = |path: &Path| path.canonicalize().ok() == from.canonicalize().ok();
    if !matches!(database, Database::Postgres(_)) && is_the_source(on_disk(database)?) {
        let why = format!("{database} is the store itself. Name the backup to import.");
        return Err(StoreError::Permanent(why));
    }
    let (mut target, _lock) = database.connect().await?;
    let failed = |error| database.failed(&error);
    let held = "
        SELECT (SELECT COUNT(*) FROM matches) + (SELECT COUNT(*) FROM people) + (SELECT COUNT(*) FROM servers)
            + (SELECT COUNT(*) FROM daily_puzzles) + (SELECT COUNT(*) FROM daily_records)
            + (SELECT COUNT(*) FROM tournaments) + (SELECT COUNT(*) FROM bans)";
    if sql!(held).number(&mut target).await.map_err(failed)? > Some(0) {
        return Err(StoreError::Permanent(format!(
            "{database} is not empty, so nothing was imported. Set database_url to a new one, or move a file away with its -wal and -shm files."
        )));
    }
    let Connection::Sqlite(mut target) = target else {
        return move_to_postgres(&mut source, format, &mut target).await.map_err(failed);
    };
    let matches = copy_rows(&mut source, format, &mut target).await.map_err(failed)?;
    target.close().await.map_err(failed)?;
    Ok(matches)
}

/// Imports into PostgreSQL. Only SQLite has the old formats, so a temporary copy is migrated first.
async fn move_to_postgres(
    source: &mut SqliteConnection,
    format: usize,
    target: &mut Connection,
) -> sqlx::Result<i64> {
    let mut migrated = SqliteConnectOptions::new().filename("").disable_statement_logging().connect().await?;
    let matches = copy_rows(source, format, &mut migrated).await?;
    target.begin().await?;
    sql!("DELETE FROM counters").run(target).await?;
    for (table, columns) in tables(&mut migrated).await? {
        // What is neither a number nor text is damage, and becomes text to be set aside.
        let field = |name| format!("'{name}', iif(typeof({name}) = 'blob', '', {name})");
        let fields = columns.split(", ").map(field).collect::<Vec<_>>().join(", ");
        let select = format!(
            "SELECT MAX(rowid), json_group_array(json_object({fields})) FROM (SELECT rowid, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2)"
        );
        let insert: &str =
            format!("INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)")
                .leak();
        let mut after = 0_i64;
        while let (Some(last), rows) = query_as::<_, (Option<i64>, String)>(AssertSqlSafe(select.clone()))
            .bind(after)
            .bind(PAGE)
            .fetch_one(&mut migrated)
            .await?
        {
            sql!(insert, rows).run(target).await?;
            after = last;
        }
    }
    target.commit().await.map(|()| matches)
}

fn on_disk(database: &Database) -> Result<&Path, StoreError> {
    let why = match database {
        Database::File(path) => return Ok(path),
        Database::Postgres(_) => "backup copies a SQLite store. For PostgreSQL, use pg_dump.",
        Database::Memory => {
            "database_url is sqlite::memory:, which only its own bot can reach. Set it to a file."
        }
    };
    Err(StoreError::Permanent(why.to_owned()))
}

/// Every table with its columns, each after the tables that it refers to.
async fn tables(connection: &mut SqliteConnection) -> sqlx::Result<Vec<(String, String)>> {
    let select = "
        SELECT name, (SELECT group_concat(name, ', ') FROM pragma_table_info(tables.name))
        FROM sqlite_schema AS tables WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    query_as(select).fetch_all(connection).await
}

/// Copies between SQLite stores. The target is taken back to the source's format, filled, and then migrated.
async fn copy_rows(
    source: &mut SqliteConnection,
    format: usize,
    target: &mut SqliteConnection,
) -> sqlx::Result<i64> {
    let (mut reading, mut writing) = (source.begin().await?, target.begin().await?);
    let (had, lacks) = sqlite::MIGRATIONS.split_at(format.max(1));
    for (table, _) in tables(&mut writing).await?.iter().rev() {
        query(AssertSqlSafe(format!("DROP TABLE {table}"))).execute(&mut *writing).await?;
    }
    sqlite::run(&mut writing, had).await?;
    query("DELETE FROM counters").execute(&mut *writing).await?;
    for (table, columns) in tables(&mut writing).await? {
        let count = columns.split(',').count();
        let values = (1..=count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ");
        let mut after = 0_i64;
        loop {
            let select =
                format!("SELECT {columns}, rowid FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT $2");
            let rows: Vec<SqliteRow> =
                query(AssertSqlSafe(select)).bind(after).bind(PAGE).fetch_all(&mut *reading).await?;
            let Some(last) = rows.last() else { break };
            after = last.try_get(count)?;
            for row in &rows {
                let mut insert =
                    query(AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({values})")));
                for column in 0..count {
                    // What is neither a number nor text is damage, and is carried over to be set aside.
                    insert = match (row.try_get::<Option<i64>, _>(column), row.try_get::<&str, _>(column)) {
                        (Ok(number), _) => insert.bind(number),
                        (_, Ok(text)) => insert.bind(text),
                        _ => insert.bind(row.try_get_unchecked::<&[u8], _>(column)?),
                    };
                }
                insert.execute(&mut *writing).await?;
            }
        }
    }
    sqlite::run(&mut writing, lacks).await?;
    let matches = query_scalar("SELECT COUNT(*) FROM matches").fetch_one(&mut *writing).await?;
    writing.commit().await?;
    Ok(matches)
}
