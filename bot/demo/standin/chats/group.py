"""Groups, supergroups and forums: membership, privacy mode, threads and topics."""

import itertools
from collections.abc import Sequence
from typing import Literal

from bot.demo.standin.chats.chat import Chat
from bot.demo.standin.state.world import World
from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import forbidden
from bot.demo.standin.wire.messages import Message
from bot.demo.standin.wire.texts import typed_text
from bot.demo.standin.wire.users import OTHER_BOT, TELEGRAM, User

_SUPERGROUP_ID_OFFSET = -(10**12)
_LARGE = 50  # with so many members left, nobody is told that one has gone
_CHANNEL = {"id": _SUPERGROUP_ID_OFFSET - 1, "type": "channel", "title": "News"}
_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
    "can_send_welcome_messages": False,
}


class Group(Chat):
    """The first admin owns the group. The bot is outside it until `add_bot`."""

    def __init__(
        self,
        world: World,
        number: int,
        title: str,
        *,
        members: Sequence[User],
        admins: Sequence[User],
        forum: bool,
        supergroup: bool,
        bot_is_admin: bool,
    ) -> None:
        self.is_supergroup = supergroup or forum
        super().__init__(world, -number + (_SUPERGROUP_ID_OFFSET if self.is_supergroup else 0))
        self.title = title
        self.members = list(dict.fromkeys([*members, *admins]))
        self.admins = list(admins)
        self.is_forum = forum
        self.bot_is_admin = bot_is_admin
        self.has_bot = False
        self.old_id: int | None = None
        self.member_error: str | None = None
        self.heard_from: set[int] | None = None  # kept only while quiet members are hidden
        self._kicked = False
        self._other_bot_posted_last = False
        self._topics: dict[int, Message] = {}
        if self.is_supergroup:
            self._message_ids = itertools.count(world.options.first_message_id)

    def add_bot(self, *, by: User | None = None) -> None:
        adder, bot = self._actor(by), self._world.bot
        before = self.member(bot)
        self.has_bot, self._kicked = True, False
        self._report_membership(adder, before)
        self._announce(adder, {"new_chat_members": [bot.to_api()]})

    def kick_bot(self, *, by: User | None = None) -> None:
        self.remove_bot(self._actor(by))

    def remove_bot(self, by: User) -> None:
        bot = self._world.bot
        before = self.member(bot)
        self.has_bot, self._kicked = False, by is not bot
        self._report_membership(by, before)
        self._announce(by, {"left_chat_member": bot.to_api()})

    def join(self, user: User) -> None:
        self.members.append(user)
        self._announce(user, {"new_chat_members": [user.to_api()]})

    def leave(self, user: User) -> None:
        self.members.remove(user)
        self.admins = [admin for admin in self.admins if admin != user]
        if len(self.members) < _LARGE:
            self._announce(user, {"left_chat_member": user.to_api()})

    def other_bot_posts(self, text: str = "Beep") -> Message:
        """Under privacy mode, bare commands now go to that bot until ours posts again."""
        return self.post(OTHER_BOT, body=typed_text(text))

    def hide_members(self, error: str = "CHAT_ADMIN_REQUIRED") -> None:
        """Unless the bot is an admin, getChatMember now gives this 400, for members too."""
        self.member_error = error

    def hide_quiet_members(self) -> None:
        """Likewise, but only for those whom the bot has not heard from in this group since."""
        self.member_error, self.heard_from = "PARTICIPANT_ID_INVALID", set()

    def show_members(self) -> None:
        self.member_error = self.heard_from = None

    def channel_posts(self, text: str = "News") -> Message:
        """The copy of a linked channel's post. A reply to it, or to a comment, is a comment."""
        if not self.is_supergroup or self.is_forum:
            raise ValueError("A discussion group is a supergroup without topics")
        origin = {
            "type": "channel",
            "chat": _CHANNEL,
            "message_id": next(self._world.message_ids),
            "date": self._world.now(),
        }
        extras = {"sender_chat": _CHANNEL, "is_automatic_forward": True, "forward_origin": origin}
        return self._say(TELEGRAM, body=typed_text(text), extras=extras)

    def comments(self, post: Message) -> list[Message]:
        """What a reader of the channel sees under the post."""
        return [message for message in self.messages if message.thread == post.id]

    def upgrade(
        self, *, by: User | None = None, join: Literal["before", "after"] = "after"
    ) -> None:
        """Becomes a supergroup: a new `id`, and a history and message ids that start afresh.

        The bot is also told that it joined the new chat, before or after it hears of the move.
        """
        if self.is_supergroup:
            raise ValueError(f"{self.title} is a supergroup already")
        actor, new_id = self._actor(by), self.id + _SUPERGROUP_ID_OFFSET
        if join == "before":
            self._report_join(actor, new_id)
        self._announce(actor, {"migrate_to_chat_id": new_id})
        self.old_id, self.id, self.is_supergroup = self.id, new_id, True
        self._world.chats[new_id] = self
        self._message_ids = itertools.count(self._world.options.first_message_id)
        self.messages.clear()
        self._announce(actor, {"migrate_from_chat_id": self.old_id})
        if join == "after":
            self._report_join(actor, new_id)

    def to_api(self) -> Json:
        forum = {"is_forum": True} if self.is_forum else {}
        return {"id": self.id, "type": self._type, "title": self.title, **forum}

    def member(self, user: User) -> Json:
        record: Json = {"user": user.to_api()}
        is_bot = user is self._world.bot
        if is_bot and self._kicked:
            return {**record, "status": "kicked", "until_date": 0}
        if not (self.has_bot if is_bot else user in self.members):
            return {**record, "status": "left"}
        if self.admins[:1] == [user]:
            return {**record, "status": "creator", "is_anonymous": False}
        if self.bot_is_admin if is_bot else user in self.admins:
            return {**record, "status": "administrator", **_ADMIN_RIGHTS}
        return {**record, "status": "member"}

    def check_access(self) -> None:
        if self._kicked:
            raise forbidden(f"bot was kicked from the {self._type} chat")
        if not self.has_bot:
            raise forbidden(f"bot is not a member of the {self._type} chat")

    def has_topic(self, topic: int) -> bool:
        return topic in self._topics

    def __repr__(self) -> str:
        return super().__repr__() + ("" if self.has_bot else "\n  (the bot is not a member)")

    @property
    def _type(self) -> str:
        return "supergroup" if self.is_supergroup else "group"

    def _actor(self, by: User | None) -> User:
        actor = by or self.members[0]
        if self.heard_from is not None:
            self.heard_from.add(actor.id)
        return actor

    def _announce(self, by: User, event: Json) -> None:
        message = self.post(by, extras=event)
        if self.has_bot:
            self._world.tell_bot("message", message.to_api())

    def _report_join(self, by: User, supergroup_id: int) -> None:
        if self.has_bot:
            outside = {"user": self._world.bot.to_api(), "status": "left"}
            supergroup = {**self.to_api(), "id": supergroup_id, "type": "supergroup"}
            self._report_membership(by, outside, supergroup)

    def _reaches_bot(self, message: Message) -> bool:
        if not self.has_bot:
            return False
        if self.bot_is_admin or not self._world.options.privacy_mode:
            return True
        if "via_bot" in message.extras or (message.reply_to and message.reply_to.from_bot):
            return True
        for entity in message.entities:
            if entity["type"] == "bot_command" and entity["offset"] == 0:
                addressee = message.text[: entity["length"]].partition("@")[2]
                if addressee:
                    return addressee.lower() == str(self._world.bot.username).lower()
                return not self._other_bot_posted_last
        return False

    def _place(self, message: Message) -> None:
        if message.from_bot or message.sender is OTHER_BOT:
            self._other_bot_posted_last = not message.from_bot
        parent = message.reply_to
        if parent and message.topic is None:
            message.topic = parent.topic
        if message.topic:
            # Telegram reports a topic's plain message as a reply to the topic's creation.
            creation = self._topic_creation(message.topic)
            message.reply_to = parent or creation
        elif parent and self.is_supergroup:
            message.thread = parent.thread or parent.id

    def _topic_creation(self, topic: int) -> Message:
        if not self.is_forum:
            raise ValueError("Only a forum has topics")
        if topic not in self._topics:
            event = {"forum_topic_created": {"name": f"Topic {topic}", "icon_color": 7322096}}
            self._topics[topic] = Message(
                topic,
                self.to_api(),
                self._world.now(),
                self.members[0],
                from_bot=False,
                topic=topic,
                extras=event,
            )
        return self._topics[topic]
