"""The command line. main.py dispatches on the options, and each command has its own module."""
