-- From this format on, a match may belong to a tournament or be void, and a standing may be from an earlier season.

-- Its id is that of the event that created it. Times are in milliseconds since 1970.
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- Its channel, until it is over.
    occupies BIGINT UNIQUE,
    -- When it next starts, ends, or needs a match started or called off.
    due_at BIGINT,
    version BIGINT NOT NULL,
    -- The version that its message shows. Null once its end has been told.
    shown BIGINT,
    -- That message, once it is known.
    message TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_unshown ON tournaments (id) WHERE shown < version;

-- Everyone whom a tournament names, its creator too.
CREATE TABLE entrants (
    person BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (person, tournament_id)
);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- The seasons that have ended, counted from one, and the leaderboard that each ended with.
CREATE TABLE seasons (
    guild BIGINT NOT NULL,
    season BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (guild, season)
);

CREATE TABLE season_standings (
    guild BIGINT NOT NULL,
    season BIGINT NOT NULL,
    person BIGINT NOT NULL,
    points BIGINT NOT NULL,
    standing TEXT NOT NULL,
    PRIMARY KEY (person, guild, season)
);
CREATE INDEX season_standings_by_points ON season_standings (guild, season, points DESC, person);

-- Those whom a server's moderators have banned from its ratings. Deleting one's data leaves this.
CREATE TABLE bans (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (guild, person)
);
CREATE INDEX bans_by_person ON bans (person);
