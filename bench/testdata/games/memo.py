"""Solves a game file as Python, with a memo: python3 memo.py plain|tuned FILE < ROW.

The baselines of the benchmark. They know only what the files beside this one use.
"""

import sys
from collections.abc import Callable, Hashable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple


class Move(NamedTuple):
    name: str
    to: Hashable
    gain: int = 0
    again: bool = False


def bare_move(name: str, to: Hashable, gain: int = 0, again: bool = False) -> tuple[str, Hashable, int, bool]:
    return name, to, gain, again


@cache
def plain(state: Hashable) -> int:
    """As it is usually written."""
    options = moves(state, coins) if with_coins else moves(state)
    worths: list[int] = [m.gain + plain(m.to) if m.again else m.gain - plain(m.to) for m in options]
    return max(worths, default=0)


def tuned(state: Hashable) -> int:
    """With bare tuples, a dict and one loop."""
    best = memo.get(state)
    if best is None:
        for _, to, gain, again in moves(state, coins) if with_coins else moves(state):
            worth = gain + tuned(to) if again else gain - tuned(to)
            if best is None or worth > best:
                best = worth
        best = memo[state] = best or 0
    return best


margin: Callable[[Hashable], int] = plain if sys.argv[1] == "plain" else tuned
game: dict[str, Any] = {"move": Move if margin is plain else bare_move}
exec(Path(sys.argv[2]).read_text(), game)  # noqa: S102
coins = tuple(map(int, sys.stdin.read().strip("[]").split()))
moves = game["moves"]
with_coins = moves.__code__.co_argcount == 2
memo: dict[Hashable, int] = {}
sys.setrecursionlimit(10**6)
print(margin(game["start"](coins) if "start" in game else coins))
