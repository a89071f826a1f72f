"""Seeded chance."""

from hashlib import sha256

import pytest

from pvzpig import Dice


def test_seed_7_starts_as_documented():
    dice = Dice(7)
    assert [dice.d6() for _ in range(8)] == [1, 4, 1, 4, 6, 6, 5, 3]


def test_a_draw_is_the_hash_of_seed_stream_and_counter():
    dice = Dice(12, "other")
    draws = [int.from_bytes(sha256(b"12:other:%d" % i).digest()[:8], "big") for i in range(2)]
    assert (dice.d6(), dice.random_number(10, 19)) == (1 + draws[0] % 6, 10 + draws[1] % 10)


def test_random_number_includes_both_ends():
    dice = Dice(1)
    assert {dice.random_number(97, 100) for _ in range(100)} == {97, 98, 99, 100}


@pytest.mark.parametrize(("lo", "hi"), [(0, 5), (5, 5), (6, 5), (1, 101), (-3, 4), (9, -9)])
def test_random_number_gives_minus_1_for_a_bad_range(lo, hi):
    assert Dice(1).random_number(lo, hi) == -1


def test_random_number_gives_minus_2_from_a_faulty_source():
    class Faulty(Dice):
        def below(self, bound):
            return bound

    assert Faulty(1).random_number(1, 100) == -2


def test_a_branch_does_not_depend_on_earlier_draws():
    used = Dice(3)
    used.d6()
    assert used.branch("a").below(10**9) == Dice(3).branch("a").below(10**9)
    assert used.branch("a").below(10**9) != used.branch("b").below(10**9)
