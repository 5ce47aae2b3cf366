"""What the page offers besides moves: ways on from an ending, and the answers to a question."""

from bot.screens.progress.sharing import result_text, share_button
from bot.screens.questions import question_screen
from bot.screens.screen import Identity, Op, Press
from bot.services.answers import Question
from bot.services.coach.hints import Advice, can_return_to_line
from bot.services.coach.review import can_review
from bot.services.game.board import BoardFacts
from bot.web.views.words import Json, plain
from engine.dealer import Kind
from engine.levels import LEVELS
from language import Catalogue


def offer(label: str, op: Op, /, **fields: object) -> Json:
    """A button. The page posts `fields` to the route that is named `action`."""
    return {"label": label, "action": op, "fields": fields}


def question_view(say: Catalogue, question: Question, op: Op, fields: Json, user_id: int) -> Json:
    """A yes repeats the request, for the game as it stands."""
    screen = question_screen(say, question, Press(op), user_id)
    stamp = dict(zip(("game", "revision"), screen.stamp or (), strict=False))
    offers, refusal = [], ""
    for label, press, *_ in (button for row in screen.rows for button in row):
        if press and press.confirmed:
            offers.append(offer(label, op, **fields | stamp | {"agreed": True}))
        elif press and press.op != Op.BOARD:
            offers.append(offer(label, press.op))
        else:
            refusal = label
    return {"text": plain(screen.text), "offers": offers, "no": refusal}


def ways_on(say: Catalogue, facts: BoardFacts) -> list[Json]:
    """For a game that is over or lost, the likeliest first."""
    game, deal, advice = facts.game, facts.game.deal, facts.table.state.advice
    ways = []
    if game.won:
        following = say("button-play-next")
        if deal.level and deal.level < LEVELS:
            ways.append(offer(following, Op.LEVEL, variant=deal.variant.id, level=deal.level + 1))
        else:
            ways.append(offer(following, Op.NEW, kind=facts.next_kind))
        ways.append(offer(say("button-play-same"), Op.RESTART))
    elif advice == Advice.NEVER_WINNABLE or (facts.lock and game.lost_at_ply == 0):
        ways.append(offer(say("button-new-fair"), Op.NEW, kind=Kind.FAIR))
    elif game.ending or facts.stuck or facts.lock or advice == Advice.LOST:
        if advice == Advice.LOST:
            ways.append(offer(say("button-rewind"), Op.REWIND))
        elif facts.lock and game.ply:
            ways.append(offer(say("button-unlock"), Op.UNLOCK))
        new = offer(say("button-new"), Op.NEW, kind=facts.next_kind)
        again = offer(say("button-restart"), Op.RESTART)
        ways += [again, new] if deal.level or deal.day or deal.is_race else [new, again]
    elif can_return_to_line(game, facts.table.state):
        ways.append(offer(say("button-rewind"), Op.REWIND))
    if ways and can_review(game) and not facts.in_race:
        ways.append(offer(say("button-review"), Op.REVIEW))
    return ways + [offer(say("button-skip"), Op.SKIP)] * facts.can_skip


def share_view(say: Catalogue, facts: BoardFacts, me: Identity) -> Json | None:
    """By inline mode where the client has it, and otherwise by a link."""
    if facts.result is None:
        return None
    by_link = share_button(say, facts.result, me._replace(inline_mode=False))
    return {
        "label": by_link.label,
        "text": result_text(say, facts.result),
        "url": by_link.url,
        "query": share_button(say, facts.result, me).inline_query,
    }
