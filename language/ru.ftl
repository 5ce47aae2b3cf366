### Russian. This translation is model-made, and no native speaker has reviewed it.
### docs/languages.md says how to correct it. The player is «ты», and is never given a past tense,
### which would have a gender.
###
### game: игра, пасьянс; one play of it: партия    deal: расклад; to deal: сдать, сдача
### winnable: решаемый    fair: честный    stock: колода    waste: сброс    foundation, home: дом
### column: столбец    row: ряд    space: пустой столбец    free cell: (свободная) ячейка
### reserve: резерв    layout: поле    place: место    sequence: цепочка    run: набор
### turn up: открыть    uncover: освободить    lock: блокировка    stuck: тупик
### solver: решатель    line: путь    hint: подсказка («совет» on narrow buttons and in the settings)
### face-up hint: простая подсказка    assisted: с решателем    rewind: откат    review: разбор
### daily: расклад дня    streak: серия    freeze: заморозка    standings: таблица    race: гонка
### try: попытка    record: запись    deal record: рекорд расклада    board: доска    table: стол


## This language, dates and lists (plain)

language-name = Русский
date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } и { $last }
list-or = { $others } или { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Скорпион
game-scorpion-2 = Скорпион II
game-scorpion-1suit = Скорпион 1 масть
game-scorpion-2suits = Скорпион 2 масти
game-wasp = Оса
game-wasp-2 = Оса II
game-three-blind-mice = Три слепые мыши
game-spider-1suit = Паук 1 масть
game-spider-2suits = Паук 2 масти
game-spider-4suits = Паук 4 масти
game-spiderette = Паучок
game-simple-simon = Простак Саймон
game-yukon = Юкон
game-russian = Русский пасьянс
game-alaska = Аляска
game-freecell = Свободная ячейка
game-klondike-1 = Косынка
game-klondike-3 = Косынка по три
game-tripeaks = Три пика
game-weave = Плетёнка


## What players type (plain)

typed-rank-1 = туз, туза, тузу, тузом, т
typed-rank-2 = двойка, двойку, двойки, двойке, двойкой, два, две
typed-rank-3 = тройка, тройку, тройки, тройке, тройкой, три
typed-rank-4 = четвёрка, четвёрку, четвёрки, четвёрке, четвёркой, четыре
typed-rank-5 = пятёрка, пятёрку, пятёрки, пятёрке, пятёркой, пять
typed-rank-6 = шестёрка, шестёрку, шестёрки, шестёрке, шестёркой, шесть
typed-rank-7 = семёрка, семёрку, семёрки, семёрке, семёркой, семь
typed-rank-8 = восьмёрка, восьмёрку, восьмёрки, восьмёрке, восьмёркой, восемь
typed-rank-9 = девятка, девятку, девятки, девятке, девяткой, девять
typed-rank-10 = десятка, десятку, десятки, десятке, десяткой, десять
typed-rank-11 = валет, валета, валету, валетом, вальта, вальту, вальтом, в
typed-rank-12 = дама, даму, дамы, даме, дамой, д
typed-rank-13 = король, короля, королю, королём, к
typed-suit-clubs = треф, трефы, трефа, трефей, крести, крестей, трефовый, трефовая, трефовую, трефового, трефовой, трефовому, трефовым, крестовый, крестовая, крестовую, крестового, крестовой, крестовому, крестовым, т
typed-suit-spades = пик, пики, пикей, вини, виней, пиковый, пиковая, пиковую, пикового, пиковой, пиковому, пиковым, п
typed-suit-hearts = червей, черви, червы, черв, черва, червовый, червовая, червовую, червового, червовой, червовому, червовым, червонный, червонная, червонную, червонного, червонной, ч
typed-suit-diamonds = бубен, бубны, буби, бубей, бубна, бубней, бубновый, бубновая, бубновую, бубнового, бубновой, бубновому, бубновым, б
typed-of = { "" }
typed-from = из
typed-filler = пожалуйста, ход, ходи, положи, положить, переложи, переложить, перенеси, перенести, кладу, из, хода, ходов, ходы, пасьянс, играть
typed-word-to = на, в, во, к
typed-word-column = столбец, столбца, столбцу, столбик, колонка, колонку, колонки
typed-word-row = ряд, ряда, строка, строку
typed-word-empty = пустой столбец, пустую колонку, пустая колонка, пустое место, свободное место, свободный столбец, пустой, пустую, пусто
typed-word-cell = свободную ячейку, пустую ячейку, ячейка, ячейку, ячейки, резерв, резерва
typed-word-home = дом, дома, домой, база, базу, базы
typed-word-waste = сброс, сброса, отбой
typed-word-place = место
typed-word-deal = сдать, сдай, сдача, раздать, раздай, раздача, колода, ещё круг, круг, расклад, сдать из колоды, сдать карты, сдать карту, раздать карты, взять карту, перевернуть сброс
typed-word-undo = отмена, отменить, отмени, отменить ход, отмени ход, ход назад, назад
typed-word-redo = вернуть, верни, вернуть ход, повторить ход, вперёд, ход вперёд
typed-word-hint = подсказка, подсказку, подскажи, совет
typed-word-new = новая, новая игра, новую игру, новая партия, новый расклад
typed-word-restart = заново, сначала, начать заново, начать сначала
typed-word-give-up = сдаться, сдаюсь
typed-word-rules = правила, как играть
typed-word-help = помощь, справка
typed-word-menu = меню
typed-word-daily = расклад дня, ежедневный
typed-word-level = уровень
typed-word-easy = лёгкий, лёгкая, лёгкие, легко, простой
typed-word-fair = честный, честная, честные, средний, средняя
typed-word-hard = сложный, сложная, сложные, сложно, трудный
typed-word-winnable = решаемый, решаемая, решаемые
typed-word-random = случайный, случайная, случайные, наугад
typed-word-all = все
typed-word-today = сегодня
typed-word-yesterday = вчера
typed-word-slow = медленно
typed-word-normal = обычно, нормально, обычный, обычная, обычные, нормальный
typed-word-fast = быстро
typed-word-week = неделя, неделю, за неделю
typed-turn-off = выкл, выключить, выключи, отключить, отключи, стоп, отмена, отменить, нет, не надо, никогда
typed-time-numbers = 0 ноль, 1 один одну час часу первого, 2 два две двум второго, 3 три трём третьего, 4 четыре четырём четвёртого, 5 пять пяти пятого, 6 шесть шести шестого, 7 семь семи седьмого, 8 восемь восьми восьмого, 9 девять девяти девятого, 10 десять десяти десятого, 11 одиннадцать одиннадцати одиннадцатого, 12 двенадцать двенадцати двенадцатого полдень, 13 тринадцать, 14 четырнадцать, 15 пятнадцать пятнадцати, 16 шестнадцать, 17 семнадцать, 18 восемнадцать, 19 девятнадцать, 20 двадцать двадцати, 24 полночь, 30 тридцать, 40 сорок, 50 пятьдесят
typed-time-filler = в, во, на, к, около, ровно, примерно, про, мне, нам, напомни, напоминай, пожалуйста, каждый день, ежедневно, час, часа, часов, часам, ч, го
typed-time-minutes = минут, минуты, минута, мин
typed-time-am = { "" }
typed-time-pm = пополудни, после обеда
typed-time-morning = утра, утром, с утра, по утрам, каждое утро
typed-time-midday = дня, днём, полдень
typed-time-evening = вечера, вечером, по вечерам, каждый вечер
typed-time-night = ночи, ночью, каждую ночь, полночь
typed-time-quarter = четверть, четверти
typed-time-half = пол, половина, половине, половину, половиной
typed-time-three-quarters = { "" }
typed-time-half-past = { "" }
typed-time-past = { "" }
typed-time-to = { "" }
typed-time-and = с
typed-time-less = { "" }
typed-time-without = без
typed-game-scorpion = скорпиона
typed-game-scorpion-2 = второй скорпион
typed-game-scorpion-1suit = скорпион одна масть, 1 масть, одна масть
typed-game-scorpion-2suits = скорпион две масти, 2 масти, две масти
typed-game-wasp = осу
typed-game-wasp-2 = вторая оса
typed-game-three-blind-mice = мыши, слепые мыши, три мыши, 3 мыши, три слепых мыши, три слепых мышонка
typed-game-spider-1suit = паук, паука, паук 1, паук одна масть
typed-game-spider-2suits = паук 2, паук две масти
typed-game-spider-4suits = паук 4, паук четыре масти, 4 масти, четыре масти
typed-game-spiderette = паучка, паучиха, спайдерет
typed-game-simple-simon = саймон, простак, простой саймон
typed-game-yukon = юкон
typed-game-russian = русский, русский солитер
typed-game-alaska = аляску
typed-game-freecell = фриселл, фрисел, солитер
typed-game-klondike-1 = косынку, клондайк, косынка по одной, косынка по 1, косынка 1 карта, классика, пасьянс косынка
typed-game-klondike-3 = косынка по 3, косынку по три, косынка 3 карты, косынка три карты, косынка по три карты, косынка по 3 карты
typed-game-tripeaks = 3 пика, три вершины, вершины, трипикс
typed-game-weave = плетёнку, плетение


## Pictures (plain, at most 16 characters)

picture-stock = Колода { $cards }
picture-stock-dealt = Колода сдана
picture-won = Победа!
picture-time = Время
picture-moves = Ходы
picture-this-game = Эта партия
picture-your-best = Твой рекорд
picture-deal-record = Общий рекорд
picture-days-won = Побед: { $won } из { $days }
picture-day-won = В срок
picture-day-caught-up = Позже
picture-day-missed = Пропуск
picture-today = Сегодня
picture-before = До
picture-after = После
picture-winnable = Есть выигрыш
picture-unknown = Неизвестно
picture-lost = Проиграно
picture-estimate = Оценка шансов
picture-deals =
    { $deals ->
        [one] { $deals } сдача
        [few] { $deals } сдачи
       *[other] { $deals } сдач
    }


## The two lessons in the picture of a game's rules (plain, at most 75 characters)

picture-lesson-move = Переноси любую карту: в масть, по убыванию
picture-lesson-move-detail = Карты на ней идут следом, а закрытая открывается.
picture-lesson-empty-king = В пустой столбец идёт только король
picture-lesson-empty-any = В пустой столбец идёт любая карта
picture-lesson-empty-detail = Собери четыре набора: в масть от короля до туза.
picture-lesson-move-alternate = Переноси любую карту: по убыванию, чередуя цвета
picture-lesson-move-any = Переноси любую карту: по убыванию, масть не важна
picture-lesson-move-either = Переноси любую карту: в масть, на соседнюю
picture-lesson-build-in-suit = Клади по убыванию в масть
picture-lesson-build-one-suit = Клади по убыванию, без пропусков
picture-lesson-build-any-suit = Клади по убыванию, масть не важна
picture-lesson-build-alternate = Клади по убыванию, чередуя цвета
picture-lesson-build-either-way = Клади в масть по убыванию или возрастанию
picture-lesson-build-neighbour = Бери карту любой масти на ранг старше или младше
picture-lesson-sequence-detail = Цепочку переносят целиком, закрытая карта открывается.
picture-lesson-open-sequence-detail = Цепочку переносят целиком.
picture-lesson-last-card-detail = Последнюю карту столбца можно взять всегда.
picture-lesson-cells-detail = Ячейки и пустые столбцы позволяют взять больше карт.
picture-lesson-one-suit-detail = Целиком переносят только цепочку одной масти.
picture-lesson-parts-detail = Для разномастной цепочки нужны пустые столбцы.
picture-lesson-run = Масть от короля до туза уходит со стола
picture-lesson-run-detail =
    { $kings ->
        [0] Нужно наборов: { $runs }. В пустой столбец идёт любая карта.
       *[other] Нужно наборов: { $runs }. В пустой столбец идёт только король.
    }
picture-lesson-home = Собери каждую масть в доме, начиная с туза
picture-lesson-home-detail =
    { $kings ->
        [0] В дом идёт последняя карта, в пустой столбец — любая.
       *[other] В дом идёт последняя карта, в пустой столбец — король.
    }
picture-lesson-waste-detail =
    { $cards ->
        [1] Сдаётся по одной карте, число кругов не ограничено.
       *[other] Карты сдаются по { $cards }, играть можно только верхней.
    }
picture-lesson-cell = В ячейку можно положить одну любую карту
picture-lesson-cell-detail = Собери каждую масть, начиная с туза, в домах f1–f4.
picture-lesson-uncovered-detail = В сброс идёт только карта, которую ничто не накрывает.
picture-lesson-corner = Король и туз — соседи
picture-lesson-corner-detail = Убери с поля все карты. Колода сдаётся один раз.
picture-lesson-room-detail = Так освобождается карта, лежащая ниже.
picture-lesson-deal = Если ходить нечем, сдай следующую карту
picture-lesson-deal-detail = С новой карты может начаться новая цепочка.


## The text board (plain)

text-runs =
    { $runs ->
        [0] Наборы: 0 из { $total }.
       *[other] Наборы: { $runs } из { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] трефы
        [S] пики
        [H] червы
        [D] бубны
    }
text-cleared = Все столбцы разобраны.
text-stock =
    { $cards ->
        [0] Колода сдана.
        [one] Колода: { $cards } карта.
        [few] Колода: { $cards } карты.
       *[other] Колода: { $cards } карт.
    }
text-reserve = Резерв { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: пусто
text-column =
    { $hidden ->
        [0] { $column }: { $cards }.
       *[other] { $column }: закрытых { $hidden }, затем { $cards }.
    }
text-column-empty-king = { $column }: пусто, можно положить короля.
text-column-empty-any = { $column }: пусто, можно положить любую карту.
text-card = { $card } (ряд { $row })
text-card-noted = { $card } (ряд { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = переложена
text-note-turned-up = открылась
text-note-selected = выбрано
text-note-waiting = ждёт
text-stretch =
    { $outlook ->
        [winnable] Ходы с { $first } по { $last }: можно было выиграть.
        [lost] Ходы с { $first } по { $last }: проиграно.
       *[unknown] Ходы с { $first } по { $last }: неизвестно.
    }
text-hint =
    { $kind ->
        [deal] Подсказка: сдать из колоды.
       *[card] Подсказка: { $card } из { $source } в { $target }.
    }
text-better =
    { $kind ->
        [deal] Лучше: сдать из колоды.
       *[card] Лучше: { $card } из { $source } в { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Проигрышный ход: сдать из колоды.
       *[card] Проигрышный ход: { $card } из { $source } в { $target }.
    }
text-played =
    { $kind ->
        [deal] Сыграно: сдать из колоды.
       *[card] Сыграно: { $card } из { $source } в { $target }.
    }
text-instead =
    { $kind ->
        [deal] Другой путь: сдать из колоды.
       *[card] Другой путь: { $card } из { $source } в { $target }.
    }
text-deals =
    { $deals ->
        [one] Колода: { $deals } сдача.
        [few] Колода: { $deals } сдачи.
       *[other] Колода: { $deals } сдач.
    }
text-stock-turns-over = Колода пуста; «Ещё круг» перевернёт сброс.
text-waste = Сброс w: { $card }.
text-waste-fanned = Сброс w: { $card }, ниже { $under }.
text-waste-empty = Сброс w: пусто.
text-cells = Ячейки { $slots }.
text-foundations = Дома { $slots }.
text-foundation-empty = { $slot }: ждёт { $card }
text-layout-cleared = Поле очищено.
text-places =
    { $hidden ->
        [0] Ряд { $row }: { $cards }.
       *[other] Ряд { $row }: закрытых { $hidden }, а также { $cards }.
    }
text-places-hidden = Ряд { $row }: закрытых { $hidden }.
text-note-covered = накрыта
text-hint-after-turns =
    { $turns ->
        [one] Подсказка: сдать { $turns } раз, затем { $card } из w в { $target }.
        [few] Подсказка: сдать { $turns } раза, затем { $card } из w в { $target }.
       *[other] Подсказка: сдать { $turns } раз, затем { $card } из w в { $target }.
    }
text-better-after-turns =
    { $turns ->
        [one] Лучше: сдать { $turns } раз, затем { $card } из w в { $target }.
        [few] Лучше: сдать { $turns } раза, затем { $card } из w в { $target }.
       *[other] Лучше: сдать { $turns } раз, затем { $card } из w в { $target }.
    }
text-instead-after-turns =
    { $turns ->
        [one] Другой путь: сдать { $turns } раз, затем { $card } из w в { $target }.
        [few] Другой путь: сдать { $turns } раза, затем { $card } из w в { $target }.
       *[other] Другой путь: сдать { $turns } раз, затем { $card } из w в { $target }.
    }


## Words that many screens share (plain)

moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
undos =
    { $count ->
        [one] { $count } отмена
        [few] { $count } отмены
       *[other] { $count } отмен
    }
wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
hints =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[other] { $count } подсказок
    }
tries =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[other] { $count } попыток
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · попытка { $number }
    }
untimed = без времени
a-group = группа
assisted = с решателем
unassisted = без решателя
someone = Кто-то
anonymous = Аноним
deal-daily = Расклад дня · { $day }
deal-level = Уровень { $level }
deal-numbered = Расклад { $number }
deal-pasted = Свой расклад


## A move in words (plain)

move-deal = сдать из колоды
move-into = { $card } в пустой { $column }
move-onto = { $card } на { $other }
move-onto-twin = { $card } на { $other } в { $column }
card-in = { $card } в { $column }
card-from = { $card } из { $column }
card-from-row = { $card } из { $column } (ряд { $row })
step-dealt = Сдано: { $cards }
step-finishing =
    { $count ->
        [1] { $step }, собран набор { $suits }
       *[other] { $step }, собраны наборы { $suits }
    }
step-turning-up = { $step }, открыто: { $cards }
move-turn-over = перевернуть сброс
move-home = { $card } в дом
move-to-cell = { $card } в ячейку
move-after-turns =
    { $turns ->
        [one] сдать { $turns } раз, затем { $move }
        [few] сдать { $turns } раза, затем { $move }
       *[other] сдать { $turns } раз, затем { $move }
    }
card-from-home = { $card } из дома
step-dealt-row =
    { $count ->
        [one] Сдан ряд: { $count } карта
        [few] Сдан ряд: { $count } карты
       *[other] Сдан ряд: { $count } карт
    }
step-turned-over = Сброс перевёрнут
step-after-turns =
    { $turns ->
        [one] { $turns } сдача, затем { $step }
        [few] { $turns } сдачи, затем { $step }
       *[other] { $turns } сдач, затем { $step }
    }


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

button-undo = Отмена
button-redo = Вперёд
button-hint = Совет
button-deal = Сдать
button-turn-over = ↻ Круг
button-more = ☰ Меню
button-rules-short = Правила
button-pick-home = В дом
button-pick-cell = В ячейку
button-new = Новая
button-restart = Заново


## Buttons that stand two in a row (plain, at most 22 characters)

button-beat-this = Сыграть лучше
button-puzzle-next = Ещё задача
button-puzzle-play-on = Доиграть
button-puzzle-why = Почему? (в личке)
button-forget = Стереть данные…
button-join = Войти в таблицу
button-leave = Выйти из таблицы
button-leave-all = Выйти из всех таблиц
button-see-result = Мой результат
button-how-to-play = Как играть
button-help-all = Все команды
button-help-moves = Ходы текстом
button-solution-watch = 🎞 Смотреть
button-solution-moves = Список ходов
button-top-by-game = 🥇 По играм…
button-keep-data = Оставить
button-keep-playing = Играть дальше
button-new-fair = Обычный
button-new-winnable = Решаемый расклад
button-picture-settings = 🎨 Оформление…
button-play-settings = 👆 Ход игры…
button-play-alone = Играть отдельно
button-play-together = Играть вместе
button-play-next = ▶ Следующий
button-play-same = Тот же расклад
button-show-name = Показать моё имя
button-solver-hint = Показать выигрышный ход
button-solver-hint-costs = Выигрышный ход (без рекорда)
button-peek = Простая подсказка
button-solvers-line = Путь решателя
button-timezone = 🕓 Часовой пояс
agree-replace = Заменить
agree-set-aside = Отложить
agree-give-up = Сдаться
agree-take-back = Да, отменить
agree-rewind = Откатить
agree-solver = Спросить решателя
agree-forget = Стереть всё
language-follow = Как в Telegram
language-switch = Перейти на русский
language-keep = Оставить английский


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = Все игры
button-puzzle = 🧩 Задача
button-board = « К доске
button-calendar = Календарь
button-cancel = « Назад
button-daily = Расклад дня
button-dailies = Расклад дня
button-export = Экспорт
button-fill = В пустой…
button-fill-one = Занять { $column }…
button-finish = Доиграть
button-giveup = Сдаться
button-help = Помощь
button-history = История
button-language = 🌐 Язык
button-level = 🪜 Уровень
button-levels = 🪜 Уровни
button-new-game = ▶ Новая
button-new-easy = Лёгкий
button-new-hard = Сложный
button-other-games = Другие игры…
button-family = Семейство «{ $name }»
button-page-back = ‹ Назад
button-page-next = Далее › { $page }/{ $pages }
button-play = ▶ Играть
button-play-it = ▶ Сыграть
button-privacy = Мои данные
button-random = 🎲 Наугад
button-replay = 🎞 Повтор
button-resume = Продолжить
button-review = 🔍 Разбор
button-why = Почему так
button-move = Ход { $number }
button-rewind = ⏪ Откат
button-rules = 📖 Правила
button-settings = Настройки
button-share = Поделиться
button-skip = Пропустить
button-solution = Решение
button-stats = Статистика
button-today = Сегодня
button-top = 🥇 Топ
button-trophies = 🏆 Награды
button-variants = 🃏 Игры
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
button-to-home = { $card } в дом
button-to-cell = { $card } ячейка
button-fill-cell = В ячейку…


## Under the board (HTML)

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · расклад { $number }
stuck = <b>Тупик: ходов больше нет.</b>
news-by = { $name }: { $news }
news-daily = Расклад дня. Решение есть.
news-winnable =
    { $kind ->
        [fair] Обычный расклад. Решение есть.
        [easy] Лёгкий расклад. Решение есть.
        [hard] Сложный расклад. Решение есть.
       *[winnable] Новый расклад. Решение есть.
    }
news-kind-up = Две победы подряд — идём на ступень выше. { news-winnable }
news-kind-down = Два поражения подряд — на ступень ниже. { news-winnable }
news-random = Новый расклад: может и не сойтись.
news-pasted = Твой расклад. Он не идёт в статистику, рекорды и таблицы.
news-restarted = Тот же расклад, с начала.
news-resumed = Продолжаем с того же места.
news-gave-up = Партия сдана.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }, последний: { $step }
    }
news-redid =
    { $count ->
        [1] Возвращено: { $step }
       *[other] Возвращено: { moves }, последний: { $step }
    }
news-undid = Отменено: { $move }
news-undid-several = Отменено: { moves }
news-rewound = Откат на { moves }.
set-aside = Прошлая партия: /resume, /history
locked = 🔒 <b>Не сойдётся.</b> { $lock }
going-back-costs = После отката или разбора рекорда не будет.
other-day = Сегодня здесь { $today }: /daily.
day-over = Этот день у тебя уже закончился: он пойдёт в календарь, но не в серию.
other-reading = Для игры «{ $variant }» отправь <code>/new { $id }</code>.
challenge = ⚔️ Соперник — { $name }: { $score }
challenge-unwon = ⚔️ Соперник — { $name }: пасьянс не сошёлся.
selected-card =
    { $below ->
        [0] 👆 Выбрано: { $card }.
        [one] 👆 Выбрано: { $card } и ещё { $below } карта.
        [few] 👆 Выбрано: { $card } и ещё { $below } карты.
       *[other] 👆 Выбрано: { $card } и ещё { $below } карт.
    } Куда? ✓ снимет выбор.
selected-column = 👆 { $column }: какую карту? ✓ снимет выбор.
filling = 👆 Какую карту в пустой столбец?
picture-coming = Картинка сейчас будет.
picture-coming-after = { $news }. { picture-coming }
no-photos = Мне здесь нельзя отправлять фото, поэтому доска текстовая.
figures-runs = Наборы { $done }/{ $total } · Ходы { $moves } · { $time }
figures-foundations = В доме { $done }/{ $total } · Ходы { $moves } · { $time }
figures-layout = Убрано { $done }/{ $total } · Ходы { $moves } · { $time }
aim-runs = Чтобы выиграть, собери наборы: от короля до туза одной масти.
aim-foundations = Чтобы выиграть, собери каждую масть в доме, от туза до короля.
aim-layout = Чтобы выиграть, убери все карты.
stuck-to-and-fro = <b>Тупик: оставшиеся ходы ничего не дают.</b>
stuck-going-round = <b>Тупик: колода идёт по кругу.</b>
fill-to-deal = Чтобы сдать, займи все столбцы.
news-then-home = { $step }. В дом: { $cards }
news-then-many-home =
    { $count ->
        [one] { $step }. В дом: { $count } карта
        [few] { $step }. В дом: { $count } карты
       *[other] { $step }. В дом: { $count } карт
    }
news-then-moves = { $step }. Следом ещё { moves }
already-played = Этот ход уже сделан за тебя.
no-hint-to-play = Подсказки сейчас нет. Попроси её: /hint.
filling-one = 👆 Какую карту в { $column }?
filling-cell = 👆 Какую карту в ячейку?


## A win (HTML)

won-just-now = 🏆 <b>Победа!</b> { $score }
won-earlier = Пасьянс сошёлся: { $score }
bests = { $label }: { $best }
group-best = Рекорд группы
deal-record = Рекорд расклада
honour-best-time = Новый рекорд времени
honour-best-moves = Новый рекорд по ходам
honour-record-time = Рекорд расклада: время
honour-record-moves = Рекорд расклада: ходы
badge-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[other] Серия: { $days } дней
    }
