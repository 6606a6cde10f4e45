"""What both faces do with the journal. `storage/journal` has its file and its CSV."""
