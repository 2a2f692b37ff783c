name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  # This job runs the notebooks and their packages, so it has no right to publish.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/cache@v6
        with:
          path: .pyodide_cache
          key: pyodide-${{ hashFiles('tools/lite/*.py', 'requirements.txt') }}
      - run: make site # with the notebooks in homework/, if there is such a folder
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
