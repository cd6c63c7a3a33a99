package org.pvsbench.harness.results;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a trial ran. Times can be compared only where {@code cpu} and {@code jvm} are the same. */
public record Machine(String host, String cpu, String jvm) implements Serializable {
    /** What must be equal for times to be compared. */
    public String kind() {
        return cpu + ", " + jvm;
    }

    public static Machine current() {
        String host = linesOf("/proc/sys/kernel/hostname").stream()
                .findFirst()
                .or(() -> environment("COMPUTERNAME"))
                .or(() -> environment("HOSTNAME"))
                .orElse("unknown");
        return new Machine(
                host,
                cpuModel() + ", " + Runtime.getRuntime().availableProcessors() + " processors",
                System.getProperty("java.vm.name") + " " + Runtime.version());
    }

    /** Linux names an x86 processor, but gives only part numbers for an Arm one. */
    private static String cpuModel() {
        List<String> facts = linesOf("/proc/cpuinfo");
        String architecture = System.getProperty("os.arch", "unknown");
        return valueOf("model name", facts)
                .or(() -> valueOf("CPU part", facts).map(part -> architecture + " part " + part))
                .or(() -> environment("PROCESSOR_IDENTIFIER"))
                .orElse(architecture);
    }

    private static Optional<String> valueOf(String key, List<String> facts) {
        return facts.stream()
                .filter(line -> line.startsWith(key))
                .map(line -> line.substring(line.indexOf(':') + 1).strip())
                .findFirst();
    }

    private static Optional<String> environment(String name) {
        return Optional.ofNullable(System.getenv(name));
    }

    private static List<String> linesOf(String file) {
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return lines.limit(32).toList();
        } catch (IOException notLinux) {
            return List.of();
        }
    }
}
