"""Makes `python -m pvzpig` the command."""

from pvzpig.cli.main import main

if __name__ == "__main__":
    main()
