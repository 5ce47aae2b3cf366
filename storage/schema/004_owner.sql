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
