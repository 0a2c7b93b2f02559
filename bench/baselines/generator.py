"""The generator of a typical stress test: print one small random case for a judge, from a seed."""

import random
import sys

judge = sys.argv[1]
random.seed(sys.argv[2])
squares = random.sample(range(2, 30 if judge == "gfg-stdin" else 100), 12)
pairs = [sorted(squares[index : index + 2]) for index in range(0, 12, 2)]
ladders = "\n".join(f"{low} {high}" for low, high in pairs[:3])
snakes = "\n".join(f"{high} {low}" for low, high in pairs[3:])
walls = "\n".join(f"{low} 0 100 {high}" for low, high in pairs)
INPUT_BY_JUDGE = {
    "spoj": f"10 10 3 3\n{snakes}\n{ladders}",
    "hackerrank": f"1\n3\n{ladders}\n3\n{snakes}",
    "gfg-stdin": f"1\n6\n{ladders}\n{snakes}",
    "baekjoon": f"3 3\n{ladders}\n{snakes}",
    "poj": f"6\n{walls}\n80.01 20.5",
}
print(INPUT_BY_JUDGE[judge])
