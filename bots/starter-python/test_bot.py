import unittest

import bot


class BotTest(unittest.TestCase):
    def test_every_take_is_legal(self) -> None:
        for max_take in range(1, 11):
            for stones in range(1, 101):
                legal = range(1, min(stones, max_take) + 1)
                self.assertIn(bot.take(stones, max_take), legal, f"of {stones}, up to {max_take}")

    def test_wins_every_pile_from_one_seat(self) -> None:
        """Every pile is won for one seat, so a perfect bot wins it from there against any play."""
        for max_take in range(1, 11):
            wins_first, wins_second = [True], [False]
            for stones in range(1, 101):
                took = bot.take(stones, max_take)
                legal = range(1, min(stones, max_take) + 1)
                wins_first.append(took in legal and wins_second[stones - took])
                wins_second.append(all(wins_first[stones - reply] for reply in legal))
                self.assertTrue(
                    wins_first[stones] or wins_second[stones],
                    f"took {took} of {stones}, up to {max_take}, but another take wins",
                )
