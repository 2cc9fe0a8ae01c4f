package dev.gridsolver.judge.cases;

import java.util.List;

/** Ways in which a program for SWEA 5656 goes wrong. Each breaks one rule of the textbook search, which is written here once for all. */
enum BricksMistake {
    NONE,
    NOTHING_FALLS,
    BRICKS_FALL_ONE_ROW,
    TOP_ROW_STAYS,
    FLOOR_STAYS_EMPTY,
    LAST_COLUMN_STAYS,
    BRICKS_FALL_IN_REVERSE,
    BRICKS_FALL_BETWEEN_BLASTS,
    NO_CHAIN,
    CHAIN_OF_TWO,
    CHAIN_KEEPS_FIRST_POWER,
    GAPS_STOP_A_BLAST,
    BOMBS_STOP_A_BLAST,
    NO_BLAST_UP,
    NO_BLAST_DOWN,
    NO_BLAST_LEFT,
    NO_BLAST_RIGHT,
    BLAST_TOO_LONG,
    POWER_UP_TO_2,
    POWER_UP_TO_5,
    BLAST_MISSES_TOP_ROW,
    BLAST_MISSES_FLOOR,
    BLAST_MISSES_FIRST_COLUMN,
    BLAST_MISSES_LAST_COLUMN,
    BLAST_WRAPS_ROUND,
    SIDES_SWAPPED,
    MARBLE_MISSES_TOP_ROW,
    MARBLE_MISSES_FLOOR,
    NO_DROP_IN_FIRST_COLUMN,
    NO_DROP_IN_LAST_COLUMN,
    EMPTY_COLUMN_ENDS_THE_LOOP,
    GREEDY,
    ONLY_LEFT_TO_RIGHT,
    EACH_COLUMN_ONCE,
    THREE_MARBLES_AT_MOST,
    NO_ANSWER_ONCE_CLEARED;

    private static final int NO_ANSWER = 1000;
    private static final int[][] ARMS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    private static final List<BricksMistake> WITHOUT_ARM =
            List.of(NO_BLAST_UP, NO_BLAST_DOWN, NO_BLAST_LEFT, NO_BLAST_RIGHT);

    /** What a program with this mistake prints, for a wall given row after row. */
    int answer(byte[] wall, int width, int marbles) {
        return fewest(wall, width, this == THREE_MARBLES_AT_MOST ? Math.min(3, marbles) : marbles, 0);
    }

    private int fewest(byte[] wall, int width, int marbles, int barredColumns) {
        int bricks = count(wall);
        if (marbles == 0) {
            return bricks;
        }
        int fewest = this == NO_ANSWER_ONCE_CLEARED ? NO_ANSWER : bricks;
        byte[] greediest = wall;
        for (int column = this == NO_DROP_IN_FIRST_COLUMN ? 1 : 0;
                column < (this == NO_DROP_IN_LAST_COLUMN ? width - 1 : width);
                column++) {
            int top = topBrick(wall, width, column);
            if (top < 0 && this == EMPTY_COLUMN_ENDS_THE_LOOP) {
                break;
            } else if (top >= 0 && (barredColumns >> column & 1) == 0) {
                byte[] after = afterHit(wall, width, top);
                greediest = this == GREEDY && count(after) < count(greediest) ? after : greediest;
                fewest = Math.min(
                        fewest,
                        this == GREEDY
                                ? fewest
                                : fewest(after, width, marbles - 1, barredAfter(column, barredColumns)));
            }
        }
        return this == GREEDY ? fewest(greediest, width, marbles - 1, 0) : fewest;
    }

    private int barredAfter(int column, int barred) {
        return this == ONLY_LEFT_TO_RIGHT ? (1 << column) - 1 : this == EACH_COLUMN_ONCE ? barred | 1 << column : 0;
    }

