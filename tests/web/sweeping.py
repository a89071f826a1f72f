"""Looking at a page in windows of many sizes, again and again as it changes."""

from pathlib import Path


class Sweep:
    def __init__(self, page, sizes):
        self._page, self._sizes = page, sizes
        script = Path(__file__).with_name("inspect.js").read_text(encoding="utf-8")
        self._script = script.split("\n", 1)[1]
        self._places = {size: {} for size in sizes}

    def look(self, moment):
        """Nothing may be cut, covered or out of sight, and no control may have moved."""
        for size in self._sizes:
            self._page.set_viewport_size({"width": size[0], "height": size[1]})
            found = self._page.evaluate(self._script)
            assert not found["faults"], (moment, size, found["faults"])
            assert found["places"]
            for name, place in found["places"].items():
                first = self._places[size].setdefault(name, place)
                assert place == first, (moment, size, name, first, place)
