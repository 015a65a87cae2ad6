name: Check and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y xvfb xauth poppler-utils
      # Lets the installed command start Chromium's sandbox; see docs/install.md.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The oldest that is supported.
          node-version: 20
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xauth poppler-utils
      - if: runner.os == 'macOS'
        run: brew install poppler
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $poppler = "$env:RUNNER_TEMP\poppler"
          & "$env:CONDA\Scripts\conda.exe" create --yes --prefix $poppler --override-channels --channel conda-forge poppler
          Add-Content $env:GITHUB_PATH "$poppler\Library\bin"
      - run: npm ci --ignore-scripts --no-audit --no-fund
      - run: npm run build
      - run: npm run test:unit
      # Not through npm's `--`, which PowerShell can swallow.
      - name: Start the packaged app
        if: ${{ !cancelled() }}
        run: node build/tasks.js test-install package.spec

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [check, systems]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # A Debian package must name a home page.
      - run: npm pkg set homepage=${{ github.server_url }}/${{ github.repository }}
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: boxcars-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/boxcars-*
            !dist/*.blockmap

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
