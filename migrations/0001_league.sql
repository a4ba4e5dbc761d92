-- "TCHL": marks the file as Touchline's.
PRAGMA application_id = 1413695564;

-- Times are milliseconds since 1970, UTC. A `key` is a name with case and Unicode form folded away.

-- Every component that was ever submitted or played, bundled ones too, so that any match can be
-- played again from this file alone.
CREATE TABLE components (
    hash  TEXT PRIMARY KEY, -- SHA-256 of the bytes
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE teams (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    key  TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL
) STRICT;

CREATE TABLE versions (
    team_id      INTEGER NOT NULL REFERENCES teams,
    number       INTEGER NOT NULL,
    component    TEXT NOT NULL REFERENCES components,
    author       TEXT NOT NULL,
    submitted_at INTEGER NOT NULL,
    PRIMARY KEY (team_id, number)
) STRICT;
CREATE INDEX versions_by_component ON versions (component);

-- The roster is only ever added to, so it can be read as it stood at any time. A team's latest row
-- says which version it plays and whether it is retired.
CREATE TABLE roster_changes (
    id         INTEGER PRIMARY KEY,
    team_id    INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    active     INTEGER NOT NULL CHECK (active IN (0, 1)),
    changed_at INTEGER NOT NULL,
    FOREIGN KEY (team_id, version) REFERENCES versions
) STRICT;
CREATE INDEX roster_changes_by_team ON roster_changes (team_id);

CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY,
    name         TEXT NOT NULL,
    key          TEXT NOT NULL UNIQUE,
    settings     TEXT NOT NULL, -- JSON: the game, its rules and the sandbox's limits
    seed         INTEGER NOT NULL,
    first_rounds INTEGER NOT NULL, -- as created
    rounds       INTEGER NOT NULL, -- as extended
    meter        TEXT NOT NULL,
    roster_as_of INTEGER,
    created_at   INTEGER NOT NULL
) STRICT;

CREATE TABLE entrants (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    name          TEXT NOT NULL,
    key           TEXT NOT NULL,
    team_id       INTEGER, -- these two are null for a bundled team or a file
    version       INTEGER,
    component     TEXT NOT NULL REFERENCES components,
    options       TEXT NOT NULL, -- JSON
    role          TEXT NOT NULL CHECK (role IN ('league', 'challenger', 'pool')),
    status        TEXT NOT NULL CHECK (status IN ('active', 'replaced', 'disqualified')),
    late          INTEGER NOT NULL CHECK (late IN (0, 1)),
    FOREIGN KEY (team_id, version) REFERENCES versions
) STRICT;
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);
CREATE UNIQUE INDEX one_entrant_per_name ON entrants (tournament_id, key) WHERE status = 'active';

-- What was changed in a tournament after it was created.
CREATE TABLE amendments (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    kind          TEXT NOT NULL,
    summary       TEXT NOT NULL,
    reason        TEXT,
    made_at       INTEGER NOT NULL
) STRICT;

-- Fixtures are written before any is played, so ids do not depend on the order in which they end.
CREATE TABLE matches (
    id            INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    round         INTEGER NOT NULL,
    left_id       INTEGER NOT NULL REFERENCES entrants,
    right_id      INTEGER NOT NULL REFERENCES entrants,
    seed          INTEGER NOT NULL,
    inputs        TEXT NOT NULL DEFAULT '[]' -- JSON: advice and orders, with their ticks
) STRICT;
CREATE INDEX matches_by_tournament ON matches (tournament_id);

-- A match with no row here is unplayed.
CREATE TABLE results (
    match_id      INTEGER PRIMARY KEY REFERENCES matches,
    left_goals    INTEGER NOT NULL,
    right_goals   INTEGER NOT NULL,
    left_forfeit  INTEGER NOT NULL CHECK (left_forfeit IN (0, 1)),
    right_forfeit INTEGER NOT NULL CHECK (right_forfeit IN (0, 1)),
    ticks         INTEGER NOT NULL,
    digest        TEXT NOT NULL,
    meter         TEXT NOT NULL,
    played_at     INTEGER NOT NULL,
    details       TEXT NOT NULL -- JSON: goals, faults and statistics
) STRICT;
