package org.pvsbench.harness.toml;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/**
 * One table of a {@link TomlFile}. Values are read as text, and every fault names its line.
 *
 * @param firstLine where the table begins; 0 for the top of the file
 */
public record TomlTable(TomlFile file, JsonNode node, int firstLine) {
    public List<String> keys() {
        return node.properties().stream().map(Map.Entry::getKey).toList();
    }

    public boolean has(String key) {
        return node.has(key);
    }

    public boolean isList(String key) {
        return node.path(key).isArray();
    }

    public void allowOnly(String kind, Collection<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw fault(key, Spelling.unknown(kind, key, known));
            }
        }
    }

    /** The parameter's value, or its default. */
    public <T> T one(Parameter<T> parameter) {
        if (isList(parameter.name())) {
            throw fault(parameter.name(), parameter.name() + " takes one value, not a list");
        }
        return has(parameter.name()) ? each(parameter).get(0) : parameter.defaultValue();
    }

    public <T> List<T> each(Parameter<T> parameter) {
        List<String> texts = texts(parameter.name());
        return at(parameter.name(), () -> texts.stream().map(parameter::parse).toList());
    }

    /** A list's items, or a single value as a list of one. None if the key is absent. */
    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (JsonNode item : isList(key) || !has(key) ? node.path(key) : List.of(node.path(key))) {
            if (item.isContainerNode()) {
                throw fault(key, key + " takes text, numbers or booleans, not a table or a list of lists");
            }
            texts.add(item.isBigDecimal() ? Parameter.format(item.doubleValue()) : item.asText());
        }
        return texts;
    }

    /** The table of {@code [key]}, which is empty if the key is absent. */
    public TomlTable table(String key) {
        if (has(key) && !node.path(key).isObject()) {
            throw fault(key, "write " + key + " as a table under [" + key + "]");
        }
        return new TomlTable(file, node.path(key), file.lineOf(key, firstLine));
    }

    /** The tables of {@code [[key]]}. */
    public List<TomlTable> tables(String key) {
        List<TomlTable> tables = new ArrayList<>();
        int line = firstLine;
        for (JsonNode item : node.path(key).isObject() ? List.of(node.path(key)) : node.path(key)) {
            line = file.lineOf(key, line + 1);
            if (!item.isObject()) {
                throw fault(key, "write each " + key + " as a table under [[" + key + "]]");
            }
            tables.add(new TomlTable(file, item, line));
        }
        return tables;
    }

    /** Does work that rests on a key, and blames that key for any bad input. */
    public <T> T at(String key, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw fault(key, String.valueOf(e.getMessage()));
        }
    }

    public BadInputException fault(String key, String cause) {
        int line = has(key) ? file.lineOf(key, firstLine) : firstLine;
        return new BadInputException(file.path() + (line > 0 ? ", line " + line : "") + ": " + cause);
    }
}
