"""What comes from outside: boards in pictures, and past answers."""
