-- People who use the web league.
CREATE TABLE participants (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    reference  TEXT, -- an email address or a student number
    key        TEXT NOT NULL UNIQUE, -- of the reference, or else of the name
    organiser  INTEGER NOT NULL CHECK (organiser IN (0, 1)),
    token_hash TEXT UNIQUE, -- SHA-256; null once revoked
    added_at   INTEGER NOT NULL
) STRICT;

-- Null for a team that was submitted on the command line.
ALTER TABLE teams ADD COLUMN owner_id INTEGER REFERENCES participants;

-- A ladder's entrants follow the roster.
ALTER TABLE tournaments ADD COLUMN ladder INTEGER NOT NULL DEFAULT 0 CHECK (ladder IN (0, 1));

-- Every upload, accepted or not.
CREATE TABLE attempts (
    id             INTEGER PRIMARY KEY,
    receipt        TEXT NOT NULL UNIQUE,
    participant_id INTEGER NOT NULL REFERENCES participants,
    team           TEXT NOT NULL, -- as it was asked for
    arrived_at     INTEGER NOT NULL,
    sha256         TEXT, -- null if it did not all arrive
    version        INTEGER, -- null if it was refused
    reason         TEXT, -- why
    steps          TEXT NOT NULL -- JSON: its check
) STRICT;
CREATE INDEX attempts_by_participant ON attempts (participant_id);

-- Matches that belong to no tournament, and are never rated.
CREATE TABLE friendlies (
    id             INTEGER PRIMARY KEY,
    participant_id INTEGER NOT NULL REFERENCES participants,
    spec           TEXT NOT NULL, -- JSON, a coach's orders included
    teams          TEXT NOT NULL, -- JSON: names, versions and team ids
    outcome        TEXT NOT NULL, -- JSON
    meter          TEXT NOT NULL,
    played_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX friendlies_by_participant ON friendlies (participant_id);
