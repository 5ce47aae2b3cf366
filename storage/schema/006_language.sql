-- Whoever has written to the bot so far has read it in English, and goes on doing so until asked.
UPDATE chats SET
    settings = json_set(settings, '$.language', 'en'),
    notes = json_set(notes, '$.offer_language', json('true'))
WHERE telegram_id > 0 AND name != '';
