"""Records what a released binary does. See README.md.  Usage: python3 record.py BINARY"""

import http.client
import json
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

BINARY = Path(sys.argv[1]).resolve()
HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent
WORK = Path(tempfile.mkdtemp())


def run(arguments):
    words = [SAMPLES / word[1:] if word.startswith("@") else word for word in arguments.split()]
    return subprocess.run([BINARY, *words], cwd=WORK, check=True, capture_output=True, text=True).stdout


def save(name, records, folder=HERE):
    lines = [json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n" for record in records]
    (folder / f"{name}.jsonl").write_text("".join(lines))


def dealt(job):
    run(f"print {job} -o out.json")
    return {"print": job, "games": json.loads((WORK / "out.json").read_text())["games"]}


def list_jobs():
    lists = [line.split()[0] for line in (SAMPLES / "list-digests.txt").read_text().splitlines()]
    return [f"42 --list {name} --mode {mode}" for name in lists for mode in ["coop", "teams"]]


def games():
    jobs = list_jobs()
    for mode in ["coop", "teams"]:
        for job in [
            "0", "007", "999999999", "Tiger", "tiger-3 --games 2", "été-2", "2027-01-31",
            "5 --list de,fr", "5 --words-file @clean.txt", "5 --list en-kids --words Zeppelin,Éclair,cat",
            "5 --words-file @hard-to-print/mixed-scripts.txt", "5 --words-file @hard-to-print/looks-like-code.txt",
            "5 --words-file @clean.txt --words-file @hard-to-print/long-german.txt --lang tr --case upper",
        ]:
            jobs.append(f"{job} --mode {mode}")
    jobs += [f"9 --mix {mix}" for mix in ["6,0,0,0,0,0", "3,3,0,6,0,1", "0,4,2,1,0,0", "1,2,3,4,5,6", "8,10,2,14,4,2"]]
    jobs += [f"9 --mode teams --mix {mix}" for mix in ["3,3,0,0", "5,4,5,2", "4,7,1,5", "20,19,20,5"]]
    jobs += ["9 --mix 6,0,0,0,0,0 --words f,e,d,c,b,a", "9 --turns 4 --mistakes 1", "9 --side a", "9 --side b"]
    jobs += [f"9 --mode teams {rest}" for rest in ["--first blue", "--first alternate --games 2", "--side red", "--side guessers"]]
    return map(dealt, jobs)


def words():
    files = {}
    paths = [path for folder in ["same-as-clean", "with-a-note", "hard-to-print"] for path in (SAMPLES / folder).iterdir()]
    for path in sorted([SAMPLES / "clean.txt", *paths]):
        name = path.relative_to(SAMPLES).as_posix()
        files.setdefault(run(f"words @{name}"), []).append(name)
    return [{"files": names, "words": text.splitlines()} for text, names in files.items()]


def flags():
    for command in ["", "print", "serve", "build", "words", "doctor", "openapi", "completions"]:
        found = {}
        for block in re.split(r"\n(?= {2,6}-)", run(f"{command} -h"))[1:]:
            block = " ".join(block.split("\n\n")[0].split())
            short, name = re.match(r"(?:(-\w), )?(--[\w-]+)", block).groups()
            # A default of several words is a description, and its wording is free.
            found[name] = ([short] if short else []) + re.findall(r"\[env: \w+|\[default: \S+\]", block)
            for values in re.findall(r"\[possible values: (.*?)\]", block):
                found[name] += values.split(", ")
        yield {"command": command, "flags": found}


def options():
    api = json.loads(run("openapi"))
    for parameter in api["paths"]["/games/{id}.pdf"]["get"]["parameters"]:
        schema = parameter["schema"]
        if parameter["in"] == "query":
            values = schema.get("enum") or [schema[end] for end in ["minimum", "maximum"] if end in schema]
            values = [True, False] if schema["type"] == "boolean" else values
            text = lambda value: value if isinstance(value, str) else json.dumps(value)
            default = text(schema["default"]) if "default" in schema else None
            yield {"name": parameter["name"], "default": default, "values": [text(value) for value in values]}


def fields(value, path=""):
    if isinstance(value, dict):
        return {field for name, part in value.items() for field in fields(part, f"{path}.{name}")}
    if isinstance(value, list):
        return {f"{path}:list"}.union(*(fields(part, f"{path}[]") for part in value))
    kind = {str: "text", int: "number", float: "number"}.get(type(value), "other")
    return {f"{path}:{kind}"}


def every_method(paths):
    return [(method, path) for path in paths for method in ["GET", "HEAD", "OPTIONS", "DELETE"]]


def requests():
    posts = ["/games/42.pdf", "/games/42.html", "/games/42.json"]
    reads = posts + """/games/42.png /games/42/a.pdf /games/42/red.pdf?mode=teams /games/42/ /games/42/index.html
        /games/42/embed.html / /index.html /play.html /rules.html /wordlists.json /wordlists/en.txt /openapi.json /docs
        /healthz /metrics""".split()
    others = """/games/42.json?mode=teams /games/42 /games/42?paper=a5 /games/random.pdf /games/today/ /docs/
        /games/%C3%A9t%C3%A9.json /games/42.json?utm_source=x /games/42.json?paper=no /games/a%20b.json /nothing""".split()
    asked = every_method(reads) + [("GET", path) for path in others] + [("OPTIONS", "/words.json"), ("DELETE", "/words.json")]
    return asked + [("POST", path) for path in [*posts, "/words.json", "/games/random.json"]]


def routes(address, asked):
    for method, path in asked:
        connection = http.client.HTTPConnection(address)
        connection.request(method, path, (SAMPLES / "clean.txt").read_bytes() if method == "POST" else None)
        reply = connection.getresponse()
        body = reply.read()
        record = {"method": method, "path": path, "status": reply.status, "type": reply.getheader("content-type", "")}
        if reply.getheader("allow"):
            record["allow"] = reply.getheader("allow").split(", ")
        if reply.getheader("location") and not re.search("random|today", path):
            record["location"] = reply.getheader("location")
        if method in ["GET", "POST"]:
            record["headers"] = sorted({name.lower() for name, _ in reply.getheaders()} - {"date", "content-length", "content-type"})
            if "json" in record["type"] and path != "/openapi.json":
                record["fields"] = sorted(fields(json.loads(body)))
            if path == "/metrics":
                record["metrics"] = re.findall(r"# TYPE (.*)", body.decode())
        yield record


def variables():
    (WORK / "probe").mkdir()
    shutil.copy(HERE / "probe/variables.html", WORK / "probe")
    for kind in ["coop", "spymaster", "guessers", "rules-coop", "rules-teams", "blank"]:
        shutil.copy(HERE / "probe/page.html", WORK / f"probe/{kind}.html")
    for job in ["--layout booklet --mistakes 2 --base-url https://example.org", "--mode teams --layout booklet --lang ja --hints false"]:
        run(f"print 42 --rules {job} --templates probe -o out.html")
        pages = {}
        for page in (WORK / "out.html").read_text().split("\nPAGE ")[1:]:
            pages.setdefault(page.split()[0], set()).update(re.findall(r"^VARIABLE (\S+)", page, re.M))
        # A line with a type stands for the line without it too.
        pages = {kind: names - {name.split(":")[0] for name in names if ":" in name} for kind, names in pages.items()}
        shared = set.intersection(*pages.values())
        yield {"print": f"42 --rules {job}", "shared": sorted(shared), "pages": {kind: sorted(names - shared) for kind, names in pages.items()}}


def site(folder, flags, kept):
    """Builds from a copy of the config in `folder`, and keeps the manifest, the games and the files in `kept`."""
    shutil.copytree(folder, WORK, ignore=shutil.ignore_patterns("built"), dirs_exist_ok=True)
    run(f"build --config cluepad.toml {flags}")
    for path in [".cluepad-manifest", *kept, *(f"games/{game.name}" for game in (WORK / "site/games").glob("*.json"))]:
        (folder / "built" / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(WORK / "site" / path, folder / "built" / path)


@contextmanager
def served():
    server = subprocess.Popen([BINARY, "serve", "--port", "0", "--log", "off"], stdout=subprocess.PIPE, text=True)
    try:
        yield server.stdout.readline().split("//")[1].strip()
    finally:
        server.terminate()


if __name__ == "__main__":
    save("games", games())
    save("words", words())
    save("flags", flags())
    save("options", options())
    save("variables", variables())
    site(HERE / "site", "", ["sitemap.xml", "games/index.html"])
    with served() as address:
        save("routes", routes(address, requests()))
    shutil.rmtree(WORK)
