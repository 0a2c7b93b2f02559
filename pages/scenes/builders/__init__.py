"""Scene builders shared by the views of both problems."""