badge-assisted = С решателем
new-trophy = Новая награда: { $icon } { $name }
first-win = В таблицу идёт твоя первая победа вместе со всеми попытками до неё: { $score }
contest-unwon = ⚔️ Ты впереди: { $name } в этом раскладе без победы.
contest =
    ⚔️ <b>{ $outcome ->
        [won] Твоя взяла, { $name } позади!
        [won-tie] Поровну, но твоя победа была раньше: { $name } позади.
        [lost-tie] Поровну, и решает более ранняя победа: { $name } остаётся впереди.
       *[lost] { $name } остаётся впереди.
    }</b>
    Ты: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Думаю…
advice-winning = 💡 Выигрывает: { $move }.
advice-face-up = 💡 Попробуй: { $move }.
advice-guess = 💡 Решатель не нашёл ответа, так что совет наугад: { $move }.
advice-still-winnable = 💡 Откат не нужен: отсюда ещё можно выиграть.
advice-lost = 💡 Эту партию уже не выиграть.
advice-finish = 💡 Партия уже выиграна: осталось нажать «Доиграть».
advice-no-guess = 💡 Решатель не успел найти выигрышный ход.
advice-locked = 💡 Здесь не поможет ни один ход.
advice-never-winnable = 💡 Этот расклад не сходится, как ни играй.
hint-is-free = Простая подсказка ничего не стоит.
hint-counts = Простая подсказка считается лишь за один ход.
advice-no-move = 💡 Ни один ход не даёт ничего нового. Попробуй отменить ход.
review-won-alone = 🔍 Победа за { moves }.
review-won-longer = 🔍 Победа за { moves }: на { $gap } больше, чем у решателя ({ $solvers }).
review-won-shorter = 🔍 Победа за { moves }: на { $gap } меньше, чем у решателя ({ $solvers }).
review-won-level = 🔍 Победа за { moves }: столько же, сколько у решателя ({ $solvers }).
advice-costs = Теперь у этого расклада пометка «с решателем».
advice-costs-later = Твоя победа в силе, но новая попытка в этом раскладе получит пометку «с решателем».
solution-from-deal = Победа с начала расклада за { moves }.
solution-from-here = Победа отсюда за { moves }.
solution-cut = Вот ходы с 1-го по { $count }-й. Сыграй их и спроси снова.
solution-lost = Эту партию уже не выиграть.
advice-way-back = «Откат» вернёт к позиции, из которой точно можно выиграть.
solution-as-file = В сообщение решение не помещается, поэтому вот его запись.


