### Ukrainian. This translation is model-made, and no native speaker has reviewed it.
### docs/languages.md says how to correct it. The player is «ти», and is never given a past tense,
### which would have a gender.
###
### game: гра, пасьянс; one play of it: партія    deal: розклад; to deal: роздати, роздача
### winnable: виграшний    fair: чесний    stock: колода    waste: відбій    foundation, home: дім
### column: стовпець    row: ряд    space: порожній стовпець    free cell: (вільна) комірка
### reserve: резерв    layout: поле    place: місце    sequence: ланцюжок    run: набір
### turn up: відкрити    uncover: звільнити    lock: блокування    stuck: глухий кут
### solver: розв’язувач    line: шлях    hint: підказка
### face-up hint: проста підказка    assisted: з допомогою    rewind: відмотати    review: розбір
### undo, redo: скасувати, повторити хід («Назад» and «Вперед» on buttons)    replay: анімація
### daily: гра дня    streak: серія    freeze: заморозка    standings: таблиця    race: перегони
### try: спроба    record: запис    deal record: рекорд розкладу    board: дошка    table: стіл


## This language, dates and lists (plain)

language-name = Українська
date-day = d MMM y
date-month = LLLL
date-month-of-year = LLLL y
date-weekday = ccc
list = { $others } і { $last }
list-or = { $others } або { $last }


## The games' names (plain, at most 22 characters)

game-scorpion = Скорпіон
game-scorpion-2 = Скорпіон II
game-scorpion-1suit = Скорпіон 1 масть
game-scorpion-2suits = Скорпіон 2 масті
game-wasp = Оса
game-wasp-2 = Оса II
game-three-blind-mice = Три сліпі миші
game-spider-1suit = Павук 1 масть
game-spider-2suits = Павук 2 масті
game-spider-4suits = Павук 4 масті
game-spiderette = Павучок
game-simple-simon = Простак Саймон
game-yukon = Юкон
game-russian = Російський пасьянс
game-alaska = Аляска
game-freecell = Вільна комірка
game-klondike-1 = Косинка
game-klondike-3 = Косинка по три
game-tripeaks = Три вершини
game-weave = Плетиво


## What players type (plain)
## «Три піки» is the Three of spades, so it must not be listed as a name of TriPeaks.

typed-rank-1 = туз, туза, тузу, тузі, тузом, т
typed-rank-2 = двійка, двійку, двійки, двійці, двійкою, два, дві
typed-rank-3 = трійка, трійку, трійки, трійці, трійкою, три
typed-rank-4 = четвірка, четвірку, четвірки, четвірці, четвіркою, чотири
typed-rank-5 = п’ятірка, п’ятірку, п’ятірки, п’ятірці, п’ятіркою, п’ять, пятірка, пятірку, пять
typed-rank-6 = шістка, шістку, шістки, шістці, шісткою, шість
typed-rank-7 = сімка, сімку, сімки, сімці, сімкою, сім
typed-rank-8 = вісімка, вісімку, вісімки, вісімці, вісімкою, вісім
typed-rank-9 = дев’ятка, дев’ятку, дев’ятки, дев’ятці, дев’яткою, дев’ять, девятка, девятку, девять
typed-rank-10 = десятка, десятку, десятки, десятці, десяткою, десять
typed-rank-11 = валет, валета, валету, валеті, валетом, вальта, в
typed-rank-12 = дама, даму, дами, дамі, дамою, краля, кралю, кралі, д
typed-rank-13 = король, короля, королю, королі, королем, к
typed-suit-clubs = треф, трефи, трефа, трефовий, трефова, трефову, трефового, трефової, трефовій, трефовим, трефовою, хрести, хрест, хреста, хресті, хрестів, хрестей, хрестовий, хрестова, хрестову, хрестового, хрестової, хрестовій, хрестовим, хрестовою, жир, жири, жировий, жирова, жирову, жирового, т
typed-suit-spades = пік, піки, піка, піковий, пікова, пікову, пікового, пікової, піковій, піковим, піковою, вино, вина, вини, вин, виновий, винова, винову, винового, винової, виновій, виновим, виновою, п
typed-suit-hearts = чирв, чирви, чирва, чирвовий, чирвова, чирвову, чирвового, чирвової, чирвовій, чирвовим, чирвовою, черви, черва, черв, червей, червовий, червова, червову, червового, червової, ч
typed-suit-diamonds = бубен, бубни, бубна, бубн, бубон, бубнів, бубновий, бубнова, бубнову, бубнового, бубнової, бубновій, бубновим, бубновою, дзвінки, дзвінка, дзвінок, дзвінків, дзвінковий, дзвінкова, дзвінкову, дзвінкового, дзвінкової, дзвінковій, дзвінковим, дзвінковою, б, бубей, буби
typed-of = { "" }
typed-from = з, із, зі
typed-filler = будь ласка, будь-ласка, прошу, хід, ходи, поклади, покласти, переклади, перекласти, перенеси, перенести, перемісти, перемістити, з, із, зі, дай, ходів, грати
typed-word-to = на, в, у, до
typed-word-column = стовпець, стовпця, стовпці, стовпчик, стовпчика, колонка, колонку, колонки
typed-word-row = ряд, ряду, рядок, рядка
typed-word-empty = порожній стовпець, порожнього стовпця, порожній стовпчик, порожня колонка, порожню колонку, порожнє місце, вільне місце, вільний стовпець, пустий стовпець, порожній, порожню, порожньо, пустий, пусто, вільно
typed-word-cell = вільну комірку, вільної комірки, порожню комірку, комірка, комірку, комірки, ком, вільну клітинку, клітинка, клітинку, клітинки, резерв, резерву
typed-word-home = дім, додому, дому, база, базу, бази
typed-word-waste = відбій, відбою, скид, скиду
typed-word-place = місце, місця
typed-word-deal = роздати, роздай, роздача, здати, здай, здача, колода, ще коло, розклад, роздати карти, роздай карти, здати карти, перевернути відбій
typed-word-undo = назад, хід назад, скасувати, скасуй, скасувати хід, скасуй хід, відмінити, відміна
typed-word-redo = вперед, уперед, хід вперед, хід уперед, повторити, повтори, повторити хід
typed-word-hint = підказка, підказку, підкажи, порада, пораду, порадь
typed-word-new = нова, нова гра, нову гру, нова партія, нову партію, новий розклад
typed-word-restart = заново, наново, спочатку, почати заново, почати спочатку
typed-word-give-up = здатися, здатись, здаюся, здаюсь
typed-word-rules = правила, як грати
typed-word-help = довідка, допомога, допоможи
typed-word-menu = меню
typed-word-daily = гра дня, гру дня, розклад дня, пасьянс дня, щоденна, щоденний
typed-word-level = рівень
typed-word-easy = легкий, легка, легкі, легко, легкий розклад
typed-word-fair = чесний, чесна, чесні, чесний розклад
typed-word-hard = складний, складна, складні, складно, важкий, важка, складний розклад
typed-word-winnable = виграшний, виграшна, виграшні, виграшний розклад
typed-word-random = випадковий, випадкова, випадкові, навмання, випадковий розклад
typed-word-all = усі, всі, усе, все
typed-word-today = сьогодні
typed-word-yesterday = учора, вчора, за вчора
typed-word-slow = повільно
typed-word-normal = звичайно, нормально, помірно, звичайний, звичайна, звичайні, звичайний розклад
typed-word-fast = швидко
typed-word-week = тиждень, за тиждень
typed-turn-off = вимкнути, вимкни, вимк, стоп, скасувати, ні, не треба, ніколи
typed-time-numbers = 0 нуль, 1 один одна перша першій першу першої, 2 два дві друга другій другу другої, 3 три третя третій третю третьої, 4 чотири четверта четвертій четверту четвертої, 5 п'ять п'яти п'ята п'ятій п'яту п'ятої, 6 шість шоста шостій шосту шостої, 7 сім сьома сьомій сьому сьомої, 8 вісім восьма восьмій восьму восьмої, 9 дев'ять дев'ята дев'ятій дев'яту дев'ятої, 10 десять десяти десята десятій десяту десятої, 11 одинадцять одинадцята одинадцятій одинадцяту одинадцятої, 12 дванадцять дванадцята дванадцятій дванадцяту дванадцятої опівдні полудень, 13 тринадцять тринадцятій, 14 чотирнадцять чотирнадцятій, 15 п'ятнадцять п'ятнадцяти п'ятнадцятій, 16 шістнадцять шістнадцятій, 17 сімнадцять сімнадцятій, 18 вісімнадцять вісімнадцятій, 19 дев'ятнадцять дев'ятнадцятій, 20 двадцять двадцяти двадцятій, 24 опівночі північ, 30 тридцять, 40 сорок, 50 п'ятдесят
typed-time-filler = о, об, в, у, близько, рівно, про, мені, нам, нагадай, нагадуй, будь ласка, щодня, щоденно, кожного дня, кожен день, година, годині, годину, години, годин, год, й, ій, ї, ої, на
typed-time-minutes = хвилин, хвилини, хв
typed-time-am = { "" }
typed-time-pm = пополудні, по обіді, після обіду
typed-time-morning = ранку, зранку, вранці, уранці, щоранку
typed-time-midday = дня, вдень, удень, опівдні, полудень
typed-time-evening = вечора, ввечері, увечері, щовечора
typed-time-night = ночі, вночі, уночі, щоночі, опівночі, північ
typed-time-quarter = чверть, чверті
typed-time-half = пів, опів, половина, половині, половиною
typed-time-three-quarters = { "" }
typed-time-half-past = { "" }
typed-time-past = по, після
typed-time-to = до
typed-time-and = з
typed-time-less = { "" }
typed-time-without = за, без
typed-game-scorpion = скорпіона
typed-game-scorpion-2 = скорпіон іі, другий скорпіон
typed-game-scorpion-1suit = скорпіон одна масть, 1 масть, одна масть
typed-game-scorpion-2suits = скорпіон дві масті, 2 масті, дві масті
typed-game-wasp = осу, оси
typed-game-wasp-2 = оса іі, друга оса
typed-game-three-blind-mice = миші, сліпі миші, три миші, 3 миші, троє сліпих мишенят
typed-game-spider-1suit = павук, павука, павук 1, павук одна масть
typed-game-spider-2suits = павук 2, павук дві масті
typed-game-spider-4suits = павук 4, павук чотири масті, 4 масті, чотири масті
typed-game-spiderette = павучка, павучиха, спайдерет
typed-game-simple-simon = саймон, простак, простий саймон
typed-game-yukon = юкона, юкону
typed-game-russian = російський, російський солітер
typed-game-alaska = аляску, аляски
typed-game-freecell = вільна клітинка, фрісел, фріселл, солітер
typed-game-klondike-1 = косинку, клондайк, косинка по одній, косинка по 1, косинка 1 карта, класика, пасьянс косинка, косинки
typed-game-klondike-3 = косинка по 3, косинку по три, косинка 3 карти, косинка три карти, косинка по три карти, косинка по 3 карти, косинки по три
typed-game-tripeaks = вершини, 3 вершини, трипікс
typed-game-weave = плетіння, плетінка


## Pictures (plain, at most 16 characters)

picture-stock = Колода { $cards }
picture-stock-dealt = Роздано
picture-won = Перемога!
picture-time = Час
picture-moves = Ходи
picture-this-game = Ця партія
picture-your-best = Твій рекорд
picture-deal-record = Рекорд усіх
picture-days-won = Виграно { $won } з { $days }
picture-day-won = Виграно
picture-day-caught-up = Надолужено
picture-day-missed = Пропущено
picture-today = Сьогодні
picture-before = До
picture-after = Після
picture-winnable = Є виграш
picture-unknown = Невідомо
picture-lost = Програно
picture-estimate = Оцінка шансів
picture-deals =
    { $deals ->
        [one] { $deals } роздача
        [few] { $deals } роздачі
       *[other] { $deals } роздач
    }


## The two lessons in the picture of a game's rules (plain, at most 75 characters)

picture-lesson-move = Будь-яка карта йде на наступну своєї масті
picture-lesson-move-detail = Карти на ній ідуть із нею, а закрита відкривається.
picture-lesson-empty-king = У порожній стовпець — лише король
picture-lesson-empty-any = У порожній стовпець — будь-яка карта
picture-lesson-empty-detail = Збери 4 набори, кожен однієї масті, від короля до туза.
picture-lesson-move-alternate = Будь-яка карта йде на наступну іншого кольору
picture-lesson-move-any = Будь-яка карта йде на наступну, масть не важить
picture-lesson-move-either = Будь-яка карта йде на сусідню своєї масті
picture-lesson-build-in-suit = Складай за спаданням в одній масті
picture-lesson-build-one-suit = Складай за спаданням, ранг за рангом
picture-lesson-build-any-suit = Складай за спаданням, незалежно від масті
picture-lesson-build-alternate = Складай за спаданням, чергуючи кольори
picture-lesson-build-either-way = Складай угору чи вниз в одній масті
picture-lesson-build-neighbour = Бери сусідню за рангом карту будь-якої масті
picture-lesson-sequence-detail = Ланцюжок ходить цілим, а закрита карта відкривається.
picture-lesson-open-sequence-detail = Ланцюжок ходить цілим.
picture-lesson-last-card-detail = Останню карту стовпця завжди можна взяти.
picture-lesson-cells-detail = Що більше вільного місця, то більше карт за один хід.
picture-lesson-one-suit-detail = Цілим ходить лише ланцюжок однієї масті.
picture-lesson-parts-detail = Для ланцюжка з різних мастей потрібні порожні стовпці.
picture-lesson-run = Зібрана від короля до туза масть іде зі столу
picture-lesson-run-detail =
    { $kings ->
        [0] Збери { $runs ->
            [one] { $runs } набір
            [few] { $runs } набори
           *[other] { $runs } наборів
        }. У порожній стовпець — будь-яка карта.
       *[other] Збери { $runs ->
            [one] { $runs } набір
            [few] { $runs } набори
           *[other] { $runs } наборів
        }. У порожній стовпець — лише король.
    }
