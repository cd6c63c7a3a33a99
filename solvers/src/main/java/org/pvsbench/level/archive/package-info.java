/** The games' archives, {@code .pak} and {@code .pk3}. Entries are read into memory, never unpacked to disk. */
@NullMarked
package org.pvsbench.level.archive;

import org.jspecify.annotations.NullMarked;
