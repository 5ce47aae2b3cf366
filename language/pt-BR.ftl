### Brazilian Portuguese. This translation is model-made, and no native speaker has reviewed it.
### docs/languages.md says how to correct it. The player is “você”, and is never given a gender.
### CLDR's [one] takes 0, but Brazilians say “0 jogadas”, so singulars are selected with [1].
###
### game: jogo; one play of it: partida    deal: mão    to deal: comprar    move: jogada
### winnable: com solução    fair: justa    stock: monte    waste: descarte    foundation, home: base
### column: coluna    row: linha    space: coluna vazia    free cell: célula    reserve: reserva
### layout: mesa     place: posição    sequence: sequência    run: série    rank: valor
### turn up: revelar    uncover: liberar    lock: bloqueio    stuck: sem saída
### solver: solucionador    line: caminho    hint: dica    face-up hint: dica simples
### assisted: com ajuda    undo: desfazer    rewind: recuar    back: voltar    review: análise
### daily: mão do dia    streak: dias seguidos, sequência    freeze: proteção
### standings: ranking    race: corrida    try: tentativa    record: registro
### deal record: recorde da mão    board: tabuleiro    table: mesa


## This language, dates and lists (plain)

language-name = Português (BR)
date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL 'de' y
date-weekday = ccc
list = { $others } e { $last }
list-or = { $others } ou { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Escorpião
game-scorpion-2 = Escorpião II
game-scorpion-1suit = Escorpião 1 Naipe
game-scorpion-2suits = Escorpião 2 Naipes
game-wasp = Vespa
game-wasp-2 = Vespa II
game-three-blind-mice = Três Ratos Cegos
game-spider-1suit = Spider 1 Naipe
game-spider-2suits = Spider 2 Naipes
game-spider-4suits = Spider 4 Naipes
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-yukon = Yukon
game-russian = Paciência Russa
game-alaska = Alasca
game-freecell = FreeCell
game-klondike-1 = Paciência
game-klondike-3 = Paciência 3 Cartas
game-tripeaks = TriPeaks
game-weave = Trama


## What players type (plain)

typed-rank-1 = ás
typed-rank-2 = dois, duque
typed-rank-3 = três, terno
typed-rank-4 = quatro
typed-rank-5 = cinco
typed-rank-6 = seis
typed-rank-7 = sete
typed-rank-8 = oito
typed-rank-9 = nove
typed-rank-10 = dez
# No V, D or R: the cards show J, Q and K, and “vc” and “rs” are everyday chat.
typed-rank-11 = valete
typed-rank-12 = dama, rainha
typed-rank-13 = rei
typed-suit-clubs = paus, pau
typed-suit-spades = espadas, espada
typed-suit-hearts = copas, copa, corações, coração
typed-suit-diamonds = ouros, ouro
typed-of = de
typed-from = de, do, da
typed-filler = o, a, um, uma, de, do, da, mover, mova, jogar, jogue, joga, colocar, coloque, coloca, põe, ponha, jogada, jogadas, por favor, me dá, me dê
typed-word-to = para, pra, pro, em, no, na, numa, ao, sobre, em cima de, em cima do, em cima da
typed-word-column = coluna
typed-word-row = linha, fileira
typed-word-empty = coluna vazia, espaço vazio, vazia, vazio, espaço
typed-word-cell = célula livre, célula, reserva
typed-word-home = base, fundação, casa
typed-word-waste = descarte, lixo
typed-word-place = posição, lugar
typed-word-deal = comprar, compra, compre, comprar do monte, distribuir, distribua, dar cartas, monte, reciclar, reciclar o descarte, mão, comprar carta, comprar uma carta, compra uma carta, compre uma carta, distribuir cartas, virar, virar carta, virar uma carta
typed-word-undo = desfazer, desfaz, desfaça, voltar
typed-word-redo = refazer, refaz, refaça
typed-word-hint = dica
typed-word-new = novo, nova, novo jogo, nova partida, nova mão
typed-word-restart = reiniciar, recomeçar
typed-word-give-up = desistir, desisto
typed-word-rules = regras, como jogar, como se joga
typed-word-help = ajuda
typed-word-menu = menu
typed-word-daily = mão do dia, do dia, diária, diário, desafio diário, mão de hoje
typed-word-level = nível, fase
typed-word-easy = fácil, mão fácil
typed-word-fair = justa, justo, mão justa
typed-word-hard = difícil, mão difícil
typed-word-winnable = com solução, solucionável
typed-word-random = aleatória, aleatório, mão aleatória
typed-word-all = tudo, todas, todos, todas as jogadas
typed-word-today = hoje
typed-word-yesterday = ontem
typed-word-slow = lento, lenta, devagar
typed-word-normal = normal
typed-word-fast = rápido, rápida
typed-word-week = semana
typed-turn-off = desligar, desliga, desligado, desativar, cancelar, parar, não, nunca
typed-time-numbers = 0 zero, 1 uma um, 2 duas dois, 3 três, 4 quatro, 5 cinco, 6 seis, 7 sete, 8 oito, 9 nove, 10 dez, 11 onze, 12 doze meio-dia, 13 treze, 14 catorze quatorze, 15 quinze, 16 dezesseis, 17 dezessete, 18 dezoito, 19 dezenove, 20 vinte, 24 meia-noite, 30 trinta, 40 quarenta, 50 cinquenta
typed-time-filler = às, à, ao, o, de, do, da, pelas, lá pelas, por volta das, em ponto, me lembre, me lembra, por favor, todo dia, todos os dias, diariamente, hora, horas, hs
typed-time-minutes = minutos
typed-time-am = madrugada
typed-time-pm = tarde, toda tarde, todas as tardes
typed-time-morning = manhã, pela manhã, toda manhã, todas as manhãs
typed-time-midday = meio-dia
typed-time-evening = { "" }
typed-time-night = noite, toda noite, todas as noites, meia-noite
typed-time-quarter = quarto, um quarto
typed-time-half = meia, meio
typed-time-three-quarters = { "" }
typed-time-half-past = { "" }
typed-time-past = { "" }
typed-time-to = para, pra, pras, pro
typed-time-and = e
typed-time-less = menos
typed-time-without = { "" }
typed-game-scorpion = paciência escorpião, paciência scorpion
typed-game-scorpion-2 = paciência escorpião ii
typed-game-scorpion-1suit = 1 naipe, um naipe, escorpião um naipe, escorpião de 1 naipe, escorpião de um naipe, scorpion 1 naipe
typed-game-scorpion-2suits = 2 naipes, dois naipes, escorpião dois naipes, escorpião de 2 naipes, escorpião de dois naipes, scorpion 2 naipes
typed-game-wasp = paciência vespa
typed-game-wasp-2 = paciência vespa ii
typed-game-three-blind-mice = ratos, ratos cegos, 3 ratos, três ratos, 3 ratos cegos
typed-game-spider-1suit = aranha, paciência spider, paciência aranha, aranha 1, aranha 1 naipe, aranha um naipe, aranha de 1 naipe, aranha de um naipe, spider um naipe, spider de 1 naipe, spider de um naipe, paciência spider 1 naipe, paciência aranha 1 naipe
typed-game-spider-2suits = aranha 2, aranha 2 naipes, aranha dois naipes, aranha de 2 naipes, aranha de dois naipes, spider dois naipes, spider de 2 naipes, spider de dois naipes, paciência spider 2, paciência spider 2 naipes, paciência aranha 2 naipes
typed-game-spider-4suits = 4 naipes, quatro naipes, aranha 4, aranha 4 naipes, aranha quatro naipes, aranha de 4 naipes, aranha de quatro naipes, spider quatro naipes, spider de 4 naipes, spider de quatro naipes, paciência spider 4, paciência spider 4 naipes, paciência aranha 4 naipes
typed-game-spiderette = aranhinha, paciência spiderette
typed-game-simple-simon = simão, simão simples
typed-game-yukon = paciência yukon
typed-game-russian = russa, russo
typed-game-alaska = paciência alasca
typed-game-freecell = paciência freecell
typed-game-klondike-1 = paciência clássica, paciência tradicional, paciência klondike, clássica, clássico, solitário, paciência 1 carta, paciência de 1 carta, klondike 1 carta, 1 carta
typed-game-klondike-3 = paciência de 3 cartas, paciência três cartas, paciência de três cartas, klondike 3 cartas, 3 cartas, três cartas
typed-game-tripeaks = picos, três picos, 3 picos, paciência tripeaks
typed-game-weave = paciência trama


## Pictures (plain, at most 16 characters)

picture-stock = Monte { $cards }
picture-stock-dealt = Monte vazio
picture-won = Você venceu!
picture-time = Tempo
picture-moves = Jogadas
picture-this-game = Esta partida
picture-your-best = Seu recorde
picture-deal-record = Recorde da mão
picture-days-won = { $won } de { $days } ganhos
picture-day-won = Ganho
picture-day-caught-up = Recuperado
picture-day-missed = Pendente
picture-today = Hoje
picture-before = Antes
picture-after = Depois
picture-winnable = Dá para vencer
picture-unknown = Não se sabe
picture-lost = Perdida
picture-estimate = Chance estimada
picture-deals =
    { $deals ->
        [1] { $deals } compra
       *[other] { $deals } compras
    }


## The two lessons in the picture of a game's rules (plain, at most 75 characters)

picture-lesson-move = Qualquer carta vai sobre a seguinte do naipe
picture-lesson-move-detail = As que a cobrem vão junto, e a oculta é revelada.
picture-lesson-empty-king = Coluna vazia só aceita Rei
picture-lesson-empty-any = Coluna vazia aceita qualquer carta
picture-lesson-empty-detail = Para vencer, forme 4 séries de um naipe, do Rei ao Ás.
picture-lesson-move-alternate = Qualquer carta vai sobre a seguinte da outra cor
picture-lesson-move-any = Qualquer carta vai sobre a seguinte, de qualquer naipe
picture-lesson-move-either = Qualquer carta vai sobre uma vizinha do naipe
picture-lesson-build-in-suit = Empilhe em ordem decrescente, no mesmo naipe
picture-lesson-build-one-suit = Empilhe em ordem decrescente
picture-lesson-build-any-suit = Em ordem decrescente, de qualquer naipe
picture-lesson-build-alternate = Em ordem decrescente, alternando as cores
picture-lesson-build-either-way = Empilhe subindo ou descendo, no mesmo naipe
picture-lesson-build-neighbour = Jogue um valor acima ou abaixo, de qualquer naipe
picture-lesson-sequence-detail = A sequência se move inteira, e a oculta é revelada.
picture-lesson-open-sequence-detail = A sequência se move inteira.
picture-lesson-last-card-detail = Sempre dá para pegar a última carta de uma coluna.
picture-lesson-cells-detail = Células e colunas vazias deixam mover mais cartas juntas.
picture-lesson-one-suit-detail = Só uma sequência do mesmo naipe se move inteira.
picture-lesson-parts-detail = Mover uma sequência de naipes mistos exige colunas vazias.
picture-lesson-run = A série de um naipe, do Rei ao Ás, sai da mesa
picture-lesson-run-detail =
    { $kings ->
        [0] Vença com { $runs } séries. Coluna vazia aceita qualquer carta.
       *[other] Vença com { $runs } séries. Coluna vazia só aceita Rei.
    }
picture-lesson-home = Para vencer, complete cada naipe a partir do Ás
picture-lesson-home-detail =
    { $kings ->
        [0] A última carta sobe. Coluna vazia aceita qualquer carta.
       *[other] A última carta da coluna sobe. Coluna vazia só aceita Rei.
    }
picture-lesson-waste-detail =
    { $cards ->
        [1] Cada compra abre uma carta, e o monte gira sem limite.
       *[other] Cada compra abre { $cards } cartas, e só se joga a de cima.
    }
picture-lesson-cell = Cada célula guarda uma carta qualquer
picture-lesson-cell-detail = Para vencer, complete cada naipe desde o Ás, de f1 a f4.
picture-lesson-uncovered-detail = Só vai para o descarte uma carta sem nada por cima.
picture-lesson-corner = Rei e Ás são vizinhos
picture-lesson-corner-detail = Limpe a mesa para vencer. O monte só passa uma vez.
picture-lesson-room-detail = Isso abre espaço e libera a carta de baixo.
picture-lesson-deal = Se nenhuma carta servir, compre outra
picture-lesson-deal-detail = A nova carta pode começar outra sequência.


## The text board (plain)

text-runs =
    { $runs ->
        [0] Séries: 0 de { $total }.
       *[other] Séries: { $runs } de { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] paus
        [S] espadas
        [H] copas
        [D] ouros
    }
text-cleared = Todas as colunas estão vazias.
text-stock =
    { $cards ->
        [0] Monte: vazio.
        [1] Monte: { $cards } carta.
       *[other] Monte: { $cards } cartas.
    }
text-reserve = Reserva { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: vazia
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
        [1] { $column }: { $hidden } oculta, depois { $cards }.
       *[other] { $column }: { $hidden } ocultas, depois { $cards }.
    }
text-column-empty-king = { $column }: vazia, aceita um Rei.
text-column-empty-any = { $column }: vazia, aceita qualquer carta.
text-card = { $card } (linha { $row })
text-card-noted = { $card } (linha { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = movida
text-note-turned-up = revelada
text-note-selected = selecionada
text-note-waiting = à espera
text-stretch =
    { $outlook ->
        [winnable] Jogadas { $first } a { $last }: dava para vencer.
        [lost] Jogadas { $first } a { $last }: perdida.
       *[unknown] Jogadas { $first } a { $last }: não se sabe.
    }
text-hint =
    { $kind ->
        [deal] Dica: comprar do monte.
       *[card] Dica: { $card } de { $source } para { $target }.
    }
text-better =
    { $kind ->
        [deal] Melhor: comprar do monte.
       *[card] Melhor: { $card } de { $source } para { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Jogada fatal: comprar do monte.
       *[card] Jogada fatal: { $card } de { $source } para { $target }.
    }
text-played =
    { $kind ->
        [deal] Jogada feita: comprar do monte.
       *[card] Jogada feita: { $card } de { $source } para { $target }.
    }
text-instead =
    { $kind ->
        [deal] A alternativa: comprar do monte.
       *[card] A alternativa: { $card } de { $source } para { $target }.
    }
text-deals =
    { $deals ->
        [1] Monte: { $deals } compra.
       *[other] Monte: { $deals } compras.
    }
text-stock-turns-over = Monte: vazio; comprar recicla o descarte.
text-waste = Descarte w: { $card }.
text-waste-fanned = Descarte w: { $card }, sobre { $under }.
text-waste-empty = Descarte w: vazio.
text-cells = Células { $slots }.
text-foundations = Bases { $slots }.
text-foundation-empty = { $slot }: espera { $card }
text-layout-cleared = Não há mais cartas na mesa.
text-places =
    { $hidden ->
        [0] Linha { $row }: { $cards }.
        [1] Linha { $row }: { $hidden } oculta, e { $cards }.
       *[other] Linha { $row }: { $hidden } ocultas, e { $cards }.
    }
text-places-hidden =
    { $hidden ->
        [1] Linha { $row }: { $hidden } oculta.
       *[other] Linha { $row }: { $hidden } ocultas.
    }
text-note-covered = coberta
text-hint-after-turns =
    { $turns ->
        [1] Dica: comprar uma vez, depois { $card } de w para { $target }.
       *[other] Dica: comprar { $turns } vezes, depois { $card } de w para { $target }.
    }
text-better-after-turns =
    { $turns ->
        [1] Melhor: comprar uma vez, depois { $card } de w para { $target }.
       *[other] Melhor: comprar { $turns } vezes, depois { $card } de w para { $target }.
    }
text-instead-after-turns =
    { $turns ->
        [1] A alternativa: comprar uma vez, depois { $card } de w para { $target }.
       *[other] A alternativa: comprar { $turns } vezes, depois { $card } de w para { $target }.
    }


## Words that many screens share (plain)

moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
undos =
    { $count ->
        [1] { $count } desfeita
       *[other] { $count } desfeitas
    }
wins =
    { $count ->
        [1] { $count } vitória
       *[other] { $count } vitórias
    }
hints =
    { $count ->
        [1] { $count } dica
       *[other] { $count } dicas
    }
tries =
    { $count ->
        [1] { $count } tentativa
       *[other] { $count } tentativas
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · { $number }ª tentativa
    }
untimed = sem cronômetro
a-group = um grupo
assisted = com ajuda
unassisted = sem ajuda
someone = Alguém
anonymous = Anônimo
deal-daily = Mão do dia · { $day }
deal-level = Nível { $level }
deal-numbered = Mão { $number }
deal-pasted = Mesa colada


## A move in words (plain)

move-deal = comprar do monte
move-into = { $card } para a coluna vazia { $column }
move-onto = { $card } sobre { $other }
move-onto-twin = { $card } sobre { $other } em { $column }
card-in = { $card } em { $column }
card-from = { $card } de { $column }
card-from-row = { $card } de { $column } (linha { $row })
step-dealt = Comprou { $cards }
step-finishing =
    { $count ->
        [1] { $step }, fechando uma série de { $suits }
       *[other] { $step }, fechando séries de { $suits }
    }
step-turning-up = { $step }, revelando { $cards }
move-turn-over = reciclar o descarte
move-home = { $card } para a base
move-to-cell = { $card } para uma célula
move-after-turns =
    { $turns ->
        [1] comprar uma vez, depois { $move }
       *[other] comprar { $turns } vezes, depois { $move }
    }
card-from-home = { $card } da base
step-dealt-row = Comprou uma fileira de { $count } cartas
step-turned-over = Reciclou o descarte
step-after-turns =
    { $turns ->
        [1] Comprou uma vez, depois { $step }
       *[other] Comprou { $turns } vezes, depois { $step }
    }


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

button-undo = Desfazer
button-redo = Refazer
button-hint = 💡 Dica
button-deal = Comprar
button-turn-over = Reciclar
button-more = ☰ Mais
button-rules-short = Regras
button-pick-home = Base
button-pick-cell = Célula
button-new = Novo
button-restart = Reiniciar


## Buttons that stand two in a row (plain, at most 22 characters)

button-beat-this = Tente superar
button-puzzle-next = Próximo problema
button-puzzle-play-on = Jogar até o fim
button-puzzle-why = Por quê? (privado)
button-forget = Apagar meus dados…
button-join = Entrar no ranking
button-leave = Sair do ranking
button-leave-all = Sair dos rankings
button-see-result = Ver meu resultado
button-how-to-play = Como jogar
button-help-all = Todos os comandos
button-help-moves = Digitar jogadas
button-solution-watch = 🎞 Ver a vitória
button-solution-moves = Lista de jogadas
button-top-by-game = 🥇 Por jogo…
button-keep-data = Manter os dados
button-keep-playing = Continuar jogando
button-new-fair = Normal
button-new-winnable = Mão com solução
button-picture-settings = 🎨 Visual…
button-play-settings = 👆 Modo de jogar…
button-play-alone = Jogar no privado
button-play-together = Jogar em grupo
button-play-next = ▶ Próxima
button-play-same = Mesma mão
button-show-name = Mostrar meu nome
button-solver-hint = Ver uma jogada vencedora
button-solver-hint-costs = Jogada vencedora (sem recorde)
button-peek = Dica simples
button-solvers-line = Ver a solução
button-timezone = 🕓 Definir o fuso
agree-replace = Substituir
agree-set-aside = Deixar de lado
agree-give-up = Desistir
agree-take-back = Sim, desfazer
agree-rewind = Recuar
agree-solver = Usar o solucionador
agree-forget = Apagar tudo
language-follow = Como no Telegram
language-switch = Usar português
language-keep = Manter o inglês


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = Todos os jogos
button-puzzle = 🧩 Problema
button-board = « Tabuleiro
button-calendar = Calendário
button-cancel = « Voltar
button-daily = 📅 Mão do dia
button-dailies = Mão do dia…
button-export = Exportar
button-fill = Preencher…
button-fill-one = Ocupar { $column }…
button-finish = 🏁 Concluir
button-giveup = Desistir
button-help = Ajuda
button-history = Histórico
button-language = 🌐 Idioma
button-level = 🪜 Nível
button-levels = 🪜 Níveis
button-new-game = ▶ Novo
button-new-easy = Fácil
button-new-hard = Difícil
button-other-games = Mais jogos…
button-family = Família { $name }
button-page-back = ‹ Anterior
button-page-next = Outras › { $page }/{ $pages }
button-play = ▶ Jogar
button-play-it = ▶ Jogar essa
button-privacy = Privacidade
button-random = 🎲 Aleatória
button-replay = 🎞 Replay
button-resume = Retomar
button-review = 🔍 Análise
button-why = Por que perde
button-move = Jogada { $number }
button-rewind = ⏪ Recuar
button-rules = 📖 Regras
button-settings = ⚙️ Ajustes
# With its emoji, it is cut short.
button-share = Compartilhar
button-skip = ⏭ Pular nível
button-solution = Solução
button-stats = Estatísticas
button-today = Hoje
button-top = 🥇 Ranking
button-trophies = 🏆 Troféus
button-variants = 🃏 Jogos
speed-slow = Lento
speed-normal = Normal
speed-fast = Rápido
button-to-home = { $card } base
button-to-cell = { $card } célula
button-fill-cell = Na célula…


## Under the board (HTML)

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · mão { $number }
stuck = <b>Sem saída: não há mais jogadas.</b>
news-by = { $name }: { $news }
news-daily = A mão do dia, com solução garantida.
news-winnable =
    { $kind ->
        [fair] Mão normal, com solução garantida.
        [easy] Mão fácil, com solução garantida.
        [hard] Mão difícil, com solução garantida.
       *[winnable] Nova mão, com solução garantida.
    }
news-kind-up = Duas vitórias seguidas: um degrau acima. { news-winnable }
news-kind-down = Duas derrotas seguidas: um degrau abaixo. { news-winnable }
news-random = Nova mão, que pode ter solução ou não.
news-pasted = Sua mesa. Não conta para estatísticas, recordes nem rankings.
news-restarted = A mesma mão, desde o início.
news-resumed = De volta ao ponto em que a partida parou.
news-gave-up = Partida abandonada.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }, a última: { $step }
    }
news-redid =
    { $count ->
        [1] Refez: { $step }
       *[other] Refez { moves }, a última: { $step }
    }
news-undid = Desfez: { $move }
news-undid-several = Desfez { moves }
news-rewound = Recuou { moves }.
set-aside = Sua última partida: /resume, /history
locked = 🔒 <b>Partida perdida.</b> { $lock }
going-back-costs = Recuar ou analisar custa o recorde.
other-day = Aqui, hoje é { $today }: /daily.
day-over = Este dia já tinha acabado para você, então vale para o calendário, mas não para os dias seguidos.
other-reading = Para { $variant }, envie <code>/new { $id }</code>.
challenge = ⚔️ Para superar { $name }: { $score }
challenge-unwon = ⚔️ { $name } não venceu esta mão.
selected-card =
    { $below ->
        [0] 👆 Você pegou { $card }.
        [1] 👆 Você pegou { $card } e a carta abaixo.
       *[other] 👆 Você pegou { $card } e as { $below } cartas abaixo.
    } Para onde? ✓ cancela.
selected-column = 👆 { $column }: qual carta? ✓ cancela.
filling = 👆 Qual carta vai ocupar a coluna?
picture-coming = A imagem já vem.
picture-coming-after = { $news }. { picture-coming }
no-photos = Não posso enviar fotos aqui, então o tabuleiro vai em texto.
figures-runs = Séries { $done }/{ $total } · Jogadas { $moves } · { $time }
figures-foundations = Bases { $done }/{ $total } · Jogadas { $moves } · { $time }
figures-layout = Retiradas { $done }/{ $total } · Jogadas { $moves } · { $time }
aim-runs = Para vencer, forme séries: do rei ao ás, de um naipe.
aim-foundations = Para vencer, leve cada naipe à base, do ás ao rei.
aim-layout = Para vencer, tire todas as cartas.
stuck-to-and-fro = <b>Sem saída: as jogadas que restam não levam a nada.</b>
stuck-going-round = <b>Sem saída: o monte só dá voltas.</b>
fill-to-deal = Para comprar, ocupe todas as colunas.
news-then-home = { $step }. Para a base: { $cards }
news-then-many-home = { $step }. Para a base: { $count } cartas
news-then-moves =
    { $count ->
        [1] { $step }. Depois, mais uma jogada
       *[other] { $step }. Depois, mais { $count } jogadas
    }
already-played = Já fiz essa jogada por você.
no-hint-to-play = Não há dica para jogar. Peça uma com /hint.
filling-one = 👆 Qual carta vai ocupar { $column }?
filling-cell = 👆 Qual carta vai para uma célula?


## A win (HTML)

won-just-now = 🏆 <b>Você venceu!</b> { $score }
won-earlier = Concluída: { $score }
bests = { $label }: { $best }
group-best = Recorde do grupo
deal-record = Recorde da mão
honour-best-time = Novo recorde de tempo
honour-best-moves = Novo recorde de jogadas
honour-record-time = Recorde da mão: tempo
honour-record-moves = Recorde da mão: jogadas
badge-streak =
    { $days ->
        [1] { $days } dia de sequência
       *[other] { $days } dias seguidos
    }
badge-assisted = Com ajuda
new-trophy = Novo troféu: { $icon } { $name }
first-win = No ranking vale sua primeira vitória, somada às tentativas anteriores: { $score }
contest-unwon = ⚔️ Você superou { $name }, que não venceu esta mão.
contest =
    ⚔️ <b>{ $outcome ->
        [won] Você superou { $name }!
        [won-tie] Empate, mas você venceu antes de { $name }.
        [lost-tie] Empate, e ganha quem venceu primeiro: { $name } segue na frente.
       *[lost] { $name } segue na frente.
    }</b>
    Você: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Pensando…
advice-winning = 💡 Isto vence: { $move }.
advice-face-up = 💡 Tente: { $move }.
advice-guess = 💡 O solucionador ficou na dúvida, então é só um palpite: { $move }.
advice-still-winnable = 💡 Não precisa recuar: daqui ainda dá para vencer.
advice-lost = 💡 Não dá mais para vencer esta partida.
advice-finish = 💡 A partida já está ganha: toque em “Concluir”.
advice-no-guess = 💡 O solucionador não achou uma jogada vencedora a tempo.
advice-locked = 💡 Daqui, nenhuma jogada ajuda.
advice-never-winnable = 💡 Esta mão nunca teve solução, fossem quais fossem as jogadas.
hint-is-free = Uma dica simples é grátis.
hint-counts = Uma dica simples só conta como mais uma jogada.
advice-no-move = 💡 Nenhuma jogada leva a algo novo. Tente desfazer.
review-won-alone = 🔍 Você venceu em { moves }.
review-won-longer = 🔍 Você venceu em { moves }, { $gap } a mais que as { $solvers } do solucionador.
review-won-shorter = 🔍 Você venceu em { moves }, { $gap } a menos que as { $solvers } do solucionador.
review-won-level = 🔍 Você venceu em { moves }, igualando as { $solvers } do solucionador.
advice-costs = Esta mão agora conta como “com ajuda”.
advice-costs-later = Sua vitória continua valendo, mas outra tentativa nesta mão contará como “com ajuda”.
solution-from-deal = Uma vitória desde o início, em { moves }.
solution-from-here = Uma vitória a partir daqui, em { moves }.
solution-cut = Aqui estão as { $count } primeiras; depois de jogá-las, peça de novo.
solution-lost = Não dá mais para vencer esta partida.
advice-way-back = “Recuar” volta a um ponto com solução garantida.
solution-as-file = Não cabe em uma mensagem, então vai como registro.


## The coach's reasoning (plain)

reason-gains =
    { $gain ->
        [run] Isso fecha uma série de { $what }.
        [turn] Isso revela uma carta em { $what }.
       *[empty] Isso esvazia { $what }.
    }
reason-frees =
    { $gain ->
        [run] Isso libera { $card } para { $other }, que então fecha uma série de { $what }.
        [turn] Isso libera { $card } para { $other }, que então revela uma carta em { $what }.
        [empty] Isso libera { $card } para { $other }, que então esvazia { $what }.
       *[none] Isso libera { $card } para { $other }.
    }
reason-joins = Isso põe { $card } no lugar certo da série.
reason-uncovers = Isso libera { $card }.
reason-fills = Isso põe { $card } no topo de { $column }.
reason-stock-may-hold = { $card } precisa de { $other }, que pode estar no monte.
payoff-win = Em { moves }, isso vence a partida.
payoff-run = Em { moves }, isso fecha uma série de { $what }.
payoff-turn = Em { moves }, isso revela uma carta em { $what }.
payoff-empty = Em { moves }, isso esvazia { $what }.
payoff-clear = Isso começa uma sequência de { $cards } cartas.
payoff-home =
    { $cards ->
        [1] Em { moves }, isso leva uma carta para a base.
       *[other] Em { moves }, isso leva { $cards } cartas para a base.
    }
payoff-joins =
    { $cards ->
        [1] Em { moves }, isso junta uma carta ao naipe.
       *[other] Em { moves }, isso junta { $cards } cartas ao naipe.
    }
payoff-then = Depois: { $line }
natural-seen = A jogada natural perde, como mostram as cartas à vista: { $rival }.
natural-hidden = A jogada natural perde por causa das cartas ocultas: { $rival }.
natural-unproven = Não foi achada vitória após a jogada natural: { $rival }.
cost-buries = Ela cobre { $card }, onde podia ir { $other }.
cost-covers = Ela cobre { $card }.
cost-cell =
    { $left ->
        [0] Ela gasta a última célula livre.
       *[other] Ela gasta uma célula, e deixa { $left }.
    }
cost-column =
    { $left ->
        [0] Ela gasta a única coluna vazia com { $card }.
       *[other] Ela gasta uma coluna vazia com { $card }.
    }
cost-home = Ela tira { $card } de jogo, mas { $other } pode precisar dessa carta.
cost-draws = Sem { $card }, o monte mostra outras cartas na próxima volta.
cost-deal =
    { $left ->
        [0] Ela gasta o resto do monte.
       *[other] Ela gasta uma compra, e o monte cai para { $left }.
    }
why-deal-no-other-move = Nenhuma outra jogada vale a pena.
why-deal-others-lock = Qualquer outra jogada perde, como mostram as cartas à vista.
why-deal-blocks-no-move = Assim você não perde nenhuma jogada que tem agora.
why-deal-brings-cards =
    { $count ->
        [1] Isso põe mais uma carta em jogo.
       *[other] Isso põe { $count } cartas em jogo.
    }
waits-covered = { $card } precisa de { $other }, que está sob { $blockers }.
waits-carried = { $card } precisa de { $other }, que fica mais abaixo na mesma coluna até { $blockers } sair.
waits-in-reserve = { $card } precisa de { $other }, que ainda está na reserva.
lock-no-space = Não dá para esvaziar nenhuma coluna.
lock-dead-end = Todos os caminhos dão em um beco sem saída.
lock-outnumbered =
    { $left ->
        [0] { $cards } precisa de uma carta de valor vizinho, e nenhuma pode sair a tempo.
       *[other] { $cards } precisam cada uma de uma carta de valor vizinho, e a tempo só há para { $left }.
    }
lacks-space = { $card } precisa de uma coluna vazia, e não dá para esvaziar nenhuma.
lacks-unseen-parent = { $card } precisa de { $other }, uma carta oculta, e não dá para revelar mais nenhuma.
lacks-free-parent = { $card } precisa sair, e não dá para liberar { $other } para isso.
verdict-mistake = Um erro
verdict-luck = Azar
verdict-undecided = Difícil dizer
review-lost-by = A jogada { $number } custou a partida: { $played }.
refuted-in-sight = As cartas à vista já mostravam que ela perde.
refuted-all-known = Não havia cartas ocultas, então dava para prever.
refuted-after = Mesmo com cuidado, o jogo fica sem saída em { moves }.
refuted-line = Seria assim: { $line }
refuted-try = Depois nem isto resolve: { $line }
refuted-at-once = Depois dela, nenhuma jogada adianta.
puzzle-title = Problema · { $variant }
puzzle-question = Só uma destas jogadas mantém a vitória. Qual?
puzzle-known-to-come = Ainda vão sair, em alguma ordem: { $cards }
puzzle-known-stock = O monte, a partir do topo: { $cards }
puzzle-known-waste = O descarte, a partir do topo: { $cards }
puzzle-own = Vem de uma das suas partidas.
puzzle-of-kin = { $variant } não tem problemas novos: este é do jogo mais parecido.
puzzle-for-all = Todos podem responder. Só você vê o seu resultado.
puzzle-count = Acertos: { $solved } de { $answered }
puzzle-right = ✅ Assim dá para vencer: { $move }.
puzzle-wrong = ❌ Esta jogada perde: { $move }.
puzzle-trap = A armadilha era outra jogada: { $move }.
puzzle-rating = Sua pontuação: { $rating }
puzzle-rated = Sua pontuação: { $rating } ({ $points })
puzzle-rated-before = Só vale a primeira resposta ({ $points }). Sua pontuação: { $rating }
puzzle-unrated = Um problema da sua própria partida não vale pontos.
puzzle-about = { $theme } · dificuldade { $difficulty }
puzzle-theme-time-to-deal = Hora de comprar
puzzle-theme-early-deal = Comprar cedo demais
puzzle-theme-chain = A sequência errada
puzzle-theme-king = O rei errado
puzzle-theme-cell = A última célula livre
puzzle-theme-column = Uma coluna vazia desperdiçada
puzzle-theme-home = Cedo demais para a base
puzzle-theme-suit = Cartas que esperam umas pelas outras
puzzle-theme-buried = Uma carta enterrada
review-odds = Embaralhando { $shuffles } vezes as cartas ocultas, os casos com solução são { $better } com essa jogada e { $played } com a que foi feita.
review-better = Ainda dava para vencer com: { $better }. { $reason }
review-only-hidden = Ainda dava para vencer com: { $better }. Só as cartas ocultas justificavam essa jogada.
review-still-winnable = Ainda dava para vencer esta partida, começando por: { $better }.
review-uncertain = Há vitória provada até a jogada { $number }, onde vence: { $better }.
review-lost-after = Na jogada { $number }, a partida já estava perdida.
review-lost-somewhere = Na jogada { $number }, a partida já estava perdida. Não se sabe se esta mão tem solução.
review-estimates = O que mais custou, por estimativa:
review-estimate = As chances são estimativas, pelas cartas à vista.
review-decision = Jogada { $number }: { $played } ({ $low } de chance). Melhor: { $better } ({ $high }).
review-habit = Um hábito a vigiar: { $habit }.
review-habit-often = Um hábito a vigiar: { $habit } ({ moves } nesta partida).
habit-deals-past-a-turn = comprar quando ainda dá para revelar uma carta
habit-deals-past-a-join = comprar quando ainda dá para juntar uma carta ao naipe
habit-deals-past-a-card = comprar quando há carta para jogar
habit-short-chain = pegar uma carta quando outra dá uma sequência maior
habit-last-cell = ocupar a última célula livre
habit-early-home = mandar para a base uma carta de que outras podem precisar
habit-off-suit = jogar sobre outro naipe tendo o próprio
habit-spends-column = ocupar a última coluna vazia sem revelar uma carta
habit-passes-a-turn = deixar passar uma jogada que revela uma carta
review-best = Sua melhor jogada foi a { $number }: { $played }.
review-best-over = Por estimativa, deixou { $high } de chance, contra { $low } de: { $rival }.
review-detour = Maior desperdício: as jogadas { $first } a { $last } valem por uma: { $better }.
review-circle = Maior desperdício: as jogadas { $first } a { $last } voltaram ao ponto de partida.
review-risk = Maior desperdício de chances, por estimativa:
review-no-waste = Nenhuma jogada desperdiçada foi achada.
review-nothing-lost = Esta partida terminou em vitória.
review-never = Esta mão nunca teve solução, fossem quais fossem as jogadas.
review-no-time = O solucionador não conseguiu decidir a tempo se dá para vencer esta partida.
reason-builds = Isso põe { $card } em sequência.
reason-goes-home = Isso abre caminho para a próxima carta do naipe.
reason-safely-home = Nenhuma outra carta vai precisar dessa.
reason-frees-for-home = Isso libera { $card }, que pode ir para a base.
reason-brings-into-play =
    { $area ->
        [r] Isso esvazia a célula que { $card } ocupa.
       *[w] Isso traz { $card } do monte para o jogo.
    }
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] Isso tira uma carta sem gastar o monte.
                [1] Isso libera uma carta.
               *[other] Isso libera { $uncovered } cartas.
            }
        [1] Dá para emendar mais uma carta.
       *[other] Dá para emendar mais { $following } cartas.
    }
