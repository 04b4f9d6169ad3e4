-- A row for each battle that is over, so that a person's or a channel's latest can be found.
CREATE TABLE battles (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id),
    -- Where the challenge was made, and the thread that was opened for it.
    channel BIGINT NOT NULL,
    thread BIGINT,
    -- Milliseconds since 1970.
    ended_at BIGINT NOT NULL
);

CREATE INDEX battles_by_channel ON battles (channel, ended_at);
CREATE INDEX battles_by_thread ON battles (thread) WHERE thread IS NOT NULL;

INSERT INTO battles (match_id, channel, ended_at)
SELECT id, json_extract(body, '$.channel'), saved_at FROM matches
WHERE phase = 'over' AND CASE WHEN json_valid(body)
    THEN json_type(body, '$.turns') = 'array' AND json_type(body, '$.channel') = 'integer' END;
