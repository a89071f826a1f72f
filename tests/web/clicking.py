"""Playing a served page as a person would, with no more than any browser's driver can do."""

import time

FIND = """const find = (selector, fits) => [...document.querySelectorAll(selector)].find(each =>
    each.checkVisibility({ visibilityProperty: true }) && fits(each));"""


def until(page, script, argument=None):
    """Asks often. Playwright's own waits grow to half a second, which adds up."""
    deadline, failure = time.monotonic() + 30, None
    while time.monotonic() < deadline:
        try:
            if found := page.evaluate(script, argument):
                return found
        except Exception as error:  # such as when the page is being left
            failure = error
        time.sleep(0.015)
    raise TimeoutError(argument or script) from failure


def wait(page, selector, text="", *, whole=False):
    """For an element to be on show that has this text, or whose whole text it is."""
    fits = "=== text" if whole else ".includes(text)"
    script = f"{FIND} return !!find(selector, each => each.textContent {fits});"
    until(page, f"([selector, text]) => {{ {script} }}", [selector, text])


def wait_for_game(page, save):
    script = "end => location.search.endsWith(end) && !!document.querySelector('#tools button')"
    until(page, script, f"save={save}.toml")


def settle(page):
    wait(page, "#game:not([aria-busy=true])")


def middle(page, selector, label=None):
    """Of a control, once it can be pressed. The page is scrolled only if that is needed."""
    script = """const control = find(selector, each => !label
            || (each.firstChild?.firstChild ?? each.firstChild)?.data === label
                && each.ariaDisabled !== "true");
        const point = () => {
            const box = control.getBoundingClientRect();
            const at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
            return control.contains(document.elementFromPoint(...at)) && at;
        };
        return control && (point() || (control.scrollIntoView({ block: "center" }), point()));"""
    return until(page, f"([selector, label]) => {{ {FIND} {script} }}", [selector, label])


def click(page, selector, label=None):
    page.mouse.click(*middle(page, selector, label))


def press(page, label):
    click(page, "button", label)
    settle(page)


def click_move(page, move):
    verb, *rest = move.split()
    if "--times" in rest:
        return press(page, "Pass to the end")
    if not rest:
        return press(page, verb.capitalize().replace("-", " "))
    card = f"[data-code={rest[0]}]"
    if page.evaluate("card => document.querySelector(card).ariaPressed !== 'true'", card):
        click(page, card)
    click(page, f"#cells [aria-label={rest[1] if verb == 'plant' else 'J' + rest[1]}]")
    return settle(page)


def enter(page, selector, value):
    """Fills in a field, or chooses from a menu."""
    page.evaluate(
        """([selector, value]) => {
            const field = Object.assign(document.querySelector(selector), { value });
            for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
        }""",
        [selector, value],
    )


def places(page, selector="#stage, #choices button, #tools button"):
    """Where in the window each of the controls stands that is on show."""
    return page.evaluate(
        """selector => Object.fromEntries([...document.querySelectorAll(selector)]
            .filter(each => each.checkVisibility({ visibilityProperty: true }))
            .map(each => [each.id || each.dataset.code, each.getBoundingClientRect().toJSON()]))""",
        selector,
    )


def freeze(page):
    """No later wait of the page's ends, so that a slow machine sees what a fast one does."""
    page.evaluate("() => { setTimeout = () => 0; }")


def lose_quickly(cli):
    """A short game with a losing turn, whose review takes little time."""
    rules = "--set rounds=5 --set hp=5 --set"
    cli(f"new pvz --save g --name Ada --ai level-3 {rules}", "start.units=CH G3")
    cli("end-round --times all")


def shell(cli, lines):
    for line in lines.split("; "):
        cli(line)
