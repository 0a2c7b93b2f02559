"""Complete solutions and unit tests, each with the expected answers to the cases that it contains."""

WHOLE_PROGRAMS = {
    "Python, turning its board over": (
        """class Solution:
    def snakesAndLadders(
        self, board: List[List[int]]
    ) -> int:
        n = len(board)
        board.reverse()
        def place(square):
            r, c = (square - 1) // n, (square - 1) % n
            board[r][c] = 0
        return -1

board = [[-1,-1],[-1,3]]
Solution().snakesAndLadders(board)
board = [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]
print(Solution().snakesAndLadders(board))
""",
        [1, 2],
    ),
    "Python, a game": (
        '''import random
from collections import deque

MAX_VAL = 100
DICE_FACE = 6
snakes = {33: 11}
ladders = {4: 25}

def fewest(start=0):
    """snakes: a dict. Try 50 times."""
    dist = [-1] * (MAX_VAL + 1)
    queue = deque([(start, 0)])
    while queue:
        size = len(queue)
        pos, n = queue.popleft()
        for die in range(1, 7):
            nxt = pos + die
            nxt = snakes.get(nxt, ladders.get(nxt, nxt))
            if nxt in snakes or nxt > 100: continue
    return dist[100]

if __name__ == "__main__":
    print(f"Ladders: {ladders}, snakes = {snakes}")
    print("-" * 50)
    print(fewest())
''',
        [14],
    ),
    "Python, tests": (
        """class Tests(unittest.TestCase):
    def test_small(self):
        snakes = {33: 11}
        ladders = {4: 25}
        self.assertEqual(solve(snakes, ladders), 14)

    def test_long_ladder(self):
        snakes = {}
        ladders = {4: 99}
        self.assertEqual(solve(snakes, ladders), 2)
""",
        [14, 2],
    ),
    "C++": (
        """#include <bits/stdc++.h>
using namespace std;
const int N = 105;
map<int, int> snakes, ladders;
int dist[N];
int bfs()
{
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({0, 0});
    while (!q.empty()) {
        auto [at, d] = q.front(); q.pop();
        for (int i = 1; i <= 6 && at + i <= 100; i++) {
            int to = at + i;
            if (snakes.find(to) != snakes.end()) to = snakes[to];
            else if (ladders.count(to) && snakes.size()) to = ladders.at(to);
        }
    }
    return dist[100];
}
int main()
{
    snakes[33] = 11;
    ladders[4] = 25;
    cout << "snakes = " << snakes.size() << bfs() << endl;
}
""",
        [14],
    ),
    "C++, marking its board": (
        """int solve(vector<vector<int>>& board)
{
    reverse(board.begin(), board.end());
    board[0][0] = 0;
}
int main() {
    vector<vector<int>> board = {{-1,-1},{-1,3}};
    Solution s;
    cout << s.snakesAndLadders(board) << endl;
}
""",
        [1],
    ),
    "Java": (
        """public class Game {
    private static final int BOARD_SIZE = 40;
    private final Map<Integer, Integer> snakes = new HashMap<>();
    private final Map<Integer, Integer> ladders = new HashMap<>();
    private void initSnakes() {
        snakes.put(33, 11);
    }
    private void initLadders() {
        ladders.put(4, 25);
    }
    int next(int at) {
        boolean[] seen = new boolean[BOARD_SIZE + 1];
        int roll = random.nextInt(6) + 1;
        return snakes.containsKey(at) ? snakes.get(at) : ladders.getOrDefault(at, at);
    }
}
""",
        [4],
    ),
    "Java, the article's": (
        """class Main {
    static int getMinDiceThrows(int move[], int n) {
        int visited[] = new int[n];
        visited[0] = 1;
        if (move[j] != -1) a.v = move[j];
    }
    public static void main(String[] args) {
        int N = 30;
        int moves[] = new int[N];
        for (int i = 0; i < N; i++)
            moves[i] = -1;
        moves[2] = 21;
        moves[26] = 0;
        System.out.println("Min Dice throws required is " + getMinDiceThrows(moves, N));
    }
}
""",
        [3],
    ),
    "JavaScript, tests": (
        """var snakesAndLadders = function(board) {
  board.reverse();
};
const flatten = (board) => {
  board = board.flat();
};
test('small', () => {
  const board = [[-1,-1],[-1,3]];
  expect(snakesAndLadders(board)).toBe(1);
});
test('plain', () => {
  expect(snakesAndLadders([[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]])).toBe(2);
});
""",
        [1, 2],
    ),
}
