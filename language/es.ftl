### Spanish. This translation is model-made, and no native speaker has reviewed it.
### docs/languages.md says how to correct it. It is meant for both Spain and Latin America. The player
### is «tú», and is never given an adjective that has a gender; nor is a card such as Q♠.
###
### game: juego; one play of it: partida    move: jugada    deal: reparto; to deal: repartir
### winnable: con solución    fair: justo    stock: mazo    waste: descarte    foundation, home: base
### column: columna    row: fila    space: columna vacía, hueco     free cell: celda (libre)
### reserve: reserva    layout: mesa     place: lugar    sequence: secuencia    run: escalera
### turn up: descubrir    uncover: despejar    lock: bloqueo    stuck: sin salida
### solver: solucionador    line: camino    hint: pista    face-up hint: pista simple
### assisted: con ayuda    rewind: rebobinar    review: análisis    daily: reto (diario)
### streak: racha    freeze: protector    standings: ranking    race: carrera    try: intento
### record: registro    deal record: récord del reparto    board: tablero    table: mesa


## This language, dates and lists (plain)

language-name = Español
date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL 'de' y
date-weekday = ccc
list = { $others } y { $last }
list-or = { $others } o { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Escorpión
game-scorpion-2 = Escorpión II
game-scorpion-1suit = Escorpión 1 palo
game-scorpion-2suits = Escorpión 2 palos
game-wasp = Avispa
game-wasp-2 = Avispa II
game-three-blind-mice = Tres ratones ciegos
game-spider-1suit = Spider 1 palo
game-spider-2suits = Spider 2 palos
game-spider-4suits = Spider 4 palos
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-yukon = Yukón
game-russian = Solitario ruso
game-alaska = Alaska
game-freecell = Carta blanca
game-klondike-1 = Klondike
game-klondike-3 = Klondike 3 cartas
game-tripeaks = Tres picos
game-weave = Trenzado


## What players type (plain)

typed-rank-1 = as
typed-rank-2 = dos
typed-rank-3 = tres
typed-rank-4 = cuatro
typed-rank-5 = cinco
typed-rank-6 = seis
typed-rank-7 = siete
typed-rank-8 = ocho
typed-rank-9 = nueve
typed-rank-10 = diez
typed-rank-11 = jota, sota
typed-rank-12 = reina, dama
typed-rank-13 = rey
# With the suits of the Spanish deck, whose names many players give to these.
typed-suit-clubs = tréboles, trébol, bastos, basto
typed-suit-spades = picas, pica, espadas, espada, piques, pique
typed-suit-hearts = corazones, corazón, copas, copa
typed-suit-diamonds = diamantes, diamante, rombos, rombo, oros, oro
typed-of = de
typed-from = de, del, desde
typed-filler = el, la, una, del, de la, desde, mover, mueve, poner, pon, pasar, pasa, llevar, lleva, subir, sube, por favor, porfa, de, dame, jugada, jugadas, jugar, las
typed-word-to = a, al, en, sobre, hacia, encima de, encima del
typed-word-column = columna
typed-word-row = fila
typed-word-empty = columna vacía, columna libre, vacía, vacío, hueco, un hueco, espacio, un espacio, espacio vacío, un espacio vacío
typed-word-cell = celda libre, celda, casilla libre, casilla, reserva
typed-word-home = base, su base, bases, casa, fundación
typed-word-waste = descarte, descartes, pozo
typed-word-place = lugar, posición
typed-word-deal = repartir, reparte, reparto, repartir cartas, repartir del mazo, robar, roba, robar carta, roba carta, robar una carta, roba una carta, sacar, saca, sacar carta, sacar una carta, saca una carta, mazo, reciclar, recicla, reciclar el descarte
typed-word-undo = deshacer, deshaz, atrás
typed-word-redo = rehacer, rehaz
typed-word-hint = pista, sugerencia, consejo
typed-word-new = nueva, nuevo, nueva partida, partida nueva, nuevo juego, juego nuevo, otra partida, nuevo reparto, reparto nuevo
typed-word-restart = reiniciar, reinicia, empezar de nuevo, volver a empezar
typed-word-give-up = rendirme, rendirse, me rindo, abandonar
typed-word-rules = reglas, reglas de, reglas del, cómo jugar, cómo se juega
typed-word-help = ayuda
typed-word-menu = menú
typed-word-daily = reto diario, reto del día, reto, diario, diaria
typed-word-level = nivel
typed-word-easy = fácil, fáciles, reparto fácil
typed-word-fair = justo, justa, justos, reparto justo
typed-word-hard = difícil, difíciles, reparto difícil
typed-word-winnable = con solución, ganable, resoluble
typed-word-random = al azar, azar, aleatorio, aleatoria, reparto al azar
typed-word-all = todo, todas, todos
typed-word-today = hoy, de hoy
typed-word-yesterday = ayer, de ayer
typed-word-slow = lenta, lento, despacio
typed-word-normal = normal
typed-word-fast = rápida, rápido
typed-word-week = semana
typed-turn-off = no, desactivar, desactiva, apagar, apaga, cancelar, parar, quitar, nunca
typed-time-numbers = 0 cero, 1 una uno, 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce mediodía, 13 trece, 14 catorce, 15 quince, 16 dieciséis, 17 diecisiete, 18 dieciocho, 19 diecinueve, 20 veinte, 21 veintiuna veintiuno, 22 veintidós, 23 veintitrés, 24 medianoche, 25 veinticinco, 30 treinta, 40 cuarenta, 50 cincuenta
typed-time-filler = a, al, la, las, el, del, un, sobre, hacia, a eso de, en punto, recuérdame, por favor, todos los días, cada día, a diario, diario, diariamente, hora, horas, hs
typed-time-minutes = minutos
typed-time-am = de la madrugada, madrugada
typed-time-pm = de la tarde, por la tarde, en la tarde, cada tarde, todas las tardes, tarde
typed-time-morning = de la mañana, por la mañana, en la mañana, cada mañana, todas las mañanas
typed-time-midday = mediodía, del día
typed-time-evening = { "" }
typed-time-night = de la noche, por la noche, en la noche, cada noche, todas las noches, noche, medianoche
typed-time-quarter = cuarto
typed-time-half = media
typed-time-three-quarters = { "" }
typed-time-half-past = { "" }
typed-time-past = { "" }
typed-time-to = para
typed-time-and = y, con
typed-time-less = menos
typed-time-without = { "" }
typed-game-scorpion = alacrán, solitario escorpión
typed-game-scorpion-2 = alacrán ii
typed-game-scorpion-1suit = 1 palo, un palo, escorpión un palo, escorpión de 1 palo, escorpión de un palo
typed-game-scorpion-2suits = 2 palos, dos palos, escorpión dos palos, escorpión de 2 palos, escorpión de dos palos
typed-game-wasp = solitario avispa
typed-game-wasp-2 = solitario avispa ii
typed-game-three-blind-mice = ratones, ratones ciegos, tres ratones, 3 ratones, 3 ratones ciegos
typed-game-spider-1suit =
    araña, araña 1, araña 1 palo, araña un palo, araña de 1 palo, araña de un palo,
    spider un palo, spider de 1 palo, spider de un palo,
    solitario araña, solitario araña 1 palo, solitario spider, solitario spider 1 palo
typed-game-spider-2suits =
    araña 2, araña 2 palos, araña dos palos, araña de 2 palos, araña de dos palos,
    spider dos palos, spider de 2 palos, spider de dos palos,
    solitario araña 2 palos, solitario spider 2 palos
typed-game-spider-4suits =
    araña 4, araña 4 palos, araña cuatro palos, araña de 4 palos, araña de cuatro palos,
    spider cuatro palos, spider de 4 palos, spider de cuatro palos,
    solitario araña 4 palos, solitario spider 4 palos, 4 palos, cuatro palos
typed-game-spiderette = arañita
typed-game-simple-simon = simón el simple, simón simple
typed-game-yukon = solitario yukón
typed-game-russian = ruso
typed-game-alaska = solitario alaska
typed-game-freecell = cartablanca, solitario carta blanca, solitario freecell
typed-game-klondike-1 =
    solitario, clásico, solitario clásico, solitario klondike,
    solitario 1 carta, klondike 1 carta, klondike de 1 carta, klondike de una carta
typed-game-klondike-3 =
    3 cartas, tres cartas, klondike tres cartas, klondike de 3, klondike de 3 cartas, klondike de tres cartas,
    solitario 3 cartas, solitario tres cartas, solitario de 3 cartas, solitario de tres cartas
typed-game-tripeaks = picos, 3 picos, solitario tres picos, solitario tripeaks
typed-game-weave = trenza, tejido


## Pictures (plain, at most 16 characters)

picture-stock = Mazo { $cards }
picture-stock-dealt = Mazo agotado
picture-won = ¡Ganaste!
picture-time = Tiempo
picture-moves = Jugadas
picture-this-game = Esta partida
picture-your-best = Tu récord
picture-deal-record = Récord reparto
picture-days-won = Ganados: { $won } de { $days }
picture-day-won = Ganado
picture-day-caught-up = Recuperado
picture-day-missed = Pendiente
picture-today = Hoy
picture-before = Antes
picture-after = Después
picture-winnable = Se puede ganar
picture-unknown = No se sabe
picture-lost = Perdida
picture-estimate = Estimación
picture-deals =
    { $deals ->
        [one] { $deals } reparto
       *[other] { $deals } repartos
    }


## The two lessons in the picture of a game's rules (plain, at most 75 characters)

picture-lesson-move = Pon cualquier carta sobre la siguiente de su palo
picture-lesson-move-detail = Se lleva las de encima, y se descubre una carta oculta.
picture-lesson-empty-king = En una columna vacía solo va un rey
picture-lesson-empty-any = En una columna vacía va cualquier carta
picture-lesson-empty-detail = Para ganar, forma 4 escaleras del mismo palo, de rey a as.
picture-lesson-move-alternate = Pon cualquier carta sobre la siguiente de otro color
picture-lesson-move-any = Pon cualquier carta sobre la siguiente, del palo que sea
picture-lesson-move-either = Pon cualquier carta sobre una vecina de su palo
picture-lesson-build-in-suit = Ordena de mayor a menor, del mismo palo
picture-lesson-build-one-suit = Ordena de mayor a menor, sin saltos
picture-lesson-build-any-suit = Ordena de mayor a menor, sin importar el palo
picture-lesson-build-alternate = Ordena de mayor a menor, alternando colores
picture-lesson-build-either-way = Ordena subiendo o bajando, del mismo palo
picture-lesson-build-neighbour = Juega la anterior o la siguiente, de cualquier palo
picture-lesson-sequence-detail = La secuencia se mueve entera, y se descubre una carta.
picture-lesson-open-sequence-detail = Una secuencia se mueve entera.
picture-lesson-last-card-detail = La última carta de una columna siempre se puede tomar.
picture-lesson-cells-detail = Con celdas y columnas vacías mueves más cartas a la vez.
picture-lesson-one-suit-detail = Solo se mueve entera una secuencia del mismo palo.
picture-lesson-parts-detail = Para mover una secuencia de varios palos hacen falta huecos.
picture-lesson-run = La escalera de un palo, de rey a as, se retira
picture-lesson-run-detail =
    { $kings ->
        [0] Ganas con { $runs } escaleras. En un hueco va cualquier carta.
       *[other] Ganas con { $runs } escaleras. En un hueco solo va un rey.
    }
picture-lesson-home = Para ganar, sube cada palo del as al rey
picture-lesson-home-detail =
    { $kings ->
        [0] Solo sube la última carta. En un hueco va cualquiera.
       *[other] Solo sube la última carta. En un hueco solo va un rey.
    }
picture-lesson-waste-detail =
    { $cards ->
        [one] Repartir saca una carta, y el mazo se recicla sin límite.
       *[other] Repartir saca { $cards } cartas, y solo se juega la de encima.
    }
picture-lesson-cell = En una celda libre cabe una carta cualquiera
picture-lesson-cell-detail = Para ganar, sube cada palo del as al rey (f1 a f4).
picture-lesson-uncovered-detail = Al descarte solo va una carta sin nada encima.
picture-lesson-corner = El rey y el as son vecinos
picture-lesson-corner-detail = Para ganar, vacía la mesa. El mazo solo pasa una vez.
picture-lesson-room-detail = Así haces sitio y despejas la carta de debajo.
picture-lesson-deal = Si ninguna carta encaja, reparte otra
picture-lesson-deal-detail = La nueva carta puede iniciar otra cadena.


## The text board (plain)

text-runs =
    { $runs ->
        [0] Escaleras: 0 de { $total }.
       *[other] Escaleras: { $runs } de { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] tréboles
        [S] picas
        [H] corazones
        [D] diamantes
    }
text-cleared = Todas las columnas están vacías.
text-stock =
    { $cards ->
        [0] Mazo: agotado.
        [one] Mazo: { $cards } carta.
       *[other] Mazo: { $cards } cartas.
    }
text-reserve = Reserva { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: vacía
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
       *[other] { $column }: { $hidden } boca abajo, luego { $cards }.
    }
text-column-empty-king = { $column }: vacía, admite un rey.
text-column-empty-any = { $column }: vacía, admite cualquier carta.
text-card = { $card } (fila { $row })
text-card-noted = { $card } (fila { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = movida
text-note-turned-up = descubierta
text-note-selected = elegida
text-note-waiting = en espera
text-stretch =
    { $outlook ->
        [winnable] Jugadas { $first } a { $last }: se podía ganar.
        [lost] Jugadas { $first } a { $last }: perdida.
       *[unknown] Jugadas { $first } a { $last }: no se sabe.
    }
text-hint =
    { $kind ->
        [deal] Pista: repartir del mazo.
       *[card] Pista: { $card } de { $source } a { $target }.
    }
text-better =
    { $kind ->
        [deal] Mejor: repartir del mazo.
       *[card] Mejor: { $card } de { $source } a { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Jugada perdedora: repartir del mazo.
       *[card] Jugada perdedora: { $card } de { $source } a { $target }.
    }
text-played =
    { $kind ->
        [deal] Se jugó: repartir del mazo.
       *[card] Se jugó: { $card } de { $source } a { $target }.
    }
text-instead =
    { $kind ->
        [deal] La otra opción: repartir del mazo.
       *[card] La otra opción: { $card } de { $source } a { $target }.
    }
text-deals =
    { $deals ->
        [one] Mazo: { $deals } reparto.
       *[other] Mazo: { $deals } repartos.
    }
text-stock-turns-over = Mazo: vacío; «Reciclar» lo repone con el descarte.
text-waste = Descarte w: { $card }.
text-waste-fanned = Descarte w: { $card }, sobre { $under }.
text-waste-empty = Descarte w: vacío.
text-cells = Celdas libres { $slots }.
text-foundations = Bases { $slots }.
text-foundation-empty = { $slot }: espera { $card }
text-layout-cleared = No quedan cartas en la mesa.
text-places =
    { $hidden ->
        [0] Fila { $row }: { $cards }.
       *[other] Fila { $row }: { $hidden } boca abajo, y { $cards }.
    }
text-places-hidden = Fila { $row }: { $hidden } boca abajo.
text-note-covered = tapada
text-hint-after-turns =
    { $turns ->
        [one] Pista: repartir una vez y luego { $card } de w a { $target }.
       *[other] Pista: repartir { $turns } veces y luego { $card } de w a { $target }.
    }
text-better-after-turns =
    { $turns ->
        [one] Mejor: repartir una vez y luego { $card } de w a { $target }.
       *[other] Mejor: repartir { $turns } veces y luego { $card } de w a { $target }.
    }
text-instead-after-turns =
    { $turns ->
        [one] La otra opción: repartir una vez y luego { $card } de w a { $target }.
       *[other] La otra opción: repartir { $turns } veces y luego { $card } de w a { $target }.
    }


## Words that many screens share (plain)

moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
undos =
    { $count ->
        [one] { $count } deshecha
       *[other] { $count } deshechas
    }
wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
tries =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · intento { $number }
    }
untimed = sin cronometrar
a-group = un grupo
assisted = con ayuda
unassisted = sin ayuda
someone = Alguien
anonymous = Anónimo
deal-daily = Reto diario · { $day }
deal-level = Nivel { $level }
deal-numbered = Reparto { $number }
deal-pasted = Mesa pegada


## A move in words (plain)

move-deal = repartir del mazo
move-into = { $card } a la columna vacía { $column }
move-onto = { $card } sobre { $other }
move-onto-twin = { $card } sobre { $other } en { $column }
card-in = { $card } en { $column }
card-from = { $card } de { $column }
card-from-row = { $card } de { $column } (fila { $row })
step-dealt = El mazo dio { $cards }
step-finishing =
    { $count ->
        [1] { $step }, completando una escalera de { $suits }
       *[other] { $step }, completando escaleras de { $suits }
    }
step-turning-up = { $step }, descubriendo { $cards }
move-turn-over = reciclar el descarte
move-home = { $card } a su base
move-to-cell = { $card } a una celda libre
move-after-turns =
    { $turns ->
        [one] repartir una vez y luego { $move }
       *[other] repartir { $turns } veces y luego { $move }
    }
card-from-home = { $card } desde su base
step-dealt-row = Se repartió una fila de { $count } cartas
step-turned-over = Se recicló el descarte
step-after-turns =
    { $turns ->
        [one] Tras repartir una vez, { $step }
       *[other] Tras repartir { $turns } veces, { $step }
    }


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

# With an arrow, «Deshacer» is cut short.
button-undo = ↶ Atrás
button-redo = Rehacer
button-hint = 💡 Pista
button-deal = Repartir
button-turn-over = Reciclar
button-more = ☰ Más
button-rules-short = Reglas
button-pick-home = Base
button-pick-cell = Celda
button-new = Nueva
button-restart = Reiniciar


## Buttons that stand two in a row (plain, at most 22 characters)

button-beat-this = ¡Supéralo!
button-puzzle-next = Otro problema
button-puzzle-play-on = Jugar hasta el final
button-puzzle-why = ¿Por qué? (privado)
button-forget = Borrar mis datos…
button-join = Unirme al ranking
button-leave = Salir del ranking
button-leave-all = Salir de los rankings
button-see-result = Ver mi resultado
button-how-to-play = Cómo se juega
button-help-all = Todos los comandos
button-help-moves = Escribir jugadas
button-solution-watch = 🎞 Ver la victoria
button-solution-moves = Lista de jugadas
button-top-by-game = 🥇 Por juego…
button-keep-data = Conservar mis datos
button-keep-playing = Seguir jugando
button-new-fair = Normal
button-new-winnable = Uno con solución
button-picture-settings = 🎨 Aspecto…
button-play-settings = 👆 Forma de jugar…
button-play-alone = Jugar por mi cuenta
button-play-together = Jugar en grupo
button-play-next = ▶ Siguiente
button-play-same = Mismo reparto
button-show-name = Mostrar mi nombre
button-solver-hint = Ver una jugada ganadora
button-solver-hint-costs = Jugada ganadora (sin récord)
button-peek = Pista simple
button-solvers-line = Ver la solución
button-timezone = 🕓 Zona horaria
agree-replace = Reemplazarla
agree-set-aside = Apartarla
agree-give-up = Rendirme
agree-take-back = Sí, deshacer
agree-rewind = Rebobinar
agree-solver = Usar el solucionador
agree-forget = Borrarlo todo
language-follow = Como en Telegram
language-switch = Cambiar a español
language-keep = Seguir en inglés


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = Ver todos
button-puzzle = 🧩 Problema
button-board = « Tablero
button-calendar = Calendario
button-cancel = « Volver
button-daily = 📅 Reto diario
button-dailies = Reto diario…
button-export = Exportar
button-fill = Al hueco…
button-fill-one = Llenar { $column }…
button-finish = 🏁 Terminar
button-giveup = Rendirme
button-help = Ayuda
button-history = Historial
button-language = 🌐 Idioma
button-level = 🪜 Nivel
button-levels = 🪜 Niveles
button-new-game = ▶ Nueva
button-new-easy = Fácil
button-new-hard = Difícil
button-other-games = Otros juegos…
button-family = Familia { $name }
button-page-back = ‹ Anterior
button-page-next = Otras › { $page }/{ $pages }
button-play = ▶ Jugar
button-play-it = ▶ Hacerlo
button-privacy = Privacidad
button-random = 🎲 Al azar
button-replay = 🎞 Repetición
button-resume = Reanudar
button-review = 🔍 Análisis
button-why = Por qué pierde
button-move = Jugada { $number }
button-rewind = ⏪ Rebobinar
button-rules = 📖 Reglas
button-settings = ⚙️ Ajustes
button-share = 📣 Compartir
button-skip = ⏭ Saltar nivel
button-solution = Solución
button-stats = 📊 Progreso
button-today = Hoy
button-top = 🥇 Top
button-trophies = 🏆 Trofeos
button-variants = 🃏 Juegos
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
button-to-home = { $card } base
button-to-cell = { $card } → celda
button-fill-cell = A celda…


## Under the board (HTML)

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · reparto { $number }
stuck = <b>Sin salida: no quedan jugadas.</b>
news-by = { $name }: { $news }
news-daily = El reparto del día, con solución.
news-winnable =
    { $kind ->
        [fair] Reparto normal, con solución.
        [easy] Reparto fácil, con solución.
        [hard] Reparto difícil, con solución.
       *[winnable] Reparto nuevo, con solución.
    }
news-kind-up = Dos victorias seguidas: subes un escalón. { news-winnable }
news-kind-down = Dos derrotas seguidas: bajas un escalón. { news-winnable }
news-random = Reparto nuevo: puede tener solución o no.
news-pasted = Tu mesa. No cuenta para estadísticas, récords ni rankings.
news-restarted = El mismo reparto, desde el inicio.
news-resumed = La partida sigue donde quedó.
news-gave-up = Partida abandonada.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }; la última: { $step }
    }
news-redid =
    { $count ->
        [1] Rehecho: { $step }
       *[other] Rehecho: { moves }; la última: { $step }
    }
news-undid = Deshecho: { $move }
news-undid-several = { moves } deshechas
news-rewound = { moves } atrás.
set-aside = Tu partida anterior: /resume, /history
locked = 🔒 <b>Partida perdida.</b> { $lock }
going-back-costs = Rebobinar o analizar te deja sin récord.
other-day = Aquí hoy es { $today }: /daily.
day-over = Este día ya había terminado para ti: cuenta para el calendario, pero no para la racha.
other-reading = Para { $variant }, envía <code>/new { $id }</code>.
challenge = ⚔️ Supera a { $name }: { $score }
challenge-unwon = ⚔️ { $name } no ganó este reparto.
selected-card =
    { $below ->
        [0] 👆 Elegiste { $card }.
        [one] 👆 Elegiste { $card } y la carta que le sigue.
       *[other] 👆 Elegiste { $card } y las { $below } cartas que le siguen.
    } ¿Adónde? ✓ cancela.
selected-column = 👆 { $column }: ¿qué carta? ✓ cancela.
filling = 👆 ¿Qué carta va a la columna vacía?
picture-coming = La imagen está en camino.
picture-coming-after = { $news }. { picture-coming }
no-photos = Aquí no puedo enviar fotos, así que el tablero va en texto.
figures-runs = Escaleras { $done }/{ $total } · Jugadas { $moves } · { $time }
figures-foundations = Bases { $done }/{ $total } · Jugadas { $moves } · { $time }
figures-layout = Retiradas { $done }/{ $total } · Jugadas { $moves } · { $time }
aim-runs = Para ganar, forma escaleras: del rey al as, de un palo.
aim-foundations = Para ganar, sube cada palo a su base, del as al rey.
aim-layout = Para ganar, retira todas las cartas.
stuck-to-and-fro = <b>Sin salida: las jugadas que quedan no sirven de nada.</b>
stuck-going-round = <b>Sin salida: el mazo solo da vueltas.</b>
fill-to-deal = Para repartir, llena los huecos.
news-then-home = { $step }. A las bases: { $cards }
news-then-many-home = { $step }. A las bases: { $count } cartas
news-then-moves =
    { $count ->
        [one] { $step }. Siguió una jugada más
       *[other] { $step }. Siguieron { $count } jugadas más
    }
already-played = Esa jugada ya la hice por ti.
no-hint-to-play = No hay ninguna pista que jugar. Pide una con /hint.
filling-one = 👆 ¿Qué carta va a { $column }?
filling-cell = 👆 ¿Qué carta va a una celda libre?


## A win (HTML)

won-just-now = 🏆 <b>¡Ganaste!</b> { $score }
won-earlier = Terminada: { $score }
bests = { $label }: { $best }
group-best = Mejor del grupo
deal-record = Récord del reparto
honour-best-time = Nuevo mejor tiempo
honour-best-moves = Nuevo mínimo de jugadas
honour-record-time = Récord del reparto: tiempo
honour-record-moves = Reparto: récord de jugadas
badge-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
badge-assisted = Con ayuda
new-trophy = Nuevo trofeo: { $icon } { $name }
first-win = En el ranking cuenta tu primera victoria, sumando los intentos anteriores: { $score }
contest-unwon = ⚔️ Superaste a { $name }, que no ganó este reparto.
contest =
    ⚔️ <b>{ $outcome ->
        [won] ¡Superaste a { $name }!
        [won-tie] Empate, pero ganaste antes que { $name }.
        [lost-tie] Empate, y se impone quien ganó antes: { $name } sigue en cabeza.
       *[lost] { $name } sigue en cabeza.
    }</b>
    Tú: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Pensando…
advice-winning = 💡 Esto gana: { $move }.
advice-face-up = 💡 Prueba: { $move }.
advice-guess = 💡 El solucionador no lo tiene claro, así que es solo una suposición: { $move }.
advice-still-winnable = 💡 No hace falta rebobinar: desde aquí aún se puede ganar.
advice-lost = 💡 Esta partida ya no se puede ganar.
advice-finish = 💡 La partida ya está ganada: pulsa «Terminar».
advice-no-guess = 💡 El solucionador no encontró a tiempo una jugada ganadora.
advice-locked = 💡 Desde aquí no sirve ninguna jugada.
advice-never-winnable = 💡 Este reparto no tenía solución, se jugara como se jugara.
hint-is-free = Una pista simple es gratis.
hint-counts = Una pista simple solo cuenta como una jugada más.
advice-no-move = 💡 Ninguna jugada lleva a nada nuevo. Prueba a deshacer.
review-won-alone = 🔍 Ganaste en { moves }.
review-won-longer = 🔍 Ganaste en { moves }, { $gap } más que el solucionador ({ $solvers }).
review-won-shorter = 🔍 Ganaste en { moves }, { $gap } menos que el solucionador ({ $solvers }).
review-won-level = 🔍 Ganaste en { moves }, igual que el solucionador ({ $solvers }).
advice-costs = Este reparto ya cuenta como «con ayuda».
advice-costs-later = Tu victoria se mantiene, pero otro intento en este reparto contará como «con ayuda».
solution-from-deal = Se gana desde el inicio en { moves }.
solution-from-here = Se gana desde aquí en { moves }.
solution-cut = Estas son las primeras { $count }; cuando las juegues, pide el resto.
solution-lost = Esta partida ya no se puede ganar.
advice-way-back = «Rebobinar» vuelve a una posición con solución comprobada.
solution-as-file = No cabe en un mensaje, así que va como registro.


## The coach's reasoning (plain)
## A reason starts with «Así»: a bare «Descubre…» would read as an order.

reason-gains =
    { $gain ->
        [run] Así se completa una escalera de { $what }.
        [turn] Así se descubre una carta en { $what }.
       *[empty] Así se vacía { $what }.
    }
reason-frees =
    { $gain ->
        [run] Así se libera { $card } para { $other }, que luego completa una escalera de { $what }.
        [turn] Así se libera { $card } para { $other }, que luego descubre una carta en { $what }.
        [empty] Así se libera { $card } para { $other }, que luego deja vacía { $what }.
       *[none] Así se libera { $card } para { $other }.
    }
reason-joins = Así { $card } queda en su sitio de la escalera.
reason-uncovers = Así se despeja { $card }.
reason-fills = Así { $card } pasa a encabezar { $column }.
reason-stock-may-hold = { $card } necesita { $other }, que puede estar en el mazo.
payoff-win = En { moves } se gana la partida.
payoff-run = En { moves } se completa una escalera de { $what }.
payoff-turn = En { moves } se descubre una carta en { $what }.
payoff-empty = En { moves } se vacía { $what }.
payoff-clear = Así empieza una cadena de { $cards } cartas.
payoff-home =
    { $cards ->
        [one] En { moves } subes una carta a la base.
       *[other] En { moves } subes { $cards } cartas a la base.
    }
payoff-joins =
    { $cards ->
        [one] En { moves } ordenas una carta por palo.
       *[other] En { moves } ordenas { $cards } cartas por palo.
    }
payoff-then = Después: { $line }
natural-seen = La jugada natural pierde, y las cartas visibles lo muestran: { $rival }.
natural-hidden = La jugada natural pierde por cómo están las cartas ocultas: { $rival }.
natural-unproven = No se encontró victoria tras la jugada natural: { $rival }.
cost-buries = Tapa { $card }, donde podía ir { $other }.
cost-covers = Tapa { $card }.
cost-cell =
    { $left ->
        [0] Gasta la última celda libre.
       *[other] Gasta una celda libre, y deja { $left }.
    }
cost-column =
    { $left ->
        [0] Gasta la única columna vacía en { $card }.
       *[other] Gasta una columna vacía en { $card }.
    }
cost-home = Saca { $card } del juego, aunque { $other } puede necesitar esa carta.
cost-draws = Sin { $card }, el mazo saca otras cartas en la siguiente vuelta.
cost-deal =
    { $left ->
        [0] Gasta lo último del mazo.
       *[other] Gasta un reparto, y el mazo baja a { $left }.
    }
why-deal-no-other-move = Ninguna otra jugada vale la pena.
why-deal-others-lock = Las demás jugadas pierden, como muestran las cartas visibles.
why-deal-blocks-no-move = Así no pierdes ninguna de las jugadas que tienes ahora.
why-deal-brings-cards =
    { $count ->
        [one] Así entra en juego otra carta.
       *[other] Así entran en juego { $count } cartas.
    }
waits-covered = { $card } necesita { $other }, que tiene encima { $blockers }.
waits-carried = { $card } necesita { $other }, que seguirá más abajo en su misma columna hasta que se mueva { $blockers }.
waits-in-reserve = { $card } necesita { $other }, que sigue en la reserva.
lock-no-space = No se puede vaciar ninguna columna.
lock-dead-end = Todos los caminos llevan a un callejón sin salida.
lock-outnumbered =
    { $left ->
        [0] { $cards } necesita una carta de valor vecino, y ninguna puede salir a tiempo.
       *[other] { $cards } necesitan cada una una carta de valor vecino, y a tiempo solo hay para { $left }.
    }
lacks-space = { $card } necesita una columna vacía, y no se puede vaciar ninguna.
lacks-unseen-parent = { $card } necesita { $other }, que está boca abajo, y ya no se puede descubrir ninguna carta.
lacks-free-parent = { $card } tiene que moverse, y no hay forma de liberar { $other }.
verdict-mistake = Un error
verdict-luck = Mala suerte
verdict-undecided = Un caso dudoso
review-lost-by = La partida se perdió en la jugada { $number }: { $played }.
refuted-in-sight = Las cartas visibles ya mostraban que pierde.
refuted-all-known = No había cartas ocultas, así que se podía calcular.
refuted-after = Aun jugando con cuidado, te quedas sin salida en { moves }.
refuted-line = Sería así: { $line }
refuted-try = Después ni esto funciona: { $line }
refuted-at-once = Después, ninguna jugada sirve de nada.
puzzle-title = Problema · { $variant }
puzzle-question = Solo una de estas jugadas permite ganar. ¿Cuál?
puzzle-known-to-come = Faltan por salir, en algún orden: { $cards }
puzzle-known-stock = El mazo, desde arriba: { $cards }
puzzle-known-waste = El descarte, desde arriba: { $cards }
puzzle-own = Viene de una de tus partidas.
puzzle-of-kin = { $variant } no tiene problemas nuevos: este es del juego más parecido.
puzzle-for-all = Todos pueden responder. Solo tú ves tu resultado.
puzzle-count = Aciertos: { $solved } de { $answered }
puzzle-right = ✅ Así se puede ganar: { $move }.
puzzle-wrong = ❌ Esta jugada pierde: { $move }.
puzzle-trap = La trampa era otra jugada: { $move }.
puzzle-rating = Tu puntuación: { $rating }
puzzle-rated = Tu puntuación: { $rating } ({ $points })
puzzle-rated-before = Solo cuenta tu primera respuesta ({ $points }). Tu puntuación: { $rating }
puzzle-unrated = Un problema de tu propia partida no puntúa.
puzzle-about = { $theme } · dificultad { $difficulty }
puzzle-theme-time-to-deal = Hora de repartir
puzzle-theme-early-deal = Repartir antes de tiempo
puzzle-theme-chain = La cadena equivocada
puzzle-theme-king = El rey equivocado
puzzle-theme-cell = La última celda libre
puzzle-theme-column = Un hueco desperdiciado
puzzle-theme-home = A la base antes de tiempo
puzzle-theme-suit = Cartas que se esperan entre sí
puzzle-theme-buried = Una carta enterrada
review-odds = Barajando { $shuffles } veces las cartas ocultas, los casos con solución son { $better } con esa jugada y { $played } con la que se hizo.
review-better = Aún se ganaba con: { $better }. { $reason }
review-only-hidden = Aún se ganaba con: { $better }. Solo las cartas ocultas lo justificaban.
review-still-winnable = Esta partida aún se podía ganar, empezando por: { $better }.
review-uncertain = Hay victoria probada hasta la jugada { $number }, donde gana: { $better }.
review-lost-after = En la jugada { $number } ya estaba perdida.
review-lost-somewhere = En la jugada { $number } ya estaba perdida. No se sabe si este reparto tiene solución.
review-estimates = Lo que más costó, según la estimación:
review-estimate = Las opciones son estimaciones, según las cartas visibles.
review-decision = Jugada { $number }: { $played } ({ $low } de ganar). Mejor: { $better } ({ $high }).
review-habit = Un hábito que vigilar: { $habit }.
review-habit-often = Un hábito que vigilar: { $habit } ({ moves } en esta partida).
habit-deals-past-a-turn = repartir cuando aún se puede descubrir una carta
habit-deals-past-a-join = repartir cuando aún se puede unir una carta a su palo
habit-deals-past-a-card = repartir cuando hay una carta que jugar
habit-short-chain = tomar una carta cuando otra da una cadena más larga
habit-last-cell = ocupar la última celda libre
habit-early-home = subir a la base una carta que otras pueden necesitar
habit-off-suit = jugar sobre otro palo teniendo el propio
habit-spends-column = llenar el último hueco sin descubrir una carta
habit-passes-a-turn = pasar por alto una jugada que descubre una carta
review-best = Tu mejor jugada fue la { $number }: { $played }.
review-best-over = Según la estimación dejó un { $high } de ganar, frente al { $low } de: { $rival }.
review-detour = Mayor derroche: las jugadas { $first } a { $last } equivalen a una: { $better }.
review-circle = Mayor derroche: las jugadas { $first } a { $last } volvieron al punto de partida.
review-risk = Mayor derroche de opciones, según la estimación:
review-no-waste = No se encontró ninguna jugada de más.
review-nothing-lost = Esta partida se ganó.
review-never = Este reparto no tenía solución, se jugara como se jugara.
review-no-time = El solucionador no pudo decidir a tiempo si esta partida se puede ganar.
reason-builds = Así { $card } queda en secuencia.
reason-goes-home = Así podrá subir la siguiente carta de su palo.
reason-safely-home = Ya ninguna otra carta puede necesitarla.
reason-frees-for-home = Así se despeja { $card }, que puede subir a su base.
reason-brings-into-play =
    { $area ->
        [r] Así se libera la celda que ocupa { $card }.
       *[w] Así entra en juego { $card } desde el mazo.
    }
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] Así se retira una carta sin gastar el mazo.
                [one] Así se despeja una carta.
               *[other] Así se despejan { $uncovered } cartas.
            }
        [one] Así se puede encadenar otra carta.
       *[other] Así se pueden encadenar { $following } cartas más.
    }
