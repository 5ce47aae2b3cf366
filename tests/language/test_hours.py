"""The time after /remind, as each language's players say it."""

import pytest

from bot.chat.incoming.hours import MOST_CHARACTERS, MOST_WORDS, Asked, read_game_and_hour
from engine.variants import VARIANTS
from language import ENGLISH, catalogue, languages

SAID = {
    "en": {
        "08:00": "8|08|8 a.m.|8AM|8 A. M.|at eight|8 o'clock|8 o’clock in the morning|0800|８",
        "09:00": "every day at 9|me at 9 every day, please|daily at 9am|every morning at nine|@ 9",
        "18:30": "18:30|18.30|18,30|18-30|18 30|18h30|1830|6:30pm|6.30 p.m.|half past six pm",
        "08:30": "half past 8|half eight|eight thirty|830|8 : 30",
        "07:45": "quarter to 8|a quarter to eight|seven forty-five|15 minutes to 8",
        "08:05": "five past eight|eight oh five|5 after 8",
        "21:00": "9 at night|9 in the evening|tonight at 9|21h|21 hours|9pm.",
        "12:00": "noon|12|12 noon|at midday|12 pm",
        "00:00": "midnight|0|12 am|12 midnight|24:00|12 at night",
        "00:30": "12:30 am|half past midnight",
        "23:45": "quarter to midnight",
        "11:50": "ten to noon",
        "12:45": "quarter to one",
        "02:00": "2 at night|2am",
    },
    "ru": {
        "23:00": "в 11 ночи|в 11 вечера|в двадцать три часа|23 ч",
        "00:00": "в 12 ночи|в полночь|в 12 часов ночи",
        "12:00": "в полдень|в 12 дня",
        "13:00": "в час дня|в 1 час дня|в тринадцать ноль ноль",
        "01:00": "в час ночи",
        "03:00": "в 3 ночи|в три часа утра",
        "09:00": "в 9|каждый день в 9 утра|утром в девять|к 9|на 9:00",
        "07:30": "полвосьмого|в пол восьмого|в половине восьмого утра|пол 8-го|в семь тридцать",
        "19:30": "в полвосьмого вечера|в 19 часов 30 минут|в 19-30|в 7 с половиной вечера",
        "12:30": "полпервого|полпервого дня",
        "07:15": "четверть восьмого",
        "07:10": "десять минут восьмого",
        "07:40": "без двадцати восемь",
        "07:35": "без двадцати пяти восемь",
        "12:45": "без четверти час",
        "21:00": "в 21 час|в двадцать один час",
    },
    "uk": {
        "09:00": "о 9 ранку|щодня о дев'ятій|о девʼятій годині|о 9-й|на 9",
        "23:00": "об 11 ночі|об одинадцятій вечора|о двадцять третій",
        "00:00": "опівночі|о 12 ночі",
        "12:00": "опівдні|о дванадцятій дня",
        "15:00": "о 3 дня",
        "07:30": "о пів на восьму|пів на 8|пів восьмої|о сьомій тридцять|пів до восьмої",
        "07:15": "чверть на восьму|чверть по сьомій",
        "07:10": "10 хвилин на восьму|десять по сьомій",
        "19:45": "за чверть восьма вечора|чверть до восьмої вечора",
    },
    "es": {
        "00:00": "12 de la noche|a medianoche|a las 12 de la madrugada",
        "12:00": "al mediodía|12 del mediodía|12 de la tarde|12 del día",
        "08:30": "a las 8 y media|ocho y media de la mañana|8 y 30|ocho treinta|8:30 hs",
        "20:00": "a las 8 de la noche|a las ocho de la tarde|todos los días a las 20|8 p. m.",
        "13:00": "a la una de la tarde",
        "01:00": "a la 1 de la noche|a la una de la madrugada",
        "07:45": "a las ocho menos cuarto|un cuarto para las 8|siete cuarenta y cinco",
        "08:15": "a las 8 y cuarto",
        "09:00": "a las 9 en punto|cada día a las nueve|para las 9",
    },
    "pt-BR": {
        "21:00": "9h da noite|às nove da noite|21h|21hs|às vinte e uma horas|à noite às 9",
        "09:00": "às 9|as 9|todo dia às 9h|9 horas da manhã|9h00",
        "08:30": "8 e meia|às oito e meia|8h30|8h30min|8:30h",
        "12:00": "ao meio-dia|meio dia",
        "12:30": "meio-dia e meia",
        "00:00": "à meia-noite|12 da noite",
        "00:30": "meia-noite e meia",
        "00:05": "meia-noite e cinco",
        "07:45": "quinze para as oito|15 pras 8",
        "14:00": "duas da tarde",
    },
    "de": {
        "00:00": "12 Uhr abends|12 Uhr nachts|um Mitternacht|24 Uhr|0 Uhr",
        "07:30": "halb 8|um halb acht|7 Uhr 30|7.30 Uhr|morgens um halb 8",
        "19:30": "halb 8 abends|abends um halb acht|19:30 Uhr",
        "19:00": "7 Uhr abends|um 7 am Abend|jeden Tag um 19 Uhr|19 Uhr abends|19Uhr",
        "12:30": "halb eins|halb 1 mittags",
        "00:30": "halb eins nachts",
        "23:30": "halb 12 nachts",
        "08:15": "Viertel nach 8|viertel 9",
        "07:45": "Viertel vor acht|dreiviertel 8",
        "07:25": "fünf vor halb acht",
        "07:35": "5 nach halb 8",
        "13:00": "1 Uhr mittags|ein Uhr nachmittags",
        "12:00": "mittags|12 Uhr mittags",
    },
}


