"""Time to prove block puzzles: up to four blocks, a plate for each, in a room of 40 squares.

The peer is a plain search of the same puzzle, one state at a time, written here. It also checks the verdict.
"""

import argparse
import json
import random
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from crawler.authoring.proving import prove
from crawler.content.loading import load_campaign

Square = tuple[int, int]
WIDE, TALL = 8, 5
DOOR, INSIDE_THE_DOOR, BUTTON, ENTRANCE = (WIDE + 1, 3), (WIDE, 3), (4, 1), (1, 1)
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class Puzzle:
    def __init__(self, blocks: int, pillars: int, resets: bool, seed: int) -> None:
        dice, self.resets = random.Random(seed), resets
        wide = WIDE + bool(pillars)  # So that 40 squares are left.
        room = [(x, y) for x in range(WIDE - wide + 1, WIDE + 1) for y in range(1, TALL + 1)]
        inner = [(x, y) for x, y in room if 1 < x < WIDE and 1 < y < TALL]
        self.blocks = frozenset(dice.sample(inner, blocks))
        bare = [each for each in room if each not in {*self.blocks, INSIDE_THE_DOOR, BUTTON, ENTRANCE}]
        picked = dice.sample(bare, blocks + pillars)
        self.plates, self.room = frozenset(picked[:blocks]), set(room) - set(picked[blocks:])

    def write(self, path: Path) -> Path:
        def thing(word: str, square: Square, **more: object) -> dict[str, object]:
            return {"t": word, "x": square[0], "y": square[1], **more}

        cells, exit_ = {*self.room, DOOR, (WIDE + 2, 3)}, (WIDE + 2, 3)
        flags = [f"{x},{y}" for x, y in sorted(self.plates)]
        things = [
            thing("entrance", ENTRANCE),
            thing("exit", exit_),
            thing("door", DOOR, opens_when={"all": [{"flag": flag} for flag in flags]}),
            *(thing("block", each) for each in sorted(self.blocks)),
            *(
                thing("switch", each, kind="floor_plate", flag=f)
                for each, f in zip(sorted(self.plates), flags, strict=True)
            ),
        ]
        if self.resets:
            things.append(
                thing("switch", BUTTON, kind="button", works=[f"block@{x},{y}" for x, y in self.blocks])
            )
        rows = ["".join(".#"[(x, y) not in cells] for x in range(WIDE + 3)) for y in range(TALL + 1)]
        path.write_text(json.dumps({"rows": rows, "things": things}))
        return path

    def search(self) -> str:
        """The party's place is the least square that it can walk to."""
        start = (self.blocks, min(self._walk(self.blocks, ENTRANCE)))
        led_from, states, wins = defaultdict(list, {start: []}), [start], []
        for state in states:
            blocks, walked = state[0], self._walk(*state)
            wins += [state] if blocks == self.plates and INSIDE_THE_DOOR in walked else []
            for after, square in self._moves(blocks, walked):
                if (following := (after, min(self._walk(after, square)))) not in led_from:
                    states.append(following)
                led_from[following].append(state)
        can_win = set(wins)
        for state in wins:
            wins += [each for each in set(led_from[state]) if each not in can_win]
            can_win.update(led_from[state])
        return "sound" if len(can_win) == len(states) else "softlock" if can_win else "unwinnable"

    def _moves(
        self, blocks: frozenset[Square], walked: set[Square]
    ) -> list[tuple[frozenset[Square], Square]]:
        moves = [(self.blocks, BUTTON)] if self.resets and BUTTON in walked else []
        for x, y in blocks:
            for east, south in SIDES:
                behind, onto = (x - east, y - south), (x + east, y + south)
                is_free = onto in self.room and onto not in blocks and not (self.resets and onto == BUTTON)
                if is_free and (behind in walked or (behind == DOOR and INSIDE_THE_DOOR in walked)):
                    moves.append((blocks - {(x, y)} | {onto}, behind))
        return moves

    def _walk(self, blocks: frozenset[Square], start: Square) -> set[Square]:
        found, squares = {start}, [start]
        for x, y in squares:
            for east, south in SIDES:
                if (
                    (other := (x + east, y + south)) in self.room
                    and other not in blocks
                    and other not in found
                ):
                    found.add(other)
                    squares.append(other)
        return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    print(
        "| Blocks | Pillars | Reset | Seed | Verdict | States | Seconds | The search says | It takes |\n"
        + "|---" * 9
        + "|"
    )
    with tempfile.TemporaryDirectory() as folder:
        for blocks, pillars, resets in [(b, p, r) for b in (2, 3, 4) for p in (0, 5) for r in (False, True)]:
            for seed in range(options.seeds if blocks == 4 else 1):
                puzzle = Puzzle(blocks, pillars, resets, seed)
                campaign = load_campaign(puzzle.write(Path(folder, "puzzle.json")))
                began = time.process_time()
                proof = prove(campaign)
                seconds, began = time.process_time() - began, time.process_time()
                peer = "" if options.no_peer else puzzle.search()
                ratio = peer and f"{(time.process_time() - began) / seconds:.1f} times as long"
                room = f"{blocks} | {pillars} | {'yes' if resets else 'no'} | {seed}"
                figures = f"{proof.verdict} | {proof.states:.1e} | {seconds:.2f}"
                print(f"| {room} | {figures} | {peer} | {ratio} |", flush=True)


if __name__ == "__main__":
    main()
