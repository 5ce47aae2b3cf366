-- The schedule, champions and races

-- All that is due at a time. A job with a minute comes round every day, or on its weekday, in its
-- chat's time zone. One that waits for a pause in play is looked at again at `wake_at`.
CREATE TABLE schedule (
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    due REAL NOT NULL,
    topic INTEGER NOT NULL DEFAULT 0,
    detail TEXT NOT NULL DEFAULT '',
    minute INTEGER,
    weekday INTEGER,
    last_day TEXT NOT NULL DEFAULT '',
    since REAL NOT NULL DEFAULT 0,
    urgency INTEGER NOT NULL,
    ignored INTEGER NOT NULL DEFAULT 0,
    wake_at REAL NOT NULL,
    PRIMARY KEY (chat_id, kind, subject)
) WITHOUT ROWID;
CREATE INDEX schedule_by_time ON schedule (urgency, wake_at);

-- Whose lead was last announced, and how many changes of it have been.
ALTER TABLE daily_cards ADD COLUMN leader INTEGER REFERENCES chats ON DELETE SET NULL;
ALTER TABLE daily_cards ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
CREATE INDEX daily_cards_by_leader ON daily_cards (leader) WHERE leader IS NOT NULL;

-- A group's week as it ended, which no later win or newcomer changes. Place 1 is a title.
CREATE TABLE weeks (
    group_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    monday TEXT NOT NULL,
    place INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    days INTEGER NOT NULL,
    effort INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    PRIMARY KEY (group_id, monday, place)
) WITHOUT ROWID;
CREATE INDEX weeks_by_player ON weeks (player_id);

-- A racer's games are those of this variant and number whose kind is 'race'.
CREATE TABLE races (
    token TEXT PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    topic INTEGER NOT NULL,
    variant TEXT NOT NULL,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    ends_at REAL NOT NULL,
    over INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE INDEX races_by_chat ON races (chat_id, over);
CREATE INDEX races_running ON races (variant, number) WHERE NOT over;

CREATE TABLE racers (
    race TEXT NOT NULL REFERENCES races ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    started_at REAL NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,
    moves INTEGER NOT NULL DEFAULT 0,
    gave_up INTEGER NOT NULL DEFAULT 0,
    won_at REAL,
    PRIMARY KEY (race, player_id)
) WITHOUT ROWID;
CREATE INDEX racers_by_player ON racers (player_id);


-- The owner's figures, blocks and announcements

-- Written only to learn whether writing works.
ALTER TABLE installation ADD COLUMN health_checks INTEGER NOT NULL DEFAULT 0;

-- The days on which a person made a move, in any chat or in the Mini App.
CREATE TABLE played_days (
    day TEXT NOT NULL,
    chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
    is_first INTEGER NOT NULL,
    in_app INTEGER NOT NULL,
    PRIMARY KEY (day, chat_id)
) WITHOUT ROWID;
CREATE INDEX played_days_by_chat ON played_days (chat_id, day);

-- Of the past, only each private game's last move is known.
INSERT INTO played_days
    SELECT day, chat_id, day = min(day) OVER (PARTITION BY chat_id), 0 FROM (
        SELECT DISTINCT date(acted_at, 'unixepoch') day, chat_id FROM games
        WHERE acted_at AND chat_id IN (SELECT id FROM chats WHERE telegram_id > 0));

-- Hours count from 1970. Neither table says anything about a person.
CREATE TABLE hourly_errors (
    hour INTEGER NOT NULL,
    message TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (hour, message)
) WITHOUT ROWID;

CREATE TABLE hourly_delays (
    hour INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (hour, milliseconds)
) WITHOUT ROWID;

-- Apart from chats, so that /forget lifts no block.
CREATE TABLE blocks (
    telegram_id INTEGER PRIMARY KEY,
    since REAL NOT NULL
);

-- Each chat that has yet to get one has a job in the schedule. Buttons carry these ids.
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'draft',
    recipients INTEGER NOT NULL DEFAULT 0,
    delivered INTEGER NOT NULL DEFAULT 0,
    last_sent_at REAL NOT NULL DEFAULT 0
);


-- Packed games

-- A game that has ended gives up its rows in `moves` for one row here, in the background.
-- storage/games/codes.py describes `moves`, `automatic`, movers.plies, and games.line where it is a blob.
CREATE TABLE packed_moves (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    moves BLOB NOT NULL,
    automatic BLOB NOT NULL,
    -- The move at the game's cursor, so that showing the game replays nothing.
    last_move TEXT,
    last_position_before TEXT
);

-- Which of the packed moves were theirs. It is kept here so that it is erased with them.
ALTER TABLE movers ADD COLUMN plies BLOB;


-- Languages

-- Whoever has written to the bot so far has read it in English, and goes on doing so until asked.
UPDATE chats SET
    settings = json_set(settings, '$.language', 'en'),
    notes = json_set(notes, '$.offer_language', json('true'))
WHERE telegram_id > 0 AND name != '';
