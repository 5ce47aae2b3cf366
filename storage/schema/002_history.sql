-- These ids were only guessed, and may be those of players' own messages.
DELETE FROM stale_messages WHERE suspect;

-- From a /forget until the files have been rewritten without it.
ALTER TABLE installation ADD COLUMN erasures INTEGER NOT NULL DEFAULT 0;

ALTER TABLE chats ADD COLUMN notes TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN dealt_at REAL NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE dailies ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE moves ADD COLUMN mover INTEGER; -- in a group
ALTER TABLE moves ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
ALTER TABLE postings ADD COLUMN reply_to INTEGER; -- keeps a new message in a thread of comments

-- Days that a change of time zone cut short. They neither lengthen a streak nor break it.
CREATE TABLE excused_days (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    day TEXT NOT NULL,
    PRIMARY KEY (chat_id, day)
) WITHOUT ROWID;

-- level_progress.level is how many levels are won. With these, that gives the next one.
CREATE TABLE skipped_levels (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    variant TEXT NOT NULL,
    level INTEGER NOT NULL,
    PRIMARY KEY (chat_id, variant, level)
) WITHOUT ROWID;


-- Standings are joined by choice. Those who are in them already are told once how to leave.

UPDATE chats SET notes = '{"tell_of_standings": true}' WHERE id IN (SELECT player_id FROM members);

-- Who has left, so that a daily post's link does not put them back.
CREATE TABLE former_members (
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    PRIMARY KEY (player_id, group_id)
) WITHOUT ROWID;

-- Where a daily's result was posted, to offer that group's standings to those who take it up.
CREATE TABLE shares (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    title TEXT NOT NULL,
    PRIMARY KEY (game_id, group_id)
) WITHOUT ROWID;


-- A deal counts until it is first won. No result is removed, and the trophies that the old count
-- had earned are stored first.

CREATE TABLE trophies (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    trophy TEXT NOT NULL,
    PRIMARY KEY (chat_id, trophy)
) WITHOUT ROWID;
INSERT INTO trophies SELECT id, 'century' FROM chats WHERE wins >= 100;
INSERT INTO trophies SELECT DISTINCT chat_id, 'on-a-roll' FROM (
    SELECT chat_id, sum(won) OVER (PARTITION BY chat_id, variant ORDER BY id ROWS 4 PRECEDING) run
    FROM results
) WHERE run = 5 AND chat_id IN (SELECT id FROM chats);
INSERT OR IGNORE INTO trophies SELECT chat_id, trophy FROM games
    JOIN (SELECT 'on-a-roll' trophy UNION SELECT 'century' UNION SELECT 'full-house'
        UNION SELECT 'flawless' UNION SELECT 'against-the-odds')
    WHERE honours != '' AND instr(honours, trophy);

CREATE TEMP TABLE firsts (
    chat_id INTEGER, variant TEXT, number INTEGER, result INTEGER, game_id INTEGER,
    PRIMARY KEY (chat_id, variant, number)
) WITHOUT ROWID;
INSERT INTO firsts SELECT chat_id, variant, number, min(id), game_id FROM results WHERE won
    GROUP BY chat_id, variant, number;

ALTER TABLE results ADD COLUMN repeat INTEGER NOT NULL DEFAULT 0;
UPDATE results SET repeat = 1 FROM firsts f WHERE results.id > f.result
    AND (results.chat_id, results.variant, results.number) = (f.chat_id, f.variant, f.number);
DROP INDEX results_by_chat;
CREATE INDEX results_by_chat
    ON results (chat_id, variant, id, won, repeat, record_moves, record_seconds, undos, proven);

-- `result` is a results.id here and below. They rise with time, so they settle ties.
ALTER TABLE first_wins ADD COLUMN result INTEGER NOT NULL DEFAULT 0;
ALTER TABLE first_wins ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
ALTER TABLE first_wins ADD COLUMN hints INTEGER NOT NULL DEFAULT 0;
ALTER TABLE first_wins ADD COLUMN untimed INTEGER NOT NULL DEFAULT 0;
UPDATE first_wins SET result = f.result, tries = g.attempt, untimed = g.batched
    FROM firsts f JOIN games g ON g.id = f.game_id
    WHERE (first_wins.chat_id, first_wins.variant, first_wins.number)
        = (f.chat_id, f.variant, f.number);
DROP INDEX first_wins_by_rank;
CREATE INDEX first_wins_by_rank ON first_wins (
    day, variant, assisted, moves + undos + hints, iif(untimed, 1000000000, seconds), result
) WHERE day IS NOT NULL;
DROP TABLE firsts;

