#!/usr/bin/env python3
"""Starts each target's corpus from the repository's own files, and from a few exchanges of the protocol."""

import hashlib
import json
import re
from pathlib import Path

FUZZ = Path(__file__).resolve().parent
ROOT = FUZZ.parents[1]
# As `run` tells libFuzzer.
MAX_BYTES = 8192
SEEDS = {}


def add(target, seed):
    SEEDS.setdefault(target, set()).add(seed.encode() if isinstance(seed, str) else seed)


def files(pattern):
    return sorted(path for folder in ["assets", "crates", "tests"] for path in (ROOT / folder).rglob(pattern))


def line(message):
    return message if isinstance(message, str) else json.dumps(message, separators=(",", ":"))


def add_typed():
    for level in (ROOT / "crates/games/breakout/levels/Parlor").read_text("utf-8").split("Level:\n")[1:]:
        add("levels", "Level:\n" + level)
    for path in (ROOT / "crates/games/homeward/boards").rglob("*.toml"):
        add("board", path.read_bytes())
    for path in (ROOT / "crates/games/craps/strategies").glob("*.toml"):
        add("strategy", path.read_bytes())
    for path in files("scripts.jsonl"):
        for row in path.read_text("utf-8").splitlines()[:20]:
            add("script", json.loads(row)["script"])
    tuning = re.sub(r" *#.*", "", (ROOT / "crates/games/fireball/warlock.toml").read_text("utf-8"))
    # Bots can then buy every spell, and cast it at once.
    add("tuning", re.sub(r"countdown = .*", "countdown = 0", re.sub(r"start = .*", "start = 200", tuning)))
    for path in files("positions.tsv"):
        for row in path.read_text("utf-8").splitlines():
            add("cards", row.rsplit("\t", 1)[0])
    for address in ["192.168.1.5:7654", "[::1]:9000", "https://example.org/a/guanpai/?table=K7QMX", "North"]:
        add("address", address)


def add_stored():
    for path in files("*.replay") + files("*.save"):
        *lines, end, _checksum = path.read_text("utf-8").splitlines(keepends=True)
        while len("".join(lines + [end])) > MAX_BYTES // 2 and len(lines) > 4:
            lines.pop()
        add("log_" + json.loads(lines[1])["game"], "".join(lines + [end]))
    for path in files("profile.jsonl"):
        add("profile", f"{path.parent.name}\n{path.read_text('utf-8')}")
    for path in files("records.jsonl"):
        add("records", path.read_bytes())
    for path in files("settings.toml"):
        add("settings", path.read_bytes())
    for target, name in [
        ("levels", "Everything"),
        ("board", "board-every-feature.toml"),
        ("script", "every-bet.txt"),
        ("strategy", "every-key.toml"),
    ]:
        add(target, (ROOT / "tests/stored/written" / name).read_bytes())
    for path in files("*.transcript"):
        rows = path.read_text("utf-8").splitlines()
        heard = [re.sub(r'"hash":"\w+"', '"hash":"$hash"', row[2:]) for row in rows if row.startswith("←")]
        for start in range(1, len(heard), 4):
            add("client_" + path.stem, "\n".join(heard[:1] + heard[start : start + 8]))
        add("client_" + path.stem, "\n".join(heard[:12]))
        add("server", "\n".join("0 " + row[2:] for row in rows if row.startswith("→")))
    for path in files("*.wav") + files("*.ogg"):
        add("sound", path.read_bytes())
        add("music", path.read_bytes())
    for path in files("*.tune"):
        add("tune", path.read_bytes())
    add("tune", "tempo 400\ntime 1/4\na = saw pan 1\na: C4+Eb4/8. ~/16 |\nloop\ndrums: kick/12 r hat | x2")
    for path in sorted(files("*.png"), key=lambda path: path.stat().st_size)[:8]:
        add("image", path.read_bytes())
    maps = ROOT / "crates/engine/tiled/tests/maps"
    art = [maps / "art" / name for name in ["sheet.tsx", "things.tsx", "centred.tsx", "coin.tx"]]
    for path in maps.glob("*.tmx"):
        add("map", b"\f".join(file.read_bytes() for file in [path, *art]))