why-deal-turns-over = O monte acabou, e o descarte volta para ele.


## Questions (HTML)

others-have-moved = Outras pessoas jogaram nesta partida.
ask-replace = Substituir a partida? /resume a traz de volta.
ask-set-aside = Deixar a partida atual de lado? Ela conta como derrota até você retomá-la.
ask-give-up = Desistir da partida? Vai contar como derrota.
ask-take-back =
    { $count ->
        [1] Isso desfaz { $count } jogada de outra pessoa, e uma nova jogada a apaga. Continuar?
       *[other] Isso desfaz { $count } jogadas de outras pessoas, e uma nova jogada as apaga. Continuar?
    }
ask-rewind = Recuar pode desfazer as jogadas delas, e marca a partida como “com ajuda”. Continuar?
ask-solver = Usar o solucionador? Ele vê as cartas ocultas. Esta mão contará como “com ajuda”: a vitória vale, mas não bate recordes e fica abaixo das vitórias sem ajuda.
ask-forget = Apagar suas partidas, estatísticas, dias seguidos, níveis, ajustes e lembrete, além das suas colocações, títulos e corridas em todos os grupos? Não dá para desfazer. As mensagens já enviadas continuam lá, como um resultado compartilhado ou o nome de quem venceu a semana em um grupo.
asked-again = A partida mudou desde aquela pergunta, então pergunto de novo.
offer = Isso era para o jogo? Então toque:
which-zone = Pode ser mais de um fuso. Qual deles mostra a sua hora?
which-one = Qual delas?
which-of-several = Qual delas é a jogada { $number }? Ainda não fiz nenhuma.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Vitória: { $score }
       *[other] Vitória na { $tries }ª tentativa: { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Derrota com { $done }/{ $total } cartas nas bases: { $score }
                [layout] Derrota com { $done }/{ $total } cartas retiradas: { $score }
               *[runs] Derrota com { $done }/{ $total } séries: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Derrota com { $done }/{ $total } cartas nas bases na { $tries }ª tentativa: { $score }
                [layout] Derrota com { $done }/{ $total } cartas retiradas na { $tries }ª tentativa: { $score }
               *[runs] Derrota com { $done }/{ $total } séries na { $tries }ª tentativa: { $score }
            }
    }