why-deal-turns-over = El mazo se agotó, y se repone con el descarte.


## Questions (HTML)

others-have-moved = Otras personas han jugado en esta partida.
ask-replace = ¿Reemplazar la partida? /resume la recupera.
ask-set-aside = ¿Apartar tu partida actual? Contará como perdida hasta que la reanudes.
ask-give-up = ¿Te rindes? La partida contará como perdida.
ask-take-back =
    { $count ->
        [one] Eso deshace { $count } jugada de otra persona, y una jugada nueva la borrará. ¿Continuar?
       *[other] Eso deshace { $count } jugadas de otras personas, y una jugada nueva las borrará. ¿Continuar?
    }
ask-rewind = Rebobinar puede deshacer sus jugadas, y la partida contará como «con ayuda». ¿Continuar?
ask-solver = ¿Usar el solucionador? Ve las cartas ocultas. Este reparto contará como «con ayuda»: aún se puede ganar, pero no marca récord y queda por debajo de las victorias sin ayuda.
ask-forget = ¿Borrar tus partidas, estadísticas, racha, niveles, ajustes y recordatorio, y tus puestos, títulos y carreras en todos los grupos? No se puede deshacer. Los mensajes ya publicados se quedan, como un resultado compartido o el nombre de quien ganó la semana en un grupo.
asked-again = La partida cambió desde esa pregunta, así que la repito.
offer = ¿Eso era para la partida? Entonces toca:
which-zone = Pueden ser varias zonas horarias. ¿Cuál tiene tu hora?
which-one = ¿Cuál?
which-of-several = ¿Cuál es la jugada { $number }? Aún no se ha hecho ninguna.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Victoria: { $score }
       *[other] Victoria en el intento { $tries }: { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Derrota con { $done }/{ $total } cartas en las bases: { $score }
                [layout] Derrota con { $done }/{ $total } cartas retiradas: { $score }
               *[runs] Derrota con { $done }/{ $total } escaleras: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Derrota con { $done }/{ $total } cartas en las bases en el intento { $tries }: { $score }
                [layout] Derrota con { $done }/{ $total } cartas retiradas en el intento { $tries }: { $score }
               *[runs] Derrota con { $done }/{ $total } escaleras en el intento { $tries }: { $score }
            }
    }