picture-lesson-home = Щоб виграти, збери кожну масть від туза
picture-lesson-home-detail =
    { $kings ->
        [0] У дім іде остання карта. У порожній стовпець — будь-яка.
       *[other] У дім іде остання карта. У порожній стовпець — лише король.
    }
picture-lesson-waste-detail =
    { $cards ->
        [1] Гортай колоду по одній карті скільки завгодно.
        [one] Роздача відкриває { $cards } карту, а ходить лише верхня.
        [few] Роздача відкриває { $cards } карти, а ходить лише верхня.
       *[other] Роздача відкриває { $cards } карт, а ходить лише верхня.
    }
picture-lesson-cell = Вільна комірка вміщує одну будь-яку карту
picture-lesson-cell-detail = Щоб виграти, збери кожну масть від туза на f1–f4.
picture-lesson-uncovered-detail = У відбій іде лише карта, яку ніщо не накриває.
picture-lesson-corner = Король і туз — сусіди
picture-lesson-corner-detail = Щоб виграти, очисти поле. Колоду роздають лише раз.
picture-lesson-room-detail = Так звільняється карта, що лежить нижче.
picture-lesson-deal = Якщо ходити нічим, роздай наступну карту
picture-lesson-deal-detail = З нової карти може початися новий ланцюжок.


## The text board (plain)

text-runs =
    { $runs ->
        [0] Набори: 0 з { $total }.
       *[other] Набори: { $runs } з { $total } ({ $suits }).
    }
text-suit =
    { $suit ->
       *[C] трефи
        [S] піки
        [H] чирви
        [D] бубни
    }
text-cleared = Усі стовпці розібрано.
text-stock =
    { $cards ->
        [0] Колоду роздано.
        [one] Колода: { $cards } карта.
        [few] Колода: { $cards } карти.
       *[other] Колода: { $cards } карт.
    }
text-reserve = Резерв { $slots }.
text-slot = { $slot }: { $card }
text-slot-empty = { $slot }: порожньо
text-column =
    { $column }: { $hidden ->
        [0] { $cards }.
        [one] { $hidden } закрита, далі { $cards }.
        [few] { $hidden } закриті, далі { $cards }.
       *[other] { $hidden } закритих, далі { $cards }.
    }
text-column-empty-king = { $column }: порожній, приймає короля.
text-column-empty-any = { $column }: порожній, приймає будь-яку карту.
text-card = { $card } (ряд { $row })
text-card-noted = { $card } (ряд { $row }, { $notes })
text-noted = { $name } ({ $notes })
text-note-moved = перекладено
text-note-turned-up = відкрито
text-note-selected = вибрано
text-note-waiting = чекає
text-stretch =
    { $outlook ->
        [winnable] Ходи з { $first } по { $last }: можна було виграти.
        [lost] Ходи з { $first } по { $last }: програно.
       *[unknown] Ходи з { $first } по { $last }: невідомо.
    }
text-hint =
    { $kind ->
        [deal] Підказка: роздати карти.
       *[card] Підказка: { $card } із { $source } на { $target }.
    }
text-better =
    { $kind ->
        [deal] Краще: роздати карти.
       *[card] Краще: { $card } із { $source } на { $target }.
    }
text-mistake =
    { $kind ->
        [deal] Програшний хід: роздати карти.
       *[card] Програшний хід: { $card } із { $source } на { $target }.
    }
text-played =
    { $kind ->
        [deal] Зіграно: роздати карти.
       *[card] Зіграно: { $card } із { $source } на { $target }.
    }
text-instead =
    { $kind ->
        [deal] Інший шлях: роздати карти.
       *[card] Інший шлях: { $card } із { $source } на { $target }.
    }
text-deals =
    { $deals ->
        [one] Колода: { $deals } роздача.
        [few] Колода: { $deals } роздачі.
       *[other] Колода: { $deals } роздач.
    }
text-stock-turns-over = Колода порожня; роздача переверне відбій.
text-waste = Відбій w: { $card }.
text-waste-fanned = Відбій w: { $card }, під нею { $under }.
text-waste-empty = Відбій w: порожньо.
text-cells = Комірки { $slots }.
text-foundations = Доми { $slots }.
text-foundation-empty = { $slot }: чекає на { $card }
text-layout-cleared = Поле очищено.
text-places =
    Ряд { $row }: { $hidden ->
        [0] { $cards }.
        [one] { $hidden } закрита, а також { $cards }.
        [few] { $hidden } закриті, а також { $cards }.
       *[other] { $hidden } закритих, а також { $cards }.
    }
text-places-hidden =
    Ряд { $row }: { $hidden ->
        [one] { $hidden } закрита
        [few] { $hidden } закриті
       *[other] { $hidden } закритих
    }.
text-note-covered = накрито
text-hint-after-turns =
    Підказка: роздати { $turns ->
        [one] { $turns } раз
        [few] { $turns } рази
       *[other] { $turns } разів
    }, тоді { $card } із w на { $target }.
text-better-after-turns =
    Краще: роздати { $turns ->
        [one] { $turns } раз
        [few] { $turns } рази
       *[other] { $turns } разів
    }, тоді { $card } із w на { $target }.
text-instead-after-turns =
    Інший шлях: роздати { $turns ->
        [one] { $turns } раз
        [few] { $turns } рази
       *[other] { $turns } разів
    }, тоді { $card } із w на { $target }.


## Words that many screens share (plain)

moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[other] { $count } ходів
    }
undos =
    { $count ->
        [one] { $count } скасування
        [few] { $count } скасування
       *[other] { $count } скасувань
    }
wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[other] { $count } перемог
    }
hints =
    { $count ->
        [one] { $count } підказка
        [few] { $count } підказки
       *[other] { $count } підказок
    }
tries =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[other] { $count } спроб
    }
score-of-try =
    { $number ->
        [1] { $score }
       *[other] { $score } · спроба { $number }
    }
untimed = час не враховано
a-group = група
assisted = з допомогою
unassisted = без допомоги
someone = Хтось
anonymous = Анонім
deal-daily = Гра дня · { $day }
deal-level = Рівень { $level }
deal-numbered = Розклад { $number }
deal-pasted = Власний розклад


## A move in words (plain)

move-deal = роздати карти
move-into = { $card } у порожній { $column }
move-onto = { $card } на { $other }
move-onto-twin = { $card } на { $other } у { $column }
card-in = { $card } у { $column }
card-from = { $card } із { $column }
card-from-row = { $card } із { $column } (ряд { $row })
step-dealt = Роздано { $cards }
step-finishing =
    { $count ->
        [1] { $step }, зібрано набір { $suits }
       *[other] { $step }, зібрано набори { $suits }
    }
step-turning-up = { $step }, відкрито { $cards }
move-turn-over = перевернути відбій
move-home = { $card } у дім
move-to-cell = { $card } у комірку
move-after-turns =
    роздати { $turns ->
        [one] { $turns } раз
        [few] { $turns } рази
       *[other] { $turns } разів
    }, тоді { $move }
card-from-home = { $card } з дому
step-dealt-row =
    Роздано ряд: { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[other] { $count } карт
    }
step-turned-over = Відбій перевернуто
step-after-turns =
    Роздано { $turns ->
        [one] { $turns } раз
        [few] { $turns } рази
       *[other] { $turns } разів
    }, тоді { $step }


## Buttons that stand four in a row on a narrow phone (plain, at most 10 characters)

button-undo = Назад
button-redo = Вперед
# With its emoji, it is cut short.
button-hint = Порада
button-deal = Роздати
button-turn-over = Ще коло
button-more = ☰ Меню
button-rules-short = Правила
button-pick-home = У дім
button-pick-cell = Комірка
button-new = Нова
button-restart = Заново


## Buttons that stand two in a row (plain, at most 22 characters)

button-beat-this = Зіграти краще
button-puzzle-next = Ще задача
button-puzzle-play-on = Дограти
button-puzzle-why = Чому? (особисто)
button-forget = Стерти мої дані…
button-join = Увійти в таблицю
button-leave = Вийти з таблиці
button-leave-all = Вийти з усіх таблиць
button-see-result = Мій результат
button-how-to-play = Як грати
button-help-all = Усі команди
button-help-moves = Ходи текстом
button-solution-watch = 🎞 Дивитися
button-solution-moves = Список ходів
button-top-by-game = 🥇 За іграми…
button-keep-data = Залишити
button-keep-playing = Грати далі
button-new-fair = Звичайний
button-new-winnable = Виграшний розклад
button-picture-settings = 🎨 Вигляд…
button-play-settings = 👆 Хід гри…
button-play-alone = Грати окремо
button-play-together = Грати разом
button-play-next = ▶ Наступний
button-play-same = Той самий розклад
button-show-name = Показати моє ім’я
button-solver-hint = Показати виграшний хід
button-solver-hint-costs = Виграшний хід (без рекорду)
button-peek = Проста підказка
button-solvers-line = Шлях розв’язувача
button-timezone = 🕓 Часовий пояс
agree-replace = Замінити
agree-set-aside = Відкласти
agree-give-up = Здатися
agree-take-back = Так, скасувати
agree-rewind = Відмотати
agree-solver = Так, спитати
agree-forget = Стерти все
language-follow = Як у Telegram
language-switch = Так, українською
language-keep = Лишити англійську


## Buttons that stand three in a row (plain, at most 15 characters)

button-all-variants = Усі ігри
button-puzzle = 🧩 Задача
button-board = « До дошки
button-calendar = Календар
button-cancel = « Вернутися
button-daily = 📅 Гра дня
button-dailies = 📅 Гра дня…
button-export = Експорт
button-fill = Зайняти…
button-fill-one = Зайняти { $column }…
button-finish = 🏁 Дограти
button-giveup = Здатися
button-help = Довідка
button-history = Історія
button-language = 🌐 Мова
button-level = 🪜 Рівень
button-levels = 🪜 Рівні
button-new-game = ▶ Нова
button-new-easy = Легкий
button-new-hard = Складний
button-other-games = Інші ігри…
button-family = Родина «{ $name }»
button-page-back = ‹ Попередні
button-page-next = Далі › { $page }/{ $pages }
button-play = ▶ Грати
button-play-it = ▶ Зіграти
button-privacy = Приватність
button-random = 🎲 Навмання
button-replay = 🎞 Анімація
button-resume = Продовжити
button-review = 🔍 Розбір
button-why = Чому так
button-move = Хід { $number }
button-rewind = ⏪ Відмотати
button-rules = 📖 Правила
button-settings = Параметри
button-share = 📣 Поділитися
button-skip = Пропустити
button-solution = Розв’язок
button-stats = Статистика
button-today = Сьогодні
button-top = 🥇 Рейтинг
button-trophies = 🏆 Трофеї
button-variants = 🃏 Ігри
speed-slow = Повільно
speed-normal = Помірно
speed-fast = Швидко
button-to-home = { $card } у дім
button-to-cell = { $card } у ком.
button-fill-cell = У комірку…


## Under the board (HTML)

title = <b>{ $variant }</b> · { $deal }
title-with-number = <b>{ $variant }</b> · { $deal } · розклад { $number }
stuck = <b>Глухий кут: ходів немає.</b>
news-by = { $name }: { $news }
news-daily = Цей розклад точно виграшний.
news-winnable =
    { $kind ->
        [fair] Звичайний розклад, точно виграшний.
        [easy] Легкий розклад, точно виграшний.
        [hard] Складний розклад, точно виграшний.
       *[winnable] Новий розклад, точно виграшний.
    }
news-kind-up = Дві перемоги поспіль — на щабель вище. { news-winnable }
news-kind-down = Дві поразки поспіль — на щабель нижче. { news-winnable }
news-random = Новий розклад: чи виграшний — невідомо.
news-pasted = Твій розклад. Він не йде до статистики, рекордів і таблиць.
news-restarted = Той самий розклад, спочатку.
news-resumed = Партія триває з того ж місця.
news-gave-up = Партію здано.
news-moved =
    { $count ->
        [1] { $step }
       *[other] { moves }, останній: { $step }
    }
news-redid =
    { $count ->
        [1] Повторено: { $step }
       *[other] Повторено { moves }, останній: { $step }
    }
news-undid = Скасовано: { $move }
news-undid-several = Скасовано { moves }
news-rewound = Відмотано на { moves }.
set-aside = Попередня партія: /resume, /history
locked = 🔒 <b>Програш.</b> { $lock }
going-back-costs = Після відмотування чи розбору рекорду не буде.
other-day = Сьогодні тут { $today }: /daily.
day-over = Цей день для тебе вже минув, тож він піде в календар, але не в серію.
other-reading = Для гри «{ $variant }» надішли <code>/new { $id }</code>.
challenge = ⚔️ { $name } кидає виклик: { $score }
challenge-unwon = ⚔️ { $name } не має тут перемоги.
selected-card =
    { $below ->
        [0] 👆 Вибрано { $card }.
        [one] 👆 Вибрано { $card } і ще { $below } карту нижче.
        [few] 👆 Вибрано { $card } і ще { $below } карти нижче.
       *[other] 👆 Вибрано { $card } і ще { $below } карт нижче.
    } Куди? ✓ скасовує вибір.
