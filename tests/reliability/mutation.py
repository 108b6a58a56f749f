"""Small random damage to files. Most of it leaves them well formed, so that it gets past the parser."""

import copy
import csv
import io
import json
import re

NUMBERS = [0, 1, -1, 2, 3, 99, 0.5, 0.001, 1e-320, -0.0, 1000, 1e6, 1e9, -1e9, 2**63, 1e99]
ODD = [None, True, False, "", " ", "nan", "1e400", "$", "a.b", "a/b", "{", "{0}", "\0", "地", "x" * 300]
ODD += [[], {}, [[]], [None], {"": {}}, {"extend": [1]}, {"type": []}, {"op": {}}, [""], [0, 0], *NUMBERS]
WORDS = [
    "",
    '"',
    "'",
    ";",
    "=",
    "->",
    "{",
    "[]",
    "{}",
    "-1",
    "0",
    "1e99",
    "9" * 40,
    "nan",
    "0,0",
    "99,99",
    "\\",
]


def places(value):
    """Every container and key in some JSON."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate_json(data, dice, within=lambda data: data):
    data = copy.deepcopy(data)
    for _ in range(dice.choice((1, 1, 2, 3))):
        if not (spots := list(places(within(data)))):
            break
        (holder, key), (other, other_key) = dice.choice(spots), dice.choice(spots)
        value, roll = holder[key], dice.random()
        alike = [each[k] for each, k in spots if k == key and each[k] != value]
        if roll < 0.15:
            del holder[key]
        elif roll < 0.25 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(value))
        elif roll < 0.25:
            holder[str(other_key)] = copy.deepcopy(other[other_key])
        elif roll < 0.45:
            holder[key] = copy.deepcopy(dice.choice(ODD))
        elif isinstance(value, bool):
            holder[key] = not value
        elif isinstance(value, int | float):
            holder[key] = dice.choice([value + 1, value - 1, value * 10, dice.choice(NUMBERS)])
        elif isinstance(value, str) and re.fullmatch("[#.~]{3,}", value):
            at = dice.randrange(len(value))
            holder[key] = value[:at] + dice.choice("#.~") + value[at + 1 :]
        else:
            holder[key] = copy.deepcopy(dice.choice(alike) if alike else other[other_key])
    return data


def mutate_words(text, dice):
    parts = re.split(r"([\s=,;:]+)", text)
    at = dice.randrange(0, len(parts), 2)
    parts[at] = dice.choice(WORDS) if dice.random() < 0.5 else dice.choice(parts[::2])
    return "".join(parts)


def mutate_table(text, dice):
    rows = list(csv.reader(io.StringIO(text)))
    row = dice.choice(rows)
    column = dice.randrange(len(row))
    if row[column].startswith("["):
        row[column] = json.dumps(mutate_json(json.loads(row[column]), dice))
    elif dice.random() < 0.4:
        row[column] = dice.choice(rows)[column]
    else:
        row[column] = mutate_words(row[column], dice)
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def garble(data, dice):
    """As a disk, a transfer or a careless paste would."""
    at = dice.randrange(len(data))
    middle = dice.choice([b"", dice.randbytes(dice.randint(1, 4)), data[max(0, at - 30) : at], b"\0" * 9])
    return data[:at] + middle + (data[at + dice.randint(0, 8) :] if dice.random() < 0.8 else b"")


def mutate_file(path, dice):
    if dice.random() < 0.1:
        path.write_bytes(garble(path.read_bytes(), dice))
    elif path.suffix == ".csv":
        path.write_text(mutate_table(path.read_text("utf-8"), dice), "utf-8")
    else:
        path.write_text(json.dumps(mutate_json(json.loads(path.read_bytes()), dice)))
