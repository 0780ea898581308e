# Builds the packs in cluepad.toml and publishes them with GitHub Pages.
# Copy it to .github/workflows/, and set the repository variable CLUEPAD_GIT to the Git URL of Cluepad.
name: Publish games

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
    # Debian has the headless shell, which prints twice as fast as the runner's own Chrome.
    container: rust:1.95-bookworm
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5

      # With the last site and its manifest at hand, only what changed is printed again.
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            site
          key: cluepad-${{ github.sha }}
          restore-keys: cluepad-

      - name: Install
        env:
          CLUEPAD_GIT: ${{ vars.CLUEPAD_GIT }}
        run: |
          apt-get update
          apt-get install -y --no-install-recommends chromium-headless-shell fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
          cargo install --locked --git "$CLUEPAD_GIT" --root .tools cluepad

      - name: Build
        env:
          CLUEPAD_BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: .tools/bin/cluepad build --out site

      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
