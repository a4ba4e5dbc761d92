-- The totals of each two entrants that meet, so that a table costs a row for each pairing and not for
-- each match. Triggers keep them true, and `touchline verify` adds them up again.
CREATE TABLE pairings (
    first_id        INTEGER NOT NULL REFERENCES entrants,
    second_id       INTEGER NOT NULL REFERENCES entrants CHECK (first_id < second_id),
    fixtures        INTEGER NOT NULL,
    played          INTEGER NOT NULL DEFAULT 0,
    drawn           INTEGER NOT NULL DEFAULT 0, -- which a double forfeit is not
    first_won       INTEGER NOT NULL DEFAULT 0,
    second_won      INTEGER NOT NULL DEFAULT 0,
    first_goals     INTEGER NOT NULL DEFAULT 0,
    second_goals    INTEGER NOT NULL DEFAULT 0,
    first_forfeits  INTEGER NOT NULL DEFAULT 0,
    second_forfeits INTEGER NOT NULL DEFAULT 0,
    -- The finished pairs of matches from which the first took 0 to 4 half-points.
    pairs_0         INTEGER NOT NULL DEFAULT 0,
    pairs_1         INTEGER NOT NULL DEFAULT 0,
    pairs_2         INTEGER NOT NULL DEFAULT 0,
    pairs_3         INTEGER NOT NULL DEFAULT 0,
    pairs_4         INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (first_id, second_id)
) STRICT, WITHOUT ROWID;

-- Each result, as its pairing sees it. A forfeit's score is the awarded one.
CREATE VIEW scores AS
SELECT id, seed, min(left_id, right_id) AS first_id, max(left_id, right_id) AS second_id,
       iif(left_id < right_id, left_goals, right_goals) AS first_goals,
       iif(left_id < right_id, right_goals, left_goals) AS second_goals,
       iif(left_id < right_id, left_forfeit, right_forfeit) AS first_forfeit,
       iif(left_id < right_id, right_forfeit, left_forfeit) AS second_forfeit,
       1 + sign(left_goals - right_goals) * sign(right_id - left_id) AS halves
FROM matches JOIN results ON match_id = id;

-- SQLite has no procedures, so inserting here stands for one. It adds a result to its pairing, or with a
-- change of -1 takes it out. The two matches of a pair have neighbouring ids; the other is only looked
-- for below `below`.
CREATE VIEW tally (match_id, change, below) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TRIGGER tally_a_result INSTEAD OF INSERT ON tally BEGIN
    UPDATE pairings SET
        played = played + NEW.change,
        drawn = drawn + NEW.change * (s.halves = 1 AND NOT s.first_forfeit),
        first_won = first_won + NEW.change * (s.halves = 2),
        second_won = second_won + NEW.change * (s.halves = 0),
        first_goals = pairings.first_goals + NEW.change * s.first_goals,
        second_goals = pairings.second_goals + NEW.change * s.second_goals,
        first_forfeits = first_forfeits + NEW.change * s.first_forfeit,
        second_forfeits = second_forfeits + NEW.change * s.second_forfeit,
        pairs_0 = pairs_0 + NEW.change * (s.pair IS 0),
        pairs_1 = pairs_1 + NEW.change * (s.pair IS 1),
        pairs_2 = pairs_2 + NEW.change * (s.pair IS 2),
        pairs_3 = pairs_3 + NEW.change * (s.pair IS 3),
        pairs_4 = pairs_4 + NEW.change * (s.pair IS 4)
    FROM (
        SELECT one.*, one.halves + (
            SELECT other.halves FROM scores other
            WHERE other.id IN (NEW.match_id - 1, NEW.match_id + 1) AND (NEW.below IS NULL OR other.id < NEW.below)
              AND other.seed = one.seed AND other.first_id = one.first_id AND other.second_id = one.second_id
        ) AS pair
        FROM scores one WHERE one.id = NEW.match_id LIMIT 1
    ) AS s
    WHERE pairings.first_id = s.first_id AND pairings.second_id = s.second_id;
END;

CREATE TRIGGER count_a_fixture AFTER INSERT ON matches BEGIN
    INSERT INTO pairings (first_id, second_id, fixtures)
    VALUES (min(NEW.left_id, NEW.right_id), max(NEW.left_id, NEW.right_id), 1)
    ON CONFLICT DO UPDATE SET fixtures = fixtures + 1;
END;
CREATE TRIGGER count_a_result AFTER INSERT ON results BEGIN
    INSERT INTO tally VALUES (NEW.match_id, 1, NULL);
END;
-- Touchline itself never removes a result, but an organiser might, to have a match played again.
CREATE TRIGGER uncount_a_result BEFORE DELETE ON results BEGIN
    INSERT INTO tally VALUES (OLD.match_id, -1, NULL);
END;

INSERT INTO pairings (first_id, second_id, fixtures)
SELECT min(left_id, right_id), max(left_id, right_id), count(*) FROM matches GROUP BY 1, 2;
INSERT INTO tally SELECT match_id, 1, match_id FROM results;