selected-column = 👆 { $column }: яку карту? ✓ скасовує вибір.
filling = 👆 Яку карту в порожній стовпець?
picture-coming = Зображення вже в дорозі.
picture-coming-after = { $news }. { picture-coming }
no-photos = Мені не можна надсилати сюди фото, тому дошка текстова.
figures-runs = Набори { $done }/{ $total } · Ходи { $moves } · { $time }
figures-foundations = Удома { $done }/{ $total } · Ходи { $moves } · { $time }
figures-layout = Знято { $done }/{ $total } · Ходи { $moves } · { $time }
aim-runs = Щоб виграти, збери набори: від короля до туза однієї масті.
aim-foundations = Щоб виграти, збери кожну масть у домі, від туза до короля.
aim-layout = Щоб виграти, прибери всі карти.
stuck-to-and-fro = <b>Глухий кут: решта ходів нічого не дає.</b>
stuck-going-round = <b>Глухий кут: колода лише йде по колу.</b>
fill-to-deal = Щоб роздати, заповни всі стовпці.
news-then-home = { $step }. У дім: { $cards }
news-then-many-home =
    { $step }. У дім: { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[other] { $count } карт
    }
news-then-moves = { $step }. Далі ще { moves }
already-played = Цей хід уже зроблено за тебе.
no-hint-to-play = Підказки зараз немає. Попроси її: /hint.
filling-one = 👆 Яку карту покласти в { $column }?
filling-cell = 👆 Яку карту покласти в комірку?


## A win (HTML)

won-just-now = 🏆 <b>Перемога!</b> { $score }
won-earlier = Завершено: { $score }
bests = { $label }: { $best }
group-best = Рекорд групи
deal-record = Рекорд розкладу
honour-best-time = Новий рекорд часу
honour-best-moves = Новий рекорд ходів
honour-record-time = Рекорд розкладу: час
honour-record-moves = Рекорд розкладу: ходи
badge-streak =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    } поспіль
badge-assisted = З допомогою
new-trophy = Новий трофей: { $icon } { $name }
first-win = У таблиці — твоя перша перемога разом із попередніми спробами: { $score }
contest-unwon = ⚔️ Ти попереду: { $name } не має перемоги в цьому розкладі.
contest =
    ⚔️ <b>{ $outcome ->
        [won] Твій результат кращий! { $name } позаду.
        [won-tie] Нічия, але твоя перемога була раніше: { $name } позаду.
        [lost-tie] Нічия, тож вирішує, чия перемога була раніше: { $name } лишається попереду.
       *[lost] { $name } лишається попереду.
    }</b>
    Ти: { $own }
    { $name }: { $others }


## The coach (HTML)

working-on-search = Думаю…
advice-winning = 💡 Виграє: { $move }.
advice-face-up = 💡 Спробуй: { $move }.
advice-guess = 💡 Розв’язувач не дійшов висновку, тож це здогад: { $move }.
advice-still-winnable = 💡 Відмотувати не треба: звідси ще можна виграти.
advice-lost = 💡 Цю партію вже не виграти.
advice-finish = 💡 Партію вже виграно: лишилося натиснути «Дограти».
advice-no-guess = 💡 Розв’язувач не встиг знайти виграшний хід.
advice-locked = 💡 Тут уже не допоможе жоден хід.
advice-never-winnable = 💡 Цей розклад неможливо було виграти за жодних ходів.
hint-is-free = Проста підказка нічого не коштує.
hint-counts = Проста підказка рахується лише за один хід.
advice-no-move = 💡 Жоден хід не дає нічого нового. Спробуй хід назад.
review-won-alone = 🔍 Перемога за { moves }.
review-won-longer = 🔍 Перемога за { moves }: на { $gap } більше, ніж у розв’язувача ({ $solvers }).
review-won-shorter = 🔍 Перемога за { moves }: на { $gap } менше, ніж у розв’язувача ({ $solvers }).
review-won-level = 🔍 Перемога за { moves }: стільки ж, як у розв’язувача ({ $solvers }).
advice-costs = Тепер цей розклад має позначку «з допомогою».
advice-costs-later = Твоя перемога лишається, але нова спроба в цьому розкладі матиме позначку «з допомогою».
solution-from-deal = Перемога від початку за { moves }.
solution-from-here = Перемога звідси за { moves }.
solution-cut = Ось лише початок, { moves }: зіграй їх і спитай знову.
solution-lost = Цю партію вже не виграти.
advice-way-back = «Відмотати» поверне до позиції, яка точно виграшна.
solution-as-file = Для повідомлення це задовго, тож ось запис партії.


## The coach's reasoning (plain)

reason-gains =
    { $gain ->
        [run] Це завершує набір { $what }.
        [turn] Це відкриває карту в { $what }.
       *[empty] Це звільняє { $what }.
    }
reason-frees =
    { $gain ->
        [run] Це звільняє { $card } для { $other }, а той хід завершить набір { $what }.
        [turn] Це звільняє { $card } для { $other }, а той хід відкриє карту в { $what }.
        [empty] Це звільняє { $card } для { $other }, а після того ходу спорожніє { $what }.
       *[none] Це звільняє { $card } для { $other }.
    }
reason-joins = Так { $card } стає на своє місце в наборі.
reason-uncovers = Це звільняє { $card }.
reason-fills = Так { $card } стає на початок { $column }.
reason-stock-may-hold = { $card } чекає на { $other }, а ця карта може бути в колоді.
payoff-win = За { moves } це виграє партію.
payoff-run = За { moves } це завершить набір { $what }.
payoff-turn = За { moves } це відкриє карту в { $what }.
payoff-empty = За { moves } це звільнить стовпець { $what }.
payoff-clear =
    { $cards ->
        [one] Це почне ланцюжок із { $cards } карти.
        [few] Це почне ланцюжок із { $cards } карт.
       *[other] Це почне ланцюжок із { $cards } карт.
    }
payoff-home =
    { $cards ->
        [one] За { moves } це відправить у дім { $cards } карту.
        [few] За { moves } це відправить у дім { $cards } карти.
       *[other] За { moves } це відправить у дім { $cards } карт.
    }
payoff-joins =
    { $cards ->
        [one] За { moves } це вкладе за мастю { $cards } карту.
        [few] За { moves } це вкладе за мастю { $cards } карти.
       *[other] За { moves } це вкладе за мастю { $cards } карт.
    }
payoff-then = Далі: { $line }
natural-seen = Природний хід програє, і це видно з відкритих карт: { $rival }.
natural-hidden = Природний хід програє через те, як лежать закриті карти: { $rival }.
natural-unproven = Після природного ходу виграшу не знайдено: { $rival }.
cost-buries = Він закриває { $card }, куди можна було покласти { $other }.
cost-covers = Він закриває { $card }.
cost-cell =
    { $left ->
        [0] Він займає останню комірку.
       *[other] Він займає комірку, і вільних лишається { $left }.
    }
cost-column =
    { $left ->
        [0] Він витрачає єдиний порожній стовпець на { $card }.
       *[other] Він витрачає порожній стовпець на { $card }.
    }
cost-home = Він забирає { $card } з гри, хоча ця карта може знадобитися для { $other }.
cost-draws = Без { $card } на наступному колі колода відкриє інші карти.
cost-deal =
    { $left ->
        [0] Він витрачає решту колоди.
       *[other] Він витрачає роздачу, і карт у колоді лишається { $left }.
    }
why-deal-no-other-move = Інших путніх ходів немає.
why-deal-others-lock = Усі інші ходи програють: це видно з відкритих карт.
why-deal-blocks-no-move = Це не перекриє жодного з наявних ходів.
why-deal-brings-cards =
    Це вводить у гру ще { $count ->
        [1] одну карту
        [one] { $count } карту
        [few] { $count } карти
       *[other] { $count } карт
    }.
waits-covered = { $card } чекає на { $other }, але цю карту накриває { $blockers }.
waits-carried = { $card } чекає на { $other }, але ця карта лишатиметься нижче в тому ж стовпці, доки не піде { $blockers }.
waits-in-reserve = { $card } чекає на { $other }, але ця карта ще в резерві.
lock-no-space = Жодного стовпця не звільнити.
lock-dead-end = Будь-яке продовження веде в глухий кут.
lock-outnumbered =
    { $left ->
        [0] Для { $cards } потрібна карта на одну старша чи молодша, але жодна не вийде вчасно.
       *[other] Для { $cards } потрібно по карті на одну старшій чи молодшій, а вчасно їх вийде щонайбільше { $left }.
    }
lacks-space = { $card } потребує порожнього стовпця, а жодного не звільнити.
lacks-unseen-parent = { $card } чекає на закриту карту { $other }, а відкрити вже нічого не можна.
lacks-free-parent = Карту { $card } треба перекласти, але жодної { $other } для неї не звільнити.
verdict-mistake = Помилка
verdict-luck = Не пощастило
verdict-undecided = Важко сказати
review-lost-by = Партію програно ходом { $number }: { $played }.
refuted-in-sight = Програш було видно з відкритих карт.
refuted-all-known = Закритих карт не було, тож це можна було прорахувати.
refuted-after = Після нього й уважна гра заходить у глухий кут за { moves }.
refuted-line = Ось як: { $line }
refuted-try = Потім не рятує й це: { $line }
refuted-at-once = Після нього жоден хід нічого не дає.
puzzle-title = Задача · { $variant }
puzzle-question = Один із цих ходів зберігає перемогу. Який?
puzzle-known-to-come = Ще вийдуть, у якомусь порядку: { $cards }
puzzle-known-stock = Колода, згори вниз: { $cards }
puzzle-known-waste = Відбій, згори вниз: { $cards }
puzzle-own = Це позиція з твоєї партії.
puzzle-of-kin = У грі «{ $variant }» нових задач немає, ця — з найближчої до неї.
puzzle-for-all = Відповісти можуть усі. Твій результат бачиш лише ти.
puzzle-count = Розв’язано: { $solved } з { $answered }
puzzle-right = ✅ Цей хід зберігає перемогу: { $move }.
puzzle-wrong = ❌ Цей хід програє: { $move }.
puzzle-trap = Пасткою був інший хід: { $move }.
puzzle-rating = Твій рейтинг: { $rating }
puzzle-rated = Твій рейтинг: { $rating } ({ $points })
puzzle-rated-before = Рахується лише перша відповідь ({ $points }). Твій рейтинг: { $rating }
puzzle-unrated = Задача з твоєї партії не змінює рейтинг.
puzzle-about = { $theme } · складність { $difficulty }
puzzle-theme-time-to-deal = Час роздавати
puzzle-theme-early-deal = Зарання роздача
puzzle-theme-chain = Не той ланцюжок
puzzle-theme-king = Не той король
puzzle-theme-cell = Остання комірка
puzzle-theme-column = Змарнований порожній стовпець
puzzle-theme-home = Зарано в дім
puzzle-theme-suit = Карти, що чекають одна на одну
puzzle-theme-buried = Завалена карта
review-odds =
    Невідомі карти перетасовано { $shuffles ->
        [one] { $shuffles } раз
        [few] { $shuffles } рази
       *[other] { $shuffles } разів
    }. Виграшних варіантів із кращим ходом: { $better }, із зіграним: { $played }.
review-better = Перемогу зберіг би хід: { $better }. { $reason }
review-only-hidden = Перемогу зберіг би хід: { $better }. Правильним він був лише завдяки закритим картам.
review-still-winnable = Цю партію ще можна було виграти. Почати варто було так: { $better }.
review-uncertain = Виграш доведено до ходу { $number }, де виграє: { $better }.
review-lost-after = До ходу { $number } партію було програно.
review-lost-somewhere = До ходу { $number } партію було програно. Чи виграшний цей розклад узагалі, невідомо.
review-estimates = Що коштувало найдорожче, за оцінкою:
review-estimate = Шанси оцінено за відкритими картами.
review-decision = Хід { $number }: { $played } (шанс { $low }). Краще: { $better } ({ $high }).
review-habit = Стеж за звичкою: { $habit }.
review-habit-often = Стеж за звичкою: { $habit } ({ moves } у цій партії).
habit-deals-past-a-turn = роздавати, коли ще можна відкрити карту
habit-deals-past-a-join = роздавати, коли ще можна покласти карту за мастю
habit-deals-past-a-card = роздавати, коли є чим піти
habit-short-chain = брати карту, коли інша дає довший ланцюжок
habit-last-cell = займати останню комірку
habit-early-home = відправляти в дім карту, яка ще може знадобитися
habit-off-suit = класти на чужу масть, коли є своя
habit-spends-column = займати останній порожній стовпець, не відкриваючи карти
habit-passes-a-turn = пропускати хід, що відкриває карту
review-best = Твій найкращий хід — { $number }: { $played }.
review-best-over = За оцінкою, шанс після нього { $high }, а інакше { $low }: { $rival }.
review-detour = Найбільша втрата: ходи з { $first } по { $last } заміняв один: { $better }.
review-circle = Найбільша втрата: ходи з { $first } по { $last } повернули до того, з чого почалися.
review-risk = Найбільша втрата шансів, за оцінкою:
review-no-waste = Зайвих ходів не знайдено.
review-nothing-lost = Цю партію виграно.
review-never = Цей розклад неможливо було виграти за жодних ходів.
review-no-time = Розв’язувач не встиг з’ясувати, чи можна виграти цю партію.
reason-builds = Так { $card } стає в ланцюжок.
reason-goes-home = Далі туди зможе піти наступна карта цієї масті.
reason-safely-home = Ця карта вже не знадобиться жодній іншій.
reason-frees-for-home = Це звільняє карту { $card }, яка може піти в дім.
reason-brings-into-play =
    { $area ->
        [r] Це звільняє комірку, яку займає { $card }.
       *[w] Це вводить у гру { $card } з колоди.
    }
