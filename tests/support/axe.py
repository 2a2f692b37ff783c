from importlib.resources import files

# Read here, because the package's own loader depends on the locale.
AXE = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page, within, unfold=None):
    folds = f"document.querySelectorAll('{unfold or within} details')"
    page.evaluate(f"{folds}.forEach(fold => fold.open = true)")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(content=AXE)
    # Every rule still runs. This only spares axe from describing each element that passes.
    results = page.evaluate(
        f"""axe.run('{within}', {{resultTypes: ['violations']}})
            .then(({{passes, violations}}) => ({{passes: passes.map(p => p.id), violations}}))"""
    )
    assert "color-contrast" in results["passes"]
    serious = [
        fault for fault in results["violations"] if fault["impact"] in ("serious", "critical")
    ]
    assert not [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious]
