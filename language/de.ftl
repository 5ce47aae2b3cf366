### German. This translation is model-made, and no native speaker has reviewed it.
### en.ftl explains the variables and gives the lengths. The player is "du".
###
###   game, variant      Spiel; one play of a deal is a Partie
###   deal (noun)        Blatt; winnable: lösbar; fair: fair
###   deal (verb)        geben; to turn the waste over: wenden
###   stock, waste       Talon, Ablage
###   foundation, home   Zielstapel, Ziel
###   column, row        Spalte, Zeile
###   space              leere Spalte; on buttons: Lücke
###   free cell          Zelle, freie Zelle
###   reserve            Reserve
###   layout, place      Auslage, Platz
###   sequence, run      Folge, Reihe
###   suit, colour       Farbe; for colour, say Rot and Schwarz
###   turn up, uncover   aufdecken, freilegen; face down: verdeckt; covered: bedeckt
###   lock, stuck        Blockade, Sackgasse
###   solver, line       Solver, Weg or Lösung
###   hint               Tipp: Solver-Tipp, Sicht-Tipp
###   assisted           mit Hilfe
###   undo, redo         zurücknehmen, wiederholen; on buttons: Zurück, Vor
###   rewind, review     zurückspulen (the button: Rückspulen), Analyse
###   daily, streak      Tagesspiel, Serie; freeze: Serienschutz
###   standings          Tabelle
###   try                Versuch
###   record             Protokoll; deal record: Blatt-Rekord
###   board, table       Spielfeld, Tisch
###   race               Rennen


## This language, dates and lists (plain)