ALTER TABLE level_progress ADD COLUMN result INTEGER NOT NULL DEFAULT 0;
UPDATE level_progress SET result = coalesce((
    SELECT min(r.id) FROM games g JOIN results r ON r.game_id = g.id
    WHERE g.chat_id = level_progress.chat_id AND g.variant = level_progress.variant
    AND g.level = level_progress.level AND r.won), 0);
DROP INDEX level_progress_by_level;
CREATE INDEX level_progress_by_level ON level_progress (level DESC, result, chat_id);

-- chats.wins is the deals first won unassisted, and last_win the latest of them.
ALTER TABLE chats ADD COLUMN last_win INTEGER NOT NULL DEFAULT 0;
UPDATE chats SET (wins, last_win) = (
    SELECT count(*), coalesce(max(id), 0) FROM results
    WHERE chat_id = chats.id AND NOT repeat AND record_moves IS NOT NULL);
DROP INDEX chats_by_wins;
CREATE INDEX chats_by_wins ON chats (wins DESC, last_win) WHERE telegram_id > 0 AND wins > 0;

DELETE FROM variant_totals;
INSERT INTO variant_totals
    SELECT variant, proven, count(*), sum(won), count(DISTINCT number),
        count(DISTINCT iif(won, number, NULL))
    FROM results WHERE NOT repeat GROUP BY variant, proven;
DELETE FROM win_counts;
INSERT INTO win_counts
    SELECT variant, 'moves', proven, moves, count(*) FROM results WHERE won AND NOT repeat
    GROUP BY variant, proven, moves
    UNION ALL
    SELECT variant, 'seconds', proven,
        seconds - seconds % iif(seconds < 600, 1, iif(seconds < 3600, 10, 60)), count(*)
    FROM results WHERE record_seconds IS NOT NULL AND NOT repeat GROUP BY 1, 3, 4;

DROP TRIGGER result_added;
DROP TRIGGER result_removed;
DROP VIEW result_changes;

CREATE VIEW result_changes AS
    SELECT 0 AS change, id, variant, number, proven, won, moves, record_seconds AS seconds
    FROM results;

CREATE TRIGGER tally INSTEAD OF INSERT ON result_changes BEGIN
    INSERT INTO variant_totals VALUES (
        NEW.variant, NEW.proven, NEW.change, NEW.change * NEW.won,
        NEW.change * NOT EXISTS (
            SELECT 1 FROM results WHERE id != NEW.id AND NOT repeat
            AND variant = NEW.variant AND number = NEW.number AND proven = NEW.proven),
        NEW.change * NEW.won * NOT EXISTS (
            SELECT 1 FROM results WHERE id != NEW.id AND NOT repeat
            AND variant = NEW.variant AND number = NEW.number AND proven = NEW.proven AND won = 1)
    ) ON CONFLICT DO UPDATE SET
        played = played + excluded.played, won = won + excluded.won,
        deals = deals + excluded.deals, deals_won = deals_won + excluded.deals_won;
    INSERT INTO win_counts
        SELECT NEW.variant, 'moves', NEW.proven, NEW.moves, NEW.change WHERE NEW.won
        UNION ALL
        -- Long times are counted in coarser steps, which keeps this table small.
        SELECT NEW.variant, 'seconds', NEW.proven,
            NEW.seconds - NEW.seconds % iif(NEW.seconds < 600, 1, iif(NEW.seconds < 3600, 10, 60)),
            NEW.change WHERE NEW.seconds IS NOT NULL
        ON CONFLICT DO UPDATE SET wins = wins + excluded.wins;
END;

CREATE TRIGGER result_added AFTER INSERT ON results WHEN NOT NEW.repeat BEGIN
    INSERT INTO result_changes VALUES (
        1, NEW.id, NEW.variant, NEW.number, NEW.proven, NEW.won, NEW.moves, NEW.record_seconds);
    UPDATE chats SET wins = wins + 1, last_win = NEW.id
        WHERE id = NEW.chat_id AND NEW.record_moves IS NOT NULL;
END;

CREATE TRIGGER result_removed AFTER DELETE ON results WHEN NOT OLD.repeat BEGIN
    INSERT INTO result_changes VALUES (
        -1, OLD.id, OLD.variant, OLD.number, OLD.proven, OLD.won, OLD.moves, OLD.record_seconds);
    UPDATE chats SET wins = wins - 1 WHERE id = OLD.chat_id AND OLD.record_moves IS NOT NULL;
END;


-- Deals found ahead of time.
CREATE TABLE stock (
    id INTEGER PRIMARY KEY,
    variant TEXT NOT NULL,
    kind TEXT NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    uses INTEGER NOT NULL,
    UNIQUE (variant, kind, number)
);
