"""Plays games in Chrome on a server's play page, and reads what it saved. `record.py` uses it."""

import json
import os
import shutil
import subprocess
import tempfile
import time

from record import SAMPLES, dealt

HELPERS = (SAMPLES.parent / "it/support/helpers.js").read_text()
SETTLED = "#board .tile.settled, #puzzle-board .tile:is(.solved, .revealed)"
PICKED = "#puzzle-board .tile.open"


class Phone:
    """A Chrome with a profile of its own, driven over its DevTools pipe."""

    def __init__(self, url):
        self.profile = tempfile.mkdtemp()
        chrome = [os.environ.get("CHROME", "chromium-headless-shell"), "--headless", "--remote-debugging-pipe", "--window-size=1280,800"]
        chrome += [f"--user-data-dir={self.profile}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chrome reads from descriptor 3 and writes to 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *chrome]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        self.call("Page.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=HELPERS)
        self.call("Page.navigate", url=url)
        while not self.call("Runtime.evaluate", expression="'shown' in window")["result"]["value"]:
            time.sleep(0.05)
        self.run("await shown('.tile')")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session = {}
        self.call("Browser.close")
        self.process.wait()
        shutil.rmtree(self.profile, ignore_errors=True)

    def call(self, method, **params):
        self.process.stdin.write(json.dumps({"id": 1, "method": method, "params": params, **self.session}).encode() + b"\0")
        self.process.stdin.flush()
        while True:
            message = bytearray()
            while (byte := self.process.stdout.read(1)) != b"\0":
                assert byte, "Chrome has gone"
                message += byte
            if "id" in (reply := json.loads(message)):
                return reply["result"]

    def run(self, script):
        reply = self.call("Runtime.evaluate", expression=f"(async () => {{ {script} }})()", awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def words(self, selector):
        return self.run(f"return texts({json.dumps(selector)}).map((word) => word.trim().toLowerCase())")

    def give(self, clue):
        self.run(f"type('#clue', {json.dumps(clue)}); choose('#number', 2)")

    def pick(self, words, answer="pick"):
        for word in map(json.dumps, words):
            self.run(f"pick({word}, '{answer}'); await until(() => tile({word}).matches('.settled'))")

    def end(self, clue):
        self.run(f"await click('#end'); await says('#log', {json.dumps(clue)})")

    def saved(self, clue, **shown):
        [[key, value]] = self.run("return Object.entries(localStorage).filter(([key]) => key.startsWith('cluepad:play:'))")
        assert json.loads(value)["format"] == 2 and self.run("return errors") == []
        fragment = self.run("return location.hash.slice(1)")
        return {"fragment": fragment, "key": key, "value": value, "settled": self.words(SETTLED), "clue": clue, **shown}


def game(job):
    return dealt(job)["games"][0]


def turn(phone, words, answer="pick"):
    """A clue and three picks, of which the last is taken back."""
    phone.give("Resin")
    phone.pick(words[:3], answer)
    phone.run("await click('#undo')")
    phone.end("Resin")
    return phone.saved("Resin")


def alone(url):
    with Phone(f"{url}#id=42&side=a") as phone:
        yield turn(phone, game("42")["sides"]["a"]["target"], "partner")
    with Phone(f"{url}#id=unit-3&side=b&list=de&turns=7&mistakes=2") as phone:
        yield turn(phone, game("unit-3 --list de")["sides"]["a"]["target"])
    red = game("tiger-7 --mode teams")["key"]["red"]
    with Phone(f"{url}#id=tiger-7&mode=teams&side=red") as phone:
        yield turn(phone, red)
    with Phone(f"{url}#id=tiger-7&mode=teams&side=guessers") as phone:
        yield turn(phone, red, "red")


def in_rooms(url):
    with Phone(f"{url}#id=43&side=a") as a, Phone(a.run("return invitation('b')")) as b:
        b.run("await says('#company', 'Side A')")
        a.give("Harbour")
        b.pick(game("43")["sides"]["a"]["target"][:2])
        b.end("Harbour")
        a.run("await says('#log', 'Harbour')")
        yield a.saved("Harbour")
    for id, link in [("tiger-8", "id=tiger-8&mode=teams&side=red"), ("tiger-9", None)]:
        with Phone(f"{url}#id={id}&mode=teams&side=red") as red, Phone(red.run("return invitation('guessers')")) as guessers:
            guessers.run("await says('#company', 'Red spymaster')")
            red.give("Lantern")
            guessers.pick(game(f"{id} --mode teams")["key"]["red"][:2])
            guessers.end("Lantern")
            red.run("await says('#log', 'Lantern')")
            # The link from before the invitation leads to the game in its room too.
            yield {**red.saved("Lantern"), "fragment": link} if link else guessers.saved("Lantern")


def puzzle(url):
    """The first clue is solved, the second is shown after two mistakes, and the third has one word."""
    first, second, third, fourth, _ = (clue["words"] for clue in game("42 --mode solo")["clues"])
    with Phone(f"{url}#id=42&mode=solo") as phone:
        tap = lambda words: phone.run(f"for (const word of {json.dumps(words)}) press(tile(word, '#puzzle'))")
        for words in [first, [fourth[0], *second[1:]], fourth[:2]]:
            tap(words)
            phone.run("await click('#puzzle-check')")
        phone.run("await click('#puzzle-reveal')")
        tap(third[:1])
        clue = phone.run("return $('#puzzle-clue bdi').textContent")
        yield phone.saved(clue, picked=phone.words(PICKED), mistakes=phone.words("#puzzle-mistakes"))


def saved(address):
    url = f"http://{address}/play.html"
    return [*alone(url), *in_rooms(url), *puzzle(url)]
