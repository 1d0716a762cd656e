import pathlib
import unittest

import bot


class BotTest(unittest.TestCase):
    def test_wins_every_position_from_one_seat(self) -> None:
        """Every position is won for one seat, so a perfect bot wins it from there."""
        wins_first, wins_second = [True, False], [False, True]
        for line in pathlib.Path(__file__).with_name("moves.txt").read_text().splitlines():
            stones, max_take, _, *pairs = map(int, line.split())
            leads_to = dict(zip(pairs[::2], pairs[1::2]))
            took = bot.take(stones, max_take)
            move = f"took {took} of {stones}, up to {max_take}"
            self.assertTrue(took in leads_to, f"{move}, which is illegal")
            wins_first.append(wins_second[leads_to[took]])
            wins_second.append(all(wins_first[each] for each in leads_to.values()))
            self.assertTrue(wins_first[-1] or wins_second[-1], f"{move}, but another take wins")
