"""The Snakes and Ladders formats, with one module per judge. editions.py lists them."""