legend-turned-up = carta descubierta
legend-dealt = reparto
legend-milestone =
    { $goal ->
        [foundations] otra cuarta parte en las bases
        [layout] otra cuarta parte retirada
       *[runs] escalera completa
    }
share-nothing-yet = Termina una partida para compartirla
share-after-the-race = Podrás compartir tras la carrera
share-in-private = Tus resultados son privados hasta que envías uno. Mira primero el tuyo y compártelo desde ahí.
record-as-file = No cabe en un mensaje, así que va como archivo.
working-on-replay = Preparando la repetición…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Partidas de este chat</b>, primero las abiertas
history-counting = <i>Una partida abierta, salvo un reto diario o un nivel, cuenta como perdida hasta que se reanuda.</i>
history-empty = Aquí aún no se ha empezado ninguna partida. /new reparte una.
history-state =
    { $state ->
        [playing] en juego, { moves }
        [won] ganada en { moves }
        [lost] perdida tras { moves }
        [restarted] reiniciada tras { moves }
       *[open] abierta, { moves }
    }
history-game =
    { $state ->
        [playing] En juego: { $score }
        [won] Ganada: { $score }
        [lost] Perdida: { $score }
        [restarted] Reiniciada: { $score }
       *[open] Abierta: { $score }
    }


## The daily (HTML)

