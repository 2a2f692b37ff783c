"""Getting Pyodide. A server on this machine stands in for the CDN."""

import json
import socket
from hashlib import sha256

import pytest

from tools.lite import pyodide
from tools.lite.pyodide import CORE, LOCK, PACKAGES, cached, read_folder
from tools.lite.serving import Files, serving

NEEDED = [*PACKAGES, "pure-eval"]


@pytest.fixture
def distribution(tmp_path):
    folder, packages = tmp_path / "cdn", {}
    folder.mkdir()
    for name in CORE:
        (folder / name).write_text(name)
    for name in [*NEEDED, "pandas"]:
        (folder / f"{name}.whl").write_text(name)
        packages[name] = {
            "file_name": f"{name}.whl",
            "sha256": sha256(name.encode()).hexdigest(),
            "depends": ["Pure_Eval"] if name == "ipython" else [],
        }
    (folder / LOCK).write_text(json.dumps({"info": {"python": "3.14.0"}, "packages": packages}))
    return folder


def test_only_what_is_needed_is_fetched_and_only_once(distribution, tmp_path):
    with serving(distribution) as cdn:
        cache = cached(cdn, tmp_path / "cache")
    assert {file.name for file in cache.iterdir()} == {*CORE, LOCK, *(f"{n}.whl" for n in NEEDED)}
    assert json.loads((cache / LOCK).read_text())["packages"].keys() == set(NEEDED)
    assert cached(cdn, cache) == cache  # though the server has gone


def test_a_fetch_that_fails_is_tried_again(distribution, tmp_path, monkeypatch):
    asked = set()

    class FailsOnce(Files):
        def do_GET(self):
            is_again = self.path in asked
            asked.add(self.path)
            return super().do_GET() if is_again else self.send_error(503)

    monkeypatch.setattr(pyodide, "RETRY_DELAYS", [0])
    with serving(distribution, FailsOnce) as cdn:
        assert read_folder(cached(cdn, tmp_path / "cache")) == read_folder(distribution)


def test_a_file_with_the_wrong_checksum_leaves_no_cache(distribution, tmp_path):
    (distribution / "numpy.whl").write_text("something else")
    with (
        serving(distribution) as cdn,
        pytest.raises(SystemExit, match=r"numpy\.whl does not match"),
    ):
        cached(cdn, tmp_path / "cache")
    assert list(tmp_path.iterdir()) == [distribution]


@pytest.mark.parametrize("listens", [True, False], ids=["silent", "refusing"])
def test_with_no_cdn_the_other_way_is_named(listens, tmp_path, monkeypatch):
    monkeypatch.setattr(pyodide, "TIMEOUT_SECONDS", 0.1)
    monkeypatch.setattr(pyodide, "RETRY_DELAYS", [0])
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        if listens:
            dead.listen()
        with pytest.raises(SystemExit, match="make site PYODIDE=FOLDER"):
            cached(f"http://127.0.0.1:{dead.getsockname()[1]}", tmp_path / "cache")


def test_a_folder_that_is_not_this_pyodide(distribution, tmp_path):
    with pytest.raises(SystemExit, match=f"has no {LOCK}"):
        read_folder(tmp_path)
    (distribution / LOCK).write_text(json.dumps({"info": {"python": "3.13.2"}}))
    with pytest.raises(SystemExit, match=r"has Python 3\.13\.2\. Use Pyodide 314"):
        read_folder(distribution)