def read(language, text):
    game, minute, is_clear = read_game_and_hour(catalogue(language), text)
    time = None if minute is None else f"{minute // 60:02}:{minute % 60:02}"
    return game and game.id, time if is_clear else "unread"


@pytest.mark.parametrize("language", languages())
def test_an_hour_is_read_as_it_is_said_with_or_without_a_game_and_in_an_english_chat(language):
    name = catalogue(language).game(VARIANTS["yukon"])
    for time, texts in SAID[language].items():
        for text in texts.split("|"):
            assert read(language, text) == read("en", text) == (None, time), text
            assert read(language, f"{name} {text}") == ("yukon", time), text
            assert read(language, f"{text} {name}") == ("yukon", time), text


@pytest.mark.parametrize(
    ("language", "text", "game", "time"),
    [
        ("en", "draw 3", "klondike-3", None),
        ("en", "spider 2", "spider-2suits", None),
        ("en", "spider 2 8", "spider-2suits", "08:00"),
        ("en", "spider 4 pm", "spider-1suit", "16:00"),
        ("en", "wasp at 2", "wasp", "02:00"),
        ("en", "wasp-2 07h00", "wasp-2", "07:00"),
        ("en", "me to play three blind mice every day at 9", "three-blind-mice", "09:00"),
        ("en", "wasp every day", "wasp", None),
        ("en", "every day", None, None),
        ("en", "wasp whenever", "wasp", "unread"),
        ("de", "Wasp um 2", "wasp", "02:00"),
        ("es", "spider a las 4 de la tarde", "spider-1suit", "16:00"),
        ("pt-BR", "spider às 2", "spider-1suit", "02:00"),
        ("ru", "каждый день косынка в 3 часа дня", "klondike-1", "15:00"),
    ],
)
def test_a_games_number_is_told_from_the_hour(language, text, game, time):
    assert read(language, text) == (game, time)


@pytest.mark.parametrize("language", languages())
def test_what_is_no_time_or_could_be_two_is_not_guessed_at(language):
    texts = "25|25:30|8:60|8:5|20 am|0 pm|9 am pm|8-9|9, 18|9 and 18|+2|-5|evening|soon|yukno 9"
    texts += "|in 2 hours|every 2 hours|tomorrow at 9|8 EST|через 2 часа|через 10 минут|en 2 horas"
    texts += "|за 2 години|em 2 horas|in 2 Stunden|12 de la mañana|mañana|30 minutes|half|99999"
    assert [text for text in texts.split("|") if read(language, text) != (None, "unread")] == []


def test_the_limits():
    say, unread = catalogue(ENGLISH), Asked(is_clear=False)
    assert read_game_and_hour(say, "at " * (MOST_WORDS - 1) + "9") == Asked(minute=540)
    assert read_game_and_hour(say, "at " * MOST_WORDS + "9") == unread
    assert read_game_and_hour(say, "9".ljust(MOST_CHARACTERS, "!")) == Asked(minute=540)
    assert read_game_and_hour(say, "9".ljust(MOST_CHARACTERS + 1, "!")) == unread


async def test_the_chats_own_words_set_the_hour_and_what_is_unread_gets_hours_to_tap(world, ann):
    def scheduled():
        return world.sql("SELECT minute, detail FROM schedule WHERE kind = 'reminder'")

    await ann.send("/language es")
    await ann.send("/remind 12 de la noche")
    assert scheduled() == [(0, "")]
    unread = await ann.send("/remind avispa después de cenar")
    assert "No entiendo eso" in unread.text and scheduled() == [(0, "")]
    await ann.tap("21:00", unread)
    assert scheduled() == [(21 * 60, "wasp")]
    await ann.send("/remind ¡No!")
    assert scheduled() == []
