-- The teams of one interpreter start with the same bytes, which are kept once, as a component of their own. A row
-- that names one holds only what follows them, and its hash is still that of the whole.
ALTER TABLE components ADD COLUMN starts_with TEXT REFERENCES components;

-- What participants write in the site's editor. Each row is a whole revision, and a draft is its latest.
CREATE TABLE drafts (
    participant_id INTEGER NOT NULL REFERENCES participants,
    key            TEXT NOT NULL,
    revision       INTEGER NOT NULL,
    name           TEXT NOT NULL,
    game           TEXT NOT NULL,
    files          TEXT NOT NULL, -- JSON: each file's text, by its path
    note           TEXT, -- why it stays in the history, such as having been submitted
    saved_at       INTEGER NOT NULL,
    PRIMARY KEY (participant_id, key, revision)
) STRICT;
