"""Plays every hand of the 24 game with `solve`: four cards from 1 to 13, all to be used."""
import json
import subprocess
from itertools import combinations_with_replacement

hands = "".join(f"{' '.join(map(str, cards))} 24\n"
                for cards in combinations_with_replacement(range(1, 14), 4))

for title, fractions in ("With fractions", "true"), ("Without", "false"):
    run = subprocess.run(["solve", "--plugin", "countdown", "--format", "json", "-",
                          "--set", "use-all=true", "--set", f"fractions={fractions}"],
                         input=hands, stdout=subprocess.PIPE, text=True)
    if run.returncode > 1:  # 1 only says that some hand cannot make 24
        raise SystemExit(run.returncode)
    statuses = [json.loads(line)["status"] for line in run.stdout.splitlines()]
    print(f"{title}: {statuses.count('solved'):,} of {len(statuses):,}")