language-name = Deutsch
date-day = d. MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } und { $last }
list-or = { $others } oder { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Skorpion
game-scorpion-2 = Skorpion II
game-scorpion-1suit = Skorpion 1 Farbe
game-scorpion-2suits = Skorpion 2 Farben
game-wasp = Wespe
game-wasp-2 = Wespe II
game-three-blind-mice = Drei blinde Mäuse
game-spider-1suit = Spider 1 Farbe
game-spider-2suits = Spider 2 Farben
game-spider-4suits = Spider 4 Farben
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-yukon = Yukon
game-russian = Russisches Solitär
game-alaska = Alaska
game-freecell = FreeCell
game-klondike-1 = Klondike
game-klondike-3 = Klondike 3 Karten
game-tripeaks = TriPeaks
game-weave = Geflecht


## What players type (plain)

typed-rank-1 = ass, as, aß, a
typed-rank-2 = zwei, zwo, zweier
typed-rank-3 = drei, dreier
typed-rank-4 = vier, vierer
typed-rank-5 = fünf, fuenf, fünfer
typed-rank-6 = sechs, sechser
typed-rank-7 = sieben, siebener
typed-rank-8 = acht, achter
typed-rank-9 = neun, neuner
typed-rank-10 = zehn, zehner
typed-rank-11 = bube, buben, bub, bauer, bauern, junge, jungen, b
typed-rank-12 = dame, königin, koenigin, d
typed-rank-13 = könig, koenig, k
typed-suit-clubs = kreuz, treff
typed-suit-spades = pik, piek, pique, schippe, schippen, schaufel
typed-suit-hearts = herz, herzen, coeur
typed-suit-diamonds = karo, caro, ecken
typed-of = { "" }
typed-from = von, vom, aus
typed-filler = der, die, das, den, dem, ein, eine, einen, von, vom, bitte, leg, lege, legen, ablegen, zieh, ziehe, schieb, schiebe, verschiebe, bewege, spiele, zug, züge, zuege, spielen
typed-word-to = auf, aufs, nach, an, ans, in, ins, zu, zum, zur
typed-word-column = spalte
typed-word-row = zeile, reihe
typed-word-empty = leere spalte, freie spalte, leer, leere, lücke, luecke
typed-word-cell = freie zelle, leere zelle, zelle, freies feld, reserve
typed-word-home = ziel, zielstapel, fundament, grundstapel, hoch
typed-word-waste = ablage, ablagestapel, abwurfstapel
typed-word-place = platz
typed-word-deal = geben, gib, karten geben, karte geben, austeilen, ziehen, karte ziehen, talon, wenden, ablage wenden, umdrehen, blatt, karten ziehen, zieh eine karte, neue karten, karten austeilen
typed-word-undo = zurück, zurueck, zug zurück, rückgängig, rueckgaengig, zurücknehmen
typed-word-redo = vor, wiederholen, wiederherstellen
typed-word-hint = tipp, tip, hinweis
typed-word-new = neu, neues spiel, neue partie, neues blatt
typed-word-restart = neustart, neu starten, von vorn, von vorne
typed-word-give-up = aufgeben, ich gebe auf, ich geb auf
typed-word-rules = regeln, spielregeln, anleitung
typed-word-help = hilfe
typed-word-menu = menü, menue
typed-word-daily = tagesspiel, täglich, taeglich
typed-word-level = level, stufe
typed-word-easy = leicht, leichtes, einfach
typed-word-fair = fair, faires
typed-word-hard = schwer, schweres, schwierig
typed-word-winnable = lösbar, loesbar, lösbares, gewinnbar
typed-word-random = zufall, zufällig, zufaellig, zufallsblatt
typed-word-all = alle, alles
typed-word-today = heute
typed-word-yesterday = gestern
typed-word-slow = langsam
typed-word-normal = normal
typed-word-fast = schnell
typed-word-week = woche
typed-turn-off = aus, ausschalten, abschalten, deaktivieren, stopp, nein, nie
typed-time-numbers = 0 null, 1 eins ein, 2 zwei zwo, 3 drei, 4 vier, 5 fünf fuenf, 6 sechs, 7 sieben, 8 acht, 9 neun, 10 zehn, 11 elf, 12 zwölf zwoelf mittag mittags, 13 dreizehn, 14 vierzehn, 15 fünfzehn, 16 sechzehn, 17 siebzehn, 18 achtzehn, 19 neunzehn, 20 zwanzig, 21 einundzwanzig, 22 zweiundzwanzig, 23 dreiundzwanzig, 24 mitternacht, 25 fünfundzwanzig, 30 dreißig dreissig, 40 vierzig, 45 fünfundvierzig, 50 fünfzig
typed-time-filler = um, gegen, punkt, an, für, mich, uns, bitte, immer, jeden tag, täglich, taeglich, uhr
typed-time-minutes = minuten
typed-time-am = { "" }
typed-time-pm = nachmittags, nachmittag, am nachmittag, jeden nachmittag
typed-time-morning = morgens, früh, frueh, in der früh, am morgen, jeden morgen, vormittags, am vormittag
typed-time-midday = mittag, mittags, am mittag, jeden mittag
typed-time-evening = abends, abend, am abend, jeden abend
typed-time-night = nachts, in der nacht, jede nacht, mitternacht
typed-time-quarter = viertel
typed-time-half = halb
typed-time-three-quarters = dreiviertel, drei viertel
typed-time-half-past = { "" }
typed-time-past = nach
typed-time-to = vor
typed-time-and = { "" }
typed-time-less = { "" }
typed-time-without = { "" }
typed-game-scorpion = skorpion, skorpion solitär, skorpion-solitär
typed-game-scorpion-2 = skorpion ii, skorpion2
typed-game-scorpion-1suit = 1 farbe, eine farbe, skorpion eine farbe, skorpion einfarbig
typed-game-scorpion-2suits = 2 farben, zwei farben, skorpion zwei farben, skorpion zweifarbig
typed-game-wasp = wespe, wespe solitär
typed-game-wasp-2 = wespe ii, wespe2
typed-game-three-blind-mice = mäuse, maeuse, blinde mäuse, blinde maeuse, 3 mäuse, 3 blinde mäuse, drei mäuse, drei blinde maeuse
typed-game-spider-1suit = spinne, spinne 1, spinne 1 farbe, spinne eine farbe, spider eine farbe, spider solitär, spider-solitär, spider solitaer, spinnensolitär, spinnen-solitär
typed-game-spider-2suits = spinne 2, spinne 2 farben, spinne zwei farben, spider zwei farben, spider solitär 2 farben
typed-game-spider-4suits = spinne 4, spinne 4 farben, spinne vier farben, spider vier farben, spider solitär 4 farben, 4 farben, vier farben
typed-game-spiderette = kleine spinne
typed-game-simple-simon = einfacher simon
typed-game-yukon = yukon solitär
typed-game-russian = russisch, russisches, russisches solitaer, russische patience
typed-game-alaska = alaska solitär
typed-game-freecell = freecell solitär
typed-game-klondike-1 = solitär, solitaer, patience, klassisch, klassiker, klassisches solitär, klondike solitär, klondike 1 karte, solitär 1 karte, kleine harfe
typed-game-klondike-3 = 3 karten, drei karten, klondike drei karten, solitär 3 karten, solitär drei karten
typed-game-tripeaks = gipfel, drei gipfel, 3 gipfel, tripeaks solitär
typed-game-weave = geflecht


## Pictures (plain, at most 16 characters)

picture-stock = Talon { $cards }
picture-stock-dealt = Talon leer
picture-won = Gewonnen!
picture-time = Zeit
picture-moves = Züge
picture-this-game = Diese Partie
picture-your-best = Dein Rekord
picture-deal-record = Blatt-Rekord
picture-days-won = { $won } von { $days } gewonnen
picture-day-won = Gewonnen
picture-day-caught-up = Nachgeholt
picture-day-missed = Verpasst
picture-today = Heute
picture-before = Vorher
picture-after = Nachher
picture-winnable = Lösbar
picture-unknown = Unbekannt
picture-lost = Verloren
picture-estimate = Schätzung
picture-deals = { $deals }× geben


## The two lessons in the picture of a game's rules (plain, at most 75 characters)

picture-lesson-move = Jede Karte darf auf die nächsthöhere ihrer Farbe
picture-lesson-move-detail = Was auf ihr liegt, kommt mit. Verdecktes wird aufgedeckt.
picture-lesson-empty-king = In eine leere Spalte darf nur ein König
picture-lesson-empty-any = In eine leere Spalte darf jede Karte
picture-lesson-empty-detail = Baue viermal König bis Ass in einer Farbe, und du gewinnst.
picture-lesson-move-alternate = Jede Karte: absteigend, Rot und Schwarz im Wechsel
picture-lesson-move-any = Jede Karte darf auf die nächsthöhere, Farbe egal
picture-lesson-move-either = Jede Karte: auf- oder absteigend in ihrer Farbe
picture-lesson-build-in-suit = Lege absteigend in einer Farbe an
picture-lesson-build-one-suit = Lege absteigend an, Wert für Wert
picture-lesson-build-any-suit = Lege absteigend an, Farbe egal
picture-lesson-build-alternate = Absteigend, Rot und Schwarz im Wechsel
picture-lesson-build-either-way = Lege auf- oder absteigend in einer Farbe an
picture-lesson-build-neighbour = Einen Wert höher oder niedriger, Farbe egal
picture-lesson-sequence-detail = Folgen wandern als Ganzes. Verdecktes wird aufgedeckt.
picture-lesson-open-sequence-detail = Eine Folge lässt sich als Ganzes verschieben.
picture-lesson-last-card-detail = Die letzte Karte einer Spalte ist immer spielbar.
picture-lesson-cells-detail = Freie Zellen und leere Spalten erlauben längere Folgen.
picture-lesson-one-suit-detail = Nur Folgen in einer Farbe lassen sich verschieben.
picture-lesson-parts-detail = Für gemischte Folgen brauchst du leere Spalten.
picture-lesson-run = König bis Ass in einer Farbe wird abgeräumt
picture-lesson-run-detail =
    { $kings ->
        [0] Baue { $runs } solche Reihen. In leere Spalten darf jede Karte.
       *[other] Baue { $runs } solche Reihen. In leere Spalten dürfen nur Könige.
    }
picture-lesson-home = Baue jede Farbe vom Ass an auf, und du gewinnst
picture-lesson-home-detail =
    { $kings ->
        [0] Die letzte Karte geht ins Ziel. In leere Spalten darf jede.
       *[other] Die letzte Karte geht ins Ziel. In leere Spalten nur Könige.
    }
picture-lesson-waste-detail =
    { $cards ->
        [one] „Geben“ deckt eine Karte auf. Wenden geht beliebig oft.
       *[other] „Geben“ deckt { $cards } Karten auf. Nur die oberste ist spielbar.
    }
picture-lesson-cell = In jede Zelle passt eine beliebige Karte
picture-lesson-cell-detail = Baue auf f1 bis f4 jede Farbe vom Ass an auf.
picture-lesson-uncovered-detail = Nur frei liegende Karten dürfen auf die Ablage.
picture-lesson-corner = König und Ass sind Nachbarn
picture-lesson-corner-detail = Räume die Auslage ab. Der Talon läuft nur einmal durch.
picture-lesson-room-detail = Das schafft Platz und legt die Karte darunter frei.
picture-lesson-deal = Passt keine Karte, gib die nächste
picture-lesson-deal-detail = Mit der neuen Karte kann eine neue Kette beginnen.


## The text board (plain)

text-runs =
    { $runs ->
        [0] Reihen: 0 von { $total }.
       *[other] Reihen: { $runs } von { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] Kreuz
        [S] Pik
        [H] Herz
        [D] Karo
    }
text-cleared = Alle Spalten sind abgeräumt.
text-stock =
    { $cards ->
        [0] Talon: leer.
        [one] Talon: { $cards } Karte.
       *[other] Talon: { $cards } Karten.
    }
text-reserve = Reserve { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: leer
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
       *[other] { $column }: { $hidden } verdeckt, dann { $cards }.
    }
text-column-empty-king = { $column }: leer, nur für einen König.
text-column-empty-any = { $column }: leer, für jede Karte.
text-card = { $card } (Zeile { $row })
text-card-noted = { $card } (Zeile { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = bewegt
text-note-turned-up = aufgedeckt
text-note-selected = ausgewählt
text-note-waiting = wartet
text-stretch =
    { $outlook ->
        [winnable] Zug { $first } bis { $last }: lösbar.
        [lost] Zug { $first } bis { $last }: verloren.
       *[unknown] Zug { $first } bis { $last }: unbekannt.
    }
text-hint =
    { $kind ->
        [deal] Tipp: Karten geben.
       *[card] Tipp: { $card } von { $source } nach { $target }.
    }
text-better =
    { $kind ->
        [deal] Besser: Karten geben.
       *[card] Besser: { $card } von { $source } nach { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Verlustzug: Karten geben.
       *[card] Verlustzug: { $card } von { $source } nach { $target }.
    }
text-played =
    { $kind ->
        [deal] Gespielt: Karten geben.
       *[card] Gespielt: { $card } von { $source } nach { $target }.
    }
text-instead =
    { $kind ->
        [deal] Der andere Weg: Karten geben.
       *[card] Der andere Weg: { $card } von { $source } nach { $target }.
    }
text-deals = Talon: reicht noch für { $deals }× Geben.
text-stock-turns-over = Talon: leer; „Wenden“ dreht die Ablage um.
text-waste = Ablage w: { $card }.
text-waste-fanned = Ablage w: { $card }, darunter { $under }.
text-waste-empty = Ablage w: leer.
text-cells = Zellen { $slots }.
text-foundations = Zielstapel { $slots }.
text-foundation-empty = { $slot }: braucht { $card }
text-layout-cleared = Die Auslage ist abgeräumt.
text-places =
    { $hidden ->
        [0] Zeile { $row }: { $cards }.
       *[other] Zeile { $row }: { $hidden } verdeckt, dazu { $cards }.
    }
text-places-hidden = Zeile { $row }: { $hidden } verdeckt.
text-note-covered = nicht frei
text-hint-after-turns = Tipp: { $turns }-mal geben, dann { $card } von w nach { $target }.
text-better-after-turns = Besser: { $turns }-mal geben, dann { $card } von w nach { $target }.
text-instead-after-turns = Der andere Weg: { $turns }-mal geben, dann { $card } von w nach { $target }.


## Words that many screens share (plain)

moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
undos = { $count }× zurück
wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
tries =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · { $number }. Versuch
    }
untimed = ohne Zeit
a-group = eine Gruppe
assisted = mit Hilfe
unassisted = ohne Hilfe
someone = Jemand
anonymous = Anonym
deal-daily = Tagesspiel · { $day }
deal-level = Level { $level }
deal-numbered = Blatt { $number }
deal-pasted = Eigene Auslage


## A move in words (plain)

move-deal = Karten geben
move-into = { $card } in die leere Spalte { $column }
move-onto = { $card } auf { $other }
move-onto-twin = { $card } auf { $other } in { $column }
card-in = { $card } in { $column }
card-from = { $card } von { $column }
card-from-row = { $card } von { $column } (Zeile { $row })
step-dealt = { $cards } gegeben
step-finishing =
    { $count ->
        [1] { $step }, { $suits }-Reihe fertig
       *[other] { $step }, Reihen in { $suits } fertig
    }
step-turning-up = { $step }, { $cards } aufgedeckt
move-turn-over = Ablage wenden
move-home = { $card } ins Ziel
move-to-cell = { $card } in eine freie Zelle
move-after-turns =
    { $turns ->
        [one] einmal geben, dann { $move }
       *[other] { $turns }-mal geben, dann { $move }
    }
card-from-home = { $card } vom Zielstapel
step-dealt-row = { $count } Karten gegeben
step-turned-over = Ablage gewendet
step-after-turns =
    { $turns ->
        [one] Einmal gegeben, dann { $step }
       *[other] { $turns }-mal gegeben, dann { $step }
    }


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

button-undo = Zurück
button-redo = Vor
button-hint = 💡 Tipp
button-deal = Geben
button-turn-over = Wenden
button-more = ☰ Mehr
button-rules-short = Regeln
button-pick-home = Ziel
button-pick-cell = Zelle
button-new = Neu
button-restart = Von vorn


## Buttons that stand two in a row (plain, at most 22 characters)

button-beat-this = Mach’s besser
button-puzzle-next = Nächstes Rätsel
button-puzzle-play-on = Zu Ende spielen
button-puzzle-why = Warum? (privat)
button-forget = Daten löschen…
button-join = Tabelle beitreten
button-leave = Tabelle verlassen
button-leave-all = Überall austreten
button-see-result = Mein Ergebnis
button-how-to-play = So geht’s
button-help-all = Alle Befehle
button-help-moves = Züge schreiben
button-solution-watch = 🎞 Sieg ansehen
button-solution-moves = Züge auflisten
button-top-by-game = 🥇 Nach Spiel…
button-keep-data = Behalten
button-keep-playing = Weiterspielen
button-new-fair = Normal
button-new-winnable = Lösbares Blatt
button-picture-settings = 🎨 Aussehen…
button-play-settings = 👆 Spielweise…
button-play-alone = Allein spielen
button-play-together = Zusammen spielen
button-play-next = ▶ Nächste Partie
button-play-same = Gleiches Blatt
button-show-name = Namen zeigen
button-solver-hint = Gewinnzug zeigen
button-solver-hint-costs = Gewinnzug zeigen (kein Rekord)
button-peek = Einfacher Tipp
button-solvers-line = Weg des Solvers
button-timezone = 🕓 Zeitzone wählen
agree-replace = Ersetzen
agree-set-aside = Beiseitelegen
agree-give-up = Aufgeben
agree-take-back = Zurücknehmen
agree-rewind = Zurückspulen
agree-solver = Solver fragen
agree-forget = Alles löschen
language-follow = Wie in Telegram
language-switch = Zu Deutsch wechseln
language-keep = Englisch behalten


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = Alle Spiele
button-puzzle = 🧩 Rätsel
button-board = « Spielfeld
button-calendar = Kalender
button-cancel = « Abbrechen
button-daily = 📅 Tagesspiel
button-dailies = Tagesspiel…
button-export = Export
button-fill = In Lücke…
button-fill-one = { $column } füllen…
button-finish = Abräumen
button-giveup = Aufgeben
button-help = Hilfe
button-history = Verlauf
button-language = 🌐 Sprache
button-level = 🪜 Level
button-levels = 🪜 Alle Level
button-new-game = ▶ Neu
button-new-easy = Leicht
button-new-hard = Schwer
button-other-games = Mehr Spiele…
button-family = { $name }-Familie
button-page-back = ‹ Vorige
button-page-next = Weiter › { $page }/{ $pages }
button-play = ▶ Spielen
button-play-it = ▶ Ausführen
button-privacy = Datenschutz
button-random = 🎲 Zufall
button-replay = 🎞 Replay
button-resume = Fortsetzen
button-review = 🔍 Analyse
button-why = Warum?
button-move = Zug { $number }
button-rewind = ⏪ Rückspulen
button-rules = 📖 Regeln
button-settings = ⚙️ Optionen
button-share = 📣 Teilen
button-skip = ⏭ Auslassen
button-solution = Lösung
button-stats = 📊 Statistik
button-today = Heute
button-top = 🥇 Rangliste
button-trophies = 🏆 Trophäen
button-variants = 🃏 Spiele
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
button-to-home = { $card } Ziel
button-to-cell = { $card } Zelle
button-fill-cell = In Zelle…


## Under the board (HTML)

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · Blatt { $number }
stuck = <b>Sackgasse: kein Zug mehr möglich.</b>
news-by = { $name }: { $news }
news-daily = Das Tagesspiel, garantiert lösbar.
news-winnable =
    { $kind ->
        [fair] Normales Blatt, garantiert lösbar.
        [easy] Leichtes Blatt, garantiert lösbar.
        [hard] Schweres Blatt, garantiert lösbar.
       *[winnable] Neues Blatt, garantiert lösbar.
    }
news-kind-up = Zwei Siege in Folge: eine Stufe höher. { news-winnable }
news-kind-down = Zwei Niederlagen in Folge: eine Stufe tiefer. { news-winnable }
news-random = Neues Blatt, vielleicht nicht lösbar.
news-pasted = Deine Auslage. Sie zählt für keine Statistik, keinen Rekord und keinen Rang.
news-restarted = Dasselbe Blatt, von vorn.
news-resumed = Weiter geht’s, wo die Partie stand.
news-gave-up = Aufgegeben.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }, zuletzt: { $step }
    }
news-redid =
    { $count ->
        [1] Wiederholt: { $step }
       *[other] { moves } wiederholt, zuletzt: { $step }
    }
news-undid = Zurückgenommen: { $move }
news-undid-several = Zurückgenommen: { moves }
news-rewound = { moves } zurückgespult.
set-aside = Letzte Partie: /resume, /history
locked = 🔒 <b>Verloren.</b> { $lock }
going-back-costs = Rückspulen und Analyse kosten den Rekord.
other-day = Heute ist hier der { $today }: /daily.
day-over = Dieser Tag war für dich schon vorbei: Er zählt im Kalender, aber nicht für die Serie.
other-reading = Für { $variant } sende <code>/new { $id }</code>.
challenge = ⚔️ Schlage { $name }: { $score }
challenge-unwon = ⚔️ { $name } hat hier nicht gewonnen.
selected-card =
    { $below ->
        [0] 👆 { $card } gewählt.
        [one] 👆 { $card } und { $below } weitere Karte gewählt.
       *[other] 👆 { $card } und { $below } weitere Karten gewählt.
    } Wohin? ✓ bricht ab.
selected-column = 👆 { $column }: Welche Karte? ✓ bricht ab.
filling = 👆 Welche Karte soll in die Spalte?
picture-coming = Das Bild kommt gleich.
picture-coming-after = { $news }. { picture-coming }
no-photos = Ich darf hier keine Bilder senden, daher kommt das Spielfeld als Text.
figures-runs = Reihen { $done }/{ $total } · Züge { $moves } · { $time }
figures-foundations = Ziel { $done }/{ $total } · Züge { $moves } · { $time }
figures-layout = Abgeräumt { $done }/{ $total } · Züge { $moves } · { $time }
aim-runs = Baue Reihen: vom König bis zum Ass in einer Farbe.
aim-foundations = Lege jede Farbe ins Ziel, vom Ass bis zum König.
aim-layout = Räume alle Karten ab.
stuck-to-and-fro = <b>Sackgasse: Kein Zug bringt noch etwas.</b>
stuck-going-round = <b>Sackgasse: Der Talon dreht sich nur im Kreis.</b>
fill-to-deal = Fülle vor dem Geben alle Spalten.
news-then-home = { $step }. Ins Ziel: { $cards }
news-then-many-home = { $step }. Ins Ziel: { $count } Karten
news-then-moves =
    { $count ->
        [one] { $step }. Ein weiterer Zug folgte
       *[other] { $step }. { $count } weitere Züge folgten
    }
already-played = Das habe ich schon für dich gespielt.
no-hint-to-play = Es gibt gerade keinen Tipp. Hol dir einen mit /hint.
filling-one = 👆 Welche Karte soll nach { $column }?
filling-cell = 👆 Welche Karte soll in eine Zelle?


## A win (HTML)

won-just-now = 🏆 <b>Gewonnen!</b> { $score }
won-earlier = Beendet: { $score }
bests = { $label }: { $best }
group-best = Gruppenrekord
deal-record = Blatt-Rekord
honour-best-time = Neue Bestzeit
honour-best-moves = So wenige Züge wie nie
honour-record-time = Blatt-Rekord: Zeit
honour-record-moves = Blatt-Rekord: Züge
badge-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] { $days } Tage in Serie
    }
badge-assisted = Mit Hilfe
new-trophy = Neue Trophäe: { $icon } { $name }
first-win = In der Tabelle steht dein erster Sieg, frühere Versuche eingerechnet: { $score }
contest-unwon = ⚔️ Du liegst vorn: { $name } hat dieses Blatt nicht gelöst.
contest =
    ⚔️ <b>{ $outcome ->
        [won] Du hast { $name } geschlagen!
        [won-tie] Gleichstand, aber du hast früher gewonnen als { $name }.
        [lost-tie] Gleichstand, und der frühere Sieg zählt: { $name } bleibt vorn.
       *[lost] { $name } bleibt vorn.
    }</b>
    Du: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Ich denke nach…