## The coach's reasoning (plain)

reason-gains =
    { $gain ->
        [run] Это завершит набор { $what }.
        [turn] Это откроет карту в { $what }.
       *[empty] Это освободит { $what }.
    }
reason-frees =
    { $gain ->
        [run] Это освободит { $card } для { $other }, и тогда соберётся набор { $what }.
        [turn] Это освободит { $card } для { $other }, и тогда откроется карта в { $what }.
        [empty] Это освободит { $card } для { $other }, и тогда опустеет { $what }.
       *[none] Это освободит { $card } для { $other }.
    }
reason-joins = Так { $card } займёт своё место в наборе.
reason-uncovers = Это освободит { $card }.
reason-fills = Так { $card } займёт пустой столбец { $column }.
reason-stock-may-hold = Для { $card } нужна карта { $other }, а она может быть в колоде.
payoff-win = За { moves } это выиграет партию.
payoff-run = За { moves } это завершит набор { $what }.
payoff-turn = За { moves } это откроет карту в { $what }.
payoff-empty = За { moves } это освободит столбец { $what }.
payoff-clear =
    { $cards ->
        [one] Это начнёт цепочку из { $cards } карты.
        [few] Это начнёт цепочку из { $cards } карт.
       *[other] Это начнёт цепочку из { $cards } карт.
    }
payoff-home =
    { $cards ->
        [one] За { moves } это отправит в дом { $cards } карту.
        [few] За { moves } это отправит в дом { $cards } карты.
       *[other] За { moves } это отправит в дом { $cards } карт.
    }
payoff-joins =
    { $cards ->
        [one] За { moves } это уложит по масти { $cards } карту.
        [few] За { moves } это уложит по масти { $cards } карты.
       *[other] За { moves } это уложит по масти { $cards } карт.
    }
payoff-then = Дальше: { $line }
natural-seen = Естественный ход проигрывает, и это видно по открытым картам: { $rival }.
natural-hidden = Естественный ход проигрывает из-за того, как лежат закрытые карты: { $rival }.
natural-unproven = После естественного хода выигрыш не найден: { $rival }.
cost-buries = Он закрывает { $card }, куда можно было положить { $other }.
cost-covers = Он закрывает { $card }.
cost-cell =
    { $left ->
        [0] Он занимает последнюю ячейку.
       *[other] Он занимает ячейку, и свободных остаётся { $left }.
    }
cost-column =
    { $left ->
        [0] Он тратит единственный пустой столбец на { $card }.
       *[other] Он тратит пустой столбец на { $card }.
    }
cost-home = Он уводит { $card } из игры, хотя эта карта может понадобиться для { $other }.
cost-draws = Без { $card } на следующем круге колода откроет другие карты.
cost-deal =
    { $left ->
        [0] Он тратит остаток колоды.
       *[other] Он тратит сдачу, и карт в колоде остаётся { $left }.
    }
why-deal-no-other-move = Других полезных ходов нет.
why-deal-others-lock = По открытым картам видно, что остальные ходы проигрывают.
why-deal-blocks-no-move = Это не помешает ни одному из нынешних ходов.
why-deal-brings-cards =
    { $count ->
        [one] Это введёт в игру ещё { $count } карту.
        [few] Это введёт в игру ещё { $count } карты.
       *[other] Это введёт в игру ещё { $count } карт.
    }
waits-covered = Для { $card } нужна карта { $other }, а на ней лежит { $blockers }.
waits-carried = Для { $card } нужна карта { $other }, а она останется ниже в том же столбце, пока не уйдёт { $blockers }.
waits-in-reserve = Для { $card } нужна карта { $other }, а она ещё в резерве.
lock-no-space = Ни один столбец не освободить.
lock-dead-end = Любое продолжение ведёт в тупик.
lock-outnumbered =
    { $left ->
        [0] Для { $cards } нужна карта на одну старше или младше, но ни одна не выйдет вовремя.
       *[other] Для { $cards } нужно по карте на одну старше или младше, а вовремя их выйдет не больше { $left }.
    }
lacks-space = Для { $card } нужен пустой столбец, а освободить нельзя ни один.
lacks-unseen-parent = Для { $card } нужна закрытая карта { $other }, а открыть больше ничего нельзя.
lacks-free-parent = Карту { $card } надо переложить, но { $other } для неё не освободить.
verdict-mistake = Ошибка
verdict-luck = Не повезло
verdict-undecided = Спорный случай
review-lost-by = Партию погубил ход { $number }: { $played }.
refuted-in-sight = Проигрыш был виден по открытым картам.
refuted-all-known = Закрытых карт не было, так что это можно было просчитать.
refuted-after = После него и аккуратная игра заходит в тупик за { moves }.
refuted-line = Вот как: { $line }
refuted-try = Потом не спасает и это: { $line }
refuted-at-once = После него ни один ход ничего не даёт.
puzzle-title = Задача · { $variant }
puzzle-question = Один из этих ходов сохраняет победу. Какой?
puzzle-known-to-come = Ещё выйдут, в каком-то порядке: { $cards }
puzzle-known-stock = Колода, сверху вниз: { $cards }
puzzle-known-waste = Сброс, сверху вниз: { $cards }
puzzle-own = Это позиция из твоей партии.
puzzle-of-kin = В игре «{ $variant }» новых задач нет, эта — из самой похожей.
puzzle-for-all = Ответить могут все. Твой результат видишь только ты.
puzzle-count = Решено: { $solved } из { $answered }
puzzle-right = ✅ Этот ход сохраняет победу: { $move }.
puzzle-wrong = ❌ Этот ход проигрывает: { $move }.
puzzle-trap = Ловушкой был другой ход: { $move }.
puzzle-rating = Твой рейтинг: { $rating }
puzzle-rated = Твой рейтинг: { $rating } ({ $points })
puzzle-rated-before = Считается только первый ответ ({ $points }). Твой рейтинг: { $rating }
puzzle-unrated = Задача из твоей партии не меняет рейтинг.
puzzle-about = { $theme } · сложность { $difficulty }
puzzle-theme-time-to-deal = Пора сдавать
puzzle-theme-early-deal = Поспешная сдача
puzzle-theme-chain = Не та цепочка
puzzle-theme-king = Не тот король
puzzle-theme-cell = Последняя ячейка
puzzle-theme-column = Потраченный пустой столбец
puzzle-theme-home = Рано в дом
puzzle-theme-suit = Карты, ждущие друг друга
puzzle-theme-buried = Заваленная карта
review-odds =
    Неизвестные карты перетасованы { $shuffles ->
        [one] { $shuffles } раз
        [few] { $shuffles } раза
       *[other] { $shuffles } раз
    }. Выигрышных вариантов после лучшего хода — { $better }, после сделанного — { $played }.
review-better = Победу сохранял ход: { $better }. { $reason }
review-only-hidden = Победу сохранял ход: { $better }. Но дело было только в закрытых картах.
review-still-winnable = Эту партию ещё можно было выиграть. Начать стоило так: { $better }.
review-uncertain = Выигрыш доказан до хода { $number }, где выигрывает: { $better }.
review-lost-after = К ходу { $number } партия была проиграна.
review-lost-somewhere = К ходу { $number } партия была проиграна. Решается ли этот расклад вообще, неизвестно.
review-estimates = Что стоило дороже всего, по оценке:
review-estimate = Шансы оценены по открытым картам.
review-decision = Ход { $number }: { $played } (шанс { $low }). Лучше: { $better } ({ $high }).
review-habit = Следи за привычкой: { $habit }.
review-habit-often = Следи за привычкой: { $habit } ({ moves } в этой партии).
habit-deals-past-a-turn = сдавать, когда ещё можно открыть карту
habit-deals-past-a-join = сдавать, когда ещё можно положить карту по масти
habit-deals-past-a-card = сдавать, когда есть чем пойти
habit-short-chain = брать карту, когда другая даёт цепочку длиннее
habit-last-cell = занимать последнюю ячейку
habit-early-home = отправлять в дом карту, которая ещё может пригодиться
habit-off-suit = класть на чужую масть, когда есть своя
habit-spends-column = занимать последний пустой столбец, не открывая карту
habit-passes-a-turn = пропускать ход, который открывает карту
review-best = Твой лучший ход — { $number }: { $played }.
review-best-over = По оценке, шанс после него { $high }, а иначе { $low }: { $rival }.
review-detour = Самая большая потеря: ходы с { $first } по { $last } заменял один: { $better }.
review-circle = Самая большая потеря: ходы с { $first } по { $last } вернули к тому, с чего начались.
review-risk = Самая большая потеря шансов, по оценке:
review-no-waste = Лишних ходов не найдено.
review-nothing-lost = Эта партия выиграна.
review-never = Этот расклад не сходится, как ни играй.
review-no-time = Решатель не успел выяснить, можно ли выиграть эту партию.
reason-builds = Так { $card } встанет в цепочку.
reason-goes-home = За ней туда сможет пойти следующая карта этой масти.
reason-safely-home = Другим картам она больше не понадобится.
reason-frees-for-home = Это освободит карту { $card }, а она может пойти в дом.
reason-brings-into-play =
    { $area ->
        [r] Это освободит ячейку, которую занимает { $card }.
       *[w] Так { $card } войдёт в игру из колоды.
    }
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] Это уберёт карту, не тратя колоду.
                [one] Это освободит { $uncovered } карту.
                [few] Это освободит { $uncovered } карты.
               *[other] Это освободит { $uncovered } карт.
            }
        [one] Следом можно убрать ещё { $following } карту.
        [few] Следом можно убрать ещё { $following } карты.
       *[other] Следом можно убрать ещё { $following } карт.
    }
