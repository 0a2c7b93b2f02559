/* The reference of a typical stress test: one small board from generator.py, for the judge named as the argument. */
#include <stdio.h>
#include <string.h>

static int jump[101], distance[101], queue[101];

static int read_int(void) { int value; return scanf("%d", &value) == 1 ? value : 0; }
static void read_jumps(int count) { while (count--) { int start = read_int(); jump[start] = read_int(); } }

int main(int argc, char **argv) {
    int start = 1, last_square = 100, head = 0, tail = 0;
    if (argc != 2) return 2;
    if (!strcmp(argv[1], "spoj")) start = 0, last_square = read_int() * read_int(), read_jumps(read_int() + read_int());
    else if (!strcmp(argv[1], "hackerrank")) read_int(), read_jumps(read_int()), read_jumps(read_int());
    else if (!strcmp(argv[1], "gfg-stdin")) last_square = 30, read_int(), read_jumps(read_int());
    else read_jumps(read_int() + read_int());
    memset(distance, -1, sizeof distance);
    distance[queue[tail++] = start] = 0;
    while (head < tail) {
        int square = queue[head++];
        for (int landing = square + 1; landing <= square + 6 && landing <= last_square; landing++) {
            int next_square = jump[landing] ? jump[landing] : landing;
            if (distance[next_square] < 0) distance[queue[tail++] = next_square] = distance[square] + 1;
        }
    }
    printf("%d\n", distance[last_square]);
    return 0;
}
