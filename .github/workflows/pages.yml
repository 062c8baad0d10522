name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      # This tests the committed pkg/, which is what is deployed.
      - run: .ci/run

  deploy:
    if: github.event_name == 'push'
    needs: test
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
      - id: pages
        uses: actions/configure-pages@v6
      - name: Give link previews the absolute image address that they need
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|content=\"docs/|content=\"$SITE/docs/|" index.html
      - name: Add the runtimes that check Python, C and C++
        run: node scripts/fetch-runtimes.js
      - uses: actions/upload-pages-artifact@v5
        with:
          path: .
      - id: deployment
        uses: actions/deploy-pages@v5
