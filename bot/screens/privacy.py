"""What is kept, and erasing it."""

from bot.screens.screen import TO_BOARD, WAY_BACK, Button, Op, Press, Screen, button

FORGOTTEN = "Your data is erased."


def privacy_screen() -> Screen:
    text = (
        "🔒 <b>What is kept</b>\n"
        "• Your Telegram id and first name, your settings, and your games with their moves.\n"
        "• In a group: its games and settings, who moved in them, and who joined its standings.\n"
        "• A message to me, only until it is handled. Other talk in a group is never kept.\n\n"
        "Your name is shown in groups where you play, join or share, to those who open your"
        " challenge, and on /top only if you opt in.\n\n"
        "/forget erases all that is yours. Messages already posted, and backups that this bot's"
        " owner has made, are beyond its reach."
    )
    return Screen(text, [[button("Erase my data…", Op.FORGET)], WAY_BACK])


def forget_question(user_id: int) -> Screen:
    text = (
        "Erase your games, statistics, streak, levels and settings, and your place in every"
        " group's standings? This cannot be undone."
    )
    erase = Button("Erase everything", Press(Op.FORGET, str(user_id), confirmed=True), "danger")
    return Screen(text, [[erase, TO_BOARD._replace(label="Keep it")]])