why-deal-turns-over = Колода кончилась, и сброс переворачивается.


## Questions (HTML)

others-have-moved = В этой партии ходили и другие.
ask-replace = Заменить партию? /resume вернёт её.
ask-set-aside = Отложить текущую партию? Она будет считаться поражением, пока ты её не продолжишь.
ask-give-up = Сдаться? Это засчитается как поражение.
ask-take-back =
    { $count ->
        [one] Это отменит { $count } чужой ход, а после нового хода отменённое не вернуть. Продолжить?
        [few] Это отменит { $count } чужих хода, а после нового хода отменённое не вернуть. Продолжить?
       *[other] Это отменит { $count } чужих ходов, а после нового хода отменённое не вернуть. Продолжить?
    }
ask-rewind = Откат может отменить их ходы, а партия получит пометку «с решателем». Продолжить?
ask-solver = Спросить решателя? Он видит закрытые карты. Расклад получит пометку «с решателем»: выиграть его можно, но рекордом победа не станет и в рейтинге будет ниже самостоятельных.
asked-again = После того вопроса партия изменилась, поэтому спрашиваю снова.
offer = Это для игры? Тогда нажми:
which-zone = Подходит несколько часовых поясов. В каком из них твоё время?
which-one = Какой именно?
which-of-several = Какой вариант считать ходом { $number }? Пока ни один ход не сделан.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Победа: { $score }
       *[other] Победа (попытка { $tries }): { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Поражение, карт в доме { $done }/{ $total }: { $score }
                [layout] Поражение, убрано карт { $done }/{ $total }: { $score }
               *[runs] Поражение, наборов { $done }/{ $total }: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Поражение (попытка { $tries }), карт в доме { $done }/{ $total }: { $score }
                [layout] Поражение (попытка { $tries }), убрано карт { $done }/{ $total }: { $score }
               *[runs] Поражение (попытка { $tries }), наборов { $done }/{ $total }: { $score }
            }
    }
legend-turned-up = открыта карта
legend-dealt = сдача
legend-milestone =
    { $goal ->
        [foundations] ещё четверть карт в доме
        [layout] убрана ещё четверть карт
       *[runs] собран набор
    }
share-nothing-yet = Закончи партию, чтобы поделиться
share-after-the-race = Поделиться можно после гонки
share-in-private = Твои результаты никому не видны, пока ты их не отправишь. Сначала открой свой, а оттуда поделись.
record-as-file = В сообщение не помещается, поэтому вот файл.
working-on-replay = Рисую повтор…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Партии в этом чате</b>, сначала незаконченные
history-counting = <i>Незаконченная партия считается поражением, пока её не продолжат. Раскладов дня и уровней это не касается.</i>
history-empty = Здесь ещё не было партий. Начать: /new.
history-state =
    { $state ->
        [playing] на доске, { moves }
        [won] победа за { moves }
        [lost] поражение, { moves }
        [restarted] начата заново, { moves }
       *[open] не закончена, { moves }
    }
history-game =
    { $state ->
        [playing] На доске: { $score }
        [won] Победа: { $score }
        [lost] Поражение: { $score }
        [restarted] Начата заново: { $score }
       *[open] Не закончена: { $score }
    }


## The daily (HTML)

calendar =
    📅 <b>{ $month }</b> · { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } с победой
    Серия { $streak } (рекорд { $best })
    Нажми на пропущенный день, чтобы сыграть его расклад в игре «{ $variant }». Он пойдёт в календарь, но не в серию.
calendar-in-words =
    Победы в срок: { $on_time }.
    Победы позже: { $later }.
no-days = нет
timezone =
    🕓 <b>Часовой пояс: { $zone }</b>
    Сегодня там { $day } — расклад дня сменится в местную полночь.

    Выбери город или отправь <code>/timezone Казань</code>, <code>/timezone Europe/Moscow</code> или <code>/timezone +3</code>.
timezone-cities =
    Europe/Berlin, Europe/Kyiv, Europe/Minsk, Europe/Moscow, Europe/Samara,
    Asia/Tbilisi, Asia/Yekaterinburg, Asia/Tashkent, Asia/Almaty, Asia/Omsk,
    Asia/Novosibirsk, Asia/Irkutsk, Asia/Vladivostok, America/New_York


## Rankings (HTML)

top-wins = <b>Больше всего побед</b> (без решателя, по одной на расклад)
top-daily = <b>Расклад дня · { $variant }</b>
top-levels = <b>Больше всего уровней</b>
top-today = <b>Сегодня</b>
top-week = <b>Эта неделя</b>
top-week-of = <b>Эта неделя: «{ $variant }»</b>
top-name-hidden = <i>Другие увидят здесь твоё имя, только если ты разрешишь.</i>
top-how-to-join = <i>Здесь только те, кто вошёл в таблицу: их имена и результаты в раскладах дня.</i>
standings-joined = Ты в таблице: группа видит твоё имя и результаты в раскладах дня.
standings-left = Тебя больше нет в таблице, и твои расклады дня видны только тебе.
standings-joined-by-link = Теперь ты в таблице той группы: она видит твоё имя и результаты в раскладах дня.
standings-unchecked = Не удалось проверить, состоишь ли ты в той группе, поэтому в её таблице тебя пока нет. Нажми там «Войти в таблицу».
standings-invitation = Войти в таблицу той группы? Она увидит твоё имя и результаты в раскладах дня.
standings-invitation-to = Войти в таблицу группы <b>{ $group }</b>? Она увидит твоё имя и результаты в раскладах дня.
standings-notice = Ты в таблице группы: там видны твоё имя и результаты в раскладах дня. Чтобы выйти, нажми кнопку ниже или «Выйти из таблицы» под /top в той группе. Чтобы остаться, ничего делать не нужно.
days-assisted = { $count } с решателем
a-player = Игрок
you = <b>Ты</b>
you-by-name = <b>{ $name }</b> (ты)
more-entrants = и ещё { $count }
nobody-yet = Пока никого.
level-in =
    { $assisted ->
        [0] { $level } в игре «{ $variant }»
       *[other] { $level } в игре «{ $variant }» · { $assisted } с решателем
    }
week-figures =
    { $days ->
        [one] { $days } день · ходов, отмен и подсказок: { $effort }
        [few] { $days } дня · ходов, отмен и подсказок: { $effort }
       *[other] { $days } дней · ходов, отмен и подсказок: { $effort }
    }
week-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
week-beaten = обойдено соперников: { $count }


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Твои партии</b>
stats-of-group = 📊 <b>Партии этой группы</b>
stats-empty = Законченных партий пока нет.
stats-played = Партий { $played } · побед { $won } ({ $share })
stats-bests = В среднем { $average } · рекорд { $best } · минимум ходов { $fewest }
stats-streak = Побед подряд { $streak } (рекорд { $best })
stats-summary =
    Серия дней { $streak } (рекорд { $best })
    Награды { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Награды</b> · { $earned } из { $total }
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = Первый укус
task-first-win = выиграть партию
trophy-century = Сотня
task-century = выиграть 100 партий
trophy-flawless = Без помарок
task-flawless = выиграть без решателя и отмен
trophy-swift = Молния
task-swift = выиграть без решателя меньше чем за 5 минут*
trophy-lean = Ничего лишнего
task-lean = выиграть без решателя, уложившись в 50 ходов*
trophy-on-a-roll = В ударе
task-on-a-roll = выиграть пять раз подряд в одной игре
trophy-against-the-odds = Вопреки всему
task-against-the-odds = выиграть непроверенный расклад без решателя*
trophy-full-house = Фул-хаус
task-full-house = выиграть во всех семи играх семейства «Скорпион»
trophy-week = Завсегдатай
task-week = довести серию в раскладах дня до 7 дней
trophy-month = Верность
task-month = довести серию в раскладах дня до 30 дней
trophy-climber = Восхождение
task-climber = выиграть 25 уровней одной игры
trophy-summit = Вершина
task-summit = выиграть все 100 уровней одной игры
levels =
    🪜 <b>Пройденные уровни</b>
    В каждой игре { $levels ->
        [one] { $levels } решаемый расклад
        [few] { $levels } решаемых расклада
       *[other] { $levels } решаемых раскладов
    }, от лёгких к сложным. Победа открывает следующий уровень, а после трёх настоящих попыток его откроет и /skip.
levels-skipped = пропущено: { $levels }
top-other-dailies = Сегодня есть победы и в других играх: { $variants }.
stats-total =
    <b>Все игры ({ $games })</b>
    { stats-played }
shelf-note = <i>* В семействе «Скорпион» или в игре, которая в /variants названа сложной.</i>
trophy-explorer = Следопыт
task-explorer = выиграть в трёх семействах игр
trophy-all-rounder = Универсал
task-all-rounder = выиграть в шести семействах игр
trophy-grand-tour = Кругосветка
task-grand-tour = выиграть в двадцати разных играх


## The games and their rules (HTML)

about-scorpion = классика, где в пустой столбец идёт только король
about-scorpion-2 = «Скорпион», где закрытых карт на три меньше
about-scorpion-1suit = одни пики, самый простой
about-scorpion-2suits = только пики и червы
about-wasp = в пустой столбец идёт любая карта
about-wasp-2 = «Оса», где закрытых карт на три меньше
about-three-blind-mice = десять столбцов и открытый резерв
unknown-variant = Такой игры я не знаю. Выбери по семейству или сложности:
variant-won = { $share } побед
variant-won-in = { $share } побед, обычно за { $time }
variant-odds = мастер выигрывает { $share } раскладов
variant-played = Партий { $played } · побед { $share }
variant-typical = Обычная победа: { $time }, { moves }
variant-deals-won = Раскладов, выигранных хоть раз: { $share }
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ — такой расклад будет следующим. Твой выбор сохранится, пока не нажмёшь «{ setting-deals-auto }».
variant-random-here = <b>Случайные расклады в этом боте</b>
variant-winnable-here = <b>Решаемые расклады в этом боте</b>
about-spider-1suit = две колоды червей, самый простой «Паук»
about-spider-2suits = две колоды из пик и червей
about-spider-4suits = две полные колоды, самый суровый «Паук»
about-spiderette = «Паук» с одной колодой и семью столбцами
about-simple-simon = «Паук» на 52 карты, всё открыто и без сдач
about-yukon = переноси любую открытую карту, чередуя цвета
about-russian = «Юкон», где кладут в масть
about-alaska = «Юкон» в масть, по убыванию или возрастанию
about-freecell = всё открыто, и есть четыре ячейки для карт
about-klondike-1 = классика, сдача по одной карте
about-klondike-3 = классика, сдача по три карты
about-tripeaks = разбери три вершины, снимая карты на ранг старше или младше
about-weave = как «Три пика», но 39 карт, и все открыты
rules-build =
    { $build ->
        [any] Карту кладут на следующую по старшинству любой масти.
        [alternate] Карту кладут на следующую по старшинству другого цвета.
        [either] Карту кладут на карту той же масти на ранг старше или младше. Король и туз не соседи.
        [neighbour] Карту кладут на карту любой масти на ранг старше или младше. Король и туз — соседи.
       *[suit] Карту кладут на следующую по старшинству той же масти.
    }
rules-empty =
    { $empty ->
        [king] В пустой столбец идёт только король.
       *[any] В пустой столбец идёт любая карта.
    }
rules-runs =
    { $total ->
        [one] Собери { $total } набор, каждый в масть от короля до туза. Готовый набор уходит с доски.
        [few] Собери { $total } набора, каждый в масть от короля до туза. Готовый набор уходит с доски.
       *[other] Собери { $total } наборов, каждый в масть от короля до туза. Готовый набор уходит с доски.
    }
rules-foundations = Перенеси в дом все карты ({ $total }): каждую масть от туза до короля.
rules-lift-any = В конец другого столбца можно перенести <b>любую</b> открытую карту вместе со всеми, что лежат на ней, даже не по порядку.
rules-turn-up = Закрытая карта открывается, как только освободится.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] Колода сдаётся один раз, когда угодно: по карте в столбцы c1–c{ $stock }.
       *[other] Картами резерва (их { $reserve }) можно ходить когда угодно.
    }

    <b>Тактика</b>
    • Открывай закрытые карты, но сперва проверь, не похоронит ли этот ход нужную карту.
    • { $twins ->
        [1] У карт есть двойники: выбирай из них карту, которая освободит больше.
       *[0] Если нужная карта лежит ниже в том же столбце, сначала перенеси её в другой.
    }
    • { $reserve ->
        [0] Обычно со сдачей не спешат, но лучше сдать, чем навсегда похоронить карту.
       *[other] Пока карта в резерве, на неё ничего не положить.
    }
    • { $empty ->
        [any] Пустой столбец выручит любую карту: добудь его пораньше и освобождай снова.
       *[king] Освобождай столбец только ради короля, и выбирай самого полезного.
    }
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] Цепочку одной масти переносят целиком. Разномастную — если её части можно перенести через пустые столбцы: каждый удваивает число частей.
       *[0] Целиком переносят только цепочку одной масти.
    }
    • { rules-empty }
    • { $stock ->
        [0] Колоды нет.
       *[other] При сдаче в каждый столбец ложится по карте. Пока есть пустой, сдавать нельзя.
    }

    <b>Тактика</b>
    • Старайся освободить столбец: с ним проще разобрать остальные.
    • { $stock ->
        [0] Сначала клади на самые старшие карты.
       *[other] Перед сдачей открой и упорядочи всё, что можно.
    }
    • { $suits ->
        [1] Здесь любая цепочка ходит целиком: разбирай столбец, где меньше закрытых карт.
       *[other] По возможности клади по масти: только такую цепочку легко перенести.
    }
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • Последняя карта столбца может уйти в дом, и назад её не взять. Колоды нет.

    <b>Тактика</b>
    • Сначала открывай закрытые карты там, где их больше всего.
    • Не отправляй карту в дом, пока на неё может понадобиться положить другую.
    • { $build ->
        [suit] У карты только одно место, куда пойти: не хорони его под ней самой.
        [either] Класть можно вверх и вниз по масти, но в дом карта быстрее уйдёт со старшей.
       *[alternate] У карты два места, куда пойти: выбирай то, где закроешь меньше.
    }
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] Ячеек нет.
        [1] В ячейку можно положить одну любую карту.
       *[other] В каждую ячейку (их { $cells }) можно положить одну любую карту.
    }
    • { rules-empty }
    • Цепочку переносят целиком, если хватает места: карт может быть на одну больше, чем свободных ячеек, а каждый другой пустой столбец удваивает это число.
    • Из дома карту назад не взять.

    <b>Тактика</b>
    • Сначала составь план: доберись до тузов и двоек.
    • Занимай ячейку, только если видишь, как её потом освободить.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } Цепочку переносят целиком.
    • { rules-turn-up }
    • { rules-empty }
    • { $draw ->
        [1] Карты сдаются в сброс по одной, верхней можно ходить.
       *[other] Карты сдаются в сброс по { $draw }, верхней можно ходить.
    } Колоду можно пролистывать сколько угодно раз.
    • Верхнюю карту дома можно взять назад.

    <b>Тактика</b>
    • Сначала открывай закрытые карты там, где их больше всего.
    • Ходи из сброса, когда это помогает открыть карту.
    • { $draw ->
        [1] Любая карта колоды придёт снова: не бери её, пока не нужна.
       *[other] Взятая карта меняет то, что выпадет на следующем круге: сначала просмотри колоду.
    }
