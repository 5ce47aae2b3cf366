"""The button that opens a board's game in the Mini App."""

from bot.chat.screens.screen import Button
from bot.services.table.board import BoardFacts
from bot.wording.links import Identity
from language import Catalogue


def open_table(say: Catalogue, facts: BoardFacts, me: Identity) -> list[Button]:
    """None without a Mini App. Telegram allows only a link in a group, so that names the table."""
    label = say("button-open-table")
    if me.mini_app_url and not facts.chat.is_group:
        # Telegram does not tell a page from which of a private chat's topics it was opened.
        table = f"?table={facts.game.token}" if facts.table.topic else ""
        return [Button(label, style="primary", web_app=me.mini_app_url + table)]
    if me.mini_app_url and me.has_main_app:
        link = f"https://t.me/{me.username}?startapp={facts.game.token}"
        return [Button(label, style="primary", url=link)]
    return []
