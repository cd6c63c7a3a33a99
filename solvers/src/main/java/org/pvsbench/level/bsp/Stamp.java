package org.pvsbench.level.bsp;

import java.nio.charset.StandardCharsets;

/** The lines that pvsbench puts among the world's keys of a level that it makes. Vis compilers keep them. */
public enum Stamp {
    EXPORTED("\"_exported_by\" \"pvsbench\""),

    /** Made from portals alone, so the tree numbers the cells and says nothing of their shapes. */
    SHAPELESS("\"_pvsbench_shapeless\" \"1\"");

    private final String line;

    Stamp(String line) {
        this.line = line;
    }

    public String line() {
        return line + "\n";
    }

    public boolean isOn(BspFile file) {
        return StandardCharsets.ISO_8859_1
                .decode(file.lump(Lump.ENTITIES))
                .toString()
                .contains(line);
    }
}
