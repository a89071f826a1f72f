"""Telling an export that nobody has edited, where it can't simply be made again and compared."""

from collections.abc import Iterator
from hashlib import sha256
from typing import NamedTuple

from pvzpig.store.files.disk import Data, pieces_of
from pvzpig.store.files.diskcache import recall, remember


class FirstLineSeal(NamedTuple):
    """A comment with a checksum of all that follows it."""

    comment: str  # with {} for the checksum

    def put_on(self, text: str) -> str:
        return f"{self.comment.format(_checksum(text))}\n{text}"

    def is_intact(self, sealed: str) -> bool:
        _, _, text = sealed.partition("\n")
        return sealed == self.put_on(text)


class LastLineSeal(NamedTuple):
    """A comment with a checksum of all that comes before it."""

    comment: str

    def put_on(self, text: str) -> str:
        return f"{text}\n{self.comment.format(_checksum(text))}\n"

    def is_intact(self, sealed: str) -> bool:
        text, _, _ = sealed.removesuffix("\n").rpartition("\n")
        return sealed == self.put_on(text)


class Receipt(NamedTuple):
    """For a file that can hold no comment. The cache notes that some work gave that very text."""

    work: str  # all that the export depends on

    def kept_for(self, data: Data) -> Iterator[bytes]:
        """Passes the export on, in pieces of whole lines, and notes it once it is all there."""
        digest = sha256()
        for piece in pieces_of(data):
            digest.update(piece.replace(b"\r\n", b"\n"))
            yield piece
        remember(self._name(digest.hexdigest()), b"written")

    def is_kept_for(self, text: str) -> bool:
        return bool(recall(self._name(sha256(text.encode()).hexdigest())))

    def _name(self, digest: str) -> str:
        return f"export-{_checksum(self.work)}-{digest[:16]}"


def _checksum(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]
