"""Widgets that draw a value and emit a signal. They hold no rule of the game."""
