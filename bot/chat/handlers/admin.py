"""/admin, for the bot's owners in private. Anyone else's never arrives as a command."""

import re

from bot.chat.handlers.action import Action, Handler
from bot.chat.outgoing import broadcast
from bot.screens.owner import admin as screens
from bot.screens.owner import announcing as announcing_screens
from bot.screens.owner.admin import Step
from bot.screens.screen import Op
from bot.services.answers import Reason, Refusal
from bot.services.owner import announcing

_BUSIEST = 5
_TYPED = (Step.OVERVIEW, Step.GAMES, Step.ERRORS, Step.BLOCKS, Step.BLOCK, Step.UNBLOCK)


async def admin(action: Action) -> None:
    turn, office = action.turn, action.office
    if turn.actor.id not in office.owners or turn.chat.telegram_id != turn.actor.id:
        raise Refusal(Reason.BAD_BUTTON)
    word, rest = [*action.argument.split(maxsplit=1), "", ""][:2]
    if word.lower() not in (tuple(Step) if action.place else (*_TYPED, Step.ANNOUNCE)):
        action.remark = screens.USAGE
        return
    match step := Step(word.lower()):
        case Step.OVERVIEW:
            action.show(screens.overview(await office.usage(), await office.health.parts()))
        case Step.GAMES:
            action.show(screens.games_screen(await office.usage()))
        case Step.ERRORS:
            action.show(screens.errors_screen(await office.usage()))
        case Step.BLOCK | Step.UNBLOCK if rest:
            await _block(action, _read_id(rest), step == Step.BLOCK)
        case Step.BLOCKS | Step.BLOCK | Step.UNBLOCK:
            _show_blocks(action)
        case Step.ANNOUNCE if rest:
            draft = await announcing.draft(turn, rest)
            action.asides.append(
                announcing_screens.announcement_screen(action.say, rest, action.me)
            )
            action.show(announcing_screens.preview_screen(draft))
        case Step.ANNOUNCE:
            action.show(announcing_screens.progress_screen(await announcing.latest(turn)))
        case _:
            await _steer_announcement(action, step, _read_id(rest))


def _read_id(text: str) -> int:
    """0 for anything else."""
    text = text.replace("−", "-")
    return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else 0


async def _block(action: Action, id_: int, blocked: bool) -> None:
    blocks = action.office.blocks
    if not id_:
        action.remark = screens.ID_NEEDED
    elif blocked and id_ in action.office.owners:
        action.remark = screens.IS_AN_OWNER
    else:
        before = set(blocks.ids)
        id_ = await blocks.change(action.turn, id_, blocked)
        _show_blocks(action, screens.block_news(id_, blocked, id_ in before))


def _show_blocks(action: Action, news: str = "") -> None:
    office = action.office
    others = [each for each in office.monitor.busiest.most_common() if each[0] not in office.owners]
    action.show(screens.blocks_screen(list(office.blocks.ids), others[:_BUSIEST], news))


async def _steer_announcement(action: Action, step: Step, id_: int) -> None:
    turn = action.turn
    match step:
        case Step.SEND | Step.SEND_TO_ALL:
            if not await announcing.start(turn, id_, to_groups=step == Step.SEND_TO_ALL):
                action.remark = announcing_screens.ANOTHER_UNDER_WAY
                return
        case Step.PAUSE:
            await announcing.pause(turn, id_)
        case Step.RESUME:
            await announcing.resume(turn, id_)
        case Step.CANCEL:
            action.show(announcing_screens.progress_screen(await announcing.cancel(turn, id_)))
            return
    action.show(announcing_screens.progress_screen(await announcing.get(turn, id_)))


broadcast.register(announcing.ANNOUNCEMENT, announcing_screens.announcement_screen)
broadcast.register(announcing.REPORT, announcing_screens.report_screen)
HANDLERS: dict[Op, Handler] = {Op.ADMIN: admin}