daily-post =
    📅 <b>Reto diario de { $variant }</b> · { $day }

    <b>Ranking</b>
    { $standings }

    <i>Jugar por mi cuenta</i> también te une a este ranking, que muestra tu nombre y cómo te va en los retos. <i>Jugar en grupo</i> abre el reparto propio del grupo.
dailies =
    📅 <b>Reto diario: { $variant }</b> · { $day }
    Cada juego tiene un reparto al día, igual para todo el mundo. Gana uno cada día para hacer una racha.
calendar =
    📅 <b>{ $month }</b> · { $days ->
        [one] { $days } día ganado
       *[other] { $days } días ganados
    }
    Racha: { $streak } (mejor: { $best })
    Toca un día pendiente para jugar su reto de { $variant }. Cuenta para el calendario, no para la racha.
calendar-in-words =
    Ganados en su día: { $on_time }.
    Ganados después: { $later }.
no-days = ninguno
timezone =
    🕓 <b>Zona horaria: { $zone }</b>
    Allí hoy es { $day }. El reto diario cambia a la medianoche de esa zona.

    Toca una ciudad, o envía <code>/timezone madrid</code>, <code>/timezone America/Bogota</code> o <code>/timezone -6</code>.
timezone-cities =
    America/Tijuana, America/Mexico_City, America/Guatemala, America/New_York,
    America/Bogota, America/Lima, America/Caracas, America/Santiago,
    America/Buenos_Aires, Atlantic/Canary, Europe/Madrid


## Rankings (HTML)

top-wins = <b>Más victorias</b> (sin ayuda, una por reparto)
top-daily = <b>Reto de hoy de { $variant }</b>
top-levels = <b>Más niveles ganados</b>
top-today = <b>Hoy</b>
top-week = <b>Esta semana</b>
top-week-of = <b>Esta semana: { $variant }</b>
top-name-hidden = <i>Otras personas solo ven aquí tu nombre si tú lo permites.</i>
top-how-to-join = <i>Solo aparecen quienes se unen, con su nombre y sus resultados de los retos.</i>
standings-joined = Estás en el ranking: el grupo ve tu nombre y tus resultados de los retos.
standings-left = Ya no estás en el ranking, y tus retos quedan en privado.
standings-joined-by-link = Te uniste al ranking de ese grupo, que verá tu nombre y tus resultados de los retos.
standings-unchecked = No pude comprobar que estás en ese grupo, así que aún no figuras en su ranking. Toca allí «Unirme al ranking».
standings-invitation = ¿Te unes al ranking de ese grupo? El grupo verá tu nombre y tus resultados de los retos.
standings-invitation-to = ¿Te unes al ranking de <b>{ $group }</b>? El grupo verá tu nombre y tus resultados de los retos.
standings-notice = Estás en el ranking de un grupo, que muestra allí tu nombre y tus resultados de los retos. Para salir, toca abajo, o «Salir del ranking» en el /top de ese grupo. Para quedarte, no hagas nada.
days-assisted = { $count } con ayuda
a-player = Alguien
you = <b>Tú</b>
you-by-name = <b>{ $name }</b> (tú)
more-entrants = y { $count } más
nobody-yet = Nadie todavía.
level-in =
    { $assisted ->
        [0] { $level } en { $variant }
       *[other] { $level } en { $variant } · { $assisted } con ayuda
    }
week-figures =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } · { $effort } entre jugadas, deshechas y pistas
week-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
week-beaten =
    { $count ->
        [one] { $count } rival superado
       *[other] { $count } rivales superados
    }


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Tus partidas</b>
stats-of-group = 📊 <b>Partidas de este grupo</b>
stats-empty = Aún no hay partidas terminadas.
stats-played = Partidas: { $played } · ganadas: { $won } ({ $share })
stats-bests = Promedio: { $average } · mejor: { $best } · mínimo de jugadas: { $fewest }
stats-streak = Racha de victorias: { $streak } (mejor: { $best })
stats-summary =
    Racha diaria: { $streak } (mejor: { $best })
    Trofeos: { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Trofeos</b> · { $earned } de { $total }
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = Primer aguijonazo
task-first-win = gana una partida
trophy-century = Centena
task-century = gana 100 partidas
trophy-flawless = Impecable
task-flawless = gana sin ayuda y sin deshacer
trophy-swift = Relámpago
task-swift = gana sin ayuda en menos de 5 minutos*
trophy-lean = Al grano
task-lean = gana sin ayuda en 50 jugadas o menos*
trophy-on-a-roll = En racha
task-on-a-roll = gana cinco partidas seguidas de un juego
trophy-against-the-odds = Contra todo pronóstico
task-against-the-odds = gana sin ayuda un reparto sin solución comprobada*
trophy-full-house = Pleno
task-full-house = gana los siete juegos de la familia Escorpión
trophy-week = Habitual
task-week = mantén una racha diaria de 7 días
trophy-month = Incondicional
task-month = mantén una racha diaria de 30 días
trophy-climber = Alpinista
task-climber = gana 25 niveles de un juego
trophy-summit = En la cima
task-summit = gana los 100 niveles de un juego
levels =
    🪜 <b>Niveles ganados</b>
    { $levels } repartos con solución por juego, de fácil a difícil. Una victoria abre el siguiente; tras tres intentos en serio, /skip también.
levels-skipped = saltados: { $levels }
top-other-dailies = Hoy también hay victorias en: { $variants }.
stats-total =
    <b>Total de los { $games } juegos</b>
    { stats-played }
shelf-note = <i>* En la familia Escorpión, o en un juego que /variants marca como difícil.</i>
trophy-explorer = Trotamundos
task-explorer = gana en tres familias de juegos
trophy-all-rounder = Todoterreno
task-all-rounder = gana en seis familias de juegos
trophy-grand-tour = La gran vuelta
task-grand-tour = gana veinte juegos distintos


## The games and their rules (HTML)

about-scorpion = el original, en el que solo un rey ocupa una columna vacía
about-scorpion-2 = Escorpión con tres cartas ocultas menos
about-scorpion-1suit = solo picas, el más sencillo
about-scorpion-2suits = solo picas y corazones
about-wasp = en una columna vacía va cualquier carta
about-wasp-2 = Avispa con tres cartas ocultas menos
about-three-blind-mice = diez columnas y una reserva a la vista
unknown-variant = No conozco ese juego. Elige por familia o por dificultad:
variant-won = { $share } de victorias
variant-won-in = { $share } de victorias, normalmente en { $time }
variant-odds = un juego experto gana el { $share } de los repartos
variant-played = Partidas: { $played } · ganadas: { $share }
variant-typical = Victoria típica: { $time }, { moves }
variant-deals-won = Repartos ganados al menos una vez: { $share }
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ marca el tipo del próximo reparto. El que elijas se mantiene hasta que toques «{ setting-deals-auto }».
variant-random-here = <b>Repartos al azar en este bot</b>
variant-winnable-here = <b>Repartos con solución en este bot</b>
about-spider-1suit = dos barajas de corazones, el Spider más sencillo
about-spider-2suits = dos barajas de picas y corazones
about-spider-4suits = dos barajas completas, el Spider más duro
about-spiderette = Spider con una baraja y siete columnas
about-simple-simon = Spider con una baraja, todo a la vista y sin mazo
about-yukon = se mueve cualquier carta visible, alternando colores
about-russian = como Yukón, pero con cartas del mismo palo
about-alaska = como Yukón, pero con cartas del mismo palo, subiendo o bajando
about-freecell = todo a la vista, con cuatro celdas para apartar cartas
about-klondike-1 = el solitario clásico, sacando las cartas de una en una
about-klondike-3 = el solitario clásico, sacando las cartas de tres en tres
about-tripeaks = retira tres picos encadenando cartas consecutivas
about-weave = como Tres picos, con 39 cartas, todas a la vista
rules-build =
    { $build ->
        [any] Una carta va sobre la inmediatamente superior, de cualquier palo.
        [alternate] Una carta va sobre la inmediatamente superior de distinto color.
        [either] Una carta va sobre la inmediatamente superior o inferior de su palo. El rey y el as no enlazan.
        [neighbour] Una carta va sobre la inmediatamente superior o inferior, de cualquier palo. El rey y el as son vecinos.
       *[suit] Una carta va sobre la inmediatamente superior de su palo.
    }
rules-empty =
    { $empty ->
        [king] En una columna vacía solo va un rey.
       *[any] En una columna vacía va cualquier carta.
    }
rules-runs = Forma { $total } escaleras de rey a as del mismo palo. Cada escalera completa sale del tablero.
rules-foundations = Sube las { $total } cartas a las bases: cada palo, del as al rey.
rules-lift-any = <b>Cualquier</b> carta boca arriba puede ir al final de otra columna. Se lleva las que le siguen, estén o no en orden.
rules-turn-up = Una carta boca abajo se descubre al quedar despejada.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] El mazo se reparte una vez, cuando quieras: una carta por columna, de c1 a c{ $stock }.
       *[other] Las { $reserve } cartas de la reserva se pueden jugar en cualquier momento.
    }

    <b>Consejos</b>
    • Descubre cartas ocultas, pero antes comprueba que la jugada no entierra ninguna carta.
    • { $twins ->
        [1] Cada carta tiene gemelas: elige la que libere más.
       *[0] Una carta no puede ir sobre otra que le sigue en su columna: aparta esa primero.
    }
    • { $reserve ->
        [0] Suele convenir repartir tarde, pero es mejor repartir que enterrar una carta.
       *[other] Sobre una carta de la reserva no va nada hasta que la juegues.
    }
    • { $empty ->
        [any] Un hueco libera cualquier carta: consigue uno pronto y vuelve a vaciarlo.
       *[king] Vacía una columna solo para un rey, y elige el que libere más.
    }
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] Una secuencia del mismo palo se mueve entera. Una de varios palos, solo si hay columnas vacías para pasar sus tramos: cada una permite el doble de tramos.
       *[0] Varias cartas solo se mueven juntas si forman una secuencia del mismo palo.
    }
    • { rules-empty }
    • { $stock ->
        [0] No hay mazo.
       *[other] Repartir pone una carta en cada columna, siempre que ninguna esté vacía.
    }

    <b>Consejos</b>
    • Intenta vaciar una columna: te permite ordenar las demás.
    • { $stock ->
        [0] Empieza a ordenar sobre las cartas más altas.
       *[other] Descubre y ordena todo lo que puedas antes de repartir.
    }
    • { $suits ->
        [1] Aquí toda secuencia se mueve junta: despeja la columna con menos cartas ocultas.
       *[other] Ordena por palo cuando puedas: solo así la secuencia se mueve con facilidad.
    }
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • La última carta de una columna puede subir a su base, y allí se queda. No hay mazo.

    <b>Consejos</b>
    • Descubre primero las cartas ocultas, en las columnas que tengan más.
    • No subas una carta a su base mientras otra pueda necesitarla.
    • { $build ->
        [suit] Cada carta tiene un solo destino: no lo entierres bajo ella.
        [either] Puedes subir o bajar en el palo, pero una carta llega antes a la base desde la mayor.
       *[alternate] Cada carta tiene dos destinos: elige el que tape menos.
    }
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] No hay celdas libres.
        [one] En la celda libre cabe una carta cualquiera.
       *[other] En cada una de las { $cells } celdas libres cabe una carta cualquiera.
    }
    • { rules-empty }
    • Una secuencia se mueve entera si hay sitio: tantas cartas como celdas libres más una, y el doble por cada columna vacía que no sea el destino.
    • Una carta que sube a su base se queda allí.

    <b>Consejos</b>
    • Planifica antes de mover: libera los ases y los doses.
    • Ocupa una celda solo si ves cómo volver a vaciarla.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } Una secuencia se mueve entera.
    • { rules-turn-up }
    • { rules-empty }
    • { $draw ->
        [1] Repartir saca una carta al descarte, donde se puede jugar la de encima.
       *[other] Repartir saca { $draw } cartas al descarte, donde se puede jugar la de encima.
    } El mazo se recicla cuantas veces quieras.
    • La última carta de una base puede volver a bajar.

    <b>Consejos</b>
    • Descubre primero las cartas ocultas, en las columnas que tengan más.
    • Juega una carta del descarte cuando ayude a descubrir otra.
    • { $draw ->
        [1] Toda carta del mazo vuelve a salir: déjala ahí hasta que haga falta.
       *[other] Tomar una carta cambia las que salen en la siguiente vuelta: mira antes todo el mazo.
    }
