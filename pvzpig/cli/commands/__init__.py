"""The shell's commands, and the options that they share."""
