# Builds the packs in cluepad.toml and publishes them with GitHub Pages.
# 1. Push this folder to a repository on GitHub, with this file in .github/workflows/.
# 2. In the repository's Settings, under Pages, set Source to "GitHub Actions".
# 3. Under Settings, Secrets and variables, Actions, Variables, set CLUEPAD_DEB to the address of Cluepad's package,
#    cluepad_VERSION_amd64.deb. It is on the Releases page of the repository that you got Cluepad from. If it is not, make
#    it with scripts/package in Cluepad's source, attach it to a release of a public repository, and use that address.
# 4. Under Actions, choose "Publish games" and "Run workflow".
name: Publish games

on:
  push:
    branches: [main]
  # A pack with publish gets its new game from this build, soon after midnight in the config's tz. The time is in UTC.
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
          if [ -z "$CLUEPAD_DEB" ]; then
            echo "::error::Set the repository variable CLUEPAD_DEB, as step 3 at the top of this workflow says."
            exit 1
          fi
          curl --fail --location --output /tmp/cluepad.deb "$CLUEPAD_DEB"
          apt-get install -y --no-install-recommends /tmp/cluepad.deb

      - name: Build
        env:
          CLUEPAD_BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: cluepad build --out site

      # The lock keeps the games that are out, so it is stored before they are published.
      # GitHub turns a public repository's schedule off after 60 days with no activity. So the month of the last
      # publication is committed too, which makes one commit a month. If it is turned off all the same, turn it on under Actions.
      - name: Commit the lock and the month
        run: |
          date -u +%Y-%m > last-published.txt
          git add cluepad.lock last-published.txt
          if ! git diff --cached --quiet; then
            git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit -m "Record what is published"
            git push
          fi

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
