import sys

from guessagain.app.main import main

sys.exit(main())