rules-of-peaks =
    Lleva al descarte las { $total } cartas de la mesa.

    • Cualquier carta despejada se puede jugar sobre la última del descarte.
    • { rules-build }
    • { $hidden ->
        [0] Todas las cartas de la mesa están boca arriba.
       *[other] { rules-turn-up }
    }
    • Repartir saca al descarte la siguiente de las { $stock } cartas del mazo. No hay segunda vuelta.

    <b>Consejos</b>
    • Busca la cadena más larga antes de jugar su primera carta.
    • Si sirven dos cartas, elige la que despeje más.
    • { $hidden ->
        [0] Todo está a la vista: guarda los valores que necesitarán las últimas cartas.
       *[other] Abre los tres picos por igual: con más cartas visibles, las cadenas son más largas.
    }


## Settings (HTML)

settings-play =
    👆 <b>Forma de jugar</b>
    { $chat ->
        [group] Toca un ajuste para cambiarlo. Una carta segura es la que ninguna otra necesita ya. El aviso no mira las cartas ocultas.
       *[private] Toca un ajuste para cambiarlo. Una carta segura es la que ninguna otra necesita ya. El aviso no mira las cartas ocultas. En el modo manual, las jugadas las buscas tú.
    }
settings-picture =
    🎨 <b>Aspecto</b>
    El tablero de texto es para lectores de pantalla y conexiones lentas.
settings-first = ⚙️ <b>Ajustes</b>
settings-deals =
    🎲 <b>Repartos</b>
    «Según mi juego» empieza cada juego en fácil, sube tras dos victorias y baja tras dos derrotas. Un reparto normal se gana con cuidado y uno difícil, pensando. Solo uno al azar puede no tener solución.
settings-admins-only = Solo los admins pueden cambiarlos.
chosen-zone = 🕓 Zona horaria: { $zone }
chosen-deals =
    🎲 Repartos: { $value ->
       *[auto] según mi juego
        [easy] fáciles
        [fair] normales
        [hard] difíciles
        [winnable] con solución
        [random] al azar
    }
chosen-controls =
    Jugadas: { $value ->
       *[tap] un toque
        [pick] modo manual
    }
chosen-safe =
    Subir cartas seguras: { $value ->
       *[auto] auto
        [tap] a mano
    }
chosen-forced =
    Jugada única: { $value ->
       *[tap] a mano
        [auto] automática
    }
chosen-warnings =
    Avisar si pierdo: { $value ->
       *[on] sí
        [off] no
    }
chosen-speed =
    Repetición: { $value ->
       *[normal] normal
        [slow] lenta
        [fast] rápida
    }
chosen-name =
    Mi nombre en el top: { $value ->
       *[hidden] oculto
        [public] visible
    }
chosen-board =
    Tablero: { $value ->
       *[picture] imagen
        [text] texto
    }
chosen-suits =
    Palos: { $value ->
        [four] cuatro colores
       *[other] dos colores
    }
chosen-print =
    Letra: { $value ->
       *[normal] normal
        [large] grande
    }
chosen-back =
    Dorso: { $value ->
       *[blue] azul
        [red] rojo
        [scorpion] escorpión
    }
chosen-background =
    Paño: { $value ->
       *[green] verde
        [dark] oscuro
        [contrast] alto contraste
    }
language-choose =
    🌐 <b>Idioma</b>
    { $chat ->
        [group] Un grupo tiene un solo idioma, y solo sus admins pueden cambiarlo.
       *[private] Mientras no elijas uno, uso el idioma de tu Telegram.
    } Los comandos y los nombres de cartas en inglés sirven en todos.
language-offer = 🌐 Ahora hablo español. ¿Quieres cambiar? Con /language puedes hacerlo cuando quieras.


## The settings' buttons (plain, at most 22 characters)

setting-deals-easy = Fáciles
setting-deals-auto = Según mi juego
setting-deals-fair = Normales
setting-deals-hard = Difíciles
setting-deals-random = Repartos al azar
setting-controls-tap = Jugar con un toque
setting-controls-pick = Modo manual
setting-warnings-on = Avisar si pierdo
setting-warnings-off = Sin aviso
setting-forced-tap = Forzadas: a mano
setting-forced-auto = Forzadas: auto
setting-speed-slow = GIF lento
setting-speed-normal = Normal
setting-speed-fast = Rápido
setting-name-hidden = Nombre oculto
setting-name-public = Nombre público
setting-board-picture = Tablero en imagen
setting-board-text = Tablero de texto
setting-suits-two = Dos colores
setting-suits-four = Cuatro colores
setting-print-normal = Letra normal
setting-print-large = Letra grande
setting-back-blue = Dorso azul
setting-back-red = Dorso rojo
setting-back-scorpion = Escorpión
setting-background-green = Paño verde
setting-background-dark = Oscuro
setting-background-contrast = Contraste
setting-safe-auto = Subir seguras: auto
setting-safe-tap = Subir a mano


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

about-short = Veinte solitarios, del Escorpión al clásico: repartos con solución, pistas que enseñan y un toque por jugada.
about = Veinte solitarios: Escorpión, Klondike (el clásico), Spider, Carta blanca, Yukón, Tres picos y sus parientes. Cada reparto nuevo tiene solución comprobada, se juega con un toque y tu partida te espera. Juega el reto diario, supera niveles o comparte tablero con un grupo.
menu-new = Nueva partida
menu-daily = El reto de hoy
menu-puzzle = Un problema de medio minuto
menu-undo = Deshacer una jugada
menu-hint = Sugerir una jugada
menu-board = Reenviar el tablero
menu-more = Todo lo demás, con botones
menu-help = Ayuda y todos los comandos
menu-variants = Elegir un juego
menu-rules = Cómo se juega


## Finding one's way (HTML)

greeting =
    🦂 <b>Solitario Escorpión</b>, aquí mismo en el chat, con Klondike, Spider, Carta blanca y más.
    Cada reparto nuevo tiene solución comprobada, y se juega con un toque.
    Déjalo cuando quieras: tu partida te espera.
group-greeting =
    🦂 <b>Solitario Escorpión</b> para este grupo, con Klondike, Spider, Carta blanca y más.
    Se puede jugar en equipo en un mismo tablero, o competir en el reto diario.
    Llámame con /daily@{ $bot } o /new@{ $bot }.
more = ¿Qué quieres hacer?
help =
    Toca una jugada bajo el tablero para hacerla. Una pista solo usa las cartas que ves. El <i>solucionador</i> ve también las ocultas, así que una partida <i>con ayuda</i> no marca récords.

    <b>Comandos</b>
    { $commands }
help-moves =
    <b>Cómo mover</b>
    Toca una jugada bajo el tablero, o escríbela:
    <code>c3:5 -&gt; c6</code> mueve la quinta carta de la columna 3 a la columna 6
    <code>9c</code> o <code>9c 10c</code> pone 9♣ sobre 10♣ (c es ♣, s es ♠, h es ♥ y d es ♦)
    <code>reina de picas</code> o <code>as de corazones a la base</code> también sirven
    <code>r1</code> es una carta de la reserva o una celda, <code>f1</code> una base, <code>w</code> el descarte y <code>p19</code> un lugar en los picos
    <code>d</code> reparte, <code>u</code> deshace, <code>h</code> da una pista
    Separa varias jugadas con comas. En un grupo, responde al tablero. Un registro de /export, como texto o archivo, carga esa partida.

    En un botón, <code>9♠₃</code> es el 9♠ de la columna 3, y ↻ reparte hasta que sale esa carta.
