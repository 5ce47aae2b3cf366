"""People and bots."""

from dataclasses import dataclass

from bot.demo.standin.wire import Json


@dataclass(frozen=True, slots=True)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    is_bot: bool = False
    language: str | None = None

    def names(self) -> Json:
        names = {
            "first_name": self.first_name,
            "last_name": self.last_name,
            "username": self.username,
        }
        return {key: name for key, name in names.items() if name}

    def to_api(self) -> Json:
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": self.is_bot, **self.names(), **language}


ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
TELEGRAM = User(777000, "Telegram")
OTHER_BOT = User(7000000002, "Other bot", username="other_bot", is_bot=True)
