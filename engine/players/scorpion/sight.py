"""What a player can see of a position, in the solver's compact form."""

from engine.model.position import Variant
from engine.solver.scorpion.board import FACE_DOWN, Piles

UNSEEN = 255  # stands for each card that is face down or in the stock
TURNED = UNSEEN - FACE_DOWN  # what a planned move turns it into: no card's parent, and no child

_VEIL = bytes(code if code < FACE_DOWN else UNSEEN for code in range(256))


def veiled(variant: Variant, piles: Piles) -> Piles:
    seen = [column.translate(_VEIL) for column in piles[:-1]]
    seen.append(piles[-1] if variant.family.has_reserve else bytes([UNSEEN]) * len(piles[-1]))
    return seen
