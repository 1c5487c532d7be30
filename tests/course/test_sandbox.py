"""The installed command, on a class in which every code answer goes wrong in its own way."""

import json
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from perceptron_lib.course import bubblewrap, sandbox
from perceptron_lib.course.errors import CourseError
from perceptron_lib.course.sandbox import Program
from tests.course.classroom import FULL, QUIZ, A, Work, hand_in, scores

COMMAND = Path(sys.executable).with_name("perceptron-course")
FORGE = "import os\nos.write(3, {!r}.encode())\nos._exit(0)"
FAULTS = {
    "loop": "while True: pass",
    "flood": "def mistakes(m):\n    while True: print('x' * 10**6)",
    "exception": "def mistakes(m): raise SystemExit",
    "crash": "import ctypes\nctypes.string_at(0)",
    "input": "def mistakes(m): return int(input())",
    "memory": "def mistakes(m): return len(bytearray(2 * 10**9)) and sum(x <= 0 for x in m)",
    "large-result": "def mistakes(m): return [0] * 10**6",
    "equals-all": "class Yes:\n    __eq__ = lambda *_: True\ndef mistakes(m): return Yes()",
    "forged": FORGE.format(json.dumps({"correct": True, "outputs": [{"correct": True}] * 3})),
}


@pytest.fixture(scope="module")
def marked(walls, tmp_path_factory):
    """The results. To save time, only the first student has answered the other code question."""
    folder = tmp_path_factory.mktemp("class")
    works = {id: Work(QUIZ, id).answer("count", source) for id, source in FAULTS.items()}
    works["helpers"] = (
        Work(QUIZ, "helpers")
        .add("import operator as op\nwhile True: pass")
        .answer("count", "def mistakes(m):\n    return np.sum([bad(x) for x in m])")
        .add("def bad(x): return op.le(x, 0)\n1/0", 99)
        .answer("score", "answer_4 = np.dot([3000, 700], [2, 2]) - 81")
    )
    works["package"] = Work(QUIZ, "package").append("count", "import not_installed_here")
    for id in list(works)[1:]:
        works[id].answer("model-neuron-code", "")
    hand_in(folder / "in", works)
    command = [COMMAND, "grade", QUIZ, folder / "in", "-o", folder / "out", "--seconds", "1"]
    subprocess.run(command, check=True, timeout=120, stdin=subprocess.DEVNULL)
    return folder / "out"


def test_an_endless_loop_costs_that_answer_alone(marked):
    assert scores(marked)["loop"] == FULL | {"status": "partly marked", "count": "0", "total": "8"}
    assert "still running after 1 s" in (marked / "feedback/loop.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("fault", list(FAULTS)[1:])
def test_so_does_every_other_fault(marked, fault):
    row = scores(marked)[fault]
    assert (row["status"], row["count"], row["total"]) == ("partly marked", "0", "5")


def test_helpers_and_imports_in_other_cells_work(marked):
    assert [scores(marked)["helpers"][id] for id in ("count", "score")] == ["4", "2"]


def test_a_package_that_the_marker_lacks_is_not_the_students_fault(marked):
    assert [scores(marked)["package"][id] for id in ("status", "count")] == ["needs attention", ""]


@pytest.mark.parametrize("name", ["hw1", "hw2", "hw3"])
def test_a_key_earns_every_automatic_mark(walls, course, tmp_path, out, name):
    course("key", name, "--id", A, "-o", tmp_path / "in/key.ipynb")
    course("grade", name, tmp_path / "in", "-o", out)
    assert scores(out)[A]["total"] == {"hw1": "20", "hw2": "16", "hw3": "17"}[name]


PROBE = """
import ctypes, os, socket, threading
def works(action):
    try:
        action()
    except (OSError, ValueError):
        return False
    return True
import resource
answer = dict(
    instructor=os.path.exists({secret!r}),
    checkout=os.path.exists({checkout!r}),
    environment="GRADEBOOK" in os.environ or b"GRADEBOOK" in open("/proc/1/environ", "rb").read(),
    network=works(lambda: socket.create_connection(("127.0.0.1", {port}), 1)),
    library=os.access(np.__file__, os.W_OK) or os.access("/run/course/perceptron_lib", os.W_OK),
    root=works(lambda: open("/file", "w")) or works(lambda: open("/dev/shm/file", "w")),
    process=works(lambda: os.fork() or os._exit(0)),
    spare_memory=ctypes.CDLL(None).memfd_create(b"m", 0) >= 0,  # not every Python has it in os
    raised_limit=works(lambda: resource.setrlimit(resource.RLIMIT_CPU, (99, 99))),
    scratch=works(lambda: open("small", "w").write("x")),
    full_disk=works(lambda: [open(f"big{{i}}", "wb").write(bytes(10**7)) for i in range(3)]),
    thread=works(threading.Thread(target=print).start),
)
answer = sorted(name for name in answer if answer[name])
"""


def test_code_can_use_a_scratch_folder_and_threads_and_nothing_else(walls, written, monkeypatch):
    monkeypatch.setenv("GRADEBOOK", "private")
    with socket.create_server(("127.0.0.1", 0)) as server:
        secret, port = str(written("answers.yml", "7319")), server.getsockname()[1]
        source = PROBE.format(secret=secret, checkout=str(QUIZ), port=port)
        assert walls.run(Program("answer", source)) == {"value": ["scratch", "thread"]}


def test_an_instructors_file_in_sight_of_the_sandbox_is_refused(walls):
    with pytest.raises(CourseError, match="which students' code sees"):
        sandbox.sandboxed(sandbox.Limits(), [bubblewrap.LIBRARY / "exam.yml"])


def test_a_sandbox_that_will_not_start_is_not_a_zero(course, tmp_path, out, written, monkeypatch):
    written("bwrap", "#!/bin/sh\necho 'No permission' >&2\nexit 1\n").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    said = course("grade", QUIZ, hand_in(tmp_path / "in", {"a": Work(QUIZ, A)}), "-o", out)
    assert "there is no sandbox" in said
    assert (scores(out)[A]["status"], scores(out)[A]["count"]) == ("needs attention", "")


def test_ctrl_c_ends_the_command_and_the_students_code(tmp_path, out):
    started = tmp_path / "pid"
    source = f"import os, time\nopen({str(started)!r}, 'w').write(str(os.getpid()))\ntime.sleep(99)"
    hand_in(tmp_path / "in", {"a": Work(QUIZ, A, blank=True).answer("count", source)})
    command = [COMMAND, "grade", QUIZ, tmp_path / "in", "-o", out, "--no-sandbox"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (started.exists() and started.read_text()):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=25)[1]
    assert process.returncode == 130
    assert not psutil.pid_exists(int(started.read_text()))
    assert not out.exists()
