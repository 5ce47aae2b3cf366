import logging
import re

import pytest

from bot.config import NAMES, Address, ConfigError, load_config
from tests.support.games import ROOT

TOKEN = "123456:Not-a_real-token"
CLEAN = (
    f"TELEGRAM_BOT_TOKEN={TOKEN}\nSCORPION_DB=games.db\nALLOWED_CHATS=7,-100\n"
    "DEFAULT_TIMEZONE=Europe/Berlin\nLOG_LEVEL=DEBUG\n"
)


def load(folder, content, **environment):
    (folder / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_config(environment, folder)


def test_settings_are_read_and_the_environment_wins(tmp_path):
    config = load(tmp_path, CLEAN, LOG_LEVEL="error")
    assert (config.token, config.database) == (TOKEN, tmp_path / "games.db")
    assert (config.allowed_chats, str(config.default_zone)) == ({7, -100}, "Europe/Berlin")
    assert (config.log_level, config.webhook) == (logging.ERROR, None)
    assert TOKEN not in repr(config)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        f"\ufeff{CLEAN}".encode("utf-16-be"),
        re.sub(r"=(.*)", r' = "\1"  ', CLEAN),
        re.sub(r"=(.*)", r"=“\1”", CLEAN),
        f"# настройки\n{CLEAN}".replace("games.db", "games.db # база").encode("cp1251"),
        CLEAN.replace("games.db", "'games.db' # café").replace("\n", "\r").encode("cp1252"),
        re.sub(r"(?m)^(\w+)=", lambda name: f"  export {name[1].lower()}= ", CLEAN),
        CLEAN.replace("7,-100", "7; −100,").replace("Europe/Berlin", "berlin # home"),
        CLEAN.replace("DEBUG", "debug") + "WEBHOOK_URL=\nSOMETHING_ELSE=1",
    ],
    ids=range(10),
)
def test_env_files_as_people_save_them_read_the_same(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, CLEAN)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"\n\n{TOKEN}", "line 3: expected NAME=value"),
        (f'TELEGRAM_BOT_TOKEN="{TOKEN}', "line 1: expected NAME=value"),
        (f"TELEGRAM_BOT_TOKEN=bot {TOKEN}", "is not a bot token"),
        (f"TELEGRAM_TOKEN={TOKEN}", "did you mean TELEGRAM_BOT_TOKEN"),
        ("ALLOWED_CHAT=7", "did you mean ALLOWED_CHATS"),
        ("ALLOWED_CHATS=@family", "numeric chat ids"),
        ("ALLOWED_CHATS=,", "numeric chat ids"),
        ("ALLOWED_CHATS=1\nALLOWED_CHATS=2", "line 2: ALLOWED_CHATS is set a second time"),
        ("SCORPION_DB=~nobody-here/a.db", "unknown user"),
        ('SCORPION_DB="C:\\temp\\new.db"', "use single quotes"),
        ("DEFAULT_TIMEZONE=Mars", "not a time zone"),
        ("DEFAULT_TIMEZONE=IST", "choose Asia/Kolkata or"),
        ("SCORPION_DB=${NOWHERE}/a.db", "NOWHERE}, which is not set"),
        ("SCORPION_DB=.", "is a directory"),
        (f"TELEGRAM_PROXY=ftp://{TOKEN}@proxy.example", "TELEGRAM_PROXY must be"),
        (f"TELEGRAM_PROXY=http://{TOKEN}/x@proxy.example", "percent-encoded"),
        (f"TELEGRAM_BOT_TOKEN={TOKEN}\nALL_PROXY=socks4://proxy.example", "ALL_PROXY must be"),
        ("LOG_LEVEL=loud", "LOG_LEVEL must be"),
        ("TELEGRAM_API_URL=127.0.0.1:8081", "starts with https://"),
        ("WEBHOOK_URL=https://bot.example\nWEBHOOK_PORT=eighty", "WEBHOOK_PORT must be"),
        ("WEBHOOK_URL=https://bot.example\nWEBHOOK_SECRET=a b", "WEBHOOK_SECRET takes"),
        ("WEBAPP_URL=bot.example", "WEBAPP_URL must be an address"),
        ("WEBAPP_URL=http://127.0.0.1:8080", "WEBAPP_URL must start with https://"),
        ("WEBAPP_URL=https://bot.example/?a=b", "WEBAPP_URL takes no"),
        ("WEBAPP_URL=https://localhost:8443", "WEBAPP_URL needs a host with a dot"),
        ("WEBAPP_URL=https://a.b@bot./c.d", "WEBAPP_URL needs a host with a dot"),
        ("WEBAPP_URL=https://bot\nTELEGRAM_API_URL=http://127.0.0.1", "a host with a dot"),
        ("METRICS_PORT=0", "METRICS_PORT must be"),
        ("METRICS_PORT=8080\nWEBAPP_URL=https://bot.example", "must differ from WEBHOOK_PORT"),
        ("OWNER_IDS=@olga", "OWNER_IDS takes"),
        ("OWNER_IDS=7,-100", "OWNER_IDS takes"),
        (b"\x81\x00\x00", "line 1: this is not text"),
        ("# база\r\nSCORPION_DB=данные/бот.db".encode("cp1251"), "line 2: .*save it as UTF-8"),
        ("SCORPION_DB='a #é.db'".encode("cp1252"), "line 1: .*save it as UTF-8"),
        ("DATA=é\nSCORPION_DB=$DATA/a.db".encode("cp1252"), "line 1: .*save it as UTF-8"),
        (f"TELEGRAM_BOT_TOKEN=“{TOKEN}”".encode("cp1252"), "line 1: .*save it as UTF-8"),
        (CLEAN.encode("utf-16-le"), "line 1: .*save it as UTF-8"),
    ],
)
def test_a_bad_setting_is_named_without_quoting_the_token(tmp_path, content, cause):
    with pytest.raises(ConfigError, match=cause) as error:
        load(tmp_path, content)
    assert TOKEN not in str(error.value)