legend-turned-up = revelou uma carta
legend-dealt = comprou
legend-milestone =
    { $goal ->
        [foundations] mais um quarto das cartas nas bases
        [layout] retirou mais um quarto das cartas
       *[runs] fechou uma série
    }
share-nothing-yet = Termine uma partida para compartilhar
share-after-the-race = Compartilhe depois da corrida
share-in-private = Seus resultados são privados até você enviar um. Veja o seu primeiro e compartilhe de lá.
record-as-file = Não cabe em uma mensagem, então vai como arquivo.
working-on-replay = Preparando o replay…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Partidas deste chat</b>, as abertas primeiro
history-counting = <i>Uma partida em aberto conta como derrota até ser retomada, a não ser que seja mão do dia ou nível.</i>
history-empty = Ainda não houve nenhuma partida aqui. /new começa uma.
history-state =
    { $state ->
        [playing] em jogo, { moves }
        [won] vitória em { moves }
        [lost] derrota após { moves }
        [restarted] reiniciada após { moves }
       *[open] em aberto, { moves }
    }
history-game =
    { $state ->
        [playing] Em jogo: { $score }
        [won] Vitória: { $score }
        [lost] Derrota: { $score }
        [restarted] Reiniciada: { $score }
       *[open] Em aberto: { $score }
    }


