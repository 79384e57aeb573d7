"""Plays every standard game of Countdown with `solve`, and prints the totals."""
import json
import subprocess
from collections import Counter
from itertools import combinations

TILES = sorted([*range(1, 11), *range(1, 11), 25, 50, 75, 100])
FIRST, LAST = 100, 999

selections = sorted(set(combinations(TILES, 6)))
games = "".join(f"{' '.join(map(str, tiles))} {FIRST}..{LAST}\n" for tiles in selections)
output = subprocess.run(["solve", "--plugin", "countdown", "--format", "json", "-"],
                        input=games, stdout=subprocess.PIPE, text=True, check=True).stdout
results = [json.loads(line) for line in output.splitlines()]
misses = Counter(target for result in results for target in result["missing"])
(hardest, missed), = misses.most_common(1)

print(f"Selections: {len(results):,}")
print(f"Solvable games: {sum(result['reachable'] for result in results):,} "
      f"of {len(results) * (LAST - FIRST + 1):,}")
print(f"Selections that make every target: {sum(not result['missing'] for result in results):,}")
print(f"Hardest target: {hardest}, made by {len(results) - missed:,} selections")
