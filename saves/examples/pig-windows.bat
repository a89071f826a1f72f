@echo off
REM Three computers play a short game. Run it in cmd, or anywhere with:
REM   pvzpig run saves/examples/pig-windows.bat
pvzpig new pig --player ai:easy --player ai:keep-pace --player ai:hold-at-15 --set "target=50" --seed 95 --save pig-windows --force
:: One turn, and then all the rest.
pvzpig step
pvzpig step --all
pvzpig expect over=true winner=2
