"""The state of a problem's page: the document history, and the data derived from it. No module imports Streamlit."""
