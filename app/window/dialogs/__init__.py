"""The other screens. Each module has `show(parent, controller)`, and is imported late."""
