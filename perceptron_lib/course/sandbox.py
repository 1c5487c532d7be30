"""Running one answer in a process of its own, and bringing back plain data."""

import json
import os
import platform
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from perceptron_lib.course import bubblewrap, plain
from perceptron_lib.course.errors import CourseError
from perceptron_lib.course.runner import MAX_REPORT_BYTES, STARTED

HOW_TO_GET_ONE = (
    "To get one, mark on Linux (on Windows, in WSL 2; on macOS, in a Linux virtual machine) after "
    "`sudo apt install bubblewrap`. On Ubuntu 24.04 and later, also run `sudo sysctl -w "
    "kernel.apparmor_restrict_unprivileged_userns=0`. If you trust the code, --no-sandbox runs it "
    "with all your own rights."
)
ENVIRONMENT = {
    **dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"),
    **{"MPLBACKEND": "agg", "PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "MALLOC_ARENA_MAX": "1"},
}


class NoSandbox(Exception):
    """This machine cannot run code safely. The message says why."""


class NotStarted(Exception):
    """The process failed before any of the student's code ran: our failure, not theirs."""


class Stopped(Exception):
    """The student's code ended without a report. The message is for the student."""


@dataclass(frozen=True)
class Program:
    """An answer's cell, the name it sets, and the statements that it needs from other cells."""

    name: str
    source: str
    helpers: Sequence[str] = ()


@dataclass(frozen=True)
class Limits:
    seconds: int = 10
    megabytes: int = 1024


class Executor:
    """Runs programs inside bubblewrap, or, with `bwrap=None`, with the limits alone."""

    def __init__(self, limits: Limits, bwrap: str | None) -> None:
        self.limits, self.bwrap = limits, bwrap
        self._running: set[subprocess.Popen[bytes]] = set()
        self._closed = threading.Event()

    def run(self, program: Program, cases: Sequence[Any] | None = None) -> Any:
        """The runner's report. The student's code may have written it, so it is only a claim."""
        job = {
            **asdict(program),
            "cases": None if cases is None else plain.encode(list(cases)),
            "seconds": self.limits.seconds,
            "memory": self.limits.megabytes * 2**20,
            "sandboxed": bool(self.bwrap),
        }
        with ExitStack() as stack:
            stdin = stack.enter_context(_holding(json.dumps(job).encode()))
            stdout = stack.enter_context(TemporaryFile())
            stderr = stack.enter_context(TemporaryFile())
            process = self._start(stack, stdin=stdin, stdout=stdout, stderr=stderr)
            in_time = self._wait(process)
            return self._report(_contents(stdout), _contents(stderr), in_time)

    def close(self) -> None:
        """End whatever is running, and run nothing more."""
        self._closed.set()
        for process in list(self._running):
            _kill(process)

    def _start(self, stack: ExitStack, **options: Any) -> subprocess.Popen[bytes]:
        runner = ["-P", "-B", "-m", "perceptron_lib.course.runner"]
        if self.bwrap:
            calls = stack.enter_context(_holding(bubblewrap.call_filter())).fileno()
            command = [*bubblewrap.command(self.bwrap, calls), bubblewrap.python(), "-S", *runner]
            path = os.pathsep.join([bubblewrap.LIBRARY_HOME, *bubblewrap.packages()])
            options.update(
                pass_fds=[calls], env={**ENVIRONMENT, "PYTHONPATH": path, "HOME": "/tmp"}
            )
        else:
            command = [sys.executable, *runner]
            scratch = stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            options.update(cwd=scratch, env={**os.environ, **ENVIRONMENT})
        return subprocess.Popen(command, start_new_session=True, **options)

    def _wait(self, process: subprocess.Popen[bytes]) -> bool:
        """Whether the process ended within its time. One that sleeps gets three times as long."""
        self._running.add(process)
        try:
            code = process.wait(0 if self._closed.is_set() else 3 * self.limits.seconds + 2)
        except subprocess.TimeoutExpired:
            return False
        finally:
            _kill(process)
            process.wait()
            self._running.discard(process)
        return sys.platform == "win32" or code not in (-signal.SIGXCPU, 128 + signal.SIGXCPU)

    def _report(self, output: bytes, errors: bytes, in_time: bool) -> Any:
        if not output.startswith(STARTED):
            lines = errors.decode(errors="replace").strip().splitlines()
            raise NotStarted(lines[-1] if lines else "Python did not start")
        if not in_time:
            raise Stopped(
                f"Your code was still running after {self.limits.seconds} s, and was stopped. "
                "Look for a loop that never ends."
            )
        if len(output) > MAX_REPORT_BYTES:
            raise Stopped("Your code gave back far more data than the question asks for.")
        try:
            return json.loads(output.removeprefix(STARTED))
        except ValueError, RecursionError:
            raise Stopped(
                "Your code crashed Python, or ended it, before giving a result."
            ) from None


def sandboxed(limits: Limits, private: Sequence[Path] = ()) -> Executor:
    """An executor that has just been seen to work, and that cannot see the `private` paths."""
    bwrap = shutil.which("bwrap")
    if sys.platform != "linux" or not bwrap:
        raise NoSandbox("bubblewrap is not installed")
    if platform.machine() not in bubblewrap.SYSTEM_CALLS:
        raise NoSandbox(f"it needs an x86-64 or ARM64 processor, not {platform.machine()}")
    for folder in [bubblewrap.LIBRARY, *map(Path, bubblewrap.visible())]:
        for path in private:
            if path.resolve().is_relative_to(folder.resolve()):
                raise CourseError(f"{path} is inside {folder}, which students' code sees. Move it.")
    try:
        Executor(Limits(), bwrap).run(Program("answer", "answer = 1"))
    except (NotStarted, Stopped, OSError) as error:
        raise NoSandbox(f"bubblewrap did not start: {error}") from None
    return Executor(limits, bwrap)


def _holding(data: bytes) -> IO[bytes]:
    file = TemporaryFile()  # noqa: SIM115 (the caller closes it)
    file.write(data)
    file.seek(0)
    return file


def _contents(file: IO[bytes]) -> bytes:
    file.seek(0)
    return file.read(MAX_REPORT_BYTES + 1)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """End the process and any that it started."""
    with suppress(ProcessLookupError, PermissionError):
        if sys.platform == "win32":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
