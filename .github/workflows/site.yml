name: Publish the site

# By default, Pages takes a deployment only from the default branch.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      - run: npm ci
      - run: node dist/cli/main.js site release/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: release/site
      - id: deploy
        uses: actions/deploy-pages@v4
