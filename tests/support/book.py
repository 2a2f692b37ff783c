"""What a reader does in the web book."""


def answer(page, name, typed):
    page.locator(f"#{name} input").fill(str(typed))
    page.locator(f"#{name}").get_by_role("button", name="Check").tap()
    return page.locator(f"#{name}").get_by_role("status")


def score(page, lesson):
    return page.locator(f'nav [data-page^="{lesson}-"] .score')
