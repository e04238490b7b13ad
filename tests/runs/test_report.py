import base64
import io
import math
from dataclasses import replace

import numpy as np
from PIL import Image

from footwork.pictures.raster import draw
from footwork.pictures.rendering import replay_of
from footwork.pictures.stage import Camera
from footwork.progress import Generation
from footwork.runs.report import write_report

COMMAND = "footwork optimize '</code><script>alert(1)</script>$title'"
SUMMARY = {
    "simulated_seconds": 1000,
    "budget": 1000,
    "generations": 50,
    "failed_scores": 0,
    "late": 0.05,
    "units": {"distance": "m", "angle": "°"},
    "fresh": {"trials": 50, "falls": 1, "distance": 31.25, "spread": {"distance": 0.5}},
    "untuned": {"trials": 50, "falls": 50, "spread": {}},
}
HEIGHTS = "all => all.map(each => each.getBoundingClientRect().height)"


def history(length):
    scores = [-math.inf, *np.log(np.arange(1, length))]
    return [Generation(k, best, best - 1, 0.5) for k, best in enumerate(scores)]


def test_a_long_run_makes_no_large_report(kicks, untuned_kick, tmp_path):
    for name, steps in (("none", []), ("one", history(1)), ("long", history(100_000))):
        write_report(tmp_path / name, kicks, untuned_kick, untuned_kick, steps, SUMMARY)
    assert (tmp_path / "long").stat().st_size < (tmp_path / "none").stat().st_size + 20_000 < 2e6


def test_the_report_plays_in_a_browser_without_a_network(browser, kicks, untuned_kick, tmp_path):
    path, errors, requests = tmp_path / "report.html", [], []
    start = kicks.guess | {"ball_forward": kicks.guess["ball_forward"] + 0.2}
    tuned = replace(untuned_kick, command=COMMAND)
    write_report(path, kicks, tuned, kicks.motion(start), history(50), SUMMARY)
    with browser.new_page(reduced_motion="reduce") as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())

        def picture(cycle):
            page.get_by_label("Time").fill(str(cycle))
            address = page.evaluate("document.querySelector('canvas').toDataURL()")
            image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
            return np.asarray(image.convert("RGB").reduce(3)).astype(int)

        def differing(first, second):
            return np.count_nonzero(abs(first - second).max(axis=2) > 60)

        first, later, replay = picture(1), picture(40), replay_of(untuned_kick)
        assert page.inner_text("output") == "0.80 s"
        drawn = np.asarray(draw(replay, Camera.following(replay), 40, (360, 160)))
        assert differing(later, drawn) < 0.25 * differing(later, first)
        page.get_by_role("button", name="Untuned").click()
        assert differing(picture(1), first) > 100
        page.get_by_role("button", name="Play").click()
        page.wait_for_function("document.querySelector('input').value > 3")

        assert page.inner_text("code") == COMMAND
        assert "distance – 31.25 ± 0.50 m" in " ".join(page.inner_text(".figures").split())
        assert page.locator(".range .tuned").count() == len(kicks.space.free)
        assert page.locator(".chart").count() == 8

        for width in (360, 900):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate("document.documentElement.scrollWidth") == width
            assert max(page.locator(".parameters th").evaluate_all(HEIGHTS)) < 30  # one line each
            assert min(page.locator(".chart text:not(.upright)").evaluate_all(HEIGHTS)) >= 12
    assert (errors, requests) == ([], [path.as_uri()])
