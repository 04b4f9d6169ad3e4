-- The tables of the SQLite migration, which explains them.
CREATE TABLE daily_puzzles (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    fleet TEXT NOT NULL,
    par BIGINT,
    streak BIGINT,
    PRIMARY KEY (guild, day)
);
CREATE INDEX daily_puzzles_by_end ON daily_puzzles (ends_at);

CREATE TABLE daily_attempts (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person BIGINT NOT NULL,
    score BIGINT,
    attempt TEXT NOT NULL,
    PRIMARY KEY (person, guild, day)
);
CREATE INDEX daily_attempts_by_score ON daily_attempts (guild, day, score);

CREATE TABLE daily_records (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (person, guild)
);
CREATE INDEX daily_records_by_guild ON daily_records (guild);

CREATE TABLE daily_marks (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (person, guild, day)
);

CREATE TABLE daily_posts (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (guild, day)
);
CREATE INDEX daily_posts_by_time ON daily_posts (due_at);

UPDATE battleship_format SET format = 4;
