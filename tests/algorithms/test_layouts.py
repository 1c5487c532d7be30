"""A large table is read where it lies, and how it lies in memory changes no update."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest

import perceptron_lib as pl

LAYOUTS = {
    "columns": np.asfortranarray,
    "frame": lambda X: pd.DataFrame(dict(enumerate(X.T))),
    "top of a frame": lambda X: np.asfortranarray(np.vstack([X, X[:5] + 1]))[:-5],
    "all but the last column": lambda X: np.column_stack([X, X[:, 0]])[:, :-1],
    "every other column": lambda X: X.repeat(2, axis=1)[:, ::2],
    "upside down": lambda X: np.asfortranarray(X[::-1])[::-1],
}


def samples(n, d, dtype=float, classes=2):
    """Whole numbers, so that sums are the same in any order."""
    rng = np.random.default_rng([n, d])
    X = rng.integers(0, 2 if dtype is bool else 9, (n, d))
    y = ((X - X.mean()) @ rng.normal(size=(d, classes))).argmax(axis=1)
    return X.astype(dtype), y


def assert_same(run, expected):
    assert run.n_visits == expected.n_visits and run.n_updates > 3
    assert np.array_equal(run.replay.log.mistakes, expected.replay.log.mistakes)
    assert np.array_equal(run.final_state, expected.final_state)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("shape", [(6401, 16), (3613, 37), (13, 20_003)])
def test_every_layout_makes_the_same_updates(engine, layout, shape):
    X, y = samples(*shape)
    run = pl.train_primal(LAYOUTS[layout](X), y, max_epochs=2)
    assert_same(run, pl.train_primal(X, y, max_epochs=2))
    assert np.array_equal(run.after(run.n_updates).w, run.w)


def by_the_book(X, y):
    a = np.zeros(X.shape[1] + 1)
    for z in pl.sign_normalize(X, y):
        a += z * (a @ z <= 0)
    return a


@pytest.mark.parametrize("engine", ["compiled"], indirect=True)
def test_a_row_of_any_length_is_summed_whole(engine):
    for d in range(1, 100):
        X, y = samples(60, d)
        assert np.array_equal(pl.train_primal(X, y, max_epochs=1).final_state, by_the_book(X, y))


@pytest.mark.parametrize("engine", ["compiled"], indirect=True)
@pytest.mark.parametrize(
    "dtype, shift", [(bool, 0), (np.int8, -4), (np.uint8, 200), (np.int64, -4), (np.float32, -4)]
)
def test_short_rows_of_every_type(engine, dtype, shift):
    X, y = samples(3300, 31, bool if dtype is bool else int)
    X = (X + shift).astype(dtype)
    assert np.array_equal(pl.train_primal(X, y, max_epochs=1).final_state, by_the_book(X, y))


@pytest.mark.parametrize("dtype", [bool, np.uint8, np.float32])
def test_columns_of_every_type(engine, dtype):
    X, y = samples(3613, 37, dtype)
    run = pl.train_primal(np.asfortranarray(X), y, max_epochs=2)
    assert_same(run, pl.train_primal(X.astype(float), y, max_epochs=2))


@pytest.mark.parametrize("order", ["cyclic", "restart", "shuffle", "random"])
def test_a_run_by_columns_stops_at_the_same_update_in_every_order(engine, order):
    X, y = samples(3613, 37)
    run = pl.train_primal(np.asfortranarray(X), y, order=order, max_updates=777)
    assert_same(run, pl.train_primal(X, y, order=order, max_updates=777))
    assert run.n_updates == 777


@pytest.mark.parametrize("train, classes", [(pl.train_batch, 2), (pl.train_linear_machine, 3)])
def test_other_rules_by_columns(engine, train, classes):
    X, y = samples(3613, 37, classes=classes)
    assert_same(train(np.asfortranarray(X), y, max_epochs=4), train(X, y, max_epochs=4))


@pytest.mark.parametrize("row", [0, 1000, 3612])
def test_a_missing_value_in_a_frame_is_named(engine, row):
    X, y = samples(3613, 37)
    X[row, 36] = np.nan
    with pytest.raises(ValueError, match=f"NaN.*row {row}, column 36"):
        pl.train_primal(LAYOUTS["frame"](X), y, max_epochs=1)


def test_a_frame_is_not_copied_however_many_classes_there_are():
    X, y = samples(20_000, 200, classes=30)
    frame = LAYOUTS["frame"](X)
    pl.train_one_vs_rest(frame, y, max_epochs=1)
    tracemalloc.start()
    pl.train_one_vs_rest(frame, y, max_epochs=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 10
