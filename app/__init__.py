"""The programs around the solver. The only public name here is `guessagain.app.main.main`."""

VERSION = "1.3.0"