rules-of-peaks =
    Убери с поля в сброс все карты ({ $total }).

    • На верхнюю карту сброса можно класть карты, которые ничто не накрывает.
    • { rules-build }
    • { $hidden ->
        [0] Все карты на поле открыты.
       *[other] { rules-turn-up }
    }
    • При сдаче в сброс ложится следующая карта колоды (всего их { $stock }). Второго круга нет.

    <b>Тактика</b>
    • Прежде чем ходить, найди самую длинную цепочку.
    • Из двух подходящих карт бери ту, что освободит больше.
    • { $hidden ->
        [0] Всё на виду: береги достоинства, которые понадобятся последним картам.
       *[other] Разбирай все три вершины равномерно: больше открытых карт — длиннее цепочки.
    }


## Settings (HTML)

settings-play =
    👆 <b>Ход игры</b>
    { $chat ->
        [group] Нажми настройку, чтобы изменить её. Безопасная карта — та, что уже не нужна другим. Предупреждение не учитывает закрытых карт.
       *[private] Нажми настройку, чтобы изменить её. Безопасная карта — та, что уже не нужна другим. Предупреждение не учитывает закрытых карт. В ручном режиме ходы ищешь ты.
    }
settings-picture =
    🎨 <b>Оформление</b>
    Текстовая доска — для программ чтения с экрана и медленной связи.
settings-first = ⚙️ <b>Настройки</b>
settings-deals =
    🎲 <b>Расклады</b>
    «По моей игре» начинает каждую игру с лёгких раскладов: после двух побед они сложнее, после двух поражений проще. Для обычного хватает внимания, над сложным надо подумать. Не сойтись может только случайный.
settings-admins-only = Менять настройки могут только админы.
chosen-zone = 🕓 Часовой пояс: { $zone }
chosen-deals =
    🎲 Расклады: { $value ->
       *[auto] по моей игре
        [easy] лёгкие
        [fair] обычные
        [hard] сложные
        [winnable] любые решаемые
        [random] случайные
    }
chosen-controls =
    Ходы: { $value ->
       *[tap] в одно касание
        [pick] ручной режим
    }
chosen-safe =
    Безопасные в дом: { $value ->
       *[auto] авто
        [tap] вручную
    }
chosen-forced =
    Единственный ход: { $value ->
       *[tap] вручную
        [auto] авто
    }
chosen-warnings =
    Предупреждать о проигрыше: { $value ->
       *[on] да
        [off] нет
    }
chosen-speed =
    Скорость повтора: { $value ->
       *[normal] обычная
        [slow] низкая
        [fast] высокая
    }
chosen-name =
    Моё имя в топе: { $value ->
       *[hidden] скрыто
        [public] видно
    }
chosen-board =
    Доска: { $value ->
       *[picture] картинка
        [text] текст
    }
chosen-suits =
    Масти: { $value ->
        [four] четыре цвета
       *[other] два цвета
    }
chosen-print =
    Шрифт: { $value ->
       *[normal] обычный
        [large] крупный
    }
chosen-back =
    Рубашка: { $value ->
       *[blue] синяя
        [red] красная
        [scorpion] скорпион
    }
chosen-background =
    Стол: { $value ->
       *[green] зелёный
        [dark] тёмный
        [contrast] контрастный
    }
language-choose =
    🌐 <b>Язык</b>
    { $chat ->
        [group] У группы один язык, и менять его могут только админы.
       *[private] Пока язык не выбран, я говорю на языке твоего Telegram.
    } Английские команды и названия карт работают при любом языке.
language-offer = 🌐 Теперь я говорю по-русски. Перейти на русский? Язык всегда можно сменить: /language.


## The settings' buttons (plain, at most 22 characters)

setting-deals-easy = Лёгкие
setting-deals-auto = По моей игре
setting-deals-fair = Обычные
setting-deals-hard = Сложные
setting-deals-random = Случайные
setting-controls-tap = В одно касание
setting-controls-pick = Ручной режим
setting-warnings-on = Предупреждать
setting-warnings-off = Не предупреждать
setting-forced-tap = Все ходы вручную
setting-forced-auto = Без выбора: авто
setting-speed-slow = Медленно
setting-speed-normal = Обычно
setting-speed-fast = Быстро
setting-name-hidden = Имя скрыто
setting-name-public = Имя открыто
setting-board-picture = Доска картинкой
setting-board-text = Доска текстом
setting-suits-two = Два цвета
setting-suits-four = Четыре цвета
setting-print-normal = Обычный шрифт
setting-print-large = Крупный шрифт
setting-back-blue = Синяя
setting-back-red = Красная
setting-back-scorpion = Скорпион
setting-background-green = Зелёный
setting-background-dark = Тёмный
setting-background-contrast = Контраст
setting-safe-auto = В дом: авто
setting-safe-tap = В дом: вручную


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

about-short = Двадцать пасьянсов, от «Скорпиона» до «Косынки»: решаемые расклады, подсказки с объяснением, ход в одно касание.
about = Двадцать пасьянсов: «Скорпион», «Косынка», «Паук», «Свободная ячейка», «Юкон», «Три пика» и их родня. У каждого нового расклада есть решение, ход делается в одно касание, а партия тебя дождётся. Играй расклад дня, проходи уровни или раскладывай пасьянс вместе с группой.
menu-new = Новая партия
menu-daily = Расклад дня
menu-puzzle = Задача на полминуты
menu-undo = Отменить ход
menu-hint = Подсказать ход
menu-board = Прислать доску ещё раз
menu-more = Всё остальное, кнопками
menu-help = Помощь и все команды
menu-variants = Выбрать игру
menu-rules = Как играть


## Finding one's way (HTML)

greeting =
    🦂 <b>Пасьянс «Скорпион»</b> прямо в чате, а с ним «Косынка», «Паук», «Свободная ячейка» и другие.
    У каждого нового расклада есть решение, а ход делается в одно касание.
    Прерывайся когда угодно: партия тебя дождётся.
group-greeting =
    🦂 <b>Пасьянс «Скорпион»</b> для этой группы, а с ним «Косынка», «Паук», «Свободная ячейка» и другие.
    Играйте вместе на одной доске или соревнуйтесь в раскладе дня.
    Позвать меня: /daily@{ $bot } или /new@{ $bot }.
more = Чем займёмся?
help =
    Чтобы сходить, нажми ход под доской. Подсказка учитывает только открытые карты. <i>Решатель</i> видит и закрытые, поэтому партия <i>с решателем</i> рекордов не ставит.

    <b>Команды</b>
    { $commands }
help-moves =
    <b>Как ходить</b>
    Нажми ход под доской или напиши его:
    <code>c3:5 -&gt; c6</code> переносит 5-ю карту столбца 3 в столбец 6
    <code>9c</code> или <code>9c 10c</code> кладёт 9♣ на 10♣
    Можно и по-русски: <code>дама пик</code>, <code>Д♠</code>, <code>туз червей в дом</code>
    <code>r1</code> — карта резерва или ячейка, <code>f1</code> — дом, <code>w</code> — сброс, <code>p19</code> — место на поле
    <code>d</code> — сдать, <code>u</code> — отмена, <code>h</code> — подсказка
    Несколько ходов пиши через запятую. В группе пиши ответом на доску. Запись из /export, текстом или файлом, загрузит ту партию.

    На кнопке <code>9♠₃</code> — это 9♠ из столбца 3, а ↻ сдаёт колоду до нужной карты.
command-new = /new [игра] [лёгкий | обычный | сложный | случайный | номер] — новая партия
command-daily = /daily [игра] — расклад дня
command-level = /level [игра] [номер] — сыграть свой уровень
command-move = /move c3:5 -&gt; c6 — сделать ход
command-deal = /deal — сдать из колоды
command-undo = /undo [число | все] — отменить ходы
command-redo = /redo [число | все] — вернуть их
command-hint = /hint — подсказать ход; <code>/hint solver</code> покажет выигрышный
command-board = /board — прислать доску ещё раз
command-finish = /finish — доиграть партию, исход которой ясен
command-skip = /skip — пропустить уровень после трёх настоящих попыток
command-restart = /restart — начать этот расклад заново
command-resume = /resume — вернуться к последней заменённой партии
command-giveup = /giveup — сдаться
command-rewind = /rewind — откат туда, где ещё можно выиграть
command-review = /review — ошибка или не повезло?
command-solution = /solution [watch | moves] — как выиграть отсюда
command-replay = /replay [медленно | обычно | быстро] — эта партия в GIF
command-export = /export — эта партия текстом
command-history = /history — все партии чата: продолжить или посмотреть
command-share = /share — поделиться последним результатом
command-calendar = /calendar — выигранные и пропущенные расклады дня
command-stats = /stats [игра] — твоя статистика и награды
command-top = /top [игра] — лучшие игроки
command-variants = /variants [название] — выбрать или найти игру
command-rules = /rules [игра] — как играть
command-settings = /settings — расклады, управление и оформление
command-timezone = /timezone [Москва | +3] — когда начинается твой день
command-language = /language — язык этого чата
command-privacy = /privacy — что хранится
command-forget = /forget — стереть свои данные
command-more = /more — всё остальное, кнопками
command-start = /start — приветствие
command-help = /help [all | moves] — главные команды, все команды или ходы текстом


## When something cannot be done (plain, at most 200 characters, to fit a toast)

