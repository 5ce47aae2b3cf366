"""A deal that is still being looked for, and one that has been found since."""

from bot.screens.screen import Button, Place, Press, Screen
from engine.variants import Variant
from language import Catalogue


def not_ready_screen(say: Catalogue, variant: Variant, kind: str) -> Screen:
    return Screen(say("deal-not-ready", variant=say.game(variant), kind=kind))


def ready_screen(say: Catalogue, variant: Variant, kind: str, request: Press) -> Screen:
    play = Button(say("button-play-it"), request, "success")
    return Screen(say("deal-ready", variant=say.game(variant), kind=kind), [[play]], Place.MENU)