advice-winning = 💡 Das gewinnt: { $move }.
advice-face-up = 💡 Versuch es so: { $move }.
advice-guess = 💡 Der Solver ist sich nicht sicher, daher nur geraten: { $move }.
advice-still-winnable = 💡 Zurückspulen ist nicht nötig: Diese Stellung ist noch zu gewinnen.
advice-lost = 💡 Diese Partie ist nicht mehr zu gewinnen.
advice-finish = 💡 Die Partie ist so gut wie gewonnen: „Abräumen“ spielt sie zu Ende.
advice-no-guess = 💡 Der Solver hat in der Zeit keinen Gewinnzug gefunden.
advice-locked = 💡 Hier hilft kein Zug mehr.
advice-never-winnable = 💡 Dieses Blatt war von Anfang an unlösbar.
hint-is-free = Ein einfacher Tipp kostet nichts.
hint-counts = Ein einfacher Tipp zählt nur als ein weiterer Zug.
advice-no-move = 💡 Kein Zug führt weiter. Nimm einen zurück.
review-won-alone = 🔍 Gewonnen: { moves }.
review-won-longer = 🔍 Du hast { moves } zum Sieg gebraucht, { $gap } mehr als der Solver ({ $solvers }).
review-won-shorter = 🔍 Du hast { moves } zum Sieg gebraucht, { $gap } weniger als der Solver ({ $solvers }).
review-won-level = 🔍 Du hast { moves } zum Sieg gebraucht, genau wie der Solver ({ $solvers }).
advice-costs = Dieses Blatt zählt jetzt als „mit Hilfe“.
advice-costs-later = Dein Sieg bleibt, aber ein neuer Versuch mit diesem Blatt zählt als „mit Hilfe“.
solution-from-deal = Von Anfang an: { moves } bis zum Sieg.
solution-from-here = Ab hier: { moves } bis zum Sieg.
solution-cut = Hier sind die ersten { $count }. Frag wieder, wenn sie gespielt sind.
solution-lost = Diese Partie ist nicht mehr zu gewinnen.
advice-way-back = „Rückspulen“ führt zu einer Stellung, die sicher zu gewinnen ist.
solution-as-file = Die Lösung ist zu lang für eine Nachricht, daher kommt sie als Protokoll.


## The coach's reasoning (plain)

reason-gains =
    { $gain ->
        [run] Das vollendet eine { $what }-Reihe.
        [turn] Das deckt in { $what } eine Karte auf.
       *[empty] Das leert { $what }.
    }
reason-frees =
    { $gain ->
        [run] Das macht { $card } frei für { $other }, was dann eine { $what }-Reihe vollendet.
        [turn] Das macht { $card } frei für { $other }, was dann in { $what } eine Karte aufdeckt.
        [empty] Das macht { $card } frei für { $other }, was dann { $what } leert.
       *[none] Das macht { $card } frei für { $other }.
    }
reason-joins = Das bringt { $card } an den richtigen Platz in der Reihe.
reason-uncovers = Das legt { $card } frei.
reason-fills = Das bringt { $card } an den Anfang von { $column }.
reason-stock-may-hold = { $card } braucht { $other }, und die Karte könnte im Talon liegen.
payoff-win = In { $count } Zügen gewinnt das die Partie.
payoff-run = In { $count } Zügen vollendet das eine { $what }-Reihe.
payoff-turn = In { $count } Zügen deckt das in { $what } eine Karte auf.
payoff-empty = In { $count } Zügen leert das { $what }.
payoff-clear = Das beginnt eine Kette aus { $cards } Karten.
payoff-home =
    { $cards ->
        [one] In { $count } Zügen bringt das eine Karte ins Ziel.
       *[other] In { $count } Zügen bringt das { $cards } Karten ins Ziel.
    }
payoff-joins =
    { $cards ->
        [one] In { $count } Zügen legt das eine Karte farbrein an.
       *[other] In { $count } Zügen legt das { $cards } Karten farbrein an.
    }
payoff-then = Danach: { $line }
natural-seen = Der naheliegende Zug verliert, wie die offenen Karten zeigen: { $rival }.
natural-hidden = Der naheliegende Zug verliert, so wie die verdeckten Karten liegen: { $rival }.
natural-unproven = Nach dem naheliegenden Zug fand sich kein Sieg: { $rival }.
cost-buries = Er begräbt { $card }, wo { $other } hätte liegen können.
cost-covers = Er begräbt { $card }.
cost-cell =
    { $left ->
        [0] Er belegt die letzte freie Zelle.
       *[other] Er belegt eine Zelle und lässt nur { $left } frei.
    }
cost-column =
    { $left ->
        [0] Er verbraucht die einzige leere Spalte für { $card }.
       *[other] Er verbraucht eine leere Spalte für { $card }.
    }
cost-home = Er nimmt { $card } aus dem Spiel, obwohl { $other } die Karte noch brauchen kann.
cost-draws = Ohne { $card } bringt der Talon in der nächsten Runde andere Karten.
cost-deal =
    { $left ->
        [0] Er verbraucht den Rest des Talons.
       *[other] Er verbraucht ein Geben, und der Talon schrumpft auf { $left }.
    }
why-deal-no-other-move = Sonst lohnt sich kein Zug.
why-deal-others-lock = Jeder andere Zug verliert, wie die offenen Karten zeigen.
why-deal-blocks-no-move = Das verbaut dir keinen deiner jetzigen Züge.
why-deal-brings-cards =
    { $count ->
        [one] Das bringt eine neue Karte ins Spiel.
       *[other] Das bringt { $count } Karten ins Spiel.
    }
waits-covered = { $card } braucht { $other }, doch darauf liegt { $blockers }.
waits-carried = { $card } braucht { $other }, doch die Karte hängt in derselben Spalte fest, bis { $blockers } weg ist.
waits-in-reserve = { $card } braucht { $other }, doch die Karte liegt noch in der Reserve.
lock-no-space = Keine Spalte lässt sich leeren.
lock-dead-end = Jede Fortsetzung endet in einer Sackgasse.
lock-outnumbered =
    { $left ->
        [0] { $cards } braucht eine Karte einen Wert höher oder tiefer, doch keine kommt rechtzeitig.
       *[other] { $cards } brauchen je eine Karte einen Wert höher oder tiefer, doch rechtzeitig reicht es nur für { $left }.
    }
lacks-space = { $card } braucht eine leere Spalte, doch keine lässt sich leeren.
lacks-unseen-parent = { $card } braucht { $other }, doch die Karte liegt verdeckt, und nichts lässt sich mehr aufdecken.
lacks-free-parent = { $card } muss weg, doch { $other } lässt sich nirgends dafür freilegen.
verdict-mistake = Ein Fehler
verdict-luck = Pech
verdict-undecided = Ein Grenzfall
review-lost-by = Zug { $number } hat die Partie gekostet: { $played }.
refuted-in-sight = Schon die offenen Karten zeigten, dass er verliert.
refuted-all-known = Keine Karte war verdeckt, es ließ sich also ausrechnen.
refuted-after = Auch mit Umsicht sind es dann nur { moves } bis zur Sackgasse.
refuted-line = So geht es weiter: { $line }
refuted-try = Danach scheitert auch das: { $line }
refuted-at-once = Danach bringt kein Zug mehr etwas.
puzzle-title = Rätsel · { $variant }
puzzle-question = Einer dieser Züge rettet den Sieg. Welcher?
puzzle-known-to-come = Es kommen noch, in irgendeiner Reihenfolge: { $cards }
puzzle-known-stock = Der Talon, von oben: { $cards }
puzzle-known-waste = Die Ablage, von oben: { $cards }
puzzle-own = Das stammt aus einer deiner Partien.
puzzle-of-kin = { $variant } hat kein neues Rätsel. Dieses stammt aus dem ähnlichsten Spiel.
puzzle-for-all = Alle können antworten. Dein Ergebnis siehst nur du.
puzzle-count = Gelöst: { $solved } von { $answered }
puzzle-right = ✅ Das rettet den Sieg: { $move }.
puzzle-wrong = ❌ Dieser Zug verliert: { $move }.
puzzle-trap = Die Falle war ein anderer Zug: { $move }.
puzzle-rating = Deine Wertung: { $rating }
puzzle-rated = Deine Wertung: { $rating } ({ $points })
puzzle-rated-before = Nur deine erste Antwort zählt ({ $points }). Deine Wertung: { $rating }
puzzle-unrated = Ein Rätsel aus deiner Partie wird nicht gewertet.
puzzle-about = { $theme } · Schwierigkeit { $difficulty }
puzzle-theme-time-to-deal = Zeit zum Geben
puzzle-theme-early-deal = Zu früh gegeben
puzzle-theme-chain = Die falsche Kette
puzzle-theme-king = Der falsche König
puzzle-theme-cell = Die letzte freie Zelle
puzzle-theme-column = Die verschenkte leere Spalte
puzzle-theme-home = Zu früh ins Ziel
puzzle-theme-suit = Karten, die aufeinander warten
puzzle-theme-buried = Eine verbaute Karte
review-odds = Die unbekannten Karten wurden { $shuffles }-mal neu gemischt. Mit dem besseren Zug ist { $better }-mal ein Sieg möglich, mit dem gespielten { $played }-mal.
review-better = Den Sieg gerettet hätte: { $better }. { $reason }
review-only-hidden = Den Sieg gerettet hätte: { $better }. Das lag allein an den verdeckten Karten.
review-still-winnable = Diese Partie war noch zu gewinnen. Der nächste Zug dazu: { $better }.
review-uncertain = Ein Sieg ist bis Zug { $number } bewiesen, dort gewinnt: { $better }.
review-lost-after = Spätestens mit Zug { $number } war die Partie verloren.
review-lost-somewhere = Spätestens mit Zug { $number } war die Partie verloren. Ob das Blatt überhaupt lösbar ist, ist offen.
review-estimates = Was geschätzt am meisten gekostet hat:
review-estimate = Die Chancen sind nach den offenen Karten geschätzt.
review-decision = Zug { $number }: { $played } (Chance { $low }). Besser: { $better } ({ $high }).
review-habit = Achte auf diese Gewohnheit: { $habit }.
review-habit-often = Achte auf diese Gewohnheit: { $habit } ({ moves } in dieser Partie).
habit-deals-past-a-turn = geben, obwohl sich noch eine Karte aufdecken lässt
habit-deals-past-a-join = geben, obwohl sich noch eine Karte farbrein anlegen lässt
habit-deals-past-a-card = geben, obwohl noch eine Karte passt
habit-short-chain = eine Karte nehmen, obwohl eine andere die längere Kette bringt
habit-last-cell = die letzte freie Zelle belegen
habit-early-home = eine Karte ins Ziel legen, die noch gebraucht werden kann
habit-off-suit = an eine fremde Farbe anlegen, obwohl die eigene passt
habit-spends-column = die letzte leere Spalte füllen, ohne eine Karte aufzudecken
habit-passes-a-turn = einen Zug auslassen, der eine Karte aufdeckt
review-best = Dein bester war Zug { $number }: { $played }.
review-best-over = Geschätzte Chance danach: { $high }, statt { $low } nach: { $rival }.
review-detour = Größter Umweg: Zug { $first } bis { $last } brachten nicht mehr als: { $better }.
review-circle = Größter Umweg: Zug { $first } bis { $last } führten im Kreis.
review-risk = Geschätzt die meisten Chancen verschenkt:
review-no-waste = Kein verschenkter Zug gefunden.
review-nothing-lost = Diese Partie wurde gewonnen.
review-never = Dieses Blatt war von Anfang an unlösbar.
review-no-time = Der Solver konnte nicht rechtzeitig klären, ob diese Partie zu gewinnen ist.
reason-builds = Das bringt { $card } in eine Folge.
reason-goes-home = Dann kann dort die nächste Karte der Farbe folgen.
reason-safely-home = Keine andere Karte braucht sie noch.
reason-frees-for-home = Das legt { $card } frei, und die Karte kann ins Ziel.
reason-brings-into-play =
    { $area ->
        [r] Das leert die Zelle, in der { $card } liegt.
       *[w] Das bringt { $card } aus dem Talon ins Spiel.
    }
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] Das räumt eine Karte ab und schont den Talon.
                [one] Das legt eine Karte frei.
               *[other] Das legt { $uncovered } Karten frei.
            }
        [one] Eine weitere Karte kann folgen.
       *[other] { $following } weitere Karten können folgen.
    }
why-deal-turns-over = Der Talon ist leer, also wird die Ablage gewendet.


## Questions (HTML)

others-have-moved = In dieser Partie haben auch andere gezogen.
ask-replace = Partie ersetzen? /resume holt sie zurück.
ask-set-aside = Laufende Partie beiseitelegen? Sie zählt als verloren, bis du sie fortsetzt.
ask-give-up = Partie aufgeben? Sie zählt dann als verloren.
ask-take-back =
    { $count ->
        [one] Das nimmt { $count } fremden Zug zurück, und ein neuer Zug löscht ihn.
       *[other] Das nimmt { $count } fremde Züge zurück, und ein neuer Zug löscht sie.
    } Fortfahren?
ask-rewind = Zurückspulen kann deren Züge zurücknehmen, und die Partie zählt dann als „mit Hilfe“. Fortfahren?
ask-solver = Den Solver fragen? Er sieht die verdeckten Karten. Das Blatt zählt dann als „mit Hilfe“: Du kannst weiter gewinnen, stellst aber keinen Rekord auf und landest hinter Siegen ohne Hilfe.
ask-forget = Deine Partien, Statistiken, Serie, Level, Optionen und Erinnerung löschen, dazu deine Plätze, Titel und Rennen in allen Gruppen? Das lässt sich nicht rückgängig machen. Schon gesendete Nachrichten bleiben stehen, etwa ein geteiltes Ergebnis oder der Name des Champions in einer Gruppe.
asked-again = Die Partie hat sich seit der Frage geändert, daher frage ich noch einmal.
offer = War das ein Zug? Dann tippe hier:
which-zone = Das passt zu mehreren Zeitzonen. Welche zeigt deine Uhrzeit?
which-one = Welchen Zug meinst du?
which-of-several = Was meinst du mit Zug { $number }? Noch ist keiner gespielt.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Gewonnen: { $score }
       *[other] Im { $tries }. Versuch gewonnen: { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Verloren, { $done }/{ $total } Karten im Ziel: { $score }
                [layout] Verloren, { $done }/{ $total } Karten abgeräumt: { $score }
               *[runs] Verloren, { $done }/{ $total } Reihen: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Im { $tries }. Versuch verloren, { $done }/{ $total } Karten im Ziel: { $score }
                [layout] Im { $tries }. Versuch verloren, { $done }/{ $total } Karten abgeräumt: { $score }
               *[runs] Im { $tries }. Versuch verloren, { $done }/{ $total } Reihen: { $score }
            }
    }
