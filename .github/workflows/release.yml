# For a tag such as v0.1.0: tests, then attaches the site, the player, the npm tarball and `hanoi`.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: cargo xtask test
      - run: cargo xtask release site --tag "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: target/assets

  program:
    needs: site
    strategy:
      matrix:
        # Not the newest Ubuntu, since the program needs a C library at least as new as its builder's.
        system: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: cargo xtask release program
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/assets

  publish:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: assets
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" assets/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
