"""Lawns, the daily lawn and puzzles, from the start page to what a win offers."""

from datetime import date, timedelta
from pathlib import Path

import pvzpig
from pvzpig.challenges import library
from pvzpig.web.gallery import progress
from pvzpig.web.handlers import Handlers
from pvzpig.web.page import as_json
from tests.commands import ROOT, follow_hints
from tests.web.clicking import (
    press,
    wait,
    wait_for_game,
)
from tests.web.reading import texts


def challenge_of(save):
    challenge = pvzpig.load(save).header.challenge
    return challenge.kind, challenge.name, challenge.stars


def test_a_newcomer_is_offered_the_first_lawn_and_a_win_earns_a_star_and_the_next(cli, open_page):
    first, second = (library.lawn(number).challenge for number in "12")
    page = open_page()
    wait(page, "#offer-title", f"Start here: {first.title}", whole=True)
    assert page.locator("#lawns .picture").count() == len(library.lawns())
    page.fill("#name", "Ada")
    page.click("#offer-play")
    wait(page, "#tools button")
    assert texts(page, "h1, #idea") == [first.heading, first.sentence]
    follow_hints(cli)
    wait(page, "#status", "You earn 1 star")
    assert "custom rules" not in texts(page, "#facts li")
    page.get_by_role("button", name=f"Next: {second.title}").click()
    wait_for_game(page, "pvz-2")
    page = open_page()
    wait(page, "#offer-title", f"Next: {second.title}", whole=True)
    page.click("#lawns li:first-child [aria-label='1 of 3 stars']")
    page.keyboard.press("Enter")  # the odds for one star more
    wait_for_game(page, "pvz-3")
    assert [challenge_of(save) for save in ("pvz-2", "pvz-3")] == [
        *(("lawn", second.name, 1), ("lawn", first.name, 2)),
    ]


def test_a_missed_puzzle_shows_no_answer_until_asked_and_one_key_tries_again(cli, open_page):
    page, asked = open_page(), []
    page.route("**/api/review*", lambda request: (asked.append(1), request.continue_()))
    page.click("#next-puzzle")
    wait(page, "#tools button")
    press(page, "Pass to the end")
    assert texts(page, "#status")[0].startswith("That doesn't solve it.")
    press(page, "Ask the coach")
    assert (len(asked), len(texts(page, "#mistakes h3"))) == (1, 2)
    assert (
        texts(page, "button span").count("Try again") == 1 <= len(texts(page, "#mistakes button"))
    )
    page.keyboard.press("r")
    wait_for_game(page, "pvz-2")
    assert challenge_of("pvz-2") == ("puzzle", "1", 0)
    follow_hints(cli)
    wait(page, "button", "Next: puzzle 2")
    page = open_page()
    wait(page, "#solved", "1 of")


def test_the_daily_lawn_changes_at_midnight_and_ends_with_a_line_to_share(open_page):
    page = open_page()
    day = date.fromisoformat(texts(page, "#date")[0])
    tomorrow = Handlers(None, "1", None).saves("")
    tomorrow["progress"] = progress([], day := day + timedelta(1), None)
    page.route("**/api/saves*", lambda request: request.fulfill(body=as_json(tomorrow)))
    page.reload()
    wait(page, "#date", str(day))
    page.click("#today .tile")
    page.click("#odds-dialog .first")
    press(page, "Resign")
    assert texts(page, "#share") == [f"pvzpig {day}, 1 star, try 1: resigned"]


def test_the_start_page_shows_the_last_days_and_the_streak(cli, open_page):
    for ago, is_won in ((2, False), (1, True)):
        cli(f"new pvz --lawn {date.today() - timedelta(ago)}")
        follow_hints(cli) if is_won else cli("resign")
    page = open_page()
    wait(page, "#streak", "Today's lawn is not played yet. Your streak is 1 day.", whole=True)
    assert texts(page, "#week .stars") == ["☆☆☆", "★☆☆"]


def test_a_lawn_file_is_offered_first_and_its_words_stay_text(cli, open_page, serve):
    Path("own.toml").write_text(
        "rounds = 2\n[lawn]\ntitle = '<i>Bog</i>'\nsentence = 'Hold <b>on.'\n"
        "role = 'homeowner'\nodds = [{ sun = 90 }, { sun = 70 }]\n"
    )
    address = serve("own.toml").address
    page = open_page(address=address)
    wait(page, "#offer-title", "Your lawn: <i>Bog</i>", whole=True)
    page.click("#offer-play")
    wait(page, "#status", "You earn 1 star on <i>Bog</i>!")  # no zombie can get there in time
    assert texts(page, "#idea") == ["Hold <b>on."]
    page = open_page(address=address)
    wait(page, "#offer-title", "for 2 stars")
    page.click("#lawns .tile:has-text('Bog')")
    assert texts(page, "#odds-dialog .act:not(.small) span:last-child") == ["1 star", "2 stars"]


def test_every_kind_on_a_lawn_has_a_drawing():
    drawings = (ROOT / "pvzpig/web/assets/pvz/figures.svg").read_text(encoding="utf-8")
    for name in library.lawns():
        rules = library.lawn(name).rules
        for side, kinds in (("plant", rules.plants), ("zombie", rules.zombies)):
            for kind in kinds:
                assert f'id="{side}-{kind.code}" data-name="{kind.name}"' in drawings
