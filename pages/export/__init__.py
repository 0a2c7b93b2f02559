"""The files that work with no server: a lesson, and homework sheets. Nothing here imports Streamlit."""
