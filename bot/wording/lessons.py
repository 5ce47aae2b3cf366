"""What a review has found, in plain sentences."""

from collections.abc import Iterator, Mapping

from babel.numbers import format_percent

from bot.wording.reasons import cost_words, line_reason, line_words, lock_words
from bot.wording.words import move_words, offer_words
from engine.coach.habits import Habit
from engine.coach.odds import Judgement
from engine.model.moves import DEAL, Move
from engine.model.position import Position
from engine.review import GameReview
from engine.review.estimates import Decision
from engine.review.refutation import Refutation
from engine.review.wins import WinReview
from engine.rules import play
from language import Catalogue, key_of

_SMALL_CHANCES = 0.1


def review_words(say: Catalogue, review: GameReview, position: Position | None) -> tuple[str, str]:
    """A heading, if a move is judged, and the explanation. `position` is the last winnable one."""
    heading = say(key_of("verdict", review.verdict)) if review.played else ""
    lines = [*_proven(say, review, position), *_estimated(say, review, position is None)]
    return heading, "\n".join(filter(None, lines))


def _proven(say: Catalogue, review: GameReview, position: Position | None) -> Iterator[str]:
    point = review.point
    if position is None:
        if point.certain or point.lost is None:
            yield say("review-never" if point.certain else "review-no-time")
        else:
            yield say("review-lost-somewhere", number=point.lost)
        return
    if not review.line:
        yield say("review-nothing-lost")
        return
    better = offer_words(say, position, review.line[0])
    reason = line_reason(say, position, review.line)
    if review.played is None or review.refutation is None or review.number is None:
        key = "review-still-winnable" if point.certain and not point.lost else "review-uncertain"
        yield f"{say(key, number=(point.last_winnable or 0) + 1, better=better)} {reason}"
        if point.lost:
            yield say("review-lost-after", number=point.lost)
        return

    lost_by = say(
        "review-lost-by", number=review.number, played=move_words(say, position, review.played)
    )
    if review.verdict is Judgement.LUCK:
        yield lost_by
        looked_better = any(each.ply == point.last_winnable for each in review.costly)
        yield say(
            "review-better" if looked_better else "review-only-hidden", better=better, reason=reason
        )
    else:
        yield f"{lost_by} {refutation_words(say, position, review.played, review.refutation)}"
        yield say("review-better", better=better, reason=reason)
        yield habit_words(say, review.habit, {})
    if (odds := review.odds) and odds.shuffles > 1 and odds.played_wins + odds.better_wins:
        played, better_wins = odds.played_wins, odds.better_wins
        yield say("review-odds", shuffles=odds.shuffles, played=played, better=better_wins)


def refutation_words(
    say: Catalogue, position: Position, move: Move, why: Refutation, *, of_a_game: bool = True
) -> str:
    """It names no card that was unseen before the move. In a puzzle, all losses are in sight."""
    after, words = play(position, move), [cost_words(say, why.cost)]
    if why.in_sight and of_a_game:
        words.append(say("refuted-in-sight" if position.unseen else "refuted-all-known"))
    if why.line and why.end:
        words.append(say("refuted-after", count=len(why.line)))
    if any(each.move != DEAL for each in why.line) and after.unseen == position.unseen:
        key = "refuted-line" if why.end else "refuted-try"
        words.append(say(key, line=line_words(say, after, why.line)))
    in_sight = set(position.cards_in_sight())
    if why.end and why.end.spots and all(spot.card in in_sight for spot in why.end.spots):
        words.append(lock_words(say, position.variant, why.end))
    elif why.end and not why.line:
        words.append(say("refuted-at-once"))
    return " ".join(filter(None, words))


def _estimated(say: Catalogue, review: GameReview, with_reason: bool) -> Iterator[str]:
    if review.costly:
        yield say("review-estimates")
    for index, decision in enumerate(review.costly):
        yield f"• {decision_words(say, decision, with_reason and not index)}"
    behind = [each.habit for each in review.costly if each.habit]
    usual = max(review.habits, key=review.habits.__getitem__, default=None)
    went_wrong = review.point.lost is not None or not review.point.certain
    if behind or (went_wrong and usual and review.habits[usual] > 1):
        yield habit_words(say, behind[0] if behind else usual, review.habits)


def decision_words(say: Catalogue, decision: Decision, with_reason: bool) -> str:
    position = decision.position
    words = say(
        "review-decision",
        number=decision.ply + 1,
        played=offer_words(say, position, decision.played),
        better=offer_words(say, position, decision.better[0]),
        low=_percent(say, decision.played_chances),
        high=_percent(say, decision.better_chances),
    )
    return f"{words} {line_reason(say, position, decision.better)}" if with_reason else words


def _percent(say: Catalogue, chances: float) -> str:
    """Small chances would all read alike without a decimal."""
    shown = round(chances, 3 if chances < _SMALL_CHANCES else 2)
    return format_percent(shown, locale=say.locale, decimal_quantization=False)


def habit_words(say: Catalogue, habit: Habit | None, counts: Mapping[Habit, int]) -> str:
    if habit is None:
        return ""
    words, count = say(key_of("habit", habit)), counts.get(habit, 1)
    return say("review-habit-often" if count > 1 else "review-habit", habit=words, count=count)


def win_words(say: Catalogue, review: WinReview) -> Iterator[str]:
    if best := review.best:
        position = best.position
        played = offer_words(say, position, best.line[0])
        words = [
            say("review-best", number=best.ply + 1, played=played),
            line_reason(say, position, best.line),
        ]
        high, low = _percent(say, best.chances), _percent(say, best.rival_chances)
        if high != low and best.chances > best.rival_chances:
            rival = offer_words(say, position, best.rival)
            words.append(say("review-best-over", rival=rival, high=high, low=low))
        yield " ".join(words)
    if detour := review.detour:
        facts = {"first": detour.ply + 1, "last": detour.end}
        if detour.shortcut:
            better = offer_words(say, detour.position, detour.shortcut)
            yield say("review-detour", **facts, better=better)
        else:
            yield say("review-circle", **facts)
    elif review.risk:
        yield f"{say('review-risk')} {decision_words(say, review.risk, with_reason=False)}"
    elif review.strip:
        yield say("review-no-waste")
