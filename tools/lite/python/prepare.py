"""Runs in the browser, and does Python's slow imports while Jupyter is still drawing its page."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from types import ModuleType

NO_PIP = "The site has only the course's own packages, and cannot install more."


class FetchOnImport:
    """Unpacks a package when it is first imported, and leaves the finding of it to Python."""

    def __init__(self, packs: dict[str, str], unpack: Callable[[str], None]) -> None:
        self.packs, self.unpack = packs, unpack

    def find_spec(self, name: str, *_: object) -> None:
        if pack := self.packs.get(name):
            self.unpack(pack)
            self.packs = {module: file for module, file in self.packs.items() if file != pack}
            invalidate_caches()


def stub_module(name: str, **attributes: object) -> ModuleType:
    """Register and return an empty module, which an import then finds in place of the real one."""
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(attributes)
    return module


def start_kernel() -> None:
    stub_module("IPython.terminal.embed", embed=None)  # It would load all of IPython's terminal.
    shell = import_module("pyodide_kernel").ipython_shell
    shell.Completer.use_jedi = False
    # The kernel would load its installer, only to give it two settings.
    stub_module("piplite", piplite=stub_module("piplite.piplite"))
    shell.kernel.lite_transform_manager.line_transforms.clear()
    shell.register_magic_function(lambda _: print(NO_PIP), magic_name="pip")


def prepare(packs: dict[str, str], unpack: Callable[[str], None], draws: bool) -> None:
    """Start the kernel and import the course. `packs` has the pack of each module not yet here."""
    gc.disable()  # Imports make many objects and little garbage.
    sys.meta_path.insert(0, FetchOnImport(packs, unpack))
    start_kernel()
    import_module("hazard_course.display.charts" if draws else "hazard_course.homework.live")
    gc.freeze()
    gc.enable()
