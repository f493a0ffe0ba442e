"""JupyterLab and the site, in a real browser."""

import json
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from platformer.level.level import load_level
from platformer.support.paths import asset
from tests.desktop import running, until
from tests.helpers import command
from tests.test_stages import LESSONS

pytestmark = pytest.mark.desktop

LIVE_CELLS = [
    """from pathlib import Path
from lessons.l03_player_movement.game import build
from lessons.workbook.notebook import Runner, Slider, play
from platformer.game.movement import Walking
from platformer.game.world import Actor
class Spy(Actor):
    def act(self, world, controls):
        with open("steps.txt", "a") as file:
            print(world.player.body.x, world.player.body.vx, file=file)
        assert "jump" not in controls, "no jumping <b>here</b>"
runner = Runner(build)
runner.world.add(Spy())
play(runner, "fox", [Slider(Walking, "walk_speed", 1, 9)])""",
    """from lessons.l12_editor_gui.game import build as editor
play(editor, "editor")""",
]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=90_000)
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or "chromium")


@contextmanager
def lab(browser, tmp_path, monkeypatch, height):
    for name in ("CONFIG", "DATA", "RUNTIME"):
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))
    port, log = free_port(), tmp_path / "log"
    words = [sys.executable, "-m", "lessons", "notebook", "--no-browser", "--port", port]
    with log.open("w") as output, running(words, stdout=output, stderr=subprocess.STDOUT):
        address = until(lambda: re.search(r"http://127\S+token=\w+", log.read_text()), "Jupyter")[0]
        until(lambda: is_listening(port), "its port")
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(f"http://127.0.0.1:{port}/api/contents")
        with browser.new_page(viewport={"width": 1400, "height": height}) as page:
            page.goto(address)
            expect(page.get_by_text("| Idle")).to_be_visible()
            yield page


def from_menu(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def test_jupyterlab_opens_lesson_one_and_runs_it_all(browser, tmp_path, monkeypatch):
    with lab(browser, tmp_path, monkeypatch, height=20_000) as page:
        from_menu(page, "Edit", "Clear Outputs of All Cells")
        expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
        from_menu(page, "Run", "Run All Cells")
        expect(page.locator(".jp-OutputArea-output", has_text="Not yet")).to_have_count(3)
        expect(page.get_by_text("Click the picture to play.")).to_be_visible()
        assert page.locator(".jp-OutputArea-output img").count() >= 5
        assert page.locator("[data-mime-type='application/vnd.jupyter.stderr']").count() == 0


def test_two_cells_play_live(browser, tmp_path, monkeypatch, home):
    path = home / "notebooks" / LESSONS[0].notebook.name
    path.parent.mkdir(parents=True)
    notebook = nbformat.read(LESSONS[0].notebook, 4)
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in LIVE_CELLS]
    nbformat.write(notebook, path)

    def steps():
        lines = (path.parent / "steps.txt").read_text().split("\n")[:-1]
        return [tuple(map(float, line.split())) for line in lines]

    def picture(canvas):
        return canvas.evaluate("canvas => canvas.toDataURL()")

    with lab(browser, tmp_path, monkeypatch, height=2200) as page:
        from_menu(page, "Run", "Run All Cells")
        fox, editor = (page.locator(f"canvas[aria-label={name}]") for name in ("fox", "editor"))
        expect(editor).to_be_visible()
        before = picture(fox)
        fox.click()
        page.keyboard.down("ArrowRight")
        until(lambda: steps()[-1][0] > 10, "the fox to walk")
        assert picture(fox) != before

        editor.click(position={"x": 300, "y": 100})  # starts it, and paints nothing
        page.keyboard.up("ArrowRight")  # which the fox never hears
        editor.click(position={"x": 610, "y": 200})
        page.keyboard.press("Control+s")
        saved, meadow = home / "levels" / "meadow.lvl", load_level(asset("levels/meadow.lvl"))
        until(saved.exists, "the level to be saved")
        resting = len(steps())
        meadow.grid.rows[8][13] = 10004
        assert load_level(saved) == meadow

        page.locator("input[type=range]").fill("7")
        assert len(steps()) == resting
        fox.click()
        until(lambda: len(steps()) > resting + 5, "the fox to wake")
        assert steps()[-1][1] == 0
        page.keyboard.down("a")
        until(lambda: steps()[-1][1] == -7, "the slider's speed")
        page.locator("input[type=range]").click(position={"x": 2, "y": 5})
        expect(fox).to_be_focused()  # so the change shows at once
        page.keyboard.press("Space")
        expect(
            page.locator(".jp-OutputArea pre", has_text="Error: no jumping <b>here</b>")
        ).to_be_visible()

        page.keyboard.up("a")
        from_menu(page, "File", "Save Notebook")
        until(lambda: "image/png" in path.read_text(), "the notebook to be saved")
        outputs = [cell["outputs"][0]["data"] for cell in json.loads(path.read_text())["cells"][:2]]
        assert [sorted(data) for data in outputs] == [["image/png", "text/plain"]] * 2


def test_the_site_fits_a_phone_searches_and_needs_no_network(browser, tmp_path):
    site, port = tmp_path / "site", free_port()
    assert command("lessons", "site", site).returncode == 0
    for file in set(site.glob("*.html")) - {site / "404.html"}:
        for link in re.findall(r'(?:src|href)="([^"#:]+)[#"]', file.read_text(encoding="utf-8")):
            assert (site / link).exists(), (file.name, link)
    server = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "-d", site, port]
    with running(server, stderr=subprocess.DEVNULL), browser.new_page() as page:
        until(lambda: is_listening(port), "the server")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"http://127.0.0.1:{port}/index.html")
        page.get_by_placeholder("Search").press_sequentially("coyote", delay=100)
        expect(page.locator(".md-search-result__item", has_text="Solid ground")).to_be_visible()
        page.set_viewport_size({"width": 375, "height": 700})
        for lesson in LESSONS[::3]:
            page.goto(f"http://127.0.0.1:{port}/{lesson.name}.html")
            assert page.evaluate("document.documentElement.scrollWidth") <= 375, lesson.name
            solutions = page.locator("details", has=page.get_by_text("Solution", exact=True))
            assert solutions.count() >= 3 and page.locator("details[open]").count() == 0
        assert all(url.startswith((f"http://127.0.0.1:{port}", "data:")) for url in asked)
