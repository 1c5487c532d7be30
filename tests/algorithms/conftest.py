import math

import pytest

from perceptron_lib.engine import compiled


@pytest.fixture(params=["python", "compiled"])
def engine(request, monkeypatch):
    """Run a test once with every loop in plain Python, and once with every loop compiled."""
    if request.param == "python":
        monkeypatch.setattr(compiled.Loop, "choose", lambda loop, visits, X: loop.interpreted)
    else:
        choose = compiled.Loop.choose
        monkeypatch.setattr(
            compiled.Loop, "choose", lambda loop, visits, X: choose(loop, math.inf, X)
        )
    return request.param
