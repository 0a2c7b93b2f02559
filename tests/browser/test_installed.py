"""The wheel, installed and run outside the source tree."""

import os
import shutil
import subprocess
import sys

import psutil
from playwright.sync_api import expect

from scripts.driver import ROOT, serve_command
from tests.browser.cases import PAGES
from tests.pages.export.test_files import NOTEBOOK_SCRIPT


def build_and_install_wheel(work_directory):
    """Build the wheel and install it under `work_directory`. Return the installation directory."""
    source_directory, install_directory = work_directory / "source", work_directory / "installed"
    shutil.copytree(
        ROOT, source_directory, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", "build", "*cache*")
    )
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source_directory], check=True, cwd=work_directory
    )
    [wheel] = (source_directory / "dist").glob("snakes_and_treasure-*.whl")
    pip_command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip_command, "--target", install_directory, wheel], check=True, cwd=work_directory)
    shutil.rmtree(source_directory)
    return install_directory


def test_installed_command_serves_app_on_loopback_under_base_path(new_tab, tmp_path):
    install_directory = build_and_install_wheel(tmp_path)
    assert {path.name for path in install_directory.glob("*") if not path.suffix} == {
        "bin",
        "snakes_and_treasure",
        "solver",
    }
    command, environment = (
        install_directory / "bin" / "snakes-and-treasure",
        os.environ | {"PYTHONPATH": str(install_directory)},
    )
    subprocess.run([command, "export", "-", "a.html"], input=b"0 50 50", cwd=tmp_path, env=environment, check=True)
    subprocess.run([command, "snakes", "--homework=1", "--into=."], cwd=tmp_path, env=environment, check=True)
    assert {path.name for path in tmp_path.glob("*.html")} == {
        "a.html",
        "homework-sheets.html",
        "answer-key-sheets.html",
    }
    for module_name in "solver", "pages", "launch":
        (tmp_path / f"{module_name}.py").write_text("IS_MINE = True")
    assert b"<iframe" in subprocess.check_output([sys.executable, "-c", NOTEBOOK_SCRIPT], cwd=tmp_path, env=environment)
    with serve_command(
        [command, "--server.baseUrlPath=maths/app"], base_path="/maths/app", cwd=tmp_path, env=environment
    ) as (base_url, process):
        listening_sockets = [
            connection for connection in psutil.Process(process.pid).net_connections() if connection.status == "LISTEN"
        ]
        assert {connection.laddr.ip for connection in listening_sockets} == {"127.0.0.1"}
        app = new_tab(base_url)
        for problem in PAGES:
            app.open(problem.name)
            expect(app.answer).to_have_text(problem.format_answer(problem.default_answer))
            app.seek_to_end()
            assert app.get_line_points("route")
        app.page.goto(base_url)
        expect(app.page.locator(".home-card img")).to_have_count(len(PAGES))
        app.page.goto("about:blank")
