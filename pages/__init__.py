"""The two page scripts, and the packages that implement them."""
