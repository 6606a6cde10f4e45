"""The programs around the solver. The only public name here is `guessagain.app.main.main`."""