forgotten = Твои данные стёрты.
not-saved = Сохранить не удалось из-за сбоя моего хранилища, так что ничего не изменилось. Попробуй ещё раз.
our-fault = У меня что-то пошло не так, ничего не изменилось. Попробуй ещё раз.
outdated-menu = Эта кнопка устарела, так что ничего не изменилось.
already-done = Уже сделано: ответ ниже.
takes-no-game = Для /{ $command } не нужны ни номер, ни игра, поэтому ничего не сделано. Начать партию можно так: /new оса 331, а прежние есть в /history.
record-refused = Запись не загружена: { $why }
not-text = Я понимаю только текст. Нажми кнопку или отправь /help.
edit-ignored = Правка сообщения ничего не меняет. Отправь ход заново или /undo.
unknown-command = Такой команды я не знаю. Список: /help.
flooded = Столько сразу мне не принять, поэтому ходы из последних сообщений не сделаны.
no-files = Мне здесь нельзя отправлять такие файлы.
not-allowed = Это закрытый бот. Чтобы получить доступ, передай его владельцу id этого чата: { $id }
refusal-no-game = Здесь ещё нет партии. Начать: /new.
refusal-game-won = Эта партия выиграна, а победу не отменить. Новая: /new.
refusal-game-given-up = Эта партия сдана. Попробовать снова: /restart, начать другую: /new.
refusal-nothing-to-undo = Отменять нечего.
refusal-nothing-to-redo = Отменённых ходов нет, возвращать нечего.
refusal-nothing-to-resume = Здесь не заменяли незаконченных партий, так что продолжать нечего. Все партии: /history.
refusal-nothing-to-replay = Для повтора пока нет ходов.
refusal-nothing-to-share = Делиться пока нечем. Закончи партию в личном чате со мной.
refusal-no-position-to-rewind-to = За отведённое время не нашлось прежней позиции, из которой точно можно выиграть.
refusal-too-early-to-review = Для разбора нужна партия с ходами: выигранная, проигранная или сданная.
refusal-message-too-long = Ходов в сообщении может быть не больше { $figure }, поэтому ни один не сделан.
refusal-game-too-long = Ходов в партии может быть не больше { $figure }. Отмени часть или начни заново: /restart.
refusal-board-not-shown-yet = Кто-то только что сделал ход, и в том ряду уже может быть другая карта. Назови карту (например, 9 треф) или ответь на новую доску.
refusal-not-your-selection = Сейчас карту выбирает кто-то другой. Подожди немного.
refusal-not-your-button = Эта кнопка для того, кто спрашивал.
refusal-bad-deal-number = Номера раскладов — от 1 до { $figure }.
refusal-bad-level = Номера уровней — от 1 до { $figure }.
refusal-level-locked = Этот уровень закрыт. Сначала выиграй уровень { $figure }.
refusal-bad-day = В календаре только последний год, по сегодняшний день.
refusal-bad-timezone = Такого часового пояса я не знаю. Попробуй Europe/Moscow, Казань или +3.
refusal-bad-link = Ссылка неверна, или её партия стёрта. Начать новую: /new.
refusal-bad-button = Такой кнопки я не знаю. /board пришлёт доску ещё раз.
refusal-question-outdated = Этот вопрос устарел. Отправь своё сообщение ещё раз.
refusal-anonymous = Я ничего не храню об анонимных отправителях. Спроси от своего имени.
refusal-no-such-puzzle = Этой задачи больше нет. Другую даст /puzzle.
refusal-no-puzzles-left = Новых задач не осталось. Ошибка, которую /review найдёт в твоей партии, через день станет задачей.
refusal-newer-puzzle = В группе уже есть задача новее.
refusal-deal-is-secret = Запись расклада дня скрыта, пока его день не закончится во всём мире: { $day }, { $time } ({ $zone }). Она будет в /history.
refusal-admins-only = Менять настройки группы могут только её админы.
refusal-nothing-to-skip = Пропустить можно только уровень, который не пускает тебя дальше. Открыть его: /level.
refusal-too-early-to-skip =
    { $figure ->
        [one] Чтобы пропустить уровень, сделай ещё { $figure } настоящую попытку. В счёт идут проигранные и те, где сделано хотя бы десять ходов.
        [few] Чтобы пропустить уровень, сделай ещё { $figure } настоящие попытки. В счёт идут проигранные и те, где сделано хотя бы десять ходов.
       *[other] Чтобы пропустить уровень, сделай ещё { $figure } настоящих попыток. В счёт идут проигранные и те, где сделано хотя бы десять ходов.
    }
refusal-cannot-finish = «Доиграть» завершает партию, исход которой уже ясен. Здесь до этого ещё не дошло: кнопка появится сама.
refusal-one-deal-at-a-time = Укажи что-то одно: номер расклада или слово «лёгкий», «обычный», «сложный» либо «случайный».
refusal-bad-count = Укажи, сколько ходов: число от 1 или «все».
refusal-no-such-game = Эта партия не из этого чата. Здешние есть в /history.
refusal-not-in-the-group = Тебя нет в той группе, поэтому войти в её таблицу нельзя.
refusal-file-too-big =
    { $figure ->
        [one] Файл слишком велик: предел для записи — { $figure } байт.
        [few] Файл слишком велик: предел для записи — { $figure } байта.
       *[other] Файл слишком велик: предел для записи — { $figure } байт.
    }
refusal-file-not-text = Строка { $figure } этого файла — не текст в UTF-8. Если это запись партии, сохрани её в UTF-8 и пришли снова.
refusal-file-not-fetched = Не удалось получить этот файл от Telegram. Отправь его ещё раз.
refusal-unknown-speed = Скорости такие: медленно, обычно и быстро.
refusal-outdated = Эта доска устарела, поэтому ход не сделан.
refusal-busy = Сейчас у меня слишком много дел. Попробуй чуть позже.
refusal-still-working = Ещё работаю над этим…
refusal-overtaken = После твоего запроса позиция уже изменилась.


## Why a move or a record was refused (plain, at most 200 characters)

rule-game-won = Партия уже выиграна.
rule-no-stock = В игре «{ $variant }» нет колоды, сдавать нечего.
rule-stock-dealt = Колода уже сдана.
rule-no-reserve = В игре «{ $variant }» нет ни ячеек, ни резерва.
rule-no-such-slot =
    { $area ->
        [cell] Ячеек всего { $count }: от r1 до r{ $count }.
       *[reserve] Мест в резерве всего { $count }.
    }
rule-empty-slot = Эта карта резерва уже сыграна.
rule-no-such-column = Столбцов всего { $count }: от c1 до c{ $count }.
rule-empty-column = Столбец { $column } пуст.
rule-rows-start-at-one = Ряды считаются с 1, от верхней карты столбца.
rule-no-such-row =
    { $count ->
        [one] В столбце { $column } всего { $count } карта.
        [few] В столбце { $column } всего { $count } карты.
       *[other] В столбце { $column } всего { $count } карт.
    }
rule-face-down = Эта карта закрыта.
rule-same-column = Это тот же столбец: карту надо перенести в другой.
rule-wrong-parent = { $card } кладут на { $parent }, а не на { $other }.
rule-king-on-card = { $card } нельзя положить на { $other }: король идёт только в пустой столбец.
rule-kings-only = В игре «{ $variant }» в пустой столбец идёт только король, а не { $card }.
rule-not-in-sight = Среди открытых карт нет { $card }.
rule-rank-not-in-sight = Среди открытых карт нет карты такого достоинства.
rule-not-in-pile = Среди открытых карт в { $pile } нет { $card }.
rule-does-not-end-in = Последняя карта в { $pile } — не { $other }.
rule-parent-covered = Для { $card } нужна карта { $other }, а она накрыта.
rule-parent-not-in-sight = Для { $card } нужна карта { $other }, а её не видно.
rule-parent-in-reserve = Для { $card } нужна карта { $other }, а она ещё в резерве.
rule-parent-in-same-column = Для { $card } нужна карта { $other }, а она в том же столбце.
rule-already-in-place = { $card } уже лежит на { $other }.
rule-no-empty-column = { $card } некуда положить: король идёт только в пустой столбец.
rule-nothing-fits =
    { $target ->
        [empty] Ни одна открытая карта столбца { $column } не идёт в пустой столбец.
       *[card] Ни одна открытая карта столбца { $column } не ложится на { $other }.
    }
rule-fits-no-unseen = Какая бы карта ни открылась в столбце { $column }, этот ход не подойдёт.
rule-depends-on-unseen = Это зависит от ещё закрытых карт: сначала доиграй до этого места.
move-ambiguous = Под это подходит несколько ходов, например { $moves }.
move-run-together = Это можно понять по-разному. Раздели ходы запятыми.
move-column-alone = Столбец сам по себе — ещё не ход: укажи, куда переложить.
move-unreadable = Не могу понять этот ход.
move-not-standard = В стандартной нотации ход — это откуда и куда: столбцы 1-8, ячейки a-d и h для дома, например 3a.
standard-needs-freecell = Это ходы для «Свободной ячейки». Сначала открой их расклад, например /new freecell 617, и пришли их снова.
example = Для хода «{ $words }» напиши { $move }
example-short = Для хода «{ $words }» напиши { $move } или просто { $card }
example-deal = Попробуй: сдать
example-none = Ходов здесь больше нет.
line-failed = Ход { $number } из { $moves } не прошёл, поэтому ни один не сделан.
line-failed-later = Ход { $number } из { $moves } или один из следующих не прошёл, поэтому ни один не сделан.
flaw-no-header = Запись начинается с игры и номера расклада, например: scorpion 331
flaw-unknown-variant = Неизвестная игра. Может быть, { $variants }?
flaw-bad-deal-number = После игры нужен номер расклада, от 1 до { $deals }.
flaw-too-many-moves = Ходов в партии может быть не больше { $moves }.
flaw-line-too-long = Эта строка слишком длинная. В записи по одному ходу в строке.
flaw-not-microsofts = Расклады Microsoft, такие как ms146692, есть только в «Свободной ячейке».
record-namesake = Для расклада Microsoft напиши { $number }.
layout-doubled = В раскладе дважды: { $doubled }.
layout-missing = В раскладе не хватает: { $missing }. Карты в доме и в ячейках пишутся в строках вида Foundations: H-2 S-A и Freecells: 9C.
layout-doubled-and-missing = В раскладе дважды: { $doubled }. Не хватает: { $missing }.
layout-more-cards = ещё { $count }
layout-not-a-card = «{ $word }» — не карта. Пиши карты так: AS, 10H или Q♦.
layout-columns = В раскладе восемь столбцов, по одному в строке. Пустой столбец — строка с одним двоеточием.
layout-cells = Ячеек всего четыре.
layout-out-of-line = Над { $word } нет карты в предыдущем ряду. Пиши -- на месте каждого пропуска в ряду.
layout-all-home = Все карты уже в доме, играть нечем.
record-line = строка { $line }: { $cause }
record-line-quoted = строка { $line } ({ $text }): { $cause }
rule-no-such-area =
    { $area ->
        [foundation] В игре «{ $variant }» нет домов, куда кладут или откуда берут карты.
        [waste] В игре «{ $variant }» нет сброса.
        [place] В игре «{ $variant }» не места, а столбцы: c1, c2 и так далее.
       *[column] В игре «{ $variant }» нет столбцов: карта идёт в сброс.
    }
rule-no-such-pile =
    { $area ->
        [foundation] Домов всего { $count }: f1 для ♣, f2 для ♠, f3 для ♥ и f4 для ♦.
       *[place] Мест всего { $count }: от p1 до p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] Ячейка { $pile } пуста.
        [foundation] Дом { $pile } пуст.
        [waste] Сброс пуст: сдай карту из колоды.
       *[place] Карта с места { $pile } уже убрана.
    }
rule-same-pile = Карта уже там: её надо перенести в другое место.
rule-takes-no-card =
    { $area ->
        [waste] В сброс карты попадают только из колоды.
        [reserve] В резерв карты не кладут.
       *[place] Карта идёт только в сброс, на поле её не кладут.
    }
rule-stock-played-out = И колода, и сброс пусты.
rule-fill-before-dealing = Пока есть пустой столбец, сдавать нельзя. Сначала займи столбец { $column }.
rule-not-one-lower = { $card } кладут на { $rank } любой масти, а не на { $other }.
rule-not-alternating = { $card } кладут на { $parent }, а не на { $other }: нужна карта другого цвета на ранг старше.
rule-not-next-in-suit = { $card } кладут на { $parent }, а не на { $other }: нужна карта той же масти на ранг старше или младше.
rule-not-a-neighbour = { $card } не ложится на { $other }: в сброс идёт карта на ранг старше или младше.
rule-not-a-sequence = { $card } не перенести: целиком переносят только цепочку, а { $other } её разрывает.
rule-mixed-suits = { $card } не перенести: целиком переносят только цепочку одной масти.
rule-too-many-parts =
    { $count ->
        [1] В этой цепочке меняется масть, поэтому нужен запасной пустой столбец.
       *[other] В этой цепочке масть меняется слишком часто: через пустые столбцы туда можно перенести не больше { $count } частей одной масти.
    }
