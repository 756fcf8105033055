package dev.cardhouse.engine.solve.search;

/**
 * The nodes that wait to be expanded, in a heap for each stage of the game. Scores compare well only within a stage, so
 * the stages take turns, first to last, and each sweep gives every stage a longer turn than the last. For one thread.
 */
final class Frontier {
    private static final int WIDEST = 1 << 20;
    private static final int NARROWEST = 2;
    // The last stage has the whole endgame to get through, so its turn is this many times as long.
    private static final int ENDGAME_TURNS = 10;

    private final MemoryLimit memory;
    private final long[][] heaps;
    private final int[] sizes;

    private int waiting;
    private int stage;
    private int width = NARROWEST;
    private int turnLeft = NARROWEST;

    /** Stages count down from the first to 0. */
    Frontier(int firstStage, MemoryLimit memory) {

        this.memory = memory;
        heaps = new long[firstStage + 1][0];
        sizes = new int[firstStage + 1];
        stage = firstStage;
    }

    boolean isEmpty() {
        return waiting == 0;
    }

    int size() {
        return waiting;
    }

    /** Adds a node. The lowest score comes out first, and of equal scores the latest node. */
    void add(int atStage, int score, int node) {
        int at = sizes[atStage];
        if (at == heaps[atStage].length) {
            heaps[atStage] = memory.grow(heaps[atStage]);
        }
        long[] heap = heaps[atStage];
        long entry = (long) score << 32 | (Integer.MAX_VALUE - node);
        for (; at > 0 && heap[(at - 1) >> 2] > entry; at = (at - 1) >> 2) {
            heap[at] = heap[(at - 1) >> 2];
        }
        heap[at] = entry;
        sizes[atStage]++;
        waiting++;
    }

    int take() {
        while (turnLeft == 0 || sizes[stage] == 0) {
            if (stage-- == 0) {
                stage = heaps.length - 1;
                width = Math.min(2 * width, WIDEST);
            }
            turnLeft = stage == 0 ? width * ENDGAME_TURNS : width;
        }
        turnLeft--;
        waiting--;
        long[] heap = heaps[stage];
        int node = Integer.MAX_VALUE - (int) heap[0];
        int size = --sizes[stage];
        sink(heap, size, heap[size]);
        return node;
    }

    // Four children to a parent, which share a cache line.
    private static void sink(long[] heap, int size, long entry) {
        int at = 0;
        for (int first = 1; first < size; first = 4 * at + 1) {
            int least = first;
            for (int child = first + 1; child < Math.min(first + 4, size); child++) {
                least = heap[child] < heap[least] ? child : least;
            }
            if (heap[least] >= entry) {
                break;
            }
            heap[at] = heap[least];
            at = least;
        }
        heap[at] = entry;
    }
}
