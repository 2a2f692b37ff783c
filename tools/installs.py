"""Install the committed course in the ways that others will, each in a clean environment.

This needs git, the network, and on PATH python3.13 and the Python that binder/runtime.txt names.
"""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from zipfile import ZipFile

from hazard_course.contents import course_names, lessons_in
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.notebook import BLANK_NAME

from . import ROOT, write_text

# What the image holds before the recipe's own steps, as repo2docker 2026.4.0 locks it.
IMAGE = ["jupyterlab==4.4.9", "notebook==7.4.7", "ipykernel==7.0.1", "ipywidgets==8.1.7"]
# What Colab holds, from pip-freeze.txt in github.com/googlecolab/backend-info.
COLAB_PYTHON = "python3.13"
COLAB = ["ipython==7.34.0", "ipywidgets==7.7.1", "ipykernel==6.17.1", "traitlets==5.7.1"]
COLAB += ["matplotlib==3.10.0", "numpy==2.1.3", "pillow==11.3.0", "openpyxl==3.1.5"]

NBVAL = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with=tests/nbval.cfg", "notebooks"]


def run(*command: str | Path, cwd: Path) -> str:
    print("$", shlex.join(map(str, command)), flush=True)
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8")


def new_environment(folder: Path, *packages: str | Path, python: str = sys.executable) -> Path:
    """Make a virtual environment that holds these packages, and return its Python."""
    run(python, "-m", "venv", folder, cwd=folder.parent)
    made = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(made, "-m", "pip", "install", "--quiet", *packages, cwd=folder.parent)
    return made


def check_package(source: str, folder: Path) -> None:
    """Check that with the package alone the table prints, each lesson runs, and Jupyter starts."""
    python = new_environment(folder, f"hazard-lib[lab] @ {source}")
    printed = run(python, "-m", "hazard_lib", "--csv", cwd=folder)
    if printed != (ROOT / "tests" / "published-odds.csv").read_text(encoding="utf-8"):
        sys.exit(f"Installed from {source}, the table is not the published one:\n{printed}")
    run(python, "-m", "hazard_lib", "--check", cwd=folder)
    command, copy = python.with_name("hazard-course"), folder / "copy"
    run(command, "start", copy, "--copy-only", cwd=folder)
    if sorted(file.name for file in copy.iterdir()) != sorted(course_names()):
        sys.exit(f"Installed from {source}, the package does not hold just the course's files.")
    for lesson in sorted(copy.glob("*.ipynb")):
        alone = folder / lesson.stem
        alone.mkdir()
        shutil.copy(lesson, alone)
        run(python.with_name("jupyter-execute"), lesson.name, cwd=alone)
    if "Untouched" not in run(command, "mark", copy, cwd=folder):
        sys.exit(f"Installed from {source}, the marker did not see that lesson 12 is untouched.")
    check_homework(command, folder)
    check_quiz(command, folder)
    check_start(command, copy)


def check_homework(command: Path, folder: Path) -> None:
    """Set a week, answer one question rightly, and check that the hand-in earns that mark."""
    run(command, "set", "week-1", "--ideas", "race", "bayes", cwd=folder)
    answer = sheet_for("s1", ideas=["race", "bayes"], label="week-1").exercises["a"].answer
    hand_in = folder / "week-1.ipynb"
    named = hand_in.read_text(encoding="utf-8").replace(BLANK_NAME, "my_name = s1")
    write_text(hand_in, named.replace("answer_a = ...", f"answer_a = {answer}"))
    run(command.with_name("jupyter-execute"), "--inplace", hand_in, cwd=folder)
    if "s1: 1 of 6 right." not in (marks := run(command, "mark", hand_in, cwd=folder)):
        sys.exit(f"In {folder.name}, one right answer did not get one mark:\n{marks}")


def check_quiz(command: Path, folder: Path) -> None:
    """Print a quiz, and check its copies and that the command in its key makes it again."""
    run(command, "print", "quiz-1", "--ideas", "race", "bayes", "--copies", "30", cwd=folder)
    quiz, key = (
        (folder / name).read_text(encoding="utf-8") for name in ("quiz-1.html", "quiz-1-key.html")
    )
    if quiz.count('<section class="copy">') != 30 or "break-before: page" not in quiz:
        sys.exit(f"In {folder.name}, the quiz does not have thirty copies, each on its own page.")
    (again := folder / "again").mkdir()
    (arguments,) = re.findall(r"<code>hazard-course (.*?)</code>", key)
    run(command, *arguments.split(), cwd=again)
    if (again / "quiz-1.html").read_text(encoding="utf-8") != quiz:
        sys.exit(f"In {folder.name}, the command in the key made another quiz.")