@pytest.mark.parametrize("ending", ["", "/", "/app", "/app/"])
def test_the_mini_app_is_under_its_address_however_that_ends(tmp_path, ending):
    config = load(tmp_path, f"WEBAPP_URL=https://bot.example/cards{ending}")
    assert config.mini_app_url == "https://bot.example/cards/app/"
    assert config.listener == Address("127.0.0.1", 8080)


def test_a_local_stand_in_may_have_a_local_mini_app(tmp_path):
    config = load(tmp_path, "WEBAPP_URL=http://localhost:81\nTELEGRAM_API_URL=http://127.0.0.1:82")
    assert config.mini_app_url == "http://localhost:81/app/"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_path_keeps_its_alphabet(tmp_path, encoding):
    config = load(tmp_path, "SCORPION_DB=данные/бот.db".encode(encoding))
    assert config.database == tmp_path / "данные" / "бот.db"


def test_a_path_that_the_locale_cannot_spell_is_named(tmp_path):
    with pytest.raises(ConfigError, match="SCORPION_DB has letters that this locale lacks"):
        load(tmp_path, "", SCORPION_DB="\ud800.db")  # which no locale can


def test_long_polling_listens_only_if_asked_to(tmp_path):
    assert load(tmp_path, "WEBHOOK_HOST=0.0.0.0").listener is None
    assert load(tmp_path, "WEBHOOK_PORT=81").listener == Address("127.0.0.1", 81)


def test_metrics_stay_on_loopback_wherever_the_listener_is(tmp_path):
    config = load(tmp_path, "WEBHOOK_HOST=0.0.0.0\nMETRICS_PORT=9464\nOWNER_IDS=7, 8")
    assert (config.metrics, config.owners) == (Address("127.0.0.1", 9464), {7, 8})


def test_the_example_names_every_setting_and_changes_nothing(tmp_path):
    example = (ROOT / ".env.example").read_text()
    assert [name for name in NAMES if f"{name}=" not in example] == []
    assert load(tmp_path, example) == load(tmp_path, "")


@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_a_line_ending_after_a_value_is_dropped(tmp_path, ending):
    environment = {name: value + ending for name, value in re.findall(r"(\w+)=(.*)", CLEAN)}
    assert load(tmp_path, "", **environment) == load(tmp_path, CLEAN)


@pytest.mark.parametrize("text", ["$HOME/bot.db", "${HOME}/bot.db"])
def test_variables_in_the_path_are_expanded_unless_it_exists_as_written(tmp_path, text):
    def database():
        return load(tmp_path, f"SCORPION_DB={text}", HOME=str(tmp_path / "ann")).database

    assert database() == tmp_path / "ann" / "bot.db"
    (tmp_path / text).parent.mkdir()
    (tmp_path / text).touch()
    assert database() == tmp_path / text


@pytest.mark.parametrize(
    ("text", "zone"),
    [("EST", "EST"), ("Factory", "Factory"), ("12:30", "UTC+12:30"), ("Delhi", "Asia/Kolkata")],
)
def test_a_default_zone_that_tzdata_lists_is_taken_at_its_word(tmp_path, text, zone):
    assert str(load(tmp_path, f"DEFAULT_TIMEZONE={text}").default_zone) == zone


@pytest.mark.parametrize(
    ("settings", "proxy"),
    [
        ("", None),
        ("TELEGRAM_PROXY=socks5h://ann:secret@a HTTPS_PROXY=b:1", "socks5://ann:secret@a:1080"),
        ("TELEGRAM_PROXY=a:1 NO_PROXY=* TELEGRAM_API_URL=http://127.0.0.1", "http://a:1"),
        ("https_proxy=a:1 HTTP_PROXY=b:1 ALL_PROXY=c:1", "http://a:1"),
        ("HTTP_PROXY=b:1 ALL_PROXY=c:1", "http://b:1"),
        ("HTTPS_PROXY=a:1 all_proxy=c:1 TELEGRAM_API_URL=http://bots.example", "http://c:1"),
        ("HTTPS_PROXY=a:1 NO_PROXY=gram.org,telegram.org:80", "http://a:1"),
        ("HTTPS_PROXY=a:1 no_proxy=b,.telegram.org", None),
        ("HTTPS_PROXY=a:1 NO_PROXY=api.telegram.org:443", None),
        ("ALL_PROXY=a:1 NO_PROXY=10.0.0.0/8 TELEGRAM_API_URL=http://10.1.2.3", None),
        ("ALL_PROXY=a:1 TELEGRAM_API_URL=http://localhost:8081", None),
        ("ALL_PROXY=a:1 TELEGRAM_API_URL=http://[::1]:8081", None),
    ],
)
def test_the_proxy_is_chosen_for_the_api_address(tmp_path, settings, proxy):
    config = load(tmp_path, "", **dict(each.split("=") for each in settings.split()))
    assert config.proxy == proxy
    assert "secret" not in repr(config)
