-- No table changes. Matches, settings and standings may now name a preset, which an earlier release would misread.
UPDATE battleship_format SET format = 4;
