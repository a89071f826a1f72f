"""Reading a replay page as a person would: by its visible text, and by where things stand."""

from tests.web.clicking import wait


def go(page, n):
    page.evaluate(
        """n => {
            const slider = document.querySelector("#slider");
            slider.value = n;
            slider.dispatchEvent(new Event("input"));
        }""",
        n,
    )


def texts(page, selector):
    page.wait_for_load_state()  # a click on a link returns before the next page has loaded
    return page.evaluate(
        """selector => [...document.querySelectorAll(selector)]
            .filter(each => each.checkVisibility({ visibilityProperty: true }))
            .map(each => (each.innerText ?? each.textContent).replace(/\\s+/g, " ").trim())""",
        selector,
    )


def event_on_show(page):
    return int(texts(page, "#counter")[0].split("/")[0])


def wait_for_rest(page, n):
    """Waits until event `n` is on show and has been acted out."""
    wait(page, f"#stage[aria-busy=false] ~ * #slider[aria-valuetext^='event {n} of']")


def units(page):
    """Each unit's cell is that of the column's letter and the row's number nearest to it."""
    return page.evaluate(
        """() => {
            const middle = (element, axis) => {
                const box = element.getBoundingClientRect();
                return axis === "x" ? box.x + box.width / 2 : box.y + box.height / 2;
            };
            const labels = [...document.querySelectorAll("#ground text")];
            const nearest = (unit, axis, pattern) => {
                const gap = label => Math.abs(middle(label, axis) - middle(unit, axis));
                return labels
                    .filter(label => pattern.test(label.textContent))
                    .sort((one, other) => gap(one) - gap(other))[0].textContent;
            };
            return [...document.querySelectorAll("#units .unit")].map(unit => {
                const figure = unit.querySelector(".figure");
                return {
                    kind: figure.getAttribute("href")?.slice(-2) ?? figure.textContent,
                    row: Number(nearest(unit, "y", /\\d/)),
                    col: "ABCDEFGHIJ".indexOf(nearest(unit, "x", /[A-J]/)) + 1,
                    hp: Number(unit.querySelector(".bar text").textContent),
                };
            });
        }"""
    )


def assert_shows(page, state):
    """The page shows this state, which is one of `show --json`."""
    assert event_on_show(page) == state["last_event"]
    name = state["players"][(state["winner"] or state["to_move"]) - 1]["name"]
    assert texts(page, "#status")[0].startswith(f"{name} {'wins' if state['over'] else 'to move'}")
    if state["game"] == "pig":
        assert texts(page, "#race .score") == [str(each["score"]) for each in state["players"]]
        assert texts(page, "#turn-total") == [str(state["turn_total"])]
    else:
        shown = texts(page, "#round, #hp, #sun, #coins")
        assert shown == [str(state[key]) for key in ("round", "hp", "sun", "coins")]
        assert units(page) == state["units"]


def in_sight(page, selector):
    """Whether every match is wholly in the window, with none of its own content cut off."""
    return page.eval_on_selector_all(
        selector,
        """all => all.length > 0 && all.every(each => {
            const box = each.getBoundingClientRect();
            return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1
                && box.right <= innerWidth && each.scrollWidth <= each.clientWidth + 1;
        })""",
    )
