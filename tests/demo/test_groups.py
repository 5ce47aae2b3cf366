import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def test_adding_the_bot_is_reported_twice(tg, bot, ann, receive):
    bob = tg.user("Bob")
    group = tg.group("Family", members=[bob], admins=[ann])
    group.add_bot(by=bob)

    membership, service = await receive()
    assert membership.my_chat_member.new_chat_member.status == "member"
    assert service.message.new_chat_members[0].id == bot.id
    assert (await bot.get_chat(group.id)).title == "Family"
    assert (await bot.get_chat_member(group.id, bob.id)).status == "member"
    assert [admin.user.id for admin in await bot.get_chat_administrators(group.id)] == [ann.id]


async def test_privacy_mode_passes_only_commands_and_replies(tg, bot, make_group, receive):
    group = make_group()
    await bot.send_message(group.id, "Board")
    group.send("reply", reply_to=group.messages[-1])
    for text in ("chatter", "see /new", "/new@other_bot", "/hint"):
        group.send(text)
    group.other_bot_posts()
    group.send("/undo")
    group.send(f"/redo@{tg.username}")

    texts = [update.message.text for update in await receive()]
    assert texts == ["reply", "/hint", f"/redo@{tg.username}"]


async def test_an_admin_bot_hears_everything(bot, make_group, receive):
    group = make_group(supergroup=True, bot_is_admin=True)
    group.edit(group.send("chatter", anonymous=True), "edited")
    group.send_sticker()

    chatter, edit, sticker = await receive()
    assert chatter.message.sender_chat.id == group.id
    assert edit.edited_message.text == "edited"
    assert sticker.message.sticker
    assert (await bot.get_chat_member(group.id, bot.id)).status == "administrator"


async def test_a_reply_chain_has_a_thread_id_but_is_no_topic(bot, make_group, receive):
    group = make_group(supergroup=True)
    board = await bot.send_message(group.id, "Board")
    group.send("u", reply_to=group.messages[-1])

    (update,) = await receive()
    assert update.message.message_thread_id == board.id
    assert not update.message.is_topic_message
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "x", message_thread_id=board.id)


async def test_a_topic_message_replies_to_the_topics_creation(make_group, receive):
    group = make_group(forum=True)
    group.send("/new", topic=70)

    (update,) = await receive()
    await update.message.reply_text("Board")
    assert update.message.is_topic_message
    assert update.message.reply_to_message.forum_topic_created
    assert group.messages[-1].topic == 70


async def test_an_upgrade_moves_the_chat_and_strands_its_messages(bot, make_group, receive):
    group = make_group()
    board = await bot.send_message(group.id, "Board")
    group.upgrade()

    old, new, _ = (update.message for update in await receive())
    assert (old.chat_id, old.migrate_to_chat_id) == (group.old_id, group.id)
    assert (new.chat_id, new.migrate_from_chat_id) == (group.id, group.old_id)
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(group.old_id, "x")
    assert moved.value.new_chat_id == group.id
    with pytest.raises(BadRequest, match="can't be edited"):
        await board.edit_text("x")
    with pytest.raises(BadRequest, match="not found"):
        await bot.edit_message_text("x", group.id, board.id)


async def test_a_group_can_forbid_photos_and_kick_the_bot(bot, make_group, png):
    group = make_group()
    group.forbid_photos()
    with pytest.raises(BadRequest, match="rights to send photos"):
        await bot.send_photo(group.id, png)
    group.kick_bot()
    with pytest.raises(Forbidden, match="kicked from the group chat"):
        await bot.send_message(group.id, "x")
    group.add_bot()
    await bot.leave_chat(group.id)
    assert not group.has_bot


@pytest.mark.parametrize(("join", "place"), [("before", 0), ("after", 2)])
async def test_an_upgrade_also_reports_a_join_of_the_new_chat(make_group, receive, join, place):
    group = make_group()
    group.upgrade(join=join)

    updates = await receive()
    joined = updates[place].my_chat_member
    assert (len(updates), joined.chat.id, joined.chat.type) == (3, group.id, "supergroup")
    assert (joined.old_chat_member.status, joined.new_chat_member.status) == ("left", "member")


@pytest.mark.parametrize("error", ["CHAT_ADMIN_REQUIRED", "PARTICIPANT_ID_INVALID"])
async def test_members_can_be_hidden_from_a_bot_that_is_no_admin(tg, call, make_group, ann, error):
    group = make_group(supergroup=True)

    async def refusal(user_id=ann.id):
        return (await call("getChatMember", chat_id=group.id, user_id=user_id)).get("description")

    group.hide_members(error)
    assert await refusal() == f"Bad Request: {error}"
    assert await refusal(tg.world.bot.id) is None
    group.bot_is_admin = True
    tg.fail_next("getChatMember", status=500, chat=group)
    assert [await refusal(), await refusal()] == ["Internal Server Error", None]
    assert tg.violations == []


async def test_only_a_reply_lands_in_a_posts_comments(tg, bot, make_group, receive):
    group = make_group(supergroup=True)
    post = group.channel_posts()
    first = group.send("/new", reply_to=post)
    group.send("/hint", reply_to=first)

    under_post, under_comment = (update.message for update in await receive())
    assert under_post.reply_to_message.is_automatic_forward
    assert under_post.reply_to_message.sender_chat.type == "channel"
    assert under_comment.reply_to_message.id == first.id
    assert under_post.message_thread_id == under_comment.message_thread_id == post.id
    assert not under_post.is_topic_message

    await bot.send_message(group.id, "reply", reply_to_message_id=under_comment.id)
    await bot.send_message(group.id, "plain")
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(group.id, "refused", message_thread_id=post.id)
    assert [message.text for message in group.comments(post)] == ["/new", "/hint", "reply"]
    assert [message.text for message in group.bot_messages] == ["reply", "plain"]


async def test_a_mini_app_button_fails_a_groups_whole_message(tg, call, make_group):
    markup = {"inline_keyboard": [[{"text": "Open", "web_app": {"url": "https://bot.example/"}}]]}
    answer = await call("sendMessage", chat_id=make_group().id, text="x", reply_markup=markup)
    assert tg.violations == [f"sendMessage: {answer['description']}"]
    assert "BUTTON_TYPE_INVALID" in answer["description"]
