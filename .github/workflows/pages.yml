name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  # Choosing the Pages source starts no run, so the first is started by hand.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # The upgrade tests start from earlier releases.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # This tests the committed pkg/, which is what is deployed.
      - run: .ci/run

  # It does not wait for the tests: a runner's newer linter or missing font says nothing of the committed site.
  deploy:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - name: Refuse a site that was built from other sources
        run: node scripts/check-build.js
      - id: pages
        uses: actions/configure-pages@v6
      - name: Write the absolute addresses for link previews and search engines
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: node scripts/set-address.js "$SITE"
      - name: Add the runtimes that check Python, C and C++
        run: node scripts/fetch-runtimes.js
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - id: deployment
        uses: actions/deploy-pages@v5
