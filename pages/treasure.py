"""The Treasure Hunt page."""

from pages.scenes.treasure.page import PAGE
from pages.widgets.page import show_page

show_page(PAGE)