reason-clears =
    { $following ->
        [0]
            { $uncovered ->
                [0] Це знімає карту, не витрачаючи колоди.
                [1] Це звільняє одну карту.
                [one] Це звільняє { $uncovered } карту.
                [few] Це звільняє { $uncovered } карти.
               *[other] Це звільняє { $uncovered } карт.
            }
        [1] Слідом можна зняти ще одну карту.
        [one] Слідом можна зняти ще { $following } карту.
        [few] Слідом можна зняти ще { $following } карти.
       *[other] Слідом можна зняти ще { $following } карт.
    }
why-deal-turns-over = Колода скінчилася, і відбій перевертається.


## Questions (HTML)

others-have-moved = У цій партії ходили й інші.
ask-replace = Замінити цю партію? /resume її поверне.
ask-set-aside = Відкласти поточну партію? Вона вважатиметься програною, доки ти її не продовжиш.
ask-give-up = Здатися? Партію буде зараховано як програну.
ask-take-back =
    Це скасує { $count ->
        [one] { $count } чужий хід
        [few] { $count } чужі ходи
       *[other] { $count } чужих ходів
    }, а новий хід зітре скасоване остаточно. Продовжити?
ask-rewind = Якщо відмотати, їхні ходи може бути скасовано, а партія матиме позначку «з допомогою». Продовжити?
ask-solver = Спитати розв’язувача? Він бачить закриті карти. Розклад матиме позначку «з допомогою»: виграти можна, але рекорду не буде, а в рейтингу така перемога стоїть нижче за самостійні.
ask-forget = Стерти твої партії, статистику, серію, рівні, параметри й нагадування, а також твої місця, титули й перегони в усіх групах? Відновити їх буде неможливо. Уже надіслані повідомлення залишаться — наприклад, опублікований результат чи ім’я чемпіона в групі.
asked-again = Відтоді партія змінилася, тож питаю ще раз.
offer = Це стосувалося гри? Тоді натисни:
which-zone = Таких часових поясів кілька. У якому з них твій час?
which-one = Який саме хід?
which-of-several = Яким має бути хід { $number }? Поки не зроблено жодного.


## Sharing and exporting (HTML, but result-won and result-lost are plain)

result-won =
    { $tries ->
        [1] Перемога: { $score }
       *[other] Перемога з { $tries }-ї спроби: { $score }
    }
result-lost =
    { $tries ->
        [1]
            { $goal ->
                [foundations] Поразка, карт удома { $done }/{ $total }: { $score }
                [layout] Поразка, карт знято { $done }/{ $total }: { $score }
               *[runs] Поразка, наборів { $done }/{ $total }: { $score }
            }
       *[other]
            { $goal ->
                [foundations] Поразка (спроба { $tries }), карт удома { $done }/{ $total }: { $score }
                [layout] Поразка (спроба { $tries }), карт знято { $done }/{ $total }: { $score }
               *[runs] Поразка (спроба { $tries }), наборів { $done }/{ $total }: { $score }
            }
    }
legend-turned-up = відкрито карту
legend-dealt = роздача
legend-milestone =
    { $goal ->
        [foundations] ще чверть карт удома
        [layout] знято ще чверть карт
       *[runs] зібрано набір
    }
share-nothing-yet = Заверши партію, щоб поділитися
share-after-the-race = Поділитися можна після перегонів
share-in-private = Твоїх результатів ніхто не бачить, доки ти їх не надішлеш. Спершу переглянь свій і поділися ним звідти.
record-as-file = Для повідомлення задовго, тож надсилаю файлом.
working-on-replay = Малюю анімацію…
replay = 🎞 { $variant } · { $deal } · { moves }


## History (HTML)

history = 🗂 <b>Партії в цьому чаті</b>, спершу незавершені
history-counting = <i>Незавершена партія, крім гри дня чи рівня, вважається програною, доки її не продовжать.</i>
history-empty = Тут іще не було партій. /new почне першу.
history-state =
    { $state ->
        [playing] на дошці, { moves }
        [won] виграно за { moves }
        [lost] програно, { moves }
        [restarted] розпочато заново, { moves }
       *[open] не завершено, { moves }
    }
history-game =
    { $state ->
        [playing] На дошці: { $score }
        [won] Виграно: { $score }
        [lost] Програно: { $score }
        [restarted] Розпочато заново: { $score }
       *[open] Не завершено: { $score }
    }


## The daily (HTML)

daily-post =
    📅 <b>Гра дня: { $variant }</b> · { $day }

    <b>Таблиця</b>
    { $standings }

    <i>Грати окремо</i> також додає тебе до цієї таблиці, де видно твоє ім’я й успіхи в іграх дня. <i>Грати разом</i> — це власний розклад групи.
dailies =
    📅 <b>Гра дня: { $variant }</b> · { $day }
    У кожній грі один розклад на день, спільний для всіх. Вигравай будь-який із них щодня, і вийде серія.
calendar =
    📅 <b>{ $month }</b> · виграно { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
    Серія { $streak } (рекорд { $best })
    Натисни пропущений день, щоб зіграти його розклад ({ $variant }). Він піде в календар, але не в серію.
calendar-in-words =
    Виграно того ж дня: { $on_time }.
    Виграно пізніше: { $later }.
no-days = немає
timezone =
    🕓 <b>Часовий пояс: { $zone }</b>
    Там сьогодні { $day }. Гра дня змінюється опівночі за цим часом.

    Вибери місто або надішли <code>/timezone Київ</code>, <code>/timezone Europe/Warsaw</code> чи <code>/timezone +2</code>.
timezone-cities =
    Europe/Kyiv, Europe/Warsaw, Europe/Prague, Europe/Berlin, Europe/London,
    Europe/Lisbon, America/Toronto, America/Chicago


## Rankings (HTML)

top-wins = <b>Найбільше перемог</b> (без допомоги, кожен розклад один раз)
top-daily = <b>Сьогоднішня гра дня: { $variant }</b>
top-levels = <b>Найбільше пройдених рівнів</b>
top-today = <b>Сьогодні</b>
top-week = <b>Цього тижня</b>
top-week-of = <b>Цього тижня: «{ $variant }»</b>
top-name-hidden = <i>Інші бачать тут твоє ім’я лише з твоєї згоди.</i>
top-how-to-join = <i>У таблиці лише ті, хто приєднався: з іменами й результатами ігор дня.</i>
standings-joined = Ти в таблиці: група бачить твоє ім’я та результати ігор дня.
standings-left = Тебе більше немає в таблиці, і твої ігри дня бачиш лише ти.
standings-joined-by-link = Тепер ти в таблиці тієї групи: вона бачить твоє ім’я та результати ігор дня.
standings-unchecked = Не вдалося перевірити, чи ти в тій групі, тож у її таблиці тебе ще немає. Натисни там «Увійти в таблицю».
standings-invitation = Увійти в таблицю тієї групи? Група бачитиме твоє ім’я та результати ігор дня.
standings-invitation-to = Увійти в таблицю групи <b>{ $group }</b>? Група бачитиме твоє ім’я та результати ігор дня.
standings-notice = Ти в таблиці однієї з груп, і там видно твоє ім’я та результати ігор дня. Щоб вийти, натисни кнопку нижче або «Вийти з таблиці» під /top у тій групі. Щоб лишитися, нічого робити не треба.
days-assisted = { $count } з допомогою
a-player = Гравець
you = <b>Ти</b>
you-by-name = <b>{ $name }</b> (ти)
more-entrants = і ще { $count }
nobody-yet = Поки нікого.
level-in =
    { $assisted ->
        [0] { $level } у грі «{ $variant }»
       *[other] { $level } у грі «{ $variant }» · { $assisted } з допомогою
    }
week-figures =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    } · ходів, скасувань і підказок: { $effort }
week-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    }
week-beaten = випереджено суперників: { $count }


## Statistics, trophies and levels (HTML)

stats-own = 📊 <b>Твої партії</b>
stats-of-group = 📊 <b>Партії цієї групи</b>
stats-empty = Завершених партій іще немає.
stats-played = Зіграно { $played } · виграно { $won } ({ $share })
stats-bests = Середній час { $average } · найкращий { $best } · найменше ходів { $fewest }
stats-streak = Серія перемог { $streak } (рекорд { $best })
stats-summary =
    Серія ігор дня { $streak } (рекорд { $best })
    Трофеї { $trophies }/{ $total } { $icons }
shelf = 🏆 <b>Трофеї</b> · { $earned } з { $total }
shelf-earned = { $icon } <b>{ $name }</b> ✓ { $task }
shelf-locked = 🔒 { $name }: { $task }
trophy-first-win = Перше жало
task-first-win = виграти партію
trophy-century = Сотня
task-century = виграти 100 партій
trophy-flawless = Бездоганно
task-flawless = виграти без допомоги й скасувань
trophy-swift = Блискавка
task-swift = виграти без допомоги менш ніж за 5 хвилин*
trophy-lean = Нічого зайвого
task-lean = виграти без допомоги щонайбільше за 50 ходів*
trophy-on-a-roll = На хвилі
task-on-a-roll = виграти п’ять партій поспіль в одній грі
trophy-against-the-odds = Усупереч усьому
task-against-the-odds = виграти без допомоги неперевірений розклад*
trophy-full-house = Фул-хаус
task-full-house = виграти всі сім ігор родини «Скорпіон»
trophy-week = Добра звичка
task-week = вигравати гру дня 7 днів поспіль
trophy-month = Відданість
task-month = вигравати гру дня 30 днів поспіль
trophy-climber = Сходження
task-climber = пройти 25 рівнів однієї гри
trophy-summit = Вершина
task-summit = пройти всі 100 рівнів однієї гри
levels =
    🪜 <b>Пройдені рівні</b>
    У кожній грі { $levels ->
        [one] { $levels } виграшний розклад
        [few] { $levels } виграшні розклади
       *[other] { $levels } виграшних розкладів
    }, від легких до складних. Виграй рівень, щоб відкрити наступний, або пропусти його після трьох справжніх спроб: /skip.
levels-skipped = пропущено { $levels }
top-other-dailies = Сьогодні також виграно: { $variants }.
stats-total =
    <b>Разом: { $games ->
        [one] { $games } гра
        [few] { $games } гри
       *[other] { $games } ігор
    }</b>
    { stats-played }
shelf-note = <i>* У родині «Скорпіон» або в грі, яку /variants називає складною.</i>
trophy-explorer = Розвідка
task-explorer = перемогти в трьох родинах ігор
trophy-all-rounder = На всі руки
task-all-rounder = перемогти в шести родинах ігор
trophy-grand-tour = Велика мандрівка
task-grand-tour = виграти двадцять різних ігор


## The games and their rules (HTML)

about-scorpion = оригінал, де в порожні стовпці йдуть лише королі
about-scorpion-2 = «Скорпіон», де закритих карт на три менше
about-scorpion-1suit = самі піки, найлегший
about-scorpion-2suits = лише піки й чирви
about-wasp = у порожній стовпець іде будь-яка карта
about-wasp-2 = «Оса», де закритих карт на три менше
about-three-blind-mice = десять стовпців і відкритий резерв
unknown-variant = Не знаю такої гри. Вибери за родиною або складністю:
variant-won = виграно { $share }
variant-won-in = виграно { $share }, зазвичай за { $time }
variant-odds = майстер виграє { $share } розкладів
variant-played = Зіграно { $played } · виграно { $share }
variant-typical = Типова перемога: { $time }, { moves }
variant-deals-won = Розкладів, виграних хоч раз: { $share }
variant-heading = <b>{ $variant }</b>: { $about }
variant-kinds = ✓ — такий розклад буде наступним. Твій вибір лишиться, доки не натиснеш «{ setting-deals-auto }».
variant-random-here = <b>Випадкові розклади в цьому боті</b>
variant-winnable-here = <b>Виграшні розклади в цьому боті</b>
about-spider-1suit = дві колоди чирв, найлегший «Павук»
about-spider-2suits = дві колоди з пік і чирв
about-spider-4suits = дві повні колоди, найскладніший «Павук»
about-spiderette = «Павук» з однією колодою й сімома стовпцями
about-simple-simon = «Павук» на 52 відкриті карти, без роздач
about-yukon = ходить будь-яка відкрита карта, кольори чергуються
about-russian = «Юкон», де складають за мастю
about-alaska = «Юкон», де складають за мастю вгору чи вниз
about-freecell = усі карти відкриті, і для них є чотири комірки
about-klondike-1 = класика, по одній карті з колоди
about-klondike-3 = класика, по три карти з колоди
about-tripeaks = розбери три вершини, знімаючи сусідні за рангом карти
about-weave = як «Три вершини», але 39 карт і всі відкриті
rules-build =
    { $build ->
        [any] Карту кладуть на наступну за старшинством, незалежно від масті.
        [alternate] Карту кладуть на наступну за старшинством, але іншого кольору.
        [either] Карту кладуть на сусідню за рангом тієї ж масті, старшу чи молодшу. Король і туз — не сусіди.
        [neighbour] Карту кладуть на сусідню за рангом, старшу чи молодшу, незалежно від масті. Король і туз — сусіди.
       *[suit] Карту кладуть на наступну за старшинством тієї ж масті.
    }