def status_of(port: int, path: str) -> int:
    for _ in range(100):  # the server prints its address a moment before it listens
        with suppress(ConnectionRefusedError):
            connection = HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("GET", path)
            return connection.getresponse().status
        sleep(0.2)
    sys.exit(f"Nothing is listening on port {port}.")


def check_start(command: Path, folder: Path) -> None:
    """Check that JupyterLab starts on loopback, and serves the lessons only with its token."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings = {"JUPYTER_PORT": str(port), "BROWSER": f"{sys.executable} -c pass %s"}
    print("$", command, "start", folder, flush=True)
    with subprocess.Popen(
        [command, "start", folder], env=os.environ | settings, stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = rf"http://127\.0\.0\.1:{port}/lab/tree/{lessons_in()[0].name}\?token=(\w+)"
            found = next(filter(None, (re.search(address, line) for line in server.stderr or [])))
            lesson = f"/api/contents/{lessons_in()[0].name}"
            statuses = [status_of(port, lesson + query) for query in ("", f"?token={found[1]}")]
        finally:
            server.terminate()
    if statuses != [403, 200]:
        sys.exit(f"Without the token and then with it, the server answered {statuses}.")


def check_binder(repo2docker: Path, clone: Path, folder: Path) -> None:
    """Replay the recipe's pip steps, and run nbval there. No image is built."""
    as_user = ["--user-id=1000", "--user-name=jovyan"]
    recipe = run(repo2docker, "-m", "repo2docker", "--no-build", *as_user, clone, cwd=clone)
    runtime = (clone / "binder" / "runtime.txt").read_text(encoding="utf-8").strip()
    steps = re.findall(
        r"^RUN \$\{KERNEL_PYTHON_PREFIX\}/bin/(pip install .*)", recipe, re.MULTILINE
    )
    if not steps or runtime.removeprefix("python-").replace(".", "-2e") not in recipe:
        sys.exit(f"The recipe has no pip step, or does not use {runtime}:\n{recipe}")
    python = new_environment(folder, *IMAGE, python=runtime.replace("-", ""))
    for step in steps:
        run(python, "-m", *shlex.split(step), cwd=clone)
    run(python, "-m", "pip", "check", cwd=clone)
    print(run(python, "-m", "pytest", "-q", "--noconftest", *NBVAL, cwd=clone))


def check_colab(clone: Path, folder: Path) -> None:
    """Check that on Colab's versions the install replaces nothing, and the lessons work."""
    python = new_environment(folder, *COLAB, "nbval", python=COLAB_PYTHON)
    run(python, "-m", "pip", "install", "--quiet", f"git+file://localhost{clone}", cwd=folder)
    if replaced := set(COLAB) - set(run(python, "-m", "pip", "freeze", cwd=folder).split()):
        sys.exit(f"Installing the course replaced {sorted(replaced)}, which Colab holds.")
    controls = ["tests/course/problems/test_practice_widget.py"]
    print(run(python, "-m", "pytest", "-q", "--noconftest", *NBVAL, *controls, cwd=clone))


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        clone = scratch / "clone"
        run("git", "clone", "--quiet", ROOT, clone, cwd=scratch)
        for stray in ("marks.csv", "notes.md"):  # as `make lab` leaves a clone
            (clone / "notebooks" / stray).touch()
        builder = new_environment(scratch / "builder", "build", "jupyter-repo2docker")
        run(builder, "-m", "build", "--outdir", scratch, clone, cwd=scratch)
        wheel = next(scratch.glob("*.whl"))
        packed = [Path(name).name for name in ZipFile(wheel).namelist() if "/notebooks/" in name]
        if sorted(packed) != sorted(course_names()):
            sys.exit(f"The wheel does not hold just the course's notebooks: {packed}")
        check_package(wheel.as_uri(), scratch / "from-wheel")
        check_package(f"git+file://localhost{clone}", scratch / "from-git")
        check_binder(builder, clone, scratch / "binder")
        check_colab(clone, scratch / "colab")
    print("The wheel, the git URL, the Binder recipe and Colab's versions all work.")


if __name__ == "__main__":
    main()
