CREATE TABLE matches (
    id BIGINT PRIMARY KEY,
    -- Rises by one with each change, and a save must name the one before.
    version BIGINT NOT NULL,
    -- challenge, placing, battle, over, or unreadable for a row that was set aside.
    phase TEXT NOT NULL,
    guild BIGINT,
    -- The channel, while the match is under way. A channel holds one at a time.
    occupies BIGINT UNIQUE,
    -- On the game clock. Null once the match is over.
    deadline BIGINT,
    -- Milliseconds since 1970.
    saved_at BIGINT NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE seats (
    person BIGINT NOT NULL,
    match_id BIGINT NOT NULL REFERENCES matches (id),
    PRIMARY KEY (person, match_id)
);

-- A match has a row here until it is over and everyone has been told. These are loaded at start.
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
