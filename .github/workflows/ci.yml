name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory '*'
      # Firefox refuses to run as root under the runner's HOME, which root does not own.
      - run: HOME=/root .ci/run
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      - run: HOME=/root ./run build
        env:
          ROCKFALL_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.event_name == 'push'
    needs: test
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
        uses: actions/deploy-pages@v5
