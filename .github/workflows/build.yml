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
          # An old C library gives a build that runs on the most systems. This one brings Python 3.10.
          - { runner: ubuntu-24.04, system: linux, container: "ubuntu:22.04" }
          - { runner: windows-latest, system: windows, python: "3.12" }
          - { runner: macos-latest, system: macos, python: "3.12" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq binutils git libpython3.10 python-is-python3 python3-venv
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.python
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        if: matrix.system == 'linux'
        with:
          node-version: 22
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
              # hdiutil often finds its disk busy on a runner.
              for tries_left in 4 3 2 1 0; do
                hdiutil create -ov -volname "Black Box" -srcfolder dist/newton-blackbox.app \
                  "release/newton-blackbox-macos-$(uname -m).dmg" && break
                [ "$tries_left" -gt 0 ] || exit 1
                sleep 10
              done ;;
          esac
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