rule-too-many-cards =
    { $count ->
        [1] Без свободной ячейки или запасного пустого столбца карты переносят только по одной.
       *[other] Слишком много карт: через ячейки и пустые столбцы туда можно перенести не больше { $count }.
    }
rule-one-card-only =
    { $area ->
        [cell] Карта { $card } накрыта: в ячейку идёт только последняя карта столбца.
       *[foundation] Карта { $card } накрыта: в дом идёт только последняя карта столбца.
    }
rule-cell-taken = В ячейке { $pile } уже лежит { $other }.
rule-no-free-cell = Свободных ячеек нет.
rule-all-columns-filled = Пустых столбцов нет.
rule-wrong-foundation = Дом для { $card } — { $pile }.
rule-not-next-home = { $card } пока нельзя в дом: на очереди { $other }.
rule-stays-home = В игре «{ $variant }» карту из дома назад не берут.
rule-already-home = { $card } уже в доме.
rule-stays-on-waste = Карта { $card } в сбросе и останется там. Положи на неё другую или сдай из колоды.
rule-covered = Карту { $card } ещё накрывает карта на месте { $pile }.
rule-out-of-reach = Карта { $card } в колоде или сбросе, но ни при одной сдаче не окажется сверху.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } некуда положить: в конце другого столбца нужна карта { $rank } любой масти.
       *[other] { $card } некуда положить: в конце другого столбца нужна карта { $parent }.
    }
rule-parent-home = Для { $card } нужна карта { $other }, а она уже в доме.
rule-parent-in-cell = Для { $card } нужна карта { $other }, а она в ячейке.
rule-parent-on-waste = Для { $card } нужна карта { $other }, а она ещё в сбросе.


## Choosing a game (HTML)

button-numbered =
    { $op ->
        [level] { $other }, уровень { $number }
       *[new] { $other }, расклад { $number }
    }
button-microsofts = Расклад Microsoft
button-pysols = Этого бота и PySolFC
picker =
    🃏 <b>{ $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[other] { $count } игр
    }</b>

    { $families }

    Выбери по семейству или сложности либо найди: <code>/variants паук</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Лёгкие игры</b>
        [medium] 🃏 <b>Игры средней сложности</b>
        [hard] 🃏 <b>Сложные игры</b>
       *[family] 🃏 <b>Семейство «{ $name }»</b>
    }
group-name-easy = Лёгкие
group-name-medium = Средние
group-name-hard = Сложные
group-name-scorpion = Скорпион
group-name-spider = Паук
group-name-yukon = Юкон
group-name-freecell = Своб. ячейка
group-name-klondike = Косынка
group-name-peaks = Три пика
family-scorpion = ходи любой картой и собирай масти целиком
family-spider = клади на любую масть, убирай собранные
family-yukon = ходи любой картой и собирай масти с тузов
family-freecell = всё открыто, и есть ячейки для карт
family-klondike = классика, где листают колоду
family-peaks = быстрые цепочки, на ранг старше или младше
variants-found = 🃏 <b>Игры с похожим названием</b>
unknown-variant-alike =
    { $count ->
        [1] Такой игры я не знаю. Может быть, эта?
       *[other] Такой игры я не знаю. Может быть, одна из этих?
    }
which-game =
    { $op ->
        [level] Игра <b>{ $game }</b> или уровень { $number } игры «{ $other }»?
       *[new] Игра <b>{ $game }</b> или расклад { $number } игры «{ $other }»?
    }
    <i>Чтобы обойтись без этого вопроса, отправь <code>/{ $op } { $id }</code> или <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    После 32 000 FreeCell от Microsoft и этот бот нумеруют расклады по-разному. Какой расклад { $number } тебе нужен?

    <i>Чтобы обойтись без вопроса, отправь <code>/new ms{ $number }</code> или <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ Расклад дня в игре «{ $variant }» ещё не готов: ищу такой, у которого есть решение.
       *[other] ⏳ Нужный расклад в игре «{ $variant }» ещё не готов: ищу такой, у которого есть решение.
    } Он придёт сюда, а пока можно играть дальше.
deal-ready =
    { $kind ->
        [daily] 📅 Расклад дня в игре «{ $variant }» готов.
       *[other] 🃏 Твой расклад в игре «{ $variant }» готов.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] Расклад дня в игре «{ $variant }» ещё не готов. Подбираю его, спроси чуть позже.
       *[other] Такой расклад в игре «{ $variant }» ещё не готов. Ищу его, спроси чуть позже.
    }
refusal-no-deal-found = В игре «{ $variant }» не нашлось такого расклада с доказанным решением. Спроси ещё раз или попытай счастья со случайным.
refusal-no-levels = В игре «{ $variant }» нет уровней.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = Владелец бота заблокировал тебя или этот чат.


## Races

deal-race = Гонка
deal-puzzle = Задача
command-race = /race [игра] — гонка в группе на одном тайном раскладе
command-puzzle = /puzzle [игра] — найди ход, сохраняющий победу
button-race = 🏁 Гонка
button-join-race = 🏁 На старт!
button-race-again = 🏁 Ещё гонка
button-add-to-group = Добавить в группу
race-needs-a-group = 🏁 Гонка — это для группы: все порознь играют один тайный расклад, и побеждает самый быстрый. Отправь /race в группе, где я есть.
top-needs-a-group = 🏆 Недели, титулы и дуэли есть только в группах. Отправь /top в группе, где я есть.
race-card =
    🏁 <b>Гонка · { $variant }</b> · до { $time } ({ $zone })
    Один тайный расклад, без подсказок, на скорость. Твоё время пойдёт со старта, а здесь будут видны твоё имя и успехи.

    { $field }
race-over =
    🏁 <b>Гонка · { $variant }</b> · итоги

    { $field }
race-nobody-came = На старт никто не вышел.
race-already-on = Уже идёт гонка в игре «{ $variant }». Следующую можно начать после неё.
racer-won =
    { $moves ->
        [one] { $place } { $name }: { $time } · { $moves } ход
        [few] { $place } { $name }: { $time } · { $moves } хода
       *[other] { $place } { $name }: { $time } · { $moves } ходов
    }
racer-playing =
    { $moves ->
        [one] { $bar } { $name }: { $done }/{ $total } · { $moves } ход
        [few] { $bar } { $name }: { $done }/{ $total } · { $moves } хода
       *[other] { $bar } { $name }: { $done }/{ $total } · { $moves } ходов
    }
