"""The command line: click, and nothing about the rules."""
