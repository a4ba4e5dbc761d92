-- Null for an attempt from before this column. Otherwise 'waiting', what an accepted one changed, or how it
-- was refused.
ALTER TABLE attempts ADD COLUMN outcome TEXT;
-- The organiser who sent it for the participant.
ALTER TABLE attempts ADD COLUMN uploaded_by INTEGER REFERENCES participants;

-- Uploads that have their receipts, and wait for their checks.
CREATE TABLE uploads (
    attempt_id INTEGER PRIMARY KEY REFERENCES attempts,
    name       TEXT NOT NULL, -- the team's
    key        TEXT NOT NULL,
    counts_at  INTEGER NOT NULL, -- when it arrived; the deadline, if it was let in after that
    follows    INTEGER NOT NULL, -- the roster's latest change when it arrived
    bytes      BLOB NOT NULL
) STRICT;

-- An upload changes the roster only when it has been checked, but takes its place straight after this
-- change. So whatever was done to the team meanwhile still comes later.
ALTER TABLE roster_changes ADD COLUMN follows INTEGER;

CREATE INDEX teams_by_owner ON teams (owner_id);

-- Their own, if it has been extended.
ALTER TABLE participants ADD COLUMN deadline INTEGER;
-- Nothing is known of earlier tokens, so they are taken to be in use.
ALTER TABLE participants ADD COLUMN token_used INTEGER NOT NULL DEFAULT 1 CHECK (token_used IN (0, 1));
-- The row stays, since receipts and teams refer to it.
ALTER TABLE participants ADD COLUMN removed_at INTEGER;

ALTER TABLE tournaments ADD COLUMN archived INTEGER NOT NULL DEFAULT 0 CHECK (archived IN (0, 1));

-- A checksum of each table that cannot be worked out again from the others. Touchline keeps it in step with
-- its own changes, so `touchline verify` finds any other.
CREATE TABLE seals (
    name        TEXT PRIMARY KEY,
    seal        INTEGER NOT NULL, -- the exclusive or of the rows' hashes
    resealed_at INTEGER -- when a change from outside was last accepted
) STRICT;