command-new = /new [juego] [fácil | normal | difícil | al azar | número] – nueva partida
command-daily = /daily [juego] – el reto de hoy
command-level = /level [juego] [número] – jugar tu nivel
command-move = /move c3:5 -&gt; c6 – hacer una jugada
command-deal = /deal – repartir del mazo
command-undo = /undo [número | todo] – deshacer jugadas
command-redo = /redo [número | todo] – rehacerlas
command-hint = /hint – sugerir una jugada; <code>/hint solver</code> da una ganadora
command-board = /board – reenviar el tablero
command-finish = /finish – terminar una partida ya decidida
command-skip = /skip – saltar un nivel tras tres intentos en serio
command-restart = /restart – reiniciar este reparto
command-resume = /resume – recuperar la última partida reemplazada
command-giveup = /giveup – abandonar esta partida
command-rewind = /rewind – volver a donde se podía ganar
command-review = /review – ¿un error o mala suerte?
command-solution = /solution [watch | moves] – cómo ganar desde aquí
command-replay = /replay [lenta | normal | rápida] – esta partida como GIF
command-export = /export – esta partida como texto
command-history = /history – las partidas de este chat, para verlas o reanudarlas
command-share = /share – compartir tu último resultado
command-calendar = /calendar – retos ganados y pendientes
command-stats = /stats [juego] – tus estadísticas y trofeos
command-top = /top [juego] – quiénes juegan mejor
command-variants = /variants [nombre] – elegir o buscar un juego
command-rules = /rules [juego] – cómo se juega
command-settings = /settings – repartos, controles y aspecto
command-timezone = /timezone [madrid | -6] – cuándo empieza tu día
command-language = /language – el idioma que hablo aquí
command-privacy = /privacy – qué se guarda
command-forget = /forget – borrar tus datos
command-more = /more – todo lo demás, con botones
command-start = /start – el saludo
command-help = /help [all | moves] – los comandos principales, todos, o cómo escribir jugadas
privacy =
    🔒 <b>Qué se guarda</b>
    • Tu id, nombre de pila e idioma de Telegram, tus ajustes, y tus partidas con sus jugadas.
    • Tu puntuación y tus primeras respuestas en los problemas, los grupos donde las diste, y los problemas hechos con tus errores.
    • La hora de tu recordatorio, y cuántos seguidos quedaron sin respuesta.
    • En un grupo: sus partidas, ajustes y hora de publicación, quién jugó o usó el solucionador en ellas, quién se unió a su ranking o salió de él, quién lideró un reto diario, los puestos de cada semana, quién participó en carreras y hasta dónde llegó, y qué resultados de retos se compartieron allí, con el nombre del grupo.
    • Cuándo se te vio por última vez en un grupo, con tu apellido y nombre de usuario, que solo se muestran allí si alguien se llama como tú. Hasta que acaba una carrera, su reloj sigue tras /forget, sin tu id.
    • Los días en que jugaste, y si fue en la Mini App. Si quien administra este bot te bloqueó, tu id sigue en esa lista incluso después de /forget.
    • Un mensaje para mí, solo hasta que lo atiendo. El resto de la conversación de un grupo nunca se guarda.

    Tu nombre se muestra en los grupos donde juegas, participas en carreras, te unes al ranking o compartes, a quienes abren tu desafío, y en /top solo si tú lo permites. El ranking también muestra un reto que sigues jugando o que abandonaste.

    /forget borra todo lo tuyo. No alcanza a los mensajes ya publicados ni a las copias de seguridad que haya hecho quien administra este bot.


## When something cannot be done (plain, at most 200 characters, to fit a toast)

forgotten = Tus datos están borrados.
not-saved = No se guardó, así que nada cambió: falló mi almacenamiento. Inténtalo de nuevo.
our-fault = Algo falló por mi parte, y nada cambió. Inténtalo de nuevo.
outdated-menu = Ese botón ya no está vigente, así que nada cambió.
already-done = Ya está hecho: la respuesta está más abajo.
takes-no-game = /{ $command } no admite número ni juego, así que no hice nada. /new avispa 331 reparte una partida, y en /history están las anteriores.
record-refused = No se cargó ese registro: { $why }
not-text = Solo leo texto. Toca un botón o envía /help.
edit-ignored = Editar un mensaje no cambia nada. Envía la jugada otra vez, o usa /undo.
unknown-command = No conozco ese comando. En /help están todos.
flooded = Es más de lo que puedo atender a la vez, así que no jugué los últimos mensajes.
no-files = Aquí no puedo enviar ese tipo de archivo.
not-allowed = Este bot es privado. Para entrar, dale a quien lo administra el id de este chat: { $id }
refusal-no-game = Aquí aún no hay partida. /new reparte una.
refusal-game-won = Esta partida está ganada, y una victoria es definitiva. /new reparte otra.
refusal-game-given-up = Esta partida se abandonó. /restart la reinicia y /new reparte otra.
refusal-nothing-to-undo = No hay ninguna jugada que deshacer.
refusal-nothing-to-redo = No hay ninguna jugada que rehacer.
refusal-nothing-to-resume = Aquí no se reemplazó ninguna partida sin terminar, así que no hay nada que reanudar. En /history están todas.
refusal-nothing-to-replay = Aún no hay jugadas para una repetición.
refusal-nothing-to-share = Aún no tienes resultados que compartir. Termina una partida en nuestro chat privado.
refusal-no-position-to-rewind-to = No pude comprobar a tiempo que alguna posición anterior tenga solución.
refusal-too-early-to-review = El análisis necesita una partida con jugadas y ya ganada, perdida o abandonada.
refusal-message-too-long = Un mensaje admite { $figure } jugadas como máximo, así que no se hizo ninguna.
refusal-game-too-long = Una partida admite { $figure } jugadas como máximo. Deshaz algunas, o usa /restart.
refusal-board-not-shown-yet = Alguien acaba de mover, y en esa fila puede haber ya otra carta. Nombra la carta (como 9♣), o responde al tablero nuevo.
refusal-not-your-selection = Otra persona está eligiendo una carta. Dale un momento.
refusal-not-your-button = Ese botón es para quien lo pidió.
refusal-bad-deal-number = Los repartos van del 1 al { $figure }.
refusal-bad-level = Los niveles van del 1 al { $figure }.
refusal-level-locked = Ese nivel está bloqueado. Gana primero el nivel { $figure }.
refusal-bad-day = El calendario abarca el último año, hasta hoy.
refusal-bad-timezone = No conozco esa zona horaria. Prueba con America/Bogota, madrid o -6.
refusal-bad-link = Ese enlace no es válido, o su partida se borró. /new reparte una.
refusal-bad-button = No reconozco ese botón. /board reenvía el tablero.
refusal-question-outdated = Esa pregunta ya no está vigente. Envía tu mensaje otra vez.
refusal-anonymous = No guardo datos de remitentes anónimos. Pídelo con tu propio nombre.
refusal-no-such-puzzle = Ese problema ya no está. /puzzle trae otro.
refusal-no-puzzles-left = No quedan problemas nuevos. Un error que /review encuentre en tus partidas será uno al día siguiente.
refusal-newer-puzzle = El grupo ya tiene un problema más nuevo.
refusal-deal-is-secret = El registro de un reto diario es secreto hasta que su fecha termina en todo el mundo: { $day }, { $time } ({ $zone }). Estará en /history.
refusal-admins-only = Solo los admins del grupo pueden cambiar sus ajustes.
refusal-nothing-to-skip = Solo se puede saltar el nivel que te impide avanzar. /level lo abre.
refusal-too-early-to-skip =
    { $figure ->
        [one] Podrás saltar este nivel tras { $figure } intento más en serio.
       *[other] Podrás saltar este nivel tras { $figure } intentos más en serio.
    } Cuentan los que se pierden o terminan tras diez jugadas o más.
refusal-cannot-finish = «Terminar» acaba una partida que ya está decidida, y a esta aún le falta. El botón aparecerá cuando lo esté.
refusal-one-deal-at-a-time = Pide una sola cosa: un número de reparto, o bien fácil, normal, difícil o al azar.
refusal-bad-count = Indica cuántas jugadas: un número a partir de 1, o «todo».
refusal-no-such-game = Esa partida no es de este chat. En /history están todas.
refusal-not-in-the-group = No estás en ese grupo, así que no puedes unirte a su ranking.
refusal-file-too-big = Ese archivo es demasiado grande: un registro ocupa { $figure } bytes como máximo.
refusal-file-not-text = La línea { $figure } de ese archivo no es texto en UTF-8. Si es un registro, guárdalo como UTF-8 y envíalo otra vez.
refusal-file-not-fetched = No pude descargar ese archivo de Telegram. Envíalo otra vez.
refusal-unknown-speed = Las velocidades son lenta, normal y rápida.
refusal-outdated = Ese tablero ya no está vigente, así que no se jugó nada.
refusal-busy = Ahora mismo tengo demasiado trabajo. Inténtalo de nuevo en un momento.
refusal-still-working = Sigo en ello…
refusal-overtaken = La partida avanzó desde que lo pediste.


## Why a move or a record was refused (plain, at most 200 characters)

rule-game-won = La partida ya está ganada.
rule-no-stock = { $variant } no tiene mazo que repartir.
rule-stock-dealt = El mazo ya se repartió.
rule-no-reserve = { $variant } no tiene celdas ni reserva.
rule-no-such-slot =
    { $area ->
        [cell] Hay { $count } celdas, de r1 a r{ $count }.
       *[reserve] La reserva tiene { $count } lugares.
    }
rule-empty-slot = Esa carta de la reserva ya se jugó.
rule-no-such-column = Hay { $count } columnas, de c1 a c{ $count }.
rule-empty-column = La columna { $column } está vacía.
rule-rows-start-at-one = Las filas empiezan en 1, la carta de más arriba de la columna.
rule-no-such-row =
    { $count ->
        [one] La columna { $column } tiene { $count } carta.
       *[other] La columna { $column } tiene { $count } cartas.
    }
rule-face-down = Esa carta está boca abajo.
rule-same-column = Es la misma columna: la carta tiene que ir a otra.
rule-wrong-parent = { $card } va sobre { $parent }, no sobre { $other }.
rule-king-on-card = { $card } no puede ir sobre { $other }: un rey solo va a una columna vacía.
rule-kings-only = En { $variant }, a una columna vacía solo va un rey, no { $card }.
rule-not-in-sight = { $card } no está a la vista.
rule-rank-not-in-sight = No hay ninguna carta de ese valor a la vista.
rule-not-in-pile = { $card } no está a la vista en { $pile }.
rule-does-not-end-in = { $other } no es la última carta de { $pile }.
rule-parent-covered = { $card } necesita { $other }, que tiene otra carta encima.
rule-parent-not-in-sight = { $card } necesita { $other }, que no está a la vista.
rule-parent-in-reserve = { $card } necesita { $other }, que sigue en la reserva.
rule-parent-in-same-column = { $card } necesita { $other }, que está en la misma columna.
rule-already-in-place = { $card } ya está sobre { $other }.
rule-no-empty-column = { $card } no tiene adónde ir: un rey solo va a una columna vacía.
rule-nothing-fits =
    { $target ->
        [empty] Ninguna carta visible de la columna { $column } puede ir a una columna vacía.
       *[card] Ninguna carta visible de la columna { $column } va sobre { $other }.
    }
rule-fits-no-unseen = Salga la carta que salga en la columna { $column }, esa jugada no encaja.
rule-depends-on-unseen = Depende de cartas que siguen ocultas: juega primero hasta ahí.
move-ambiguous = Eso puede referirse a varias jugadas, como { $moves }.
move-run-together = Eso se puede leer de varias formas. Separa las jugadas con comas.
move-column-alone = Una columna sola no es una jugada: indica adónde.
move-unreadable = No entiendo eso como una jugada.
move-not-standard = En la notación estándar, una jugada es origen y destino: columnas 1-8, celdas a-d y h para la base, como 3a.
standard-needs-freecell = Esas jugadas son de Carta blanca. Abre primero su reparto, como /new freecell 617, y envíalas otra vez.
example = Para «{ $words }», escribe { $move }
example-short = Para «{ $words }», escribe { $move }, o solo { $card }
example-deal = Prueba con: repartir
example-none = Aquí no quedan jugadas.
line-failed = Falló la jugada { $number } de { $moves }, así que no se hizo ninguna.
line-failed-later = Falló la jugada { $number } de { $moves }, o una posterior, así que no se hizo ninguna.
flaw-no-header = Un registro empieza con un juego y un número de reparto, como: scorpion 331
flaw-unknown-variant = Juego desconocido. ¿Querías decir { $variants }?
flaw-bad-deal-number = El juego necesita un número de reparto, del 1 al { $deals }.
flaw-too-many-moves = Una partida admite { $moves } jugadas como máximo.
flaw-line-too-long = Esa línea es demasiado larga. Un registro lleva una jugada por línea.
flaw-not-microsofts = Solo Carta blanca tiene los repartos de Microsoft, como ms146692.
record-namesake = Para el reparto de Microsoft, escribe { $number }.
layout-doubled = Dos veces en la mesa: { $doubled }.
layout-missing = En la mesa no encuentro: { $missing }. Las cartas de las bases y las celdas van en líneas como Foundations: H-2 S-A y Freecells: 9C.
layout-doubled-and-missing = Dos veces en la mesa: { $doubled }. No encuentro: { $missing }.
layout-more-cards = { $count } más
layout-not-a-card = «{ $word }» no es una carta. Escribe las cartas como AS, 10H o Q♦.
layout-columns = Una mesa tiene ocho columnas, una por línea. Escribe una vacía solo con dos puntos.
layout-cells = Carta blanca solo tiene cuatro celdas.
layout-out-of-line = { $word } no queda bajo ninguna carta de la fila anterior. Escribe -- en cada hueco de una fila.
layout-all-home = Todas las cartas están ya en las bases, así que no hay nada que jugar.
record-line = línea { $line }: { $cause }
record-line-quoted = línea { $line } ({ $text }): { $cause }
rule-no-such-area =
    { $area ->
        [foundation] { $variant } no tiene bases donde poner o quitar cartas.
        [waste] { $variant } no tiene descarte.
        [place] { $variant } tiene columnas, no lugares: son c1, c2, etc.
       *[column] { $variant } no tiene columnas: las cartas van al descarte.
    }
