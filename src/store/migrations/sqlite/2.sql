-- A row for each battle that is over, so that a person's or a channel's latest can be found.
CREATE TABLE battles (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id),
    -- Where the challenge was made, and the thread that was opened for it.
    channel BIGINT NOT NULL,
    thread BIGINT
);

CREATE INDEX battles_by_channel ON battles (channel, match_id);
CREATE INDEX battles_by_thread ON battles (thread, match_id) WHERE thread IS NOT NULL;

INSERT INTO battles (match_id, channel)
SELECT id, json_extract(body, '$.channel') FROM matches
WHERE phase = 'over' AND CASE WHEN json_valid(body)
    THEN json_type(body, '$.turns') = 'array' AND json_type(body, '$.channel') = 'integer' END;