rules-empty =
    { $empty ->
        [king] У порожній стовпець іде лише король.
       *[any] У порожній стовпець іде будь-яка карта.
    }
rules-runs =
    Збери { $total ->
        [one] { $total } набір
        [few] { $total } набори
       *[other] { $total } наборів
    } від короля до туза в одній масті. Зібраний набір іде зі столу.
rules-foundations =
    Переклади в доми всі { $total ->
        [one] { $total } карту
        [few] { $total } карти
       *[other] { $total } карт
    }: кожну масть від туза до короля.
rules-lift-any = <b>Будь-яку</b> відкриту карту можна перекласти в кінець іншого стовпця. Карти нижче йдуть разом із нею, хоч у якому вони порядку.
rules-turn-up = Звільнена закрита карта відкривається.
rules-of-scorpion =
    { rules-runs }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • { $reserve ->
        [0] Колоду роздають один раз, будь-коли: по карті в стовпці від c1 до c{ $stock }.
       *[other] Картами резерву (їх { $reserve }) можна ходити будь-коли.
    }

    <b>Поради</b>
    • Відкривай закриті карти, але спершу перевір, чи хід не поховає потрібну карту.
    • { $twins ->
        [1] Карти повторюються: з однакових вибирай ту, що звільняє найбільше.
       *[0] Карту не покласти на ту, що нижче в її ж стовпці: спершу переклади нижню.
    }
    • { $reserve ->
        [0] Зазвичай роздавай якнайпізніше, але краще роздати, ніж назавжди поховати карту.
       *[other] На карту резерву нічого не покласти, доки вона не ввійде в гру.
    }
    • { $empty ->
        [any] Порожній стовпець виручить будь-яку карту: здобудь його якнайраніше і звільняй знову.
       *[king] Звільняй стовпець лише заради короля, і вибирай найкориснішого.
    }
rules-of-spider =
    { rules-runs }

    • { rules-build }
    • { $moves_parts ->
        [1] Ланцюжок однієї масті ходить цілим. Змішаний — якщо його частини можна перенести через порожні стовпці: кожен подвоює кількість частин.
       *[0] Разом ходить лише ланцюжок однієї масті.
    }
    • { rules-empty }
    • { $stock ->
        [0] Колоди немає.
       *[other] Роздача додає по карті в кожен стовпець, але тільки коли немає порожніх.
    }

    <b>Поради</b>
    • Намагайся звільнити стовпець: із ним легше впорядкувати решту.
    • { $stock ->
        [0] Спершу складай на найстарші карти.
       *[other] Перед роздачею відкрий і впорядкуй усе, що можна.
    }
    • { $suits ->
        [1] Тут кожен ланцюжок ходить цілим: розбирай стовпець, де найменше закритих карт.
       *[other] За змоги клади за мастю: лише такий ланцюжок легко перенести.
    }
rules-of-yukon =
    { rules-foundations }

    • { rules-build }
    • { rules-lift-any }
    • { rules-turn-up }
    • { rules-empty }
    • Остання карта стовпця може піти в дім і лишається там. Колоди немає.

    <b>Поради</b>
    • Насамперед відкривай закриті карти там, де їх найбільше.
    • Не відправляй карту в дім, доки на неї може знадобитися покласти іншу.
    • { $build ->
        [suit] Карта має лише одне місце, куди піти: не ховай його під нею самою.
        [either] Класти можна вгору й униз за мастю, але в дім карта швидше піде зі старшої.
       *[alternate] Карта має два місця, куди піти: вибирай те, де закриєш менше.
    }
rules-of-freecell =
    { rules-foundations }

    • { rules-build }
    • { $cells ->
        [0] Вільних комірок немає.
        [1] Вільна комірка вміщує одну будь-яку карту.
        [one] Є { $cells } вільна комірка, і кожна вміщує одну будь-яку карту.
        [few] Є { $cells } вільні комірки, і кожна вміщує одну будь-яку карту.
       *[other] Є { $cells } вільних комірок, і кожна вміщує одну будь-яку карту.
    }
    • { rules-empty }
    • Ланцюжок ходить цілим, якщо вистачає місця: на одну карту більше, ніж вільних комірок, а кожен інший порожній стовпець подвоює це число.
    • Карта з дому не повертається.

    <b>Поради</b>
    • Спершу сплануй, як дістатися до тузів і двійок.
    • Займай комірку, лише коли бачиш, як її знову звільнити.
rules-of-klondike =
    { rules-foundations }

    • { rules-build } Ланцюжок ходить цілим.
    • { rules-turn-up }
    • { rules-empty }
    • Роздача відкриває у відбій { $draw ->
        [1] одну карту
        [one] { $draw } карту
        [few] { $draw } карти
       *[other] { $draw } карт
    }. Верхньою картою відбою можна ходити. Колоду можна гортати скільки завгодно.
    • Верхню карту дому можна повернути в гру.

    <b>Поради</b>
    • Насамперед відкривай закриті карти там, де їх найбільше.
    • Ходи з відбою, коли це допомагає відкрити карту.
    • { $draw ->
        [1] Кожна карта колоди прийде знову: не бери її, доки не треба.
       *[other] Узята карта змінює те, що випаде на наступному колі: спершу переглянь колоду.
    }
rules-of-peaks =
    Зніми з поля у відбій усі { $total ->
        [one] { $total } карту
        [few] { $total } карти
       *[other] { $total } карт
    }.

    • Будь-яку ненакриту карту можна покласти на верхню карту відбою.
    • { rules-build }
    • { $hidden ->
        [0] Усі карти на полі відкриті.
       *[other] { rules-turn-up }
    }
    • Роздача відкриває у відбій наступну карту колоди (усього їх { $stock }). Другого кола немає.

    <b>Поради</b>
    • Знайди найдовший ланцюжок, перш ніж брати першу карту.
    • Якщо підходять дві карти, бери ту, що звільняє більше.
    • { $hidden ->
        [0] Усе на видноті: бережи карти, які знадобляться для останніх.
       *[other] Розбирай усі три вершини рівномірно: більше відкритих карт — довші ланцюжки.
    }


## Settings (HTML)

settings-play =
    👆 <b>Хід гри</b>
    { $chat ->
        [group] Натисни параметр, щоб змінити його. Безпечна карта — та, що вже не потрібна іншим. Попередження не зазирає в закриті карти.
       *[private] Натисни параметр, щоб змінити його. Безпечна карта — та, що вже не потрібна іншим. Попередження не зазирає в закриті карти. У режимі вибору ходи шукаєш ти.
    }
settings-picture =
    🎨 <b>Вигляд</b>
    Текстова дошка — для програм читання з екрана й повільного зв’язку.
settings-first = ⚙️ <b>Параметри</b>
settings-deals =
    🎲 <b>Розклади</b>
    «За моєю грою» починає кожну гру з легких розкладів: після двох перемог вони складніші, після двох поразок простіші. Для звичайного досить уваги, над складним треба подумати. Не скластися може лише випадковий.
settings-admins-only = Змінювати параметри можуть лише адміни.
chosen-zone = 🕓 Часовий пояс: { $zone }
chosen-deals =
    🎲 Розклади: { $value ->
       *[auto] за моєю грою
        [easy] легкі
        [fair] звичайні
        [hard] складні
        [winnable] будь-які виграшні
        [random] випадкові
    }
chosen-controls =
    Ходи: { $value ->
       *[tap] один дотик
        [pick] режим вибору
    }
chosen-safe =
    Безпечні в дім: { $value ->
       *[auto] авто
        [tap] вручну
    }
chosen-forced =
    Єдиний хід: { $value ->
       *[tap] вручну
        [auto] авто
    }
chosen-warnings =
    Попереджати про програш: { $value ->
       *[on] так
        [off] ні
    }
chosen-speed =
    Швидкість анімації: { $value ->
       *[normal] помірна
        [slow] низька
        [fast] висока
    }
chosen-name =
    Моє ім’я в рейтингу: { $value ->
       *[hidden] приховане
        [public] видно
    }
chosen-board =
    Дошка: { $value ->
       *[picture] картинка
        [text] текст
    }
chosen-suits =
    Масті: { $value ->
        [four] чотири кольори
       *[other] два кольори
    }
chosen-print =
    Шрифт: { $value ->
       *[normal] звичайний
        [large] великий
    }
chosen-back =
    Сорочка карт: { $value ->
       *[blue] синя
        [red] червона
        [scorpion] скорпіон
    }
chosen-background =
    Стіл: { $value ->
       *[green] зелений
        [dark] темний
        [contrast] контрастний
    }
language-choose =
    🌐 <b>Мова</b>
    { $chat ->
        [group] Група має одну мову, і змінити її можуть лише адміни.
       *[private] Доки не вибереш мову, я розмовляю мовою твого Telegram.
    } Англійські команди й назви карт працюють за будь-якої мови.
language-offer = 🌐 Тепер я розмовляю українською. Перейти на неї? Змінити мову можна будь-коли: /language.


## The settings' buttons (plain, at most 22 characters)

setting-deals-easy = Легкі
setting-deals-auto = За моєю грою
setting-deals-fair = Звичайні
setting-deals-hard = Складні
setting-deals-random = Випадкові
setting-controls-tap = Хід за один дотик
setting-controls-pick = Режим вибору
setting-warnings-on = Попереджати
setting-warnings-off = Не попереджати
setting-forced-tap = Усі ходи вручну
setting-forced-auto = Вимушені — авто
setting-speed-slow = Повільно
setting-speed-normal = GIF помірно
setting-speed-fast = GIF швидко
setting-name-hidden = Ім’я приховане
setting-name-public = Ім’я відкрите
setting-board-picture = Дошка-картинка
setting-board-text = Текстова дошка
setting-suits-two = Два кольори
setting-suits-four = Чотири кольори
setting-print-normal = Звичайний шрифт
setting-print-large = Великий шрифт
setting-back-blue = Сині карти
setting-back-red = Червоні
setting-back-scorpion = Скорпіон
setting-background-green = Зелене тло
setting-background-dark = Темне
setting-background-contrast = Контраст
setting-safe-auto = Безпечні — в дім
setting-safe-tap = У дім вручну


## The bot's description, and Telegram's command menu (plain, at most 256 characters)

about-short = Двадцять пасьянсів, від «Скорпіона» до «Косинки»: виграшні розклади, підказки з поясненням, хід одним дотиком.
about = Двадцять пасьянсів: «Скорпіон», «Косинка», «Павук», «Вільна комірка», «Юкон», «Три вершини» та їхня рідня. Кожен новий розклад точно можна виграти, для ходу досить одного дотику, а партія на тебе зачекає. Розкладай гру дня, проходь рівні або грай на одній дошці з групою.
menu-new = Нова партія
menu-daily = Гра дня
menu-puzzle = Задача на пів хвилини
menu-undo = Скасувати хід
menu-hint = Підказати хід
menu-board = Надіслати дошку ще раз
menu-more = Усе інше, кнопками
menu-help = Довідка й усі команди
menu-variants = Вибрати гру
menu-rules = Як грати


## Finding one's way (HTML)

greeting =
    🦂 <b>Пасьянс «Скорпіон»</b> просто в чаті, а з ним «Косинка», «Павук», «Вільна комірка» та інші.
    Кожен новий розклад точно можна виграти, а для ходу досить одного дотику.
    Відкладай коли завгодно: партія зачекає.
group-greeting =
    🦂 <b>Пасьянс «Скорпіон»</b> для цієї групи, а з ним «Косинка», «Павук», «Вільна комірка» та інші.
    Грайте разом на одній дошці або змагайтеся у грі дня.
    Кличте мене так: /daily@{ $bot } або /new@{ $bot }.
more = Що робимо?
help =
    Щоб походити, натисни хід під дошкою. Підказка зважає лише на відкриті карти. <i>Розв’язувач</i> бачить і закриті, тож партія <i>з допомогою</i> рекордів не ставить.

    <b>Команди</b>
    { $commands }
help-moves =
    <b>Як ходити</b>
    Натисни хід під дошкою або напиши його:
    <code>c3:5 -&gt; c6</code> перекладає 5-ту карту стовпця 3 у стовпець 6
    <code>9c</code> або <code>9c 10c</code> кладе 9♣ на 10♣ (латинські c, s, h, d — це ♣, ♠, ♥, ♦)
    <code>дама пік</code> або <code>Д♠</code> — хід картою Q♠; кириличні Т, К, Д, В — це туз, король, дама й валет
    <code>r1</code> — карта резерву чи комірка, <code>f1</code> — дім, <code>w</code> — відбій, <code>p19</code> — місце на полі у «Вершинах»
    <code>d</code> роздає, <code>u</code> скасовує хід, <code>h</code> підказує
    Кілька ходів розділяй комами. У групі пиши у відповідь на дошку. Запис із /export, текстом чи файлом, завантажує ту партію.

    На кнопці <code>9♠₃</code> — це 9♠ зі стовпця 3, а ↻ роздає колоду до потрібної карти.
