"""Batch files"""

from pathlib import Path

from tests.benchmarks.measure import against_floor, heading, pvzpig, row, seconds


def run():
    lines = ["new pig --set target=1000", *(["roll", "roll", "hold"] * 67)[:199]]
    Path("game.txt").write_text("\n".join(lines))
    together = seconds(pvzpig("run game.txt"))
    one_by_one = sum(seconds(pvzpig(line)) for line in lines)
    assert Path("saves/pig-1.toml").read_bytes() == Path("saves/pig-2.toml").read_bytes()
    heading("`run`", "one by one", "share", "target")
    row(f"{together:.2f} s", f"{one_by_one:.1f} s", f"{together / one_by_one:.3f}", 0.1)
    print()
    heading("300 lines", "3,000 lines", "grows")
    times = []
    for length in (300, 3000):
        Path("game.txt").write_text("new pig --player A --player B\n" + "hold\n" * (length - 1))
        times.append(seconds(pvzpig("run game.txt")))
    row(*(f"{time:.2f} s" for time in times), f"{times[1] / times[0]:.1f} x")
    print()
    heading("`check` on 100 scripts of", "time", "floor", "ratio", "target")
    moves = {
        "pig": "roll --hold-at 20\n" * 3 + "expect over=false",
        "pvz": "plant sf a1\nend-round\nplant ps a2\nend-round\nexpect round=3",
    }
    for game, text in moves.items():
        Path(game).mkdir()
        for seed in range(100):
            Path(game, f"{seed}.txt").write_text(f"new {game} --seed {seed}\n{text}\n")
        seconds(pvzpig(f"check {game} --update"))
        own, floor = against_floor(pvzpig(f"check {game}"), repeats=7)
        row(game, f"{own:.2f} s", f"{floor * 1000:.0f} ms", f"{own / floor:.1f}", 15)
