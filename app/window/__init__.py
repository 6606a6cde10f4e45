"""The window. A widget draws a value and emits a signal; the rules are elsewhere."""
