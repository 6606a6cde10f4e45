"""Help that is not a suggestion: repairs, grades and hints."""
