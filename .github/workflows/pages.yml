# Publishes the page, the tutorial and the element's script. Under Settings > Pages, set the source
# to GitHub Actions first.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The build takes its pinned Emscripten from conda-forge when it finds micromamba.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/featureboost
          key: toolchain-${{ hashFiles('wasm/toolchain/conda.mjs') }}
      - run: npm run build
      - run: mkdir site && cp dist/index.html dist/tutorial.html dist/featureboost.js dist/THIRD-PARTY-NOTICES.txt site
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
