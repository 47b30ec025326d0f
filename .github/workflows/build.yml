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
      - uses: actions/setup-node@v4
        with:
          node-version: 26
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
        os: [ubuntu-22.04, macos-latest]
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

  # This job and those after it run on Debian 12, whose tools are the ones that are known to work.
  windows:
    runs-on: ubuntu-24.04
    container: rust:bookworm
    timeout-minutes: 60
    env:
      SPAN_AND_SPIRE_SITE: ${{ vars.SPAN_AND_SPIRE_SITE }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test-windows
      - run: cargo xtask dist windows
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-Windows
          path: dist/span-and-spire-*
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    container:
      image: rust:bookworm
      # Browsers keep their pages in shared memory.
      options: --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test-web
      - run: cargo xtask test-browsers
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: dist/web
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    container: rust:bookworm
    timeout-minutes: 60
    env:
      SPAN_AND_SPIRE_SITE: ${{ vars.SPAN_AND_SPIRE_SITE }}
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - name: Keep one debug key, so that each debug app updates the last
        uses: actions/cache@v4
        with:
          path: ~/.android/debug.keystore
          key: android-debug-key
      - run: cargo xtask test-android
      - name: Build the debug app for the emulator
        run: cargo xtask dist android --x86-64
      - uses: actions/upload-artifact@v4
        with:
          name: android-debug-x86-64
          path: dist/span-and-spire-x86-64.apk
          if-no-files-found: error
      - name: Use the release key
        if: github.ref_type == 'tag'
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          printenv KEYSTORE_BASE64 | base64 --decode >"$RUNNER_TEMP/release.keystore"
          echo "SPAN_AND_SPIRE_KEYSTORE=$RUNNER_TEMP/release.keystore" >>"$GITHUB_ENV"
      - name: Package the libraries that were tested
        env:
          SPAN_AND_SPIRE_KEYSTORE_PASSWORD: ${{ github.ref_type == 'tag' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
        run: |
          cargo xtask dist android
          cargo xtask dist android --x86-64
          cargo xtask dist android --bundle
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            dist/span-and-spire*
            dist/assetlinks.json
            dist/android-rig
          if-no-files-found: error

  emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # The oldest Android that the game runs on, and the one that it targets.
        api: [30, 36]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: android-debug-x86-64
      - name: Let the emulator use the processor
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api }}
          target: google_apis
          arch: x86_64
          profile: pixel_2
          script: |
            adb install span-and-spire-x86-64.apk
            cargo xtask test-phone
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator-${{ matrix.api }}
          path: dist/phone

  bundle:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: android
      - name: Have Google's own tool make APKs from the bundle
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download 1.18.1 --repo google/bundletool --pattern '*.jar' --output bundletool.jar
          java -jar bundletool.jar validate --bundle span-and-spire.aab
          java -jar bundletool.jar build-apks --bundle span-and-spire.aab --output all.apks
