"""Questions for the solver and their answers, and the processes that work on them."""

WORKER_FLAG = "--worker"
"""Followed by a role: the module of this package whose `run` a worker process is to run."""