legend-turned-up = Karte aufgedeckt
legend-dealt = gegeben
legend-milestone =
    { $goal ->
        [foundations] ein weiteres Viertel im Ziel
        [layout] ein weiteres Viertel abgeräumt
       *[runs] Reihe fertig
    }
share-nothing-yet = Beende eine Partie, um sie zu teilen
share-after-the-race = Teilen geht nach dem Rennen
share-in-private = Deine Ergebnisse bleiben privat, bis du eines sendest. Sieh dir deins erst an und teile es von dort.
record-as-file = Zu lang für eine Nachricht, daher als Datei.
working-on-replay = Ich zeichne das Replay…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Partien in diesem Chat</b>, offene zuerst
history-counting = <i>Eine offene Partie zählt als verloren, bis sie fortgesetzt wird. Das gilt nicht für Tagesspiele und Level.</i>
history-empty = Hier wurde noch keine Partie begonnen. /new startet eine.
history-state =
    { $state ->
        [playing] läuft, { moves }
        [won] gewonnen, { moves }
        [lost] verloren, { moves }
        [restarted] neu gestartet, { moves }
       *[open] offen, { moves }
    }
history-game =
    { $state ->
        [playing] Läuft: { $score }
        [won] Gewonnen: { $score }
        [lost] Verloren: { $score }
        [restarted] Neu gestartet: { $score }
       *[open] Offen: { $score }
    }


## The daily (HTML)

daily-post =
    📅 <b>Tagesspiel { $variant }</b> · { $day }

    <b>Tabelle</b>
    { $standings }

    Mit <i>„Allein spielen“</i> trittst du auch dieser Tabelle bei. Sie zeigt deinen Namen und wie deine Tagesspiele laufen. Bei <i>„Zusammen spielen“</i> hat die Gruppe ihr eigenes Blatt.
dailies =
    📅 <b>Tagesspiel: { $variant }</b> · { $day }
    Jedes Spiel hat ein Blatt pro Tag, für alle dasselbe. Gewinne täglich eines davon, und deine Serie wächst.
calendar =
    📅 <b>{ $month }</b> · { $days ->
        [one] { $days } Tag gewonnen
       *[other] { $days } Tage gewonnen
    }
    Serie { $streak } (Rekord { $best })
    Tippe auf einen verpassten Tag, um sein Tagesspiel ({ $variant }) nachzuholen. Es zählt im Kalender, nicht für die Serie.
calendar-in-words =
    Am selben Tag gewonnen: { $on_time }.
    Nachgeholt: { $later }.
no-days = keine
timezone =
    🕓 <b>Zeitzone: { $zone }</b>
    Dort ist heute der { $day }. Das Tagesspiel wechselt um Mitternacht Ortszeit.

    Tippe auf eine Stadt oder sende <code>/timezone Berlin</code>, <code>/timezone Europe/Vienna</code> oder <code>/timezone +2</code>.
timezone-cities =
    Europe/Berlin, Europe/Vienna, Europe/Zurich, Europe/London, America/New_York


## Rankings (HTML)

top-wins = <b>Meiste Siege</b> (ohne Hilfe, jedes Blatt einmal)
top-daily = <b>Heutiges Tagesspiel: { $variant }</b>
top-levels = <b>Meiste gewonnene Level</b>
top-today = <b>Heute</b>
top-week = <b>Diese Woche</b>
top-week-of = <b>Diese Woche: { $variant }</b>
top-name-hidden = <i>Andere sehen deinen Namen hier nur, wenn du zustimmst.</i>
top-how-to-join = <i>Hier steht nur, wer beitritt: mit Namen und Tagesergebnissen.</i>
standings-joined = Du stehst in der Tabelle: Die Gruppe sieht deinen Namen und deine Tagesergebnisse.
standings-left = Du stehst nicht mehr in der Tabelle, und deine Tagesspiele bleiben privat.
standings-joined-by-link = Du bist der Tabelle dieser Gruppe beigetreten: Sie sieht deinen Namen und deine Tagesergebnisse.
standings-unchecked = Ich konnte nicht prüfen, ob du in der Gruppe bist, daher stehst du noch nicht in ihrer Tabelle. Tippe dort auf „Tabelle beitreten“.
standings-invitation = Der Tabelle dieser Gruppe beitreten? Die Gruppe sieht dann deinen Namen und deine Tagesergebnisse.
standings-invitation-to = Der Tabelle von <b>{ $group }</b> beitreten? Die Gruppe sieht dann deinen Namen und deine Tagesergebnisse.
standings-notice = Du stehst in der Tabelle einer Gruppe, die dort deinen Namen und deine Tagesergebnisse zeigt. Zum Austreten tippe unten, oder in der Gruppe unter /top auf „Tabelle verlassen“. Willst du bleiben, musst du nichts tun.
days-assisted = { $count } mit Hilfe
a-player = Jemand
you = <b>Du</b>
you-by-name = <b>{ $name }</b> (du)
more-entrants = und { $count } weitere
nobody-yet = Noch niemand.
level-in =
    { $assisted ->
        [0] { $level } bei { $variant }
       *[other] { $level } bei { $variant } · { $assisted } mit Hilfe
    }
week-figures =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } · { $effort } Züge, Rücknahmen und Tipps
week-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
week-beaten = { $count }-mal besser als andere


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Deine Partien</b>
stats-of-group = 📊 <b>Partien dieser Gruppe</b>
stats-empty = Noch keine Partie beendet.
stats-played = { $played } gespielt · { $won } gewonnen ({ $share })
stats-bests = Schnitt { $average } · Bestzeit { $best } · wenigste Züge { $fewest }
stats-streak = Siegesserie { $streak } (Rekord { $best })
stats-summary =
    Tagesserie { $streak } (Rekord { $best })
    Trophäen { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Trophäen</b> · { $earned } von { $total }
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = Erster Stich
task-first-win = eine Partie gewinnen
trophy-century = Volle Hundert
task-century = 100 Partien gewinnen
trophy-flawless = Makellos
task-flawless = ohne Hilfe und ohne Rücknahme gewinnen
trophy-swift = Flink
task-swift = ohne Hilfe in unter 5 Minuten gewinnen*
trophy-lean = Sparsam
task-lean = ohne Hilfe in höchstens 50 Zügen gewinnen*
trophy-on-a-roll = Guter Lauf
task-on-a-roll = in einem Spiel fünfmal hintereinander gewinnen
trophy-against-the-odds = Auf gut Glück
task-against-the-odds = ein ungeprüftes Blatt ohne Hilfe lösen*
trophy-full-house = Full House
task-full-house = alle sieben Spiele der Skorpion-Familie gewinnen
trophy-week = Stammgast
task-week = eine Tagesserie 7 Tage halten
trophy-month = Treue Seele
task-month = eine Tagesserie 30 Tage halten
trophy-climber = Aufstieg
task-climber = 25 Level eines Spiels gewinnen
trophy-summit = Gipfelkreuz
task-summit = alle 100 Level eines Spiels gewinnen
levels =
    🪜 <b>Gewonnene Level</b>
    { $levels } lösbare Blätter pro Spiel, von leicht bis schwer. Ein Sieg schaltet das nächste Level frei. Nach drei echten Versuchen geht das auch mit /skip.
levels-skipped = ausgelassen: { $levels }
top-other-dailies = Heute auch gewonnen: { $variants }.
stats-total =
    <b>Alle { $games } Spiele</b>
    { stats-played }
shelf-note = <i>* In der Skorpion-Familie oder in einem Spiel, das unter /variants als schwer gilt.</i>
trophy-explorer = Entdeckergeist
task-explorer = in drei Spielfamilien gewinnen
trophy-all-rounder = Multitalent
task-all-rounder = in sechs Spielfamilien gewinnen
trophy-grand-tour = Weltreise
task-grand-tour = zwanzig verschiedene Spiele gewinnen


## The games and their rules (HTML)

about-scorpion = das Original, nur Könige füllen leere Spalten
about-scorpion-2 = Skorpion mit drei verdeckten Karten weniger
about-scorpion-1suit = nur Pik, der sanfteste Einstieg
about-scorpion-2suits = nur Pik und Herz
about-wasp = jede Karte darf in eine leere Spalte
about-wasp-2 = Wespe mit drei verdeckten Karten weniger
about-three-blind-mice = zehn Spalten und eine offene Reserve
unknown-variant = Das Spiel kenne ich nicht. Wähle nach Familie oder Schwierigkeit:
variant-won = { $share } gewonnen
variant-won-in = { $share } gewonnen, meist in etwa { $time }
variant-odds = Könner gewinnen { $share } der Blätter
variant-played = { $played } gespielt · { $share } gewonnen
variant-typical = Ein typischer Sieg: { $time }, { moves }
variant-deals-won = Mindestens einmal gelöste Blätter: { $share }
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ zeigt, welche Art Blatt als Nächstes kommt. Deine Wahl bleibt, bis du „{ setting-deals-auto }“ antippst.
variant-random-here = <b>Zufallsblätter bei diesem Bot</b>
variant-winnable-here = <b>Lösbare Blätter bei diesem Bot</b>
about-spider-1suit = zwei Kartensätze nur in Herz, das leichteste Spider
about-spider-2suits = zwei Kartensätze in Pik und Herz
about-spider-4suits = zwei volle Kartensätze, das härteste Spider
about-spiderette = Spider mit einem Kartensatz und sieben Spalten
about-simple-simon = Spider mit einem Kartensatz, alles offen, ohne Talon
about-yukon = jede offene Karte ist beweglich, Rot und Schwarz im Wechsel
about-russian = Yukon, aber in gleicher Farbe
about-alaska = Yukon in gleicher Farbe, auf- oder absteigend
about-freecell = alles offen, mit vier Zellen zum Parken
about-klondike-1 = das klassische Solitär, eine Karte auf einmal
about-klondike-3 = das klassische Solitär, drei Karten auf einmal
about-tripeaks = drei Gipfel abräumen, einen Wert höher oder niedriger
about-weave = wie TriPeaks, mit 39 offenen Karten
rules-build =
    { $build ->
        [any] Eine Karte passt auf die nächsthöhere, die Farbe ist egal.
        [alternate] Eine Karte passt auf die nächsthöhere, Rot und Schwarz im Wechsel.
        [either] Eine Karte passt auf die nächsthöhere oder nächstniedrigere ihrer Farbe. König und Ass sind keine Nachbarn.
        [neighbour] Eine Karte passt auf die nächsthöhere oder nächstniedrigere, die Farbe ist egal. König und Ass sind Nachbarn.
       *[suit] Eine Karte passt auf die nächsthöhere ihrer Farbe.
    }
rules-empty =
    { $empty ->
        [king] In eine leere Spalte darf nur ein König.
       *[any] In eine leere Spalte darf jede Karte.
    }
rules-runs = Baue { $total } Reihen, jede vom König bis zum Ass in einer Farbe. Fertige Reihen werden abgeräumt.
rules-foundations = Bringe alle { $total } Karten auf die Zielstapel: jede Farbe vom Ass bis zum König.
rules-lift-any = <b>Jede</b> offene Karte darf ans Ende einer anderen Spalte. Was auf ihr liegt, kommt mit, auch ungeordnet.
rules-turn-up = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] Einmal darfst du vom Talon geben, wann du willst: je eine Karte auf c1 bis c{ $stock }.
       *[other] Die { $reserve } Reservekarten sind jederzeit spielbar.
    }

    <b>Taktik</b>
    • Decke Karten auf, aber prüfe vorher, ob der Zug eine Karte für immer begräbt.
    • { $twins ->
        [1] Jede Karte gibt es mehrfach: Nimm die, die am meisten freilegt.
       *[0] Liegt die passende Karte weiter unten in derselben Spalte, muss sie dort erst weg.
    }
    • { $reserve ->
        [0] Warte mit dem Geben, aber gib lieber, als eine Karte zu begraben.
       *[other] An eine Reservekarte kannst du erst anlegen, wenn sie gespielt ist.
    }
    • { $empty ->
        [any] Eine leere Spalte befreit jede Karte: Schaffe früh eine und leere sie wieder.
       *[king] Leere Spalten nur für einen König, und nimm den nützlichsten.
    }
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] Eine Folge in einer Farbe lässt sich als Ganzes verschieben. Eine gemischte braucht leere Spalten für ihre Teile: Jede verdoppelt deren mögliche Zahl.
       *[0] Nur eine Folge in einer Farbe lässt sich als Ganzes verschieben.
    }
    • { rules-empty }
    • { $stock ->
        [0] Es gibt keinen Talon.
       *[other] „Geben“ legt auf jede Spalte eine Karte, aber nur, wenn keine leer ist.
    }

    <b>Taktik</b>
    • Spiele auf eine leere Spalte hin: Mit ihr sortierst du die anderen.
    • { $stock ->
        [0] Lege zuerst an die höchsten Karten an.
       *[other] Decke auf und ordne, so viel du kannst, bevor du gibst.
    }
    • { $suits ->
        [1] Hier zieht jede Folge als Ganzes: Räume die Spalte mit den wenigsten verdeckten Karten.
       *[other] Lege möglichst farbrein an: Nur so bleibt eine Folge beweglich.
    }
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • Die letzte Karte einer Spalte darf auf ihren Zielstapel und bleibt dort. Es gibt keinen Talon.

    <b>Taktik</b>
    • Decke zuerst Karten auf, vor allem dort, wo die meisten verdeckt sind.
    • Lege keine Karte ins Ziel, die du noch zum Anlegen brauchen könntest.
    • { $build ->
        [suit] Jede Karte hat nur einen Platz: Begrabe ihn nie unter ihr selbst.
        [either] Anlegen geht auf- und abwärts, doch ins Ziel kommt eine Karte am schnellsten von der höheren.
       *[alternate] Jede Karte hat zwei Plätze: Nimm den, der weniger begräbt.
    }
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] Es gibt keine Zellen.
        [one] In die Zelle passt eine beliebige Karte.
       *[other] In jede der { $cells } Zellen passt eine beliebige Karte.
    }
    • { rules-empty }
    • Eine Folge lässt sich als Ganzes verschieben, wenn Platz ist: eine Karte mehr, als Zellen frei sind, verdoppelt mit jeder weiteren leeren Spalte.
    • Was auf einem Zielstapel liegt, bleibt dort.

    <b>Taktik</b>
    • Plane voraus: Grabe die Asse und Zweien aus.
    • Belege eine Zelle nur, wenn du siehst, wie sie wieder frei wird.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } Eine Folge lässt sich als Ganzes verschieben.
    • { rules-turn-up }
    • { rules-empty }
    • { $draw ->
        [1] „Geben“ legt eine Karte vom Talon offen auf die Ablage. Die oberste ist spielbar.
       *[other] „Geben“ legt { $draw } Karten vom Talon offen auf die Ablage. Die oberste ist spielbar.
    } Der Talon darf beliebig oft durchlaufen.
    • Die oberste Karte eines Zielstapels darf zurück.

    <b>Taktik</b>
    • Decke zuerst Karten auf, vor allem dort, wo die meisten verdeckt sind.
    • Spiele von der Ablage, wenn das beim Aufdecken hilft.
    • { $draw ->
        [1] Jede Talonkarte kommt wieder: Lass sie dort, bis du sie brauchst.
       *[other] Jede genommene Karte ändert die nächste Runde: Sieh den Talon erst einmal durch.
    }
