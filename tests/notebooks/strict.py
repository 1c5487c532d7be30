"""A pytest plugin that fails what nbval would pass in silence. pyproject.toml loads it."""

import os

import pytest

CURE = "If the change is meant, run `make record`."


def pytest_configure(config):
    if config.option.nbval_lax or config.option.nbval_sanitize_with:
        raise pytest.UsageError("Every output is compared: lax or sanitized nbval is refused.")
    os.environ.pop("PERCEPTRON_TARGET", None)  # what is stored is a running notebook's output


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """A chapter's kernel starts here. Like the record command's, it shows no progress bar."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.suffix == ".ipynb":
            patch.setenv("TQDM_DISABLE", "1")
        return (yield)


def pictures(outputs):
    return [out["data"]["image/png"] for out in outputs if "image/png" in out.get("data", {})]


def check_stored(item):
    if item.options["skip"] or item.options["check_exception"] or not item.options["check"]:
        pytest.fail("This cell is marked to escape the comparison.", pytrace=False)
    if item.cell.execution_count is None:
        pytest.fail("This cell has no stored output. Run `make record`.", pytrace=False)


def check_pictures(item):
    from tests.notebooks.pictures import difference

    stored, drawn = pictures(item.cell.outputs), pictures(item.test_outputs)
    if len(stored) != len(drawn):
        pytest.fail(f"{len(stored)} figures stored, {len(drawn)} drawn. {CURE}", pytrace=False)
    for change in filter(None, map(difference, stored, drawn, strict=True)):
        pytest.fail(f"The figure differs: {change}. {CURE}\n{item.cell.source}", pytrace=False)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    if item.path.suffix != ".ipynb":
        return (yield)
    check_stored(item)
    result = yield
    check_pictures(item)
    return result
