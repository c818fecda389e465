"""A plain Kodable solver to try the judge with: kodable judge MAPS -- python3 solver.py {map}

It finds the fewest moves by breadth-first search. It uses no loops and no function, so it often misses par.
"""
import sys
from collections import deque

STEPS = {"Right": (0, 1), "Down": (1, 0), "Left": (0, -1), "Up": (-1, 0)}
DIGITS = str.maketrans("01234567", "-*poyb@t", " \t\n")

with open(sys.argv[1], encoding="utf-8-sig") as file:
    rows = [line.split("//")[0].translate(DIGITS) for line in file]
tiles = {(r, c): tile for r, row in enumerate(filter(None, rows)) for c, tile in enumerate(row) if tile != "*"}


def stops(place, direction, stars):
    """Each place where a roll can end, with the stars still to get, and the colour that stops it there."""
    down, across = STEPS[direction]
    colours = set("poy")
    while (place[0] + down, place[1] + across) in tiles:
        place = (place[0] + down, place[1] + across)
        stars -= {place}
        if tiles[place] in colours:  # A Cond stops on the first tile of its colour.
            colours.remove(tiles[place])
            yield place, stars, tiles[place]
        if (place[0] + down, place[1] + across) not in tiles or (tiles[place] == "t" and not stars):
            yield place, stars, None


def solve():
    start = next(place for place in tiles if tiles[place] == "@")
    queue = deque([((start, frozenset(place for place in tiles if tiles[place] == "b"), None), [])])
    seen = set()
    while queue:
        (place, stars, colour), program = queue.popleft()
        if tiles[place] == "t" and not stars:
            return " ".join(program)
        for direction in STEPS:
            move = f"Cond{{{colour}}}{{{direction}}}" if colour else direction
            for state in stops(place, direction, stars):
                if state not in seen:
                    seen.add(state)
                    queue.append((state, program + [move]))
    return "There is no solution."


print(solve())
