"""Build check.pyz: a zip application of this package, for users who have Python but not the app."""

from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from solver.checking.build_dir import load_template
from solver.checking.report import URL_VARIABLE

_PACKAGE_DIRECTORY = Path(__file__).parents[1]


@lru_cache(maxsize=4)
def build_zipapp(app_url: str) -> bytes:
    """Return the contents of check.pyz, whose reports link to `app_url`."""
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as zip_file:
        for path in sorted([*_PACKAGE_DIRECTORY.rglob("*.py"), *_PACKAGE_DIRECTORY.glob("checking/drivers/*.txt")]):
            zip_file.writestr(path.relative_to(_PACKAGE_DIRECTORY.parent).as_posix(), path.read_bytes())
        entry_point = load_template("__main__.py").substitute(url_variable=ascii(URL_VARIABLE), app_url=ascii(app_url))
        zip_file.writestr("__main__.py", entry_point)
    return archive.getvalue()
