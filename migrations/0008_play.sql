-- The modes that a version says it plays, with commas between them. Null in a game that has none.
ALTER TABLE versions ADD COLUMN modes TEXT;

-- A guest, who has no token, can play a friendly too. SQLite can only drop a NOT NULL by copying the table.
CREATE TABLE friendlies_of_all (
    id             INTEGER PRIMARY KEY,
    participant_id INTEGER REFERENCES participants, -- null for a guest
    spec           TEXT NOT NULL, -- JSON, with a coach's orders and a person's keys
    teams          TEXT NOT NULL, -- JSON: names, versions and team ids
    outcome        TEXT NOT NULL, -- JSON
    meter          TEXT NOT NULL,
    played_at      INTEGER NOT NULL
) STRICT;
INSERT INTO friendlies_of_all SELECT * FROM friendlies;
DROP TABLE friendlies;
ALTER TABLE friendlies_of_all RENAME TO friendlies;
CREATE INDEX friendlies_by_participant ON friendlies (participant_id);
