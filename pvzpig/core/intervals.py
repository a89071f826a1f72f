"""How far a rate that was measured in a few games may be from the real one."""

from math import sqrt


def z_of_95_per_cent() -> float:
    """The standard deviations from the mean within which so much of a normal curve lies."""
    return 1.959964


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval. Unlike the normal one, it stays honest at 0%, 100% and few games."""
    if not games:
        return 0.0, 1.0
    spread = z_of_95_per_cent() ** 2 / games
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)