rule-no-such-pile =
    { $area ->
        [foundation] Hay { $count } bases: f1 para ♣, f2 para ♠, f3 para ♥ y f4 para ♦.
       *[place] Hay { $count } lugares, de p1 a p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] La celda { $pile } está vacía.
        [foundation] La base { $pile } está vacía.
        [waste] El descarte está vacío: reparte para sacar una carta.
       *[place] La carta de { $pile } ya se retiró.
    }
rule-same-pile = La carta ya está ahí: tiene que ir a otro sitio.
rule-takes-no-card =
    { $area ->
        [waste] Al descarte solo llegan cartas del mazo.
        [reserve] A la reserva no va ninguna carta.
       *[place] Las cartas solo van al descarte, nunca a la mesa.
    }
rule-stock-played-out = El mazo y el descarte están vacíos.
rule-fill-before-dealing = No se reparte mientras haya una columna vacía. Llena primero la columna { $column }.
rule-not-one-lower = { $card } va sobre cualquier { $rank }, no sobre { $other }.
rule-not-alternating = { $card } va sobre { $parent }, no sobre { $other }: la inmediatamente superior de distinto color.
rule-not-next-in-suit = { $card } va sobre { $parent }, no sobre { $other }: la anterior o la siguiente de su palo.
rule-not-a-neighbour = { $card } no va sobre { $other }: el descarte solo admite la carta inmediatamente superior o inferior.
rule-not-a-sequence = { $card } no puede moverse: solo una secuencia se mueve entera, y { $other } la rompe.
rule-mixed-suits = { $card } no puede moverse: una secuencia solo se mueve entera si es toda del mismo palo.
rule-too-many-parts =
    { $count ->
        [one] Esa secuencia cambia de palo, así que necesita una columna vacía de sobra.
       *[other] Esa secuencia cambia demasiado de palo: las columnas vacías permiten llevar allí { $count } tramos de un palo.
    }
rule-too-many-cards =
    { $count ->
        [one] Sin celdas libres ni columnas vacías de sobra, las cartas se mueven de una en una.
       *[other] Son demasiadas cartas: las celdas libres y las columnas vacías permiten llevar allí { $count }.
    }
rule-one-card-only =
    { $area ->
        [cell] { $card } tiene otra carta encima: a una celda solo va la última de una columna.
       *[foundation] { $card } tiene otra carta encima: a una base solo sube la última de una columna.
    }
rule-cell-taken = En la celda { $pile } ya está { $other }.
rule-no-free-cell = No queda ninguna celda libre.
rule-all-columns-filled = No hay ninguna columna vacía.
rule-wrong-foundation = La base de { $card } es { $pile }.
rule-not-next-home = { $card } aún no puede subir a su base: ahora va { $other }.
rule-stays-home = En { $variant }, una carta nunca vuelve de su base.
rule-already-home = { $card } ya está en su base.
rule-stays-on-waste = { $card } está en el descarte, y allí se queda. Juega una carta encima, o reparte.
rule-covered = { $card } aún tiene encima la carta de { $pile }.
rule-out-of-reach = { $card } está en el mazo o en el descarte, pero al repartir nunca queda encima.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } no tiene adónde ir: necesita cualquier { $rank } al final de otra columna.
       *[other] { $card } no tiene adónde ir: necesita { $parent } al final de otra columna.
    }
rule-parent-home = { $card } necesita { $other }, que ya está en su base.
rule-parent-in-cell = { $card } necesita { $other }, que está en una celda.
rule-parent-on-waste = { $card } necesita { $other }, que sigue en el descarte.


## Choosing a game (HTML)

button-numbered =
    { $op ->
        [level] { $other }, nivel { $number }
       *[new] { $other }, reparto { $number }
    }
button-microsofts = El de Microsoft
button-pysols = El de este bot y PySolFC
picker =
    🃏 <b>{ $count } juegos</b>

    { $families }

    Elige por familia o por dificultad, o busca: <code>/variants spid</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Juegos fáciles</b>
        [medium] 🃏 <b>Juegos intermedios</b>
        [hard] 🃏 <b>Juegos difíciles</b>
       *[family] 🃏 <b>Familia { $name }</b>
    }
group-name-easy = Fácil
group-name-medium = Intermedio
group-name-hard = Difícil
group-name-scorpion = Escorpión
group-name-spider = Spider
group-name-yukon = Yukón
group-name-freecell = Carta blanca
group-name-klondike = Klondike
group-name-peaks = Picos
family-scorpion = mueve cualquier carta y forma palos enteros
family-spider = apila sin importar el palo y retira palos enteros
family-yukon = mueve cualquier carta y sube cada palo desde el as
family-freecell = todo a la vista, con celdas para apartar cartas
family-klondike = el solitario clásico, con mazo para robar
family-peaks = cadenas rápidas de cartas consecutivas
variants-found = 🃏 <b>Juegos con un nombre así</b>
unknown-variant-alike =
    { $count ->
        [1] No conozco ese juego. ¿Te refieres a este?
       *[other] No conozco ese juego. ¿Te refieres a uno de estos?
    }
which-game =
    { $op ->
        [level] ¿El juego <b>{ $game }</b>, o el nivel { $number } de { $other }?
       *[new] ¿El juego <b>{ $game }</b>, o el reparto { $number } de { $other }?
    }
    <i>Para evitar esta pregunta, envía <code>/{ $op } { $id }</code> o <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    Por encima de 32 000, el FreeCell de Microsoft y este bot numeran los repartos de forma distinta. ¿Qué reparto { $number } quieres?

    <i>Para saltarte esta pregunta, envía <code>/new ms{ $number }</code> o <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ El reto diario de { $variant } aún no está listo: estoy buscando un reparto con solución comprobada.
       *[other] ⏳ Aún no hay un reparto así de { $variant }: estoy buscando uno con solución comprobada.
    } Llegará aquí, y mientras tanto puedes seguir jugando.
deal-ready =
    { $kind ->
        [daily] 📅 El reto diario de { $variant } está listo.
       *[other] 🃏 Tu reparto de { $variant } está listo.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] El reto diario de { $variant } aún no está listo. Lo estoy preparando: pídelo de nuevo en un momento.
       *[other] Aún no hay un reparto así de { $variant }. Estoy buscando uno: pídelo de nuevo en un momento.
    }
refusal-no-deal-found = Busqué, pero no encontré un reparto así de { $variant } con solución comprobada. Pídelo de nuevo, o prueba suerte con uno al azar.
refusal-no-levels = { $variant } no tiene niveles.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = Quien administra este bot te bloqueó, o bloqueó este chat.


## Races

deal-race = Carrera
deal-puzzle = Problema
command-race = /race [juego] – una carrera con tu grupo en un reparto secreto
command-puzzle = /puzzle [juego] – encuentra la jugada que permite ganar
button-race = 🏁 Carrera
button-join-race = 🏁 Unirme y empezar
button-race-again = 🏁 Otra carrera
button-add-to-group = Añádeme a un grupo
race-needs-a-group = 🏁 Las carreras son para grupos: cada persona juega por su cuenta el mismo reparto secreto, y gana quien tarde menos. Envía /race en un grupo donde yo esté.
top-needs-a-group = 🏆 Las semanas, los títulos y los duelos son para grupos. Envía /top en un grupo donde yo esté.
race-card =
    🏁 <b>Carrera de { $variant }</b> · hasta las { $time } ({ $zone })
    Un reparto secreto, sin pistas: gana quien tarde menos. Tu reloj arranca al unirte, y aquí se ven tu nombre y tu avance.

    { $field }
race-over =
    🏁 <b>Carrera de { $variant }</b> · resultado final

    { $field }
