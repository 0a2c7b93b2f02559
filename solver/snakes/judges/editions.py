"""All board formats. If a text matches several equally well, the first is selected."""

from solver.snakes.judges import baekjoon, dictionaries, gfg, hackerrank, interviewbit, leetcode, spoj

EDITIONS = (
    spoj.SPOJ,
    leetcode.LEETCODE,
    hackerrank.HACKERRANK,
    hackerrank.OLDER_HACKERRANK,
    baekjoon.BAEKJOON,
    gfg.GFG,
    gfg.OLDER_GFG,
    gfg.OLDEST_GFG,
    interviewbit.INTERVIEWBIT,
    leetcode.CODING_NINJAS,
    gfg.GFG_ARTICLE,
    dictionaries.DICTIONARIES,
    dictionaries.ONE_DICTIONARY,
)
