#!/bin/sh
# Holds at 25 against the perfect player until somebody wins.

# This keeps the script to its own save, and leaves the current game alone.
export PVZPIG_SAVE=pig-loop

pvzpig new pig --name "Grace Hopper" --ai hard --seed 1906 --force || exit
while :; do
    pvzpig roll --hold-at 25 || { code=$?; break; }
done

# Exit code 3 means that the game is over; anything else is a real failure.
[ "$code" -eq 3 ] && pvzpig expect winner=2 scores=81,104
