"""Uploaded photos, animations and documents, and their file ids."""

import io
import itertools
import mimetypes
import secrets
from dataclasses import dataclass

from PIL import Image

from bot.demo.standin.wire import Json
from bot.demo.standin.wire.errors import bad_request, violation
from bot.demo.standin.wire.params import Upload

KINDS = ("photo", "animation", "document")
MAX_PHOTO_BYTES = 10 * 2**20
MAX_FILE_BYTES = 50 * 2**20
MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_PHOTO_SIDES = 10_000
MAX_PHOTO_RATIO = 20


@dataclass(frozen=True, slots=True)
class File:
    id: str
    kind: str
    name: str = ""
    content: bytes = b""
    width: int = 1
    height: int = 1

    @property
    def path(self) -> str:
        return f"{self.kind}s/{self.id}"

    def ids(self) -> Json:
        return {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}

    def to_api(self) -> Json:
        """The fields that this file adds to a message."""
        ids = self.ids()
        size = {"width": self.width, "height": self.height}
        if self.kind == "photo":
            return {"photo": [{**ids, **size}]}
        mime_type = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        document = {**ids, "file_name": self.name, "mime_type": mime_type}
        if self.kind == "animation":
            return {"animation": {**document, **size, "duration": 1}, "document": document}
        return {"document": document}


class Files:
    def __init__(self, *, keep: bool) -> None:
        self._keep = keep
        self._files: dict[str, File] = {}
        self._run = secrets.token_hex(4)
        self._numbers = itertools.count(1)

    def get(self, file_id: str) -> File | None:
        return self._files.get(file_id)

    def add_document(self, name: str, content: bytes) -> File:
        """Keeps a file that a user sent."""
        if not content:
            raise ValueError("Telegram does not send an empty file")
        file = File(self._next_id("document"), "document", name, content)
        self._files[file.id] = file
        return file

    def resolve(self, kind: str, reference: str | None, uploads: dict[str, Upload]) -> File:
        """The file meant by a file id, by `attach://name`, or by a part named after its kind."""
        if reference and not reference.startswith("attach://"):
            return self._known(kind, reference)
        upload = uploads.get(reference.removeprefix("attach://") if reference else kind)
        if upload is None:
            raise violation(f"there is no {kind} in the request")
        return self._store(kind, upload)

    def _next_id(self, kind: str) -> str:
        return f"{kind}-{self._run}-{next(self._numbers)}"

    def _known(self, kind: str, file_id: str) -> File:
        if not self._keep and file_id.startswith(f"{kind}-{self._run}-"):
            return File(file_id, kind)
        file = self._files.get(file_id)
        if file is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise violation(f"can't use file of type {file.kind.title()} as {kind.title()}")
        return file

    def _store(self, kind: str, upload: Upload) -> File:
        if not upload.content:
            raise violation("file must be non-empty")
        if len(upload.content) > (MAX_PHOTO_BYTES if kind == "photo" else MAX_FILE_BYTES):
            raise violation("file is too big")
        file_id = self._next_id(kind)
        if not self._keep:
            return File(file_id, kind, upload.filename)
        size = (1, 1) if kind == "document" else _picture_size(upload.content)
        if kind == "photo" and (
            sum(size) > MAX_PHOTO_SIDES or max(size) > MAX_PHOTO_RATIO * min(size)
        ):
            raise violation("PHOTO_INVALID_DIMENSIONS")
        file = self._files[file_id] = File(file_id, kind, upload.filename, upload.content, *size)
        return file


def _picture_size(content: bytes) -> tuple[int, int]:
    try:
        with Image.open(io.BytesIO(content)) as picture:
            picture.verify()
            return picture.size
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise violation("IMAGE_PROCESS_FAILED") from error