## The daily (HTML)

daily-post =
    📅 <b>Mão do dia de { $variant }</b> · { $day }

    <b>Ranking</b>
    { $standings }

    <i>Jogar no privado</i> também põe você neste ranking, que mostra seu nome e como você vai nas mãos do dia. <i>Jogar em grupo</i> usa uma mão só do grupo.
dailies =
    📅 <b>Mão do dia: { $variant }</b> · { $day }
    Cada jogo tem uma mão por dia, igual para todos. Vença uma a cada dia para somar dias seguidos.
calendar =
    📅 <b>{ $month }</b> · { $days ->
        [1] { $days } dia ganho
       *[other] { $days } dias ganhos
    }
    Dias seguidos: { $streak } (recorde: { $best })
    Toque em um dia pendente para jogar a mão de { $variant } daquele dia. Vale para o calendário, não para os dias seguidos.
calendar-in-words =
    Ganhos no dia: { $on_time }.
    Ganhos depois: { $later }.
no-days = nenhum
timezone =
    🕓 <b>Fuso horário: { $zone }</b>
    Nesse fuso, hoje é { $day }, e a mão do dia muda à meia-noite.

    Toque em uma cidade ou envie <code>/timezone são paulo</code>, <code>/timezone America/Manaus</code> ou <code>/timezone -3</code>.
timezone-cities =
    America/Sao_Paulo, America/Recife, America/Manaus, America/Cuiaba,
    America/Rio_Branco, America/New_York, Europe/Lisbon, Africa/Luanda


## Rankings (HTML)

top-wins = <b>Mais vitórias</b> (sem ajuda, uma por mão)
top-daily = <b>Mão de hoje de { $variant }</b>
top-levels = <b>Mais níveis concluídos</b>
top-today = <b>Hoje</b>
top-week = <b>Esta semana</b>
top-week-of = <b>Esta semana: { $variant }</b>
top-name-hidden = <i>Seu nome só aparece aqui para outras pessoas se você permitir.</i>
top-how-to-join = <i>Só aparece quem entra no ranking, com nome e resultados das mãos do dia.</i>
standings-joined = Você está no ranking: o grupo vê seu nome e seus resultados nas mãos do dia.
standings-left = Você saiu do ranking, e suas mãos do dia ficam privadas.
standings-joined-by-link = Você entrou no ranking daquele grupo: ele vê seu nome e seus resultados nas mãos do dia.
standings-unchecked = Não consegui confirmar que você está naquele grupo, então você ainda não está no ranking dele. Toque em “Entrar no ranking” por lá.
standings-invitation = Entrar no ranking daquele grupo? O grupo verá seu nome e seus resultados nas mãos do dia.
standings-invitation-to = Entrar no ranking de <b>{ $group }</b>? O grupo verá seu nome e seus resultados nas mãos do dia.
standings-notice = Você está no ranking de um grupo, que mostra lá seu nome e seus resultados nas mãos do dia. Para sair, toque abaixo, ou em “Sair do ranking” no /top do grupo. Para ficar, não precisa fazer nada.
days-assisted = { $count } com ajuda
a-player = Participante
you = <b>Você</b>
you-by-name = <b>{ $name }</b> (você)
more-entrants = e mais { $count }
nobody-yet = Ninguém ainda.
level-in =
    { $assisted ->
        [0] { $level } em { $variant }
       *[other] { $level } em { $variant } · { $assisted } com ajuda
    }
week-figures =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    } · { $effort } entre jogadas, desfeitas e dicas
week-days =
    { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
week-beaten =
    { $count ->
        [one] { $count } rival superado
       *[other] { $count } rivais superados
    }


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Suas partidas</b>
stats-of-group = 📊 <b>Partidas deste grupo</b>
stats-empty = Nenhuma partida terminada ainda.
stats-played = Partidas: { $played } · vitórias: { $won } ({ $share })
stats-bests = Média: { $average } · recorde: { $best } · mínimo de jogadas: { $fewest }
stats-streak = Vitórias seguidas: { $streak } (recorde: { $best })
stats-summary =
    Dias seguidos: { $streak } (recorde: { $best })
    Troféus: { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Troféus</b> · { $earned } de { $total }
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = Primeira ferroada
task-first-win = vença uma partida
trophy-century = Centena
task-century = vença 100 partidas
trophy-flawless = Impecável
task-flawless = vença sem ajuda e sem desfazer
trophy-swift = Relâmpago
task-swift = vença sem ajuda em menos de 5 minutos*
trophy-lean = Direto ao ponto
task-lean = vença sem ajuda em até 50 jogadas*
trophy-on-a-roll = No embalo
task-on-a-roll = vença cinco seguidas no mesmo jogo
trophy-against-the-odds = Deu zebra
task-against-the-odds = vença sem ajuda uma mão sem solução garantida*
trophy-full-house = Família completa
task-full-house = vença os sete jogos da família Escorpião
trophy-week = Já é de casa
task-week = vença a mão do dia por 7 dias seguidos
trophy-month = Fiel
task-month = vença a mão do dia por 30 dias seguidos
trophy-climber = Alpinista
task-climber = vença 25 níveis de um jogo
trophy-summit = No topo
task-summit = vença os 100 níveis de um jogo
levels =
    🪜 <b>Níveis concluídos</b>
    { $levels } mãos com solução por jogo, da mais fácil à mais difícil. Vencer libera a próxima; após três tentativas para valer, /skip também.
levels-skipped = pulou { $levels }
top-other-dailies = Hoje também houve vitórias em: { $variants }.
stats-total =
    <b>Total dos { $games } jogos</b>
    { stats-played }
shelf-note = <i>* Na família Escorpião, ou em um jogo que /variants lista como difícil.</i>
trophy-explorer = Viajante
task-explorer = vença em três famílias de jogos
trophy-all-rounder = Curinga
task-all-rounder = vença em seis famílias de jogos
trophy-grand-tour = Volta ao mundo
task-grand-tour = vença vinte jogos diferentes


## The games and their rules (HTML)

about-scorpion = o original, em que coluna vazia só aceita Rei
about-scorpion-2 = Escorpião com três cartas ocultas a menos
about-scorpion-1suit = só espadas, o mais tranquilo
about-scorpion-2suits = só espadas e copas
about-wasp = coluna vazia aceita qualquer carta
about-wasp-2 = Vespa com três cartas ocultas a menos
about-three-blind-mice = dez colunas e uma reserva à vista
unknown-variant = Não conheço esse jogo. Escolha por família ou por dificuldade:
variant-won = { $share } de vitórias
variant-won-in = { $share } de vitórias, em geral em { $time }
variant-odds = um jogo de mestre vence { $share } das mãos
variant-played = Partidas: { $played } · vitórias: { $share }
variant-typical = Uma vitória típica: { $time }, { moves }
variant-deals-won = Mãos vencidas ao menos uma vez: { $share }
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ marca o tipo da próxima mão. O que você escolher fica até você tocar em “{ setting-deals-auto }”.
variant-random-here = <b>Mãos aleatórias neste bot</b>
variant-winnable-here = <b>Mãos com solução neste bot</b>
about-spider-1suit = dois baralhos só de copas, o Spider mais tranquilo
about-spider-2suits = dois baralhos de espadas e copas
about-spider-4suits = dois baralhos completos, o Spider mais difícil
about-spiderette = Spider com um baralho e sete colunas
about-simple-simon = Spider com um baralho, tudo à vista e sem monte
about-yukon = qualquer carta à vista se move, alternando as cores
about-russian = como Yukon, mas empilhando no mesmo naipe
about-alaska = como Yukon, mas no mesmo naipe, subindo ou descendo
about-freecell = tudo à vista, com quatro células para guardar cartas
about-klondike-1 = a clássica (Klondike), virando uma carta por vez
about-klondike-3 = a clássica (Klondike), virando três cartas por vez
about-tripeaks = limpe três picos emendando cartas consecutivas
about-weave = como TriPeaks, com 39 cartas, todas à vista
rules-build =
    { $build ->
        [any] Uma carta vai sobre outra de valor logo acima, de qualquer naipe.
        [alternate] Uma carta vai sobre outra de valor logo acima e de cor diferente.
        [either] Uma carta vai sobre outra do mesmo naipe, de valor logo acima ou abaixo. Rei e Ás não se ligam.
        [neighbour] Uma carta vai sobre outra de valor logo acima ou abaixo, de qualquer naipe. Rei e Ás são vizinhos.
       *[suit] Uma carta vai sobre outra do mesmo naipe, de valor logo acima.
    }
rules-empty =
    { $empty ->
        [king] Coluna vazia só aceita Rei.
       *[any] Coluna vazia aceita qualquer carta.
    }
rules-runs = Forme { $total } séries do Rei ao Ás, cada uma de um só naipe. A série completa sai do tabuleiro.
rules-foundations = Leve as { $total } cartas para as bases: cada naipe, do Ás ao Rei.
rules-lift-any = <b>Qualquer</b> carta à vista pode ir para o fim de outra coluna. As que a cobrem vão junto, estejam ou não em ordem.
rules-turn-up = Uma carta oculta é revelada quando fica sem nada por cima.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] Compre do monte uma única vez, quando quiser: cai uma carta em cada coluna, de c1 a c{ $stock }.
       *[other] As { $reserve } cartas da reserva podem ser jogadas a qualquer momento.
    }

    <b>Dicas</b>
    • Revele as cartas ocultas, mas antes confira se a jogada não enterra nenhuma carta.
    • { $twins ->
        [1] Há cartas repetidas: escolha a que libera mais.
       *[0] Uma carta não vai sobre outra mais abaixo na própria coluna: tire essa outra de lá antes.
    }
    • { $reserve ->
        [0] Deixe a compra para o fim, mas prefira comprar a enterrar uma carta.
       *[other] Nada vai sobre uma carta da reserva até você jogá-la.
    }
    • { $empty ->
        [any] Uma coluna vazia libera qualquer carta: abra uma cedo e esvazie de novo.
       *[king] Só esvazie uma coluna para um Rei, e escolha o que libera mais.
    }
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] Uma sequência de um só naipe se move inteira. Uma mista, só se as colunas vazias derem conta das partes: cada uma dobra o limite.
       *[0] As cartas só se movem juntas em uma sequência do mesmo naipe.
    }
    • { rules-empty }
    • { $stock ->
        [0] Não há monte.
       *[other] Comprar distribui uma carta para cada coluna, desde que nenhuma esteja vazia.
    }

    <b>Dicas</b>
    • Tente esvaziar uma coluna: com ela, você organiza as outras.
    • { $stock ->
        [0] Empilhe primeiro sobre as cartas mais altas.
       *[other] Revele e arrume tudo o que puder antes de comprar.
    }
    • { $suits ->
        [1] Aqui toda sequência anda junta: cave a coluna com menos cartas ocultas.
       *[other] Empilhe no mesmo naipe quando der: só assim a sequência anda com facilidade.
    }
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • A última carta de uma coluna pode ir para a base, e de lá não sai. Não há monte.

    <b>Dicas</b>
    • Revele primeiro as cartas ocultas, nas colunas que têm mais delas.
    • Não mande uma carta para a base enquanto outra puder precisar dela.
    • { $build ->
        [suit] Cada carta tem um só destino: não o enterre sob ela.
        [either] Dá para subir ou descer no naipe, mas a carta chega antes à base se estiver sobre a maior.
       *[alternate] Cada carta tem dois destinos: escolha o que cobre menos.
    }
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] Não há células.
        [1] A célula guarda uma carta qualquer.
       *[other] Cada uma das { $cells } células guarda uma carta qualquer.
    }
    • { rules-empty }
    • Uma sequência se move inteira se houver espaço: o limite é o número de células livres mais um, e dobra a cada coluna vazia que não seja o destino.
    • Carta que vai para a base não volta.

    <b>Dicas</b>
    • Planeje antes: desenterre os Ases e os Dois.
    • Só ocupe uma célula se souber como esvaziá-la depois.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } Uma sequência se move inteira.
    • { rules-turn-up }
    • { rules-empty }
    • { $draw ->
        [1] Comprar abre uma carta no descarte, e a de cima pode ser jogada.
       *[other] Comprar abre { $draw } cartas no descarte, e a de cima pode ser jogada.
    } Passe o monte quantas vezes quiser.
    • A carta de cima de uma base pode voltar.

    <b>Dicas</b>
    • Revele primeiro as cartas ocultas, nas colunas que têm mais delas.
    • Jogue do descarte quando isso ajudar a revelar uma.
    • { $draw ->
        [1] Toda carta do monte volta: deixe-a lá até precisar.
       *[other] Pegar uma carta muda as que saem na próxima volta: veja antes o monte todo.
    }
