-- Each answer of the advisor, or its failure, stored as it arrives so that an interrupted run never
-- pays for it again. What reached a finished match is also in that match's inputs.
CREATE TABLE advice (
    scope             TEXT NOT NULL, -- the tournament or comparison that asked
    match_key         INTEGER NOT NULL, -- a hash of the match's id and spec
    tick              INTEGER NOT NULL, -- when it was asked
    answer            TEXT NOT NULL, -- JSON: {"Ok": strategy and reasoning} or {"Err": why there is none}
    raw_reply         TEXT NOT NULL,
    model             TEXT NOT NULL,
    prompt_tokens     INTEGER,
    completion_tokens INTEGER,
    dollars           REAL,
    answered_at       INTEGER NOT NULL,
    PRIMARY KEY (scope, match_key, tick)
) STRICT;
