"""The Snakes and Ladders page."""

from pages.scenes.snakes.page import PAGE
from pages.widgets.page import show_page

show_page(PAGE)
