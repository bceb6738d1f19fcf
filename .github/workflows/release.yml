# On a tag such as v0.1.0: builds the game for three systems, makes a release, and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library that it was built with or a later one, so it is built in
          # an older system than any runner has.
          - { name: linux-x86_64, runner: ubuntu-latest, container: "rust:1.95-bookworm", features: "sound,gamepad" }
          - { name: macos-arm64, runner: macos-latest }
          # With the C runtime linked in, it starts without the Visual C++ Redistributable.
          - { name: windows-x86_64, runner: windows-latest, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      # The levels and texts are compiled in, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Install the headers for sound and gamepads
        if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y libasound2-dev libudev-dev pkg-config
      - name: Build
        run: cargo build --release --locked --features "$FEATURES"
        env:
          FEATURES: ${{ matrix.features }}
          RUSTFLAGS: ${{ matrix.rustflags }}
      - name: See that it runs
        run: target/release/mazewright generate --size 8x5 --seed 1
      - name: Pack
        run: |
          mkdir "$FOLDER" packed
          cp README.md LICENSE-* "$FOLDER"
          cp assets/fonts/LICENSE "$FOLDER/LICENSE-FONTS"
          if [ "$RUNNER_OS" = Windows ]; then
            cp target/release/mazewright.exe "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp target/release/mazewright "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
        env:
          FOLDER: mazewright-${{ github.ref_name }}-${{ matrix.name }}
      - uses: actions/upload-artifact@v7
        with:
          name: desktop-${{ matrix.name }}
          path: packed/
          if-no-files-found: error

  release:
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: desktop-*
          merge-multiple: true
      - name: Make the release, or add to one made by hand
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber mazewright-*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes mazewright-*
          fi
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
