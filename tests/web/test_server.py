"""Only its owner gets in. Every request here goes to a server that the test has started."""

import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

import pvzpig
from pvzpig.store.files import toml
from pvzpig.store.savefile import SaveFile
from pvzpig.web.handlers import Click, Handlers, NewGame, Rival
from tests.commands import EXAMPLES, follow_hints, posix_only

SAVE = Path("saves/pig-1.toml")
PAGES = ("/", "/game", "/replay")
READS = (*PAGES, *(f"/api/{n}" for n in ("saves", "level", "news", "hint", "review")))


class Client:
    def __init__(self, server):
        address = urlsplit(server.address)
        self.port, (self.key,) = address.port, parse_qs(address.query)["key"]

    def ask(self, path, body=None, headers=None, **query):
        line = HTTPConnection("127.0.0.1", self.port, timeout=30)
        query = {"key": self.key, "save": SAVE.name, "game": "pig"} | query
        sent = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {"Content-Type": "application/json"} | (headers or {})
        line.request("POST" if body else "GET", f"{path}?{urlencode(query)}", sent, headers)
        with line.getresponse() as response:
            self.headers = response.headers
            return response.status, response.read().decode()


def click(command="roll", save=SAVE.name, path=SAVE):
    return {"save": save, "stamp": SaveFile(path).stamp(), "command": command}


@pytest.fixture
def client(cli, server):
    cli("new pig --name Secret")
    return Client(server)


def writes():
    new = {"game": "pig", "name": "Eve", "rivals": [{"level": "easy"}]}
    lawn = {"kind": "lawn", "name": "1", "player": "Eve"}
    asked = {"move": click(), "new": new, "sequel": {"save": SAVE.name}, "challenge": lawn}
    return [(f"/api/{name}", body) for name, body in asked.items()]


def test_nothing_is_read_or_changed_without_the_key_or_from_another_host_or_origin(client):
    before = SAVE.read_bytes()
    strangers = [
        *({"key": key} for key in ("", client.key[:-1], "é")),
        {"headers": {"Host": f"elsewhere.invalid:{client.port}"}},
        *({"headers": {"Origin": each}} for each in ("http://elsewhere.invalid", "null")),
        {"headers": {"Origin": f"http://127.0.0.1:{client.port + 1}"}},
    ]
    for stranger in strangers:
        for path, body in (*((path, None) for path in READS), *writes()):
            status, text = client.ask(path, body, **stranger)
            assert (status, "Secret" in text, client.key in text) == (403, False, False)
    assert [save.read_bytes() for save in pvzpig.saves("saves")] == [before]
    assert {client.ask(path)[0] for path in READS} == {200}
    assert {client.ask(path, body)[0] for path, body in writes()} == {200}


def test_every_answer_has_the_security_headers(client):
    wanted = {
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
    }
    for path, query in (("/", {}), ("/api/news", {}), ("/nowhere", {}), ("/", {"key": ""})):
        client.ask(path, **query)
        assert {name: client.headers[name] for name in wanted} == wanted


def test_a_request_through_another_port_is_told_why_it_is_refused(client):
    status, text = client.ask("/", headers={"Host": f"127.0.0.1:{client.port + 1}"})
    assert (status, f"ssh -L {client.port}:127.0.0.1:{client.port}" in text) == (403, True)


def test_only_starting_a_game_changes_the_current_one(cli, client):
    cli("new pvz")
    assert client.ask("/api/move", click())[0] == 200
    assert cli("show --json").json["game"] == "pvz"
    assert client.ask("/api/sequel", {"save": SAVE.name})[0] == 200
    assert cli("show --json").json["game"] == "pig"


def test_a_move_reads_and_sends_only_what_is_new(cli, monkeypatch):
    cli("new pig --player Ada --player Bo")
    handlers, stamp = Handlers(None, "1", None), click()["stamp"]
    for line in ("roll --die 3", "undo", "roll --die 4"):
        handlers.move(Click(**click(line)))
    with monkeypatch.context() as patch:
        patch.setattr(toml, "parse", lambda _: pytest.fail("parsed the save again"))
        news = handlers.move(Click(**click("undo --to 2")))
    assert (news["first"], [frame["rests_on"] for frame in news["frames"]]) == (4, [0])
    cli("hold")
    assert handlers.news(SAVE.name, stamp)["first"] == 1
    cli("new pig --player Ada --player Bo --save pig-1 --force")
    cli("roll --die 6")
    assert handlers.news(SAVE.name, news["table"]["stamp"])["first"] == 0


def test_one_persons_passing_stops_at_the_others_turn(cli):
    cli("new pvz --player Ada --player Zed --save pig-1")
    news = Handlers(None, "1", None).move(Click(**click("end-round --times all")))
    assert [frame["state"]["to_move"] for frame in news["frames"]] == [1]


def questions():
    return Handlers(None, "1", None).news(SAVE.name, "")["table"]["questions"]


def test_undo_asks_first_only_if_it_costs_something(cli):
    cli("new pvz --save pig-1")  # the computer has moved, and nobody else
    assert "undo" not in questions()
    cli("end-round")
    assert "a win will not count" in questions()["undo"]
    cli("new pvz --lawn 2027-01-01 --save pig-1 --force")
    follow_hints(cli)
    assert "line to share" in questions()["undo"]


def test_the_coachs_notes_go_when_a_finished_game_goes_on(cli):
    cli("run -", stdin="new pig --player Ada --player Bo\nhold\nresign")
    handlers = Handlers(None, "1", None)
    assert handlers.review(SAVE.name)["reviewed"]
    news = handlers.move(Click(**click("undo")))
    assert (news["first"], news["reviewed"]) == (0, False)
    assert [(frame["chance"], frame["mistake"]) for frame in news["frames"]] == [(None, None)] * 4


