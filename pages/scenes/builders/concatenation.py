"""Concatenation of step sequences whose durations were allocated separately."""

from dataclasses import replace

import numpy as np

from pages.scenes.types.columns import Shapes, TemplateChoice
from pages.scenes.types.scene import Steps


def concatenate_steps(first: Steps, second: Steps) -> Steps:
    """Return `first` followed by `second`, both from `StepsBuilder.build`. Every step keeps its duration."""
    assert isinstance(first.captions, TemplateChoice)
    assert isinstance(second.captions, TemplateChoice)
    captions = TemplateChoice(
        first.captions.templates + second.captions.templates,
        np.append(first.captions.template_indices, second.captions.template_indices + len(first.captions.templates)),
        list(map(np.append, first.captions.columns, second.captions.columns, strict=True)),
    )
    return replace(
        first,
        captions=captions,
        line_indices=np.append(first.line_indices, second.line_indices),
        focus_points=Shapes(
            np.append(first.focus_points.x, second.focus_points.x),
            np.append(first.focus_points.y, second.focus_points.y),
        ),
        durations=np.append(first.durations, second.durations),
        is_fast_forward=np.append(first.is_fast_forward, second.is_fast_forward),
        chapter_starts=np.append(first.chapter_starts, second.chapter_starts + len(first.durations)),
        headings=first.headings + second.headings,
        summaries=first.summaries + second.summaries,
    )
