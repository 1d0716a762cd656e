"""Makes `random` and NumPy's global generator follow the game's key."""

from __future__ import annotations

import _random
import os
import random
from collections.abc import Callable

from . import imports
from .shapes import Any

key = int(os.environ.get("ISHITORI_SEED", "0"))
"""Set when a game starts. Seeding is dear, so a generator catches up at its next draw."""

on_draw: Callable[[], None] | None = None
"""Called at the next draw, and then forgotten."""

unseen_draws = False
"""Whether the bot has a generator whose draws cannot be noticed."""

drew = False
"""Set at each draw that `steer` did not decide."""

bounds: list[int] = []
"""The bounds of the draws whose outcomes were decided by `steer`."""

lots: list[int] | None = None
"""Collects the bounds of the other draws, until one comes that Lots.java could not follow."""

_MAX_STEERED = 64
_MAX_BOUND = 2**30
_outcomes: list[int] | None = None
_twister = _random.Random(0)
_twister_key: int | None = None
_numpy_key: int | None = None


def end_loading() -> None:
    """What was drawn while loading may decide any move."""
    global unseen_draws
    unseen_draws |= _twister_key is not None or _numpy_key is not None


def start_game(new_key: int) -> None:
    global key, _twister_key, _numpy_key
    key = new_key
    _twister_key = _numpy_key = shared.own = None


def skip(words: int) -> None:
    """Passes over the draws that the harness has made in the bot's place."""
    _stream(shared).getrandbits(32 * words)


def steer(new_key: int, outcomes: list[int] | None) -> None:
    """Decides one move's draws: the bounded ones by outcomes, if given, and the rest by the key."""
    global key, _twister_key, _numpy_key, _outcomes
    key, _outcomes = new_key, outcomes
    _twister_key = _numpy_key = None


def stop_steering() -> list[int]:
    """Returns the bounds of the move's steered draws."""
    global _outcomes, bounds
    _outcomes = None
    made, bounds = bounds, []
    return made


def notice() -> None:
    global on_draw
    if on_draw:
        tell, on_draw = on_draw, None
        tell()


def _stream(generator: Random) -> _random.Random:
    global _twister_key, drew, lots
    drew, lots = True, None
    if on_draw:
        notice()
    if generator.own is not None:
        return generator.own
    if _twister_key is None:
        _twister_key = key
        _twister.seed(key)
    return _twister


def below(generator: Random, bound: int) -> int:
    """Draws from 0 to bound - 1. randint, randrange, choice, shuffle and sample all end here."""
    global lots
    if not bound:
        return 0
    if _outcomes is not None and generator.own is None and len(bounds) < _MAX_STEERED:
        bounds.append(min(bound, _MAX_BOUND))
        return min(bound - 1, _outcomes[len(bounds) - 1]) if len(bounds) <= len(_outcomes) else 0
    earlier = lots
    bits = _stream(generator).getrandbits
    if earlier is not None and len(earlier) < _MAX_STEERED and bound < _MAX_BOUND:
        lots = [*earlier, bound]
    width = bound.bit_length()
    drawn = bits(width)
    while drawn >= bound:
        drawn = bits(width)
    return drawn


def _is_fixed(seed: object) -> bool:
    """A seed that is a fraction or as large as a date is taken to come from the clock."""
    return isinstance(seed, (str, bytes)) or (isinstance(seed, int) and abs(seed) < 10**9)


_Plain = random.Random


class Random(_Plain):
    """Draws from the game's stream, unless it was given a fixed seed."""

    own: _random.Random | None = None
    _randbelow = below

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.own = _Plain(a) if _is_fixed(a) else None

    def random(self) -> float:
        return _stream(self).random()

    def getrandbits(self, k: int) -> int:
        return _stream(self).getrandbits(k)

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        # The inherited one keeps a draw in hand, which would pass from game to game.
        return self.normalvariate(mu, sigma)

    def getstate(self) -> Any:
        return _random.Random.getstate(_stream(self))

    def setstate(self, state: Any) -> None:
        self.own = _random.Random(0)
        self.own.setstate(state)


shared = Random()


def _pin_numpy(module: Any) -> None:
    generator = module.mtrand._rand

    def pinned(draw: Callable[..., Any]) -> Callable[..., Any]:
        def pinned_draw(*args: object, **kwargs: object) -> Any:
            global _numpy_key
            notice()
            if _numpy_key is None:
                _numpy_key = key
                generator.seed([key & 0xFFFFFFFF, key >> 32])
            return draw(*args, **kwargs)

        return pinned_draw

    def seed(seed: Any = None) -> None:
        if _is_fixed(seed):
            generator.seed(seed)

    def default_rng(seed: object = None, make: Any = module.default_rng) -> Any:
        global unseen_draws
        unseen_draws = True
        notice()
        return make(shared.getrandbits(128) if seed is None else seed)

    for name in module.mtrand.__all__:
        if name != "RandomState" and hasattr(module, name):
            setattr(module, name, pinned(getattr(module, name)))
    module.seed = pinned(seed)
    module.default_rng = default_rng


def install() -> None:
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    vars(random).update(Random=Random, SystemRandom=Random, _inst=shared)
    imports.patch("numpy.random", _pin_numpy)