rules-of-peaks =
    Räume alle { $total } Karten der Auslage auf die Ablage.

    • Jede frei liegende Karte lässt sich auf die oberste der Ablage spielen.
    • { rules-build }
    • { $hidden ->
        [0] Alle Karten der Auslage liegen offen.
       *[other] { rules-turn-up }
    }
    • „Geben“ legt die nächste der { $stock } Talonkarten auf die Ablage. Es gibt nur einen Durchgang.

    <b>Taktik</b>
    • Suche die längste Kette, bevor du ihre erste Karte spielst.
    • Passen zwei Karten, nimm die, die mehr freilegt.
    • { $hidden ->
        [0] Alles liegt offen: Spare die Werte, die die letzten Karten brauchen.
       *[other] Trage alle drei Gipfel gleichmäßig ab: Mehr offene Karten geben längere Ketten.
    }


## Settings (HTML)

settings-play =
    👆 <b>Spielweise</b>
    { $chat ->
        [group] Tippe auf eine Option, um sie zu ändern. Sicher ist eine Karte, die keine andere mehr braucht. Die Warnung kennt nur offene Karten.
       *[private] Tippe auf eine Option, um sie zu ändern. Sicher ist eine Karte, die keine andere mehr braucht. Die Warnung kennt nur offene Karten. Im Auswahlmodus findest du die Züge selbst.
    }
settings-picture =
    🎨 <b>Aussehen</b>
    Das Spielfeld als Text ist für Screenreader und langsame Verbindungen.
settings-first = ⚙️ <b>Optionen</b>
settings-deals =
    🎲 <b>Blätter</b>
    „Mitwachsend“ beginnt jedes Spiel leicht, wird nach zwei Siegen schwerer und nach zwei Niederlagen leichter. Ein normales Blatt braucht Umsicht, ein schweres Nachdenken. Nur ein Zufallsblatt kann unlösbar sein.
settings-admins-only = Nur Admins können das ändern.
chosen-zone = 🕓 Zeitzone: { $zone }
chosen-deals =
    🎲 Blätter: { $value ->
       *[auto] mitwachsend
        [easy] leicht
        [fair] normal
        [hard] schwer
        [winnable] alle lösbaren
        [random] zufällig
    }
chosen-controls =
    Züge: { $value ->
       *[tap] als Buttons
        [pick] Auswahlmodus
    }
chosen-safe =
    Sichere ins Ziel: { $value ->
       *[auto] automatisch
        [tap] von Hand
    }
chosen-forced =
    Einziger Zug: { $value ->
       *[tap] von Hand
        [auto] automatisch
    }
chosen-warnings =
    Bei Verlust warnen: { $value ->
       *[on] an
        [off] aus
    }
chosen-speed =
    Replay-Tempo: { $value ->
       *[normal] normal
        [slow] langsam
        [fast] schnell
    }
chosen-name =
    Name in Ranglisten: { $value ->
       *[hidden] verborgen
        [public] sichtbar
    }
chosen-board =
    Spielfeld: { $value ->
       *[picture] Bild
        [text] Text
    }
chosen-suits =
    Karten: { $value ->
        [four] vierfarbig
       *[other] zweifarbig
    }
chosen-print =
    Schrift: { $value ->
       *[normal] normal
        [large] groß
    }
chosen-back =
    Kartenrücken: { $value ->
       *[blue] blau
        [red] rot
        [scorpion] Skorpion
    }
chosen-background =
    Tisch: { $value ->
       *[green] grün
        [dark] dunkel
        [contrast] kontrastreich
    }
language-choose =
    🌐 <b>Sprache</b>
    { $chat ->
        [group] Eine Gruppe hat eine Sprache, die nur ihre Admins ändern können.
       *[private] Bis du eine wählst, richte ich mich nach deiner Telegram-Sprache.
    } Englische Befehle und Kartennamen gehen in jeder Sprache.
language-offer = 🌐 Ich spreche jetzt auch Deutsch. Möchtest du wechseln? Mit /language geht das jederzeit.


## The settings' buttons (plain, at most 22 characters)

setting-deals-easy = Leicht
setting-deals-auto = Mitwachsend
setting-deals-fair = Normal
setting-deals-hard = Schwer
setting-deals-random = Zufallsblatt
setting-controls-tap = Züge als Buttons
setting-controls-pick = Auswahlmodus
setting-warnings-on = Bei Verlust warnen
setting-warnings-off = Nicht warnen
setting-forced-tap = Jeden Zug selbst
setting-forced-auto = Zwangszüge: Auto
setting-speed-slow = Langsam
setting-speed-normal = Normal
setting-speed-fast = Schnell
setting-name-hidden = Name verborgen
setting-name-public = Name öffentlich
setting-board-picture = Spielfeld als Bild
setting-board-text = Spielfeld als Text
setting-suits-two = Zweifarbig
setting-suits-four = Vierfarbig
setting-print-normal = Normale Schrift
setting-print-large = Große Schrift
setting-back-blue = Rücken blau
setting-back-red = Rücken rot
setting-back-scorpion = Skorpion
setting-background-green = Grüner Filz
setting-background-dark = Dunkel
setting-background-contrast = Kontrast
setting-safe-auto = Ins Ziel: Auto
setting-safe-tap = Ins Ziel: von Hand


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

about-short = Zwanzig Solitär-Spiele von Skorpion bis Klondike: lösbare Blätter, Tipps mit Begründung, ein Antippen pro Zug.
about = Zwanzig Solitär-Spiele: Skorpion, Klondike, Spider, FreeCell, Yukon, TriPeaks und verwandte Patiencen. Jedes neue Blatt ist garantiert lösbar, für einen Zug genügt ein Antippen, und deine Partie wartet auf dich. Löse das Tagesspiel, steige Level um Level auf oder spiele zusammen mit einer Gruppe.
menu-new = Neue Partie
menu-daily = Das Tagesspiel
menu-puzzle = Ein Rätsel für eine halbe Minute
menu-undo = Zug zurücknehmen
menu-hint = Zug vorschlagen
menu-board = Spielfeld erneut senden
menu-more = Alles Weitere, als Buttons
menu-help = Hilfe und alle Befehle
menu-variants = Spiel wählen
menu-rules = So geht’s


## Finding one's way (HTML)

greeting =
    🦂 <b>Skorpion-Solitär</b> direkt im Chat, dazu Klondike, Spider, FreeCell und mehr.
    Jedes neue Blatt ist garantiert lösbar, und für einen Zug genügt ein Antippen.
    Mach Pause, wann du willst: Deine Partie wartet.
group-greeting =
    🦂 <b>Skorpion-Solitär</b> für diese Gruppe, dazu Klondike, Spider, FreeCell und mehr.
    Spielt eine Partie zusammen oder messt euch im Tagesspiel.
    Ruft mich mit /daily@{ $bot } oder /new@{ $bot }.
more = Was möchtest du tun?
help =
    Tippe unter dem Spielfeld auf einen Zug. Ein Tipp kennt nur die offenen Karten. Der <i>Solver</i> sieht auch die verdeckten: Eine Partie <i>mit Hilfe</i> stellt daher keinen Rekord auf.

    <b>Befehle</b>
    { $commands }
help-moves =
    <b>Karten bewegen</b>
    Tippe unter dem Spielfeld auf einen Zug oder schreibe ihn:
    <code>c3:5 -&gt; c6</code> legt die 5. Karte von Spalte 3 in Spalte 6
    <code>Kreuz 9</code>, <code>9c</code> oder <code>Kreuz 9 auf Kreuz 10</code> legt 9♣ auf 10♣
    <code>Pik Dame</code> ist Q♠, <code>Herz Bube</code> ist J♥
    <code>r1</code> ist eine Reservekarte oder Zelle, <code>f1</code> ein Zielstapel, <code>w</code> die Ablage und <code>p19</code> ein Platz in der Auslage
    <code>d</code> gibt Karten, <code>u</code> nimmt zurück, <code>h</code> zeigt einen Tipp
    Trenne mehrere Züge mit Kommas. In einer Gruppe antworte auf das Spielfeld. Ein Protokoll aus /export, als Text oder Datei, lädt die Partie.

    Auf einem Button ist <code>9♠₃</code> die 9♠ in Spalte 3, und ↻ gibt, bis die Karte oben liegt.
command-new = /new [Spiel] [leicht | normal | schwer | Zufall | Nummer] – neue Partie
command-daily = /daily [Spiel] – das Tagesspiel
command-level = /level [Spiel] [Nummer] – dein Level spielen
command-move = /move c3:5 -&gt; c6 – einen Zug machen
command-deal = /deal – Karten vom Talon geben
command-undo = /undo [Anzahl | alle] – Züge zurücknehmen
command-redo = /redo [Anzahl | alle] – sie wiederholen
command-hint = /hint – einen Zug vorschlagen; <code>/hint solver</code> zeigt einen Gewinnzug
command-board = /board – das Spielfeld erneut senden
command-finish = /finish – eine entschiedene Partie abräumen
command-skip = /skip – ein Level nach drei echten Versuchen auslassen
command-restart = /restart – dieses Blatt von vorn
command-resume = /resume – die zuletzt ersetzte Partie fortsetzen
command-giveup = /giveup – diese Partie aufgeben
command-rewind = /rewind – dorthin zurück, wo ein Sieg möglich war
command-review = /review – Fehler oder Pech?
command-solution = /solution [watch | moves] – wie es von hier zum Sieg geht
command-replay = /replay [langsam | normal | schnell] – diese Partie als GIF
command-export = /export – diese Partie als Text
command-history = /history – alle Partien hier, zum Fortsetzen oder Ansehen
command-share = /share – dein letztes Ergebnis teilen
command-calendar = /calendar – gewonnene und verpasste Tagesspiele
command-stats = /stats [Spiel] – deine Statistik und Trophäen
command-top = /top [Spiel] – die Rangliste
command-variants = /variants [Name] – ein Spiel wählen oder suchen
command-rules = /rules [Spiel] – die Regeln
command-settings = /settings – Blätter, Bedienung und Aussehen
command-timezone = /timezone [Berlin | +2] – wann dein Tag beginnt
command-language = /language – meine Sprache in diesem Chat
command-privacy = /privacy – was gespeichert wird
command-forget = /forget – deine Daten löschen
command-more = /more – alles Weitere, als Buttons
command-start = /start – die Begrüßung
command-help = /help [all | moves] – die wichtigsten Befehle, alle, oder wie man Züge schreibt
privacy =
    🔒 <b>Was gespeichert wird</b>
    • Deine Telegram-ID, dein Vorname und deine Sprache, deine Optionen und deine Partien mit ihren Zügen.
    • Deine Rätsel-Wertung, deine ersten Antworten, die Gruppen dazu und die Rätsel aus deinen Fehlern.
    • Die Uhrzeit deiner Erinnerung und wie viele in Folge unbeantwortet blieben.
    • In einer Gruppe: ihre Partien und Optionen, die Uhrzeit für das Tagesspiel, wer dort gezogen oder den Solver gefragt hat, wer der Tabelle beigetreten ist oder sie verlassen hat, wer in einem Tagesspiel geführt hat, die Plätze jeder Woche, wer in einem Rennen wie weit kam und welche Tagesergebnisse dort geteilt wurden, dazu der Name der Gruppe.
    • Wann du zuletzt in einer Gruppe aktiv warst, mit Nach- und Benutzernamen; sie erscheinen dort nur, wenn jemand deinen Vornamen teilt. Bis ein Rennen vorbei ist, läuft seine Uhr auch nach /forget weiter, ohne deine ID.
    • Die Tage, an denen du gespielt hast, und ob in der Mini App. Wurdest du für diesen Bot gesperrt, bleibt deine ID auch nach /forget auf der Sperrliste.
    • Eine Nachricht an mich, nur bis sie bearbeitet ist. Andere Gespräche in einer Gruppe werden nie gespeichert.

    Deinen Namen sehen Gruppen, in denen du spielst, an Rennen teilnimmst, der Tabelle beitrittst oder etwas teilst, und alle, die deine Herausforderung öffnen. Unter /top steht er nur, wenn du zustimmst. Tabellen zeigen auch ein Tagesspiel, das du noch spielst oder aufgegeben hast.

    /forget löscht alle deine Daten. Bereits gesendete Nachrichten und Sicherungskopien, die beim Betrieb dieses Bots angelegt wurden, erreicht es nicht.


