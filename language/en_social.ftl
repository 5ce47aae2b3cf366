## Races. $variant is a game's name, $name a person's, and $field the racers, a line each. $time is
## a time of day on the card, with its $zone, and elsewhere a duration. $done of $total is progress,
## which $bar draws; $place is a medal or a number.

deal-race = Race
command-race = /race [variant] – race your group on one secret deal
button-race = 🏁 Race
button-join-race = 🏁 Join and start
button-race-again = 🏁 Race again
button-add-to-group = Add me to a group
race-needs-a-group = 🏁 A race is for a group: everyone plays one secret deal on their own, and the fastest win takes it. Send /race in a group that I am in.
race-card =
    🏁 <b>{ $variant } race</b> · until { $time } ({ $zone })
    One secret deal, no hints, fastest win. Your clock starts when you join, and your name and progress show here.

    { $field }
race-over =
    🏁 <b>{ $variant } race</b> · final order

    { $field }
race-nobody-came = Nobody joined.
race-already-on = A { $variant } race is on. The next can start when it is over.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
racer-unfinished = ⏱ { $name }: out of time at { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: gave up at { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> wins the { $variant } race in { $time }!
race-unwon = 🏁 The { $variant } race is over, and nobody won it. Hints and solutions are open now.
news-race = Go! Your clock is running, and the group sees your progress. No hints.
race-place =
    { $count ->
        [one] 🏁 Your race time is { $time }. The order is on the group's card.
       *[other] 🏁 Your race time is { $time }: place { $place } of { $count } so far.
    }
refusal-race-is-on = Not during a race: hints, the solver, the record and sharing open when it is over.
refusal-race-is-over = That race is over. /race in the group starts another.
refusal-not-your-race = That race is only for the members of its group.


## Reminders, and a group's daily post at a set time. $time is like 09:00, $zone like
## Europe/Berlin, and $variant a game's name. Commands and what follows them stay as they are.

command-remind = /remind [time | off] – a daily reminder; in a group, the daily every day
button-remind = ⏰ Reminder
button-every-day = ⏰ Every day…
button-turn-off = Turn off
button-remind-now = ⏰ Remind me at this hour
button-other-time = Another time…
button-stop-reminders = Stop reminders
button-post-again = ⏰ Post it again every day
button-news-quiet = 🔕 No news
button-news-announce = 🔔 News on
remind-off =
    ⏰ <b>Reminders are off.</b>
    Choose a time ({ $zone }) for one message a day, only if you have not won a daily yet. Or type it: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>I will remind you at { $time }</b> ({ $zone }), only on days when you have not won a daily yet.
    It stops by itself after a week without a daily.
remind-offer = Would you like a reminder on days when you have not won the daily yet? I ask only this once; /remind is always there.
reminder =
    { $streak ->
        [0] 📅 Today's { $variant } daily is waiting.
       *[other] 🔥 Win today's { $variant } daily to carry on your { $streak }-day streak.
    }
reminder-frozen = 🧊 A freeze covered yesterday. Freezes left: { $left }.
reminder-last = This is the last reminder, unless you play a daily.
post-off =
    ⏰ <b>The daily is posted only when asked for.</b>
    An admin can choose a time ({ $zone }) to have the { $variant } daily posted here every day.
post-on =
    ⏰ <b>The { $variant } daily is posted every day at { $time }</b> ({ $zone }).
    It pauses after a week in which nobody plays.
post-paused = Nobody has played for a week, so I have paused the daily post. An admin can start it again.
news-on = News is on: I announce a new leader, three times a day at most, and each week's champion.
news-off = News is off: leaders and champions are only in /top.
refusal-bad-time = I could not read that time. Try /remind 9, /remind 18:30, /remind 7pm or /remind off.


## Streak freezes. In frozen-days, $days is a list of days of the month.

freezes = 🧊 Freezes { $count }/{ $most }: { $days } days of streak earn one, and it covers a missed day.
frozen-days = Covered by a freeze: { $days }.
freeze-earned = 🧊 You have a freeze for a missed day ({ $count }/{ $most }).


## A group's standings. $name and $other are people, $score a result, $table and $standings lines
## of results, and $first and $last the dates of a week.

daily-post =
    📅 <b>{ $variant } daily</b> · { $day }

    <b>Standings</b>
    { $standings }

    <i>Play on my own</i> also joins these standings, which show your name and how your dailies go. <i>Play together</i> is the group's own deal.
post-yesterday = 👑 Yesterday's winner: { $name }
post-playing = ⏳ Still playing: { $names }
post-gave-up = 🏳️ Gave up: { $names }
names-and-more = { $names } and { $count } more
lead-first = 🥇 <b>{ $name }</b> is the first to win today's { $variant } daily: { $score }
lead-taken = 🥇 <b>{ $name }</b> takes the lead from { $other } in today's { $variant } daily: { $score }
champion =
    🏆 <b>{ $name }</b> is the champion of the week! { $titles ->
        [1] It is their first title.
       *[other] That makes { $titles } titles.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Past weeks
button-titles = 🏆 Titles
button-versus = ⚔️ Versus
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Nobody in the standings won a daily.
titles =
    🏆 <b>Weeks won</b>
    { $table }

    <i>A week's champion is named on Monday morning.</i>
title-count =
    { $count ->
        [one] { $count } title
       *[other] { $count } titles
    }
head-to-head =
    ⚔️ <b>{ $name }, head to head</b>
    { $table }

    <i>Who did better on the dailies that both played, of { $name }'s last { $count }.</i>
duel = { $won }–{ $lost } against { $name }
no-duels = No daily has been decided against anyone here yet.
refusal-not-in-standings = Join the standings first: head-to-head shows your daily results to the group.


## Privacy

privacy =
    🔒 <b>What is kept</b>
    • Your Telegram id, first name and language, your settings, and your games with their moves.
    • Your reminder's time, and how many in a row went unanswered.
    • In a group: its games, settings and posting time, who moved or asked the solver in them, who joined or left its standings, who led a daily, each week's places, who raced and how far they came, and which daily results were shared there, with the group's title.
    • A message to me, only until it is handled. Other talk in a group is never kept.

    Your name is shown in groups where you play, race, join the standings or share, to those who open your challenge, and on /top only if you opt in. Standings also show a daily that you are still playing or have given up.

    /forget erases all that is yours. Messages already posted, and backups that this bot's owner has made, are beyond its reach.
ask-forget = Erase your games, statistics, streak, levels, settings and reminder, and your places, titles and races in every group? This cannot be undone.
