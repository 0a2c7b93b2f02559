"""The app's entry point: the home page, the scripts in pages/, and the route for static files."""

import streamlit as st
from starlette.middleware import Middleware

from pages.widgets.static_files import add_preload_header, create_routes

app = st.App("home.py", routes=create_routes(), middleware=[Middleware(add_preload_header)])