## When something cannot be done (plain, at most 200 characters, to fit a toast)

forgotten = Deine Daten sind gelöscht.
not-saved = Mein Speicher hat versagt: Das wurde nicht gespeichert, und nichts hat sich geändert. Bitte versuch es noch einmal.
our-fault = Bei mir ist etwas schiefgegangen, und nichts hat sich geändert. Bitte versuch es noch einmal.
outdated-menu = Dieser Button ist veraltet, daher hat sich nichts geändert.
already-done = Schon erledigt: Die Antwort steht weiter unten.
takes-no-game = Zu /{ $command } gehört weder Nummer noch Spiel, daher ist nichts passiert. /new Wespe 331 startet eine Partie, /history zeigt die früheren.
record-refused = Das Protokoll wurde nicht geladen: { $why }
not-text = Ich lese nur Text. Tippe auf einen Button oder sende /help.
edit-ignored = Eine Nachricht zu bearbeiten ändert nichts. Sende den Zug neu oder nutze /undo.
unknown-command = Den Befehl kenne ich nicht. /help zeigt alle.
flooded = Das ist mir zu viel auf einmal, daher wurden die Züge der letzten Nachrichten nicht gespielt.
no-files = Solche Dateien darf ich hier nicht senden.
not-allowed = Dieser Bot ist privat. Für den Zugang nenne der Person, die ihn betreibt, die ID dieses Chats: { $id }
refusal-no-game = Hier läuft noch keine Partie. /new startet eine.
refusal-game-won = Diese Partie ist gewonnen, und dabei bleibt es. /new startet eine neue.
refusal-game-given-up = Diese Partie wurde aufgegeben. /restart beginnt sie von vorn, /new startet eine neue.
refusal-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
refusal-nothing-to-redo = Es gibt keinen zurückgenommenen Zug zum Wiederholen.
refusal-nothing-to-resume = Hier wurde keine offene Partie ersetzt, also gibt es keine zum Fortsetzen. /history zeigt alle.
refusal-nothing-to-replay = Es gibt noch keine Züge für ein Replay.
refusal-nothing-to-share = Du hast noch kein Ergebnis zum Teilen. Beende eine Partie in unserem privaten Chat.
refusal-no-position-to-rewind-to = Ich habe nicht rechtzeitig eine frühere Stellung gefunden, die sicher zu gewinnen ist.
refusal-too-early-to-review = Für eine Analyse muss die Partie Züge haben und gewonnen, verloren oder aufgegeben sein.
refusal-message-too-long = Eine Nachricht fasst höchstens { $figure } Züge, daher wurde keiner gespielt.
refusal-game-too-long = Eine Partie fasst höchstens { $figure } Züge. Nimm welche zurück oder nutze /restart.
refusal-board-not-shown-yet = Gerade hat jemand gezogen, in der Zeile kann jetzt eine andere Karte liegen. Nenne die Karte (etwa Kreuz 9) oder antworte auf das neue Spielfeld.
refusal-not-your-selection = Gerade wählt jemand anderes eine Karte. Einen Moment noch.
refusal-not-your-button = Dieser Button ist für die Person, die gefragt hat.
refusal-bad-deal-number = Die Blätter haben die Nummern 1 bis { $figure }.
refusal-bad-level = Die Level haben die Nummern 1 bis { $figure }.
refusal-level-locked = Dieses Level ist noch gesperrt. Gewinne erst Level { $figure }.
refusal-bad-day = Der Kalender reicht von heute ein Jahr zurück.
refusal-bad-timezone = Die Zeitzone kenne ich nicht. Versuch es mit Europe/Berlin, Wien oder +2.
refusal-bad-link = Der Link ist ungültig, oder seine Partie wurde gelöscht. /new startet eine neue.
refusal-bad-button = Diesen Button kenne ich nicht. /board sendet das Spielfeld erneut.
refusal-question-outdated = Diese Frage ist veraltet. Sende deine Nachricht noch einmal.
refusal-anonymous = Über anonyme Absender speichere ich nichts. Frag unter deinem eigenen Namen.
refusal-no-such-puzzle = Dieses Rätsel gibt es nicht mehr. /puzzle bringt ein anderes.
refusal-no-puzzles-left = Es gibt keine neuen Rätsel mehr. Ein Fehler, den /review in deinen Partien findet, wird einen Tag später zu einem.
refusal-newer-puzzle = Die Gruppe hat schon ein neueres Rätsel.
refusal-deal-is-secret = Das Protokoll eines Tagesspiels bleibt geheim, bis der Tag überall vorbei ist: { $day }, { $time } ({ $zone }). Dann steht es unter /history.
refusal-admins-only = Nur die Admins der Gruppe können ihre Optionen ändern.
refusal-nothing-to-skip = Auslassen kannst du nur das Level, an dem du gerade hängst. /level öffnet es.
refusal-too-early-to-skip =
    { $figure ->
        [one] Zum Auslassen fehlt noch { $figure } echter Versuch.
       *[other] Zum Auslassen fehlen noch { $figure } echte Versuche.
    } Ein Versuch zählt, wenn er verloren ist oder nach mindestens zehn Zügen endet.
refusal-cannot-finish = „Abräumen“ spielt eine schon entschiedene Partie zu Ende. So weit ist diese noch nicht: Der Button erscheint dann von selbst.
refusal-one-deal-at-a-time = Nenne nur eins: die Nummer eines Blatts oder leicht, normal, schwer oder Zufall.
refusal-bad-count = Sag, wie viele Züge: eine Zahl ab 1 oder „alle“.
refusal-no-such-game = Diese Partie gehört nicht zu diesem Chat. /history zeigt alle.
refusal-not-in-the-group = Du bist nicht in der Gruppe und kannst daher ihrer Tabelle nicht beitreten.
refusal-file-too-big = Die Datei ist zu groß: Ein Protokoll hat höchstens { $figure } Byte.
refusal-file-not-text = Zeile { $figure } der Datei ist kein Text in UTF-8. Wenn es ein Protokoll ist, speichere es als UTF-8 und schick es noch einmal.
refusal-file-not-fetched = Ich konnte die Datei nicht von Telegram laden. Bitte sende sie noch einmal.
refusal-unknown-speed = Als Tempo gibt es langsam, normal und schnell.
refusal-outdated = Dieses Spielfeld ist veraltet, daher wurde nichts gespielt.
refusal-busy = Dafür habe ich gerade zu viel zu tun. Versuch es gleich noch einmal.
refusal-still-working = Ich bin noch dran…
refusal-overtaken = Die Partie ist seit deiner Frage weitergegangen.


## Why a move or a record was refused (plain, at most 200 characters)

rule-game-won = Die Partie ist schon gewonnen.
rule-no-stock = Bei { $variant } gibt es keinen Talon.
rule-stock-dealt = Der Talon ist schon aufgebraucht.
rule-no-reserve = Bei { $variant } gibt es weder Zellen noch eine Reserve.
rule-no-such-slot =
    { $area ->
        [cell] Es gibt { $count } Zellen, r1 bis r{ $count }.
       *[reserve] Die Reserve hat { $count } Plätze.
    }
rule-empty-slot = Diese Reservekarte ist schon gespielt.
rule-no-such-column = Es gibt { $count } Spalten, c1 bis c{ $count }.
rule-empty-column = Spalte { $column } ist leer.
rule-rows-start-at-one = Die Zeilen beginnen bei 1, ganz oben in der Spalte.
rule-no-such-row =
    { $count ->
        [one] Spalte { $column } hat { $count } Karte.
       *[other] Spalte { $column } hat { $count } Karten.
    }
rule-face-down = Diese Karte liegt verdeckt.
rule-same-column = Das ist dieselbe Spalte: Die Karte muss in eine andere.
rule-wrong-parent = { $card } passt auf { $parent }, nicht auf { $other }.
rule-king-on-card = { $card } passt nicht auf { $other }: Ein König darf nur in eine leere Spalte.
rule-kings-only = Bei { $variant } darf nur ein König in eine leere Spalte, nicht { $card }.
rule-not-in-sight = { $card } liegt nirgends offen.
rule-rank-not-in-sight = Keine Karte mit diesem Wert liegt offen.
rule-not-in-pile = In { $pile } liegt { $card } nicht offen.
rule-does-not-end-in = { $other } ist nicht die letzte Karte in { $pile }.
rule-parent-covered = { $card } braucht { $other }, doch die Karte liegt nicht frei.
rule-parent-not-in-sight = { $card } braucht { $other }, doch die Karte ist nicht zu sehen.
rule-parent-in-reserve = { $card } braucht { $other }, doch die Karte liegt noch in der Reserve.
rule-parent-in-same-column = { $card } braucht { $other }, doch beide liegen in derselben Spalte.
rule-already-in-place = { $card } liegt schon auf { $other }.
rule-no-empty-column = { $card } kann nirgendwohin: Ein König darf nur in eine leere Spalte.
rule-nothing-fits =
    { $target ->
        [empty] Keine offene Karte aus Spalte { $column } darf in eine leere Spalte.
       *[card] Keine offene Karte aus Spalte { $column } passt auf { $other }.
    }
rule-fits-no-unseen = Egal, welche Karte in Spalte { $column } aufgedeckt wird: Der Zug passt nicht.
rule-depends-on-unseen = Das hängt von noch verdeckten Karten ab: Spiele erst bis dorthin.
move-ambiguous = Das passt zu mehreren Zügen, etwa { $moves }.
move-run-together = Das lässt sich verschieden lesen. Setze Kommas zwischen die Züge.
move-column-alone = Eine Spalte allein ist kein Zug: Sag auch, wohin.
move-unreadable = Darin erkenne ich keinen Zug.
move-not-standard = In der Standardnotation ist ein Zug Start und Ziel: Spalten 1-8, Zellen a-d und h für den Zielstapel, etwa 3a.
standard-needs-freecell = Das sind FreeCell-Züge. Öffne zuerst ihr Blatt, etwa /new freecell 617, und schick sie noch einmal.
example = Für „{ $words }“ schreibe { $move }
example-short = Für „{ $words }“ schreibe { $move } oder nur { $card }
example-deal = Versuch es mit: geben
example-none = Hier ist kein Zug mehr möglich.
line-failed = Zug { $number } von { $moves } ging nicht, daher wurde keiner gespielt.
line-failed-later = Zug { $number } von { $moves } oder ein späterer ging nicht, daher wurde keiner gespielt.
flaw-no-header = Ein Protokoll beginnt mit Spiel und Blattnummer, etwa: scorpion 331
flaw-unknown-variant = Unbekanntes Spiel. Meintest du { $variants }?
flaw-bad-deal-number = Zum Spiel gehört eine Blattnummer von 1 bis { $deals }.
flaw-too-many-moves = Eine Partie fasst höchstens { $moves } Züge.
flaw-line-too-long = Diese Zeile ist viel zu lang. Ein Protokoll hat einen Zug pro Zeile.
flaw-not-microsofts = Microsofts Blätter, wie ms146692, gibt es nur bei FreeCell.
record-namesake = Für Microsofts Blatt schreib { $number }.
layout-doubled = Doppelt in der Auslage: { $doubled }.
layout-missing = Nicht in der Auslage: { $missing }. Karten auf Zielstapeln und in Zellen stehen in Zeilen wie Foundations: H-2 S-A und Freecells: 9C.
layout-doubled-and-missing = Doppelt in der Auslage: { $doubled }. Nicht darin: { $missing }.
layout-more-cards = { $count } weitere
layout-not-a-card = „{ $word }“ ist keine Karte. Schreib Karten wie AS, 10H oder Q♦.
layout-columns = Eine Auslage hat acht Spalten, eine pro Zeile. Schreib für eine leere nur einen Doppelpunkt.
layout-cells = FreeCell hat nur vier Zellen.
layout-out-of-line = { $word } liegt unter keiner Karte der Zeile darüber. Schreib -- für jede Lücke in einer Zeile.
layout-all-home = Alle Karten liegen schon auf den Zielstapeln, es gibt nichts zu spielen.
record-line = Zeile { $line }: { $cause }
record-line-quoted = Zeile { $line } ({ $text }): { $cause }
rule-no-such-area =
    { $area ->
        [foundation] Bei { $variant } gibt es keine Zielstapel.
        [waste] Bei { $variant } gibt es keine Ablage.
        [place] Bei { $variant } gibt es keine Plätze, sondern Spalten: c1, c2 und so weiter.
       *[column] Bei { $variant } gibt es keine Spalten: Karten kommen auf die Ablage.
    }
