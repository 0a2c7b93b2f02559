"""The files that a browser needs in order to play a scene."""

from importlib.resources import files
from pathlib import Path

ASSETS_DIRECTORY = Path(__file__).parents[2] / "assets"
PLOTLY_SCRIPT_PATH = Path(str(files("plotly") / "package_data" / "plotly.min.js"))


def list_browser_files(directory_name: str) -> list[Path]:
    """Return the sorted .js and .css files under assets/`directory_name`, excluding hidden files."""
    return sorted(path for path in (ASSETS_DIRECTORY / directory_name).rglob("[!.]*") if path.suffix in (".js", ".css"))


def read_player_sources(suffix: str) -> dict[str, str]:
    """Return the text of each of the player's files that ends in `suffix`, by asset name."""
    paths = (path for path in list_browser_files("player") if path.suffix == suffix)
    return {get_asset_name(path): path.read_text("utf-8") for path in paths}


def get_asset_name(path: Path) -> str:
    """Return `path` relative to assets/, such as "player/player.js"."""
    return path.relative_to(ASSETS_DIRECTORY).as_posix()
