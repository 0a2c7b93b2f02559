"""A version 1 link stores a step number, so each number must keep referring to the same step."""

from zlib import crc32

import pytest

from pages.scenes.snakes.page import PAGE as SNAKES
from pages.scenes.treasure.page import PAGE as TREASURE
from tests.pages.scenes.scene_checks import get_captions, get_headings
from tests.solver.samples import load_examples

# The values at commit f92829f for the first six examples: the step count, and a checksum of the square or door in focus
# at each search step (with a fair die, the most probable square after each throw). Never change these.
RELEASED_CHECKSUMS = {
    "fewest": [
        (74, 3085916983),
        (15, 309594309),
        (21, 4122528165),
        (36, 3337143687),
        (9, 3643453359),
        (20, 2123683921),
    ],
    "fair-die": [
        (186, 614192545),
        (48, 2026205983),
        (49, 4287821472),
        (60, 3156216240),
        (52, 3881702354),
        (22, 2147014871),  # the released steps, except that a trapped token keeps moving
    ],
    "exits": [(23, 3480712948), (8, 223213249), (18, 1495797720), (14, 3979970148), (17, 1009778360), (76, 2674297842)],
    "doors": [(10, 1741632131), (7, 986156341), (7, 1057540344), (9, 2639185454), (9, 108339340), (271, 4133168662)],
}


@pytest.mark.parametrize("key", RELEASED_CHECKSUMS)
def test_step_numbers_match_release(key):
    [(page, view)] = [(page, view) for page in (SNAKES, TREASURE) for view in page.views if view.key == key]
    for case, expected in zip(load_examples(page).values(), RELEASED_CHECKSUMS[key], strict=False):
        scene = view.build_scene(case)
        x, y, headings = scene.steps.focus_points.x.tolist(), scene.steps.focus_points.y.tolist(), get_headings(scene)
        search_steps = [
            step
            for step, (heading, caption) in enumerate(zip(headings, get_captions(scene), strict=True))
            if heading.startswith(("Searching", "Lines to")) or caption.startswith(f"After {step} throw")
        ]
        assert search_steps
        focus_points = [(step, round(x[step], 3), round(y[step], 3)) for step in search_steps]
        assert (len(headings), crc32(repr(focus_points).encode())) == expected
