"""/admin, for the bot's owners in private. Anyone else's never arrives as a command."""

import re

from bot.chat.handlers.action import Action
from bot.chat.screens.scheduled import JobScreens
from bot.owner.admin import announcing, announcing_screens, screens
from bot.owner.admin.screens import AdminRequest
from bot.services.answers import Objection, Refusal
from bot.services.monitoring.office import Office

_BUSIEST = 5
_TYPED = (
    AdminRequest.OVERVIEW,
    AdminRequest.GAMES,
    AdminRequest.ERRORS,
    AdminRequest.BLOCKS,
    AdminRequest.BLOCK,
    AdminRequest.UNBLOCK,
)


async def admin(office: Office, action: Action) -> None:
    turn = action.turn
    if turn.actor.id not in office.owners or turn.chat.telegram_id != turn.actor.id:
        raise Refusal(Objection.BAD_BUTTON)
    word, rest = [*action.argument.split(maxsplit=1), "", ""][:2]
    if word.lower() not in (
        tuple(AdminRequest) if action.surface else (*_TYPED, AdminRequest.ANNOUNCE)
    ):
        action.remark = screens.USAGE
        return
    match step := AdminRequest(word.lower()):
        case AdminRequest.OVERVIEW:
            action.show(screens.overview(await office.usage(), await office.health.parts()))
        case AdminRequest.GAMES:
            action.show(screens.games_screen(await office.usage()))
        case AdminRequest.ERRORS:
            action.show(screens.errors_screen(await office.usage()))
        case AdminRequest.BLOCK | AdminRequest.UNBLOCK if rest:
            await _block(office, action, _read_id(rest), step == AdminRequest.BLOCK)
        case AdminRequest.BLOCKS | AdminRequest.BLOCK | AdminRequest.UNBLOCK:
            _show_blocks(office, action)
        case AdminRequest.ANNOUNCE if rest:
            draft = await announcing.draft(turn, rest)
            action.asides.append(
                announcing_screens.announcement_screen(action.say, rest, action.me)
            )
            action.show(announcing_screens.preview_screen(draft))
        case AdminRequest.ANNOUNCE:
            action.show(announcing_screens.progress_screen(await announcing.latest(turn)))
        case _:
            await _steer_announcement(action, step, _read_id(rest))


def _read_id(text: str) -> int:
    """0 for anything else."""
    text = text.replace("−", "-")
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else 0


async def _block(office: Office, action: Action, id_: int, blocked: bool) -> None:
    blocks = office.blocks
    if not id_:
        action.remark = screens.ID_NEEDED
    elif blocked and id_ in office.owners:
        action.remark = screens.IS_AN_OWNER
    else:
        before = set(blocks.ids)
        id_ = await blocks.change(action.turn, id_, blocked)
        _show_blocks(office, action, screens.block_news(id_, blocked, id_ in before))


def _show_blocks(office: Office, action: Action, news: str = "") -> None:
    others = [each for each in office.monitor.busiest.most_common() if each[0] not in office.owners]
    action.show(screens.blocks_screen(list(office.blocks.ids), others[:_BUSIEST], news))


async def _steer_announcement(action: Action, step: AdminRequest, id_: int) -> None:
    turn = action.turn
    match step:
        case AdminRequest.SEND | AdminRequest.SEND_TO_ALL:
            if not await announcing.start(turn, id_, to_groups=step == AdminRequest.SEND_TO_ALL):
                action.remark = announcing_screens.ANOTHER_UNDER_WAY
                return
        case AdminRequest.PAUSE:
            await announcing.pause(turn, id_)
        case AdminRequest.RESUME:
            await announcing.resume(turn, id_)
        case AdminRequest.CANCEL:
            action.show(announcing_screens.progress_screen(await announcing.cancel(turn, id_)))
            return
    action.show(announcing_screens.progress_screen(await announcing.get(turn, id_)))


JOB_SCREENS: JobScreens = {
    announcing.ANNOUNCEMENT: announcing_screens.announcement_screen,
    announcing.REPORT: announcing_screens.report_screen,
}
