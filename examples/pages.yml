# Builds the packs in cluepad.toml and publishes them with GitHub Pages.
# 1. Turn Pages on: in the repository's Settings, under Pages, set Source to "GitHub Actions".
# 2. Set the repository variable CLUEPAD_DEB to the address of a release's .deb for amd64.
# 3. Copy this file to .github/workflows/.
name: Publish games

on:
  push:
    branches: [main]
  # A pack with publish gets its new game from this build, soon after midnight in UTC.
  schedule:
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    # Debian has the headless shell, which prints twice as fast as the runner's own Chrome.
    container: debian:bookworm
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      # Without Git the checkout is a plain download, from which the lock could not be committed.
      - name: Install Git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git
          git config --global --add safe.directory "$PWD"

      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6

      # With the last site and its manifest at hand, only what changed is printed again.
      - uses: actions/cache@v6
        with:
          path: site
          key: cluepad-${{ github.run_id }}
          restore-keys: cluepad-

      - name: Install
        env:
          CLUEPAD_DEB: ${{ vars.CLUEPAD_DEB }}
        run: |
          curl --fail --location --output /tmp/cluepad.deb "$CLUEPAD_DEB"
          apt-get install -y --no-install-recommends /tmp/cluepad.deb

      - name: Build
        env:
          CLUEPAD_BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: cluepad build --out site

      # The lock keeps the games that are out, so it is stored before they are published.
      - name: Commit the lock
        run: |
          git add cluepad.lock
          if ! git diff --cached --quiet; then
            git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "Update cluepad.lock"
            git push
          fi

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
