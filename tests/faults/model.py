"""What a chat's game must be, worked out from what its player sent, and from nothing else."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from io import BytesIO

import psutil
import pytest
from PIL import Image

from benchmarks.process import is_alive, until
from bot.chat.screens import codec
from bot.chat.screens.screen import Op
from bot.chat.screens.table.board import places
from engine.coach.locks import visible_lock
from engine.deals import opening
from engine.model.moves import DEAL, Area, Offer
from engine.notation.packing import unpack_move, unpack_offer
from engine.rules import play, safe_steps, useful_moves
from engine.solver.space import after_offer
from engine.variants import SCORPION
from language import ENGLISH
from render.board import draw_board
from render.marks import last_move_marks
from render.view import BoardView, Marks, Theme
from storage.migrations import open_read_only
from tests.support.world import is_board


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, timeout=30)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(bot):
    """The kernel refuses the bot any write past a file's first 4 KB."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system cannot limit a running process")
    process = psutil.Process(bot.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    yield
    if is_alive(process):
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


def read(database, statement, *values):
    """Read-only, which leaves the recovery after a kill to the bot."""
    with open_read_only(database) as connection:
        return connection.execute(statement, values).fetchall()


def is_painter(process):
    return any("_imaging" in mapped.path for mapped in process.memory_maps())


def live_boards(chat):
    return list(filter(is_board, chat.bot_messages))


def presses(board):
    buttons = [button for row in board.buttons for button in row if button.data]
    return [(button, codec.decode(button.data)) for button in buttons]


def revision_of(board):
    return presses(board)[0][1].stamp.revision


def pixels(png):
    return Image.open(BytesIO(png)).tobytes()


class Model:
    """Undos are counted, so an action that is lost or doubled shows even if the line does not."""

    def __init__(self, tg, database, chat, deal=331, variant=SCORPION):
        self.tg, self.database, self.chat = tg, database, chat
        self.positions, self.moves, self.undos = [opening(variant, deal)], [], 0
        self.history = {1: ([], 0)}  # by revision
        self._unrecorded = []  # boards that arrived as the bot was killed
        self._undone_to = []  # for each move that was chosen, the ply before it
        self._played_several = False
        self.say(f"/new {variant.id} {deal}")

    @property
    def revision(self):
        return len(self.history)

    def say(self, text):
        command, _, rest = text.partition(" ")
        address = f"@{self.tg.username}" if self.chat.id < 0 else ""
        return self.chat.send(f"{command}{address} {rest}".strip())

    def _play(self, move):
        self.positions.append(play(self.positions[-1], move))
        self.moves.append(move)

    def _wins(self, offer):
        """A win is final, so the model stops short of one, to go on playing."""
        return after_offer(self.positions[-1], offer).won

    def _apply(self, offer):
        """Safe cards follow a move home, unless it took one down. An undo takes all that back."""
        ply = len(self.moves)
        if offer:
            self._undone_to.append(ply)
            for move in offer.moves:
                self._play(move)
            if move == DEAL or move.origin.area is not Area.FOUNDATION:
                for made in list(safe_steps(self.positions[-1])):
                    self._play(made.move)
        elif self.moves:
            back = self._undone_to.pop()
            del self.positions[back + 1 :], self.moves[back:]
            self.undos += 1
        else:
            return
        self._played_several = len(self.moves) > ply + 1
        self.history[self.revision + 1] = list(self.moves), self.undos

    def type(self, chance=None, *, saved=True):
        """A move or an undo; with no `chance`, the first move there is."""
        options = [each for each in useful_moves(self.positions[-1]) if not self._wins(Offer(each))]
        if self.moves:
            options.append(None)
        move = chance.choice(options) if chance else options[0]
        if saved:
            self._apply(move and Offer(move))
        return self.say(f"/move {move}" if move else "/undo")

    def tap(self, board, chance=None, **options):
        """A move or Undo, which counts only if that board is up to date."""
        choices = [each for each in presses(board) if each[1].press.op in (Op.TAP, Op.UNDO)]
        button, (press, _, stamp) = chance.choice(choices) if chance else choices[0]
        if stamp.revision == self.revision:
            offer = unpack_offer(press.argument) if press.op == Op.TAP else None
            if offer and self._wins(offer):
                return self.type(chance)
            self._apply(offer)
        return self.chat.tap(board, button, **options)

    def saved(self):
        """The revision, then the line and the undos. None before the deal."""
        rows = read(
            self.database,
            "SELECT g.revision, g.undos, m.move FROM chats c JOIN games g ON g.chat_id = c.id"
            " LEFT JOIN moves m ON m.game_id = g.id AND m.ply <= g.ply"
            " WHERE c.telegram_id IN (?, ?) ORDER BY m.ply",
            self.chat.id,
            getattr(self.chat, "old_id", None),
        )
        if not rows:
            return None
        return rows[0][0], ([unpack_move(row[2]) for row in rows if row[2]], rows[0][1])

    def check_nothing_shown_is_lost(self):
        shown = max(map(revision_of, live_boards(self.chat)), default=0)
        revision, game = self.saved() or (0, None)
        assert revision >= shown
        assert game == self.history.get(revision)

    def excuse_unrecorded_boards(self):
        """After a kill. The bot cannot know of these, so they stay until they are tapped."""
        sql = "SELECT message_id FROM postings UNION SELECT message_id FROM stale_messages"
        known = read(self.database, sql)
        self._unrecorded += [board for board in live_boards(self.chat) if (board.id,) not in known]

    @property
    def known_boards(self):
        boards = live_boards(self.chat)
        return [each for each in boards if not each.answer_lost and each not in self._unrecorded]

    def is_shown(self):
        return [revision_of(board) for board in self.known_boards] == [self.revision]

    async def caught_up(self, seconds=60):
        """Waits for one live board that is up to date, checks it and the game, and returns it."""
        await until(
            self.is_shown,
            lambda: f"Revision {self.revision}, saved {self.saved()}: {live_boards(self.chat)}",
            seconds,
        )
        assert self.saved() == (self.revision, (self.moves, self.undos))
        (board,) = self.known_boards
        assert f"Moves {len(self.moves)} " in board.text
        if board.photo and not self._played_several:
            marks = last_move_marks(self.positions[-2], self.moves[-1]) if self.moves else Marks()
            if lock := visible_lock(self.positions[-1]):
                marks = replace(marks, waiting=places(lock.spots))
            expected = draw_board(BoardView.of(self.positions[-1], marks), Theme(), ENGLISH)
            assert pixels(board.photo) == pixels(expected)
        return board


def model_in(player):
    """For the bot in this process."""
    return Model(player.world.tg, player.world.config.database, player.chat)
