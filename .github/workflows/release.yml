# Builds the archives and the Python wheels of a release, and attaches them to a draft of it.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since a binary needs a C library as new as the one that it was built with.
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update
      - name: Build the archive
        run: host/release
      - name: Play the demo from it, away from the checkout
        working-directory: ${{ runner.temp }}
        run: |
          tar -xzf - --strip-components 1 <"$(echo "${GITHUB_WORKSPACE//\\//}"/target/dist/*.tar.gz)"
          bin/touchline demo --rounds 1
          bin/touchline verify demo
      - name: Check that this system gives the frozen results
        run: tests/portable "$(ls target/release/touchline.exe 2>/dev/null || echo target/release/touchline)"
      - name: Build the wheel
        run: |
          pip install 'maturin==1.*'
          maturin build --locked --strip -m python/Cargo.toml --out target/dist
          pip install target/dist/*.whl
          touchline games
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/*

  draft:
    needs: build
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
