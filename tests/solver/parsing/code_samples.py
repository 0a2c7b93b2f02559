"""Board declarations in many languages. In a table, @1 to @3 are placeholders for the rows' numbers."""

# ruff: noqa: E501

TABLES = {
    "C": "static const int board[3][3] = {{@1}, {@2}, {@3}};",
    "C++": "vector<vector<int>> b = {\n  {@1},\n  {@2},\n  {@3},\n};",
    "C++, braces": "std::array<std::array<int, 3>, 3> grid{{{@1}, {@2}, {@3}}};",
    "C++, constructors": "vector<vector<int>> a({vector<int>({@1}), vector<int>{@2}, std::vector<int> {@3}});",
    "C#": "int[][] board = new int[3][] { new int[3] {@1}, new int[] {@2}, new[] {@3} };",
    "C#, rectangular": "var board = new int[3,3] {{@1}, {@2}, {@3}};",
    "C#, lists": "var g = new List<List<int>>()\n{\n new List<int>() {@1},\n new List<int> {@2},\n new() {@3}\n};",
    "Dart": "final board = <List<int>>[<int>[@1], <int>[@2], [@3]];",
    "Go": "board := [][]int{\n\t{@1},\n\t[]int{@2},\n\t{@3},\n}",
    "Go, arrays": "fmt.Println(snakesAndLadders([3][3]int{{@1}, [3]int{@2}, {@3}}))",
    "Java": "System.out.println(new Solution().snakesAndLadders(new int[][]{{@1},{@2},{@3}}));",
    "Java, lists": "var b = List.of(Arrays.asList(@1), new ArrayList<>(Arrays.asList(@2)), List.of(@3));",
    "JavaScript": "const board = [[@1], [@2], [@3]];\nconsole.log(snakesAndLadders(board)); // 2",
    "JSON": '{"board": [[@1], [@2], [@3]], "expected": 2}',
    "Kotlin": "val board: Array<IntArray> = arrayOf(intArrayOf(@1), intArrayOf(@2), intArrayOf(@3))",
    "numpy": "board = np.array([[@1],\n                  [@2],\n                  [@3]], dtype=np.int32)",
    "PHP": "$board = array(array(@1), array(@2), array(@3));",
    "Python, a test": "assert Solution().snakesAndLadders(board=[[@1], [@2], [@3]]) == 2",
    "Python, tuples": "TESTS = [\n    (((@1), (@2), (@3)), 2),\n]",
    "Python, a string": 'input = json.loads("[[@1],[@2],[@3]]")',
    "R": "board <- rbind(c(@1), c(@2), c(@3))",
    "Ruby": "puts snakes_and_ladders [[@1], [@2], [@3]] #=> 2",
    "Rust": "let board: Vec<Vec<i32>> = vec![vec![@1], vec![@2], vec![@3]];",
    "Rust, arrays": "let board: [[i32; 3]; 3] = [[@1], [@2], [@3]];",
    "Rust, converted": "assert_eq!(solve(vec![[@1].to_vec(), Vec::from([@2]), [@3].to_vec()]), 2);",
    "Scala": "val board = Array[Array[Int]](Array[Int](@1), Array(@2), Array(@3))",
    "Swift": "let board: [[Int]] = [[@1], [@2], [@3]]",
    "TypeScript": "const A: number[][] = [[@1], [@2], [@3]] as const;",
    "escaped Markdown": r"**Input:** board = \[\[@1\],\[@2\],\[@3\]\]",
    "line comments": "int[][] board = { // 3 x 3 [top first]\n {@1}, // 7 8 9\n {@2}, // {6, 5, 4}\n {@3} // 2 -> 8\n};",
    "block comments": "/* was {{-1,-1},{-1,3}} */\nint b[][3] = {{@1}, /* 6 5 4 ] */ {@2},\n/** 1 2\n 3 */ {@3}};",
    "hash comments": "# 1 1 0 0\nboard = [  # input\n  [@1],  # row 0 (7-9)\n  # [-1, -1, -1],\n  [@2],  #6 5 4\n  [@3],\n]",
    "only in a comment": "// Input: board = [[@1],\n//   [@2], [@3]]\n// Output: 2\nclass Solution {};",
    "a Python solution": """from collections import deque
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        arr = [0] * (n * n + 1)
        dist = [[-1] * n for _ in range(n)]
        a, b = [], []
        q = deque([(1, 0)])
        for r in range(n - 1, -1, -1):
            for die in [1, 2, 3, 4, 5, 6]:
                if board[r][0] != -1: moves = (r - 1) // n
        board[0][0] = 0
        halves = (half(2 * r + 1, 2) for r in range(4 * n))
        draw(Box(9, 9, [(r, r) for r in range(9, 0, -1)]), "0 0 16 16")
        return -1
n = 3
example = [[@1], [@2], [@3]]
output = Solution().snakesAndLadders(example)
""",
    "a C++ solution": """#include <bits/stdc++.h>
int dirs[4][2] = {
    {0, 1}, {1, 0},
    {0, -1}, {-1, 0}
};
pair<int, int> place(int s) { return {-1, -1}; }
int snakesAndLadders(vector<vector<int>>& board) {
    memset(dist, -1, sizeof dist); q.push({1, 0});
    vector<int> moves(401, -1);
    switch (s) { case 1: return 0; }
    return -1;
}
int main() {
    vector<vector<int>> board{{@1}, {@2}, {@3}};
    return 0;
}
""",
}