rule-no-such-pile =
    { $area ->
        [foundation] Es gibt { $count } Zielstapel: f1 für ♣, f2 für ♠, f3 für ♥ und f4 für ♦.
       *[place] Es gibt { $count } Plätze, p1 bis p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] Zelle { $pile } ist leer.
        [foundation] Zielstapel { $pile } ist leer.
        [waste] Die Ablage ist leer: „Geben“ deckt eine Karte auf.
       *[place] Die Karte auf { $pile } ist schon abgeräumt.
    }
rule-same-pile = Dort liegt die Karte schon: Sie muss woandershin.
rule-takes-no-card =
    { $area ->
        [waste] Auf die Ablage kommen Karten nur vom Talon.
        [reserve] In die Reserve darf keine Karte.
       *[place] Karten kommen nur auf die Ablage, nie in die Auslage.
    }
rule-stock-played-out = Talon und Ablage sind beide leer.
rule-fill-before-dealing = Solange eine Spalte leer ist, wird nicht gegeben. Fülle erst Spalte { $column }.
rule-not-one-lower = { $card } passt auf { $rank } in jeder Farbe, nicht auf { $other }.
rule-not-alternating = { $card } passt auf { $parent }, nicht auf { $other }: einen Wert höher, Rot und Schwarz im Wechsel.
rule-not-next-in-suit = { $card } passt auf { $parent }, nicht auf { $other }: einen Wert höher oder niedriger, in derselben Farbe.
rule-not-a-neighbour = { $card } passt nicht auf { $other }: Auf die Ablage darf nur die nächsthöhere oder nächstniedrigere Karte.
rule-not-a-sequence = { $card } lässt sich nicht verschieben: Das geht nur mit einer Folge, und { $other } unterbricht sie.
rule-mixed-suits = { $card } lässt sich nicht verschieben: Das geht nur mit einer Folge in einer Farbe.
rule-too-many-parts =
    { $count ->
        [one] Diese Folge wechselt die Farbe und braucht daher eine zusätzliche leere Spalte.
       *[other] Diese Folge wechselt zu oft die Farbe: Die leeren Spalten reichen dorthin für { $count } einfarbige Teile.
    }
rule-too-many-cards =
    { $count ->
        [one] Ohne freie Zelle oder zusätzliche leere Spalte lässt sich immer nur eine Karte verschieben.
       *[other] Das sind zu viele Karten: Die freien Zellen und leeren Spalten reichen dorthin für { $count }.
    }
rule-one-card-only =
    { $area ->
        [cell] { $card } liegt nicht frei: Nur die letzte Karte einer Spalte darf in eine Zelle.
       *[foundation] { $card } liegt nicht frei: Nur die letzte Karte einer Spalte darf ins Ziel.
    }
rule-cell-taken = In Zelle { $pile } liegt schon { $other }.
rule-no-free-cell = Keine Zelle ist frei.
rule-all-columns-filled = Keine Spalte ist leer.
rule-wrong-foundation = Der Zielstapel für { $card } ist { $pile }.
rule-not-next-home = { $card } kann noch nicht ins Ziel: Erst ist { $other } dran.
rule-stays-home = Bei { $variant } kommt keine Karte vom Zielstapel zurück.
rule-already-home = { $card } ist schon im Ziel.
rule-stays-on-waste = { $card } liegt auf der Ablage und bleibt dort. Spiele eine Karte darauf oder gib eine neue.
rule-covered = { $card } ist noch von der Karte auf { $pile } bedeckt.
rule-out-of-reach = { $card } liegt im Talon oder in der Ablage, kommt beim Geben aber nie nach oben.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } kann nirgendwohin: Dazu muss { $rank } in beliebiger Farbe am Ende einer anderen Spalte liegen.
       *[other] { $card } kann nirgendwohin: Dazu muss { $parent } am Ende einer anderen Spalte liegen.
    }
rule-parent-home = { $card } braucht { $other }, doch die Karte ist schon im Ziel.
rule-parent-in-cell = { $card } braucht { $other }, doch die Karte liegt in einer Zelle.
rule-parent-on-waste = { $card } braucht { $other }, doch die Karte liegt noch auf der Ablage.


## Choosing a game (HTML)

button-numbered =
    { $op ->
        [level] { $other }, Level { $number }
       *[new] { $other }, Blatt { $number }
    }
button-microsofts = Microsofts Blatt
button-pysols = Von diesem Bot und PySolFC
picker =
    🃏 <b>{ $count } Spiele</b>

    { $families }

    Wähle nach Familie oder Schwierigkeit, oder suche: <code>/variants spid</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Leichte Spiele</b>
        [medium] 🃏 <b>Mittelschwere Spiele</b>
        [hard] 🃏 <b>Schwere Spiele</b>
       *[family] 🃏 <b>Die { $name }-Familie</b>
    }
group-name-easy = Leicht
group-name-medium = Mittel
group-name-hard = Schwer
group-name-scorpion = Skorpion
group-name-spider = Spider
group-name-yukon = Yukon
group-name-freecell = FreeCell
group-name-klondike = Klondike
group-name-peaks = Gipfel
family-scorpion = jede Karte bewegen, ganze Farben bauen
family-spider = in jeder Farbe anlegen, ganze Farben abräumen
family-yukon = jede Karte bewegen, von den Assen aufbauen
family-freecell = alles offen, mit Zellen zum Parken
family-klondike = das klassische Solitär, mit Talon
family-peaks = schnelle Ketten, einen Wert höher oder niedriger
variants-found = 🃏 <b>Passende Spiele</b>
unknown-variant-alike =
    { $count ->
        [1] Das Spiel kenne ich nicht. Meintest du dieses?
       *[other] Das Spiel kenne ich nicht. Meintest du eines von diesen?
    }
which-game =
    { $op ->
        [level] Das Spiel <b>{ $game }</b> oder Level { $number } von { $other }?
       *[new] Das Spiel <b>{ $game }</b> oder Blatt { $number } von { $other }?
    }
    <i>Ohne Rückfrage geht es mit <code>/{ $op } { $id }</code> oder <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    Über 32.000 nummerieren Microsofts FreeCell und dieser Bot ihre Blätter verschieden. Welches Blatt { $number } meinst du?

    <i>Ohne diese Frage geht es mit <code>/new ms{ $number }</code> oder <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ Das Tagesspiel für { $variant } ist noch nicht bereit: Ich suche ein garantiert lösbares Blatt.
       *[other] ⏳ Für { $variant } liegt noch kein solches Blatt bereit: Ich suche ein garantiert lösbares.
    } Es kommt hierher, und du kannst so lange weiterspielen.
deal-ready =
    { $kind ->
        [daily] 📅 Das Tagesspiel für { $variant } ist bereit.
       *[other] 🃏 Dein Blatt für { $variant } ist bereit.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] Das Tagesspiel für { $variant } ist noch nicht bereit. Ich lose es gerade aus: Frag gleich noch einmal.
       *[other] Für { $variant } liegt noch kein solches Blatt bereit. Ich suche eines: Frag gleich noch einmal.
    }
refusal-no-deal-found = Ich habe für { $variant } kein solches Blatt gefunden, das garantiert lösbar ist. Frag noch einmal oder versuch dein Glück mit einem Zufallsblatt.
refusal-no-levels = Bei { $variant } gibt es keine Level.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = Für dich oder diesen Chat wurde der Bot gesperrt.


## Races

deal-race = Rennen
deal-puzzle = Rätsel
command-race = /race [Spiel] – ein Rennen in deiner Gruppe, mit geheimem Blatt
command-puzzle = /puzzle [Spiel] – finde den Zug, der den Sieg rettet
button-race = 🏁 Rennen
button-join-race = 🏁 An den Start
button-race-again = 🏁 Neues Rennen
button-add-to-group = Zu Gruppe hinzufügen
race-needs-a-group = 🏁 Ein Rennen braucht eine Gruppe: Alle spielen dasselbe geheime Blatt für sich, und wer es am schnellsten löst, gewinnt. Sende /race in einer Gruppe, in der ich bin.
top-needs-a-group = 🏆 Wochen, Titel und Duelle gibt es in Gruppen. Sende /top in einer Gruppe, in der ich bin.
race-card =
    🏁 <b>Rennen: { $variant }</b> · bis { $time } ({ $zone })
    Ein geheimes Blatt, keine Tipps, der schnellste Sieg zählt. Deine Uhr läuft, sobald du mitmachst, und dein Name und Fortschritt erscheinen hier.

    { $field }
race-over =
    🏁 <b>Rennen: { $variant }</b> · Endstand

    { $field }
