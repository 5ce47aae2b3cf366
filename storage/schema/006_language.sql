-- Whoever has written to the bot so far has read it in English, and goes on doing so until asked.
UPDATE chats SET notes = json_set(notes, '$.keeps_english', json('true'))
    WHERE telegram_id > 0 AND name != '';
