"""Playing a served page as a person would."""


def settle(page):
    page.wait_for_selector("#panel:not([aria-busy=true])")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()
    settle(page)


def click_move(page, move):
    verb, *rest = move.split()
    if "--times" in rest:
        return press(page, "Pass to the end")
    if not rest:
        return press(page, verb.capitalize().replace("-", " "))
    page.click(f"[data-code={rest[0]}]")
    page.click(f"#cells [aria-label={rest[1] if verb == 'plant' else 'J' + rest[1]}]")
    return settle(page)


def middle(page, selector):
    return page.evaluate(
        """selector => {
            const box = document.querySelector(selector).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        selector,
    )


def places(page, selector="body:not(.over) #lawn, #playing button"):
    """Where in the window each of the controls stands that is on show."""
    return page.evaluate(
        """selector => Object.fromEntries([...document.querySelectorAll(selector)]
            .filter(each => each.checkVisibility({ visibilityProperty: true }))
            .map(each => [each.id || each.dataset.code, each.getBoundingClientRect().toJSON()]))""",
        selector,
    )


def hurry(page):
    """Cuts the page's waits to 80 ms."""
    page.evaluate("() => { const at = setTimeout; setTimeout = (f, t) => at(f, Math.min(t, 80)); }")


def freeze(page):
    """No later wait of the page's ends, so that a slow machine sees what a fast one does."""
    page.evaluate("() => { setTimeout = () => 0; }")


def shell(cli, lines):
    for line in lines.split("; "):
        cli(line)