rules-of-peaks =
    Leve as { $total } cartas da mesa para o descarte.

    • Qualquer carta livre pode ser jogada sobre a de cima do descarte.
    • { rules-build }
    • { $hidden ->
        [0] Todas as cartas da mesa ficam à vista.
       *[other] { rules-turn-up }
    }
    • Comprar abre no descarte a próxima das { $stock } cartas do monte. Ele só passa uma vez.

    <b>Dicas</b>
    • Procure a sequência mais longa antes de jogar a primeira carta.
    • Entre duas cartas que servem, pegue a que libera mais.
    • { $hidden ->
        [0] Tudo está à vista: guarde os valores de que as últimas cartas vão precisar.
       *[other] Abra os três picos por igual: mais cartas à vista dão sequências maiores.
    }


## Settings (HTML)

settings-play =
    👆 <b>Modo de jogar</b>
    { $chat ->
        [group] Toque em um ajuste para mudá-lo. Carta segura é a de que nenhuma outra precisa mais. O aviso não olha as cartas ocultas.
       *[private] Toque em um ajuste para mudá-lo. Carta segura é a de que nenhuma outra precisa mais. O aviso não olha as cartas ocultas. No modo manual, é você quem acha as jogadas.
    }
settings-picture =
    🎨 <b>Visual</b>
    O tabuleiro em texto é para leitores de tela e conexões lentas.
settings-first = ⚙️ <b>Ajustes</b>
settings-deals =
    🎲 <b>Mãos</b>
    “Pelo meu jogo” começa cada jogo no fácil, sobe após duas vitórias e desce após duas derrotas. A mão normal pede cuidado e a difícil, raciocínio. Só a aleatória pode não ter solução.
settings-admins-only = Só admins podem mudar os ajustes.
chosen-zone = 🕓 Fuso: { $zone }
chosen-deals =
    🎲 Mãos: { $value ->
       *[auto] pelo meu jogo
        [easy] fáceis
        [fair] normais
        [hard] difíceis
        [winnable] com solução
        [random] aleatórias
    }
chosen-controls =
    Jogadas: { $value ->
       *[tap] um toque
        [pick] modo manual
    }
chosen-safe =
    Seguras para a base: { $value ->
       *[auto] auto
        [tap] manual
    }
chosen-forced =
    Jogada única: { $value ->
       *[tap] manual
        [auto] automática
    }
chosen-warnings =
    Avisar se eu perder: { $value ->
       *[on] sim
        [off] não
    }
chosen-speed =
    Velocidade do replay: { $value ->
       *[normal] normal
        [slow] lenta
        [fast] rápida
    }
chosen-name =
    Meu nome no ranking: { $value ->
       *[hidden] oculto
        [public] visível
    }
chosen-board =
    Tabuleiro: { $value ->
       *[picture] imagem
        [text] texto
    }
chosen-suits =
    Naipes: { $value ->
        [four] quatro cores
       *[other] duas cores
    }
chosen-print =
    Letra: { $value ->
       *[normal] normal
        [large] grande
    }
chosen-back =
    Verso: { $value ->
       *[blue] azul
        [red] vermelho
        [scorpion] escorpião
    }
chosen-background =
    Mesa: { $value ->
       *[green] verde
        [dark] escura
        [contrast] alto contraste
    }
language-choose =
    🌐 <b>Idioma</b>
    { $chat ->
        [group] Um grupo tem um único idioma, que só admins podem mudar.
       *[private] Até você escolher um, sigo o idioma do seu Telegram.
    } Comandos e nomes de cartas em inglês funcionam em todos.
language-offer = 🌐 Agora eu falo português. Quer mudar? Com /language você troca quando quiser.


## The settings' buttons (plain, at most 22 characters)

setting-deals-easy = Mão fácil
setting-deals-auto = Pelo meu jogo
setting-deals-fair = Mão normal
setting-deals-hard = Mão difícil
setting-deals-random = Aleatória
setting-controls-tap = Um só toque
setting-controls-pick = Modo manual
setting-warnings-on = Avisar se eu perder
setting-warnings-off = Sem aviso
setting-forced-tap = Forçadas: manual
setting-forced-auto = Forçadas: auto
setting-speed-slow = GIF lento
setting-speed-normal = Normal
setting-speed-fast = Rápido
setting-name-hidden = Nome oculto
setting-name-public = Nome público
setting-board-picture = Tabuleiro: imagem
setting-board-text = Tabuleiro: texto
setting-suits-two = Duas cores
setting-suits-four = Quatro cores
setting-print-normal = Letra normal
setting-print-large = Letra grande
setting-back-blue = Verso azul
setting-back-red = Vermelho
setting-back-scorpion = Escorpião
setting-background-green = Mesa verde
setting-background-dark = Escuro
setting-background-contrast = Contraste
setting-safe-auto = Para a base: auto
setting-safe-tap = Para a base: manual


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

about-short = Vinte jogos de paciência, do Escorpião ao clássico: mãos com solução, dicas que ensinam, um toque por jogada.
about = Vinte jogos de paciência: Escorpião, a Paciência clássica, Spider, FreeCell, Yukon, TriPeaks e companhia. Toda mão nova tem solução garantida, cada jogada é um toque, e sua partida espera por você. Jogue a mão do dia, suba de nível ou divida o tabuleiro com um grupo.
menu-new = Começar uma partida
menu-daily = A mão do dia
menu-puzzle = Um problema de meio minuto
menu-undo = Desfazer uma jogada
menu-hint = Sugerir uma jogada
menu-board = Reenviar o tabuleiro
menu-more = Todo o resto, em botões
menu-help = Ajuda e todos os comandos
menu-variants = Escolher um jogo
menu-rules = Como jogar


## Finding one's way (HTML)

greeting =
    🦂 <b>Paciência Escorpião</b> aqui mesmo no chat, e também a clássica, Spider, FreeCell e muito mais.
    Toda mão nova tem solução garantida, e cada jogada é um toque.
    Pare quando quiser: sua partida fica esperando.
group-greeting =
    🦂 <b>Paciência Escorpião</b> para este grupo, e também a clássica, Spider, FreeCell e muito mais.
    Joguem no mesmo tabuleiro ou disputem a mão do dia.
    É só me chamar com /daily@{ $bot } ou /new@{ $bot }.
more = O que você quer fazer?
help =
    Toque em uma jogada abaixo do tabuleiro para fazê-la. A dica só usa as cartas que você vê. O <i>solucionador</i> vê também as ocultas, então uma partida <i>com ajuda</i> não bate recordes.

    <b>Comandos</b>
    { $commands }
help-moves =
    <b>Como mover</b>
    Toque em uma jogada abaixo do tabuleiro, ou digite:
    <code>c3:5 -&gt; c6</code> leva a 5ª carta da coluna 3 para a coluna 6
    <code>9c</code> ou <code>9c 10c</code> põe 9♣ sobre 10♣ (as letras vêm do inglês: c ♣, s ♠, h ♥, d ♦)
    <code>dama de espadas</code> ou <code>7 de copas para a base</code> também valem
    <code>r1</code> é uma carta da reserva ou uma célula, <code>f1</code> uma base, <code>w</code> o descarte e <code>p19</code> uma posição nos picos
    <code>d</code> compra, <code>u</code> desfaz, <code>h</code> dá uma dica
    Separe várias jogadas com vírgulas. Em um grupo, responda ao tabuleiro. Um registro do /export, em texto ou arquivo, carrega aquela partida.

    Em um botão, <code>9♠₃</code> é o 9♠ da coluna 3, e ↻ compra até essa carta aparecer.
