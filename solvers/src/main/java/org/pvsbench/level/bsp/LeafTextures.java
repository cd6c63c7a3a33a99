package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.level.bsp.RecordLump.RecordRange;

/** The textures on the faces that the leaves of a Quake level list. One that the file does not hold has an empty name. */
public final class LeafTextures {
    private static final int NAME_BYTES = 16;

    private final int indexBytes;
    private final RecordLump leaves;
    private final RecordLump leafFaces;
    private final RecordLump faces;
    private final RecordLump texinfo;
    private final ByteBuffer textures;
    private final Map<Integer, String> nameOfTexinfo = new HashMap<>();

    public LeafTextures(BspFile file) {
        indexBytes = file.format().indexBytes();
        leaves = new RecordLump(file, Lump.LEAVES);
        leafFaces = new RecordLump(file, Lump.LEAF_FACES);
        faces = new RecordLump(file, Lump.FACES);
        texinfo = new RecordLump(file, Lump.TEXINFO);
        textures = file.lump(Lump.TEXTURES);
    }

    /** In lower case, for the leaf that has this number in the file. */
    public Set<String> namesIn(int record) {
        Fields leaf = leaves.get(record).skip(2 * Integer.BYTES);
        leaf.box();
        RecordRange listed = leaf.range(leaf.index(), leaf.index(), leafFaces);
        Set<String> names = new HashSet<>();
        for (int i = listed.first(); i < listed.end(); i++) {
            Fields entry = leafFaces.get(i);
            Fields face = entry.follow(entry.index(), faces).skip(3 * indexBytes + Integer.BYTES);
            names.add(nameOfTexinfo.computeIfAbsent(face.index(), this::nameOf));
        }
        return names;
    }

    /** The lump holds a count, each texture's offset or -1, and the textures, which begin with their names. */
    private String nameOf(int info) {
        if (info < 0 || info >= texinfo.size() || textures.limit() < Integer.BYTES) {
            return "";
        }
        int texture = texinfo.get(info).skip(EdgeFaces.TEXTURE_AXES_BYTES).int32();
        boolean listed = texture >= 0 && texture < Math.min(textures.getInt(0), textures.limit() / Integer.BYTES - 1);
        int offset = listed ? textures.getInt(Integer.BYTES * (texture + 1)) : -1;
        if (offset < 0 || offset > textures.limit() - NAME_BYTES) {
            return "";
        }
        String padded = StandardCharsets.ISO_8859_1
                .decode(textures.slice(offset, NAME_BYTES))
                .toString();
        return padded.split("\0", 2)[0].toLowerCase(Locale.ROOT);
    }
}