command-new = /new [гра] [легкий | звичайний | складний | випадковий | номер] – нова партія
command-daily = /daily [гра] – гра дня
command-level = /level [гра] [номер] – грати свій рівень
command-move = /move c3:5 -&gt; c6 – зробити хід
command-deal = /deal – роздати карти з колоди
command-undo = /undo [кількість | усі] – скасувати ходи
command-redo = /redo [кількість | усі] – повторити скасовані
command-hint = /hint – підказати хід; <code>/hint solver</code> покаже виграшний
command-board = /board – надіслати дошку ще раз
command-finish = /finish – дограти партію, де все вже вирішено
command-skip = /skip – пропустити рівень після трьох справжніх спроб
command-restart = /restart – почати цей розклад заново
command-resume = /resume – повернути останню замінену партію
command-giveup = /giveup – здатися
command-rewind = /rewind – відмотати туди, де ще можна було виграти
command-review = /review – помилка чи не пощастило?
command-solution = /solution [watch | moves] – як виграти звідси
command-replay = /replay [повільно | помірно | швидко] – ця партія як GIF
command-export = /export – ця партія текстом
command-history = /history – усі партії чату: продовжити чи переглянути
command-share = /share – поділитися останнім результатом
command-calendar = /calendar – виграні й пропущені ігри дня
command-stats = /stats [гра] – твоя статистика й трофеї
command-top = /top [гра] – найкращі гравці
command-variants = /variants [назва] – вибрати або знайти гру
command-rules = /rules [гра] – як грати
command-settings = /settings – розклади, керування й вигляд
command-timezone = /timezone [Київ | +2] – коли починається твій день
command-language = /language – якою мовою я тут розмовляю
command-privacy = /privacy – що зберігається
command-forget = /forget – стерти свої дані
command-more = /more – усе інше, кнопками
command-start = /start – привітання
command-help = /help [all | moves] – головні команди, усі команди або ходи текстом
privacy =
    🔒 <b>Що зберігається</b>
    • Твій ідентифікатор у Telegram, ім’я та мова, твої параметри й твої партії з ходами.
    • Твій рейтинг у задачах, перші відповіді, групи, де їх дано, і задачі з твоїх помилок.
    • Час твого нагадування та скільки їх поспіль лишилося без відповіді.
    • У групі: її партії, параметри й час публікації; хто в цих партіях ходив або питав розв’язувача; хто ввійшов у її таблицю чи вийшов; хто лідирував у грі дня; місця за кожен тиждень; хто брав участь у перегонах і як далеко просунувся; якими результатами ігор дня там ділилися, а також назва групи.
    • Коли тебе востаннє бачили в групі, а також твої прізвище та ім’я користувача: їх там видно, лише якщо в тебе є тезко. До кінця перегонів час твого старту зберігається й після /forget, без ідентифікатора.
    • У які дні ти граєш і чи робиш це в мінізастосунку. Якщо власник бота тебе заблокував, твій ідентифікатор лишається в тому списку навіть після /forget.
    • Повідомлення до мене — лише доки його не оброблено. Інші розмови в групі не зберігаються ніколи.

    Твоє ім’я видно в групах, де ти граєш, береш участь у перегонах, є в таблиці чи ділишся результатом, а також тим, хто відкриє твій виклик. У /top його видно лише з твоєї згоди. Таблиця показує й ту гру дня, яку ти ще граєш або яку здано.

    /forget стирає все твоє. Уже надіслані повідомлення й резервні копії, які зробив власник бота, ця команда стерти не може.


## When something cannot be done (plain, at most 200 characters, to fit a toast)

forgotten = Твої дані стерто.
not-saved = Це не збереглося, тож нічого не змінилося: у мене збій сховища. Спробуй, будь ласка, ще раз.
our-fault = У мене сталася помилка, і нічого не змінилося. Спробуй, будь ласка, ще раз.
outdated-menu = Ця кнопка застаріла, тож нічого не змінилося.
already-done = Уже зроблено: відповідь нижче.
takes-no-game = /{ $command } не приймає ні номера, ні гри, тож нічого не зроблено. /new оса 331 почне партію, а попередні є в /history.
record-refused = Запис не завантажено: { $why }
not-text = Я читаю лише текст. Натисни кнопку або надішли /help.
edit-ignored = Редагування повідомлення нічого не змінює. Надішли хід ще раз або /undo.
unknown-command = Не знаю такої команди. Усі вони є в /help.
flooded = Стільки водночас я не встигаю, тож ходи з останніх повідомлень не зроблено.
no-files = Мені не можна надсилати сюди такі файли.
not-allowed = Це приватний бот. Щоб отримати доступ, передай власникові ідентифікатор цього чату: { $id }
refusal-no-game = Тут іще немає партії. /new почне її.
refusal-game-won = Цю партію виграно, а перемога остаточна. /new почне іншу.
refusal-game-given-up = Цю партію здано. /restart — спробувати ще раз, /new — почати іншу.
refusal-nothing-to-undo = Немає ходу, який можна скасувати.
refusal-nothing-to-redo = Немає скасованого ходу, який можна повторити.
refusal-nothing-to-resume = Незавершених партій тут не заміняли, тож повертати нічого. Усі партії є в /history.
refusal-nothing-to-replay = Для анімації ще немає ходів.
refusal-nothing-to-share = Поки нема чим ділитися. Заверши партію в особистому чаті зі мною.
refusal-no-position-to-rewind-to = Мені забракло часу довести, що якась із попередніх позицій виграшна.
refusal-too-early-to-review = Для розбору потрібна партія з ходами: виграна, програна або здана.
refusal-message-too-long =
    Повідомлення вміщує щонайбільше { $figure ->
        [one] { $figure } хід
        [few] { $figure } ходи
       *[other] { $figure } ходів
    }, тож не зроблено жодного.
refusal-game-too-long =
    Партія вміщує щонайбільше { $figure ->
        [one] { $figure } хід
        [few] { $figure } ходи
       *[other] { $figure } ходів
    }. Скасуй кілька або почни заново: /restart.
refusal-board-not-shown-yet = Хтось щойно зробив хід, тож у тому ряду вже може бути інша карта. Назви карту (наприклад, 9 треф) або відповідай на нову дошку.
refusal-not-your-selection = Зараз карту вибирає хтось інший. Зачекай хвильку.
refusal-not-your-button = Ця кнопка для того, хто питав.
refusal-bad-deal-number = Розклади мають номери від 1 до { $figure }.
refusal-bad-level = Рівні мають номери від 1 до { $figure }.
refusal-level-locked = Цей рівень іще закритий. Спершу пройди рівень { $figure }.
refusal-bad-day = Календар охоплює останній рік, до сьогодні включно.
refusal-bad-timezone = Не знаю такого часового поясу. Спробуй Київ, Europe/Kyiv або +2.
refusal-bad-link = Посилання недійсне, або його партію стерто. /new почне нову.
refusal-bad-button = Не впізнаю цієї кнопки. /board надішле дошку ще раз.
refusal-question-outdated = Це запитання застаріло. Надішли своє повідомлення ще раз.
refusal-anonymous = Я не зберігаю даних анонімних відправників. Спитай від свого імені.
refusal-no-such-puzzle = Цієї задачі вже немає. Іншу дасть /puzzle.
refusal-no-puzzles-left = Нових задач не лишилося. Помилка, яку /review знайде у твоїй партії, за день стане задачею.
refusal-newer-puzzle = У групі вже є новіша задача.
refusal-deal-is-secret = Запис гри дня таємний, доки її дата не мине в усьому світі: { $day }, { $time } ({ $zone }). Тоді він буде в /history.
refusal-admins-only = Змінювати параметри групи можуть лише її адміни.
refusal-nothing-to-skip = Пропустити можна лише рівень, який не пускає тебе далі. /level відкриє його.
refusal-too-early-to-skip =
    Щоб пропустити цей рівень, зроби ще { $figure ->
        [one] { $figure } справжню спробу
        [few] { $figure } справжні спроби
       *[other] { $figure } справжніх спроб
    }. Справжня — це програна або завершена щонайменше після десяти ходів.
refusal-cannot-finish = «Дограти» завершує партію, результат якої вже вирішено. Ця ще не така: кнопка з’явиться сама.
refusal-one-deal-at-a-time = Вибери щось одне: номер розкладу або слово «легкий», «звичайний», «складний» чи «випадковий».
refusal-bad-count = Вкажи кількість ходів: число від 1 або «усі».
refusal-no-such-game = Ця партія не з цього чату. Тутешні є в /history.
refusal-not-in-the-group = Тебе немає в тій групі, тож увійти в її таблицю не вийде.
refusal-file-too-big =
    Файл завеликий: запис уміщує щонайбільше { $figure ->
        [one] { $figure } байт
        [few] { $figure } байти
       *[other] { $figure } байтів
    }.
refusal-file-not-text = Рядок { $figure } цього файлу — не текст у UTF-8. Якщо це запис партії, збережи його в UTF-8 і надішли знову.
refusal-file-not-fetched = Не вдалося отримати файл із Telegram. Надішли його, будь ласка, ще раз.
refusal-unknown-speed = Є три швидкості: «повільно», «помірно» і «швидко».
refusal-outdated = Ця дошка застаріла, тож ходу не зроблено.
refusal-busy = Зараз у мене забагато роботи. Спробуй за хвильку.
refusal-still-working = Ще працюю над цим…
refusal-overtaken = Після твого запиту партія вже змінилася.


## Why a move or a record was refused (plain, at most 200 characters)

rule-game-won = Партію вже виграно.
rule-no-stock = У грі «{ $variant }» немає колоди для роздачі.
rule-stock-dealt = Колоду вже роздано.
rule-no-reserve = У грі «{ $variant }» немає ні комірок, ні резерву.
rule-no-such-slot =
    { $area ->
        [cell] Комірок тут { $count }: від r1 до r{ $count }.
       *[reserve] Місць у резерві лише { $count }.
    }
rule-empty-slot = Цю карту резерву вже зіграно.
rule-no-such-column = Стовпців тут { $count }: від c1 до c{ $count }.
rule-empty-column = Стовпець { $column } порожній.
rule-rows-start-at-one = Ряди рахують від 1, тобто від верхньої карти стовпця.
rule-no-such-row =
    У стовпці { $column } лише { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[other] { $count } карт
    }.
rule-face-down = Ця карта закрита.
rule-same-column = Це той самий стовпець: карту треба перекласти в інший.
rule-wrong-parent = { $card } кладуть на { $parent }, а не на { $other }.
rule-king-on-card = { $card } не можна покласти на { $other }: король іде лише в порожній стовпець.
rule-kings-only = У грі «{ $variant }» в порожній стовпець іде лише король, а не { $card }.
rule-not-in-sight = Серед відкритих карт немає { $card }.
rule-rank-not-in-sight = Серед відкритих карт немає карти такого рангу.
rule-not-in-pile = Серед відкритих карт у { $pile } немає { $card }.
rule-does-not-end-in = Остання карта в { $pile } — не { $other }.
rule-parent-covered = { $card } чекає на { $other }, але цю карту накрито.
rule-parent-not-in-sight = { $card } чекає на { $other }, але цієї карти не видно.
rule-parent-in-reserve = { $card } чекає на { $other }, але ця карта ще в резерві.
rule-parent-in-same-column = { $card } чекає на { $other }, але ця карта в тому самому стовпці.
rule-already-in-place = { $card } уже лежить на { $other }.
rule-no-empty-column = { $card } нікуди покласти: король іде лише в порожній стовпець.
rule-nothing-fits =
    { $target ->
        [empty] Жодну відкриту карту стовпця { $column } не можна покласти в порожній стовпець.
       *[card] Жодну відкриту карту стовпця { $column } не можна покласти на { $other }.
    }
rule-fits-no-unseen = Хоч яка карта відкриється в стовпці { $column }, цей хід не підійде.
rule-depends-on-unseen = Це залежить від карт, які ще закриті: спершу дограй до того місця.
move-ambiguous = Це може означати кілька ходів, наприклад { $moves }.
move-run-together = Це можна прочитати по-різному. Розділи ходи комами.
move-column-alone = Сам лише стовпець — іще не хід: вкажи, куди класти.
move-unreadable = Не можу прочитати це як хід.
move-not-standard = У стандартній нотації хід — це звідки й куди: стовпці 1-8, комірки a-d і h для дому, наприклад 3a.
standard-needs-freecell = Це ходи для «Вільної комірки». Спершу відкрий їхній розклад, наприклад /new freecell 617, і надішли їх знову.
example = Для ходу «{ $words }» напиши { $move }
example-short = Для ходу «{ $words }» напиши { $move } або просто { $card }
example-deal = Спробуй написати: роздати
example-none = Ходів тут більше немає.
line-failed = Хід { $number } з { $moves } не вдався, тож не зроблено жодного.
line-failed-later = Хід { $number } з { $moves } або один із наступних не вдався, тож не зроблено жодного.
flaw-no-header = Запис починається з гри й номера розкладу, наприклад: scorpion 331
flaw-unknown-variant = Невідома гра. Можливо, { $variants }?
flaw-bad-deal-number = Після гри потрібен номер розкладу, від 1 до { $deals }.
flaw-too-many-moves =
    Партія вміщує щонайбільше { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[other] { $moves } ходів
    }.
