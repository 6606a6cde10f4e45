"""Questions for the solver and their answers, and the processes that work on them."""
