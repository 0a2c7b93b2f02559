"""The app is private by default."""

import tomllib
from pathlib import Path

from solver.core import limits

ROOT = Path(__file__).parents[2]


def test_streamlit_defaults_are_safe():
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text("utf-8"))
    server = config["server"]
    assert server["address"] == "127.0.0.1"
    assert server["maxUploadSize"] == limits.MAX_TEXT_BYTES // 10**6
    assert server.get("enableXsrfProtection", True)
    assert server.get("enableCORS", True)
    assert config["browser"]["gatherUsageStats"] is False
    assert config["client"]["showErrorDetails"] == "none"
