"""Writing files so that Ctrl-C leaves none half written, and none that was edited is replaced."""

import hashlib
import json
import os
import re
from itertools import count
from pathlib import Path

from perceptron_lib.course.errors import CourseError

RECORD = ".perceptron-course.json"


def digest(data: bytes | str, length: int = 16) -> str:
    data = data.encode(errors="replace") if isinstance(data, str) else data
    return hashlib.sha256(data).hexdigest()[:length]


def safe_name(text: str) -> str:
    """A file name for any text. Where characters had to go, a digest keeps names apart."""
    name = re.sub(r"[^\w@.-]|^[.-]", "_", text)[:50]
    return name if name == text else f"{name}-{digest(text, 6)}"


def write(path: Path, data: bytes) -> None:
    """Replace the file in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    except PermissionError:
        raise CourseError(f"{path} cannot be written. Close it if it is open, and retry.") from None
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, data: bytes) -> None:
    if path.exists() and path.read_bytes() != data:
        raise CourseError(f"{path} already exists. Remove it, or choose another name.")
    write(path, data)


def write_folder(folder: Path, files: dict[str, bytes], tidy: str | None = None) -> dict[str, Path]:
    """Write the files, and say where each went: beside its namesake, if that has been edited.

    The folder keeps a record of what we wrote. Our unedited files under the subfolder `tidy`
    are removed if they are no longer among `files`.
    """
    record = _read_record(folder)
    places = {name: _free_name(folder, name, data, record) for name, data in files.items()}
    for name, place in places.items():
        record[place] = sorted({*record.get(place, []), digest(files[name])})
    write(folder / RECORD, json.dumps(record, indent=1).encode())
    for name, place in places.items():
        write(folder / place, files[name])
    if tidy:
        for name in {f"{tidy}/{old.name}" for old in (folder / tidy).glob("*")} - {
            *places.values()
        }:
            if name in record and digest((folder / name).read_bytes()) in record[name]:
                (folder / name).unlink()
    return {name: folder / place for name, place in places.items()}


def _read_record(folder: Path) -> dict[str, list[str]]:
    """The digests of what we have written under each name. Without it, nothing is replaced."""
    try:
        return dict(json.loads((folder / RECORD).read_bytes()))
    except FileNotFoundError, ValueError, TypeError:
        return {}


def _free_name(folder: Path, name: str, data: bytes, record: dict[str, list[str]]) -> str:
    """`name`, or else `stem.new.suffix`, `stem.new2.suffix`...: the first that holds no edits."""

    def is_free(option: str) -> bool:
        ours = [digest(data), *record.get(option, [])]
        return not (folder / option).exists() or digest((folder / option).read_bytes()) in ours

    stem, suffix = os.path.splitext(name)
    others = (f"{stem}.new{n if n > 1 else ''}{suffix}" for n in count(1))
    return name if is_free(name) else next(filter(is_free, others))