command-new = /new [jogo] [fácil | normal | difícil | aleatória | número] – começar uma partida
command-daily = /daily [jogo] – a mão do dia
command-level = /level [jogo] [número] – jogar seu nível
command-move = /move c3:5 -&gt; c6 – fazer uma jogada
command-deal = /deal – comprar do monte
command-undo = /undo [número | tudo] – desfazer jogadas
command-redo = /redo [número | tudo] – refazer jogadas
command-hint = /hint – sugerir uma jogada; <code>/hint solver</code> mostra uma vencedora
command-board = /board – reenviar o tabuleiro
command-finish = /finish – concluir uma partida já decidida
command-skip = /skip – pular um nível após três tentativas para valer
command-restart = /restart – reiniciar esta mão
command-resume = /resume – retomar a última partida substituída
command-giveup = /giveup – desistir desta partida
command-rewind = /rewind – recuar até onde dava para vencer
command-review = /review – foi erro ou azar?
command-solution = /solution [watch | moves] – como vencer a partir daqui
command-replay = /replay [lento | normal | rápido] – esta partida em GIF
command-export = /export – esta partida em texto
command-history = /history – todas as partidas daqui, para retomar ou rever
command-share = /share – compartilhar seu último resultado
command-calendar = /calendar – mãos do dia ganhas e pendentes
command-stats = /stats [jogo] – suas estatísticas e troféus
command-top = /top [jogo] – quem joga melhor
command-variants = /variants [nome] – escolher ou buscar um jogo
command-rules = /rules [jogo] – como jogar
command-settings = /settings – mãos, controles e visual
command-timezone = /timezone [são paulo | -3] – quando seu dia começa
command-language = /language – o idioma que eu falo aqui
command-privacy = /privacy – o que fica guardado
command-forget = /forget – apagar seus dados
command-more = /more – todo o resto, em botões
command-start = /start – as boas-vindas
command-help = /help [all | moves] – os comandos principais, todos, ou como digitar jogadas
privacy =
    🔒 <b>O que fica guardado</b>
    • Seu ID, primeiro nome e idioma do Telegram, seus ajustes e suas partidas, com as jogadas.
    • Sua pontuação e suas primeiras respostas nos problemas, os grupos em que respondeu, e os problemas feitos dos seus erros.
    • O horário do seu lembrete, e quantos seguidos ficaram sem resposta.
    • Em um grupo: as partidas, os ajustes e o horário de postagem, quem jogou ou usou o solucionador nelas, quem entrou no ranking ou saiu dele, quem liderou uma mão do dia, as colocações de cada semana, quem participou de corridas e até onde chegou, e quais resultados da mão do dia foram compartilhados lá, com o nome do grupo.
    • Quando você apareceu pela última vez em um grupo, com seu sobrenome e nome de usuário, mostrados lá só se alguém tiver o mesmo nome. Até o fim de uma corrida, o relógio continua após o /forget, sem seu ID.
    • Os dias em que você jogou, e se foi no Mini App. Se quem mantém este bot bloqueou você, seu ID continua nessa lista mesmo depois do /forget.
    • Uma mensagem para mim, só até ser processada. O resto da conversa de um grupo nunca é guardado.

    Seu nome aparece nos grupos em que você joga, participa de corridas, entra no ranking ou compartilha, para quem abre seu desafio e, só se você permitir, no /top. O ranking também mostra uma mão do dia que você ainda está jogando ou da qual desistiu.

    /forget apaga tudo o que é seu. Ficam fora do alcance dele as mensagens já enviadas e os backups feitos por quem mantém este bot.


## When something cannot be done (plain, at most 200 characters, to fit a toast)

forgotten = Seus dados foram apagados.
not-saved = Isso não foi salvo, então nada mudou: meu armazenamento falhou. Tente de novo.
our-fault = Algo deu errado do meu lado, e nada mudou. Tente de novo.
outdated-menu = Esse botão está desatualizado, então nada mudou.
already-done = Já foi feito: a resposta está mais abaixo.
takes-no-game = /{ $command } não aceita número nem jogo, então não fiz nada. /new vespa 331 começa uma partida, e as anteriores estão em /history.
record-refused = Esse registro não foi carregado: { $why }
not-text = Só leio texto. Toque em um botão ou envie /help.
edit-ignored = Editar uma mensagem não muda nada. Envie a jogada de novo ou use /undo.
unknown-command = Não conheço esse comando. A lista está em /help.
flooded = É mais do que consigo receber de uma vez, então as últimas mensagens não foram jogadas.
no-files = Não posso enviar esse tipo de arquivo aqui.
not-allowed = Este bot é privado. Para ter acesso, passe o ID deste chat a quem mantém o bot: { $id }
refusal-no-game = Ainda não há partida aqui. /new começa uma.
refusal-game-won = Esta partida já foi vencida, e vitória é definitiva. /new começa outra.
refusal-game-given-up = Esta partida foi abandonada. /restart tenta de novo, /new começa outra.
refusal-nothing-to-undo = Não há jogada para desfazer.
refusal-nothing-to-redo = Não há jogada desfeita para refazer.
refusal-nothing-to-resume = Nenhuma partida inacabada foi substituída aqui, então não há o que retomar. /history lista todas.
refusal-nothing-to-replay = Ainda não há jogadas para o replay.
refusal-nothing-to-share = Você ainda não tem resultado para compartilhar. Termine uma partida no nosso chat privado.
refusal-no-position-to-rewind-to = Não consegui provar a tempo que algum ponto anterior tem solução.
refusal-too-early-to-review = A análise precisa de uma partida com jogadas, que esteja vencida, perdida ou abandonada.
refusal-message-too-long = Cabem até { $figure } jogadas em uma mensagem, então não fiz nenhuma.
refusal-game-too-long = Cabem até { $figure } jogadas em uma partida. Desfaça algumas ou use /restart.
refusal-board-not-shown-yet = Alguém acabou de jogar, então essa linha pode ter outra carta agora. Diga a carta (como 9 de paus) ou responda ao novo tabuleiro.
refusal-not-your-selection = Outra pessoa está escolhendo uma carta. Espere um pouco.
refusal-not-your-button = Esse botão é para quem fez o pedido.
refusal-bad-deal-number = As mãos são numeradas de 1 a { $figure }.
refusal-bad-level = Os níveis vão de 1 a { $figure }.
refusal-level-locked = Esse nível está bloqueado. Vença antes o nível { $figure }.
refusal-bad-day = O calendário cobre os últimos doze meses, até hoje.
refusal-bad-timezone = Não conheço esse fuso horário. Tente America/Manaus, são paulo ou -3.
refusal-bad-link = Esse link não é válido, ou a partida dele foi apagada. /new começa uma.
refusal-bad-button = Não reconheço esse botão. /board reenvia o tabuleiro.
refusal-question-outdated = Essa pergunta expirou. Envie sua mensagem de novo.
refusal-anonymous = Não guardo dados de quem escreve anonimamente. Peça com seu próprio nome.
refusal-no-such-puzzle = Esse problema não existe mais. /puzzle traz outro.
refusal-no-puzzles-left = Não há mais problemas novos. Um erro que /review achar nas suas partidas vira um no dia seguinte.
refusal-newer-puzzle = O grupo já tem um problema mais novo.
refusal-deal-is-secret = O registro da mão do dia é secreto até a data acabar no mundo todo: { $day }, { $time } ({ $zone }). Ele ficará em /history.
refusal-admins-only = Só admins do grupo podem mudar os ajustes.
refusal-nothing-to-skip = Só dá para pular o nível que está travando o próximo. /level abre esse nível.
refusal-too-early-to-skip =
    { $figure ->
        [1] Para pular este nível, falta { $figure } tentativa para valer:
       *[other] Para pular este nível, faltam { $figure } tentativas para valer:
    } conta a que for perdida, ou encerrada após dez jogadas ou mais.
refusal-cannot-finish = “Concluir” termina uma partida que já está decidida, e esta ainda não está. O botão aparece quando estiver.
refusal-one-deal-at-a-time = Peça uma coisa só: o número de uma mão, ou então fácil, normal, difícil ou aleatória.
refusal-bad-count = Diga quantas jogadas: um número a partir de 1, ou “tudo”.
refusal-no-such-game = Essa partida não é deste chat. As daqui estão em /history.
refusal-not-in-the-group = Você não está nesse grupo, então não pode entrar no ranking dele.
refusal-file-too-big = Esse arquivo é grande demais: um registro tem até { $figure } bytes.
refusal-file-not-text = A linha { $figure } desse arquivo não é texto em UTF-8. Se for um registro, salve como UTF-8 e envie de novo.
refusal-file-not-fetched = Não consegui baixar esse arquivo do Telegram. Envie de novo.
refusal-unknown-speed = Escolha a velocidade: lento, normal ou rápido.
refusal-outdated = Esse tabuleiro está desatualizado, então nada foi jogado.
refusal-busy = Estou com muito trabalho agora. Tente de novo daqui a pouco.
refusal-still-working = Ainda estou cuidando disso…
refusal-overtaken = A partida mudou desde o seu pedido.


## Why a move or a record was refused (plain, at most 200 characters)

rule-game-won = A partida já foi vencida.
rule-no-stock = { $variant } não tem monte para comprar.
rule-stock-dealt = O monte já acabou.
rule-no-reserve = { $variant } não tem células nem reserva.
rule-no-such-slot =
    { $area ->
        [cell] São { $count } células, de r1 a r{ $count }.
       *[reserve] A reserva tem { $count } lugares.
    }
rule-empty-slot = Essa carta da reserva já foi jogada.
rule-no-such-column = São { $count } colunas, de c1 a c{ $count }.
rule-empty-column = A coluna { $column } está vazia.
rule-rows-start-at-one = As linhas começam em 1, a carta no alto da coluna.
rule-no-such-row =
    { $count ->
        [1] A coluna { $column } tem { $count } carta.
       *[other] A coluna { $column } tem { $count } cartas.
    }
rule-face-down = Essa carta está virada para baixo.
rule-same-column = É a mesma coluna: a carta tem que ir para outra.
rule-wrong-parent = { $card } vai sobre { $parent }, não sobre { $other }.
rule-king-on-card = { $card } não vai sobre { $other }: um Rei só vai para uma coluna vazia.
rule-kings-only = Em { $variant }, coluna vazia só aceita Rei, não { $card }.
rule-not-in-sight = Não há { $card } à vista.
rule-rank-not-in-sight = Não há nenhuma carta desse valor à vista.
rule-not-in-pile = Não há { $card } à vista em { $pile }.
rule-does-not-end-in = { $other } não é a última carta de { $pile }.
rule-parent-covered = { $card } precisa de { $other }, que está sob outra carta.
rule-parent-not-in-sight = { $card } precisa de { $other }, que não está à vista.
rule-parent-in-reserve = { $card } precisa de { $other }, que ainda está na reserva.
rule-parent-in-same-column = { $card } precisa de { $other }, que está na mesma coluna.
rule-already-in-place = { $card } já está sobre { $other }.
rule-no-empty-column = { $card } não tem para onde ir: um Rei só vai para uma coluna vazia.
rule-nothing-fits =
    { $target ->
        [empty] Nenhuma carta à vista na coluna { $column } pode ir para uma coluna vazia.
       *[card] Nenhuma carta à vista na coluna { $column } vai sobre { $other }.
    }
rule-fits-no-unseen = Seja qual for a carta que aparecer na coluna { $column }, essa jogada não encaixa.
rule-depends-on-unseen = Isso depende de cartas ainda ocultas: jogue até lá primeiro.
move-ambiguous = Isso pode ser mais de uma jogada, como { $moves }.
move-run-together = Dá para ler isso de mais de um jeito. Separe as jogadas com vírgulas.
move-column-alone = Só a coluna não é uma jogada: diga para onde.
move-unreadable = Não entendi isso como uma jogada.
move-not-standard = Na notação padrão, uma jogada é origem e destino: colunas 1-8, células a-d e h para a base, como 3a.
standard-needs-freecell = Essas jogadas são de FreeCell. Abra primeiro a mão delas, como /new freecell 617, e envie-as de novo.
example = Para “{ $words }”, digite { $move }
example-short = Para “{ $words }”, digite { $move } ou só { $card }
example-deal = Tente: comprar
example-none = Não há mais jogadas aqui.
line-failed = A jogada { $number } de { $moves } falhou, então não fiz nenhuma.
line-failed-later = A jogada { $number } de { $moves }, ou uma posterior, falhou, então não fiz nenhuma.
flaw-no-header = Um registro começa com o jogo e o número da mão, assim: scorpion 331
flaw-unknown-variant = Jogo desconhecido. Você quis dizer { $variants }?
flaw-bad-deal-number = O jogo precisa de um número de mão, de 1 a { $deals }.
flaw-too-many-moves = Cabem até { $moves } jogadas em uma partida.
flaw-line-too-long = Essa linha é longa demais. Um registro tem uma jogada por linha.
flaw-not-microsofts = Só o FreeCell tem as mãos da Microsoft, como ms146692.
record-namesake = Para a mão da Microsoft, escreva { $number }.
layout-doubled = Duas vezes na mesa: { $doubled }.
layout-missing = Não encontrei na mesa: { $missing }. As cartas das bases e das células vão em linhas como Foundations: H-2 S-A e Freecells: 9C.
layout-doubled-and-missing = Duas vezes na mesa: { $doubled }. Não encontrei: { $missing }.
layout-more-cards = mais { $count }
layout-not-a-card = “{ $word }” não é uma carta. Escreva as cartas como AS, 10H ou Q♦.
layout-columns = Uma mesa tem oito colunas, uma por linha. Escreva uma vazia só com dois-pontos.
layout-cells = O FreeCell tem só quatro células.
layout-out-of-line = { $word } não fica sob nenhuma carta da linha anterior. Escreva -- em cada lacuna de uma linha.
layout-all-home = Todas as cartas já estão nas bases, então não há o que jogar.
record-line = linha { $line }: { $cause }
record-line-quoted = linha { $line } ({ $text }): { $cause }
rule-no-such-area =
    { $area ->
        [foundation] { $variant } não tem bases para pôr ou tirar cartas.
        [waste] { $variant } não tem descarte.
        [place] { $variant } tem colunas, não posições: c1, c2 e assim por diante.
       *[column] { $variant } não tem colunas: as cartas vão para o descarte.
    }
