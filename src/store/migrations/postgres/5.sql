-- The tables of the SQLite migration, which explains them.
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    occupies BIGINT UNIQUE,
    due_at BIGINT,
    version BIGINT NOT NULL,
    shown BIGINT,
    message TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX tournaments_by_channel ON tournaments (channel, id);
CREATE INDEX tournaments_by_guild ON tournaments (guild);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_unshown ON tournaments (id) WHERE shown < version;

CREATE TABLE entrants (
    person BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (person, tournament_id)
);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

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

CREATE TABLE bans (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    PRIMARY KEY (guild, person)
);
CREATE INDEX bans_by_person ON bans (person);

UPDATE battleship_format SET format = 5;