# Each holds the snakes 16 to 6 and 47 to 26, and the ladders 1 to 38 and 4 to 14.
DICTIONARIES = {
    "Python": "LADDERS = {1: 38, 4: 14}\n\n# down\nSNAKES = {\n    16: 6,  # 10 back\n    47: 26,\n}",
    "Python, typed": "self.snake_map: dict[int, int] = {16: 6, 47: 26}\nself.ladder_map = dict([(1, 38), (4, 14)])",
    "Python, in a program": "class Game:\n  def __init__(self, snakes={}, ladders={}):\n    for _ in (): pass\n"
    "size = 100\nchutes = {16: 6, 47: 26}\nladders = {1: 38, 4: 14}",
    "Python, with colours": "snakes = {16: 6, 47: 26}\nladders = {1: 38, 4: 14}\nSNAKE_COLOUR = (255, 0, 0)",
    "C++": "map<int, int> snakes{{16, 6}, {47, 26}};\nunordered_map<int,int> ladders = {{1, 38}, {4, 14}};",
    "C++, entries": "map<int,int> snakes, ladders;\nsnakes[16] = 6; ladders[1] = 38;\nsnakes[47] = 26; ladders[4] = 14;",
    "C#": "var Snakes = new Dictionary<int, int>() { [16] = 6, [47] = 26 };\n"
    "var Ladders = new Dictionary<int, int>\n{\n  {1, 38},\n  {4, 14}\n};",
    "Go": "snakes := map[int]int{16: 6, 47: 26}\nvar ladders = map[int]int{1: 38, 4: 14}",
    "Java": "Map<Integer, Integer> snakes = Map.of(16, 6, 47, 26);\n"
    "Map<Integer, Integer> ladders = Map.ofEntries(entry(1, 38), Map.entry(4, 14));",
    "Java, entries": "Map<Integer, Integer> snakes = new HashMap<>();\nMap<Integer, Integer> ladders = new HashMap<>();\n"
    "snakes.put(16, 6);\nsnakes.put(47, 26);\nladders.put(1, 38);\nladders.put(4, 14);\nfor (;;) snakes.get(1);",
    "JavaScript": "const snakes = new Map([[16, 6], [47, 26]]), ladders = {1: 38, 4: 14};",
    "JSON": '{"snakes": {"16": 6, "47": 26}, "ladders": {"1": 38, "4": 14}}',
    "Kotlin": "val snakes = mapOf(16 to 6, 47 to 26)\nval ladders = hashMapOf(1 to 38, 4 to 14)",
    "Ruby": "SNAKES = { 16 => 6, 47 => 26 }.freeze\nLADDERS = { 1 => 38, 4 => 14 }.freeze",
    "Rust": "let snakes = HashMap::from([(16, 6), (47, 26)]);\nlet ladders: HashMap<u8, u8> = [(1, 38), (4, 14)].into();",
    "Scala": "val snakes = Map(16 -> 6, 47 -> 26)\nval ladders = Map[Int, Int](1 -> 38, 4 -> 14)",
    "Swift": "let snakes: [Int: Int] = [16: 6, 47: 26]\nlet ladders = [1: 38, 4: 14]",
}

# Each holds, on 30 squares, the jumps 3 to 22 and 27 to 1.
MOVES = {
    "C++": "int main() {\n    int N = 30;\n    int moves[N];\n    for (int i = 0; i < N; i++)\n        moves[i] = -1;\n\n"
    "    // Ladders\n    moves[2] = 21;\n\n    // Snakes\n    moves[26] = 0;\n    cout << solve(moves, N);\n}",
    "C": "#define N 30\nint move[30];\nmove[2]=21; move[26]=0;",
    "Java": "int n = 30;\nint moves[] = new int[n];\nArrays.fill(moves, -1);\nmoves[2] = 21;\nmoves[26] = 0;",
    "Python": "def f(move, N):\n    visited[0] = 1\n    n = 0\nN = 30\nmoves = [-1] * N\nmoves[2] = 21  # 3 to 22\nmoves[26] = 0",
    "Python, without N": "moves = [-1] * 30\nsize = 2\nmoves[2] = 21\nmoves[26] = 0",
    "the judge's lists": "int N = 2;\nint arr[4] = {3, 22, 27, 1};",
    "the judge's lists, in Java": "int N = 2; // jumps\nint[] arr = new int[]{3, 22, 27, 1};\nint a = 0, b[] = {1, 2};",
}

# The samples that hold more than declarations, so that their board is offered and not answered.
PROGRAM_SAMPLES = {
    *(f"table, {name}" for name in ["C++, braces", "C++, constructors", "Go, arrays", "Java", "JavaScript", "Ruby"]),
    *(f"table, {name}" for name in ["Python, a test", "Python, tuples", "Rust, arrays", "Rust, converted"]),
    *["table, a Python solution", "table, a C++ solution"],
    *["maps, Python, in a program", "maps, Python, with colours", "maps, Java, entries"],
    *(f"moves, {name}" for name in ["C++", "Java", "Python", "Python, without N", "the judge's lists, in Java"]),
}