flaw-line-too-long = Цей рядок задовгий. У записі по одному ходу в рядку.
flaw-not-microsofts = Розклади Microsoft, як-от ms146692, є лише у «Вільній комірці».
record-namesake = Для розкладу Microsoft напиши { $number }.
layout-doubled = У розкладі двічі: { $doubled }.
layout-missing = У розкладі бракує: { $missing }. Карти в домі та в комірках пишуть у рядках на зразок Foundations: H-2 S-A і Freecells: 9C.
layout-doubled-and-missing = У розкладі двічі: { $doubled }. Бракує: { $missing }.
layout-more-cards = ще { $count }
layout-not-a-card = «{ $word }» — не карта. Пиши карти так: AS, 10H або Q♦.
layout-columns = У розкладі вісім стовпців, по одному в рядку. Порожній стовпець — рядок із самою двокрапкою.
layout-cells = Комірок лише чотири.
layout-out-of-line = Над { $word } немає карти в попередньому ряду. Пиши -- на місці кожного пропуску в ряду.
layout-all-home = Усі карти вже в домі, грати нічим.
record-line = рядок { $line }: { $cause }
record-line-quoted = рядок { $line } ({ $text }): { $cause }
rule-no-such-area =
    { $area ->
        [foundation] У грі «{ $variant }» немає домів, куди класти чи звідки брати карти.
        [waste] У грі «{ $variant }» немає відбою.
        [place] У грі «{ $variant }» не місця, а стовпці: c1, c2 і так далі.
       *[column] У грі «{ $variant }» немає стовпців: карта йде у відбій.
    }
rule-no-such-pile =
    { $area ->
        [foundation] Домів тут { $count }: f1 для ♣, f2 для ♠, f3 для ♥ і f4 для ♦.
       *[place] Місць тут { $count }: від p1 до p{ $count }.
    }
rule-empty-pile =
    { $area ->
        [cell] Комірка { $pile } порожня.
        [foundation] Дім { $pile } порожній.
        [waste] Відбій порожній: роздай, щоб відкрити карту.
       *[place] Карту з { $pile } вже знято.
    }
rule-same-pile = Карта вже там: її треба перекласти в інше місце.
rule-takes-no-card =
    { $area ->
        [waste] У відбій карти потрапляють лише з колоди.
        [reserve] У резерв карт не кладуть.
       *[place] Карта йде лише у відбій, а не на поле.
    }
rule-stock-played-out = І колода, і відбій порожні.
rule-fill-before-dealing = Не можна роздавати, доки є порожній стовпець. Спершу заповни стовпець { $column }.
rule-not-one-lower = { $card } кладуть на { $rank } будь-якої масті, а не на { $other }.
rule-not-alternating = { $card } кладуть на { $parent }, а не на { $other }: потрібна наступна за старшинством карта іншого кольору.
rule-not-next-in-suit = { $card } кладуть на { $parent }, а не на { $other }: на сусідню за рангом карту тієї ж масті.
rule-not-a-neighbour = { $card } не можна покласти на { $other }: у відбій іде карта, на один ранг старша чи молодша.
rule-not-a-sequence = { $card } не перекласти: разом ходить лише ланцюжок, а { $other } його розриває.
rule-mixed-suits = { $card } не перекласти: ланцюжок ходить цілим, лише коли він увесь однієї масті.
rule-too-many-parts =
    { $count ->
        [1] У цьому ланцюжку різні масті, тож потрібен запасний порожній стовпець.
       *[other] У цьому ланцюжку надто часто змінюється масть: одномастих частин через порожні стовпці туди можна перенести лише { $count }.
    }
rule-too-many-cards =
    { $count ->
        [1] Без вільної комірки чи запасного порожнього стовпця карти ходять лише по одній.
       *[other] Забагато карт: через вільні комірки й порожні стовпці туди можна перенести лише { $count }.
    }
rule-one-card-only =
    { $area ->
        [cell] Карту { $card } накрито: у комірку йде лише остання карта стовпця.
       *[foundation] Карту { $card } накрито: у дім іде лише остання карта стовпця.
    }
rule-cell-taken = У комірці { $pile } вже лежить { $other }.
rule-no-free-cell = Усі комірки зайняті.
rule-all-columns-filled = Порожніх стовпців немає.
rule-wrong-foundation = Дім для { $card } — це { $pile }.
rule-not-next-home = { $card } поки не може піти в дім: на черзі { $other }.
rule-stays-home = У грі «{ $variant }» карти з дому не повертаються.
rule-already-home = { $card } уже вдома.
rule-stays-on-waste = { $card } лежить у відбої й там лишиться. Поклади зверху іншу карту або роздай.
rule-covered = Карту { $card } досі накриває карта на { $pile }.
rule-out-of-reach = { $card } лежить у колоді чи відбої, але жодна роздача не лишає цю карту зверху.
rule-nowhere-to-go =
    { $build ->
        [any] { $card } нікуди покласти: потрібна карта { $rank } будь-якої масті в кінці іншого стовпця.
       *[other] { $card } нікуди покласти: потрібна карта { $parent } у кінці іншого стовпця.
    }
rule-parent-home = { $card } чекає на { $other }, але ця карта вже вдома.
rule-parent-in-cell = { $card } чекає на { $other }, але ця карта в комірці.
rule-parent-on-waste = { $card } чекає на { $other }, але ця карта ще у відбої.


## Choosing a game (HTML)

button-numbered =
    { $op ->
        [level] { $other }, рівень { $number }
       *[new] { $other }, розклад { $number }
    }
button-microsofts = Розклад Microsoft
button-pysols = Цього бота і PySolFC
picker =
    🃏 <b>{ $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[other] { $count } ігор
    }</b>

    { $families }

    Вибирай за родиною чи складністю або шукай: <code>/variants пав</code>
picker-family =
    { $count ->
        [1] <b>{ $name }</b>: { $about }
       *[other] <b>{ $name }</b> ({ $count }): { $about }
    }
picker-group =
    { $group ->
        [easy] 🃏 <b>Легкі ігри</b>
        [medium] 🃏 <b>Ігри середньої складності</b>
        [hard] 🃏 <b>Складні ігри</b>
       *[family] 🃏 <b>Родина «{ $name }»</b>
    }
group-name-easy = Легка
group-name-medium = Середня
group-name-hard = Складна
group-name-scorpion = Скорпіон
group-name-spider = Павук
group-name-yukon = Юкон
group-name-freecell = Комірки
group-name-klondike = Косинка
group-name-peaks = Вершини
family-scorpion = ходи будь-якою картою й збирай цілі масті
family-spider = клади на будь-яку масть, знімай цілі масті
family-yukon = ходи будь-якою картою й збирай від тузів
family-freecell = усі карти відкриті, і є куди їх відкласти
family-klondike = класика з колодою, яку гортають
family-peaks = швидкі ланцюжки із сусідніх за рангом карт
variants-found = 🃏 <b>Ігри з такою назвою</b>
unknown-variant-alike =
    { $count ->
        [1] Не знаю такої гри. Можливо, ця?
       *[other] Не знаю такої гри. Можливо, одна з цих?
    }
which-game =
    { $op ->
        [level] Гра <b>{ $game }</b> чи рівень { $number } у грі «{ $other }»?
       *[new] Гра <b>{ $game }</b> чи розклад { $number } у грі «{ $other }»?
    }
    <i>Щоб обійтися без цього запитання, надсилай <code>/{ $op } { $id }</code> або <code>/{ $op } { $other_id } { $number }</code>.</i>
whose-deal =
    Після 32 000 FreeCell від Microsoft і цей бот нумерують розклади по-різному. Який розклад { $number } тобі потрібен?

    <i>Щоб обійтися без запитання, надішли <code>/new ms{ $number }</code> або <code>/new freecell pysol { $number }</code>.</i>


## A deal that is not ready (plain)

deal-not-ready =
    { $kind ->
        [daily] ⏳ Гра дня «{ $variant }» ще не готова: шукаю розклад, який точно можна виграти.
       *[other] ⏳ Такого розкладу для гри «{ $variant }» ще немає: шукаю той, який точно можна виграти.
    } Він з’явиться тут, а поки можна грати далі.
deal-ready =
    { $kind ->
        [daily] 📅 Гра дня «{ $variant }» готова.
       *[other] 🃏 Твій розклад для гри «{ $variant }» готовий.
    }
refusal-deal-not-ready =
    { $kind ->
        [daily] Гра дня «{ $variant }» ще не готова. Добираю розклад: спитай знову за хвильку.
       *[other] Такого розкладу для гри «{ $variant }» ще немає. Шукаю: спитай знову за хвильку.
    }
refusal-no-deal-found = Не вдалося знайти для гри «{ $variant }» такий розклад, який точно можна виграти. Спитай знову або спробуй щастя з випадковим.
refusal-no-levels = У грі «{ $variant }» немає рівнів.


## To someone whom the bot's owner has blocked (plain, and short enough for a toast)

blocked = Власник бота заблокував тебе або цей чат.


## Races

deal-race = Перегони
deal-puzzle = Задача
command-race = /race [гра] – перегони в групі на одному таємному розкладі
command-puzzle = /puzzle [гра] – знайди хід, що зберігає перемогу
button-race = 🏁 Перегони
button-join-race = 🏁 На старт!
button-race-again = 🏁 Ще перегони
button-add-to-group = Додати в групу
race-needs-a-group = 🏁 Перегони — для групи: усі окремо грають один таємний розклад, а перемагає той, хто впорається найшвидше. Надішли /race у групі, де я є.
top-needs-a-group = 🏆 Тижні, титули й двобої є лише в групах. Надішли /top у групі, де я є.
race-card =
    🏁 <b>Перегони: { $variant }</b> · до { $time } ({ $zone })
    Один таємний розклад, без підказок, на швидкість. Твій відлік почнеться, щойно приєднаєшся, а тут буде видно твоє ім’я та поступ.

    { $field }
race-over =
    🏁 <b>Перегони: { $variant }</b> · підсумки

    { $field }
race-nobody-came = Ніхто не приєднався.
race-already-on = Уже тривають перегони у грі «{ $variant }». Наступні можна почати, коли вони скінчаться.
racer-won =
    { $place } { $name }: { $time } · { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[other] { $moves } ходів
    }
racer-playing =
    { $bar } { $name }: { $done }/{ $total } · { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[other] { $moves } ходів
    }
racer-unfinished = ⏱ { $name }: час минув на { $done }/{ $total }
racer-gave-up = 🏳️ { $name }: партію здано на { $done }/{ $total }
race-won = 🏁 <b>{ $name }</b> виграє перегони у грі «{ $variant }» за { $time }!
race-unwon = 🏁 Перегони у грі «{ $variant }» скінчилися без переможця. Підказки й розв’язки тепер доступні.
news-race = Старт! Відлік почався, і група бачить твій поступ. Без підказок.
race-place =
    { $count ->
        [1] 🏁 Твій час у перегонах: { $time }. Місця — на картці в групі.
       *[other] 🏁 Твій час у перегонах: { $time }. Поки що місце { $place } з { $count }.
    }
race-final-place = 🏁 Перегони завершено. Твій час: { $time }, місце { $place } з { $count }.
race-time-is-up = ⏱ Час вийшов: у перегонах ця партія вже не рахується.
race-time-ran-out = ⏱ Час вийшов: перегони в грі «{ $variant }» завершено, місця — у групі. Розклад можна дограти, тепер із підказками.
refusal-race-is-on = Не під час перегонів: підказки, розв’язувач, запис і поширення стануть доступні, коли вони скінчаться.
refusal-cards-are-contested = Це карти з гри дня чи перегонів, які ще тривають. Відкрити їх окремо я зможу після завершення.
refusal-race-is-over = Ці перегони скінчилися. /race у групі почне нові.
refusal-not-your-race = Ці перегони лише для учасників їхньої групи.


## Reminders, and a group's daily post at a set time

command-remind = /remind [час | вимкнути] – щоденне нагадування; у групі — гра дня за графіком
button-remind = ⏰ Нагадування
button-every-day = ⏰ Щодня…
button-turn-off = Вимкнути
button-remind-now = ⏰ Нагадуй о цій порі
button-other-time = Інший час…
button-stop-reminders = Не нагадувати
button-post-again = ⏰ Знову публікувати щодня
button-news-quiet = 🔕 Без новин
button-news-announce = 🔔 З новинами
remind-off =
    ⏰ <b>Нагадування вимкнено.</b>
    Вибери час ({ $zone }), і я писатиму раз на день, лише якщо гру дня ще не виграно. Або напиши свій: <code>/remind 18:30</code>
remind-on =
    ⏰ <b>Час нагадування: { $time }</b> ({ $zone }). Писатиму лише тоді, коли гру дня ще не виграно.
    Після тижня без гри дня нагадування вимкнеться автоматично.
remind-unread = Не можу прочитати це як час чи гру. Обери годину або напиши так: <code>/remind 18:30</code>, <code>/remind о 7 вечора</code> чи <code>/remind вимкнути</code>.
remind-from-tomorrow = Наступне повідомлення прийде завтра.
remind-offer = Нагадувати тобі, коли гру дня ще не виграно? Питаю лише раз, а /remind завжди напохваті.
reminder =
    { $streak ->
        [0] 📅 Сьогоднішня гра дня «{ $variant }» чекає.
       *[other] 🔥 Виграй сьогоднішню гру дня «{ $variant }», щоб продовжити свою { $streak }-денну серію.
    }
reminder-frozen = 🧊 Учора серію врятувала заморозка. Лишилося заморозок: { $left }.
reminder-last = Це останнє нагадування, якщо не зіграєш у гру дня.
post-off =
    ⏰ <b>Гра дня з’являється лише на запит.</b>
    Адмін може вибрати час ({ $zone }), і гра дня «{ $variant }» з’являтиметься тут щодня.
