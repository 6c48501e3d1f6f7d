// The yardstick for `hanoi moves`: the textbook recursion, writing through one 64 kB buffer.
#include <stdlib.h>
#include <unistd.h>

static char buffer[1 << 16];
static size_t used;

static void flush(void) {
    if (write(STDOUT_FILENO, buffer, used) != (ssize_t)used) exit(1);
    used = 0;
}

static void hanoi(int disks, char from, char to, char spare) {
    if (disks == 0) return;
    hanoi(disks - 1, from, spare, to);
    if (used == sizeof buffer) flush();
    char *line = buffer + used;
    line[0] = from, line[1] = ' ', line[2] = to, line[3] = '\n';
    used += 4;
    hanoi(disks - 1, spare, to, from);
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    hanoi(atoi(arguments[1]), '1', '3', '2');
    flush();
}
