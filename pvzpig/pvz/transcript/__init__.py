"""The text of `replay` for Plants vs. Zombies. It is released, and never changes."""

from pvzpig.core.log import Step
from pvzpig.core.words import a_or_an, count
from pvzpig.pvz.engine.effects import RoundBegan
from pvzpig.pvz.engine.events import Planted, Spawned
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.transcript.narration import fighting
from pvzpig.pvz.transcript.position import bare, in_full
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs
from pvzpig.text.transcript import Transcript


class PvzTranscript(Transcript[PvzState]):
    def position(self, n: int) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            return paragraphs(bare(state), self.result(state))
        return in_full(state, self._log.header)

    def _action(self, step: Step[PvzState]) -> str:
        if not isinstance(step.event, Planted | Spawned):
            return "ends the turn."
        unit = step.after.placed[-1]
        verb, money = ("plants", "sun") if isinstance(step.event, Planted) else ("spawns", "coins")
        return f"{verb} {a_or_an(unit.kind.name)} at {unit.cell} for {unit.kind.cost} {money}."

    def aftermath(self, step: Step[PvzState], *, brief: bool) -> Lines:
        if not step.effects or not isinstance(income := step.effects[0], RoundBegan):
            return []
        title = Ink.BOLD(f"Round {income.round}")
        return [
            f"      {title}: +{income.sun} sun, +{income.coins} coins",
            *fighting(step.effects, indent=6, brief=brief),
        ]

    def _interlude(self, step: Step[PvzState]) -> Lines:
        return ["", *bare(step.after), ""] if step.after.round > step.before.round else []

    def _victory(self, state: PvzState) -> str:
        score = self._log.game.score(state) or 0
        how = " by resignation" if state.hp and state.rounds_left else ""
        if state.winner == Side.HOMEOWNER:
            return f"{how} as the homeowner! Score: {score} HP left."
        return f"{how} as the zombies! Score: {count(score, 'round')} to spare."
