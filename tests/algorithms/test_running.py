"""How the library runs: what it imports, when it compiles, its memory, progress and Ctrl-C."""

import _thread
import signal
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest

import perceptron_lib as pl
from perceptron_lib.engine import progress

HEAVY = "{'numba', 'scipy', 'matplotlib', 'sklearn', 'ipywidgets', 'pandas', 'tqdm'}"


def python(source):
    done = subprocess.run(
        [sys.executable, "-c", source], capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_short_job_loads_nothing_heavy_and_a_long_one_on_small_data_is_compiled():
    source = f"""
import sys, perceptron_lib as pl
run = pl.train_primal(*pl.examples.THREE_POINTS)
run.history, run.exact, run.averaged(), run.predict([[0, 0]]), repr(run)
print(len({HEAVY} & set(sys.modules)))
pl.train_primal(*pl.examples.XOR, max_epochs=50_000)
print("numba" in sys.modules)
"""
    assert python(source) == ["0", "True"]


def test_a_short_job_loads_only_the_modules_that_it_uses():
    source = """
import sys, numpy
before = set(sys.modules)
import perceptron_lib as pl
pl.train_primal([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
print(*set(sys.modules) - before)
"""
    loaded = set(python(source))
    assert "perceptron_lib.primal" in loaded
    assert not loaded & {"dataclasses", "pathlib", "perceptron_lib.dual", "perceptron_lib.margin"}


@pytest.mark.parametrize("rule", ["primal", "dual", "batch", "machine", "lms", "relaxation"])
def test_a_rules_source_can_be_shown_before_it_is_used(rule):
    assert python(f"import perceptron_lib as pl; print(pl.{rule}.{rule}_epoch.__name__)") == [
        f"{rule}_epoch"
    ]


def test_compiled_code_is_cached_whichever_rules_were_imported():
    assert pl.train_dual and pl.train_lms
    source = """
import perceptron_lib as pl
from perceptron_lib.engine.epochs import outer_loop
pl.train_primal(*pl.examples.XOR, max_epochs=50_000)
(loop,) = outer_loop(pl.primal.PRIMAL).compiled.values()
print(len(loop.stats.cache_hits), len(loop.stats.cache_misses))
"""
    pl.train_primal(*pl.examples.XOR, max_epochs=50_000)
    assert python(source) == ["1", "0"]


def test_without_numba_or_scikit_learn():
    source = """
import sys
sys.modules["numba"] = sys.modules["sklearn"] = None
import perceptron_lib as pl
run = pl.train_primal([[120], [121]], [-1, 1])
print(run.status, run.n_updates, run.b)
"""
    run = pl.train_primal([[120], [121]], [-1, 1])
    assert python(source) == ["converged", str(run.n_updates), str(run.b)]


@pytest.mark.parametrize("dtype", [np.float64, np.uint8])
def test_a_run_does_not_copy_a_large_table_or_keep_its_weights(dtype):
    rng = np.random.default_rng(0)
    X, y = rng.integers(0, 256, (20_000, 400)).astype(dtype), rng.integers(0, 2, 20_000)
    pl.train_primal(X, y, max_epochs=1).averaged()
    tracemalloc.start()
    run = pl.train_primal(X, y, max_epochs=10)
    training = tracemalloc.get_traced_memory()[1]
    assert run.exact and run.averaged().predict(X).shape == y.shape
    reading = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert training < 24 * len(X) + 10 * run.n_updates
    assert reading < 6e6 < X.nbytes


@pytest.fixture
def ctrl_c():
    """A shell starts a background job with Ctrl-C ignored, and the run below would never end."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_stops_an_endless_run(ctrl_c):
    pl.train_primal(*pl.examples.XOR, max_epochs=50_000)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        pl.train_primal(*pl.examples.XOR, max_epochs=10**12)


@pytest.mark.parametrize("patience, terminal", [(0, True), (0, False), (60, True)])
def test_progress_shows_only_on_long_work_that_is_watched(patience, terminal, monkeypatch):
    monkeypatch.delenv("TQDM_DISABLE", raising=False)
    source = f"""
import io, sys, perceptron_lib as pl
from perceptron_lib.engine import progress
progress.PATIENCE = {patience}
sys.stderr = io.StringIO()
sys.stderr.isatty = lambda: {terminal}
pl.train_primal(*pl.examples.XOR, max_epochs=2000)
print("Training" in sys.stderr.getvalue())
"""
    assert python(source) == [str(terminal and patience < progress.PATIENCE)]


@pytest.mark.parametrize("disabled", ["", "1"])
def test_progress_shows_in_a_notebook_unless_it_is_turned_off(disabled, monkeypatch):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setenv("TQDM_DISABLE", disabled)
    monkeypatch.setattr(progress, "PATIENCE", -1)
    with progress.Progress("Training", "epochs") as bar:
        bar.reach(1)
        assert (bar.bar is None) == bool(disabled)
