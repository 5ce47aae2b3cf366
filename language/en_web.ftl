## The Mini App

button-open-table = Open table

web-reopen = Please close this page, and open the table again from the chat.
web-not-your-table = This table is not yours, nor that of a group that you are in.
web-members-hidden = Telegram does not tell me who is in this group. Ask an admin to make me an admin too, or play in the chat.
web-too-fast = That was too many requests at once. Wait a moment.
web-too-big = That request is too big.
web-not-json = That request is not a JSON object.
web-bad-field = The request's “{ $name }” is missing, or is not something that I know.
web-unreadable-move = That is not a move as a record writes it, such as c3:7 -> c5 or deal.
web-daily-won = You have won today's deal of that game already. There is a new one tomorrow.

web-setting-background = Table
web-setting-back = Card backs
web-setting-suits = Suits
web-setting-print = Print
web-setting-hints = Hints
web-setting-safe = Safe cards
web-setting-forced = Forced moves
web-setting-warnings = Warnings

# Spoken by a screen reader. $rank is 1 to 13, and $suit is C, S, H or D.
web-card =
    { $rank ->
        [1] Ace
        [11] Jack
        [12] Queen
        [13] King
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [S] spades
        [H] hearts
       *[D] diamonds
    }
pile-name-stock = Stock
pile-name-waste = Waste
pile-name-column = Column { $number }
pile-name-place = Place { $number }
pile-name-reserve = Cell { $number }
pile-name-run = Finished run { $number }
pile-name-foundation =
    { $suit ->
        [C] Foundation of clubs
        [S] Foundation of spades
        [H] Foundation of hearts
       *[D] Foundation of diamonds
    }

# The page's own words take no variables. The first six label small buttons: keep them short.
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-finish = Finish
page-new = New
page-menu = Menu
page-app = Solitaire
page-table = Table
page-controls = Controls
page-close = Close
page-games = Choose a game
page-rules = How to play
page-restart = Restart this deal
page-resume = Back to the last game
page-give-up = Give up
page-play-it = Play it
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-full-screen = Full screen
page-speed = Animation
page-speed-slow = Slow
page-speed-normal = Normal
page-speed-fast = Fast
page-speed-off = Off
page-keys = Arrows go from card to card. Enter plays a card's best move; Shift+Enter picks it up, and Enter puts it down. Space deals, U undoes, R redoes, H hints, F finishes, N starts a new game, and + and − zoom.
page-moves = Moves
page-time = Time
page-face-down = Face down
page-no-move = That card has nowhere to go.
page-picked-up = Picked up. Go to a pile, and press Enter.
page-offline = You are offline. Play goes on when the network is back.
page-thinking = Thinking…
page-dealing = Dealing…
page-won = You won!
