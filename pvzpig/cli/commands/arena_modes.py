"""What `arena` prints and writes, and how it exits."""

from contextlib import AbstractContextManager, nullcontext, suppress
from typing import ClassVar

import click

from pvzpig.arena.bots.process import Stopped
from pvzpig.arena.exact import MatchUp, exact_report
from pvzpig.arena.pace import Pace
from pvzpig.arena.report import ResultsReport
from pvzpig.arena.resuming import Matcher
from pvzpig.arena.runner import Runner
from pvzpig.arena.standings import is_hopeless
from pvzpig.arena.stopping import Stop
from pvzpig.arena.tournament import Tournament
from pvzpig.arena.trial import Trial
from pvzpig.cli.output import console
from pvzpig.cli.output.exports import Export, say_beside
from pvzpig.cli.output.progress import progress_bar
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood, PvzpigError, SaveError
from pvzpig.core.log import Log
from pvzpig.core.words import count
from pvzpig.games import coach_of, find_game
from pvzpig.store.convert import keys_of, unstructure
from pvzpig.store.csv_export import as_csv
from pvzpig.store.seals import Receipt
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, table


class ArenaModes:
    SMALL: ClassVar[int] = 8  # the most players whose every pairing fits one table

    def __init__(
        self,
        tournament: Tournament,
        cache: Cache,
        csv: Export | None,
        receipt: Receipt,
        *,
        as_json: bool,
    ) -> None:
        self._tournament = tournament
        self._cache = cache
        self._csv = csv
        self._receipt = receipt
        self._as_json = as_json

    def check(self) -> None:
        with Stop() as stop:
            try:
                trial = Trial(self._tournament, self._cache, stop)
                results = trial.check()
            except Stopped:
                raise KeyboardInterrupt from None
        times = {name: result.seconds_per_answer for name, result in results.items()}
        pace = Pace(self._tournament, times, trial.answers_per_game)
        faults = {name: result.fault for name, result in results.items()}
        if self._as_json:
            checks = [
                {"name": name, "ok": not fault, "cause": fault and str(fault)}
                | {"seconds_per_answer": times[name], "estimated_seconds": pace.seconds(name)}
                for name, fault in faults.items()
            ]
            console.say_json([{"checks": checks}])
        else:
            rows = [
                (name, Ink.RED(fault) if fault else f"{Ink.GREEN('pass')}  {pace.of(name)}")
                for name, fault in faults.items()
            ]
            console.say(table(rows, "<<", heading=False))
        if failed := sum(map(bool, faults.values())):
            _end_with(SaveError(f"{failed} of {count(len(faults), 'bot')} failed the check"))

    def work_out(self) -> None:
        console.say_aside(self._tournament.caveats())
        with self._room_kept(), progress_bar("Working out") as progress:
            results, lines = exact_report(self._tournament, self._cache, progress)
        if self._as_json:
            console.say_json([{"results": unstructure(results)}])
        else:
            self._say(lines)
        self._export(as_csv(keys_of(MatchUp), unstructure(results)))

    def play(self, jobs: int, *, table: bool) -> None:
        if self._tournament.within and not self._gives_ratings():
            raise NotUnderstood(
                "--within is for ratings, and this tournament gives none",
                "Ratings need Pig, --against hard and a target up to 200. Or use --games.",
            )
        # Signals stay caught to the end, so that a second Ctrl-C can't cut the report short.
        with Stop() as stop:
            with self._room_kept():
                tournament = self._matched(self._screened(stop), stop)
                runner = Runner(tournament, self._cache, stop)
                self._announce(tournament, runner)
                with progress_bar("Playing") as progress:
                    runner.run(jobs, progress)
            is_small = len(tournament.entrants) <= self.SMALL and not tournament.has_common_opponent
            self._report(runner, ResultsReport(tournament, runner.tallies), table=table or is_small)

    def _export(self, data: bytes) -> None:
        if self._csv:
            self._csv.write_csv(self._receipt.kept_for(data))

    def _room_kept(self) -> AbstractContextManager[None]:
        return self._csv.room_kept() if self._csv else nullcontext()

    def _say(self, lines: Lines) -> None:
        say_beside([self._csv] if self._csv else [], lines)

    def _gives_ratings(self) -> bool:
        tournament = self._tournament
        pairing = tournament.pairings()[0]
        log = Log(find_game(tournament.game), tournament.header_of(pairing, 0))
        seat = tournament.challenger_in(pairing)
        return bool(seat and coach_of(log, self._cache).grade(seat))

    def _screened(self, stop: Stop) -> Tournament:
        if any(entrant.command for entrant in self._tournament.entrants):
            with suppress(Stopped):
                trial = Trial(self._tournament, self._cache, stop)
                tournament = trial.screened()
                bots = [entrant for entrant in tournament.entrants if entrant.command]
                times = {bot.name: bot.seconds_per_answer for bot in bots}
                pace = Pace(tournament, times, trial.answers_per_game)
                for name in pace.slow():
                    console.warn(f"{name} is slow: {pace.of(name)}")
                return tournament
        return self._tournament

    def _matched(self, tournament: Tournament, stop: Stop) -> Tournament:
        if not tournament.keep:
            return tournament
        if stop():  # the trial was cut short, so the bots' versions are unknown
            raise KeyboardInterrupt
        matcher = Matcher(tournament, tournament.keep)
        tournament = matcher.matched()
        for note in matcher.notes():
            console.warn(note)
        return tournament

    def _announce(self, tournament: Tournament, runner: Runner) -> None:
        console.say_aside(tournament.caveats())
        for bot in tournament.entrants:
            if bot.fault:
                console.warn(f"{bot.name} can't answer, and forfeits every game: it {bot.fault}")
        up_to = "up to " if tournament.within else ""
        if tournament.resume:
            left = runner.planned - runner.found
            console.warn(f"found {count(runner.found, 'game')}; {up_to}{left:,} to play")
        whom = "for each pair and"
        if tournament.has_common_opponent:
            whom = f"against {tournament.entrants[-1].name} in each"
        if not self._as_json:
            how = f"{count(tournament.games, 'game')} {whom} seat order, seed {tournament.seed}"
            self._say([f"{Ink.BOLD(find_game(tournament.game).title)}: {up_to}{how}", ""])

    def _report(self, runner: Runner, results: ResultsReport, *, table: bool) -> None:
        tournament, failure = self._tournament, runner.failure
        try:
            if self._csv and runner.played:  # or it might replace real marks with none
                self._export(results.csv())
        except SaveError as error:
            failure = error
        if self._as_json:
            problem = console.error_document(failure) if failure else {}
            console.say_json([results.document() | problem])
        else:
            self._say(results.lines(cross_table=table))
        stopped = (
            tournament.seated(pairing)[seat - 1].name
            for pairing, tally in runner.tallies.items()
            if (seat := tournament.challenger_in(pairing))
            and tally.spared
            and is_hopeless(tournament, tally.marks)
        )
        for name in dict.fromkeys(stopped):
            console.warn(f"{name} was stopped early, since it forfeited game after game")
        unfinished = runner.settled < runner.planned
        if unfinished:
            how = "stopped" if runner.failure else "interrupted"
            games = count(runner.played, "game")
            console.warn(f"{how}; these are the standings of the {games} finished")
            if tournament.keep:
                console.warn(f"to play the rest, add --resume --seed {tournament.seed}")
        if failure:
            _end_with(failure)
        if unfinished:
            raise click.exceptions.Exit(1)


def _end_with(error: PvzpigError) -> None:
    """After a report, which is the one JSON document that a program gets."""
    console.complain(error)
    raise click.exceptions.Exit(error.exit_code)
