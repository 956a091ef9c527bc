// A flood-fill micromouse. Run it with: javac Mouse.java && mazewing bot MAZE -- java Mouse
//
// It heads for the centre as if no walls stood but those that it has seen. Then it goes home, and
// runs again with what it has learnt. Print to System.err for a log: System.out is for commands.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;
import java.util.function.BiPredicate;

public class Mouse {
    // North, east, south and west. x counts from the left, and y from the bottom.
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {1, 0, -1, 0};
    static final int UNREACHED = -1;
    static final Scanner REPLIES = new Scanner(System.in);

    final int width = Integer.parseInt(ask("mazeWidth"));
    final int height = Integer.parseInt(ask("mazeHeight"));
    final boolean[][][] wall = new boolean[width][height][4];
    final int[][] distance = new int[width][height];
    int mouseX, mouseY, heading;

    static String ask(String command) {
        System.out.println(command);
        System.out.flush();
        return REPLIES.nextLine();
    }

    boolean isInside(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    boolean isOpen(int x, int y, int side) {
        return !wall[x][y][side] && isInside(x + DX[side], y + DY[side]);
    }

    boolean isCentre(int x, int y) {
        return Math.abs(2 * x + 1 - width) <= 1 && Math.abs(2 * y + 1 - height) <= 1;
    }

    void look(String command, int turn) {
        int side = (heading + turn) % 4;
        int x = mouseX + DX[side], y = mouseY + DY[side];
        if (!ask(command).equals("true")) return;
        wall[mouseX][mouseY][side] = true;
        if (isInside(x, y)) wall[x][y][(side + 2) % 4] = true;
        System.out.println("setWall " + mouseX + " " + mouseY + " " + "nesw".charAt(side));
    }

    /** The distance from each cell to a goal, by breadth-first search. */
    void flood(BiPredicate<Integer, Integer> isGoal) {
        Queue<int[]> queue = new ArrayDeque<>();
        for (int x = 0; x < width; x++) {
            Arrays.fill(distance[x], UNREACHED);
            for (int y = 0; y < height; y++) {
                if (isGoal.test(x, y)) {
                    distance[x][y] = 0;
                    queue.add(new int[] {x, y});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int side = 0; side < 4; side++) {
                int x = cell[0] + DX[side], y = cell[1] + DY[side];
                if (isOpen(cell[0], cell[1], side) && distance[x][y] == UNREACHED) {
                    distance[x][y] = distance[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {x, y});
                }
            }
        }
    }

    boolean leadsDownhill(int side) {
        return isOpen(mouseX, mouseY, side)
                && distance[mouseX + DX[side]][mouseY + DY[side]] < distance[mouseX][mouseY];
    }

    void goTo(BiPredicate<Integer, Integer> isGoal) {
        while (!isGoal.test(mouseX, mouseY)) {
            look("wallFront", 0);
            look("wallRight", 1);
            look("wallLeft", 3);
            flood(isGoal);
            if (distance[mouseX][mouseY] == UNREACHED) {
                System.err.println("there is no route");
                System.exit(1);
            }
            System.out.println("setText " + mouseX + " " + mouseY + " " + distance[mouseX][mouseY]);
            while (!leadsDownhill(heading)) {
                int turn = leadsDownhill((heading + 3) % 4) ? 3 : 1;
                ask(turn == 3 ? "turnLeft" : "turnRight");
                heading = (heading + turn) % 4;
            }
            ask("moveForward");
            mouseX += DX[heading];
            mouseY += DY[heading];
            System.out.println("setColor " + mouseX + " " + mouseY + " G");
            if (ask("wasReset").equals("true")) {
                ask("ackReset");
                mouseX = 0;
                mouseY = 0;
                heading = 0;
            }
        }
    }

    public static void main(String[] arguments) {
        Mouse mouse = new Mouse();
        mouse.goTo(mouse::isCentre);
        mouse.goTo((x, y) -> x == 0 && y == 0);
        mouse.goTo(mouse::isCentre);
    }
}
