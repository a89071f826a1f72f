"""Adding events to a save in which another tool has written them as one inline array."""

import re
from collections.abc import Iterable

import tomli_w

from pvzpig.core.errors import SaveError
from pvzpig.core.values import Document
from pvzpig.store.files.toml import strings_and_comments


def with_events(text: str, events: Iterable[Document]) -> str:
    """The text with these at the end of its array, and all else as it was."""
    bare = strings_and_comments().sub(lambda found: " " * len(found[0]), text)
    keys = re.finditer(r"""(?m)^[ \t]*+["']?events["']?[ \t]*+=[ \t]*+\[""", text)
    start = next((key.end() for key in keys if bare[key.end() - 1] == "["), None)
    if start is None:
        raise SaveError("the save's key 'events' has an escape in it", "Write it in plain letters.")
    end = bare.index("]", start)  # no event holds a list
    last = len(bare[:end].rstrip())
    comma = "," if bare[last - 1] == "}" else ""
    gap = "" if text[last:end].rstrip(" \t").endswith("\n") else "\n"
    tables = (", ".join(tomli_w.dumps(event).rstrip().split("\n")) for event in events)
    added = "".join(f"    {{ {table} }},\n" for table in tables)
    return text[:last] + comma + text[last:end] + gap + added + text[end:]