def test_the_start_page_follows_the_date_and_reads_no_past_days_save_again(cli, monkeypatch):
    def saves_on(day, stamp=""):
        monkeypatch.setattr("pvzpig.web.handlers.date", Mock(today=lambda: date(2027, 1, day)))
        return Handlers(None, "1", None).saves(stamp)

    cli("new pvz --lawn 2027-01-01")
    follow_hints(cli)
    first = saves_on(1)
    assert (first["progress"]["today"][0]["won"], saves_on(1, first["stamp"])) == (1, None)
    monkeypatch.setattr(SaveFile, "read", lambda _: pytest.fail("read a save again"))
    assert saves_on(2, first["stamp"])["progress"]["today"][0]["name"] == "2027-01-02"


def test_the_high_scores_and_their_ties_are_in_the_order_of_scores(cli):
    won = (EXAMPLES / "pig-ada.toml").read_text()
    Path("saves").mkdir()
    for age, name in enumerate(("Cy", "Al", "Bo")):
        Path(f"saves/{name}.toml").write_text(won.replace("Ada Lovelace", name))
        os.utime(f"saves/{name}.toml", (10**9 - age, 10**9 - age))
    told = Handlers(None, "1", None).saves("")
    assert [each["name"] for each in told["saves"]] == ["Cy", "Al", "Bo"]
    listed = [each["name"] for each in cli("scores --json").json["scores"]]
    assert [each["name"] for each in told["boards"]["Pig"]] == listed


def test_each_server_has_its_own_key_and_a_taken_port_is_named(cli, serve, client):
    other = Client(serve("--due", "2027-03-14"))
    assert (other.key != client.key, "2027-03-14" in other.ask("/")[1]) == (True, True)
    assert f"port {client.port} can't" in cli("serve --port", client.port, code=2).err


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's table of sockets")
def test_it_listens_on_127_0_0_1_only(client):
    tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
    rows = [line.split() for line in tables.splitlines()]
    listening = [
        row[1] for row in rows if row[1].endswith(f":{client.port:04X}") and row[3] == "0A"
    ]
    assert listening == [f"0100007F:{client.port:04X}"]


def test_an_oversized_or_senseless_request_is_refused(client):
    with socket.create_connection(("127.0.0.1", client.port), timeout=30) as line:
        head = f"POST /api/move?key={client.key} HTTP/1.1\r\nHost: 127.0.0.1:{client.port}\r\n"
        line.sendall(f"{head}Content-Length: 1000000\r\n\r\n".encode())
        assert b" 413 " in line.recv(99)
    for body in (b"{", b"[1]", b"[" * 9000, {"save": 3}, click("dance"), click("\ud800")):
        assert client.ask("/api/move", body)[0] == 400
    for changes in (
        {"rivals": 3},
        {"rivals": [{"level": "bot:x"}]},
        {"name": "\ud800"},
        {"role": []},
    ):
        game = {"game": "pig", "name": "Eve", "rivals": [{"level": "easy"}]}
        assert client.ask("/api/new", game | changes)[0] == 400
    for changes in ({"stars": 4}, {"kind": "day"}, {"kind": "x"}, {"name": "?"}, {"player": ""}):
        lawn = {"kind": "lawn", "name": "1", "player": "Eve"}
        assert client.ask("/api/challenge", lawn | changes)[0] == 400
    assert pvzpig.load(SAVE).events == ()


@posix_only
def test_it_reaches_only_the_saves_folder_and_the_save_that_it_was_given(cli, serve):
    for name in ("given.toml", "private.toml", "saves/pig-1.toml"):
        cli("new pig --name Secret --save", name)
    Path("saves/link.toml").symlink_to(Path("private.toml").absolute())
    cli("switch private.toml")
    client, private = Client(serve("given.toml")), Path("private.toml")
    for save in (
        "../private.toml",
        str(private.absolute()),
        "link.toml",
        ".current",
        "",
        "a\0.toml",
    ):
        assert client.ask("/api/news", save=save)[0] == 404
        assert client.ask("/api/move", click(save=save, path=private))[0] == 404
    assert not any(name in client.ask("/api/saves")[1] for name in ("private", "link"))
    assert client.ask("/api/move", click(save=":given", path=Path("given.toml")))[0] == 200
    assert (len(pvzpig.load("given.toml").events), pvzpig.load(private).events) == (1, ())


def test_of_several_clicks_on_one_position_only_one_is_played(client):
    same = click()
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: client.ask("/api/move", same)[0], range(6)))
    assert (sorted(answers), len(pvzpig.load(SAVE).events)) == ([200, *[409] * 5], 1)


def test_no_request_starts_a_program(monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda *given, **_: pytest.fail(f"started {given}"))
    host = Handlers(None, "1", None)
    host.start_game(NewGame("pig", "Ada", [Rival("easy")]))
    SAVE.write_text(SAVE.read_text().replace('"easy"', '"bot:python bot.py"'))
    for command in ("hold", "arena pig --bot a=python", "run x.bat"):
        with pytest.raises(pvzpig.PvzpigError):
            host.move(Click(**click(command)))


def test_a_damaged_save_is_explained_and_spoils_no_other(client):
    shutil.copy(EXAMPLES / "pig-ada.toml", "saves")
    SAVE.write_text("?")
    assert "pig-1.toml: line 1" in client.ask("/game")[1]
    assert "Ada Lovelace" in client.ask("/api/saves")[1]


def test_a_batch_file_refuses_it_and_play_mentions_it(cli):
    assert "can't be used in a batch file" in cli("run -", stdin="serve", code=2).err
    assert "pvzpig serve" in cli("play").out
