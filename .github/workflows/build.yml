name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux gives a build that runs on the most systems.
          - { runner: ubuntu-22.04, system: linux, python: "3.10" }
          - { runner: windows-latest, system: windows, python: "3.12" }
          - { runner: macos-latest, system: macos, python: "3.12" }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python build/tasks.py test
      - run: python build/tasks.py lint
        if: matrix.system == 'linux'
      - name: Build, and play a game with each build
        run: for task in exe zip wheel smoke; do python build/tasks.py "$task"; done
      - name: Gather the builds
        run: |
          mkdir release
          cp dist/*.zip release/
          case "${{ matrix.system }}" in
            linux)
              cp dist/newton-blackbox release/newton-blackbox-linux
              cp dist/*.desktop dist/*.png dist/*.whl release/ ;;
            windows)
              cp dist/newton-blackbox.exe release/ ;;
            macos)
              hdiutil create -volname "Black Box" -srcfolder dist/newton-blackbox.app release/newton-blackbox-macos.dmg ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: release/

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
