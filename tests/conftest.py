import contextlib
import functools
import io

import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg

from tools import read_lesson


def pytest_addoption(parser):
    parser.addoption(
        "--require-browser", action="store_true", help="fail, not skip, where there is no Chromium"
    )


@contextlib.contextmanager
def recorded_charts():
    """Collect the axes of every chart that is drawn."""
    drawn, draw = [], FigureCanvasAgg.draw

    def record(canvas):
        drawn.append(canvas.figure.axes[0])
        draw(canvas)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(FigureCanvasAgg, "draw", record)
        yield drawn


@pytest.fixture
def charts():
    with recorded_charts() as drawn:
        yield drawn


@pytest.fixture(scope="session")
def run_lesson(tmp_path_factory):
    """Run a lesson's code once, here. Gives the names that it made and the charts that it drew."""

    @functools.cache
    def run(path):
        names = {}
        with (
            contextlib.chdir(tmp_path_factory.mktemp("lesson")),
            contextlib.redirect_stdout(io.StringIO()),
            recorded_charts() as drawn,
        ):
            for cell in read_lesson(path).cells:
                if cell.cell_type == "code":
                    exec(compile(cell.source, path.name, "exec"), names)
        del names["__builtins__"]
        return names, drawn

    return run
