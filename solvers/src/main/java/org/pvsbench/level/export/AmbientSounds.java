package org.pvsbench.level.export;

import java.nio.ByteBuffer;
import java.util.List;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.LeafTextures;
import org.pvsbench.level.bsp.Lump;
import org.pvsbench.matrix.VisibilityMatrix;

/** Quake's ambient sounds, which its vis sets: a leaf plays each one at full volume if it sees a face that makes it. */
final class AmbientSounds {
    /** For each of a leaf's four channels, how the names of the textures that sound on it begin. Slime sounds as water. */
    private static final List<List<String>> CHANNELS =
            List.of(List.of("*water", "*04wat", "*slime"), List.of("sky"), List.of(), List.of("*lava"));

    private static final byte FULL_VOLUME = (byte) 255;

    private AmbientSounds() {}

    /** Sets the volumes in {@code copy}, which is laid out like the file. The PVS has a bit for each leaf but leaf 0. */
    static void set(BspFile file, VisibilityMatrix pvs, ByteBuffer copy) {
        LeafTextures textures = new LeafTextures(file);
        int[] channelsOfBit = new int[pvs.viewerCount()];
        for (int bit = 0; bit < channelsOfBit.length; bit++) {
            for (String texture : textures.namesIn(bit + 1)) {
                channelsOfBit[bit] |= channelsOf(texture);
            }
        }
        int leafBytes = file.format().recordBytes(Lump.LEAVES);
        for (int bit = 0; bit < channelsOfBit.length; bit++) {
            int heard =
                    pvs.targetsOf(bit).stream().map(seen -> channelsOfBit[seen]).reduce(0, (some, more) -> some | more);
            // The volumes are the last bytes of the record.
            int volumes = file.extent(Lump.LEAVES).offset() + (bit + 2) * leafBytes - CHANNELS.size();
            for (int channel = 0; channel < CHANNELS.size(); channel++) {
                copy.put(volumes + channel, (heard >> channel & 1) == 0 ? 0 : FULL_VOLUME);
            }
        }
    }

    private static int channelsOf(String texture) {
        int channels = 0;
        for (int channel = 0; channel < CHANNELS.size(); channel++) {
            channels |= CHANNELS.get(channel).stream().anyMatch(texture::startsWith) ? 1 << channel : 0;
        }
        return channels;
    }
}