def add_shared():
    stored = ROOT / "tests/stored"
    add("link", (stored / "shared/board-code.txt").read_bytes())
    add("link", b"homeward\nhill.toml\n" + (stored / "written/board-every-feature.toml").read_bytes())
    add("link", b"breakout\nCastles\n" + min(SEEDS["levels"]))
    add("backup", (stored / "shared/parlor.backup").read_bytes()[:MAX_BYTES])
    data = stored / "data"
    named = [f"{path.relative_to(data)}\n".encode() + path.read_bytes() for path in sorted(data.rglob("*")) if path.is_file()]
    named = [file for file in named if len(file) < MAX_BYTES // 3]
    for start in range(len(named)):
        add("backup", b"\f".join(named[start : start + 3]))
    changes = ["0", "255", "65535", "4294967295", "-1", "1e30", "0.5", "null", "true", "[]", "twice", "gone"]
    for number in range(120):
        change = f"{number}\n{number * 37 % 401} {changes[number % 12]}\n{number * 5} {changes[number // 10]}\n"
        add("snapshot_fireball", change)


def table(setup, seat, deal):
    player = lambda name: {"name": name, "score": 0, "presence": {"is": "here"}, "wants_rematch": False}
    shown = {"code": "K7QMX", "private": True, "setup": setup, "seat": seat, "spectators": 0, "deal": deal}
    return {"type": "table", "table": shown | {"players": [player("North"), player("South")]}, "events": []}


def guanpai_deal(seat, turns, is_over):
    """Seat 0 plays a three, seat 1 a four, seat 0 passes, and seat 1 may give up."""
    deck = [rank + suit for rank in "3456789TJQKA2" for suit in "SHCD"]
    history = [{"seat": 0, "cards": ["3S"]}, {"seat": 1, "cards": ["4H"]}, {"seat": 0, "cards": []}][:turns]
    played = [card for turn in history for card in turn["cards"]]
    hands = [[card for card in deck[first:36:2] if card not in played] for first in [0, 1]]
    ending = {"winner": 0, "points": 17, "shut_out": False, "surrendered": True} if is_over else None
    seen = {
        "setup": {"hidden": True, "runs": "to-two"},
        "seat": seat,
        "hand": [] if seat is None else hands[seat],
        "counts": [len(hand) for hand in hands],
        "turn": turns % 2,
        "history": history,
        "ending": ending,
        "revealed": hands[1 - seat] if is_over and seat is not None else [],
    }
    told = {"cause": "played", "seed": "07", "actions": [[1, "surrender"]]} if is_over else None
    return table(seen["setup"], seat, {"round": 1, "step": turns, "seen": seen, "turn_ms_left": 9000, "ending": told})


def add_exchanges():
    welcome, seated = {"type": "welcome", "rejoin_ms": 40000}, {"type": "seated", "token": "5f" * 16}
    refused = {"type": "refused", "reason": "illegal", "detail": "no"}
    heard = lambda target, *messages: add(target, "\n".join(map(line, [welcome, *messages])))
    for seat in [0, 1, None]:
        heard("client_guanpai", seated, table({}, seat, None), guanpai_deal(seat, 0, False), "wait")
        heard("client_guanpai", guanpai_deal(seat, 1, False), refused, guanpai_deal(seat, 2, False), {"type": "pong"})
        heard("client_guanpai", guanpai_deal(seat, 2, False), "close", "wait", welcome, guanpai_deal(seat, 3, True))
        heard("client_guanpai", guanpai_deal(seat, 3, True), "wait")

    receipt = {"id": 1, "arrived": 7, "done": 1}
    ticks = lambda until, *entries: {"type": "ticks", "until": until, "entries": entries, "hash": "$hash", "receipt": receipt}
    begin, duel = {"type": "begin", "round": 1, "seed": "07"}, {"mode": "warlock", "fighters": 2, "teams": 0, "rounds": 1}
    for setup in [{"mode": "crowd", "fighters": 3}, duel]:
        for seat in [0, None]:
            playing, over = (table(setup, seat, {"round": 1, "is_over": is_over}) for is_over in [False, True])
            opening = ticks(2, [0, 0, {"buy": "blink"}], [1, 0, "ready"], [1, 1, "ready"])
            fight = ticks(260, [240, 0, {"cast": [0.5, 0.1]}], [241, 1, {"walk": [1.5, 0.9]}])
            heard("client_fireball", seated, table(setup, seat, None), playing, begin, opening, refused, fight, "wait")
            heard("client_fireball", playing, begin, opening, fight, ticks(1200), over, "wait")

    hello = lambda game: {"type": "hello", "version": 1, "game": game, "revision": 2 if game == "fireball" else 1, "name": "North"}
    join, watch = {"type": "join", "code": "$code"}, {"type": "watch", "code": "$code"}
    act = lambda action: {"type": "act", "round": "$round", "step": "$step", "action": action}
    lowest, rematch = act({"play": ["$card"]}), {"type": "rematch"}
    steer = {"type": "input", "round": "$round", "id": 1, "seat": "$seat", "tick": "$tick"}
    steer["actions"] = ["ready", {"steer": [0.0, 1.0]}]
    for game, setup, moves in [
        ("guanpai", {"hidden": True, "runs": "to-ace"}, [(0, lowest), (1, lowest), (0, act("pass")), (1, act("surrender"))]),
        ("fireball", {"mode": "crowd", "fighters": 3}, [(0, {"type": "start"}), (0, steer), (1, steer), (0, "wait")]),
        ("fireball", duel, [(0, steer), (0, "wait"), (1, {"type": "resync", "round": "$round", "tick": 1})]),
    ]:
        quick = {"type": "quick_match", "setup": setup}
        for sitting in [[(0, quick), (1, quick)], [(0, {"type": "create", "setup": setup}), (1, join)]]:
            rejoining = [(1, "close"), (1, hello(game)), (1, {"type": "rejoin", "token": "$token"})]
            ending = [(2, watch), (0, rematch), (1, rematch), *rejoining, (0, {"type": "leave"})]
            said = [(client, hello(game)) for client in range(3)] + sitting + moves + ending
            add("server", "\n".join(f"{client} {line(message)}" for client, message in said))


add_typed()
add_stored()
add_shared()
add_exchanges()
for target in sorted(path.stem for path in (FUZZ / "targets").glob("*.rs")):
    folder = FUZZ / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for seed in SEEDS[target]:
        (folder / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    print(f"{target}: {len(SEEDS[target])} seeds")
