import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from time import sleep

import pytest

from hazard_course.commands import start
from hazard_course.commands.main import main
from tools import LESSONS


def test_the_copy_is_whole_and_overwrites_nothing(tmp_path, capsys):
    mine = tmp_path / LESSONS[3].name
    mine.write_text("my work")
    main(["start", str(tmp_path), "--copy-only"])
    assert mine.read_text() == "my work"
    assert re.findall("Left alone.*: (.*)", capsys.readouterr().out) == [mine.name]
    others = {"glossary.md", "in-one-sitting.ipynb"}
    assert {file.name for file in tmp_path.iterdir()} == {*others, *(p.name for p in LESSONS)}
    for file in tmp_path.iterdir():
        for target in re.findall(r"\]\((?!https:)([^)#]+)", file.read_text(encoding="utf-8")):
            assert (tmp_path / target).is_file()


def test_without_jupyterlab_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "find_spec", lambda _: None)
    with pytest.raises(SystemExit, match='pip install "jupyterlab'):
        main(["start", str(tmp_path)])


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_a_folder_that_cannot_be_made(tmp_path, folder):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match=r"hazard-course: A file is in the way.*another folder"):
        main(["start", str(tmp_path / folder)])


def test_a_full_disk_leaves_no_partial_file(tmp_path):
    resource = pytest.importorskip("resource")
    command = [Path(sys.executable).with_name("hazard-course"), "start", tmp_path, "--copy-only"]
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100_000, 100_000))
    stopped = subprocess.run(command, preexec_fn=limit, capture_output=True, text=True)
    assert "run this again" in stopped.stderr
    subprocess.run(command, check=True, capture_output=True)
    assert all((tmp_path / lesson.name).read_bytes() == lesson.read_bytes() for lesson in LESSONS)


def status_of(port, path):
    for _ in range(100):  # The server prints its address a moment before it listens.
        with suppress(ConnectionRefusedError):
            connection = HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("GET", path)
            return connection.getresponse().status
        sleep(0.2)
    pytest.fail(f"Nothing is listening on port {port}.")


def test_jupyterlab_starts_on_loopback_with_a_token(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"JUPYTER_PORT": str(port), "BROWSER": f"{sys.executable} -c pass %s"}
    command = [Path(sys.executable).with_name("hazard-course"), "start", tmp_path]
    with subprocess.Popen(
        command, env=os.environ | settings, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = rf"http://127\.0\.0\.1:{port}/lab/tree/{LESSONS[0].name}\?token=(\w+)"
            found = next(filter(None, (re.search(address, line) for line in server.stderr)))
            lesson = f"/api/contents/{LESSONS[0].name}"
            statuses = [status_of(port, lesson + query) for query in ("", f"?token={found[1]}")]
        finally:
            server.terminate()
    assert statuses == [403, 200]
    assert (tmp_path / LESSONS[0].name).exists()
