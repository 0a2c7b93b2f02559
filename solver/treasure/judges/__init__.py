"""The Treasure Hunt formats and their input constraints."""
