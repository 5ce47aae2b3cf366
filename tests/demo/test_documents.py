import pytest
from telegram.error import BadRequest, NetworkError


async def test_the_bot_downloads_a_users_document(tg, http, chat, receive):
    chat.send_document("game.txt", b"scorpion 331", caption="/import")

    (update,) = await receive()
    document = update.message.document
    assert (document.file_name, document.mime_type) == ("game.txt", "text/plain")
    assert update.message.caption_entities[0].type == "bot_command"
    file = await document.get_file()
    tg.fail_next("download", drop=True)
    with pytest.raises(NetworkError):
        await file.download_as_bytearray()
    assert await file.download_as_bytearray() == b"scorpion 331"
    for wrong in (file.file_path.replace(tg.token, "1:wrong"), file.file_path + "0"):
        assert (await http.get(wrong)).status == 404


async def test_an_unknown_or_huge_file_cannot_be_fetched(bot, chat):
    huge = chat.send_document("huge.txt", bytes(20 * 2**20 + 1))
    for file_id, reason in ((huge.file.id, "too big"), ("nothing", "nvalid file_id")):
        with pytest.raises(BadRequest, match=reason):
            await bot.get_file(file_id)
