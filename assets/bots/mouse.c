/* A flood-fill micromouse. Run it with: cc mouse.c -o mouse && mazewing bot MAZE -- ./mouse
 *
 * It heads for the centre as if no walls stood but those that it has seen. Then it goes home, and
 * runs again with what it has learnt. Print to stderr for a log: stdout is for commands. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 64, UNREACHED = -1 };

/* North, east, south and west. x counts from the left, and y from the bottom. */
static const int DX[] = {0, 1, 0, -1}, DY[] = {1, 0, -1, 0};

static int width, height, mouse_x, mouse_y, heading;
static bool wall[MOST][MOST][4];
static int distance[MOST][MOST];

static const char *ask(const char *command) {
    static char reply[32];
    puts(command);
    fflush(stdout);
    if (!fgets(reply, sizeof reply, stdin)) exit(0);
    return reply;
}

static bool is_inside(int x, int y) { return x >= 0 && x < width && y >= 0 && y < height; }

static bool is_open(int x, int y, int side) {
    return !wall[x][y][side] && is_inside(x + DX[side], y + DY[side]);
}

static void look(const char *command, int turn) {
    int side = (heading + turn) % 4;
    int x = mouse_x + DX[side], y = mouse_y + DY[side];
    if (*ask(command) != 't') return;
    wall[mouse_x][mouse_y][side] = true;
    if (is_inside(x, y)) wall[x][y][(side + 2) % 4] = true;
    printf("setWall %d %d %c\n", mouse_x, mouse_y, "nesw"[side]);
}

static bool is_centre(int x, int y) {
    return abs(2 * x + 1 - width) <= 1 && abs(2 * y + 1 - height) <= 1;
}

static bool is_home(int x, int y) { return x == 0 && y == 0; }

/* The distance from each cell to a goal, by breadth-first search. */
static void flood(bool is_goal(int, int)) {
    static int queue[MOST * MOST];
    int head = 0, tail = 0;
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            distance[x][y] = is_goal(x, y) ? 0 : UNREACHED;
            if (is_goal(x, y)) queue[tail++] = x * MOST + y;
        }
    }
    for (; head < tail; head++) {
        int x = queue[head] / MOST, y = queue[head] % MOST;
        for (int side = 0; side < 4; side++) {
            int next_x = x + DX[side], next_y = y + DY[side];
            if (is_open(x, y, side) && distance[next_x][next_y] == UNREACHED) {
                distance[next_x][next_y] = distance[x][y] + 1;
                queue[tail++] = next_x * MOST + next_y;
            }
        }
    }
}

static bool leads_downhill(int side) {
    return is_open(mouse_x, mouse_y, side) &&
           distance[mouse_x + DX[side]][mouse_y + DY[side]] < distance[mouse_x][mouse_y];
}

static void go_to(bool is_goal(int, int)) {
    while (!is_goal(mouse_x, mouse_y)) {
        look("wallFront", 0);
        look("wallRight", 1);
        look("wallLeft", 3);
        flood(is_goal);
        if (distance[mouse_x][mouse_y] == UNREACHED) {
            fputs("there is no route\n", stderr);
            exit(1);
        }
        printf("setText %d %d %d\n", mouse_x, mouse_y, distance[mouse_x][mouse_y]);
        while (!leads_downhill(heading)) {
            int turn = leads_downhill((heading + 3) % 4) ? 3 : 1;
            ask(turn == 3 ? "turnLeft" : "turnRight");
            heading = (heading + turn) % 4;
        }
        ask("moveForward");
        mouse_x += DX[heading];
        mouse_y += DY[heading];
        printf("setColor %d %d G\n", mouse_x, mouse_y);
        if (ask("wasReset")[0] == 't') {
            ask("ackReset");
            mouse_x = 0;
            mouse_y = 0;
            heading = 0;
        }
    }
}

int main(void) {
    width = atoi(ask("mazeWidth"));
    height = atoi(ask("mazeHeight"));
    if (width > MOST || height > MOST) {
        fprintf(stderr, "this mouse has room for %d cells a side\n", MOST);
        return 1;
    }
    go_to(is_centre);
    go_to(is_home);
    go_to(is_centre);
    return 0;
}
