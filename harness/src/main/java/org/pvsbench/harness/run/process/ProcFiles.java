package org.pvsbench.harness.run.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What Linux tells of our own processes under {@code /proc}. Elsewhere, and of one that has ended, it tells nothing. */
final class ProcFiles {
    /** Linux reports to programs in ticks of 10 ms, whatever the kernel's own rate. */
    private static final long NANOS_PER_TICK = 10_000_000;

    /** The place of {@code cutime} in /proc/PID/stat, counted from the field after the name. {@code cstime} is next. */
    private static final int CHILDREN_TIME_FIELD = 13;

    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");
    private static final Pattern HIGHEST = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    /** @param highestBytes the most that has been resident so far, which the kernel keeps between our looks */
    record Memory(long residentBytes, long highestBytes) {}

    private ProcFiles() {}

    static Memory memoryOf(ProcessHandle process) {
        String status = read(process.pid() + "/status");
        return new Memory(bytes(RESIDENT.matcher(status)), bytes(HIGHEST.matcher(status)));
    }

    /** Those that its first thread started. This is far quicker than {@link ProcessHandle#children}. */
    static Stream<ProcessHandle> childrenOf(ProcessHandle process) {
        return NUMBER.matcher(read(process.pid() + "/task/" + process.pid() + "/children"))
                .results()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid.group())).stream());
    }

    /** Of all the children of this JVM that have ended, and theirs. */
    static OptionalLong cpuNanosOfChildren() {
        String line = read("self/stat");
        if (line.isEmpty()) {
            return OptionalLong.empty();
        }
        String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", -1);
        return OptionalLong.of(NANOS_PER_TICK
                * (Long.parseLong(fields[CHILDREN_TIME_FIELD]) + Long.parseLong(fields[CHILDREN_TIME_FIELD + 1])));
    }

    private static long bytes(Matcher kibibytes) {
        return kibibytes.find() ? Long.parseLong(kibibytes.group(1)) << 10 : 0;
    }

    private static String read(String name) {
        try {
            return Files.readString(Path.of("/proc", name), StandardCharsets.ISO_8859_1);
        } catch (IOException endedOrNotLinux) {
            return "";
        }
    }
}
