"""The library behind *The Perceptron*: each learning rule as the book writes it, run exactly.

>>> import perceptron_lib as pl
>>> pl.train_primal([[3, 3], [4, 3], [1, 1]], [1, 1, -1])
converged after 7 updates in 6 epochs: w = [1, 1], b = -3
"""

import lazy_loader

# Each name loads on first use, so that a short program starts at once. __init__.pyi lists them.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
