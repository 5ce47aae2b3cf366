"""What the page offers besides moves: ways on from an ending, and the answers to a question."""

from bot.services.answers import Question
from bot.services.company.sharing import SharedResult
from bot.services.table.board import BoardFacts
from bot.services.table.ways import Way, ways_on
from bot.web.views.words import Json
from bot.wording.links import Identity
from bot.wording.questions import question_words
from bot.wording.results import result_text, share_url
from language import Catalogue
from language.emphasis import plain


def offer(label: str, action: str, /, **fields: object) -> Json:
    """A button. The page posts `fields` to the route that is named `action`."""
    return {"label": label, "action": action, "fields": fields}


def question_view(say: Catalogue, question: Question, action: str, fields: Json) -> Json:
    """A yes repeats the request, for the game as it stands."""
    text, yes, no, could_peek = question_words(say, question, action)
    game = question.game
    stamp = {"game": game.id, "revision": game.revision} if game else {}
    offers = [offer(yes, action, **fields | stamp | {"agreed": True})]
    if could_peek:
        offers.append(offer(say("button-peek"), "peek"))
    return {"text": plain(text), "offers": offers, "no": no}


def way_view(say: Catalogue, way: Way) -> Json:
    return offer(say(f"button-{way.name}"), way.action, **way.details)


def ways_view(say: Catalogue, facts: BoardFacts) -> list[Json]:
    return [way_view(say, way) for way in ways_on(facts)]


def share_view(say: Catalogue, result: SharedResult | None, me: Identity) -> Json | None:
    """By inline mode where the client has it, and otherwise by a link."""
    if result is None:
        return None
    return {
        "label": say("button-share"),
        "text": result_text(say, result),
        "url": share_url(say, result, me),
        "query": result.game.token if me.inline_mode else None,
    }
