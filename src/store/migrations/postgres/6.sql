-- The SQLite migration, which explains it.

INSERT INTO seats (person, match_id)
SELECT guest, id FROM (
    SELECT id, substring(body FROM '"guest":[{](?:"fleet":(?:null|[[][^]]*[]]),)?"id":([0-9]+)')::BIGINT AS guest FROM matches
) AS guests WHERE guest > 3 ON CONFLICT DO NOTHING;

ALTER TABLE seats ADD COLUMN ended_at BIGINT;
ALTER TABLE seats ADD COLUMN rated_in BIGINT;
ALTER TABLE seats ADD COLUMN line BIGINT;

UPDATE seats SET ended_at = COALESCE((SELECT battles.ended_at FROM battles WHERE battles.match_id = seats.match_id), 0)
WHERE match_id IN (SELECT id FROM matches WHERE phase IN ('over', 'unreadable'));

UPDATE seats SET rated_in = rated.guild, line = rated.line FROM (
    SELECT person, match_id, guild, ROW_NUMBER() OVER (PARTITION BY person, guild ORDER BY ended_at, id) - 1 AS line
    FROM seats JOIN matches ON id = match_id WHERE body LIKE '%"ratings":{%'
) AS rated WHERE seats.person = rated.person AND seats.match_id = rated.match_id;

CREATE INDEX seats_by_end ON seats (person, ended_at);
CREATE INDEX seats_rated ON seats (person, rated_in, line) WHERE line IS NOT NULL;

ALTER TABLE rivalries ADD COLUMN rated BIGINT NOT NULL DEFAULT 0;

UPDATE rivalries SET rated = met.times FROM (
    SELECT own.rated_in, own.person, other.person AS opponent, COUNT(*) AS times
    FROM seats AS own JOIN seats AS other ON other.match_id = own.match_id AND other.person <> own.person
    WHERE own.line IS NOT NULL GROUP BY 1, 2, 3
) AS met WHERE rivalries.guild = met.rated_in AND rivalries.person = met.person AND rivalries.opponent = met.opponent;

CREATE INDEX rivalries_by_count ON rivalries (guild, person, rated DESC, opponent) WHERE rated > 0;

ALTER TABLE standings ADD COLUMN settled_until BIGINT;
UPDATE standings SET settled_until = 0 WHERE points IS NOT NULL;
CREATE INDEX standings_settled ON standings (settled_until) WHERE settled_until IS NOT NULL;

ALTER TABLE season_standings ADD COLUMN line BIGINT NOT NULL DEFAULT 0;
ALTER TABLE season_standings ADD COLUMN ahead BIGINT NOT NULL DEFAULT 0;

UPDATE season_standings SET line = ranked.line, ahead = ranked.ahead FROM (
    SELECT person, guild, season,
        ROW_NUMBER() OVER (PARTITION BY guild, season ORDER BY points DESC, person) - 1 AS line,
        RANK() OVER (PARTITION BY guild, season ORDER BY points DESC) - 1 AS ahead
    FROM season_standings
) AS ranked
WHERE season_standings.person = ranked.person AND season_standings.guild = ranked.guild
    AND season_standings.season = ranked.season;

DROP INDEX season_standings_by_points;
CREATE INDEX season_standings_by_line ON season_standings (guild, season, line);

ALTER TABLE entrants ADD COLUMN live_in BIGINT;
UPDATE entrants SET live_in = (SELECT guild FROM tournaments WHERE id = tournament_id AND occupies IS NOT NULL);
CREATE INDEX entrants_live ON entrants (person, live_in, tournament_id) WHERE live_in IS NOT NULL;

ALTER TABLE tournaments ADD COLUMN epoch BIGINT NOT NULL DEFAULT 0;

INSERT INTO daily_records (guild, person, record)
SELECT guild, 0, '{"last_day":' || day || ',"streak":' || streak || '}' FROM daily_puzzles AS last
WHERE day = (SELECT MAX(day) FROM daily_puzzles WHERE guild = last.guild AND streak IS NOT NULL);

CREATE TABLE outages (
    ended_at BIGINT PRIMARY KEY,
    began_at BIGINT NOT NULL
);

CREATE TABLE stale_titles (
    match_id BIGINT PRIMARY KEY
);

CREATE TABLE alerts (
    person BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    told_at BIGINT NOT NULL,
    PRIMARY KEY (person, guild)
);
CREATE INDEX alerts_by_guild ON alerts (guild, told_at, person);

CREATE TABLE champion_roles (
    guild BIGINT PRIMARY KEY,
    role BIGINT,
    set_by BIGINT,
    winner BIGINT,
    channel BIGINT,
    version BIGINT NOT NULL,
    done BIGINT NOT NULL,
    is_told BIGINT NOT NULL
);
CREATE INDEX champion_roles_behind ON champion_roles (guild) WHERE done < version;

CREATE TABLE role_holders (
    guild BIGINT NOT NULL,
    person BIGINT NOT NULL,
    role BIGINT NOT NULL,
    is_erased BIGINT NOT NULL,
    PRIMARY KEY (guild, person, role)
);

CREATE TABLE crews (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    occupies BIGINT UNIQUE,
    starter BIGINT,
    due_at BIGINT,
    version BIGINT NOT NULL,
    shown BIGINT NOT NULL,
    shown_round BIGINT NOT NULL,
    message TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX crews_due ON crews (due_at);
CREATE INDEX crews_behind ON crews (id) WHERE shown < version;

CREATE TABLE crew_votes (
    game BIGINT NOT NULL,
    person BIGINT NOT NULL,
    voter TEXT NOT NULL,
    PRIMARY KEY (game, person)
);
CREATE INDEX crew_votes_by_person ON crew_votes (person);

CREATE TABLE crew_records (
    guild BIGINT NOT NULL,
    level TEXT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (guild, level)
);

UPDATE battleship_format SET format = 6;
