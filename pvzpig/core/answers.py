"""Reading the answer of a program that holds a seat: a bot or a Python function."""

from pvzpig.core.log import AnyLog
from pvzpig.core.values import Move, Resign
from pvzpig.core.words import squash


def read_answer(log: AnyLog, answer: str) -> Move:
    """The move that the answer asks for, if the seat to move may make it. It may resign."""
    game, state = log.game, log.state
    move = Resign() if squash(answer) == Resign.command else game.read_move(state, answer)
    game.decide(state, move, log.header.seed)
    return move
