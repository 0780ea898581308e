"""Records what the second release adds to the first. See ../release/README.md.  Usage: python3 record.py BINARY"""

import json
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(HERE.parent / "release"))

import play
import record as first

TABLE = "--words-file @release-2/table.csv"
TODAY = "2026-12-03"


def earlier(name, *keys):
    """The first release's records, by their values of `keys`."""
    records = map(json.loads, (first.HERE / f"{name}.jsonl").read_text().splitlines())
    return {tuple(record[key] for key in keys): record for record in records}


def beyond(items, known):
    return [item for item in items if item not in known]


def skipping(job, *paths):
    """The job without the words at `paths` in its game, and then without a word that stood in for them as well."""
    game = first.dealt(job)["games"][0]
    words = []
    for path in paths:
        found = game
        for step in path:
            found = found[step]
        words.append(found)
    once = f"{job} --skip {','.join(words)}"
    stand_in = next(word for word in first.dealt(once)["games"][0]["words"] if word not in game["words"] and " " not in word)
    return [once, f"{once},{stand_in}"]


def games():
    levels = ["easy", "medium", "hard"]
    jobs = beyond(first.list_jobs(), [job for job, in earlier("games", "print")])
    for book in ["en", "en-kids", "de", "fr", "es"]:
        jobs += [f"{id} --mode solo --list {book} --level {level}" for level in levels for id in ["42", "tiger-3", "2027-01-31"]]
    jobs += [f"unit4 --mode solo --level {level} {TABLE} --clues {column}" for column in ["Translation", "Category"] for level in levels]
    jobs += [f"5 --mode solo {TABLE} --clues Category {rest}" for rest in ["--list en-kids", "--gloss Translation"]]
    jobs += [f"42 --mode solo --side {side}" for side in ["puzzle", "answers"]]
    for mode in ["coop", "teams"]:
        jobs += [f"{job} --mode {mode}" for job in [
            "wedding --words Bride,Groom --own 2", f"5 {TABLE} --own 8 --list de --games 2", f"99 {TABLE} --own 20 --list en-kids",
            f"5 {TABLE} --gloss Translation", "5 --list pictures --gloss de",
        ]]
        jobs += skipping(f"42 --mode {mode}", ["words", 7], ["words", 0])
    jobs += [f"5 {TABLE} --own 5 --gloss Translation", "42 --side host", "42 --mode teams --side host"]
    jobs += skipping("42 --mode solo", ["clues", 0, "words", 0], ["words", 0])
    jobs += skipping("42 --mode solo --level hard --list de", ["clues", 1, "words", 0], ["clues", 1, "words", 1])
    jobs += skipping(f"5 --mode solo {TABLE} --clues Category --list en-kids", ["clues", 0, "words", 0])
    jobs += skipping("5 --words Bride,Groom,Ring,Cake,Veil --own 4", ["words", 0], ["words", 1])
    jobs += ["5 --words Bride,Groom,Ring,Cake,Veil --own 4 --skip Bride,Groom,Ring", f"5 --mode teams {TABLE} --own 20 --skip apple,bed,fog"]
    # The end of a month, of a year, and of February with and without a leap day. February 30 is no date.
    jobs += ["2027-01-31 --games 2", "2026-12-31 --games 2 --mode teams --first alternate", "2028-02-28 --games 3 --mode solo"]
    jobs += ["2027-02-28 --games 2", "2027-02-30 --games 2"]
    return map(first.dealt, jobs)


def flags():
    known = earlier("flags", "command")
    for record in first.flags():
        old = known[record["command"],]["flags"]
        new = {flag: beyond(facts, old.get(flag, [])) for flag, facts in record["flags"].items()}
        new = {flag: facts for flag, facts in new.items() if facts or flag not in old}
        if new:
            yield {**record, "flags": new}


def options():
    known = earlier("options", "name")
    for record in first.options():
        old = known.get((record["name"],))
        values = beyond(record["values"], old["values"] if old else [])
        if values or not old:
            yield {**record, "values": values}


def routes(address):
    reads = """/games/42/game.html /games/42/sheets.html /games/42/answers.html?mode=solo /games/42/puzzle.pdf?mode=solo
        /feed.xml /print.html""".split()
    others = """/games /games/ /games/index.html /catalogue.html /games/42/host.pdf /games/42/answers.pdf?mode=solo
        /games/42.json?mode=solo /games/42/embed.html?mode=solo /games/42.png?mode=solo /games/42.JSON /games/42.json?papr=letter""".split()
    asked = first.requests() + first.every_method(reads) + [("GET", path) for path in others] + [("OPTIONS", "/room"), ("DELETE", "/room")]
    known = earlier("routes", "method", "path")
    for record in first.routes(address, asked):
        old = known.get((record["method"], record["path"]), {})
        # Whether an answer closes its connection is no promise.
        lists = {name: beyond(items, [*old.get(name, []), "connection"]) for name, items in record.items() if isinstance(items, list)}
        if any(lists.values()) or not old:
            yield {name: value for name, value in {**record, **lists}.items() if value != []}


first.save("games", games(), HERE)
first.save("flags", flags(), HERE)
first.save("options", options(), HERE)
first.site(HERE / "site", f"--today {TODAY} --no-pdf", ["feed.xml", "static/data.js"])
with first.served() as address:
    first.save("routes", routes(address), HERE)
    first.save("saved", play.saved(address), HERE)
shutil.rmtree(first.WORK)
