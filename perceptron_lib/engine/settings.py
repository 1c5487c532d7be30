"""The choices that every learning rule shares, checked once."""

from types import SimpleNamespace

from .arrays import Number
from .inputs import check_count, check_number, check_option, check_positive

ORDERS = ("cyclic", "restart", "shuffle", "random")
TIES = {"mistake": 0, "positive": 1, "negative": -1}


class Settings(SimpleNamespace):
    """How a run was asked to train. `train_primal` says what each setting means."""

    def __init__(
        self,
        eta: Number = 1,
        order: str = "cyclic",
        ties: str = "mistake",
        margin: Number = 0,
        learn_bias: bool = True,
        max_epochs: int | None = None,
        max_updates: int | None = None,
        seed: int = 0,
    ) -> None:
        self.eta = check_positive(eta, "The rate eta")
        self.order = check_option(order, ORDERS, "order")
        self.ties = check_option(ties, TIES, "ties")
        self.margin = check_number(margin, "margin")
        if self.margin < 0:
            raise ValueError(f"margin must be 0 or more, not {self.margin:g}.")
        if learn_bias not in (True, False):
            raise ValueError(f"learn_bias must be True or False, not {learn_bias!r}.")
        self.learn_bias = learn_bias
        self.max_epochs = None if max_epochs is None else check_count(max_epochs, "max_epochs")
        self.max_updates = None if max_updates is None else check_count(max_updates, "max_updates")
        self.seed = check_count(seed, "seed")
        self.written = eta, margin  # as the caller wrote them: 1/3 may be a Fraction

    @property
    def shuffles(self) -> bool:
        """Are the samples drawn at random?"""
        return self.order in ("shuffle", "random")

    @property
    def restarts(self) -> bool:
        """Does an epoch end at its first update?"""
        return self.order in ("restart", "random")

    @property
    def limited(self) -> bool:
        """Did the caller set a limit, so that only convergence may stop the run sooner?"""
        return self.max_epochs is not None or self.max_updates is not None

    @property
    def tie(self) -> int:
        """The class for which a score of 0 needs no update. With a margin there is none."""
        return 0 if self.margin else TIES[self.ties]
