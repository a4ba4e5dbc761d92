-- What teams had learnt at the end of each match of a tournament that remembers, so that any of its matches can be
-- played again alone.
CREATE TABLE memories (
    hash  TEXT PRIMARY KEY, -- SHA-256 of the encoding
    bytes BLOB NOT NULL -- the encoding, deflated
) STRICT;

-- JSON: the hashes of the memories that a played match started with, the left team's first, and null for a component's
-- own. The column is null unless the tournament remembers. Those that it ended with are among its result's details.
ALTER TABLE matches ADD COLUMN memories TEXT;
CREATE INDEX matches_by_pairing ON matches (min(left_id, right_id), max(left_id, right_id)) WHERE memories IS NOT NULL;

-- How a search of a team's parameters stood after each generation, so that it can be resumed.
CREATE TABLE generations (
    tuning TEXT NOT NULL, -- SHA-256 of all that was asked for
    number INTEGER NOT NULL,
    search TEXT NOT NULL, -- JSON
    PRIMARY KEY (tuning, number)
) STRICT;
