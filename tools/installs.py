"""Install the committed course in the ways that others will, each in a clean environment.

This needs git, the network, and on PATH python3.13 and the Python that binder/runtime.txt names.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from hazard_course.contents import course_names, notebooks_in

from . import ROOT

# What the image holds before the recipe's own steps, as repo2docker 2026.4.0 locks it.
IMAGE = ["jupyterlab==4.4.9", "notebook==7.4.7", "ipykernel==7.0.1", "ipywidgets==8.1.7"]
# What Colab holds, from pip-freeze.txt in github.com/googlecolab/backend-info.
COLAB_PYTHON = "python3.13"
COLAB = ["ipython==7.34.0", "ipywidgets==7.7.1", "ipykernel==6.17.1", "traitlets==5.7.1"]
COLAB += ["matplotlib==3.10.0", "numpy==2.1.3", "pillow==11.3.0", "openpyxl==3.1.5"]

NBVAL = ["--nbval", "--nbval-current-env", "--nbval-sanitize-with=tests/nbval.cfg", "notebooks"]
FOR_TESTS = ["pytest-xdist", "filelock", "icepool"]
COMMAND_TESTS = ["tests/library/test_table.py", "tests/library/test_command.py"]
COMMAND_TESTS += ["tests/course/commands", "tests/course/marking", "tests/course/quiz"]


def run(*command: str | Path, cwd: Path) -> str:
    """Run a command and return what it prints, or end this program with that if it fails."""
    print("$", shlex.join(map(str, command)), flush=True)
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{done.stdout}\nThat command failed.")
    return done.stdout


def new_environment(folder: Path, *packages: str | Path, python: str = sys.executable) -> Path:
    """Make a virtual environment that holds these packages, and return its Python."""
    run(python, "-m", "venv", folder, cwd=folder.parent)
    made = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(made, "-m", "pip", "install", "--quiet", *packages, cwd=folder.parent)
    return made


def check_package(source: str, tests_only: Path, folder: Path) -> None:
    """Check that each lesson runs with the package alone, and each command passes its tests."""
    python = new_environment(folder, f"hazard-lib[lab] @ {source}")
    run(python.with_name("hazard-course"), "start", "copy", "--copy-only", cwd=folder)
    for lesson in notebooks_in():
        (alone := folder / lesson.stem).mkdir()
        shutil.copy(folder / "copy" / lesson.name, alone)
        run(python.with_name("jupyter-execute"), lesson.name, cwd=alone)
    run(python, "-m", "pip", "install", "--quiet", *FOR_TESTS, cwd=folder)
    print(run(python, "-m", "pytest", "-n2", "-m", "not slow", *COMMAND_TESTS, cwd=tests_only))


def check_binder(builder: Path, clone: Path, folder: Path) -> None:
    """Replay the recipe's pip steps, and run nbval there. No image is built."""
    as_user = ["--user-id=1000", "--user-name=jovyan"]
    recipe = run(builder, "-m", "repo2docker", "--no-build", *as_user, clone, cwd=clone)
    runtime = (clone / "binder" / "runtime.txt").read_text(encoding="utf-8").strip()
    steps = re.findall(r"(?m)^RUN \$\{KERNEL_PYTHON_PREFIX\}/bin/(pip install .*)", recipe)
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
        # With no source beside them, the tests can import only what was installed.
        sources = shutil.ignore_patterns("hazard_lib", "hazard_course")
        tests_only = shutil.copytree(clone, scratch / "bare", ignore=sources)
        check_package(wheel.as_uri(), tests_only, scratch / "from-wheel")
        check_package(f"git+file://localhost{clone}", tests_only, scratch / "from-git")
        check_binder(builder, clone, scratch / "binder")
        check_colab(clone, scratch / "colab")
    print("The wheel, the git URL, the Binder recipe and Colab's versions all work.")


if __name__ == "__main__":
    main()
