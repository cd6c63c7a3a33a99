package org.pvsbench.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** How large a level may be. Each check comes before the memory or time that it guards is spent. */
public final class SizeLimits {
    private SizeLimits() {}

    public static final int MAX_CELLS = 1_000_000;

    public static final int MAX_PORTALS = 10_000_000;

    public static final long MAX_FILE_BYTES = 1L << 30;

    /** In level units from the origin. Doubles that large still resolve a millionth of the clearance δ. */
    public static final double MAX_COORDINATE = 1e7;

    /** A file is held whole, and what is made from it takes at least as much again. */
    private static final int HEAP_PER_FILE_BYTE = 3;

    public static void checkCellCount(String place, long cells) {
        checkCount(place, cells, MAX_CELLS, "cells");
    }

    public static void checkCount(String place, long count, long limit, String things) {
        if (count > limit) {
            throw new BadInputException(
                    String.format(Locale.ROOT, "%s: has %,d %s, and the limit is %,d", place, count, things, limit));
        }
    }

    public static void checkFileSize(String file, long bytes) {
        checkCount(file, bytes, MAX_FILE_BYTES, "bytes");
        checkHeap(file, "reading it", HEAP_PER_FILE_BYTE * bytes);
    }

    public static void checkHeap(String file, String work, long bytes) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap) {
            long megabytes = (bytes >> 20) + 1;
            throw new BadInputException(
                    file + ": " + work + " needs at least " + megabytes + " MB of heap, and Java was given "
                            + (heap >> 20) + " MB; try JAVA_OPTS=-Xmx" + 2 * megabytes + "m");
        }
    }

    /** Refuses a file that its disk has no room for. Neither the file nor its folder need exist yet. */
    public static void checkDisk(Path file, long bytes, String wayRound) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        // Zero also stands for a disk that does not tell; the write itself then decides.
        long free = folder.toFile().getUsableSpace();
        if (free > 0 && bytes > free) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%s: needs at least %,d MB of disk, and %,d MB are free; %s",
                    file,
                    (bytes >> 20) + 1,
                    free >> 20,
                    wayRound));
        }
    }

    /** False for NaN too. */
    public static boolean isCoordinate(double value) {
        return Math.abs(value) <= MAX_COORDINATE;
    }
}