post-on =
    ⏰ <b>Гра дня «{ $variant }» з’являється щодня, час: { $time }</b> ({ $zone }).
    Якщо тиждень ніхто не грає, публікації призупиняються.
post-paused = Тиждень ніхто не грав, тож щоденні публікації призупинено. Адмін може їх відновити.
news-on = Новини ввімкнено: оголошую нового лідера (щонайбільше тричі на день) і чемпіона кожного тижня.
news-off = Новини вимкнено: лідери й чемпіони є лише в /top.


## Streak freezes

freezes =
    🧊 Заморозки { $count }/{ $most }: одна дається за { $days ->
        [one] { $days } день
        [few] { $days } дні
       *[other] { $days } днів
    } серії й покриває пропущений день.
frozen-days = Покрито заморозкою: { $days }.
freeze-earned = 🧊 Маєш заморозку на випадок пропущеного дня ({ $count }/{ $most }).


## A group's standings

post-yesterday = 👑 Учора найкращий результат: { $name }
post-playing = ⏳ Ще у грі: { $names }
post-gave-up = 🏳️ Здалися: { $names }
names-and-more = { $names } і ще { $count }
lead-first = 🥇 <b>{ $name }</b> здобуває першу сьогодні перемогу у грі дня «{ $variant }»: { $score }
lead-taken = 🥇 <b>{ $name }</b> виходить уперед у сьогоднішній грі дня «{ $variant }», а { $other } тепер позаду: { $score }
champion =
    🏆 <b>{ $name }</b> виграє тиждень! { $titles ->
        [1] Це перший чемпіонський титул.
       *[other] Це вже { $titles }-й чемпіонський титул.
    }

    { $first } – { $last }
    { $table }
button-past-weeks = Минулі тижні
button-titles = 🏆 Титули
button-versus = ⚔️ Двобої
past-week =
    <b>{ $first } – { $last }</b>
    { $table }
week-empty = Ніхто з таблиці не виграв гри дня.
titles =
    🏆 <b>Виграні тижні</b>
    { $table }

    <i>Чемпіона тижня оголошують у понеділок уранці.</i>
title-count =
    { $count ->
        [one] { $count } титул
        [few] { $count } титули
       *[other] { $count } титулів
    }
head-to-head =
    ⚔️ <b>{ $name }: двобої</b>
    { $table }

    <i>Чий результат кращий у спільних іграх дня з-поміж останніх { $count }, які має { $name }.</i>
duel = { $won }:{ $lost } проти гравця { $name }
no-duels = Тут іще немає жодного вирішеного двобою у грі дня.
refusal-not-in-standings = Спершу ввійди в таблицю: двобої показують групі твої результати ігор дня.


## The Mini App

button-open-table = До столу
web-reopen = Закрий, будь ласка, цю сторінку й відкрий стіл із чату ще раз.
web-not-your-table = Цей стіл не твій і не належить жодній із твоїх груп.
web-members-hidden = Telegram не каже мені, чи ти є в цій групі. Натисни будь-яку іншу кнопку під дошкою в групі, наприклад «Меню», і стіл відкриється.
web-too-fast = Забагато запитів водночас. Зачекай хвильку.
web-too-big = Цей запит завеликий.
web-not-json = Цей запит не є об’єктом JSON.
web-bad-field = У запиті немає поля «{ $name }», або його значення мені невідоме.
web-unreadable-move = Це не хід у форматі запису, як-от c3:7 -> c5 чи deal.
web-group = Стіл групи
web-next-deal = Наступний розклад
web-same-deal = Той самий розклад
web-replay = Перегляд
web-winning-line = Як виграти
web-odds = шанси близько { $share }
in-page-other-day = Сьогодні тут { $today }, і цей день має свою гру.
in-page-ask-replace = Замінити цю партію? Вона лишиться в історії.
in-page-refusal-no-game = Тут іще немає партії.
in-page-refusal-game-won = Цю партію виграно, а перемога остаточна.
in-page-refusal-game-given-up = Цю партію здано. Почни її спочатку або візьми інший розклад.
in-page-refusal-nothing-to-resume = Немає незавершеної партії, до якої можна повернутися. Усі партії є в історії.
in-page-refusal-game-too-long = Більше ходів партія не вмістить. Скасуй кілька або почни спочатку.
in-page-refusal-bad-button = Тут так зробити не можна.
in-page-refusal-nothing-to-skip = Пропустити можна лише рівень, який не пускає тебе далі.
in-page-refusal-no-such-game = Ця партія не з цього столу.
in-page-refusal-race-is-over = Ці перегони скінчилися.
web-setting-background = Стіл
web-setting-back = Сорочки карт
web-setting-suits = Масті
web-setting-print = Шрифт
web-setting-safe = Безпечні карти
web-setting-forced = Вимушені ходи
web-setting-warnings = Попередження
web-card =
    { $rank ->
        [1] Туз
        [2] Двійка
        [3] Трійка
        [4] Четвірка
        [5] П’ятірка
        [6] Шістка
        [7] Сімка
        [8] Вісімка
        [9] Дев’ятка
        [10] Десятка
        [11] Валет
        [12] Дама
        [13] Король
       *[other] { $rank }
    } { $suit ->
        [C] треф
        [S] пік
        [H] чирв
       *[D] бубен
    }
pile-name-stock = Колода
pile-name-waste = Відбій
pile-name-column = Стовпець { $number }
pile-name-place = Місце { $number }
pile-name-reserve = Комірка { $number }
pile-name-run = Зібраний набір { $number }
pile-name-foundation =
    { $suit ->
        [C] Трефовий дім
        [S] Піковий дім
        [H] Чирвовий дім
       *[D] Бубновий дім
    }
page-undo = Назад
page-redo = Вперед
page-hint = Підказка
page-finish = Дограти
page-new = Нова
page-menu = Меню
page-app = Пасьянс
page-table = Стіл
page-controls = Керування
page-close = Закрити
page-games = Ігри
page-rules = Як грати
page-restart = Почати розклад заново
page-resume = До попередньої партії
page-give-up = Здатися
page-play-it = Зіграти
page-zoom-in = Збільшити
page-zoom-out = Зменшити
page-full-screen = На весь екран
page-speed = Анімація
page-speed-slow = Повільно
page-speed-normal = Помірно
page-speed-fast = Швидко
page-speed-off = Вимкнено
page-taps = Дотик до карти
page-taps-play = Робить хід
page-taps-pick = Бере її
page-stock = Колода
page-stock-left = Ліворуч
page-stock-right = Праворуч
page-sound = Звук
page-sound-off = Вимк.
page-sound-on = Увімк.
page-clock = Годинник
page-clock-shown = Видно
page-clock-hidden = Сховано
page-solver-wins = Дивитися перемогу розв’язувача (без рекорду)
page-previous-move = Попередній хід
page-next-move = Наступний хід
page-run = Показати ходи
page-pause = Пауза
page-try-from-here = Грати звідси
page-to-the-game = До партії
page-position = Позиція в партії
page-keys = Стрілки переводять від карти до карти. Enter робить найкращий хід картою; Shift+Enter бере її, а Enter кладе. Пробіл роздає, U скасовує хід, R повторює, H підказує, F дограє, N починає нову партію, а + і − змінюють масштаб.
page-moves = Ходи
page-time = Час
page-face-down = Закрита карта
page-no-move = Цю карту нікуди покласти.
page-picked-up = Карту взято. Перейди до стосу й натисни Enter.
page-offline = Немає мережі. Грати далі можна буде, щойно відновиться зв’язок.
page-not-played = Не зіграно:
page-moved-on = Партія вже змінилася.
page-card-gone = Карти там уже не було.
page-question-first = Спершу треба було відповісти на запитання.
page-deal = Роздача
page-too-old = Цей браузер застарий для стола. Онови Telegram і систему (на Android — Android System WebView) або грай у чаті.
page-thinking = Думаю…
page-dealing = Роздаю…
page-won = Перемога!
page-today = Сьогодні
page-progress = Успіхи
page-sections = Розділи
page-back = Назад
page-loading = Завантаження…
page-screen-offline = Немає мережі. Екран відкриється, щойно відновиться зв’язок.
page-outdated = Не вдалося завантажити цей екран.
page-try-again = Повторити
page-play = Грати
page-continue = Продовжити
page-dailies = Ігри дня
page-daily = Гра дня
page-daily-won = Виграно
page-daily-begun = Розпочато
page-all-games = Усі ігри
page-fewer = Згорнути
page-next-level = Наступний рівень
page-recent-games = Останні партії
page-search = Пошук
page-family = Родина
page-any-family = Усі
page-difficulty = Складність
page-any-difficulty = Будь-яка
page-recently-played = Нещодавні ігри
page-no-such-game = Таких ігор немає. Спробуй інше слово або прибери фільтри.
page-new-deal = Новий розклад
page-kinds-note = Усі розклади, крім випадкових, напевно виграшні. Вибір запам’ятовується, але складність може й підлаштовуватися під твою гру.
page-deal-number = Номер розкладу
page-open-deal = Відкрити
page-character = Чого чекати
page-luck-note = Випадкові розклади в нашого найкращого гравця, який бачить те саме, що й ти:
page-here = Як грають тут
page-too-few = Тут зіграно ще замало партій.
page-in-full = Повні правила
page-show-me = Покажи
page-again = Ще раз
page-stats = Статистика
page-trophies = Трофеї
page-calendar = Календар
page-levels = Рівні
page-top = Рейтинг
page-standings = Таблиця
page-history = Історія
page-game = Гра
page-choose-game = Вибрати гру
page-no-results = Завершених партій ще немає. Результати з’являться тут.
page-no-history = Тут ще не розпочато жодної партії.
page-recent-results = Останні партії
page-win = Перемога
page-loss = Поразка
page-earned = Здобуті
page-ahead = Попереду
page-trophies-note = * У родині «Скорпіон» або в складній грі.
page-earlier = Раніше
page-later = Пізніше
page-levels-note = Кожен виграшний, а перемога відкриває наступний. Після трьох справжніх спроб рівень можна пропустити.
page-nobody = Поки нікого.
page-review = Розбір
page-watch = Переглянути партію
page-share = Поділитися
web-first-game = Перша партія
web-in-hand = На столі
web-up-next = Ще партію?
web-no-streak = Серії поки немає
web-start-a-streak = Виграй будь-яку гру дня, щоб почати
web-streak-at-stake = Виграй сьогодні гру дня, щоб продовжити
web-streak-detail = Рекорд { $best } · Заморозки { $freezes }/{ $most }
web-day =
    { $mark ->
        [won] Виграно
        [caught-up] Надолужено
        [frozen] Заморозка
        [today] Сьогодні
        [ahead] Попереду
       *[missed] Пропущено
    }
web-calendar-note = Торкнися пропущеного дня, щоб зіграти його розклад: це заповнить календар, але не серію. За кожні { $days } днів серії дається заморозка, яка покриває один пропуск.
web-of = { $done } з { $goal }
web-tally = Перемог: { $won } з { $played }
web-levels-won = Пройдено { $won } зі { $levels }
web-won-count = Пройдено: { $count }
web-rung =
    { $state ->
        [won] Рівень { $level }: пройдено
        [skipped] Рівень { $level }: пропущено
        [next] Рівень { $level }: наступний
       *[locked] Рівень { $level }: закрито
    }
web-won-here = Перемог у гравців: { $share }
web-difficulty =
    { $level ->
        [easy] Легка
        [hard] Складна
       *[medium] Середня
    }
web-minutes = ~{ $count } хв
web-about-moves = ~{ moves }
web-luck-in-line =
    { $luck ->
        [little] Удача: мало
        [much] Удача: багато
       *[some] Удача: помірно
    }
web-how-much =
    { $luck ->
        [little] Мало
        [much] Багато
       *[some] Помірно
    }
web-luck = Удача
web-share =
    { $part ->
        [won] Виграно
        [missed] Програно, хоча виграш може бути
       *[unwinnable] Виграти взагалі не можна
    }
web-tapping = Ходи навмання виграють { $share }.
web-unfinished = Незавершені
web-try-it = Спробуй: { $move }
web-puzzle-how = Перетягни позначену карту або вибери хід нижче.
in-page-refusal-no-such-puzzle = Цієї задачі вже немає.
in-page-refusal-no-puzzles-left = Нових задач не лишилося.
web-other-move = Так теж можна. Але задумано інший хід: { $move }.
web-played = Зіграно
web-won = Виграно
web-share-won = Частка перемог
web-best-time = Найкращий час
web-average-time = Середній час
web-fewest-moves = Найменше ходів
web-wins-running = Перемог поспіль
web-best-run = Рекорд серії
web-flawless = Бездоганних перемог
web-typical = типової перемоги
web-of-games =
    { $count ->
        [one] з { $count } партії
        [few] з { $count } партій
       *[other] з { $count } партій
    }
web-undos = Скасування
web-hints = Підказки
web-best-so-far = Поки найкраще: { $best }
web-still-to-win = Лишилося виграти: { $variants }
web-hide-name = Приховати моє ім’я
web-standings =
    { $page ->
        [weeks] Архів
        [titles] Титули
        [versus] Двобої
       *[now] Зараз
    }
web-weeks-won = Виграні тижні
web-duels = Твій рахунок в іграх дня
