"""The commands. Each module has `run(args)`, which returns the exit status."""
