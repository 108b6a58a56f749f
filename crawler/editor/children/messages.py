"""What the editor and a child send each other: a line of JSON, and then as many bytes as its `data` says."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from crawler.faults import Problem
from crawler.places import Place

Message = dict[str, Any]  # Its `data`, if it has that key, is bytes. All else is JSON.
Files = Mapping[Path, bytes | None]


def encoded(message: Message) -> bytes:
    data: bytes | None = message.get("data")
    head = {**message, "data": None if data is None else len(data)}
    return json.dumps(head).encode() + b"\n" + (data or b"")


class Decoder:
    """Takes what a pipe gives, in pieces of any length."""

    def __init__(self) -> None:
        self._waiting = bytearray()
        self._head: Message | None = None

    def feed(self, piece: bytes) -> list[Message]:
        self._waiting += piece
        messages = []
        while self._head is not None or b"\n" in self._waiting:
            if self._head is None:
                line, _, self._waiting = self._waiting.partition(b"\n")
                self._head = json.loads(line)
            if (size := self._head["data"]) is None:
                del self._head["data"]
            elif size <= len(self._waiting):
                self._head["data"], self._waiting = bytes(self._waiting[:size]), self._waiting[size:]
            else:
                break
            messages.append(self._head)
            self._head = None
        return messages


def files_to_json(files: Files) -> dict[str, str | None]:
    return {str(path): None if data is None else b64encode(data).decode() for path, data in files.items()}


def files_from_json(files: dict[str, str | None]) -> Files:
    return {Path(path): None if text is None else b64decode(text) for path, text in files.items()}


def problem_to_json(problem: Problem) -> Message:
    return {**vars(problem), "place": problem.place.as_json()}


def problem_from_json(problem: Message) -> Problem:
    place = {**problem["place"], "square": tuple(problem["place"].get("square", ())) or None}
    return Problem(**{**problem, "place": Place(**place)})
