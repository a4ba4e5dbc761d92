-- JSON: the tournament whose table gave the seeding, and how many of its best were taken.
ALTER TABLE tournaments ADD COLUMN seeding TEXT;
-- Null if its results are public. Otherwise only so many of its ties are.
ALTER TABLE tournaments ADD COLUMN revealed INTEGER;
-- A ladder with more teams than this chooses their opponents. Null where everybody always meets everybody.
ALTER TABLE tournaments ADD COLUMN places_above INTEGER;

-- Its rank in the table that gave the seeding.
ALTER TABLE entrants ADD COLUMN seeded INTEGER;
-- In a format whose pairings follow from results: the last round that had been paired when it was disqualified.
ALTER TABLE entrants ADD COLUMN left_in INTEGER;

-- Who meets whom on a ladder that has `places_above`. That depends on when each version came, so unlike other
-- pairings it cannot be worked out again.
CREATE TABLE challenges (
    challenger_id INTEGER NOT NULL REFERENCES entrants,
    opponent_id   INTEGER NOT NULL REFERENCES entrants,
    PRIMARY KEY (challenger_id, opponent_id)
) STRICT, WITHOUT ROWID;

-- Whose word it is. Null if the runner played the match itself.
ALTER TABLE results ADD COLUMN worker TEXT;

-- The fixtures that followed from a wrong result are taken back with it.
CREATE TRIGGER uncount_a_fixture AFTER DELETE ON matches BEGIN
    UPDATE pairings SET fixtures = fixtures - 1
    WHERE first_id = min(OLD.left_id, OLD.right_id) AND second_id = max(OLD.left_id, OLD.right_id);
    DELETE FROM pairings
    WHERE first_id = min(OLD.left_id, OLD.right_id) AND second_id = max(OLD.left_id, OLD.right_id) AND fixtures = 0;
END;