rule-no-such-pile =
    { $area ->
        [foundation] São { $count } bases: f1 para ♣, f2 para ♠, f3 para ♥ e f4 para ♦.
       *[place] São { $count } posições, de p1 a p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] A célula { $pile } está vazia.
        [foundation] A base { $pile } está vazia.
        [waste] O descarte está vazio: compre para virar uma carta.
       *[place] A carta em { $pile } já foi retirada.
    }
rule-same-pile = A carta já está aí: ela tem que ir para outro lugar.
rule-takes-no-card =
    { $area ->
        [waste] O descarte só recebe cartas do monte.
        [reserve] A reserva não recebe cartas.
       *[place] As cartas só vão para o descarte, nunca para a mesa.
    }
rule-stock-played-out = O monte e o descarte estão vazios.
rule-fill-before-dealing = Não dá para comprar com uma coluna vazia. Ocupe antes a coluna { $column }.
rule-not-one-lower = { $card } vai sobre qualquer { $rank }, não sobre { $other }.
rule-not-alternating = { $card } vai sobre { $parent }, não sobre { $other }: um valor acima, da outra cor.
rule-not-next-in-suit = { $card } vai sobre { $parent }, não sobre { $other }: um valor acima ou abaixo, do mesmo naipe.
rule-not-a-neighbour = { $card } não vai sobre { $other }: o descarte só aceita uma carta de valor logo acima ou abaixo.
rule-not-a-sequence = { $card } não pode sair: só uma sequência se move inteira, e { $other } quebra a sequência.
rule-mixed-suits = { $card } não pode sair: uma sequência só se move inteira se for toda do mesmo naipe.
rule-too-many-parts =
    { $count ->
        [1] Essa sequência muda de naipe, então precisa de uma coluna vazia sobrando.
       *[other] Essa sequência muda demais de naipe: as colunas vazias levam até lá { $count } partes de um só naipe.
    }
rule-too-many-cards =
    { $count ->
        [1] Sem célula livre nem coluna vazia sobrando, só dá para mover uma carta por vez.
       *[other] São cartas demais: com as células livres e as colunas vazias, dá para levar { $count } até lá.
    }
rule-one-card-only =
    { $area ->
        [cell] { $card } está sob outra carta: só a última da coluna vai para uma célula.
       *[foundation] { $card } está sob outra carta: só a última da coluna vai para a base.
    }
rule-cell-taken = A célula { $pile } já guarda { $other }.
rule-no-free-cell = Nenhuma célula está livre.
rule-all-columns-filled = Nenhuma coluna está vazia.
rule-wrong-foundation = A base de { $card } é { $pile }.
rule-not-next-home = { $card } ainda não pode ir para a base: a próxima carta é { $other }.
rule-stays-home = Em { $variant }, carta que vai para a base não volta.
rule-already-home = { $card } já está na base.
rule-stays-on-waste = { $card } está no descarte, e de lá não sai. Jogue uma carta por cima ou compre.
rule-covered = { $card } ainda está sob a carta em { $pile }.
rule-out-of-reach = { $card } está no monte ou no descarte, mas nenhuma compra deixa essa carta por cima.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } não tem para onde ir: precisa de qualquer { $rank } no fim de outra coluna.
       *[other] { $card } não tem para onde ir: precisa de { $parent } no fim de outra coluna.
    }
rule-parent-home = { $card } precisa de { $other }, que já está na base.
rule-parent-in-cell = { $card } precisa de { $other }, que está em uma célula.
rule-parent-on-waste = { $card } precisa de { $other }, que ainda está no descarte.


## Choosing a game (HTML)

button-numbered =
    { $op ->
        [level] { $other }, nível { $number }
       *[new] { $other }, mão { $number }
    }
button-microsofts = A da Microsoft
button-pysols = A deste bot e do PySolFC
picker =
    🃏 <b>{ $count } jogos</b>

    { $families }

    Escolha por família ou por dificuldade, ou busque: <code>/variants spid</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Jogos fáceis</b>
        [medium] 🃏 <b>Jogos médios</b>
        [hard] 🃏 <b>Jogos difíceis</b>
       *[family] 🃏 <b>Família { $name }</b>
    }
group-name-easy = Fácil
group-name-medium = Médio
group-name-hard = Difícil
group-name-scorpion = Escorpião
group-name-spider = Spider
group-name-yukon = Yukon
group-name-freecell = FreeCell
group-name-klondike = Paciência
group-name-peaks = Picos
family-scorpion = mova qualquer carta e forme naipes inteiros
family-spider = empilhe cartas de qualquer naipe e retire naipes inteiros
family-yukon = mova qualquer carta e complete as bases a partir dos Ases
family-freecell = tudo à vista, com células para guardar cartas
family-klondike = a clássica (Klondike), com um monte para virar
family-peaks = sequências rápidas de cartas consecutivas
variants-found = 🃏 <b>Jogos com nome parecido</b>
unknown-variant-alike =
    { $count ->
        [1] Não conheço esse jogo. Você quis dizer este?
       *[other] Não conheço esse jogo. Você quis dizer um destes?
    }
which-game =
    { $op ->
        [level] O jogo <b>{ $game }</b>, ou o nível { $number } de { $other }?
       *[new] O jogo <b>{ $game }</b>, ou a mão { $number } de { $other }?
    }
    <i>Para pular esta pergunta, envie <code>/{ $op } { $id }</code> ou <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    Acima de 32.000, o FreeCell da Microsoft e este bot numeram as mãos de formas diferentes. Qual mão { $number } você quer?

    <i>Para pular esta pergunta, envie <code>/new ms{ $number }</code> ou <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ A mão do dia de { $variant } ainda não está pronta: estou procurando uma com solução garantida.
       *[other] ⏳ Ainda não tenho uma mão assim de { $variant }: estou procurando uma com solução garantida.
    } Ela vai chegar aqui, e enquanto isso você pode continuar jogando.
deal-ready =
    { $kind ->
        [daily] 📅 A mão do dia de { $variant } está pronta.
       *[other] 🃏 Sua mão de { $variant } está pronta.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] A mão do dia de { $variant } ainda não está pronta. Estou sorteando: peça de novo daqui a pouco.
       *[other] Ainda não tenho uma mão assim de { $variant }. Estou procurando: peça de novo daqui a pouco.
    }
refusal-no-deal-found = Procurei, mas não achei uma mão assim de { $variant } com solução garantida. Peça de novo ou tente a sorte com uma mão aleatória.
refusal-no-levels = { $variant } não tem níveis.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = Quem mantém este bot bloqueou você ou este chat.


## Races

deal-race = Corrida
deal-puzzle = Problema
command-race = /race [jogo] – apostar corrida com o grupo em uma mão secreta
command-puzzle = /puzzle [jogo] – ache a jogada que mantém a vitória
button-race = 🏁 Corrida
button-join-race = 🏁 Entrar e começar
button-race-again = 🏁 Outra corrida
button-add-to-group = Adicionar a um grupo
race-needs-a-group = 🏁 Corrida é coisa de grupo: cada pessoa joga a mesma mão secreta, e ganha quem vencer mais rápido. Envie /race em um grupo em que eu esteja.
top-needs-a-group = 🏆 Semanas, títulos e duelos são coisa de grupo. Envie /top em um grupo em que eu esteja.
race-card =
    🏁 <b>Corrida de { $variant }</b> · até { $time } ({ $zone })
    Uma mão secreta, sem dicas, e ganha quem vencer mais rápido. Seu tempo começa a contar quando você entra, e seu nome e progresso aparecem aqui.

    { $field }
race-over =
    🏁 <b>Corrida de { $variant }</b> · resultado final

    { $field }
