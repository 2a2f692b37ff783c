from importlib.resources import files

# Read here, because the package's own loader depends on the locale.
AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page, within):
    page.evaluate(
        f"document.querySelectorAll('{within} details').forEach(fold => fold.open = true)"
    )
    page.evaluate(AXE)
    results = page.evaluate(f"axe.run('{within}')")
    assert results["passes"]
    serious = [
        fault for fault in results["violations"] if fault["impact"] in ("serious", "critical")
    ]
    assert not [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious]