    private int topBrick(byte[] wall, int width, int column) {
        int end = wall.length - (this == MARBLE_MISSES_FLOOR ? width : 0);
        int cell = column + (this == MARBLE_MISSES_TOP_ROW ? width : 0);
        while (cell < end && wall[cell] == 0) {
            cell += width;
        }
        return cell < end ? cell : -1;
    }

    private byte[] afterHit(byte[] before, int width, int cell) {
        byte[] wall = before.clone();
        explode(wall, width, cell, wall[cell], 0);
        for (int column = 0;
                this != NOTHING_FALLS && column < (this == LAST_COLUMN_STAYS ? width - 1 : width);
                column++) {
            fall(wall, width, column);
        }
        return wall;
    }

    private void explode(byte[] wall, int width, int cell, int power, int depth) {
        wall[cell] = 0;
        int length = switch (this) {
            case NO_CHAIN -> depth > 0 ? 1 : power;
            case CHAIN_OF_TWO -> depth > 1 ? 1 : power;
            case BLAST_TOO_LONG -> power > 1 ? power + 1 : 1;
            case POWER_UP_TO_2 -> Math.min(2, power);
            case POWER_UP_TO_5 -> Math.min(5, power);
            default -> power;
        };
        for (int arm = 0; length > 1 && arm < ARMS.length; arm++) {
            boolean goesOn = this != WITHOUT_ARM.get(arm);
            for (int distance = 1; distance < length && goesOn; distance++) {
                int hit = cellInReach(
                        wall.length / width,
                        width,
                        cell / width + distance * ARMS[arm][0],
                        cell % width + distance * ARMS[arm][1]);
                int hitPower = hit < 0 ? 0 : wall[hit];
                if (hitPower > 0) {
                    explode(
                            wall,
                            width,
                            hit,
                            this == CHAIN_KEEPS_FIRST_POWER && hitPower > 1 ? power : hitPower,
                            depth + 1);
                }
                goesOn = this != (hitPower == 0 ? GAPS_STOP_A_BLAST : BOMBS_STOP_A_BLAST) || hitPower == 1;
            }
        }
        if (this == BRICKS_FALL_BETWEEN_BLASTS) {
            fall(wall, width, cell % width);
        }
    }

    private int cellInReach(int height, int width, int row, int column) {
        boolean isMissed = switch (this) {
            case BLAST_MISSES_TOP_ROW -> row == 0;
            case BLAST_MISSES_FLOOR -> row == height - 1;
            case BLAST_MISSES_FIRST_COLUMN -> column == 0;
            case BLAST_MISSES_LAST_COLUMN -> column == width - 1;
            case SIDES_SWAPPED -> row >= width || column >= height;
            default -> false;
        };
        int wrapped = this == BLAST_WRAPS_ROUND && column < 0 ? column + width : column;
        return isMissed || row < 0 || row >= height || wrapped < 0 || wrapped >= width ? -1 : row * width + wrapped;
    }

    private void fall(byte[] wall, int width, int column) {
        int floor = wall.length - width + column - (this == FLOOR_STAYS_EMPTY ? width : 0);
        int lowestFree = floor;
        for (int cell = floor; cell >= (this == TOP_ROW_STAYS ? width : 0); cell -= width) {
            byte power = wall[cell];
            if (power > 0) {
                int target = this == BRICKS_FALL_ONE_ROW ? Math.min(lowestFree, cell + width) : lowestFree;
                wall[cell] = 0;
                wall[target] = power;
                lowestFree = target - width;
            }
        }
        for (int low = floor, high = lowestFree + width;
                this == BRICKS_FALL_IN_REVERSE && high < low;
                low -= width, high += width) {
            byte power = wall[low];
            wall[low] = wall[high];
            wall[high] = power;
        }
    }

    private static int count(byte[] wall) {
        int bricks = 0;
        for (byte power : wall) {
            bricks += power > 0 ? 1 : 0;
        }
        return bricks;
    }
}
