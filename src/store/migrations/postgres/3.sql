-- The tables of the SQLite migrations, which explain them, and three of its own at the end.
CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    phase TEXT NOT NULL,
    guild BIGINT,
    occupies BIGINT UNIQUE,
    deadline BIGINT,
    saved_at BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE seats (
    person BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id),
    PRIMARY KEY (person, match_id)
);

CREATE TABLE deliveries (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id),
    cursors TEXT NOT NULL
);

CREATE TABLE people (
    id BIGINT PRIMARY KEY,
    preferences TEXT NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);

INSERT INTO counters (name, value) VALUES ('game_clock', 0), ('last_event', 0);

CREATE TABLE battles (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id),
    channel BIGINT NOT NULL,
    thread BIGINT,
    ended_at BIGINT NOT NULL
);
CREATE INDEX battles_by_channel ON battles (channel, ended_at);
CREATE INDEX battles_by_thread ON battles (thread) WHERE thread IS NOT NULL;

CREATE TABLE standings (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    points BIGINT,
    standing TEXT NOT NULL,
    PRIMARY KEY (guild, person)
);
CREATE INDEX standings_by_points ON standings (guild, points DESC, person) WHERE points IS NOT NULL;
CREATE INDEX standings_by_person ON standings (person);

CREATE TABLE ladders (
    guild BIGINT NOT NULL,
    points BIGINT NOT NULL,
    people BIGINT NOT NULL,
    PRIMARY KEY (guild, points)
);
CREATE INDEX ladders_whole ON ladders (guild, points, people);

CREATE TABLE rivalries (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    rivalry TEXT NOT NULL,
    PRIMARY KEY (guild, person, opponent)
);
CREATE INDEX rivalries_by_person ON rivalries (person);
CREATE INDEX rivalries_by_opponent ON rivalries (opponent);

CREATE TABLE memberships (
    guild BIGINT PRIMARY KEY,
    left_at BIGINT
);

CREATE TABLE uncounted (
    match_id BIGINT PRIMARY KEY
);
CREATE INDEX matches_by_guild ON matches (guild);
CREATE INDEX seats_by_match ON seats (match_id);

ALTER TABLE deliveries ADD COLUMN dm_cursors TEXT NOT NULL DEFAULT '';

-- The latest change to each thing, until every replica has seen it. Writers take turns, so `seq` rises in the order of commits.
CREATE TABLE changes (
    kind BIGINT NOT NULL,
    subject BIGINT NOT NULL,
    detail BIGINT NOT NULL,
    seq BIGSERIAL,
    PRIMARY KEY (kind, subject, detail)
);
CREATE INDEX changes_in_order ON changes (seq);

-- The heartbeat of each shard.
CREATE TABLE shards (
    shard BIGINT PRIMARY KEY,
    total BIGINT NOT NULL,
    -- Milliseconds since 1970, by the database's clock.
    beat_at BIGINT NOT NULL,
    is_well BIGINT NOT NULL,
    -- On the game clock, until when it is known to have been reachable.
    heard BIGINT NOT NULL,
    -- The last change that its replica has applied.
    seen BIGINT NOT NULL,
    -- Chosen at random by the process that last took it.
    owner BIGINT
);

CREATE TABLE battleship_format (
    format BIGINT NOT NULL
);

INSERT INTO battleship_format (format) VALUES (3);
