"""Help that is not a suggestion: repairs, grades, mistakes and positions to train on."""