race-nobody-came = Ninguém entrou.
race-already-on = Já há uma corrida de { $variant } em andamento. A próxima pode começar quando ela acabar.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
racer-unfinished = ⏱ { $name }: o tempo acabou em { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: desistiu em { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> vence a corrida de { $variant } em { $time }!
race-unwon = 🏁 A corrida de { $variant } acabou, e ninguém venceu. Dicas e soluções estão liberadas.
news-race = Valendo! Seu tempo está correndo, e o grupo vê seu progresso. Sem dicas.
race-place =
    { $count ->
        [1] 🏁 Seu tempo na corrida: { $time }. A classificação está no placar do grupo.
       *[other] 🏁 Seu tempo na corrida: { $time }. Por enquanto, { $place }º lugar entre { $count }.
    }
race-final-place = 🏁 A corrida acabou. Seu tempo: { $time }, { $place }º lugar entre { $count }.
race-time-is-up = ⏱ O tempo acabou: isto já não vale para a corrida.
race-time-ran-out = ⏱ O tempo acabou: a corrida de { $variant } terminou, e a classificação está no grupo. Você ainda pode terminar a partida, agora com dicas.
refusal-race-is-on = Durante a corrida, não: dicas, solucionador, registro e compartilhamento são liberados quando ela acabar.
refusal-cards-are-contested = Essas cartas são de uma mão do dia ou de uma corrida em andamento, então só posso abri-las à parte quando acabar.
refusal-race-is-over = Essa corrida acabou. /race no grupo começa outra.
refusal-not-your-race = Essa corrida é só para quem está no grupo dela.


## Reminders, and a group's daily post at a set time

command-remind = /remind [horário | desligar] – um lembrete diário; em um grupo, a mão do dia todos os dias
button-remind = ⏰ Lembrete
button-every-day = ⏰ Todo dia…
button-turn-off = Desligar
button-remind-now = ⏰ Lembrar neste horário
button-other-time = Outro horário…
button-stop-reminders = Parar lembretes
button-post-again = ⏰ Voltar a postar todo dia
button-news-quiet = 🔕 Sem notícias
button-news-announce = 🔔 Com notícias
remind-off =
    ⏰ <b>Os lembretes estão desligados.</b>
    Escolha um horário ({ $zone }) para receber uma mensagem por dia, só se você ainda não tiver vencido uma mão do dia. Ou digite: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>Seu lembrete chega às { $time }</b> ({ $zone }), só nos dias em que você ainda não tiver vencido uma mão do dia.
    Ele para sozinho após uma semana sem jogar nenhuma.
remind-unread = Não entendi isso como horário nem como jogo. Toque em um horário ou digite: <code>/remind 18:30</code>, <code>/remind 7 da noite</code> ou <code>/remind desligar</code>.
remind-from-tomorrow = A próxima mensagem chega amanhã.
remind-offer = Quer um lembrete nos dias em que ainda não tiver vencido a mão do dia? Só pergunto desta vez; /remind está sempre à disposição.
reminder =
    { $streak ->
        [0] 📅 A mão de hoje de { $variant } está esperando.
        [1] 🔥 Vença a mão de hoje de { $variant } para manter sua sequência de { $streak } dia.
       *[other] 🔥 Vença a mão de hoje de { $variant } para manter sua sequência de { $streak } dias.
    }
reminder-frozen = 🧊 Uma proteção cobriu o dia de ontem. Proteções restantes: { $left }.
reminder-last = Este é o último lembrete, a menos que você jogue uma mão do dia.
post-off =
    ⏰ <b>A mão do dia só é postada quando alguém pede.</b>
    Admins podem escolher um horário ({ $zone }) para a mão de { $variant } ser postada aqui todo dia.
post-on =
    ⏰ <b>A mão de { $variant } é postada todo dia às { $time }</b> ({ $zone }).
    A postagem é pausada após uma semana sem ninguém jogar.
post-paused = Ninguém joga há uma semana, então pausei a postagem diária. Admins podem reativá-la.
news-on = Notícias ligadas: anuncio quem assume a liderança, até três vezes por dia, e quem leva o título da semana.
news-off = Notícias desligadas: lideranças e títulos ficam só no /top.


## Streak freezes

freezes = 🧊 Proteções: { $count }/{ $most }. Você ganha uma a cada { $days } dias seguidos, e ela cobre um dia em que você faltar.
frozen-days = Dias cobertos por proteção: { $days }.
freeze-earned = 🧊 Você tem uma proteção para o caso de faltar um dia ({ $count }/{ $most }).


## A group's standings

post-yesterday = 👑 Quem ganhou ontem: { $name }
post-playing = ⏳ Ainda jogando: { $names }
post-gave-up = 🏳️ Quem desistiu: { $names }
names-and-more = { $names } e mais { $count }
lead-first = 🥇 <b>{ $name }</b> é a primeira pessoa a vencer a mão de hoje de { $variant }: { $score }
lead-taken = 🥇 <b>{ $name }</b> passa { $other } e lidera a mão de hoje de { $variant }: { $score }
champion =
    🏆 <b>{ $name }</b> leva o título da semana! { $titles ->
        [1] É a primeira vez.
       *[other] Já são { $titles } títulos.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Semanas
button-titles = 🏆 Títulos
button-versus = ⚔️ Duelos
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Ninguém do ranking venceu uma mão do dia.
titles =
    🏆 <b>Semanas ganhas</b>
    { $table }

    <i>O título da semana sai na segunda de manhã.</i>
title-count =
    { $count ->
        [1] { $count } título
       *[other] { $count } títulos
    }
head-to-head =
    ⚔️ <b>{ $name }, confronto direto</b>
    { $table }

    <i>Quem se saiu melhor nas mãos do dia em comum, entre as últimas { $count } de { $name }.</i>
duel = { $won } a { $lost } contra { $name }
no-duels = Ainda não houve confronto decidido com ninguém daqui.
refusal-not-in-standings = Entre no ranking primeiro: o confronto direto mostra ao grupo seus resultados nas mãos do dia.


## The Mini App

button-open-table = Abrir a mesa
web-reopen = Feche esta página e abra a mesa de novo pelo chat.
web-not-your-table = Esta mesa não é sua nem de um grupo em que você está.
web-members-hidden = O Telegram não me diz se você está neste grupo. Toque em qualquer outro botão abaixo do tabuleiro do grupo, como Mais, e esta mesa vai abrir.
web-too-fast = Foram pedidos demais de uma vez. Espere um pouco.
web-too-big = Esse pedido é grande demais.
web-not-json = Esse pedido não é um objeto JSON.
web-bad-field = O campo “{ $name }” do pedido está faltando, ou tem um valor que não conheço.
web-unreadable-move = Isso não é uma jogada no formato dos registros, como c3:7 -> c5 ou deal.
web-group = Mesa de um grupo
web-next-deal = Próxima mão
web-same-deal = Mesma mão
web-replay = Replay
web-winning-line = Como vencer
web-odds = cerca de { $share } de chance
in-page-other-day = Aqui, hoje é { $today }, que tem a sua própria mão do dia.
in-page-ask-replace = Substituir a partida? Ela fica no histórico.
in-page-refusal-no-game = Ainda não há partida aqui.
in-page-refusal-game-won = Esta partida já foi vencida, e vitória é definitiva.
in-page-refusal-game-given-up = Esta partida foi abandonada. Recomece ou comece outra.
in-page-refusal-nothing-to-resume = Não há partida inacabada para retomar. O histórico tem todas.
in-page-refusal-game-too-long = Não cabem mais jogadas nesta partida. Desfaça algumas ou recomece.
in-page-refusal-bad-button = Não dá para fazer isso aqui.
in-page-refusal-nothing-to-skip = Só dá para pular o nível que está travando o próximo.
in-page-refusal-no-such-game = Essa partida não é desta mesa.
in-page-refusal-race-is-over = Essa corrida já acabou.
web-setting-background = Mesa
web-setting-back = Verso das cartas
web-setting-suits = Naipes
web-setting-print = Letra
web-setting-safe = Cartas seguras
web-setting-forced = Jogadas forçadas
web-setting-warnings = Avisos
web-card =
    { $rank ->
        [1] Ás
        [11] Valete
        [12] Dama
        [13] Rei
       *[other] { $rank }
    } de { $suit ->
        [C] paus
        [S] espadas
        [H] copas
       *[D] ouros
    }
pile-name-stock = Monte
pile-name-waste = Descarte
pile-name-column = Coluna { $number }
pile-name-place = Posição { $number }
pile-name-reserve = Célula { $number }
pile-name-run = Série completa { $number }
pile-name-foundation =
    { $suit ->
        [C] Base de paus
        [S] Base de espadas
        [H] Base de copas
       *[D] Base de ouros
    }
page-undo = Desfazer
page-redo = Refazer
page-hint = Dica
page-finish = Concluir
page-new = Novo
page-menu = Menu
page-app = Paciência
page-table = Mesa
page-controls = Controles
page-close = Fechar
page-games = Jogos
page-rules = Como jogar
page-restart = Reiniciar esta mão
page-resume = Voltar à última partida
page-give-up = Desistir
page-play-it = Jogar essa
page-zoom-in = Ampliar
page-zoom-out = Reduzir
page-full-screen = Tela cheia
page-speed = Animação
page-speed-slow = Lenta
page-speed-normal = Normal
page-speed-fast = Rápida
page-speed-off = Desligada
page-taps = Tocar numa carta
page-taps-play = Joga a carta
page-taps-pick = Pega a carta
page-stock = Monte
page-stock-left = À esquerda
page-stock-right = À direita
page-sound = Som
page-sound-off = Desligado
page-sound-on = Ligado
page-clock = Relógio
page-clock-shown = Visível
page-clock-hidden = Oculto
page-solver-wins = Ver o solucionador vencer (sem recorde)
page-previous-move = Jogada anterior
page-next-move = Próxima jogada
page-run = Reproduzir
page-pause = Pausar
page-try-from-here = Tentar daqui
page-to-the-game = Voltar à partida
page-position = Posição na partida
page-keys = As setas vão de carta em carta. Enter faz a melhor jogada da carta; Shift+Enter pega a carta, e Enter a solta. Espaço compra, U desfaz, R refaz, H dá uma dica, F conclui, N começa outra partida, e as teclas + e − dão zoom.
page-moves = Jogadas
page-time = Tempo
page-face-down = Carta oculta
page-no-move = Essa carta não tem para onde ir.
page-picked-up = Você pegou a carta. Vá até uma pilha e aperte Enter.
page-offline = Você está sem conexão. O jogo continua quando a internet voltar.
page-not-played = Não foi jogado:
page-moved-on = A partida já tinha mudado.
page-card-gone = A carta não estava mais lá.
page-question-first = Antes era preciso responder a uma pergunta.
page-deal = Comprar
page-too-old = Este navegador é antigo demais para a mesa. Atualize o Telegram e o sistema (no Android, o Android System WebView), ou jogue no chat.
page-thinking = Pensando…
page-dealing = Dando as cartas…
page-won = Você venceu!
page-today = Hoje
page-progress = Progresso
page-sections = Seções
page-back = Voltar
page-loading = Carregando…
page-screen-offline = Você está sem conexão. Isto abre assim que a internet voltar.
page-outdated = Não foi possível carregar esta tela.
page-try-again = Tentar de novo
page-play = Jogar
page-continue = Continuar
page-dailies = Mãos do dia
page-daily = Mão do dia
page-daily-won = Vencida
page-daily-begun = Começada
page-all-games = Ver todas
page-fewer = Ver menos
page-next-level = Próximo nível
page-recent-games = Últimas partidas
page-search = Buscar
page-family = Família
page-any-family = Todos
page-difficulty = Dificuldade
page-any-difficulty = Todas
page-recently-played = Jogados há pouco
page-no-such-game = Nenhum jogo corresponde. Tente outra palavra ou tire os filtros.
page-new-deal = Nova mão
page-kinds-note = Todas têm solução comprovada, menos as aleatórias. Sua escolha fica, até você deixar que elas acompanhem o seu jogo.
page-deal-number = Número da mão
page-open-deal = Abrir
page-character = O que esperar
page-luck-note = Mãos aleatórias com o nosso melhor jogador, que só vê o que você vê:
page-here = Como o pessoal se sai aqui
page-too-few = Ainda foram jogadas poucas partidas aqui.
page-in-full = As regras completas
page-show-me = Mostrar
page-again = De novo
page-stats = Estatísticas
page-trophies = Troféus
page-calendar = Calendário
page-levels = Níveis
page-top = Melhores jogadores
page-standings = Ranking
page-history = Histórico
page-game = Jogo
page-choose-game = Escolher um jogo
page-no-results = Ainda não há partidas terminadas. Os resultados aparecem aqui.
page-no-history = Nenhuma partida foi começada aqui ainda.
page-recent-results = Últimos resultados
page-win = Vitória
page-loss = Derrota
page-earned = Conquistados
page-ahead = A conquistar
page-trophies-note = * Na família Escorpião, ou em um jogo difícil.
page-earlier = Anterior
page-later = Posterior
page-levels-note = Todos têm solução, e cada vitória libera o próximo. Depois de três tentativas de verdade, dá para pular.
page-nobody = Ninguém ainda.
page-review = Análise
page-watch = Ver o replay
page-share = Compartilhar
web-first-game = Sua primeira partida
web-in-hand = Na mesa
web-up-next = Mais uma?
web-no-streak = Ainda sem sequência
web-start-a-streak = Vença uma mão do dia para começar
web-streak-at-stake = Vença uma mão do dia hoje para mantê-la
web-streak-detail = Recorde: { $best } · Proteções: { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] Ganho
        [caught-up] Recuperado
        [frozen] Proteção
        [today] Hoje
        [ahead] Ainda por vir
       *[missed] Pendente
    }
web-calendar-note = Toque em um dia pendente para jogar a mão dele. Isso preenche o calendário, não a sequência. A cada { $days } dias seguidos você ganha uma proteção, que cobre um dia em que faltar.
web-of = { $done } de { $goal }
web-tally = Vitórias: { $won } de { $played }
web-levels-won = Vencidos: { $won } de { $levels }
web-won-count = Vencidos: { $count }
web-rung =
    { $state ->
        [won] Nível { $level }: vencido
        [skipped] Nível { $level }: pulado
        [next] Nível { $level }: o próximo
       *[locked] Nível { $level }: bloqueado
    }
web-won-here = Aqui se vence { $share }
web-difficulty =
    { $level ->
        [easy] Fácil
        [hard] Difícil
       *[medium] Médio
    }
web-minutes = ~{ $count } min
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Sorte: pouca
        [much] Sorte: muita
       *[some] Sorte: alguma
    }
web-how-much =
    { $luck ->
        [little] Pouca
        [much] Muita
       *[some] Alguma
    }
web-luck = Sorte
web-share =
    { $part ->
        [won] Vencidas
        [missed] Perdidas, mas podem ter solução
       *[unwinnable] Sem solução
    }
web-tapping = Jogando ao acaso, vence-se { $share }.
web-unfinished = Em aberto
web-try-it = Tente: { $move }
web-puzzle-how = Arraste uma carta marcada ou escolha abaixo.
in-page-refusal-no-such-puzzle = Esse problema não existe mais.
in-page-refusal-no-puzzles-left = Não há mais problemas novos.
web-other-move = Isso também vale, mas a ideia era: { $move }.
web-played = Partidas
web-won = Vitórias
web-share-won = Taxa de vitórias
web-best-time = Melhor tempo
web-average-time = Tempo médio
web-fewest-moves = Mínimo de jogadas
web-wins-running = Vitórias seguidas
web-best-run = Maior sequência
web-flawless = Vitórias impecáveis
web-typical = vitória típica
web-of-games =
    { $count ->
        [1] de { $count } partida
       *[other] de { $count } partidas
    }
web-undos = Desfeitas
web-hints = Dicas
web-best-so-far = Melhor até agora: { $best }
web-still-to-win = Falta vencer: { $variants }
web-hide-name = Ocultar meu nome
web-standings =
    { $page ->
        [weeks] Semanas
        [titles] Títulos
        [versus] Duelos
       *[now] Agora
    }
web-weeks-won = Semanas vencidas
web-duels = Seus duelos nas mãos do dia