race-nobody-came = No se unió nadie.
race-already-on = Hay una carrera de { $variant } en curso. La siguiente podrá empezar cuando termine.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
racer-unfinished = ⏱ { $name }: se quedó sin tiempo en { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: se rindió en { $done }/{ $total }
race-won = 🏁 ¡<b>{ $name }</b> gana la carrera de { $variant } en { $time }!
race-unwon = 🏁 La carrera de { $variant } terminó, y nadie la ganó. Ya se pueden pedir pistas y soluciones.
news-race = ¡Ya! Tu reloj está en marcha, y el grupo ve tu avance. Sin pistas.
race-place =
    { $count ->
        [one] 🏁 Tu tiempo en la carrera es { $time }. Los puestos están en el mensaje del grupo.
       *[other] 🏁 Tu tiempo en la carrera es { $time }: puesto { $place } de { $count } por ahora.
    }
race-final-place = 🏁 La carrera terminó. Tu tiempo fue { $time }: puesto { $place } de { $count }.
race-time-is-up = ⏱ Se acabó el tiempo: esto ya no cuenta para la carrera.
race-time-ran-out = ⏱ Se acabó el tiempo: la carrera de { $variant } terminó, y los puestos están en el grupo. Aún puedes acabar la partida, ahora con pistas.
refusal-race-is-on = Durante la carrera no se puede: las pistas, el solucionador, el registro y la opción de compartir se habilitan cuando termine.
refusal-cards-are-contested = Esas cartas son de un reto diario o de una carrera que sigue en curso, así que no puedo abrirlas aparte hasta que termine.
refusal-race-is-over = Esa carrera ya terminó. /race en el grupo empieza otra.
refusal-not-your-race = Esa carrera es solo para los miembros de su grupo.


## Reminders, and a group's daily post at a set time

command-remind = /remind [hora | no] – un recordatorio diario; en un grupo, el reto cada día
button-remind = ⏰ Recordatorio
button-every-day = ⏰ Cada día…
button-turn-off = Desactivar
button-remind-now = ⏰ Recuérdamelo a esta hora
button-other-time = Otra hora…
button-stop-reminders = Quitar recordatorio
button-post-again = ⏰ Volver a publicarlo cada día
button-news-quiet = 🔕 Sin noticias
button-news-announce = 🔔 Con noticias
remind-off =
    ⏰ <b>Los recordatorios están desactivados.</b>
    Elige una hora ({ $zone }) para recibir un mensaje al día, solo si ese día aún no has ganado un reto. O escríbela: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>Te avisaré a las { $time }</b> ({ $zone }), solo los días en que aún no hayas ganado un reto diario.
    El recordatorio se desactiva tras una semana sin retos.
remind-unread = No entiendo eso como una hora ni como un juego. Toca una hora o escríbela: <code>/remind 18:30</code>, <code>/remind a las 7 de la tarde</code> o <code>/remind no</code>.
remind-from-tomorrow = El próximo mensaje llega mañana.
remind-offer = ¿Quieres un recordatorio los días en que aún no hayas ganado el reto diario? Solo lo pregunto esta vez; siempre tienes /remind.
reminder =
    { $streak ->
        [0] 📅 Te espera el reto de hoy de { $variant }.
        [one] 🔥 Gana el reto de hoy de { $variant } para mantener tu racha de { $streak } día.
       *[other] 🔥 Gana el reto de hoy de { $variant } para mantener tu racha de { $streak } días.
    }
reminder-frozen = 🧊 Un protector cubrió el día de ayer. Protectores restantes: { $left }.
reminder-last = Este es el último recordatorio, a menos que juegues un reto diario.
post-off =
    ⏰ <b>El reto diario solo se publica cuando alguien lo pide.</b>
    Los admins pueden elegir una hora ({ $zone }) para que el reto de { $variant } se publique aquí cada día.
post-on =
    ⏰ <b>El reto de { $variant } se publica cada día a las { $time }</b> ({ $zone }).
    Se pausa si nadie juega en una semana.
post-paused = Nadie ha jugado en una semana, así que pausé la publicación diaria. Los admins pueden reactivarla.
news-on = Noticias activadas: anuncio cada cambio de líder, tres veces al día como máximo, y quién gana cada semana.
news-off = Noticias desactivadas: quién lidera y quién gana la semana solo se ve en /top.


## Streak freezes

freezes = 🧊 Protectores: { $count }/{ $most }. Ganas uno cada { $days } días de racha, y cubre un día que te saltes.
frozen-days = Días cubiertos por un protector: { $days }.
freeze-earned = 🧊 Tienes un protector de racha por si te saltas un día ({ $count }/{ $most }).


## A group's standings

post-yesterday = 👑 Ayer ganó: { $name }
post-playing = ⏳ Aún jugando: { $names }
post-gave-up = 🏳️ Abandonos: { $names }
names-and-more = { $names } y { $count } más
lead-first = 🥇 <b>{ $name }</b> gana antes que nadie el reto de hoy de { $variant }: { $score }
lead-taken = 🥇 <b>{ $name }</b> supera a { $other } y lidera el reto de hoy de { $variant }: { $score }
champion =
    🏆 ¡<b>{ $name }</b> gana la semana! { $titles ->
        [1] Es su primer título.
       *[other] Ya suma { $titles } títulos.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Semanas
button-titles = 🏆 Títulos
button-versus = ⚔️ Duelos
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Nadie del ranking ganó un reto diario.
titles =
    🏆 <b>Semanas ganadas</b>
    { $table }

    <i>El título de la semana se entrega el lunes por la mañana.</i>
title-count =
    { $count ->
        [one] { $count } título
       *[other] { $count } títulos
    }
head-to-head =
    ⚔️ <b>{ $name }, cara a cara</b>
    { $table }

    <i>A quién le fue mejor en los retos que tienen en común, de los últimos { $count } de { $name }.</i>
duel = { $won }–{ $lost } contra { $name }
no-duels = Aún no hay ningún reto decidido contra nadie de aquí.
refusal-not-in-standings = Únete primero al ranking: los duelos muestran al grupo tus resultados de los retos.


## The Mini App

button-open-table = Abrir mesa
web-reopen = Cierra esta página y vuelve a abrir la mesa desde el chat.
web-not-your-table = Esta mesa no es tuya ni de un grupo en el que estés.
web-members-hidden = Telegram no me dice si estás en este grupo. Toca cualquier otro botón bajo el tablero del grupo, como Más, y esta mesa se abrirá.
web-too-fast = Demasiadas solicitudes a la vez. Espera un momento.
web-too-big = Esa solicitud es demasiado grande.
web-not-json = Esa solicitud no es un objeto JSON.
web-bad-field = En la solicitud falta «{ $name }», o es algo que no conozco.
web-unreadable-move = Eso no es una jugada escrita como en un registro, por ejemplo c3:7 -> c5 o deal.
web-group = Mesa de un grupo
web-next-deal = Siguiente reparto
web-same-deal = Mismo reparto
web-replay = Repetición
web-winning-line = Cómo se gana
web-odds = cerca de { $share } de ganar
in-page-other-day = Aquí hoy es { $today }, y tiene su propio reto.
in-page-ask-replace = ¿Reemplazar la partida? Quedará en el historial.
in-page-refusal-no-game = Aquí aún no hay partida.
in-page-refusal-game-won = Esta partida está ganada, y una victoria es definitiva.
in-page-refusal-game-given-up = Esta partida se abandonó. Reiníciala o reparte otra.
in-page-refusal-nothing-to-resume = No hay ninguna partida sin terminar a la que volver. En el historial están todas.
in-page-refusal-game-too-long = Esta partida no admite más jugadas. Deshaz algunas o reiníciala.
in-page-refusal-bad-button = Eso no se puede hacer aquí.
in-page-refusal-nothing-to-skip = Solo se puede saltar el nivel que te impide avanzar.
in-page-refusal-no-such-game = Esa partida no es de esta mesa.
in-page-refusal-race-is-over = Esa carrera ya terminó.
web-setting-background = Mesa
web-setting-back = Dorso de las cartas
web-setting-suits = Palos
web-setting-print = Letra
web-setting-safe = Cartas seguras
web-setting-forced = Jugadas forzadas
web-setting-warnings = Avisos
web-card =
    { $rank ->
        [1] As
        [11] Jota
        [12] Reina
        [13] Rey
       *[other] { $rank }
    } de { $suit ->
        [C] tréboles
        [S] picas
        [H] corazones
       *[D] diamantes
    }
pile-name-stock = Mazo
pile-name-waste = Descarte
pile-name-column = Columna { $number }
pile-name-place = Lugar { $number }
pile-name-reserve = Celda { $number }
pile-name-run = Escalera completa { $number }
pile-name-foundation =
    { $suit ->
        [C] Base de tréboles
        [S] Base de picas
        [H] Base de corazones
       *[D] Base de diamantes
    }
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-finish = Terminar
page-new = Nueva
page-menu = Menú
page-app = Solitario
page-table = Mesa
page-controls = Controles
page-close = Cerrar
page-games = Juegos
page-rules = Cómo se juega
page-restart = Reiniciar este reparto
page-resume = Volver a la partida anterior
page-give-up = Rendirme
page-play-it = Jugar
page-zoom-in = Acercar
page-zoom-out = Alejar
page-full-screen = Pantalla completa
page-speed = Animación
page-speed-slow = Lenta
page-speed-normal = Normal
page-speed-fast = Rápida
page-speed-off = Ninguna
page-taps = Tocar una carta
page-taps-play = La juega
page-taps-pick = La levanta
page-stock = Mazo
page-stock-left = A la izquierda
page-stock-right = A la derecha
page-sound = Sonido
page-sound-off = No
page-sound-on = Sí
page-clock = Reloj
page-clock-shown = Visible
page-clock-hidden = Oculto
page-solver-wins = Ver ganar al solucionador (sin récord)
page-previous-move = Jugada anterior
page-next-move = Jugada siguiente
page-run = Reproducir
page-pause = Pausa
page-try-from-here = Probar desde aquí
page-to-the-game = Volver a la partida
page-position = Posición en la partida
page-keys = Las flechas van de carta en carta. Enter hace la mejor jugada de una carta; Mayús+Enter la levanta y Enter la suelta. Espacio reparte, U deshace, R rehace, H da una pista, F termina, N empieza otra partida, y las teclas + y − acercan y alejan.
page-moves = Jugadas
page-time = Tiempo
page-face-down = Boca abajo
page-no-move = Esa carta no tiene adónde ir.
page-picked-up = Carta levantada. Ve a un montón y presiona Enter.
page-offline = No tienes conexión. La partida seguirá cuando vuelva la red.
page-not-played = No se jugó:
page-moved-on = La partida ya había avanzado.
page-card-gone = La carta ya no estaba ahí.
page-question-first = Antes había que responder a una pregunta.
page-deal = Repartir
page-too-old = Este navegador es demasiado antiguo para la mesa. Actualiza Telegram y tu sistema (en Android, Android System WebView), o juega en el chat.
page-thinking = Pensando…
page-dealing = Repartiendo…
page-won = ¡Ganaste!
page-today = Hoy
page-progress = Progreso
page-sections = Secciones
page-back = Atrás
page-loading = Cargando…
page-screen-offline = No tienes conexión. Esto se abrirá en cuanto vuelva la red.
page-outdated = No se pudo cargar esta pantalla.
page-try-again = Reintentar
page-play = Jugar
page-continue = Continuar
page-dailies = Retos de hoy
page-daily = Reto diario
page-daily-won = Ganado
page-daily-begun = Empezado
page-all-games = Ver todos
page-fewer = Ver menos
page-next-level = Siguiente nivel
page-recent-games = Últimas partidas
page-search = Buscar
page-family = Familia
page-any-family = Todos
page-difficulty = Dificultad
page-any-difficulty = Todas
page-recently-played = Jugados hace poco
page-no-such-game = Ningún juego coincide. Prueba otra palabra o quita filtros.
page-new-deal = Nuevo reparto
page-kinds-note = Todos tienen solución comprobada, salvo los repartos al azar. Tu elección se mantiene, hasta que dejes que se adapten a tu juego.
page-deal-number = N.º de reparto
page-open-deal = Abrir
page-character = Qué esperar
page-luck-note = Repartos al azar en manos de nuestro mejor jugador, que solo ve lo mismo que tú:
page-here = Cómo le va a la gente aquí
page-too-few = Aún se han jugado muy pocas partidas aquí.
page-in-full = Las reglas completas
page-show-me = Ver cómo
page-again = Otra vez
page-stats = Estadísticas
page-trophies = Trofeos
page-calendar = Calendario
page-levels = Niveles
page-top = Clasificación
page-standings = Ranking
page-history = Historial
page-game = Juego
page-choose-game = Elegir un juego
page-no-results = Aún no hay partidas terminadas. Aquí verás los resultados.
page-no-history = Aún no se ha empezado ninguna partida aquí.
page-recent-results = Últimos resultados
page-win = Victoria
page-loss = Derrota
page-earned = Conseguidos
page-ahead = Por conseguir
page-trophies-note = * En la familia Escorpión, o en un juego difícil.
page-earlier = Anterior
page-later = Posterior
page-levels-note = Todos tienen solución, y cada victoria abre el siguiente. Tras tres intentos de verdad, puedes saltarte uno.
page-nobody = Todavía nadie.
page-review = Análisis
page-watch = Ver la repetición
page-share = Compartir
web-first-game = Tu primera partida
web-in-hand = En la mesa
web-up-next = ¿Otra partida?
web-no-streak = Aún sin racha
web-start-a-streak = Gana un reto diario para empezarla
web-streak-at-stake = Gana un reto hoy para mantenerla
web-streak-detail = Mejor: { $best } · Protectores: { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] Ganado
        [caught-up] Recuperado
        [frozen] Protector
        [today] Hoy
        [ahead] Por venir
       *[missed] Pendiente
    }
web-calendar-note = Toca un día pendiente para jugar su reto. Eso llena el calendario, no la racha. Cada { $days } días de racha ganas un protector, que cubre un día que te saltes.
web-of = { $done } de { $goal }
web-tally = Victorias: { $won } de { $played }
web-levels-won = Superados: { $won } de { $levels }
web-won-count = Superados: { $count }
web-rung =
    { $state ->
        [won] Nivel { $level }: superado
        [skipped] Nivel { $level }: saltado
        [next] Nivel { $level }: el siguiente
       *[locked] Nivel { $level }: bloqueado
    }
web-won-here = Aquí se gana el { $share }
web-difficulty =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[medium] Intermedio
    }
web-minutes = ~{ $count } min
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Azar: poco
        [much] Azar: mucho
       *[some] Azar: algo
    }
web-how-much =
    { $luck ->
        [little] Poco
        [much] Mucho
       *[some] Algo
    }
web-luck = Azar
web-share =
    { $part ->
        [won] Ganados
        [missed] Perdidos, aunque pueden tener solución
       *[unwinnable] Sin solución
    }
web-tapping = Jugando al azar se gana el { $share }.
web-unfinished = Sin terminar
web-try-it = Prueba: { $move }
web-puzzle-how = Arrastra una carta marcada o elige abajo.
in-page-refusal-no-such-puzzle = Ese problema ya no está.
in-page-refusal-no-puzzles-left = No quedan problemas nuevos.
web-other-move = Eso también vale, pero la idea era: { $move }.
web-played = Partidas
web-won = Ganadas
web-share-won = Tasa de victorias
web-best-time = Mejor tiempo
web-average-time = Tiempo medio
web-fewest-moves = Mínimo de jugadas
web-wins-running = Victorias seguidas
web-best-run = Mejor racha
web-flawless = Victorias impecables
web-typical = victoria típica
web-of-games =
    { $count ->
        [one] de { $count } partida
       *[other] de { $count } partidas
    }
web-undos = Deshechas
web-hints = Pistas
web-best-so-far = Mejor hasta ahora: { $best }
web-still-to-win = Falta ganar: { $variants }
web-hide-name = Ocultar mi nombre
web-standings =
    { $page ->
        [weeks] Semanas
        [titles] Títulos
        [versus] Duelos
       *[now] Ahora
    }
web-weeks-won = Semanas ganadas
web-duels = Tus duelos en los retos
