-- One person's totals and rating in one server. Guild 0 is everywhere else, and the computer.
CREATE TABLE standings (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    -- The rating, rounded. Null until their first rated match.
    points BIGINT,
    standing TEXT NOT NULL,
    PRIMARY KEY (guild, person)
);

CREATE INDEX standings_by_points ON standings (guild, points DESC, person) WHERE points IS NOT NULL;
CREATE INDEX standings_by_person ON standings (person);

-- How many people have each rating, so that a rank is found without counting those above it.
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

-- The servers that the bot is in, or has left and not yet forgotten.
CREATE TABLE memberships (
    guild BIGINT PRIMARY KEY,
    -- Milliseconds since 1970. Null while it is a member.
    left_at BIGINT
);

INSERT INTO memberships (guild)
SELECT id FROM servers UNION SELECT guild FROM matches
WHERE guild IS NOT NULL AND CASE WHEN json_valid(body) THEN json_extract(body, '$.has_bot') END;

-- Battles from before there were standings. The next start adds them, unrated, and empties this.
CREATE TABLE uncounted (
    match_id BIGINT PRIMARY KEY
);

INSERT INTO uncounted (match_id) SELECT match_id FROM battles;

CREATE INDEX matches_by_guild ON matches (guild);
CREATE INDEX seats_by_match ON seats (match_id);

-- What the replica with the DMs has shown, when another has the match's server. Otherwise empty.
ALTER TABLE deliveries ADD COLUMN dm_cursors TEXT NOT NULL DEFAULT '';