racer-unfinished = ⏱ { $name }: время вышло на { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: партия сдана на { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> выигрывает гонку в игре «{ $variant }» за { $time }!
race-unwon = 🏁 Гонка в игре «{ $variant }» закончилась без победителя. Подсказки и решения теперь доступны.
news-race = Старт! Время пошло, и группа видит твои успехи. Без подсказок.
race-place =
    { $count ->
        [1] 🏁 Твоё время в гонке: { $time }. Места — в карточке гонки в группе.
       *[other] 🏁 Твоё время в гонке: { $time }. Пока это место { $place } из { $count }.
    }
race-final-place = 🏁 Гонка окончена. Твоё время: { $time }, место { $place } из { $count }.
race-time-is-up = ⏱ Время вышло: в гонке эта партия уже не считается.
race-time-ran-out = ⏱ Время вышло: гонка в игре «{ $variant }» окончена, места — в группе. Расклад можно доиграть, теперь с подсказками.
refusal-race-is-on = Только после гонки: до её конца нет ни подсказок, ни решателя, ни записи, и поделиться нельзя.
refusal-cards-are-contested = Это карты из расклада дня или гонки, которые ещё идут. Открыть их отдельно я смогу, когда игра закончится.
refusal-race-is-over = Эта гонка закончилась. /race в группе начнёт новую.
refusal-not-your-race = Эта гонка только для участников её группы.


## Reminders, and a group's daily post at a set time

command-remind = /remind [время | выкл] — ежедневное напоминание; в группе — публикация расклада дня
button-remind = ⏰ Напоминание
button-every-day = ⏰ Каждый день…
button-turn-off = Выключить
button-remind-now = ⏰ Напоминать в этот час
button-other-time = Другое время…
button-stop-reminders = Не напоминать
button-post-again = ⏰ Снова каждый день
button-news-quiet = 🔕 Без новостей
button-news-announce = 🔔 С новостями
remind-off =
    ⏰ <b>Напоминания выключены.</b>
    Выбери время ({ $zone }): я напишу раз в день и только если расклад дня ещё не выигран. Или отправь: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>Напомню в { $time }</b> ({ $zone }), но только в дни, когда расклад дня ещё не выигран.
    После недели без раскладов дня напоминания выключатся сами.
remind-unread = Не могу прочитать это как время или игру. Выбери час или напиши так: <code>/remind 18:30</code>, <code>/remind в 7 вечера</code> или <code>/remind выкл</code>.
remind-from-tomorrow = Следующее сообщение придёт завтра.
remind-offer = Напоминать тебе в дни, когда расклад дня ещё не выигран? Спрашиваю только раз, а /remind всегда под рукой.
reminder =
    { $streak ->
        [0] 📅 Тебя ждёт расклад дня в игре «{ $variant }».
       *[other] 🔥 Выиграй расклад дня в игре «{ $variant }», чтобы продлить свою { $streak }-дневную серию.
    }
reminder-frozen = 🧊 Вчера серию спасла заморозка. Осталось заморозок: { $left }.
reminder-last = Это последнее напоминание, если не сыграешь расклад дня.
post-off =
    ⏰ <b>Расклад дня публикуется только по запросу.</b>
    Админ может выбрать время ({ $zone }), и расклад дня в игре «{ $variant }» будет приходить сюда ежедневно.
post-on =
    ⏰ <b>Расклад дня в игре «{ $variant }» публикуется ежедневно в { $time }</b> ({ $zone }).
    Если неделю никто не играет, публикация приостанавливается.
post-paused = Неделю никто не играл, поэтому публикация расклада дня приостановлена. Админ может включить её снова.
news-on = Новости включены: объявляю нового лидера (не чаще трёх раз в день) и чемпиона каждой недели.
news-off = Новости выключены: лидеры и чемпионы есть только в /top.


## Streak freezes

freezes =
    { $days ->
        [one] 🧊 Заморозки { $count }/{ $most }: одна даётся за { $days } день серии и спасает её, если пропустишь день.
        [few] 🧊 Заморозки { $count }/{ $most }: одна даётся за { $days } дня серии и спасает её, если пропустишь день.
       *[other] 🧊 Заморозки { $count }/{ $most }: одна даётся за { $days } дней серии и спасает её, если пропустишь день.
    }
frozen-days = Заморозка спасла серию: { $days }.
freeze-earned = 🧊 У тебя есть заморозка на случай пропуска ({ $count }/{ $most }).


## A group's standings

daily-post =
    📅 <b>Расклад дня · { $variant }</b> · { $day }

    <b>Таблица</b>
    { $standings }

    <i>Играть отдельно</i> — это ещё и вход в таблицу, где видны твоё имя и успехи в раскладах дня. <i>Играть вместе</i> — общий расклад группы.
dailies =
    📅 <b>Расклад дня: { $variant }</b> · { $day }
    В каждой игре один расклад в день, общий для всех. Выигрывай любой из них каждый день, и получится серия.
post-yesterday = 👑 Первое место вчера: { $name }
post-playing = ⏳ Ещё в игре: { $names }
post-gave-up = 🏳️ Сдались: { $names }
names-and-more = { $names } и ещё { $count }
lead-first = 🥇 <b>{ $name }</b> раньше всех выигрывает расклад дня в игре «{ $variant }»: { $score }
lead-taken = 🥇 <b>{ $name }</b> выходит вперёд в раскладе дня в игре «{ $variant }», { $other } теперь позади: { $score }
champion =
    🏆 <b>{ $name }</b> — чемпион недели! { $titles ->
        [1] Это первый титул.
       *[other] Это уже { $titles }-й титул.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Архив недель
button-titles = 🏆 Титулы
button-versus = ⚔️ Дуэли
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Никто из таблицы не выиграл расклад дня.
titles =
    🏆 <b>Выигранные недели</b>
    { $table }

    <i>Чемпион недели объявляется в понедельник утром.</i>
title-count =
    { $count ->
        [one] { $count } титул
        [few] { $count } титула
       *[other] { $count } титулов
    }
head-to-head =
    ⚔️ <b>{ $name }: счёт дуэлей</b>
    { $table }

    <i>Кто был сильнее в раскладах дня, сыгранных обоими. В счёт идут последние { $count } у игрока { $name }.</i>
duel = { $won }:{ $lost }, соперник — { $name }
no-duels = Здесь ещё ни одна дуэль в раскладе дня не выявила победителя.
refusal-not-in-standings = Сначала войди в таблицу: дуэли показывают группе твои результаты в раскладах дня.


## Privacy

privacy =
    🔒 <b>Что хранится</b>
    • Твои id, имя и язык в Telegram, настройки и партии со всеми ходами.
    • Твой рейтинг в задачах, первые ответы, группы, где они даны, и задачи из твоих ошибок.
    • Время напоминания и сколько напоминаний подряд осталось без ответа.
    • В группе: её партии, настройки и время публикации; кто в этих партиях ходил или спрашивал решателя; кто вошёл в таблицу или вышел из неё; кто лидировал в раскладе дня; места за каждую неделю; кто участвовал в гонках и как далеко продвинулся; какими результатами раскладов дня там делились; название группы.
    • Когда тебя в последний раз видели в группе, а также твои фамилия и имя пользователя: они видны там, только если у тебя есть тёзка. До конца гонки время твоего старта хранится и после /forget, без id.
    • Дни, в которые у тебя были партии, и шла ли игра в мини-приложении. Если владелец бота тебя заблокировал, твой id останется в списке заблокированных и после /forget.
    • Сообщение мне — только пока оно не обработано. Прочие разговоры в группе не хранятся никогда.

    Твоё имя видно в группах, где ты играешь, участвуешь в гонке, входишь в таблицу или делишься результатом, и тем, кто откроет твой вызов, а в /top — только с твоего разрешения. В таблице виден и расклад дня, который ты ещё играешь или который сдан.

    /forget стирает всё твоё. Уже отправленные сообщения и резервные копии, сделанные владельцем бота, эта команда стереть не может.
ask-forget = Стереть твои партии, статистику, серию, уровни, настройки и напоминание, а также места, титулы и гонки во всех группах? Вернуть их будет нельзя. Уже отправленные сообщения останутся — например, опубликованный результат или имя чемпиона в группе.


## The Mini App

button-open-table = К столу
web-reopen = Закрой эту страницу и открой стол из чата заново.
web-not-your-table = Это не твой стол и не стол группы, в которой ты состоишь.
web-members-hidden = Telegram не сообщает мне, состоишь ли ты в этой группе. Нажми любую другую кнопку под доской в группе, например «Меню», и стол откроется.
web-too-fast = Слишком много запросов сразу. Подожди немного.
web-too-big = Запрос слишком велик.
web-not-json = Этот запрос — не объект JSON.
web-bad-field = В запросе нет поля «{ $name }», или его значение мне незнакомо.
web-unreadable-move = В записи партии ход выглядит иначе, например c3:7 -> c5 или deal.
web-group = Стол группы
web-next-deal = Следующий расклад
web-same-deal = Тот же расклад
web-replay = Повтор
web-winning-line = Как выиграть
web-odds = шансы около { $share }
in-page-other-day = Сегодня здесь { $today }, и у этого дня свой расклад.
in-page-ask-replace = Заменить партию? Она останется в истории.
in-page-refusal-no-game = Здесь ещё нет партии.
in-page-refusal-game-won = Эта партия выиграна, а победу не отменить.
in-page-refusal-game-given-up = Эта партия сдана. Начни её заново или возьми другой расклад.
in-page-refusal-nothing-to-resume = Незаконченной партии, к которой можно вернуться, нет. Все партии есть в истории.
in-page-refusal-game-too-long = Больше ходов в партию не поместится. Отмени часть или начни заново.
in-page-refusal-bad-button = Здесь так сделать нельзя.
in-page-refusal-nothing-to-skip = Пропустить можно только уровень, который не пускает тебя дальше.
in-page-refusal-no-such-game = Эта партия не с этого стола.
in-page-refusal-race-is-over = Эта гонка закончилась.
web-setting-background = Стол
web-setting-back = Рубашка
web-setting-suits = Масти
web-setting-print = Шрифт
web-setting-safe = Безопасные карты
web-setting-forced = Вынужденные ходы
web-setting-warnings = Предупреждения
web-card =
    { $rank ->
        [1] Туз
        [2] Двойка
        [3] Тройка
        [4] Четвёрка
        [5] Пятёрка
        [6] Шестёрка
        [7] Семёрка
        [8] Восьмёрка
        [9] Девятка
        [10] Десятка
        [11] Валет
        [12] Дама
        [13] Король
       *[other] { $rank }
    } { $suit ->
        [C] треф
        [S] пик
        [H] червей
       *[D] бубен
    }
pile-name-stock = Колода
pile-name-waste = Сброс
pile-name-column = Столбец { $number }
pile-name-place = Место { $number }
pile-name-reserve = Ячейка { $number }
pile-name-run = Собранный набор { $number }
pile-name-foundation =
    { $suit ->
        [C] Дом треф
        [S] Дом пик
        [H] Дом червей
       *[D] Дом бубен
    }
page-undo = Отмена
page-redo = Вперёд
page-hint = Совет
page-finish = Доиграть
page-new = Новая
page-menu = Меню
page-app = Пасьянс
page-table = Стол
page-controls = Управление
page-close = Закрыть
page-games = Игры
page-rules = Как играть
page-restart = Начать расклад заново
page-resume = К прошлой партии
page-give-up = Сдаться
page-play-it = Сыграть
page-zoom-in = Крупнее
page-zoom-out = Мельче
page-full-screen = Во весь экран
page-speed = Анимация
page-speed-slow = Медленно
page-speed-normal = Обычно
page-speed-fast = Быстро
page-speed-off = Выкл.
page-taps = Касание карты
page-taps-play = Делает ход
page-taps-pick = Берёт её
page-stock = Колода
page-stock-left = Слева
page-stock-right = Справа
page-sound = Звук
page-sound-off = Выкл.
page-sound-on = Вкл.
page-clock = Часы
page-clock-shown = Видны
page-clock-hidden = Скрыты
page-solver-wins = Смотреть победу решателя (без рекорда)
page-previous-move = Предыдущий ход
page-next-move = Следующий ход
page-run = Показать ходы
page-pause = Пауза
page-try-from-here = Играть отсюда
page-to-the-game = К партии
page-position = Позиция в партии
page-keys = Стрелки — переход по картам. Enter делает лучший ход картой; Shift+Enter берёт её, а Enter кладёт. Пробел — сдать, U — отмена, R — вперёд, H — подсказка, F — доиграть, N — новая партия, + и − — масштаб.
page-moves = Ходы
page-time = Время
page-face-down = Закрытая карта
page-no-move = Эту карту некуда положить.
page-picked-up = Карта взята. Перейди к стопке и нажми Enter.
page-offline = Нет сети. Игра продолжится, когда связь вернётся.
page-not-played = Не сыграно:
page-moved-on = Позиция уже изменилась.
page-card-gone = Карты там уже не было.
page-question-first = Сначала нужно было ответить на вопрос.
page-deal = Сдача
page-too-old = Этот браузер слишком старый для стола. Обнови Telegram и систему (на Android — Android System WebView) или играй в чате.
page-thinking = Думаю…
page-dealing = Сдаю…
page-won = Победа!
page-today = Сегодня
page-progress = Успехи
page-sections = Разделы
page-back = Назад
page-loading = Загрузка…
page-screen-offline = Нет сети. Экран откроется, как только связь вернётся.
page-outdated = Не удалось загрузить этот экран.
page-try-again = Повторить
page-play = Играть
page-continue = Продолжить
page-dailies = Расклады дня
page-daily = Расклад дня
page-daily-won = Выигран
page-daily-begun = Начат
page-all-games = Все игры
page-fewer = Свернуть
page-next-level = Следующий уровень
page-recent-games = Недавние партии
page-search = Поиск
page-family = Семейство
page-any-family = Все
page-difficulty = Сложность
page-any-difficulty = Любые
page-recently-played = Недавние игры
page-no-such-game = Таких игр нет. Попробуй другое слово или убери фильтры.
page-new-deal = Новый расклад
page-kinds-note = Все расклады, кроме случайных, точно решаемы. Выбор запоминается, но сложность может и подстраиваться под твою игру.
page-deal-number = Номер расклада
page-open-deal = Открыть
page-character = Чего ждать
page-luck-note = Случайные расклады у нашего лучшего игрока, который видит то же, что и ты:
page-here = Как играют здесь
page-too-few = Здесь сыграно ещё слишком мало партий.
page-in-full = Правила целиком
page-show-me = Покажи
page-again = Ещё раз
page-stats = Статистика
page-trophies = Награды
page-calendar = Календарь
page-levels = Уровни
page-top = Лучшие игроки
page-standings = Таблица
page-history = История
page-game = Игра
page-choose-game = Выбрать игру
page-no-results = Законченных партий пока нет. Результаты появятся здесь.
page-no-history = Здесь ещё не начато ни одной партии.
page-recent-results = Последние партии
page-win = Победа
page-loss = Поражение
page-earned = Получены
page-ahead = Впереди
page-trophies-note = * В семействе «Скорпион» или в сложной игре.
page-earlier = Раньше
page-later = Позже
page-levels-note = Каждый решаем, и победа открывает следующий. После трёх настоящих попыток уровень можно пропустить.
page-nobody = Пока никого.
page-review = Разбор
page-watch = Смотреть повтор
page-share = Поделиться
web-first-game = Первая партия
web-in-hand = На столе
web-up-next = Ещё партию?
web-no-streak = Серии пока нет
web-start-a-streak = Выиграй любой расклад дня, чтобы начать
web-streak-at-stake = Выиграй сегодня расклад дня, чтобы продлить
web-streak-detail = Рекорд { $best } · Заморозки { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] В срок
        [caught-up] Позже
        [frozen] Заморозка
        [today] Сегодня
        [ahead] Впереди
       *[missed] Пропуск
    }
web-calendar-note = Нажми на пропущенный день, чтобы сыграть его расклад: это заполнит календарь, но не серию. За каждые { $days } дней серии даётся заморозка, она покрывает один пропуск.
web-of = { $done } из { $goal }
web-tally = Побед: { $won } из { $played }
web-levels-won = Пройдено { $won } из { $levels }
web-won-count = Пройдено: { $count }
web-rung =
    { $state ->
        [won] Уровень { $level }: пройден
        [skipped] Уровень { $level }: пропущен
        [next] Уровень { $level }: следующий
       *[locked] Уровень { $level }: закрыт
    }
web-won-here = Побед у игроков: { $share }
web-difficulty =
    { $level ->
        [easy] Лёгкая
        [hard] Сложная
       *[medium] Средняя
    }
web-minutes = ~{ $count } мин
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Везение: мало
        [much] Везение: много
       *[some] Везение: средне
    }
web-how-much =
    { $luck ->
        [little] Мало
        [much] Много
       *[some] Средне
    }
web-luck = Везение
web-share =
    { $part ->
        [won] Выиграны
        [missed] Проиграны, хотя решение может быть
       *[unwinnable] Вообще не решаются
    }
web-tapping = Ходы наугад выигрывают { $share }.
web-unfinished = Незаконченные
web-try-it = Попробуй: { $move }
web-puzzle-how = Перетащи отмеченную карту или выбери ход ниже.
in-page-refusal-no-such-puzzle = Этой задачи больше нет.
in-page-refusal-no-puzzles-left = Новых задач не осталось.
web-other-move = Так тоже можно. Но задуман другой ход: { $move }.
web-played = Партий
web-won = Побед
web-share-won = Доля побед
web-best-time = Лучшее время
web-average-time = Среднее время
web-fewest-moves = Минимум ходов
web-wins-running = Побед подряд
web-best-run = Рекорд серии
web-flawless = Чистых побед
web-typical = обычной победы
web-of-games =
    { $count ->
        [one] из { $count } партии
        [few] из { $count } партий
       *[other] из { $count } партий
    }
web-undos = Отмены
web-hints = Подсказки
web-best-so-far = Пока лучшее: { $best }
web-still-to-win = Осталось выиграть: { $variants }
web-hide-name = Скрыть моё имя
web-standings =
    { $page ->
        [weeks] Архив
        [titles] Титулы
        [versus] Дуэли
       *[now] Сейчас
    }
web-weeks-won = Выигранные недели
web-duels = Твой счёт в раскладах дня
