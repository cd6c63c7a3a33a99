package org.pvsbench.harness.toml;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;

/** A parsed TOML file that can still tell on which line a key stands, which the parser forgets. */
public record TomlFile(Path path, String text, JsonNode root) {
    private static final long LARGEST_BYTES = 4 << 20;

    /** The kind says what the file should be, such as {@code an experiment file}. */
    public static TomlFile read(Path path, String kind) throws IOException {
        if (Files.isDirectory(path) || Files.size(path) > LARGEST_BYTES) {
            throw new BadInputException(path + ": not " + kind + ", which is TOML text of at most 4 MB");
        }
        String text = textOf(path);
        try {
            return new TomlFile(path, text, new TomlMapper().readTree(text));
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNr());
            String hint = hintFor(text.lines().skip(line - 1).findFirst().orElse(""));
            throw new BadInputException(
                    path + ", line " + line + ": not valid TOML: " + e.getOriginalMessage() + hint, e);
        }
    }

    private static String textOf(Path path) throws IOException {
        try {
            return ByteOrderMark.strip(Files.readString(path));
        } catch (CharacterCodingException e) {
            throw new BadInputException(path + ": not UTF-8 text, as TOML must be; save it as UTF-8", e);
        }
    }

    /** For the slips that are hard to see. */
    private static String hintFor(String line) {
        if (line.matches(".*[\u00A0\u2018\u2019\u201C\u201D].*")) {
            return "; the line has a no-break space or a curly quote, as word processors write them";
        }
        return line.contains("\\") ? "; write a path with / or in 'single quotes'" : "";
    }

    public TomlTable top() {
        return new TomlTable(this, root, 0);
    }

    /** The first line from {@code start} on that sets the key or opens a table of that name; else {@code start}. */
    int lineOf(String key, int start) {
        String name = "[\"']?" + Pattern.quote(key) + "[\"']?";
        Pattern setsKey = Pattern.compile("^\\s*\\[+\\s*" + name + "\\s*[].]|^([^#]*[{,])?\\s*" + name + "\\s*[=.]");
        List<String> lines = text.lines().toList();
        for (int line = Math.max(1, start); line <= lines.size(); line++) {
            if (setsKey.matcher(lines.get(line - 1)).find()) {
                return line;
            }
        }
        return start;
    }
}
