-- From this format on, matches, settings and standings may name a preset.

-- One day's fleet in one server. Guild 0 is everywhere else. Times are in milliseconds since 1970.
CREATE TABLE daily_puzzles (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    fleet TEXT NOT NULL,
    par BIGINT,
    -- The server's. Null until someone sinks the fleet.
    streak BIGINT,
    PRIMARY KEY (guild, day)
);
CREATE INDEX daily_puzzles_by_end ON daily_puzzles (ends_at);

CREATE TABLE daily_attempts (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person BIGINT NOT NULL,
    -- The shots taken. Null unless the result counts.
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

-- Those who played today and then deleted their data.
CREATE TABLE daily_marks (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    person BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    PRIMARY KEY (person, guild, day)
);

-- The posts that are yet to be made.
CREATE TABLE daily_posts (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (guild, day)
);
CREATE INDEX daily_posts_by_time ON daily_posts (due_at);
