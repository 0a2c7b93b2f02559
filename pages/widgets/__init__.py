"""The Streamlit widgets that both pages use."""
