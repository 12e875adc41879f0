# Publishes the workbook on GitHub Pages. docs/site.md says how to switch it on.
name: site
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  build:
    if: vars.PUBLISH_SITE != '' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install ".[site]"
      # Only this exact word publishes the solutions.
      - run: mazelab site public ${{ vars.PUBLISH_SITE != 'solutions' && '--student' || '' }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
  publish:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
