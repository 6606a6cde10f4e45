"""The ways to choose a guess. `solver.advice` picks among them."""
