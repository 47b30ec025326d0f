name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    name: ${{ matrix.task }}
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        task: [test, lint, art --check, sound --check, determinism]
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
          cache-directories: ~/.cache/span-and-spire
      - run: cargo xtask ${{ matrix.task }}

  desktop:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # The Linux program needs a glibc as new as its builder's, so that is the older Ubuntu.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    env:
      SPAN_AND_SPIRE_SITE: ${{ vars.SPAN_AND_SPIRE_SITE }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.os }}
          cache-directories: ~/.cache/span-and-spire
      - run: cargo xtask dist desktop
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-${{ runner.os }}
          path: dist/span-and-spire-*
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      SPAN_AND_SPIRE_SITE: ${{ vars.SPAN_AND_SPIRE_SITE }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/span-and-spire
      - run: cargo xtask test-web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      SPAN_AND_SPIRE_SITE: ${{ vars.SPAN_AND_SPIRE_SITE }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/span-and-spire
      - name: Keep one debug key, so that each debug app updates the last
        if: github.ref_type != 'tag'
        uses: actions/cache@v4
        with:
          path: ~/.android/debug.keystore
          key: android-debug-key
      - name: Build the debug app
        if: github.ref_type != 'tag'
        run: cargo xtask dist android
      - name: Build with the release key
        if: github.ref_type == 'tag'
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          SPAN_AND_SPIRE_KEYSTORE: ${{ runner.temp }}/release.keystore
          SPAN_AND_SPIRE_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          base64 --decode <<<"$KEYSTORE_BASE64" >"$SPAN_AND_SPIRE_KEYSTORE"
          cargo xtask dist android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/span-and-spire.apk
          if-no-files-found: error
