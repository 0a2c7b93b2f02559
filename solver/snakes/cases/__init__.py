"""Board construction: random generation, edge cases, shrinking and the user's edits."""
