-- Whom the bot knows of in each group. `seen_at` is when they last acted there, or Telegram last
-- said that they are in it; it is 0 for someone who has only followed one of the group's links.
CREATE TABLE rosters (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    surname TEXT NOT NULL DEFAULT '',
    username TEXT NOT NULL DEFAULT '',
    seen_at REAL NOT NULL DEFAULT 0,
    UNIQUE (user_id, group_id)
);
CREATE INDEX rosters_by_name ON rosters (group_id, name);
INSERT INTO rosters (group_id, user_id, name, seen_at)
    SELECT group_id, user_id, coalesce(c.name, ''), max(seen_at) FROM (
        SELECT chat_id group_id, user_id, coalesce(acted_at, 0) seen_at
            FROM movers JOIN games ON id = game_id WHERE user_id > 0
        UNION ALL SELECT group_id, telegram_id, 0 FROM members JOIN chats ON id = player_id
        UNION ALL SELECT chat_id, telegram_id, 0
            FROM racers JOIN races ON token = race JOIN chats ON id = player_id
    ) LEFT JOIN chats c ON c.telegram_id = user_id GROUP BY group_id, user_id;


-- /forget rewrites every table that holds a name or a Telegram id, so the large ones hold none.

CREATE TABLE waiting_updates (
    arrival INTEGER PRIMARY KEY,
    update_id INTEGER NOT NULL UNIQUE,
    event TEXT NOT NULL
);
INSERT INTO waiting_updates SELECT arrival, update_id, event FROM inbox WHERE event IS NOT NULL;
ALTER TABLE inbox DROP COLUMN event;

-- moves.mover is now this number, which counts from 1 in each game.
ALTER TABLE movers ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE movers SET number = (
    SELECT count(*) FROM movers m WHERE m.game_id = movers.game_id AND m.user_id <= movers.user_id);
UPDATE moves
    SET mover = (SELECT number FROM movers WHERE game_id = moves.game_id AND user_id = mover)
    WHERE game_id IN (SELECT game_id FROM movers) AND mover IS NOT NULL;
CREATE INDEX tables_by_actor ON tables (actor_id) WHERE actor_id IS NOT NULL;
CREATE INDEX games_by_rival ON games (rival_game_id) WHERE rival_game_id IS NOT NULL;


-- When each racer first saw the deal, until the race is over. `racer` is a keyed hash, which
-- outlasts /forget, so that joining again brings no fresh clock.
CREATE TABLE race_clocks (
    race TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    racer BLOB NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (race, racer)
) WITHOUT ROWID;

ALTER TABLE daily_cards ADD COLUMN scheduled INTEGER NOT NULL DEFAULT 0;

-- A week now settles ties by rivals beaten. Those that ended earlier keep their effort instead.
ALTER TABLE weeks ADD COLUMN beaten INTEGER NOT NULL DEFAULT 0;

-- When the bot first served from this file as a restored backup; NULL until it has.
ALTER TABLE installation ADD COLUMN restored_at REAL DEFAULT 0;

UPDATE chats SET notes = json_set(notes, '$.reminded_on', last_day, '$.post_game', detail)
    FROM schedule WHERE chat_id = id AND kind IN ('reminder', 'daily post');

-- A racer's board looks up its race after the end too.
DROP INDEX races_running;
CREATE INDEX races_by_deal ON races (variant, number);

-- The latest request that was played for each of a person's last few Mini App pages, and the stamp
-- that it led to, for a page that has not had its answer.
CREATE TABLE receipts (
    user_id INTEGER NOT NULL,
    page TEXT NOT NULL,
    number INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (user_id, page)
) WITHOUT ROWID;

-- A request that waited for a deal was stored as the words "game:revision agreed variant kind op
-- argument". Any request that waits is now stored with a list.
WITH wishes AS (
    SELECT arrival, json_extract(event, '$.text') text,
        '[' || replace(json_quote(json_extract(event, '$.text')), ' ', '","') || ']' words
    FROM waiting_updates WHERE json_extract(event, '$.command') = 'await'
), parts AS (
    SELECT arrival, text, json_extract(words, '$[0]') stamp, json_extract(words, '$[1]') agreed,
        json_extract(words, '$[2]') variant, json_extract(words, '$[3]') kind,
        json_extract(words, '$[4]') op
    FROM wishes
)
UPDATE waiting_updates SET event = json_set(event, '$.command', op, '$.text', '', '$.pending',
    json_array(op, substr(text, length(stamp || agreed || variant || kind || op) + 6), NULL, 'deal',
        CAST(stamp AS INTEGER), CAST(substr(stamp, instr(stamp, ':') + 1) AS INTEGER), agreed != '',
        variant, kind))
    FROM parts WHERE parts.arrival = waiting_updates.arrival;

-- How many of a game's moves a review has searched, so that Review and Rewind give one answer.
ALTER TABLE games ADD COLUMN searched_ply INTEGER NOT NULL DEFAULT 0;


-- Puzzles. `puzzle` is an id of the shipped table, or of the player's own.

CREATE TABLE puzzle_ratings (
    player_id INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
    mean REAL NOT NULL,
    doubt REAL NOT NULL
);

-- Only the first. `points` is what the rating gained or lost, and NULL for a player's own puzzle.
CREATE TABLE puzzle_answers (
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    choice INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    points INTEGER,
    PRIMARY KEY (player_id, puzzle)
) WITHOUT ROWID;

-- A mistake that a review has found, packed like a row of the shipped table.
CREATE TABLE own_puzzles (
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    due REAL NOT NULL,
    packed TEXT NOT NULL,
    PRIMARY KEY (player_id, puzzle)
);

CREATE TABLE group_puzzles (
    id INTEGER PRIMARY KEY,
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    UNIQUE (group_id, puzzle)
);

CREATE TABLE group_answers (
    posed_id INTEGER NOT NULL REFERENCES group_puzzles ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    PRIMARY KEY (posed_id, player_id)
) WITHOUT ROWID;
CREATE INDEX group_answers_by_player ON group_answers (player_id);