race-nobody-came = Niemand hat mitgemacht.
race-already-on = Es läuft schon ein Rennen ({ $variant }). Das nächste kann danach starten.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
racer-unfinished = ⏱ { $name }: Zeit abgelaufen bei { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: aufgegeben bei { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> gewinnt das Rennen ({ $variant }) in { $time }!
race-unwon = 🏁 Das Rennen ({ $variant }) ist vorbei, und niemand hat gewonnen. Tipps und Lösungen sind jetzt frei.
news-race = Los! Deine Uhr läuft, und die Gruppe sieht deinen Fortschritt. Keine Tipps.
race-place =
    { $count ->
        [one] 🏁 Deine Zeit im Rennen: { $time }. Den Stand siehst du in der Gruppe.
       *[other] 🏁 Deine Zeit im Rennen: { $time }, bisher Platz { $place } von { $count }.
    }
race-final-place = 🏁 Das Rennen ist vorbei. Deine Zeit: { $time }, Platz { $place } von { $count }.
race-time-is-up = ⏱ Die Zeit ist um: Für das Rennen zählt das nicht mehr.
race-time-ran-out = ⏱ Die Zeit ist um: Das Rennen in { $variant } ist vorbei, den Stand siehst du in der Gruppe. Du kannst die Partie zu Ende spielen, jetzt mit Tipps.
refusal-race-is-on = Nicht während eines Rennens: Tipps, Solver, Protokoll und Teilen gibt es danach.
refusal-cards-are-contested = Diese Karten stammen aus einem Tagesspiel oder Rennen, das noch läuft. Einzeln kann ich sie erst danach öffnen.
refusal-race-is-over = Dieses Rennen ist vorbei. /race in der Gruppe startet ein neues.
refusal-not-your-race = Dieses Rennen ist nur für die Mitglieder seiner Gruppe.


## Reminders, and a group's daily post at a set time

command-remind = /remind [Uhrzeit | aus] – tägliche Erinnerung; in einer Gruppe jeden Tag das Tagesspiel
button-remind = ⏰ Erinnerung
button-every-day = ⏰ Täglich…
button-turn-off = Ausschalten
button-remind-now = ⏰ Um diese Zeit erinnern
button-other-time = Andere Uhrzeit…
button-stop-reminders = Nicht mehr erinnern
button-post-again = ⏰ Wieder täglich senden
button-news-quiet = 🔕 Meldungen aus
button-news-announce = 🔔 Meldungen an
remind-off =
    ⏰ <b>Erinnerungen sind aus.</b>
    Wähle eine Uhrzeit ({ $zone }) für eine Nachricht am Tag. Sie kommt nur, wenn du noch kein Tagesspiel gewonnen hast. Oder schreibe: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>Ich erinnere dich um { $time }</b> ({ $zone }), aber nur an Tagen, an denen du noch kein Tagesspiel gewonnen hast.
    Nach einer Woche ohne Tagesspiel höre ich von selbst auf.
remind-unread = Das kann ich weder als Uhrzeit noch als Spiel lesen. Tippe auf eine Uhrzeit oder schreib: <code>/remind 18:30</code>, <code>/remind 7 Uhr abends</code> oder <code>/remind aus</code>.
remind-from-tomorrow = Die nächste Nachricht kommt morgen.
remind-offer = Soll ich dich an Tagen erinnern, an denen du das Tagesspiel noch nicht gewonnen hast? Ich frage nur dieses eine Mal; /remind geht jederzeit.
reminder =
    { $streak ->
        [0] 📅 Das heutige Tagesspiel ({ $variant }) wartet.
        [one] 🔥 Gewinne das heutige Tagesspiel ({ $variant }) und setze deine Serie von { $streak } Tag fort.
       *[other] 🔥 Gewinne das heutige Tagesspiel ({ $variant }) und setze deine Serie von { $streak } Tagen fort.
    }
reminder-frozen = 🧊 Gestern ist dein Serienschutz eingesprungen. Übrig: { $left }.
reminder-last = Das ist die letzte Erinnerung, außer du spielst ein Tagesspiel.
post-off =
    ⏰ <b>Das Tagesspiel kommt nur auf Anfrage.</b>
    Admins können eine Uhrzeit ({ $zone }) wählen, zu der das Tagesspiel ({ $variant }) jeden Tag hier erscheint.
post-on =
    ⏰ <b>Das Tagesspiel ({ $variant }) kommt jeden Tag um { $time }</b> ({ $zone }).
    Spielt eine Woche lang niemand, pausiert es.
post-paused = Seit einer Woche hat niemand gespielt, daher sende ich das Tagesspiel vorerst nicht mehr. Admins können es wieder einschalten.
news-on = Meldungen sind an: Ich melde Führungswechsel, höchstens dreimal am Tag, und jeden Wochensieg.
news-off = Meldungen sind aus: Führung und Wochensiege stehen nur unter /top.


## Streak freezes

freezes = 🧊 Serienschutz { $count }/{ $most }: Für je { $days } Tage in Serie gibt es einen, und er überbrückt einen verpassten Tag.
frozen-days = Vom Serienschutz überbrückt: { $days }.
freeze-earned = 🧊 Du hast einen Serienschutz für einen verpassten Tag ({ $count }/{ $most }).


## A group's standings

post-yesterday = 👑 Gestern gewann: { $name }
post-playing = ⏳ Noch im Spiel: { $names }
post-gave-up = 🏳️ Aufgegeben: { $names }
names-and-more = { $names } und { $count } weitere
lead-first = 🥇 <b>{ $name }</b> holt den ersten Sieg im heutigen Tagesspiel ({ $variant }): { $score }
lead-taken = 🥇 <b>{ $name }</b> überholt { $other } und führt im heutigen Tagesspiel ({ $variant }): { $score }
champion =
    🏆 <b>{ $name }</b> gewinnt die Woche! { $titles ->
        [1] Es ist der erste Titel.
       *[other] Das macht { $titles } Titel.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Vorwochen
button-titles = 🏆 Titel
button-versus = ⚔️ Duelle
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Niemand aus der Tabelle hat ein Tagesspiel gewonnen.
titles =
    🏆 <b>Wochensiege</b>
    { $table }

    <i>Wer die Woche gewonnen hat, steht am Montagmorgen fest.</i>
title-count = { $count } Titel
head-to-head =
    ⚔️ <b>{ $name } im direkten Vergleich</b>
    { $table }

    <i>Wer in den Tagesspielen besser war, die beide gespielt haben. Es zählen die letzten { $count } von { $name }.</i>
duel = { $won }:{ $lost } gegen { $name }
no-duels = Hier wurde noch kein Tagesspiel im direkten Vergleich entschieden.
refusal-not-in-standings = Tritt erst der Tabelle bei: Der direkte Vergleich zeigt der Gruppe deine Tagesergebnisse.


## The Mini App

button-open-table = Zum Tisch

web-reopen = Bitte schließe diese Seite und öffne den Tisch noch einmal aus dem Chat.
web-not-your-table = Dieser Tisch gehört weder dir noch einer deiner Gruppen.
web-members-hidden = Telegram verrät mir nicht, ob du in dieser Gruppe bist. Tippe unter dem Spielfeld der Gruppe auf einen anderen Button, etwa Mehr, dann öffnet sich dieser Tisch.
web-too-fast = Das waren zu viele Anfragen auf einmal. Warte einen Moment.
web-too-big = Die Anfrage ist zu groß.
web-not-json = Die Anfrage ist kein JSON-Objekt.
web-bad-field = In der Anfrage fehlt „{ $name }“, oder ich kenne den Wert nicht.
web-unreadable-move = Das ist kein Zug in der Schreibweise eines Protokolls, etwa c3:7 -> c5 oder deal.
web-group = Tisch einer Gruppe
web-next-deal = Nächstes Blatt
web-same-deal = Gleiches Blatt
web-replay = Replay
web-winning-line = So geht es auf
web-odds = Chance etwa { $share }
in-page-other-day = Heute ist hier der { $today }, mit eigenem Tagesspiel.
in-page-ask-replace = Partie ersetzen? Sie bleibt im Verlauf.
in-page-refusal-no-game = Hier läuft noch keine Partie.
in-page-refusal-game-won = Diese Partie ist gewonnen, und dabei bleibt es.
in-page-refusal-game-given-up = Diese Partie wurde aufgegeben. Beginne sie von vorn oder starte eine neue.
in-page-refusal-nothing-to-resume = Es gibt keine offene Partie zum Fortsetzen. Der Verlauf zeigt alle.
in-page-refusal-game-too-long = Mehr Züge fasst diese Partie nicht. Nimm welche zurück oder beginne von vorn.
in-page-refusal-bad-button = Das geht hier nicht.
in-page-refusal-nothing-to-skip = Auslassen kannst du nur das Level, an dem du gerade hängst.
in-page-refusal-no-such-game = Diese Partie gehört nicht zu diesem Tisch.
in-page-refusal-race-is-over = Dieses Rennen ist vorbei.

web-setting-background = Tisch
web-setting-back = Kartenrücken
web-setting-suits = Farben
web-setting-print = Schrift
web-setting-safe = Sichere Karten
web-setting-forced = Zwangszüge
web-setting-warnings = Warnungen

web-card =
    { $suit ->
        [C] Kreuz
        [S] Pik
        [H] Herz
       *[D] Karo
    } { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
pile-name-stock = Talon
pile-name-waste = Ablage
pile-name-column = Spalte { $number }
pile-name-place = Platz { $number }
pile-name-reserve = Zelle { $number }
pile-name-run = Fertige Reihe { $number }
pile-name-foundation =
    { $suit ->
        [C] Zielstapel Kreuz
        [S] Zielstapel Pik
        [H] Zielstapel Herz
       *[D] Zielstapel Karo
    }

page-undo = Zurück
page-redo = Vor
page-hint = Tipp
page-finish = Abräumen
page-new = Neu
page-menu = Menü
page-app = Solitär
page-table = Tisch
page-controls = Bedienung
page-close = Schließen
page-games = Spiele
page-rules = So geht’s
page-restart = Dieses Blatt von vorn
page-resume = Zurück zur letzten Partie
page-give-up = Aufgeben
page-play-it = Ausführen
page-zoom-in = Vergrößern
page-zoom-out = Verkleinern
page-full-screen = Vollbild
page-speed = Animation
page-speed-slow = Langsam
page-speed-normal = Normal
page-speed-fast = Schnell
page-speed-off = Aus
page-taps = Karte antippen
page-taps-play = Spielt sie
page-taps-pick = Nimmt sie auf
page-stock = Talon
page-stock-left = Links
page-stock-right = Rechts
page-sound = Ton
page-sound-off = Aus
page-sound-on = An
page-clock = Uhr
page-clock-shown = Sichtbar
page-clock-hidden = Verborgen
page-solver-wins = Den Solver gewinnen sehen (kein Rekord)
page-previous-move = Voriger Zug
page-next-move = Nächster Zug
page-run = Abspielen
page-pause = Pause
page-try-from-here = Ab hier spielen
page-to-the-game = Zurück zur Partie
page-position = Stellung in der Partie
page-keys = Die Pfeiltasten führen von Karte zu Karte. Enter spielt den besten Zug einer Karte; Umschalt+Enter nimmt sie auf, und Enter legt sie ab. Die Leertaste gibt Karten, U nimmt zurück, R wiederholt, H zeigt einen Tipp, F räumt ab, N startet eine neue Partie, + und − zoomen.
page-moves = Züge
page-time = Zeit
page-face-down = Verdeckt
page-no-move = Diese Karte kann nirgendwohin.
page-picked-up = Aufgenommen. Geh zu einem Stapel und drücke Enter.
page-offline = Du bist offline. Es geht weiter, sobald das Netz wieder da ist.
page-not-played = Nicht gespielt:
page-moved-on = Die Partie war schon weitergegangen.
page-card-gone = Die Karte lag nicht mehr dort.
page-question-first = Zuerst war eine Frage zu beantworten.
page-deal = Geben
page-too-old = Dieser Browser ist zu alt für den Tisch. Aktualisiere Telegram und dein System (unter Android: Android System WebView), oder spiele im Chat.
page-thinking = Ich denke nach…
page-dealing = Ich gebe…
page-won = Gewonnen!
page-today = Heute
page-progress = Fortschritt
page-sections = Bereiche
page-back = Zurück
page-loading = Lädt…
page-screen-offline = Du bist offline. Das hier öffnet sich, sobald das Netz wieder da ist.
page-outdated = Diese Ansicht ließ sich nicht laden.
page-try-again = Erneut versuchen
page-play = Spielen
page-continue = Weiterspielen
page-dailies = Tagesspiele
page-daily = Tagesspiel
page-daily-won = Gewonnen
page-daily-begun = Begonnen
page-all-games = Alle Spiele
page-fewer = Weniger
page-next-level = Nächstes Level
page-recent-games = Letzte Partien
page-search = Suchen
page-family = Familie
page-any-family = Alle
page-difficulty = Schwierigkeit
page-any-difficulty = Egal
page-recently-played = Zuletzt gespielt
page-no-such-game = Dazu passt kein Spiel. Versuch ein anderes Wort oder weniger Filter.
page-new-deal = Neues Blatt
page-kinds-note = Alle außer den zufälligen sind nachweislich lösbar. Deine Wahl bleibt, bis du die Blätter mitwachsen lässt.
page-deal-number = Blattnummer
page-open-deal = Öffnen
page-character = Was dich erwartet
page-luck-note = Zufällige Blätter, gespielt von unserem besten Spieler, der nur sieht, was du siehst:
page-here = So läuft es hier für andere
page-too-few = Dafür wurden hier noch zu wenige Partien gespielt.
page-in-full = Alle Regeln
page-show-me = Zeigen
page-again = Nochmal
page-stats = Statistik
page-trophies = Trophäen
page-calendar = Kalender
page-levels = Level
page-top = Ranglisten
page-standings = Tabelle
page-history = Verlauf
page-game = Spiel
page-choose-game = Spiel wählen
page-no-results = Noch keine Partie beendet. Die Ergebnisse erscheinen hier.
page-no-history = Hier wurde noch keine Partie begonnen.
page-recent-results = Letzte Ergebnisse
page-win = Sieg
page-loss = Niederlage
page-earned = Verdient
page-ahead = Noch offen
page-trophies-note = * In der Skorpion-Familie oder in einem schweren Spiel.
page-earlier = Früher
page-later = Später
page-levels-note = Jedes ist lösbar, und ein Sieg öffnet das nächste. Nach drei echten Versuchen darfst du eines auslassen.
page-nobody = Noch niemand.
page-review = Analyse
page-watch = Replay ansehen
page-share = Teilen
web-first-game = Deine erste Partie
web-in-hand = Auf dem Tisch
web-up-next = Noch eine Partie?
web-no-streak = Noch keine Serie
web-start-a-streak = Gewinne ein Tagesspiel, dann beginnt sie
web-streak-at-stake = Gewinne heute ein Tagesspiel, dann hält sie
web-streak-detail = Rekord { $best } · Serienschutz { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] Gewonnen
        [caught-up] Nachgeholt
        [frozen] Serienschutz
        [today] Heute
        [ahead] Kommt noch
       *[missed] Verpasst
    }
web-calendar-note = Tippe auf einen verpassten Tag, um sein Tagesspiel nachzuholen. Das füllt den Kalender, nicht die Serie. Für je { $days } Tage in Serie gibt es einen Serienschutz, der einen verpassten Tag überbrückt.
web-of = { $done } von { $goal }
web-tally = { $won } von { $played } gewonnen
web-levels-won = { $won } von { $levels } geschafft
web-won-count = { $count } geschafft
web-rung =
    { $state ->
        [won] Level { $level }: geschafft
        [skipped] Level { $level }: ausgelassen
        [next] Level { $level }: als Nächstes
       *[locked] Level { $level }: gesperrt
    }
web-won-here = Siegquote hier: { $share }
web-difficulty =
    { $level ->
        [easy] Leicht
        [hard] Schwer
       *[medium] Mittel
    }
web-minutes = ~{ $count } Min.
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Glück: wenig
        [much] Glück: viel
       *[some] Glück: etwas
    }
web-how-much =
    { $luck ->
        [little] Wenig
        [much] Viel
       *[some] Etwas
    }
web-luck = Glück
web-share =
    { $part ->
        [won] Gewonnen
        [missed] Verloren, aber vielleicht lösbar
       *[unwinnable] Gar nicht lösbar
    }
web-tapping = Wahlloses Tippen gewinnt { $share }.
web-unfinished = Offene Partien
web-try-it = Probier es: { $move }
web-puzzle-how = Zieh eine markierte Karte oder wähle unten.
in-page-refusal-no-such-puzzle = Dieses Rätsel gibt es nicht mehr.
in-page-refusal-no-puzzles-left = Es gibt keine neuen Rätsel mehr.
web-other-move = Das geht auch. Gemeint war aber: { $move }.
web-played = Gespielt
web-won = Gewonnen
web-share-won = Siegquote
web-best-time = Bestzeit
web-average-time = Zeit im Schnitt
web-fewest-moves = Wenigste Züge
web-wins-running = Siegesserie
web-best-run = Längste Serie
web-flawless = Makellose Siege
web-typical = typischer Sieg
web-of-games =
    { $count ->
        [one] aus { $count } Partie
       *[other] aus { $count } Partien
    }
web-undos = Rücknahmen
web-hints = Tipps
web-best-so-far = Bisher am besten: { $best }
web-still-to-win = Es fehlen noch: { $variants }
web-hide-name = Namen verbergen
web-standings =
    { $page ->
        [weeks] Vorwochen
        [titles] Titel
        [versus] Duelle
       *[now] Jetzt
    }
web-weeks-won = Gewonnene Wochen
web-duels = Deine Duelle im Tagesspiel
